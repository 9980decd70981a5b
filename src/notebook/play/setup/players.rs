//! Who plays, in what order, and what became of anyone who is taken off the sheet.

use super::Setup;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::limits;
use crate::notebook::case::seat::{Colour, Seat, SeatId};
use crate::notebook::formats::deck_lists::{is_a_paste, names_in};

impl Setup {
    pub(crate) fn set_count(&mut self, count: usize) {
        let count = count.clamp(*limits::PLAYERS.start(), *limits::PLAYERS.end());
        self.changing_the_deal(|setup| {
            while setup.seats.len() > count {
                let last_but_me = setup
                    .seats
                    .iter()
                    .rposition(|seat| Some(seat.id) != setup.me)
                    .unwrap_or(0);
                setup
                    .bench
                    .push((last_but_me, setup.seats.remove(last_but_me)));
            }
            while setup.seats.len() < count
                && let Some((place, seat)) = setup
                    .bench
                    .pop()
                    .or_else(|| Some((usize::MAX, setup.newcomer()?)))
            {
                setup.seat_at(place, seat);
            }
        });
    }

    fn seat_at(&mut self, place: usize, mut seat: Seat) {
        let free = |colour: &Colour| self.seats.iter().all(|seat| seat.colour != *colour);
        let mut choices = [seat.colour].into_iter().chain(Colour::ALL);
        seat.colour = choices.find(free).unwrap_or(seat.colour);
        self.never_played.retain(|&other| other != seat.id);
        self.seats.insert(place.min(self.seats.len()), seat);
    }

    /// A newcomer never takes an id that the log remembers for someone else.
    fn newcomer(&self) -> Option<Seat> {
        let seated = self
            .seats
            .iter()
            .chain(&self.before.seats)
            .map(|seat| seat.id);
        let logged = self.before.log.iter().flat_map(|entry| entry.event.seats());
        let taken: Vec<SeatId> = seated.chain(logged).collect();
        let id = (0..=u8::MAX).map(SeatId).find(|id| !taken.contains(id))?;
        Some(Seat::numbered(id.0))
    }

    pub(super) fn place(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id)
    }

    pub(crate) fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }

    /// Takes the new text of a seat's name. A list that is pasted into it fills the seats from there on.
    pub(crate) fn type_name(&mut self, id: SeatId, text: String) {
        let Some(place) = self.place(id) else { return };
        let is_list = !self.before.has_begun() && is_a_paste(&self.seats[place].name, &text);
        let mut names = Vec::from_iter(is_list.then(|| names_in(&text)).into_iter().flatten());
        if names.len() < 2 {
            return self.seats[place].name = text;
        }
        let wanted = place + names.len();
        self.set_count(if place == 0 {
            wanted
        } else {
            wanted.max(self.seats.len())
        });
        // Names that have no seat stay in view, in the last one.
        let last = names
            .split_off((self.seats.len() - place - 1).min(names.len() - 1))
            .join(", ");
        for (seat, name) in self.seats[place..]
            .iter_mut()
            .zip(names.into_iter().chain([last]))
        {
            seat.name = name;
        }
    }

    pub(crate) fn remove(&mut self, id: SeatId) {
        if let Some(place) = self
            .place(id)
            .filter(|_| self.seats.len() > *limits::PLAYERS.start())
        {
            self.changing_the_deal(|setup| _ = setup.seats.remove(place));
        }
    }

    pub(super) fn removed(&self) -> impl Iterator<Item = &Seat> {
        self.before
            .seats
            .iter()
            .filter(|seat| self.place(seat.id).is_none())
    }

    /// Those taken off the sheet in mid-game, whether or not it has been said why, in their old order.
    pub(crate) fn leavers(&self) -> Vec<&Seat> {
        let is_leaving =
            |seat: &&Seat| self.place(seat.id).is_none() || self.left_cards_of(seat.id).is_some();
        let seats = self.before.seats.iter().filter(is_leaving);
        seats.filter(|_| self.before.has_begun()).collect()
    }

    pub(crate) fn never_played(&self, id: SeatId) -> bool {
        self.never_played.contains(&id)
    }

    pub(crate) fn left_cards_of(&self, id: SeatId) -> Option<LeftCards> {
        let gone = self
            .gone_home
            .iter()
            .find(|&&(seat, _)| seat == id && self.place(id).is_some());
        gone.map(|&(_, cards)| cards)
    }

    /// Whether the log already says that this player went home.
    pub(crate) fn has_gone_home(&self, id: SeatId) -> bool {
        Departures::of(&self.before).went_home(id)
    }

    pub(crate) fn say_never_played(&mut self, id: SeatId) {
        self.gone_home.retain(|&(seat, _)| seat != id);
        self.remove(id);
        self.never_played.push(id);
    }

    /// Someone who goes home was still dealt cards, so they get their seat back.
    pub(crate) fn say_went_home(&mut self, id: SeatId, cards: LeftCards) {
        self.put_back(id);
        self.gone_home.push((id, cards));
    }

    pub(crate) fn put_back(&mut self, id: SeatId) {
        self.gone_home.retain(|&(seat, _)| seat != id);
        self.bench.retain(|(_, seat)| seat.id != id);
        let old = self.before.seats.iter().position(|seat| seat.id == id);
        if let Some(old) = old.filter(|_| self.place(id).is_none()) {
            let neighbour = self.before.seats[..old]
                .iter()
                .rev()
                .find_map(|seat| self.place(seat.id));
            let (place, seat) = (
                neighbour.map_or(0, |place| place + 1),
                self.before.seats[old].clone(),
            );
            self.changing_the_deal(|setup| setup.seat_at(place, seat));
        }
    }

    pub(crate) fn shift(&mut self, id: SeatId, by: isize) {
        let Some(from) = self.place(id) else { return };
        if let Some(to) = from
            .checked_add_signed(by)
            .filter(|&to| to < self.seats.len())
        {
            self.seats.swap(from, to);
        }
    }

    /// Whoever had `colour` gets this player's old one.
    pub(crate) fn set_colour(&mut self, id: SeatId, colour: Colour) {
        let Some(old) = self.place(id).map(|place| self.seats[place].colour) else {
            return;
        };
        for seat in &mut self.seats {
            if seat.id == id {
                seat.colour = colour;
            } else if seat.colour == colour {
                seat.colour = old;
            }
        }
    }
}
