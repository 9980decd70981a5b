//! All that has been said about one card.

use super::Words;
use crate::notebook::case::card::Card;
use crate::notebook::case::log::{Event, Suggestion};
use crate::notebook::solver::FilledIn;
use crate::text::{and_list, or_list, t};

impl Words<'_> {
    /// In sentences.
    pub(crate) fn story(self, card: Card, filled_in: &FilledIn) -> Vec<String> {
        let turns = self.0.trusted_log().filter_map(|entry| match &entry.event {
            Event::Suggestion(turn) if turn.heard().contains(card) => {
                Some((self.0.entry(entry.id)?.0 + 1, turn))
            }
            _ => None,
        });
        let turns = Vec::from_iter(turns);
        let numbers = |is_wanted: &dyn Fn(&Suggestion) -> bool| {
            let wanted = turns.iter().filter(|(_, turn)| is_wanted(turn));
            let numbers = Vec::from_iter(wanted.map(|(number, _)| number.to_string()));
            (!numbers.is_empty()).then(|| (numbers.len(), and_list(&numbers)))
        };
        let mut story = vec![match numbers(&|_| true) {
            Some((count, turns)) => t!("story-asked", count = count, turns = turns),
            None => t!("story-never-asked"),
        }];
        if let Some((count, turns)) = numbers(&Suggestion::is_unanswered) {
            story.push(t!("story-unanswered", count = count, turns = turns));
        }
        for (number, turn) in &turns {
            for showing in turn.shown.iter().filter(|it| it.card == Some(card)) {
                story.push(match showing.seat == self.0.me {
                    true => t!(
                        "story-you-showed",
                        name = self.name(turn.asker),
                        turn = number
                    ),
                    false => t!(
                        "story-shown",
                        player = self.owner(showing.seat),
                        turn = number
                    ),
                });
            }
        }
        let open = filled_in
            .showings
            .iter()
            .filter(|it| it.cards.contains(card));
        story.extend(open.map(|showing| {
            let others = (showing.cards - card.into())
                .iter()
                .map(|other| self.card(other));
            let cards = Vec::from_iter([t!("story-this")].into_iter().chain(others));
            t!(
                "learned-holds",
                player = self.who(showing.seat),
                cards = or_list(&cards)
            )
        }));
        story
    }
}
