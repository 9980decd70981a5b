//! Who a connection is: tokens, names and passwords.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::clock::today;
use super::database::leaderboards::Leaderboards;
use super::database::players::{self, Player, TokenHash};
use super::database::{Database, rooms};
use super::limits::Pass;
use super::passwords::Passwords;
use super::recovery_code;
use crate::net::Fault;
use crate::net::names::{DELETED, UNNAMED, check_password, is_joiner, tidy_name};
use crate::net::visitor::PlayerId;

pub(super) struct Accounts {
    database: Database,
    leaderboards: Leaderboards,
    passwords: Passwords,
}

/// A player, and the token by which a connection proved it.
pub(super) struct SignedIn {
    pub(super) player: Player,
    pub(super) token: TokenHash,
    /// The token itself, when it has just been made.
    pub(super) new_token: Option<String>,
    pub(super) new_recovery_code: Option<String>,
}

impl SignedIn {
    fn new(player: Player, token: TokenHash, new_token: Option<String>) -> Self {
        Self {
            player,
            token,
            new_token,
            new_recovery_code: None,
        }
    }
}

fn fresh_token() -> Result<(String, TokenHash), Fault> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|_| Fault::Busy)?;
    let token = BASE64_URL_SAFE_NO_PAD.encode(bytes);
    let hash = Sha256::digest(&token).into();
    Ok((token, hash))
}

/// The same for names that differ only in case, width or spacing. Upper case first, so that ß meets ss.
fn account_key(name: &str) -> String {
    let plain: String = name
        .nfkc()
        .filter(|&c| !c.is_whitespace() && !is_joiner(c))
        .collect();
    plain
        .to_lowercase()
        .to_uppercase()
        .to_lowercase()
        .nfkc()
        .collect()
}

/// The names that the server makes up, with or without a number.
fn is_reserved(key: &str) -> bool {
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    [UNNAMED, DELETED]
        .map(account_key)
        .iter()
        .any(|name| name == stem)
}

impl Accounts {
    pub(super) fn new(database: Database, leaderboards: Leaderboards) -> Self {
        Self {
            database,
            leaderboards,
            passwords: Passwords::default(),
        }
    }

    /// A token that is missing or unknown makes a new guest.
    pub(super) async fn greet(&self, token: Option<String>) -> Result<SignedIn, Fault> {
        if let Some(token) = token.map(|token| Sha256::digest(token).into())
            && let Some(player) = self
                .database
                .run(move |db| players::by_token(db, token, today()))
                .await?
        {
            return Ok(SignedIn::new(player, token, None));
        }
        let (new_token, token) = fresh_token()?;
        let player = self
            .database
            .run(move |db| players::add_guest(db, token, today()))
            .await?;
        Ok(SignedIn::new(player, token, Some(new_token)))
    }

    /// Names a guest, who with a password becomes an account and keeps their results.
    pub(super) async fn name_guest(
        &self,
        login: &SignedIn,
        name: &str,
        password: Option<String>,
        pass: &Pass,
    ) -> Result<SignedIn, Fault> {
        let name = tidy_name(name)?;
        let (key, id, token) = (account_key(&name), login.player.id, login.token);
        if self.current(login).await?.password.is_some() {
            return Err(Fault::HasAccount);
        }
        let (mut secrets, mut new_recovery_code) = (None, None);
        if let Some(password) = password {
            if is_reserved(&key) {
                return Err(Fault::NameReserved);
            }
            check_password(&password)?;
            pass.check_password_attempt(token)?;
            let (code, recovery) = recovery_code::fresh()?;
            (secrets, new_recovery_code) = (
                Some((self.passwords.hash(&password).await?, recovery)),
                Some(code),
            );
        }
        let named = self
            .database
            .run(move |db| players::name_guest(db, id, (&name, &key), secrets))
            .await?;
        Ok(SignedIn {
            new_recovery_code,
            ..SignedIn::new(named.ok_or(Fault::NameTaken)?, token, None)
        })
    }

    /// `guest` is whose results the account gains.
    pub(super) async fn sign_in(
        &self,
        name: &str,
        password: String,
        guest: Option<PlayerId>,
        pass: &Pass,
    ) -> Result<SignedIn, Fault> {
        let key = account_key(&tidy_name(name)?);
        pass.check_password_attempt(&key)?;
        // Names are public, so there is no need to hide by timing that one is unknown.
        let found = self
            .database
            .run(move |db| players::by_account(db, &key))
            .await?;
        let player = self
            .verify(found.ok_or(Fault::WrongPassword)?, password)
            .await?;
        let (id, (code, recovery)) = (player.id, recovery_code::fresh()?);
        let login = self.add_phone(player, guest).await?;
        let is_first = self
            .database
            .run(move |db| players::give_first_recovery_code(db, id, recovery));
        Ok(SignedIn {
            new_recovery_code: is_first.await?.then_some(code),
            ..login
        })
    }

    /// Returns the tokens that no longer work, too.
    pub(super) async fn recover(
        &self,
        name: &str,
        code: &str,
        password: String,
        guest: Option<PlayerId>,
        pass: &Pass,
    ) -> Result<(SignedIn, Vec<TokenHash>), Fault> {
        let (key, code) = (account_key(&tidy_name(name)?), recovery_code::hash(code));
        check_password(&password)?;
        pass.check_password_attempt(&key)?;
        let found = self
            .database
            .run(move |db| players::by_recovery_code(db, &key, code));
        let login = match found.await? {
            Some(player) => self.add_phone(player, guest).await?,
            // The code was used up by a request whose answer was lost.
            None => match self.sign_in(name, password.clone(), guest, pass).await {
                Err(Fault::WrongPassword) => return Err(Fault::WrongRecoveryCode),
                signed_in => signed_in?,
            },
        };
        self.set_password(login, &password).await
    }

    async fn add_phone(&self, player: Player, guest: Option<PlayerId>) -> Result<SignedIn, Fault> {
        let ((new_token, token), account) = (fresh_token()?, player.clone());
        let leaderboards = self.leaderboards.clone();
        let sign_in = move |db: &mut rusqlite::Connection| {
            let write = db.transaction()?;
            let added = players::add_token(&write, &account, token, today())?;
            if let Some(guest) = guest.filter(|_| added) {
                rooms::move_results(&write, guest, account.id)?;
            }
            write.commit()?;
            guest
                .into_iter()
                .chain([account.id])
                .for_each(|player| leaderboards.refresh(db, player));
            Ok(added)
        };
        let added = self.database.run(sign_in).await?;
        added
            .then_some(SignedIn::new(player, token, Some(new_token)))
            .ok_or(Fault::WrongPassword)
    }

    /// This and the next two return the tokens that no longer work.
    pub(super) async fn sign_out(&self, login: &SignedIn) -> Result<Vec<TokenHash>, Fault> {
        let token = login.token;
        self.current(login)
            .await?
            .password
            .ok_or(Fault::NeedsAccount)?;
        self.database
            .run(move |db| players::remove_token(db, token))
            .await?;
        Ok(vec![token])
    }

    pub(super) async fn change_password(
        &self,
        login: &SignedIn,
        old: String,
        new: String,
        pass: &Pass,
    ) -> Result<(SignedIn, Vec<TokenHash>), Fault> {
        check_password(&new)?;
        let player = match self.confirm(login, old, pass).await {
            // It was changed by a request whose answer was lost.
            Err(Fault::WrongPassword) => self.confirm(login, new.clone(), pass).await?,
            confirmed => confirmed?,
        };
        self.set_password(SignedIn::new(player, login.token, None), &new)
            .await
    }

    pub(super) async fn delete(
        &self,
        login: &SignedIn,
        password: String,
        pass: &Pass,
    ) -> Result<Vec<TokenHash>, Fault> {
        let id = self.confirm(login, password, pass).await?.id;
        let leaderboards = self.leaderboards.clone();
        self.database
            .run(move |db| players::delete(db, id).inspect(|_| leaderboards.refresh(db, id)))
            .await
    }

    /// With a new recovery code, since whoever knew the old password may have had that too.
    async fn set_password(
        &self,
        login: SignedIn,
        password: &str,
    ) -> Result<(SignedIn, Vec<TokenHash>), Fault> {
        let (id, keep) = (login.player.id, login.token);
        let (hash, (code, recovery)) = (
            self.passwords.hash(password).await?,
            recovery_code::fresh()?,
        );
        let revoked = self
            .database
            .run(move |db| players::change_password(db, id, (&hash, recovery), keep));
        let new_recovery_code = Some(code);
        Ok((
            SignedIn {
                new_recovery_code,
                ..login
            },
            revoked.await?,
        ))
    }

    /// Read afresh, since another tab or phone may have changed it.
    async fn current(&self, login: &SignedIn) -> Result<Player, Fault> {
        let token = login.token;
        self.database
            .run(move |db| players::by_token(db, token, today()))
            .await?
            .ok_or(Fault::NeedsAccount)
    }

    async fn confirm(
        &self,
        login: &SignedIn,
        password: String,
        pass: &Pass,
    ) -> Result<Player, Fault> {
        let player = self.current(login).await?;
        pass.check_password_attempt(login.token)?;
        self.verify(player, password).await
    }

    async fn verify(&self, player: Player, password: String) -> Result<Player, Fault> {
        let hash = player.password.as_ref().ok_or(Fault::NeedsAccount)?;
        self.passwords.verify(&password, hash).await?;
        Ok(player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_only_in_case_width_or_spacing_are_one_account() {
        for (one, other) in [
            ("Gran", "gRAN"),
            ("Ｇran", "G ran"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδος"),
            ("Zoë", "zoe\u{308}"),
        ] {
            assert_eq!(account_key(one), account_key(other));
        }
        assert_ne!(account_key("Zoë"), account_key("Zoe"));
    }
}
