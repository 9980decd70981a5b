//! A match on one phone, with its players and their tally, as it is saved.

use serde::{Deserialize, Serialize};

use super::{
    AnyEvent, AnyMove, Entrant, Kind, Match, MatchStep, SeatIndex, Skill, Tally, Terms, bot,
};
use crate::support::json::{Json, is_default};
use crate::support::versioned::Versioned;
use crate::text::t;

/// How many a game starts with, if it cannot be played alone.
const USUAL_COMPANY: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LocalPlayer {
    /// As typed, so it may be empty.
    pub(crate) name: String,
    pub(crate) bot: Option<Skill>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LocalSetup {
    #[serde(flatten)]
    pub(crate) terms: Terms,
    pub(crate) players: Vec<LocalPlayer>,
    /// Who sat in the seats that are now empty, in case those are filled again.
    #[serde(default, skip_serializing_if = "is_default")]
    sitting_out: Vec<LocalPlayer>,
}

impl LocalSetup {
    pub(crate) fn usual(kind: Kind) -> Self {
        let mut setup = Self {
            terms: Terms::usual(kind),
            players: vec![LocalPlayer::default()],
            sitting_out: Vec::new(),
        };

        let (fewest, most) = (*kind.seats.start(), *kind.seats.end());
        setup.seat(if fewest > 1 {
            most.min(fewest.max(USUAL_COMPANY))
        } else {
            1
        });
        setup
    }

    pub(crate) fn kind(&self) -> Kind {
        self.terms.rules.kind
    }

    /// Newcomers are people, unless the game has hands, which one phone cannot keep secret.
    pub(crate) fn seat(&mut self, count: usize) {
        let kind = self.kind();
        self.players.append(&mut self.sitting_out);
        let like_the_last = self.players.last().and_then(|player| player.bot);
        let newcomer = LocalPlayer {
            name: String::new(),
            bot: like_the_last
                .or(kind.skills.first().copied())
                .filter(|_| kind.has_hands),
        };
        self.players.resize(count.max(self.players.len()), newcomer);
        self.sitting_out = self.players.split_off(count);
        if let [alone] = &mut self.players[..] {
            alone.bot = None;
        }
    }

    pub(crate) fn people(&self) -> Vec<SeatIndex> {
        let seats = SeatIndex::all(self.players.len()).zip(&self.players);
        seats
            .filter_map(|(seat, player)| player.bot.is_none().then_some(seat))
            .collect()
    }

    pub(crate) fn bots(&self) -> Vec<Skill> {
        self.players
            .iter()
            .filter_map(|player| player.bot)
            .collect()
    }

    /// By seat.
    pub(crate) fn names(&self) -> Vec<String> {
        let mut names = Vec::<String>::new();
        for (number, player) in (1_usize..).zip(&self.players) {
            let is_taken = |name: &str| {
                let people = self.players.iter().filter(|other| other.bot.is_none());
                let mut taken = people.map(|person| &person.name).chain(&names);
                taken.any(|other| other.trim() == name)
            };
            names.push(match (player.name.trim(), player.bot) {
                (_, Some(skill)) => bot::free_name(skill, is_taken).into(),
                ("", None) if self.people().len() == 1 => t!("player-you"),
                ("", None) => t!("game-player-number", number = number),
                (name, None) => name.into(),
            });
        }
        names
    }

    fn deal(&self, last: Option<&Match>, seed: u64) -> Match {
        let seats = SeatIndex::all(self.players.len()).zip(&self.players);
        let entrants = Vec::from_iter(seats.map(|(seat, player)| Entrant {
            bot: player.bot,
            last_seat: Some(seat),
            points: last.map_or(0, |last| last.points_to_carry(seat)),
        }));
        Match::deal(&self.terms, &entrants, last, seed)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LocalMatch {
    pub(crate) setup: LocalSetup,
    #[serde(rename = "table")]
    pub(crate) runner: Match,
    /// By seat.
    pub(crate) tally: Vec<Tally>,
    /// This deal has set a personal best.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) new_best: bool,
}

impl Versioned for LocalMatch {
    const FORMAT: u32 = 2;

    fn is_sound(&self) -> bool {
        self.runner.rules().kind == self.setup.kind()
            && [self.tally.len(), self.setup.players.len()] == [self.runner.seats(); 2]
    }
}

impl LocalMatch {
    pub(crate) fn key(kind: Kind) -> String {
        format!("game-{}", kind.slug)
    }

    pub(crate) fn start(setup: LocalSetup, seed: u64) -> Self {
        Self {
            runner: setup.deal(None, seed),
            tally: vec![Tally::default(); setup.players.len()],
            setup,
            new_best: false,
        }
    }

    /// The next deal if this one is over, and otherwise a new match, so that a bad hand cannot be thrown in for free.
    pub(crate) fn again(&self, seed: u64) -> Self {
        Self {
            runner: self
                .setup
                .deal(Some(&self.runner).filter(|last| last.is_over()), seed),
            new_best: false,
            ..self.clone()
        }
    }

    /// The same players, at a deal that the game has made itself.
    pub(crate) fn with_game(&self, game: &Json) -> Option<Self> {
        Some(Self {
            runner: self.runner.with_game(game)?,
            new_best: false,
            ..self.clone()
        })
    }

    /// Makes a move for the person whose turn it is. `None` if it is refused.
    pub(crate) fn play(&mut self, chosen: &AnyMove) -> Option<Vec<AnyEvent>> {
        let seat = self
            .runner
            .turn()
            .filter(|seat| self.setup.people().contains(seat))?;
        let step = self.runner.play(seat, chosen).ok()?;
        self.setup.terms.rules = self.runner.rules();
        Some(self.count(step))
    }

    pub(crate) fn act_if_due(&mut self) -> Option<Vec<AnyEvent>> {
        self.runner.act_if_due().map(|step| self.count(step))
    }

    fn count(&mut self, step: MatchStep) -> Vec<AnyEvent> {
        if let Some(outcome) = &step.result {
            for (tally, &place) in self.tally.iter_mut().zip(&outcome.places) {
                tally.add(outcome, place);
            }
        }
        step.events
    }
}
