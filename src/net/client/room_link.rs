//! A room's link: making it, and finding one in what a friend sent.

use percent_encoding::percent_decode_str;

use super::Server;
use crate::net::Code;
use crate::notebook::formats::link::SCHEME;

/// A link names its server unless that is the link's own origin.
pub(crate) fn address(web_address: Option<&str>, server: &Server, code: Code) -> String {
    let base = web_address.map_or(format!("{SCHEME}://"), |address| {
        format!("{}/", address.trim_end_matches('/'))
    });
    match Server::parse(&base).as_ref() == Some(server) {
        true => format!("{base}room/{code}"),
        false => format!("{base}room/{code}?server={}", server.origin()),
    }
}

/// The first room link in `text`, which may be a whole message, and the server that it leads to.
pub(crate) fn find(text: &str) -> Option<(Code, Option<Server>)> {
    let text = percent_decode_str(text).decode_utf8_lossy().to_lowercase();
    let mut words = text.split(|c: char| c.is_whitespace() || "<>\"'“”‘’()".contains(c));
    words.find_map(|word| {
        let (before, after) = word
            .trim_end_matches(['.', ',', '!', '?', ';', ':'])
            .split_once("/room/")?;
        let code: Code = after
            .split(|c: char| !c.is_alphanumeric())
            .next()?
            .parse()
            .ok()?;
        let named = after
            .split(['?', '&', '#'])
            .find_map(|part| part.strip_prefix("server="));
        // A host's address may have been typed bare.
        let bare = Some(before).filter(|before| before.parse::<std::net::SocketAddrV4>().is_ok());
        let own_origin = before.find("http").map(|start| &before[start..]).or(bare);
        let server = named.or(own_origin).and_then(Server::parse);
        Some((code, server))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_with_its_server_however_it_was_pasted() {
        let (server, code) = (
            Server::parse("http://example.com:8080").unwrap(),
            "BCD346".parse().unwrap(),
        );
        let wanted = (code, Some(server.clone()));
        for base in [
            None,
            Some("http://example.com:8080/"),
            Some("https://pages.example/parlour"),
        ] {
            let link = address(base, &server, code);
            assert!(!link.contains("//room") || base.is_none(), "{link}");
            let encoded = link.replace(':', "%3A").replace('/', "%2F");
            for text in [
                format!("Join us: {link}."),
                format!("(“{link}”)"),
                link.to_uppercase(),
                encoded,
                format!("{link}&from=chat"),
            ] {
                assert_eq!(find(&text).as_ref(), Some(&wanted), "{text}");
            }
        }
        assert_eq!(find("https://example.com/room/lobby"), None);
        let typed = find("192.168.1.4:27270/room/bcd346");
        assert_eq!(
            typed,
            Some((code, Server::parse("http://192.168.1.4:27270")))
        );
    }
}
