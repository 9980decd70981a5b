//! The people at the table.

use serde::{Deserialize, Serialize};

use crate::text::{capitals, t};

/// Stays with a player when the seating changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct SeatId(pub(crate) u8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seat {
    pub(crate) id: SeatId,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    pub(crate) colour: Colour,
    /// How many cards this player was dealt, if anyone has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) hand_size: Option<u8>,
}

impl Seat {
    /// A player with no name yet.
    pub(crate) fn numbered(id: u8) -> Self {
        let colour = Colour::ALL[usize::from(id) % Colour::ALL.len()];
        Self {
            id: SeatId(id),
            name: String::new(),
            colour,
            hand_size: None,
        }
    }

    pub(crate) fn without_sizes(seats: &[Self]) -> Vec<Self> {
        let blank = |seat: &Self| Self {
            hand_size: None,
            ..seat.clone()
        };
        seats.iter().map(blank).collect()
    }

    pub(crate) fn label(&self) -> String {
        match self.name.as_str() {
            "" => t!("seat-numbered", number = self.number()),
            name => name.to_owned(),
        }
    }

    /// For a narrow column or button.
    pub(crate) fn short_label(&self) -> String {
        match self.name.as_str() {
            "" => t!("seat-numbered-short", number = self.number()),
            name => name.to_owned(),
        }
    }

    fn number(&self) -> u16 {
        u16::from(self.id.0) + 1
    }

    /// One or two letters that tell this player from the others at `seats`.
    pub(crate) fn initials(&self, seats: &[Self]) -> String {
        let letters = |seat: &Self| -> Vec<String> { capitals(&seat.name).collect() };
        let ours = letters(self);
        let Some(first) = ours.first() else {
            return self.number().to_string();
        };
        let others = seats.iter().filter(|seat| seat.id != self.id).map(letters);
        let rivals: Vec<_> = others.filter(|name| name.first() == Some(first)).collect();
        if rivals.is_empty() {
            return first.clone();
        }
        let telling = (ours.iter().enumerate().skip(1)).find(|&(at, letter)| {
            letter != " " && rivals.iter().all(|name| name.get(at) != Some(letter))
        });
        let second = telling.map(|(_, letter)| letter).or(ours.get(1));
        first.clone()
            + second
                .map_or("", |letter| letter.trim())
                .to_lowercase()
                .as_str()
    }
}

/// The pawns of the biggest box. A link holds a colour's place in [`Colour::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Red,
    Yellow,
    White,
    Green,
    Blue,
    Purple,
    Orange,
    Brown,
    Pink,
    Grey,
}

impl Colour {
    pub(crate) const ALL: [Self; 10] = {
        use Colour::*;
        [
            Red, Yellow, White, Green, Blue, Purple, Orange, Brown, Pink, Grey,
        ]
    };

    pub(crate) fn name(self) -> String {
        match self {
            Self::Red => t!("seat-colour-red"),
            Self::Yellow => t!("seat-colour-yellow"),
            Self::White => t!("seat-colour-white"),
            Self::Green => t!("seat-colour-green"),
            Self::Blue => t!("seat-colour-blue"),
            Self::Purple => t!("seat-colour-purple"),
            Self::Orange => t!("seat-colour-orange"),
            Self::Brown => t!("seat-colour-brown"),
            Self::Pink => t!("seat-colour-pink"),
            Self::Grey => t!("seat-colour-grey"),
        }
    }

    /// For the style sheet.
    pub(crate) fn key(self) -> &'static str {
        [
            "red", "yellow", "white", "green", "blue", "purple", "orange", "brown", "pink", "grey",
        ][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use crate::notebook::testing::seats;

    #[test]
    fn initials_tell_players_apart_in_any_script() {
        let seats = seats(&["Mum", "Max", "Mae", "", "किरण", "👩‍👩‍👧 Us", "élodie"]);
        let initials: Vec<_> = seats.iter().map(|seat| seat.initials(&seats)).collect();
        assert_eq!(initials, ["Mu", "Mx", "Me", "4", "कि", "👩‍👩‍👧", "É"]);
    }
}
