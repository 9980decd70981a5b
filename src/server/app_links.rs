//! The files that let a phone open this site's links in the installed app.

use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use super::options::Flags;

pub(super) fn routes(options: &Flags) -> Router {
    let mut routes = Router::new();
    if let Some(app) = &options.android_app {
        let statements = json!([{
            "relation": ["delegate_permission/common.handle_all_urls"],
            "target": {
                "namespace": "android_app",
                "package_name": app,
                "sha256_cert_fingerprints": options.android_cert,
            },
        }]);
        routes = routes.route("/.well-known/assetlinks.json", get(Json(statements)));
    }
    if let Some(app) = &options.ios_app {
        let association = json!({
            "applinks": { "details": [{ "appIDs": [app], "components": [{ "/": "/*" }] }] },
        });
        routes = routes.route(
            "/.well-known/apple-app-site-association",
            get(Json(association)),
        );
    }
    routes
}
