//! Accepting connections, and answering HTTP on each within a limited time.

use std::net::{Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use super::limits::Limits;

/// For a TLS handshake, and for each request's headers, counted from the answer before.
const TIME_TO_ASK: Duration = Duration::from_secs(10);
/// After this a connection takes no new request.
const TIME_FOR_REQUESTS: Duration = Duration::from_secs(60);
/// Enough for the whole app at 5 KB a second.
const TIME_FOR_LAST_ANSWER: Duration = Duration::from_secs(10 * 60);
const LARGEST_HEADERS: usize = 32 << 10;

/// A port that is being listened on, and what answers there.
pub(super) struct Port {
    pub(super) listener: TcpListener,
    pub(super) tls: Option<TlsAcceptor>,
    pub(super) app: Router,
    /// If set, others are answered only at these of the device's addresses.
    pub(super) only_at: Option<watch::Receiver<Vec<Ipv4Addr>>>,
}

impl Port {
    pub(super) fn plain(listener: TcpListener, app: Router) -> Self {
        Self {
            listener,
            tls: None,
            app,
            only_at: None,
        }
    }

    fn answers(&self, stream: &TcpStream) -> bool {
        self.only_at.as_ref().is_none_or(|addresses| {
            matches!(stream.local_addr(), Ok(SocketAddr::V4(at))
                if at.ip().is_loopback() || addresses.borrow().contains(at.ip()))
        })
    }

    /// Serves until the sender of `stop` is dropped, and then finishes the answers that it has begun.
    pub(super) async fn serve(mut self, limits: Arc<Limits>, mut stop: watch::Receiver<()>) {
        let mut connections = JoinSet::new();
        loop {
            let (stream, peer) = tokio::select! {
                accepted = Listener::accept(&mut self.listener) => accepted,
                Some(_) = connections.join_next() => continue,
                _ = stop.changed() => break,
            };
            if self.answers(&stream)
                && let Some(counted) = limits.admit_http(peer.ip())
            {
                let connection = HttpConnection {
                    peer,
                    local: LocalAddress(stream.local_addr().ok()),
                    app: self.app.clone(),
                    stop: stop.clone(),
                };
                let served = connection.serve(stream, self.tls.clone());
                connections.spawn(async move {
                    served.await;
                    drop(counted);
                });
            }
        }
        drop(self);
        while connections.join_next().await.is_some() {}
    }
}

/// Which of this device's addresses a request came to.
#[derive(Clone, Copy)]
pub(super) struct LocalAddress(pub(super) Option<SocketAddr>);

struct HttpConnection {
    peer: SocketAddr,
    local: LocalAddress,
    app: Router,
    stop: watch::Receiver<()>,
}

impl HttpConnection {
    /// Returns when it closes, or becomes a WebSocket, which has limits of its own.
    async fn serve(mut self, stream: TcpStream, tls: Option<TlsAcceptor>) {
        let _ = stream.set_nodelay(true);
        let Some(tls) = tls else {
            return self.answer(stream).await;
        };
        let handshake = tokio::select! {
            handshake = timeout(TIME_TO_ASK, tls.accept(stream)) => handshake,
            _ = self.stop.changed() => return,
        };
        if let Ok(Ok(stream)) = handshake {
            self.answer(stream).await;
        }
    }

    async fn answer(mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let app = TowerToHyperService::new(self.app);
        let app = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(self.peer));
            request.extensions_mut().insert(self.local);
            app.call(request)
        });
        // `axum::serve` has no timer, so it would wait for a request for ever.
        let mut http = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(TIME_TO_ASK)
                .max_buf_size(LARGEST_HEADERS)
                .serve_connection(TokioIo::new(stream), app)
                .with_upgrades()
        );
        tokio::select! {
            _ = &mut http => return,
            _ = timeout(TIME_FOR_REQUESTS, self.stop.changed()) => http.as_mut().graceful_shutdown(),
        }
        let _ = timeout(TIME_FOR_LAST_ANSWER, http).await;
    }
}
