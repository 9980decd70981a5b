use proptest::prelude::*;

use super::*;
use crate::notebook::case::edition::ENGLISH_CATEGORIES;
use crate::notebook::testing::seeded;

const CARDS: [&str; 3] = [
    "Anne Bonny\nLong John\nSmee",
    "Cutlass\nPlank\nOld Cannon",
    "Brig\nGalley\nCrow’s Nest\nHold",
];
/// Headings that mean nothing to Parlour.
const NAMES: [&str; 3] = ["Pirates", "Perils", "Decks"];

fn lists(cards: [&str; 3]) -> DeckLists {
    DeckLists {
        cards: cards.map(String::from),
        ..DeckLists::blank()
    }
}

fn classic() -> DeckLists {
    DeckLists::of(&Edition::CLASSIC.into())
}

fn pasted(text: &str) -> DeckLists {
    let mut lists = DeckLists::blank();
    lists.put(0, text.into());
    lists
}

/// The three lists written out, with `{}` for the name and for each card, and `#N` for a list's number.
fn written(names: [&str; 3], heading: &str, card: &str, between_cards: &str, gap: &str) -> String {
    let list = |kind: usize| {
        let cards = Vec::from_iter(CARDS[kind].lines().map(|name| card.replace("{}", name)));
        let heading = (heading.replace("{}", names[kind]))
            .replace("#N", &(kind + 1).to_string())
            .replace("#C", &cards.len().to_string());
        heading + &cards.join(between_cards)
    };
    [0, 1, 2].map(list).join(gap)
}

/// The three lists as columns, with `|` between cells.
fn columns(names: Option<[&str; 3]>) -> String {
    let cell = |kind: usize, row| CARDS[kind].lines().nth(row).unwrap_or("");
    let cards = (0..4).map(|row| [0, 1, 2].map(|kind| cell(kind, row)));
    Vec::from_iter(names.into_iter().chain(cards).map(|row| row.join("|"))).join("\n")
}

/// Pastes `text` into every box, empty or full, alone or beside what is there.
#[track_caller]
fn assert_read(text: &str, names: [&str; 3]) {
    for text in [
        text.to_owned(),
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
    ] {
        for (start, kind) in [
            (DeckLists::blank(), 0),
            (classic(), 0),
            (classic(), 1),
            (classic(), 2),
        ] {
            let old = &start.cards[kind];
            let in_the_middle = old.replacen('\n', &format!("\n{text}"), 1);
            for new in [
                text.clone(),
                format!("{old}{text}"),
                format!("{text}{old}"),
                in_the_middle,
            ] {
                if new.is_empty() {
                    continue;
                }
                let mut lists = start.clone();
                lists.put(kind, new.clone());
                assert_eq!(lists.question(), None, "{new}");
                assert_eq!(lists.cards, CARDS, "{new}");
                assert_eq!(lists.names, names, "{new}");
                assert!(lists.was_replaced());
            }
        }
    }
}

/// The doubt, and the size of each list in each reading.
#[track_caller]
fn asked(text: &str) -> (Doubt, Vec<[usize; 3]>) {
    let lists = pasted(text);
    assert_eq!(
        lists.to_deck(None),
        Err(CaseError::PasteUnsettled),
        "{text}\n{lists:?}"
    );
    let question = lists.question().unwrap();
    let sizes = |reading: &Reading| reading.lists.each_ref().map(|list| list.cards.len());
    (
        question.doubt(),
        question.readings.iter().map(sizes).collect(),
    )
}

#[test]
fn a_list_is_read_however_it_is_written() {
    for text in [
        "Wand\nGolden Snitch\nBook",
        "\u{feff}Wand\r\n\r\n Golden  Snitch \r\nBook\r\n",
        "Wand, Golden Snitch, Book,",
        "Wand;Golden Snitch;Book",
        "Wand\tGolden Snitch\tBook",
        "Wand | Golden Snitch | Book",
        "Wand、Golden Snitch、Book",
        "Wand,\nGolden Snitch,\nBook",
        "Wand, Golden Snitch,\nBook",
        "\"Wand\", \"Golden Snitch\", \"Book\"",
        "- Wand\n* Golden Snitch\n•Book",
        "- [ ] Wand\n- **Golden Snitch**\n•\u{2060}  \u{2060}Book",
        "1. Wand\nb) Golden Snitch\n10.Book",
    ] {
        assert_eq!(
            split_list(text),
            ["Wand", "Golden Snitch", "Book"],
            "{text:?}"
        );
    }
}

#[test]
fn commas_and_numbers_that_belong_to_a_name_stay() {
    let names = [
        "Smith, Jr.",
        "221B Baker Street",
        ".38 Special",
        "3.5 Floppy",
        "J. Doe",
        "#1 Fan",
    ];
    assert_eq!(split_list(&names.join("\n")), names);
    assert_eq!(split_list(&names.join("; ")), names);
    assert_eq!(split_list("Plum, \"Smith, Jr.\""), ["Plum", "Smith, Jr."]);
}

#[test]
fn headings_are_known_by_any_markup_with_or_without_gaps_and_a_title() {
    for heading in [
        "{}:\n",
        "{}：\n",
        "# {}\n",
        "### {}\n\n",
        "**{}**\n",
        "**{}:**\n",
        "*{}*\n",
        "[{}]\n",
        "== {} ==\n",
        "{} (#C)\n",
        "{} (#C cards):\n",
        "## #N. {} (#C)\n",
        "#N. **{}**\n",
    ] {
        for (card, between) in [("{}", "\n"), ("- {}", "\n"), ("{}", ", ")] {
            for (title, gap) in [
                ("", "\n"),
                ("", "\n\n"),
                ("Our deck\n", "\n"),
                ("# Ahoy, all\n\n", "\n\n"),
            ] {
                let text = title.to_owned() + &written(NAMES, heading, card, between, gap);
                assert_read(&text, NAMES);
            }
        }
    }
}

#[test]
fn headings_are_known_by_how_they_differ_from_their_cards() {
    for (heading, card, between, gap) in [
        ("{}\n", "• {}", "\n", "\n"),
        ("{}\n", "1. {}", "\n", "\n\n"),
        ("#N. {}\n", "{}", "\n", "\n"),
        ("#N) {}\n", "- {}", "\n", "\n"),
        ("- {}\n", "  - {}", "\n", "\n"),
        ("{}\n", "\t{}", "\n", "\n"),
        ("{}\n", "{}", ", ", "\n"),
        ("{}\n\n", "{}", "\n", "\n\n"),
        ("{}\n-----\n", "{}", "\n", "\n\n"),
        ("{}\n=====\n", "{}", "\n", "\n"),
        ("{}: ", "{}", ", ", "\n"),
        ("{}: ", "{}", ", ", ". "),
        ("- **{}:** ", "{}", "; ", "\n"),
        ("{} - ", "{}", ", ", "\n\n"),
        ("{}: ", "{}", " / ", "\n"),
        ("{} - #C\n", "{}", "\n", "\n"),
    ] {
        assert_read(&written(NAMES, heading, card, between, gap), NAMES);
    }
    let capitals = ["PIRATES", "PERILS", "DECKS"];
    assert_read(&written(capitals, "{}\n", "{}", "\n", "\n\n"), capitals);
}

#[test]
fn the_usual_words_are_headings_with_nothing_else_to_show_it() {
    for names in [
        ENGLISH_CATEGORIES,
        ["Who?", "What?", "Where?"],
        ["Suspect cards", "3 weapons", "🏠 Rooms"],
        ["Les suspects", "Les armes", "Les lieux"],
    ] {
        for (heading, between, gap) in [
            ("{}\n", "\n", "\n"),
            ("{}\n", "\n", "\n\n"),
            ("{}\n\n", "\n\n", "\n\n"),
            ("{},", ",", "\n"),
            ("{}\t", "\t", "\n"),
        ] {
            let text = written(names, heading, "{}", between, gap);
            assert_read(&text, names);
            assert_read(&format!("All at sea\n{gap}{text}"), names);
        }
    }
    let two_of_three = ["Suspects", "Weapons", "Decks"];
    assert_read(
        &written(two_of_three, "{}\n", "{}", "\n", "\n\n"),
        two_of_three,
    );
}

#[test]
fn lists_under_the_usual_words_go_in_the_usual_order() {
    let lists = pasted("Rooms: Brig, Hold\nSuspects: Smee, Hook\nWeapons: Plank, Oar");
    assert_eq!(lists.names, ENGLISH_CATEGORIES);
    assert_eq!(lists.cards, ["Smee\nHook", "Plank\nOar", "Brig\nHold"]);
}

#[test]
fn lists_that_plainly_have_no_headings_are_taken_as_they_are() {
    for (card, between, gap) in [
        ("{}", ", ", "\n"),
        ("{}", "; ", "\n\n"),
        ("- {}", "\n", "\n\n"),
        ("- {}", "\n", "\n---\n"),
    ] {
        for title in ["", "All at sea\n\n"] {
            let lists = pasted(&(title.to_owned() + &written(NAMES, "", card, between, gap)));
            assert_eq!(lists.cards, CARDS, "{lists:?}");
            assert_eq!(lists.names, ENGLISH_CATEGORIES);
        }
    }
    assert_eq!(
        pasted("A\nB\n\nC\nD\n\nE, F").cards,
        ["A\nB", "C\nD", "E\nF"]
    );
    assert_eq!(
        pasted("1. A\n2. B\n1. C\n2. D\n1. E\n2. F").cards,
        ["A\nB", "C\nD", "E\nF"]
    );
    assert_eq!(pasted(&classic().cards.join("\n\n")).cards, classic().cards);
}

#[test]
fn lists_written_as_sentences_lose_their_ands_and_full_stops() {
    assert_read(
        "Pirates: Anne Bonny, Long John and Smee.\nPerils: Cutlass, Plank, and Old Cannon.\nDecks: Brig, Galley, Crow’s Nest and Hold.",
        NAMES,
    );
    assert_eq!(
        pasted("Who: A, B\nWhat: Axe, Bow and Arrow\nWhere: E, F").cards[1],
        "Axe\nBow and Arrow"
    );
}

#[test]
fn columns_are_read_from_a_spreadsheet_or_a_table() {
    let table = columns(Some(ENGLISH_CATEGORIES));
    let each_row = |row: &str| {
        let rows = table
            .lines()
            .zip(0..)
            .map(|(cells, number)| row.replace("{}", cells).replace("#N", &number.to_string()));
        Vec::from_iter(rows).join("\n")
    };
    for text in [
        table.clone(),
        format!("All at sea||\n||\n{table}\n||\n||"),
        format!("All at sea\n\n{}", table.replace('\n', "\n||\n")),
        table.replace("\n||Hold", "\nSuspects|Weapons|Rooms\n||Hold"),
        each_row("|{}|"),
        each_row("#N|{}"),
        table.replace('|', "| "),
    ] {
        for delimiter in ["\t", ",", ";", "|"] {
            assert_read(&text.replace('|', delimiter), ENGLISH_CATEGORIES);
        }
    }
    assert_read(
        &each_row("\"{}\"").replace('|', "\",\""),
        ENGLISH_CATEGORIES,
    );
    let markdown =
        columns(Some(NAMES))
            .replace('\n', " |\n| ")
            .replacen('\n', "\n|:--|---|--:|\n", 1);
    assert_read(&format!("# All at sea\n\n| {markdown} |"), NAMES);
}

#[test]
fn a_quoted_cell_keeps_its_commas() {
    let deck = pasted(
        "Who,What,Where\n\"Smith, Jr.\",Axe,Hall\n\"Jones, Sr.\",\"12\"\" Pipe\",\"Wine\nCellar\"",
    )
    .to_deck(None);
    let names = Vec::from_iter(deck.unwrap().names().cloned());
    assert_eq!(
        names,
        [
            "Smith, Jr.",
            "Jones, Sr.",
            "Axe",
            "12\" Pipe",
            "Hall",
            "Wine Cellar"
        ]
    );
}

#[test]
fn a_row_for_each_card_is_sorted_by_the_category_beside_it() {
    let rows = |kind: usize| {
        CARDS[kind]
            .lines()
            .map(move |card| format!("{},{card}", NAMES[kind]))
    };
    let rows = Vec::from_iter((0..3).flat_map(rows)).join("\n");
    assert_read(&format!("Type,Card\n{rows}"), NAMES);
    assert_read(&written(NAMES, "{}", "\t{}", "\n", "\n"), NAMES);
}

#[test]
fn first_lines_that_may_be_headings_or_cards_are_asked_about() {
    let both_ways = (Doubt::Headings, vec![[3, 3, 4], [4, 4, 5]]);
    let blocks = written(NAMES, "{}\n", "{}", "\n", "\n\n");
    assert_eq!(asked(&blocks), both_ways);
    assert_eq!(asked(&written(NAMES, "{}, ", "{}", ", ", "\n")), both_ways);
    assert_eq!(asked(&columns(Some(NAMES)).replace('|', "\t")), both_ways);
    assert_eq!(asked(&written(NAMES, "{}\t", "{}", "\t", "\n")), both_ways);

    let mut lists = pasted(&blocks);
    assert!(!lists.was_replaced());
    lists.put(1, "Typed meanwhile".into());
    assert_eq!(lists.to_deck(None), Err(CaseError::PasteUnsettled));
    lists.answer(Answer::Reading(0));
    assert_eq!(
        (lists.names.clone(), lists.cards.clone()),
        (NAMES.map(String::from), CARDS.map(String::from))
    );
    assert!(lists.was_replaced() && lists.to_deck(None).is_ok());
}

#[test]
fn a_square_may_be_rows_or_columns() {
    let mut lists = pasted("Al, Bo, Cy\nDi, Ed, Flo\nGus, Hal, Ivy");
    let question = lists.question().unwrap();
    assert_eq!(question.doubt(), Doubt::Layout);
    let is_columns =
        |reading: &Reading| (reading.layout, reading.headings()) == (Layout::Columns, 0);
    let place = question.readings.iter().position(is_columns).unwrap();
    lists.answer(Answer::Reading(place));
    assert_eq!(lists.cards, ["Al\nDi\nGus", "Bo\nEd\nHal", "Cy\nFlo\nIvy"]);
}

#[test]
fn whatever_follows_the_last_list_is_asked_about() {
    let with_and_without = (Doubt::Stray, vec![[3, 3, 4], [3, 3, 5]]);
    for (heading, card, between, ending) in [
        ("{}:\n", "{}", "\n", "\n\nHave fun!"),
        ("{}\n", "- {}", "\n", "\nHave fun!"),
        ("{}: ", "{}", ", ", "\nHave fun!"),
        ("", "{}", ", ", "\nHave fun!"),
    ] {
        let text = written(NAMES, heading, card, between, "\n") + ending;
        assert_eq!(asked(&text), with_and_without, "{text}");
    }
    let table = columns(Some(ENGLISH_CATEGORIES));
    assert_eq!(
        asked(&format!("{table}\nTotal||")),
        (Doubt::Stray, vec![[4, 3, 4], [3, 3, 4]])
    );
    let unindented = table.replace("||Hold", "Hold");
    assert_eq!(
        asked(&unindented),
        (Doubt::Stray, vec![[4, 3, 3], [3, 3, 4], [3, 3, 3]])
    );
}

#[test]
fn two_lists_or_four_never_turn_their_headings_into_cards() {
    assert_eq!(
        asked("Suspects\nAl\nBo\nWeapons\nAxe\nBat"),
        (Doubt::NotThreeLists, vec![])
    );
    assert_eq!(
        asked("Suspects\tWeapons\nAl\tAxe\nBo\tBat"),
        (Doubt::NotThreeLists, vec![])
    );
    let four = written(NAMES, "{}:\n", "{}", "\n", "\n") + "\nLoot:\nGold\nRum";
    assert_eq!(asked(&four), (Doubt::Stray, vec![[3, 3, 4], [3, 4, 2]]));
    let mut lists = pasted(&four);
    lists.answer(Answer::Reading(0));
    assert_eq!(lists.last_paste().unwrap().left_out, ["Loot"]);
}

#[test]
fn one_list_pasted_into_its_box_leaves_the_others_alone() {
    for (text, name) in [
        (CARDS[2].to_owned(), "Rooms"),
        (CARDS[2].replace('\n', "\n\n"), "Rooms"),
        ("Brig, Galley,\nCrow’s Nest, Hold".into(), "Rooms"),
        (format!("Decks:\n{}", CARDS[2]), "Decks"),
        (format!("Places\n{}", CARDS[2]), "Places"),
    ] {
        let mut lists = classic();
        lists.put(2, text);
        assert_eq!(lists.cards[..2], classic().cards[..2]);
        assert_eq!(split_list(&lists.cards[2]).join("\n"), CARDS[2]);
        assert_eq!(
            (lists.names[2].as_str(), lists.was_replaced()),
            (name, false)
        );
    }

    let mut wrapped = classic();
    wrapped.put(2, "Brig, Galley\nHold, Bow\nStern, Mast".into());
    assert_eq!(wrapped.question().unwrap().doubt(), Doubt::WholeDeck);
    let mut cancelled = wrapped.clone();
    cancelled.answer(Answer::Cancel);
    assert_eq!(cancelled, classic());
    wrapped.answer(Answer::OneList);
    assert_eq!([0, 1, 2].map(|kind| wrapped.count(kind)), [Some(6); 3]);
}

#[test]
fn typing_is_never_taken_for_a_paste() {
    for text in [
        written(NAMES, "{}: ", "{}", ", ", "\n"),
        written(NAMES, "{}: ", "{}", ", ", ". "),
        written(ENGLISH_CATEGORIES, "{}\n", "{}", "\n", "\n\n"),
        columns(Some(ENGLISH_CATEGORIES)),
    ] {
        let mut lists = DeckLists::blank();
        let ends = Vec::from_iter(
            text.char_indices()
                .map(|(at, letter)| at + letter.len_utf8()),
        );
        for &end in ends.iter().chain(ends.iter().rev()) {
            lists.put(0, text[..end].into());
            assert_eq!(lists, self::lists([&text[..end], "", ""]));
        }
    }
}

#[test]
fn a_new_deck_may_start_or_end_as_the_list_that_it_is_pasted_over() {
    let mut cards = classic().cards;
    cards[0] += "\nDr Black";
    cards[2].insert_str(0, "Cellar\n");
    for text in [
        cards.join("\n\n"),
        cards.join("\n\n").replace("Mrs White\n", "Dr Orchid\n"),
    ] {
        for kind in 0..3 {
            let mut lists = classic();
            lists.put(kind, text.clone());
            assert_eq!(lists.cards.join("\n\n"), text);
        }
    }
}

#[test]
fn a_deck_pasted_over_one_selected_word_takes_nothing_from_around_it() {
    for (kind, word) in [
        (0, "White"),
        (0, "Plum"),
        (1, "Revolver"),
        (1, "Candlestick"),
        (2, "Library"),
    ] {
        let mut lists = classic();
        let deck = written(NAMES, "{}:\n", "{}", "\n", "\n");
        lists.put(kind, lists.cards[kind].replace(word, &deck));
        assert_eq!(lists.cards, CARDS, "{word}");
        assert_eq!(lists.names, NAMES, "{word}");
    }
}

#[test]
fn a_second_deck_drops_the_first_ones_headings_but_not_typed_names_and_can_be_undone() {
    let mut lists = pasted(&written(NAMES, "{}:\n", "{}", "\n", "\n"));
    lists.names[1] = "Mine".into();
    let before = (lists.names.clone(), lists.cards.clone());
    lists.put(1, "A\nB\n\nC\nD\n\nE\nF".into());
    assert_eq!(lists.names, ["Suspects", "Mine", "Rooms"]);
    lists.undo_paste();
    assert_eq!((lists.names, lists.cards), before);
}

#[test]
fn a_deck_that_cannot_be_played_says_why() {
    let refusal = |cards| lists(cards).to_deck(None).unwrap_err();
    assert_eq!(
        refusal(["A,B", "C D", "E,F"]),
        CaseError::TooFewCards("Weapons".into())
    );
    assert_eq!(
        refusal(["A,B", "C,D", "E,a"]),
        CaseError::RepeatedCard("a".into())
    );
    let rooms: String = (0..33).map(|room| format!("Room {room},")).collect();
    assert_eq!(refusal(["A,B", "C,D", &rooms]), CaseError::TooManyCards(37));
    let novel = pasted(&"It was a dark night.\n\n".repeat(100_000));
    assert_eq!(
        novel.to_deck(None),
        Err(CaseError::ListTooLong("Suspects".into()))
    );
}

#[test]
fn every_edition_survives_the_editor_unchanged() {
    for edition in Edition::all() {
        let deck = Deck::from(edition);
        assert_eq!(DeckLists::of(&deck).to_deck(Some(edition)), Ok(deck));
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_names_survive_a_box(names in proptest::collection::vec("[a1,;|\"*.)•-][a1 ,;|\"*.)•-]{0,5}", 1..5)) {
        let names = Vec::from_iter(names.iter().map(|name| tidy_name(name)));
        prop_assert_eq!(split_list(&join_list(&names)), names);
    }

    #[test]
    fn no_text_breaks_the_reader(texts in ["([aBé1 ,;:|\t\"*#(-]|\n|\n|Who|Rooms|---){0,60}"; 2], kind in 0..3usize) {
        let mut lists = DeckLists::blank();
        for text in texts {
            lists.put(kind, text);
            lists.answer(Answer::Reading(0));
            _ = lists.to_deck(None);
        }
    }
}
