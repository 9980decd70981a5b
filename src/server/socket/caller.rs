//! Answers what concerns only the caller, and passes the rest to the hub.

use serde::Deserialize;

use super::Shared;
use crate::net::Fault;
use crate::net::protocol::{Notice, Request, VERSION};
use crate::net::shares::Network;
use crate::net::visitor::{ConnectionId, Visitor};
use crate::server::accounts::SignedIn;
use crate::server::database::players::TokenHash;
use crate::server::hub_thread::Input;
use crate::server::limits::{LARGEST_HEAVY_MESSAGE, LARGEST_MESSAGE, Pass};

/// Messages over the rate, with none accepted between them, before the socket is closed.
const MOST_IGNORED: u32 = 100;

pub(super) struct Caller<'a> {
    connection: ConnectionId,
    pass: Pass,
    shared: &'a Shared,
    login: Option<SignedIn>,
    tab: u32,

    ignored: u32,
}

/// All that every version's hello has in common.
#[derive(Deserialize)]
struct AnyHello {
    version: u32,
}

impl<'a> Caller<'a> {
    pub(super) fn new(connection: ConnectionId, pass: Pass, shared: &'a Shared) -> Self {
        Self {
            connection,
            pass,
            shared,
            login: None,
            tab: 0,

            ignored: 0,
        }
    }

    pub(super) fn network(&self) -> Network {
        self.pass.network
    }

    pub(super) fn has_said_hello(&self) -> bool {
        self.login.is_some()
    }

    pub(super) fn must_hang_up(&self, fault: Fault) -> bool {
        self.ignored >= MOST_IGNORED
            || self.login.is_none() && matches!(fault, Fault::Version | Fault::Storage)
    }

    /// It fails only while the server is stopping, when the socket is about to close anyway.
    pub(super) async fn tell_hub(&self, input: Input) {
        let _ = self.shared.hub_thread.send(input).await;
    }

    /// `None` is a message that is not text.
    pub(super) async fn answer(&mut self, text: Option<&str>) -> Result<Option<Notice>, Fault> {
        self.ignored += 1;
        self.pass.check_message()?;
        self.ignored = 0;
        let text = text.ok_or(Fault::Malformed)?;
        if text.len() > LARGEST_HEAVY_MESSAGE {
            return Err(Fault::TooLarge);
        }
        let request = serde_json::from_str(text).ok();
        if request.as_ref().is_some_and(Request::is_heavy) {
            self.pass.check_query()?;
        } else if text.len() > LARGEST_MESSAGE {
            return Err(Fault::TooLarge);
        }
        if self.login.is_none()
            && serde_json::from_str(text).is_ok_and(|hello: AnyHello| hello.version != VERSION)
        {
            return Err(Fault::Version);
        }
        match (request.ok_or(Fault::Malformed)?, &self.login) {
            (Request::Ping, login) => {
                if login.is_some() {
                    self.tell_hub(Input::Request(self.connection, Request::Pong))
                        .await;
                }
                Ok(Some(Notice::Pong))
            }
            (Request::Pong, None) => Ok(None),
            (request, Some(_)) if request.is_for_the_hub() => {
                self.tell_hub(Input::Request(self.connection, request))
                    .await;
                Ok(None)
            }
            // Boxed, or every connection would carry room for the largest of these.
            (request, _) => Box::pin(self.answer_from_database(request)).await.map(Some),
        }
    }

    async fn answer_from_database(&mut self, request: Request) -> Result<Notice, Fault> {
        let (accounts, pass) = (&self.shared.accounts, &self.pass);
        let Some(login) = &self.login else {
            let Request::Hello { token, tab, .. } = request else {
                return Err(Fault::HelloFirst);
            };
            self.tab = tab;
            return Ok(self.welcome(accounts.greet(token).await?).await);
        };
        pass.check_query()?;
        let me = login.player.id;
        let login = match request {
            Request::Leaderboard { board, page } => {
                let leaderboards = self.shared.leaderboards.clone();
                let standings = self
                    .shared
                    .reader
                    .run(move |db| leaderboards.page(db, board, page, me));
                return standings.await.map(Notice::Leaderboard);
            }
            Request::SetName { name } => accounts.name_guest(login, &name, None, pass).await?,
            Request::SignUp { name, password } => {
                accounts
                    .name_guest(login, &name, Some(password), pass)
                    .await?
            }
            Request::SignIn {
                name,
                password,
                bring_results,
            } => {
                accounts
                    .sign_in(&name, password, bring_results.then_some(me), pass)
                    .await?
            }
            Request::ChangePassword {
                password,
                new_password,
            } => {
                let (login, revoked) = accounts
                    .change_password(login, password, new_password, pass)
                    .await?;
                self.revoke(revoked).await;
                login
            }
            Request::Recover {
                name,
                recovery_code,
                new_password,
                bring_results,
            } => {
                let (login, revoked) = accounts
                    .recover(
                        &name,
                        &recovery_code,
                        new_password,
                        bring_results.then_some(me),
                        pass,
                    )
                    .await?;
                self.revoke(revoked).await;
                login
            }
            Request::SignOut => {
                self.revoke(accounts.sign_out(login).await?).await;
                self.start_afresh().await?
            }
            Request::DeleteAccount { password } => {
                let tokens = accounts.delete(login, password, pass).await?;
                self.tell_hub(Input::Deleted(me)).await;
                self.revoke(tokens).await;
                self.start_afresh().await?
            }
            _ => return Err(Fault::HelloFirst),
        };
        Ok(self.welcome(login).await)
    }

    async fn revoke(&self, tokens: Vec<TokenHash>) {
        self.tell_hub(Input::Revoked {
            tokens,
            by: self.connection,
        })
        .await;
    }

    /// The old login is dropped first, so that if this fails the connection closes instead of keeping it.
    async fn start_afresh(&mut self) -> Result<SignedIn, Fault> {
        self.login = None;
        self.shared.accounts.greet(None).await
    }

    async fn welcome(&mut self, mut login: SignedIn) -> Notice {
        let profile = login.player.profile.clone();
        let visitor = Visitor {
            connection: self.connection,
            tab: self.tab,
            device: login
                .token
                .first_chunk()
                .map_or(0, |&start| u32::from_le_bytes(start)),

            player: login.player.id,
            profile: profile.clone(),
        };
        self.tell_hub(Input::Identified(visitor, login.token)).await;
        let (token, recovery_code) = (login.new_token.take(), login.new_recovery_code.take());
        self.login = Some(login);
        Notice::Welcome {
            version: VERSION,

            token,
            recovery_code,
            profile,
        }
    }
}
