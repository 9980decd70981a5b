### Parlour in English. docs/languages.md says how to translate it.

## Everywhere

# The locale whose rules for lists and numbers this language follows.
locale = en-GB
# A time such as 0:07.4.
time-with-tenths = { $time }.{ $tenths }
percent = { $number }%
count-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# The reader, standing alone or first in a list of players.
player-you = You
# The reader, later in a list: "Dad and you".
player-you-in-list = you
# These two stand in for a name, anywhere in a sentence.
player-someone = Someone
player-who-left = A player who left
button-cancel = Cancel
button-close = Close
button-delete = Delete
button-done = Done
button-home = Home
button-redo = Redo
button-save = Save
button-try-again = Try again
button-undo = Undo
button-why = Why?
server-unreadable = The server sent something that this version of Parlour cannot read. Update the app.

## Shared controls

# The way out of deleting something for good.
button-keep = Keep
button-final = Yes, this cannot be undone
qr-too-long = This link is too long for a QR code. Send it or copy it instead.
qr-label = QR code of the link
# $cause is one of the device- messages.
send-not-copied = The link could not be copied: { $cause }.
send-not-sent = The link could not be sent: { $cause }. Copy it instead.
send-copy = Copy link
send-copied = Link copied.
send-send = Send
# Spoken: the place where brief messages appear.
toasts-label = Messages

## Home

settings-title = Settings
# Heading over unfinished games.
home-carry-on = Carry on
home-friends = Play with friends
# Heading over the boxes of the games.
home-cabinet = Card games
home-notebook = The Detective’s Notebook
home-notebook-blurb = Beside a real Cluedo board
# Two buttons side by side: 16 letters each at most.
home-open-link = Open a link
home-new-case = New case
home-friends-detail = Tables and rooms
# A case is one game of Cluedo in the notebook.
home-cases-on-file =
    { $count ->
        [one] { $count } case on file
       *[other] { $count } cases on file
    }
not-found-title = Not found
# A joke: a room of the mansion.
not-found-heading = There is no such room
not-found-text = This address leads nowhere in Parlour. If it came from a friend, ask them to send it again.
not-found-home = Go to the home screen

## Settings

settings-look = Look and sound
settings-theme = Theme
settings-sounds = Sounds and haptics in games
settings-how = How it works
about-label = About Parlour
settings-advanced = Advanced
settings-advanced-detail = Addresses for links, the server and pictures
settings-links = Links
settings-web-address = Web address for links
settings-web-address-example = Where Parlour is hosted
settings-server-example = Where parlour-server runs
settings-online = Rooms and live tables
settings-online-hint = These and the leaderboards need a Parlour server. Nothing else does.
settings-server = Room server
settings-share-live = Sharing a table makes it live
# An address follows.
settings-link-example = Your links will look like
settings-language = Language
settings-language-of-phone = As the phone ({ $language })
settings-language-not-fetched = { $language } could not be fetched. Parlour will change to it when you are back online.
# Three buttons in a row: 9 letters each at most.
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
# Sizes of text, only spoken.
settings-size-usual = Usual text
settings-size-large = Large text
settings-size-largest = Largest text

## About

about-title = About
about-blurb = A detective’s notebook and four card games, for games night.
about-licence = Open source, under MIT or Apache-2.0.
about-thanks = With thanks to
about-owners = Cluedo and Clue belong to Hasbro. Pokémon belongs to Nintendo, Creatures and Game Freak. Parlour is not affiliated with any of them.
about-version = Version { $version }
about-lucide = Icons, ISC licence
about-twemoji = Animals, CC BY 4.0
about-pictogrammers = Pictures on cards, Apache 2.0
about-pokeapi = Pokémon names and artwork
about-dioxus = The app’s framework
about-fluent = The format of the translations
about-rqrr = Reads QR codes, ISC and MIT licences
about-translations = The translations were written by an AI model, and have not been checked by native speakers.

## Updates

# Spoken: a noun.
update-label = Update
update-row = Parlour has an update
update-reload = Reload
update-toast = Parlour has an update.
update-finish-first = Finish here first. The update will wait on the home screen.
update-unsaved-title = Reload without saving?
update-anyway = Reload anyway
update-not-now = Not now
update-unsaved-notes = Your latest notes could not be saved, so reloading would lose them.
update-unsaved-game = This game could not be saved, so reloading would lose your latest moves.
update-waits = The update will wait on the home screen.

## The device. Each is a cause that ends a sentence, after a colon or in brackets

device-storage-full = this device's storage is full
device-storage-denied = this device refuses to let Parlour store anything ({ $cause })
device-saved-by-newer = it was saved by a newer version of Parlour
device-saved-damaged = it is damaged
device-no-folder = there is no folder for application data
device-no-share-sheet = this computer has no share sheet
device-not-text = it is not text
device-browser-refused = the browser refused
device-site-data-blocked = site data is blocked in the browser's settings
device-storage-silent = the browser's storage does not answer
device-clipboard-unreadable = this browser does not let Parlour read the clipboard
device-no-network = the network could not be used ({ $cause })
device-no-answer = the phone gave no answer
device-failed = the phone reported a fault ({ $cause })
device-no-clipboard = this phone has no clipboard
device-no-picker = this phone has no file picker
device-already-choosing = another window is still open
device-file-not-opened = the file could not be opened

## Outside the app’s own screens

restarted-file-unused = Parlour was restarted and did not use that file. Try again.
# Shown when the web app is installed.
system-description = A detective's notebook for Cluedo, for games night.
system-needs-javascript = Parlour needs JavaScript. Turn it on, then reload this page.
system-could-not-start = Parlour could not start. Check your connection, then reload this page.
# An iPhone shows this when it asks for access to the local network.
system-local-network = Parlour uses your Wi-Fi to share a table with the phones around you, and to draw its own screens.

## Setting up a case

setup-discarded = New case discarded.
# Heading: how much the notebook works out for you.
setup-help = Help
setup-case-name = Case name
setup-title-editing = Players and cards
setup-title-new = New case
setup-discard = Discard
# A button.
setup-start = Start
setup-kind = Kind of notes
setup-kind-notebook = Notebook
setup-kind-checklist = Simple checklist
setup-checklist-hint = Large names, and one tap strikes one through, as on the paper pad. You can change to the full notebook later.
setup-host-only = Only the host changes the players and the cards at a live table.
setup-more = More options
setup-more-detail = The deal, the level of help and the case’s name
# The same players and cards as in the last case.
setup-same-table = Same table again
# Empties the notes of this case.
setup-reset = Reset the board
setup-reset-detail = Clears the marks, the log, your cards and the card notes. The players and the journal stay.
setup-players = Players
# Only spoken.
setup-colour-of = Colour of { $player }: { $colour }
setup-name-in-seat = Name in seat { $number }
setup-is-me = { $player } is me
setup-move-or-remove = Move or remove { $player }
# Small, after the heading "Players".
setup-players-order = in the order of play
setup-player-count = Number of players
# A small button beside each name: 4 letters at most.
setup-me = Me
setup-colours = Colours
# Three buttons in a row.
setup-move-up = Move up
setup-move-down = Move down
setup-remove = Remove
setup-my-cards = My cards
setup-optional = optional
setup-leave-out-received = Leave out any that you got from someone who went home. The notebook asks for those separately.
setup-is-that-all = Is that all your cards?
setup-my-first-cards = The cards that I was first dealt
setup-yes-all = Yes, all { $count }
setup-take-your-seat = Take your seat
setup-your-seat = Your seat and cards
setup-seat-taken = Another phone has this seat. Take it only if it is yours.
setup-choose-who = Choose who you are
setup-take-this-seat = Take this seat
setup-seat-needs-yes = Another phone has this seat. That phone or the host can give it to you, or share it with you as a team.
setup-ask-for-seat = Ask for this seat
setup-which-player = Which player are you?
setup-gone-home = { $name } has gone home, and keeps a column because of the cards that were dealt. If turns have been logged since, close this and use “Insert before” on the first of them, in the Log.
setup-what-happened = What happened to { $name }?
setup-never-played = Never played
setup-never-played-detail = Was dealt no cards, and is on the list by mistake.
setup-still-playing = { $name } is still playing
setup-order-why = Why has the order changed?
setup-order-was-wrong = It was wrong
setup-order-was-wrong-detail =
    { $count ->
        [one] Who passed is worked out again in { $count } turn.
       *[other] Who passed is worked out again in { $count } turns.
    }
setup-order-swapped = People changed places
setup-order-swapped-detail = The turns so far stay as they are.
setup-order-unexplained = Say why the order has changed.
setup-seat-needed = Choose which player you are. The cards that you struck through are kept in your column.
setup-renamed-label = Cards with another name
setup-same-card = The same card?
setup-same-card-detail = if so, your notes follow it
setup-all-renamed = All of these
# Both are names of cards.
setup-renamed = { $old_name } is now { $new_name }

## The deal

deal-title = How were the cards dealt?
deal-heading = The deal
deal-face-up-cards = Face-up cards
deal-everyone-answers = Everyone answers, not only the first
rules-title = The box’s rules
rules-detail = What is asked, and who answers
rules-asks = A question names
rules-one-of-each = One of each kind
rules-all-but-one = All kinds but one
rules-two-cards = Any two cards
# Such as all the men, or all the blue vehicles.
rules-any-cards = A class of cards
rules-answers-go-right = Answers go against the order of play
# Above a choice of categories, such as "Weapons".
rules-undealt = Not dealt, but drawn from a pile
# "Them" is the face-down cards. It stands above three answers to "when?".
rules-peeks = Peeking at them
rules-peeks-never = Not in a turn
rules-peeks-unanswered = After no answer
rules-peeks-rooms = In their rooms
deal-usual-way = We dealt the usual way
deal-another-way = We dealt another way
deal-face-down-question = How many cards are face down on the board?
# What became of the cards left over. Three buttons in a row.
deal-dealt-out = Dealt out
deal-face-up = Face up
deal-face-down = Face down
# $extras is a number of players.
deal-who-has-more = Who has { $bigger } cards? Choose { $extras }
deal-chosen-of = { $chosen } of { $count }
deal-extra-question =
    { $count ->
        [one] What became of the { $count } extra card?
       *[other] What became of the { $count } extra cards?
    }
# Spoken. $holder is a player, "Face up" or "Face down".
deal-one-fewer = One card fewer: { $holder }
deal-one-more = One card more: { $holder }
deal-cards-of = Cards: { $holder }

## What saving a change to the players or cards would do

saving-label = If you save
saving-table-closes = The live table closes, so links that you have sent stop working. Share again for a new one.
saving-deck-loses = The deck loses { $cards }.
# Ends a list of cards: "Rope, Hall and 3 more".
saving-more-cards = { $count } more
# $lost is a list made of the next four messages.
saving-you-lose = Without { $cards }, you lose { $lost }.
saving-lost-entries =
    { $count ->
        [one] { $count } logged turn
       *[other] { $count } logged turns
    }
saving-lost-marks =
    { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
saving-lost-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
saving-lost-cards = { $count } of your cards
saving-player-marks =
    { $count ->
        [one] You lose { $count } mark for { $name }.
       *[other] You lose { $count } marks for { $name }.
    }
saving-player-entries =
    { $count ->
        [one] Nothing more follows from { $count } logged turn in which { $name } did more than pass.
       *[other] Nothing more follows from { $count } logged turns in which { $name } did more than pass.
    }
saving-player-comes =
    { $count ->
        [one] { $name } counts as dealt in from the start, and as not asked in the { $count } turn so far.
       *[other] { $name } counts as dealt in from the start, and as not asked in the { $count } turns so far.
    }
# $from and $to are "3 cards" or one of the next two messages.
saving-hands-resized = Hands change from { $from } to { $to }, and everything is worked out again.
saving-hand-either = { $fewest } or { $most } cards
saving-hand-range = { $fewest } to { $most } cards
saving-sizes-forgotten = Some hand sizes will be asked for again.
saving-accusations-go =
    { $count ->
        [one] A wrong accusation no longer names one card of each kind, and goes from the log.
       *[other] { $count } wrong accusations no longer name one card of each kind, and go from the log.
    }
saving-face-up-forgotten = No longer face up: { $cards }.
saving-hand-moves = Your cards will count as those of { $name }.
saving-checks-weaken =
    { $player ->
        [you] { $count ->
                [one] Your { $count } mark that someone holds a card will also allow that it was dealt to you.
               *[other] Your { $count } marks that someone holds a card will also allow that it was dealt to you.
            }
       *[other] { $count ->
                [one] Your { $count } mark that someone holds a card will also allow that it was dealt to { $player }.
               *[other] Your { $count } marks that someone holds a card will also allow that it was dealt to { $player }.
            }
    }

## Editions and decks

# Which box of Cluedo.
deck-edition = Edition
deck-custom = Custom deck
deck-edit = Edit cards
deck-typing-hint = One card a line, or commas between them. An emoji before a name is its picture. You can paste a whole deck into any box.
# The categories of a new custom deck, as the box names them.
deck-suspects = Suspects
deck-weapons = Weapons
deck-rooms = Rooms
deck-numbered = Category { $number }
deck-list-name = Name of list { $number }
deck-list-cards = Cards of list { $number }
# A switch under a list. It is on for the rooms, which a player must walk to.
deck-by-dice = Chosen by the dice
deck-move-up = Move up: { $name }
deck-remove = Remove the list: { $name }
deck-add = Add a list
deck-who = Who did it?
deck-with-what = With what?
deck-where = Where?
deck-size =
    { $count ->
        [one] { $count } card in the deck.
       *[other] { $count } cards in the deck.
    }
# Past tense. $lists is like "6 Suspects, 6 Weapons and 9 Rooms".
deck-read = Read { $lists }.
deck-left-out = Left out: { $pieces }
deck-quoted = “{ $text }”
deck-and-more = { $pieces } and { $count } more

## Asking how to read a pasted deck

paste-one-list = It is all one list
paste-take-headings = The first cards are headings
paste-swap = Swap rows and columns

## Why a deck cannot be used. Each ends a sentence, after a colon

deck-error-empty-category = a category has no cards
deck-error-no-name = a card or category has no name
deck-error-unknown-edition = its edition is unknown

## Decks kept under a name

kept-yours = Your decks
box-recent = Played lately
box-list = Editions
box-search = Search by title or by a card
box-not-found = Parlour does not have that box. Type or paste its cards as a custom deck.
box-one-source = Some of these cards come from only one source. Check them against your box.
box-no-source = These names have no source. Check them against your box, and edit any that differ.
box-card-game = These 15 cards come from only one source. For the basic game, edit out the three that are marked +.
kept-keep-this = Keep this deck
kept-name = Name for this deck
# Saves the deck.
kept-keep = Keep
kept-replace = Replace
kept-done = Deck kept. It is in the list of editions.
kept-replaced = “{ $name }” was replaced.
kept-send = Send deck
kept-forget = Forget deck
kept-forgotten = “{ $name }” is no longer kept.
kept-needs-name = Give the deck a name.
kept-too-many = Parlour keeps up to { $most } decks. Forget one to make room.
kept-not-saved = Your decks could not be changed: { $cause }.
kept-unreadable = The list of your decks could not be read: { $cause }.
kept-have = It is among your decks, as “{ $name }”.
kept-new-case = New case with this deck
# The title of the screen that a sent deck opens.
kept-link-title = Deck link
kept-sent =
    { $count ->
        [one] A deck of { $count } card
       *[other] A deck of { $count } cards
    }

## The open case
## Sizes here and in the notebook's other sections are for a phone 320 px wide.

case-screen-title = Notebook
case-screen-all-cases = All cases
# A verb, only spoken.
case-screen-share = Share
case-screen-menu = Case menu
# On the cover that hides the notes, as on a file.
case-screen-confidential = Confidential
case-screen-tap-to-see = Tap to see your notes
# A rubber stamp on a case whose game is over: 10 letters at most.
case-screen-closed = Closed
# A button that opens a look back at the game: 10 letters at most.
case-screen-review = Review
# These three share a narrow button under the grid: two lines of 9 letters.
case-screen-log-turn = Log a turn
case-screen-finish-turn = Finish the turn
case-screen-finish-edit = Finish the edit
case-screen-none-open = No case is open
case-screen-none-open-detail = Start a new case, or open a link from a friend.
# These two stand side by side: 14 letters each.
case-screen-open-link = Open a link
case-screen-new-case = New case

## The toolbar
## Five buttons across, each with an icon and one word of up to 10 letters.

# Only spoken.
toolbar-name = Tools
toolbar-undo = Undo
# A noun: the list of turns so far.
toolbar-log = Log
toolbar-advice = Advice
# A noun: a small hint, given on request.
toolbar-nudge = Nudge
# Verbs: hide the notes from a neighbour, and show them again.
toolbar-hide = Hide
toolbar-show = Show
# The two views of a case.
toolbar-cards = Cards
toolbar-grid = Grid

## The cards and the grid

# The next four follow a category's heading: "SUSPECTS 6 left". They have 8 letters, and any more cut the heading short.
# Players can name their own categories, so use words that need not agree with the heading.
board-left =
    { $count ->
        [one] { $count } left
       *[other] { $count } left
    }
board-solved = solved
# Solved, if the player's own marks are right.
board-solved-by-marks = solved?
board-none-left = none left!
# The next four are only spoken, after a card's name and a comma: "Rope, ruled out". They describe "the card".
board-card-ruled-out = ruled out
board-card-in-envelope = in the envelope
# Hidden from a neighbour.
board-card-covered = covered
board-card-has-note = has a note

## The Cards view

# These two are only spoken.
cards-name = Cards
cards-help-for-keys = Activating a card picks it for the turn. Shift Enter, or a long press, opens its marks and its note.
# After a category's heading, when the player did not hear which card was named: 10 letters at most.
cards-not-caught = not caught
# The next seven go under a card's name, and describe "the card": one line of 14 letters.
cards-answer = The answer
cards-mine = Mine
# One or two players' pawns follow it: 13 letters at most.
cards-mine-seen-by = Mine, seen by
# Three or more pawns follow it: 8 letters at most.
cards-seen-by = Seen by
cards-face-up = Face up
# A face-down card that the reader has looked at.
cards-peeked = Peeked
cards-ruled-out = Ruled out
# The next six are only spoken, after a card's name and a comma. "Open" means that it may still be the answer.
cards-said-open = open
cards-said-mine = mine
# $players is a list of one or more names, never with the reader in it.
cards-said-seen-by = mine, seen by { $players }
# $player is never the reader.
cards-said-held-by = held by { $player }
cards-said-face-up = face up
cards-said-peeked = peeked
cards-said-deduced = deduced
# $players is one name, or several joined by "or".
cards-said-not-with = not with { $players }
cards-said-unanswered = nobody could answer
cards-said-peek = has a face-down card to peek at
cards-said-in-reach = within reach

## The Grid view

# These two are only spoken.
grid-name = Notebook
grid-help-for-keys = Arrow keys move. Activating a cell gives it the next mark, and Shift Enter lists the marks. A card’s name opens its note and every player’s marks.
# By a category's heading, when all its cards are struck through: 10 letters at most.
grid-none-left = None left
# Only spoken, after grid-none-left and a comma.
grid-none-left-why = so a mark is wrong
# Only spoken, after a player's name and a comma.
grid-gone-home = gone home
# These two describe "the card", in the corner by its name: 8 letters at most.
grid-face-up = face up
grid-peeked = peeked
# The same place, on a room whose face-down card the reader has yet to see.
grid-to-peek = to peek
# The next five are only spoken, as a cell's state, with no full stop: "Rope, Dad: Empty. Deduced: Holds it".
grid-cell-covered = Covered
grid-cell-seen = You saw it
# After the colon, as mark-check.
grid-cell-deduced-check = Deduced: Holds it
# After the colon, as mark-cross.
grid-cell-deduced-cross = Deduced: Does not
# $mark is mark-check or mark-cross.
grid-cell-copied = From the log: { $mark }
# Of the card.
grid-cell-entry = May have been shown in turn { $number }

## The checklist

# Only spoken.
checklist-name = Checklist
checklist-found = Found the culprit: { $card }

## Marks

# The five marks that a cell can have, for one card and one player: 12 letters at most.
mark-empty = Empty
# This player holds the card.
mark-check = Holds it
# This player does not hold the card.
mark-cross = Does not
mark-maybe = Maybe
# The card is in the reader's hand, or the reader has seen it.
mark-seen = Mine or seen
# Only spoken: the key to the marks.
mark-legend = Legend
# The legend shares a small strip under the grid: keep these three no longer than the English.
mark-legend-taps = Tap for the next mark, or hold to choose.
mark-legend-deduced = Deduced
mark-legend-copied = From the log
# Explains the small number that some cells of one column share.
mark-legend-entry = Showed one of these in turn { $number }
mark-legend-put-away = Put the legend away
# The next two are only spoken.
mark-numbers = Numbered marks
mark-number = Number { $number }
mark-numbers-hint = Holds one of several cards? Give each the same number.

## Logging a turn

# Only spoken: the row of players above the cards.
turn-askers = Who asks
# Only spoken. $player is always a name, even the reader's.
turn-asked-by = Asked by { $player }
# Only spoken: the bar under the cards.
turn-bar = Log a turn
# The next six are the bar's question: one line of 40 letters, names included. The rest is cut off.
turn-tap-cards =
    { $player ->
        [you] You ask: tap the three cards
       *[other] { $player } asks: tap the three cards
    }
# $number is 2, 4 or 5.
turn-tap-so-many =
    { $player ->
        [you] You ask: tap the { $number } cards
       *[other] { $player } asks: tap the { $number } cards
    }
# All those of the class that was asked about.
turn-tap-any =
    { $player ->
        [you] You ask: tap all the cards
       *[other] { $player } asks: tap all the cards
    }
turn-tap-more =
    { $count ->
        [one] Tap one more card
       *[other] Tap { $count } more cards
    }
turn-too-many = Too many: take one out, or accuse
turn-who-revealed = Who revealed { $card }?
# A key for whatever happened that was no question, such as a clue card.
turn-other = Something else
turn-put-to = Put to one player only
turn-put-to-player = Put only to { $name }
# $categories lists headings: "Weapons and Rooms".
turn-still-to-tap = Still to tap: { $categories }
turn-tap-to-change = Tap what to change, then Save
# $player asked, and so was shown the card.
turn-who-showed =
    { $player ->
        [you] Who showed you a card?
       *[other] Who showed { $player } a card?
    }
turn-which-card-shown =
    { $player ->
        [you] Tap the card that you showed
       *[other] Tap the card that { $player } showed
    }
turn-which-card-seen = Tap the card that you saw
turn-verdict =
    { $player ->
        [you] You accuse. Right or wrong?
       *[other] { $player } accuses. Right or wrong?
    }
# A narrow key: two lines of eight letters. The reader did not hear which cards were named.
turn-cards-not-caught = Didn’t catch it
# The player's turn passed without a question.
turn-no-suggestion = No suggestion
# These two answer whether the turn is the one that another phone has just logged.
turn-same = Same turn
turn-another = Another turn
turn-right-accusation = Right accusation
turn-wrong-accusation = Wrong accusation
# A key with room for six letters.
turn-save = Save
# The next four are buttons, up to seven across: two lines of 7 letters. This one says that nobody showed a card.
turn-nobody = Nobody
# Everyone who showed a card has been ticked.
turn-showers-done = Done
# The reader did not see who showed a card.
turn-shower-not-caught = Didn’t catch it
turn-card-unknown = I do not know
turn-answers-title = How each answered
# Three buttons by a player's name, 8 letters each. This one says that the player had none of the cards.
turn-passed = Passed
# The player did not have to answer.
turn-excused = Skipped
# The player showed a card.
turn-showed = Showed

## The note beside the cards
## It is about 30 letters wide, with two lines for a headline and two for the detail.
## Up to three buttons go across it, each with two lines of 10 letters.

# Only spoken.
note-name = Progress
# Only spoken, as the label of the number that follows: an entry in the log.
note-entry = Turn
note-hidden = Your notes are hidden
note-hidden-detail = You can still log turns.
# $cards lists the suspect, the weapon and the room.
note-it-was = It was { $cards }.
note-clash = These notes clash
note-clash-detail = Deductions are paused until one is mended.
# A button.
note-find-mistake = Find the mistake
note-all-struck = A whole category is struck through
note-all-struck-detail = One of those marks is wrong.
# These two are headlines over the three cards of the answer.
note-accuse = Make your accusation
note-if-marks-right =
    { $count ->
        [one] If your mark is right
       *[other] If your marks are right
    }
note-accuse-button = Accuse
# $turns lists their numbers.
note-hangs-on =
    { $count ->
        [one] Check turn { $turns } first
       *[other] Check turns { $turns } first
    }
note-answer-covered = The answer is covered.
# What was deduced from the last turn is hidden from a neighbour.
note-lesson-covered = What followed is covered.
# A button that shows the answer for a moment.
note-uncover = Uncover
note-last-entry = The last turn
note-no-turns = No turns yet
note-first-advice = Log every turn, not only your own. Press and hold a card to mark it.
# A button, and a verb: fill in what was missed of the last turn.
note-complete = Complete
# A button. It counts the categories that are solved: 1 or 2.
note-solved =
    { $count ->
        [one] { $count } solved
       *[other] { $count } solved
    }
# Spoken for that button. $solved is its text, and $cards lists the solved cards.
note-solved-why = { $solved }: { $cards }. Why?
# $cards seem to be in the envelope. $reason is a whole line: "Rests on your mark: Dad holds Rope".
note-in-doubt = { $cards }? { $reason }
# The next four are headlines while a turn is being logged.
note-asks =
    { $player ->
        [you] You ask
       *[other] { $player } asks
    }
note-accuses =
    { $player ->
        [you] You accuse
       *[other] { $player } accuses
    }
note-already-logged = Already in the log
note-correcting = Correcting this turn
# "They" are the cards in the reader’s hand.
note-hand-detail = They stay on this phone.
# A headline, while another phone is logging the turn.
note-asks-about =
    { $player ->
        [you] You ask: { $cards }
       *[other] { $player } asks: { $cards }
    }
note-being-logged =
    { $player ->
        [you] You are logging it elsewhere.
       *[other] { $player } is logging it.
    }
# The next three are buttons.
note-accusation = Accusation
# A player did not have to answer.
note-excused = Skip a player
note-put-to-one = Ask one player
note-revealed-by = Revealed by
note-hand-face-up = Hand face up
# A headline. A clue card says that whoever has this card must reveal it.
note-clue-card = A card was called for

## Asking before secrets are shown

sheet-title-hidden = Your notes are hidden
sheet-title-hidden-detail = What comes next shows your cards or your notes. Is anyone looking?
sheet-title-hidden-show = Show my notes
sheet-title-covered = The answer is covered
sheet-title-covered-detail = What comes next may give it away. Is anyone looking?
sheet-title-covered-show = Show me
sheet-title-not-now = Not now

## The case's menu
## Items may stand two across, with two lines of 13 letters each.

# Leaves the simple checklist.
menu-full-notebook = Use the full notebook
# A verb.
menu-share = Share
menu-setup = Players and cards
menu-went-home = Someone went home
# Records that the game has ended.
menu-game-over = Game over
# Shows how the game ended.
menu-ending = The ending
# Carries on with a case whose game was marked as over.
menu-reopen = Reopen
menu-reopen-for-everyone = Reopen for everyone
# Shows what would follow if the player's hunches were right.
menu-suppose = Suppose…
# A verb.
menu-duplicate = Duplicate
# Also the title of the sheet that it opens.
menu-rename = Rename
menu-rename-field = Case name
menu-rename-empty = Type a name for the case.

## How the notebook looks

# Also an item in the case's menu.
look-title = How it looks
look-checklist = Simple checklist
look-compact = Compact grid, with every card in view
look-cover-answer = Keep the answer covered until I ask

## The journal

journal-title = Journal
journal-placeholder = Hunches, bluffs and raised eyebrows. Saved as you type.
# Follows a sentence which says that the journal, or a card's note, is too long.
journal-shorten = Shorten it to save it; what you had before is safe.

## How the notebook works

# Also an item in the case's menu.
how-title = How it works
# Only spoken: the list of steps.
how-steps = The notebook
how-start = Start a case, and tap the cards in your hand.
how-every-turn = On every turn, yours or not, tap the three cards that were asked about, then who showed one. If you saw the card, tap that too.
# Quotes turn-cards-not-caught, and names toolbar-log.
how-missed = Missed something? Tap “Didn’t catch it”. To mend a turn later, tap it in the Log.
how-deductions = Parlour strikes out every card that cannot be the answer. Press and hold one to see why, or to mark it yourself.
how-accuse = When three cards are left, make your accusation.
# Names toolbar-grid.
how-in-the-grid = In the Grid

## Players at the table

# Stands for the name of a player who has none, anywhere in a sentence.
seat-numbered = Player { $number }
# The same over a column or on a button: 9 letters at most, with the number.
seat-numbered-short = Player { $number }
# The reader, on a button among the other players' names: 6 letters at most.
seat-me = Me
# After a player's name: another phone has this seat.
seat-taken = taken
# The pawns' colours, standing alone or after a colon.
seat-colour-red = red
seat-colour-yellow = yellow
seat-colour-white = white
seat-colour-green = green
seat-colour-blue = blue
seat-colour-purple = purple
seat-colour-orange = orange
seat-colour-brown = brown
seat-colour-pink = pink
seat-colour-grey = grey

## The log, in sentences
##
## Here and under Why?, $player is a name of unknown gender and $card a card's name with no article.
## $cards is a list of cards joined by "and". Choose wording that agrees with neither.

log-asked =
    { $player ->
        [you] You asked about { $cards }.
       *[other] { $player } asked about { $cards }.
    }
# "Not caught" means not heard. $first and $second are the cards that were heard.
log-asked-two-caught =
    { $player ->
        [you] You asked about { $first }, { $second } and a card that was not caught.
       *[other] { $player } asked about { $first }, { $second } and a card that was not caught.
    }
log-asked-some-caught =
    { $player ->
        [you] You asked about { $cards }, and more that was not caught.
       *[other] { $player } asked about { $cards }, and more that was not caught.
    }
log-asked-one-caught =
    { $player ->
        [you] You asked about { $card } and 2 cards that were not caught.
       *[other] { $player } asked about { $card } and 2 cards that were not caught.
    }
log-asked-none-caught =
    { $player ->
        [you] You asked about 3 cards that were not caught.
       *[other] { $player } asked about 3 cards that were not caught.
    }
# "Them", here and below, is the three cards that were asked about.
log-all-passed = Nobody else had any of them.
# $players is a list of names. In [with-you] it includes the reader, and in [single] it is one name.
log-passed =
    { $group ->
        [just-you] You had none of them.
        [with-you] { $players } had none of them.
        [single] { $players } had none of them.
       *[several] { $players } had none of them.
    }
# Did not have to answer. For $group, see log-passed.
log-excused =
    { $group ->
        [just-you] You did not have to answer.
        [with-you] { $players } did not have to answer.
        [single] { $players } did not have to answer.
       *[several] { $players } did not have to answer.
    }
log-showed =
    { $player ->
        [you] You showed { $card }.
       *[other] { $player } showed { $card }.
    }
log-showed-one =
    { $player ->
        [you] You showed one of them.
       *[other] { $player } showed one of them.
    }
log-shower-not-caught = It was not caught who showed.
# $cards is a suspect, a weapon and a room.
log-accused =
    { $player ->
        [you] You accused { $cards }, and were wrong.
       *[other] { $player } accused { $cards }, and was wrong.
    }
log-whole-hand =
    { $player ->
        [you] You hold { $cards }, and nothing else.
       *[other] { $player } holds { $cards }, and nothing else.
    }
log-nobody-holds = Nobody holds { $card }.
log-turned-up = A face-down card was turned up: { $card }.
log-peeked = You peeked at a face-down card: { $card }.
log-peeked-in = You peeked at the card in { $room }: { $card }.
log-peeked-by =
    { $player ->
        [you] You peeked at a face-down card.
       *[other] { $player } peeked at a face-down card.
    }
log-peeked-by-in =
    { $player ->
        [you] You peeked at the card in { $room }.
       *[other] { $player } peeked at the card in { $room }.
    }
log-laid-down =
    { $player ->
        [you] You laid your hand face up: { $cards }.
       *[other] { $player } laid their hand face up: { $cards }.
    }
# $reader says which of the two players, if either, is the reader.
log-saw-card =
    { $reader ->
        [viewer] You saw that { $holder } has { $card }.
        [holder] { $viewer } has seen your { $card }.
       *[neither] { $viewer } saw that { $holder } has { $card }.
    }
log-saw-one =
    { $reader ->
        [viewer] You saw a card that { $holder } has.
        [holder] { $viewer } has seen one of your cards.
       *[neither] { $viewer } saw a card that { $holder } has.
    }
# $pairs is such as "Mum → Dad, Dad → Gran".
log-changed-hands = Cards changed hands: { $pairs }.
log-passed-left = Everyone passed to the left.
log-passed-right = Everyone passed to the right.
log-gave = You gave { $cards }.
log-got = You got { $cards }.
log-traded-unknown = You did not say which cards you passed.
log-about-first-deal = Cards have changed hands, so “holds” here means “was dealt”.
log-undealt = In this box, one category is not dealt: { $category }.
# To go home is to leave the game early. "Leaves the game" will do where the past tense needs a gender.
log-went-home-set-aside =
    { $player ->
        [you] You went home. The cards were set aside, unseen.
       *[other] { $player } went home. The cards were set aside, unseen.
    }
log-went-home-shown =
    { $player ->
        [you] You went home, and showed everyone { $cards }.
       *[other] { $player } went home, and showed everyone { $cards }.
    }
log-went-home-shared-out =
    { $player ->
        [you] You went home. The cards were shared out.
       *[other] { $player } went home. The cards were shared out.
    }
# $player went home. [you] is seen only if the reader later takes that seat.
log-received =
    { $player ->
        [you] You got { $cards } from you.
       *[other] You got { $cards } from { $player }.
    }
log-received-none =
    { $player ->
        [you] You got no card from you.
       *[other] You got no card from { $player }.
    }
# $logger wrote a like entry on another phone. This and the next have one line of 40 letters.
log-same-turn =
    { $logger ->
        [you] You have just logged this. Same turn?
       *[other] { $logger } has just logged this. Same turn?
    }
log-same-turn-asked =
    { $logger ->
        [you]
            { $asker ->
                [you] You logged you asking this. Same turn?
               *[other] You logged { $asker } asking this. Same turn?
            }
       *[other]
            { $asker ->
                [you] { $logger } logged you asking this. Same turn?
               *[other] { $logger } logged { $asker } asking this. Same turn?
            }
    }
log-your-hand = Your hand has { $cards }.
log-face-up = Face up on the table: { $cards }.
log-you-hold = You hold { $cards }.
log-seen-outside-envelope = You have seen { $cards } outside the envelope.

## Where a card is, and what a mark says

# A sentence without its full stop. The leftover cards are those that were dealt to nobody.
log-claim =
    { $claim ->
        [you-hold] You hold { $card }
        [you-lack] You do not hold { $card }
        [holds] { $player } holds { $card }
        [lacks] { $player } does not hold { $card }
        [left-over] { $card } is one of the leftover cards
        [not-left-over] { $card } is not one of the leftover cards
        [in-envelope] { $card } is in the envelope
       *[not-in-envelope] { $card } is not in the envelope
    }
# Gives log-claim its full stop.
log-statement = { $statement }.
# The same as a main clause, to follow a colon or a semicolon.
log-claim-after-colon =
    { $claim ->
        [you-hold] you hold { $card }
        [you-lack] you do not hold { $card }
        [holds] { $player } holds { $card }
        [lacks] { $player } does not hold { $card }
        [left-over] { $card } is one of the leftover cards
        [not-left-over] { $card } is not one of the leftover cards
        [in-envelope] { $card } is in the envelope
       *[not-in-envelope] { $card } is not in the envelope
    }
log-marked =
    { $claim ->
        [you-hold] You marked that you hold { $card }.
        [you-lack] You marked that you do not hold { $card }.
        [holds] You marked that { $player } holds { $card }.
       *[lacks] You marked that { $player } does not hold { $card }.
    }
log-marked-seen = You marked { $card } as seen.
# $cards is joined by "or".
log-marked-one-of =
    { $player ->
        [you] You marked that you hold { $cards }.
       *[other] You marked that { $player } holds { $cards }.
    }
# A main clause, to follow a colon or a semicolon.
mark-says-seen = you saw { $card }
# Joins such clauses.
mark-says-both = { $first }; { $next }
# Under a conclusion. $marks is main clauses such as "Dad holds Rope", so keep the colon.
mark-says-rests-on =
    { $count ->
        [one] Rests on your mark: { $marks }
       *[other] Rests on { $count } marks: { $marks }
    }

## The sizes of hands

# These four are in small print beside the heading "The deal".
log-deal-even =
    { $count ->
        [one] { $count } card each
       *[other] { $count } cards each
    }
# $sizes is a list such as "5, 5, 4 and 4".
log-deal-uneven = { $sizes } cards
log-deal-mismatch = { $found } of { $wanted } cards
log-deal-open = you can answer later
# In these three, $held is how many of their cards the reader has entered.
log-hand-of =
    { $size ->
        [one] { $held } of { $size } card
       *[other] { $held } of { $size } cards
    }
log-hand-of-either = { $held } of { $fewest } or { $most } cards
log-hand-or-one-more =
    { $held ->
        [one] { $held } card, or one more?
       *[other] { $held } cards, or one more?
    }

## What an entry taught

learned-holds =
    { $player ->
        [you] You hold { $cards }.
       *[other] { $player } holds { $cards }.
    }
# $first and $second are players. $reader says which of them is the reader.
learned-both-hold =
    { $reader ->
        [first] You hold { $first_cards } and { $second } holds { $second_cards }.
        [second] { $first } holds { $first_cards } and you hold { $second_cards }.
       *[neither] { $first } holds { $first_cards } and { $second } holds { $second_cards }.
    }
# $held and $cards are lists of cards. $count is the length of $cards.
learned-holds-so-envelope =
    { $player ->
        [you]
            { $count ->
                [one] You hold { $held }, so { $cards } is in the envelope.
               *[other] You hold { $held }, so { $cards } are in the envelope.
            }
       *[other]
            { $count ->
                [one] { $player } holds { $held }, so { $cards } is in the envelope.
               *[other] { $player } holds { $held }, so { $cards } are in the envelope.
            }
    }
learned-in-envelope =
    { $count ->
        [one] { $cards } is in the envelope.
       *[other] { $cards } are in the envelope.
    }
learned-not-in-envelope =
    { $count ->
        [one] { $cards } is not in the envelope.
       *[other] { $cards } are not in the envelope.
    }
# $cards is one card, or several joined by "or". The player holds none of them.
learned-lacks =
    { $player ->
        [you] You do not hold { $cards }.
       *[other] { $player } does not hold { $cards }.
    }
# More was learned than fits here.
learned-more = The grid has more.
learned-nothing = Nothing new is certain yet.

## Why?: the steps of a deduction, in words that a ten-year-old could follow

# $asked and $others are lists of cards joined by "or".
why-must-have-shown =
    { $player ->
        [you] You showed { $asked }. It cannot have been { $others }, so it was { $card }.
       *[other] { $player } showed { $asked }. It cannot have been { $others }, so it was { $card }.
    }
why-no-cards =
    { $player ->
        [you] You got no cards.
       *[other] { $player } got no cards.
    }
# The hand is full. In this and the next three, $count is the length of $cards.
why-hand-full =
    { $player ->
        [you] { $count ->
                [one] Your only card is { $cards }, so you hold no other.
               *[other] Your { $count } cards are { $cards }, so you hold no other.
            }
       *[other] { $count ->
                [one] { $player }’s only card is { $cards }, so { $player } holds no other.
               *[other] { $player }’s { $count } cards are { $cards }, so { $player } holds no other.
            }
    }
why-hand-needs =
    { $player ->
        [you]
            { $count ->
                [one] You must have { $count } card, and all are ruled out but { $cards }. So that is the hand.
               *[other] You must have { $count } cards, and all are ruled out but { $cards }. So that is the hand.
            }
       *[other]
            { $count ->
                [one] { $player } must have { $count } card, and all are ruled out but { $cards }. So that is the hand.
               *[other] { $player } must have { $count } cards, and all are ruled out but { $cards }. So that is the hand.
            }
    }
why-leftovers-full =
    { $count ->
        [one] The leftovers are just { $count } card: { $cards }. No other card is among them.
       *[other] The leftovers are just { $count } cards: { $cards }. No other card is among them.
    }
why-leftovers-need =
    { $count ->
        [one] The leftovers are { $count } card, and all are ruled out but { $cards }.
       *[other] The leftovers are { $count } cards, and all are ruled out but { $cards }.
    }
# $category is a heading of the deck, such as "Weapons", and may be anything that a player typed.
# It cannot be inflected, so "only one card from “Weapons”" will do.
why-envelope-full = { $card } is in the envelope, which has room for only one of the { $category }.
# For $category, see why-envelope-full.
why-envelope-needs = All the other { $category } are somewhere else, so { $card } is in the envelope.
why-only-place =
    { $claim ->
        [you-hold] { $card } has to be somewhere, and every other place is ruled out. So you hold { $card }.
        [holds] { $card } has to be somewhere, and every other place is ruled out. So { $player } holds { $card }.
        [left-over] { $card } has to be somewhere, and every other place is ruled out. So { $card } is one of the leftover cards.
       *[in-envelope] { $card } is nowhere else, so it is in the envelope.
    }
why-elsewhere =
    { $claim ->
        [you-hold] You hold { $card }, and a card can be in only one place.
        [holds] { $player } holds { $card }, and a card can be in only one place.
        [left-over] { $card } is one of the leftover cards, and a card can be in only one place.
       *[in-envelope] { $card } is in the envelope, and a card can be in only one place.
    }
# $others are all the cards of a wrong accusation but one, and $count is how many.
why-not-the-last =
    { $count ->
        [one] { $others } is in the envelope, but that accusation was wrong. So { $card } is not.
       *[other] { $others } are in the envelope, but that accusation was wrong. So { $card } is not.
    }
why-every-deal = No one step shows it. But deal the cards any other way, and one of these clues breaks or a hand comes out the wrong size.
why-imagine =
    { $claim ->
        [you-hold] Imagine that you hold { $card }.
        [you-lack] Imagine that you do not hold { $card }.
        [holds] Imagine that { $player } holds { $card }.
        [lacks] Imagine that { $player } does not hold { $card }.
        [left-over] Imagine that { $card } is one of the leftover cards.
        [not-left-over] Imagine that { $card } is not one of the leftover cards.
        [in-envelope] Imagine that { $card } is in the envelope.
       *[not-in-envelope] Imagine that { $card } is not in the envelope.
    }
# Each why-then message says what goes wrong with what was imagined. why-impossible follows it.
why-then-no-place = Then there is nowhere for { $card } to be.
# $asked is a list of cards joined by "or".
why-then-nothing-to-show =
    { $player ->
        [you] Then you could not have shown { $asked }.
       *[other] Then { $player } could not have shown { $asked }.
    }
why-then-hand-over =
    { $player ->
        [you]
            { $count ->
                [one] Then you would need more than { $count } card to fit these clues.
               *[other] Then you would need more than { $count } cards to fit these clues.
            }
       *[other]
            { $count ->
                [one] Then { $player } would need more than { $count } card to fit these clues.
               *[other] Then { $player } would need more than { $count } cards to fit these clues.
            }
    }
# Too few cards would be left to fill the hand.
why-then-hand-short =
    { $player ->
        [you]
            { $count ->
                [one] Then you could not have { $count } card.
               *[other] Then you could not have { $count } cards.
            }
       *[other]
            { $count ->
                [one] Then { $player } could not have { $count } card.
               *[other] Then { $player } could not have { $count } cards.
            }
    }
why-then-leftovers-over = Then too many cards would be left over.
why-then-leftovers-short = Then too few cards would be left over.
why-then-envelope-over = Then the envelope would hold two cards of one kind.
why-then-envelope-short = Then the envelope would be a card short.
why-then-accusation-right = Then the accusation of { $cards } would have been right.
why-impossible = That cannot be, so what we imagined is wrong.
why-conclusion =
    { $claim ->
        [you-hold] So you hold { $card }.
        [you-lack] So you do not hold { $card }.
        [holds] So { $player } holds { $card }.
        [lacks] So { $player } does not hold { $card }.
        [left-over] So { $card } is one of the leftover cards.
        [not-left-over] So { $card } is not one of the leftover cards.
        [in-envelope] So { $card } is in the envelope.
       *[not-in-envelope] So { $card } is not in the envelope.
    }

## Chances

# $chance is a percentage with its sign, such as "40%" or "<1%".
why-chance =
    { $claim ->
        [you-hold] A chance of { $chance } that you hold { $card }.
        [holds] A chance of { $chance } that { $player } holds { $card }.
        [left-over] A chance of { $chance } that { $card } is one of the leftover cards.
       *[in-envelope] A chance of { $chance } that { $card } is in the envelope.
    }
why-chance-estimated =
    { $claim ->
        [you-hold] An estimated chance of { $chance } that you hold { $card }.
        [holds] An estimated chance of { $chance } that { $player } holds { $card }.
        [left-over] An estimated chance of { $chance } that { $card } is one of the leftover cards.
       *[in-envelope] An estimated chance of { $chance } that { $card } is in the envelope.
    }
# These two must fit in a cell of the grid.
why-chance-tiny = <1%
why-chance-near-certain = >99%

## The Why? sheet

# Spoken name of the Why? button. $claim is log-claim.
why-button-label = Why? { $claim }
why-rests-on-marks =
    { $count ->
        [one] This rests on a mark that you made by hand. If it was a slip, change it here.
       *[other] This rests on marks that you made by hand. If one was a slip, change it here.
    }
why-last-of-its-kind = Every other card of its kind is struck through, so { $card } is in the envelope.
why-row-of-crosses = Every column has a cross for { $card }, so it is in the envelope.
why-title = Why?
# Only spoken: the name of a list. "It" is the conclusion.
why-marks = Marks that it rests on
# Only spoken: the name of the explanation.
why-reason = Reason
why-no-longer-certain = The notes have changed, and this is no longer certain.
why-working = Working it out…
why-clues = The clues
# Heads the steps that follow from the clues.
why-steps = What follows

## Finding a mistake

# "Not sure" is the button entry-not-sure.
mistake-clash =
    { $count ->
        [one] No deal of the cards fits this note.
       *[other] These cannot all be true, so at least one is wrong. If you cannot tell which, choose “Not sure”.
    }
mistake-title = Find the mistake
mistake-mended = Everything fits again.
# Only spoken: the name of a list.
mistake-notes = Notes that clash
mistake-change-hand = Change my cards
mistake-change-face-up = Change the face-up cards
mistake-hand-size = All true? Then a hand size is wrong.
# The deal is how many cards each player got.
mistake-check-deal = Check the deal
# "It" is the mistake.
mistake-looking = Looking for it…

accusing-title = Before you accuse
accusing-hangs =
    { $count ->
        [one] The answer hangs on this turn. One wrong tap in it could make the answer wrong.
       *[other] The answer hangs on these turns. One wrong tap in any of them could make it wrong.
    }
accusing-turns = Turns to check
accusing-that-is-right = That’s right
accusing-logged-twice = Two phones agree
accusing-safe = The answer hangs on no single turn.
accusing-to-be-sure = To be sure, ask
accusing-nobody-should-show = If anyone shows a card, there is a slip in your notes.
accusing-right = I was right
accusing-wrong = I was wrong

## Supposing that the Maybe marks are true

# Above the marks that cannot be true.
suppose-clash =
    { $count ->
        [one] This one cannot be true.
       *[other] These cannot all be true.
    }
suppose-title = Suppose…
# "Maybe" is the name of a mark.
suppose-empty = Give a Maybe mark to a card that you think someone holds. This then shows what would follow if you were right.
# Heads a list of marks.
suppose-if = If all of these were true
# Only spoken: the name of a list.
suppose-marks = Your Maybe marks
suppose-notes-clash = Your notes clash as they are, so mend them first.
# Only spoken: the name of a list.
suppose-follows = What would follow
# Heads what would follow.
suppose-then = Then, but only then
# "They" are the marks.
suppose-nothing-follows = They could all be true, but no other card would be settled.
suppose-not-known = None of this is known, and none of it goes in your notebook.
# Only spoken: the name of a list.
suppose-clashing-marks = Marks that clash

## The Log sheet

# A button that opens the things that can be done to an entry.
log-more = More for turn { $number }
# Only spoken: a filter. $name is a player's.
log-only-player = Only { $name }
# A noun: the record of the turns.
log-title = Log
log-add = Add to the log
log-empty = Nothing is logged yet. Log every turn, not only your own: other people’s questions tell you as much as yours do.
# "Any card" is log-any-card.
log-no-match = No turn matches. Tap the player again, or choose Any card.
# Only spoken: the name of a list.
log-entries = Turns
# A tooltip on an entry.
log-correct = Correct it
# Only spoken: the name of the filters.
log-filters = Show only
# Only spoken: a filter.
log-only-card = Only this card
log-any-card = Any card

## One entry

# This and the next four are small buttons, four to a row.
entry-edit = Edit
# Decide which of two versions of an entry is right.
entry-settle = Settle it
# Says that the entry is certain after all.
entry-sure = Sure
# Says that the entry may be wrong.
entry-not-sure = Not sure
entry-insert-before = Insert before
entry-ignored = Ignored: it names a player who was removed
entry-in-question = Logged in different ways, so nothing follows from it yet
entry-unsure = Not sure, so nothing follows from it
entry-private = Only you know this
# These three are short tags beside the tokens of one or more players, who may include the reader.
# Use a form that needs no agreement, such as a noun. This one: had none of the cards.
entry-passed = passed
# Did not have to answer.
entry-excused = skipped
# Showed a card.
entry-showed = showed
entry-who-showed = Who showed?
entry-nobody-showed = Nobody showed

## Adding an entry

fact-title = What happened?
# A turn in which a player asks about three cards.
fact-suggestion = A suggestion
fact-wrong-accusation = A wrong accusation
fact-holds = Someone holds a card
fact-lacks = Someone does not hold a card
fact-whole-hand = Someone’s whole hand
fact-nobody-holds = Nobody holds a card
fact-turned-up = A card was turned face up
fact-peeked = A peek at a face-down card
fact-peeked-where = In which room
fact-peeked-in = Room: { $room }
fact-peeked-which = What did you see?
fact-holds-one-of = Someone holds one of these
fact-laid-down = A hand was laid face up
fact-saw = Someone saw a card
fact-viewer = Who saw it
fact-holder = Whose card
fact-everyone-reveals = Everyone reveals a card
fact-show-a-neighbour = Show your neighbour
fact-changed-hands = Cards changed hands
round-skip = Didn’t see it
round-which-way = Which way
round-to-the-left = To the left
round-to-the-right = To the right
round-which-revealed =
    { $player ->
        [you] Which card did you reveal?
       *[other] Which card did { $player } reveal?
    }
round-which-you-showed = Which card did you show { $name }?
round-which-showed-you = Which card did { $name } show you?
handover-left = Everyone passed to the left
handover-right = Everyone passed to the right
handover-swap = Two players swapped
handover-gift = One gave to another
handover-from = From
handover-to = To
handover-hint = Log this before the next question. Play goes to the left.
handover-gave = All that you gave to { $name }
handover-got = All that you got from { $name }
fact-went-home = Someone went home
# A switch.
fact-public = Everyone saw this
# Heads the players to choose from.
fact-who = Who

## When someone goes home

# The title of the sheet for the cards that the reader got from a player who went home.
departure-received-title =
    { $player ->
        [you] Cards from you
       *[other] Cards from { $player }
    }
# "Players and cards" is an item in the case's menu. For $group, see log-passed.
departure-not-dealt-in =
    { $group ->
        [just-you] You went home, so will not be dealt in. The host can add players under “Players and cards”.
        [with-you] { $players } went home, so will not be dealt in. The host can add players under “Players and cards”.
        [single] { $players } went home, so will not be dealt in. The host can add players under “Players and cards”.
       *[several] { $players } went home, so will not be dealt in. The host can add players under “Players and cards”.
    }
departure-fate = What became of the cards?
departure-set-aside = Cards set aside
departure-set-aside-meaning = Nobody sees them, and nobody answers for them.
departure-shown = Cards shown to all
departure-shown-meaning = You will choose which they were.
# Dealt among the players who stay.
departure-shared-out = Cards shared out
departure-shared-out-meaning = From now on, a card that someone shows may be one of them.
# Only spoken: the name of the cards to choose from.
departure-cards-shown = The cards shown
# It names entry-insert-before and log-title.
departure-turns-since = Have turns been logged since? Then use “Insert before” on the first of them, in the Log.
departure-choose-received = Choose every card that you got. Only you will know.
departure-got-none = I got none
departure-got-all = That is all of them

## One card’s sheet

# A noun: the label of a text field.
card-sheet-note = Note
# The placeholder of that field. "It" is the card.
card-sheet-note-example = Who keeps asking about it?
# These describe "the card". $turns lists $count numbers.
story-asked =
    { $count ->
        [one] Asked in turn { $turns }.
       *[other] Asked in turns { $turns }.
    }
story-never-asked = Nobody has asked about it yet.
story-unanswered =
    { $count ->
        [one] Nobody could answer in turn { $turns }.
       *[other] Nobody could answer in turns { $turns }.
    }
# $player is never the reader.
story-shown = { $player } showed it in turn { $turn }.
story-you-showed = You showed it to { $name } in turn { $turn }.
# Stands for the card in learned-holds: "Gran holds this or Hall."
story-this = this

## Questions that the notebook asks

# Cards were shown, and the reader has not yet said which.
prompt-cards-to-name =
    { $count ->
        [one] { $count } shown card to name
       *[other] { $count } shown cards to name
    }
# Answers prompt-is-that-all. $count is how many cards.
prompt-yes-all = Yes, all { $count }
prompt-dispute = Two answers to turn { $number }. Which is right?
# $first and $second are the entries' numbers.
prompt-possible-repeat = Are turns { $first } and { $second } the same turn?
prompt-received =
    { $player ->
        [you] Which cards did you get from you?
       *[other] Which cards did you get from { $player }?
    }
# $hand is a count such as "3 of 4 cards".
prompt-short-hand = Your hand: { $hand }
# In these three, "which" is which card, and $asker is the player to whom it was shown.
prompt-which-you-showed = Which did you show { $asker }?
prompt-which-player-showed =
    { $asker ->
        [you] Which did { $shower } show you?
       *[other] Which did { $shower } show { $asker }?
    }
prompt-which-someone-showed =
    { $asker ->
        [you] Which did someone show you?
       *[other] Which did someone show { $asker }?
    }
prompt-is-that-all = Is that all your cards?
prompt-no = No
# Say which player you are.
prompt-take-seat = Take your seat
prompt-seat-taken = Another phone has your seat
prompt-seat-asked-for = Your seat needs a yes
prompt-face-down = Are any cards face down?
# When the cards do not go round evenly.
prompt-extra-cards = Who has the extra cards?
prompt-face-up = Which cards are face up?
prompt-traded = Which cards did you pass?
prompt-peek = What did you peek at?
# A key: fill in the cards that were not caught.
prompt-complete-turn = Complete the turn
# Only spoken.
prompt-do-not-know = I do not know
# A small key: 8 letters at most.
prompt-later = Later
# The next three are the bar’s question: one line of 40 letters.
hand-tap-cards = Tap the cards in your hand
hand-who-else-has = Who else has { $count } cards?
hand-who-has = Who has { $count } cards?
# A key. $count counts cards.
hand-that-is-all = I have only { $count }
# A key of 7 letters: the cards were dealt in some other way.
hand-other-deal = Other…

## Why a program could not build a case

# Each is a cause that follows a colon, with no full stop.
file-same-name = two cards have the same name
file-hand-sizes = there is not one hand size for each player

## Why a change to a case was refused

limit-cards = A deck can have at most { $most } cards, and this one has { $found }.
limit-categories = A deck has { $fewest } to { $most } categories, and this one has { $found }.
limit-players = A case has { $fewest } to { $most } players, and this one has { $found }.
limit-players-for-deck = This deck is for at most { $most } players, and there are { $found }.
limit-log = A log can have at most { $most } turns, and this one has { $found }.
# $start is the first few letters of the text.
limit-text =
    { $what ->
        [note] A card's note can have at most { $most } characters, and “{ $start }…” has { $length }.
        [journal] The journal can have at most { $most } characters, and “{ $start }…” has { $length }.
       *[name] A name can have at most { $most } characters, and “{ $start }…” has { $length }.
    }
# $heading is over a list of cards, such as “Weapons”.
limit-too-few-cards = “{ $heading }” needs at least two cards. Put each on its own line, or commas between them.
case-error-repeated-card = “{ $card }” is in the deck twice. Give each card its own name.
limit-list = The text under “{ $heading }” is far too long for a deck of up to { $most } cards. Paste only the cards.
limit-cases = Parlour keeps up to { $most } cases. Delete some to make room.
case-error-deal = The hands and the leftovers make { $found } cards, but there are { $wanted } to deal.
case-error-too-many-face-up = { $chosen } cards are chosen as face up, but only { $most } can be.
case-error-too-many-in-hand = { $held } cards are chosen as yours, but your hand has at most { $most }. Take one out, or check the deal.
case-error-hand-too-big = { $held } cards are chosen, but that player was dealt at most { $most }.
case-error-in-hand-and-face-up = “{ $card }” cannot be both in your hand and face up.
case-error-not-dealt = { $card } is not dealt in this box. If you draw it, log that as a peek.
case-error-repeated-player = Two players are called “{ $name }”. Give each a name of their own.
# $name is a player who is being taken out of the game.
case-error-removal-unexplained = Say what happened to { $name } first.
case-error-not-the-whole-hand = Choose all the cards that { $name } showed.
case-error-no-such-card = There is no card called “{ $name }”.
case-error-no-such-player = There is no player { $number }.
limit-table-log = A live table holds up to { $most } turns, and only so many changes to them.
case-error-gone = That case is no longer here. It may have been deleted in another tab.
case-error-host-only = Only the host changes the players and the cards at a live table.
case-error-cards-fixed = Cards can only be renamed while others share this table. To play with other cards, start a new case.
case-error-other-cards = This notebook has notes on cards that the live table does not have.
case-error-help-capped = The host has capped the help at this table.
case-error-overtaken = That has been changed since, so it stays as it is.
case-error-entry-changed = This turn was changed while you had it open. Look again before you change it.
case-error-may-be-same-turn = Someone has just logged these cards. Say whether it is the same turn.
case-error-answer-in-doubt = Your notes say that one of these cards was not in the envelope.
case-error-not-my-hand-to-show = Your hand was not shown, because the table’s game is not over or you have no seat at it.
case-error-mystery-is-fixed = The clues and the cards of this case cannot be changed. Your marks can.
case-error-log-is-the-games = Parlour dealt this game, so its cards and its log cannot be changed. Your marks can.
case-error-not-the-lessons-turn = Not quite. Follow the line at the top.
case-error-wrong-answer = That is not what is in the envelope. Check your marks against the clues, or take a hint.
# $reason is a clause such as those below, which have no capital and no full stop.
case-error-inconsistent = The case does not hold together: { $reason }.
case-error-shared-seat = two players share a seat
case-error-mark-number = a mark’s number is out of range
case-error-player-not-at-table = a player is not at the table
case-error-card-not-in-deck = a card is not in the deck
case-error-answer-kinds = the answer is not one card of each kind
case-error-shared-entry-id = two logged turns share an id
case-error-history = the history of the log does not fit its cards
case-error-player-named-twice = a turn names a player twice
case-error-entry-kinds = a turn does not name one card of each kind
case-error-question-cards = an entry names no card, or one twice
case-error-shown-unasked = a card was shown that nobody asked for
case-error-who-showed-unclear = a turn both says who showed and does not

## Levels of help

# Four buttons side by side, a short word each. Nothing is worked out, as with a paper notepad.
table-help-paper = Paper
# The app writes down what was said, and concludes nothing.
table-help-clerk = Clerk
# The app works out what is certain.
table-help-deduce = Deduce
# The app also gives probabilities.
table-help-odds = Odds

## Why a case link did not open

# “case#” is part of the address: leave it as it is.
link-no-link = There is no case link here. Copy the whole link, which has “case#” in it.
link-cut-off = This link is cut off: its end is missing. Copy all of it, or ask for it again.
link-altered = This link was altered on its way, so it cannot be trusted. Ask for it again.
link-newer = This link is from a newer version of Parlour. Update the app, then open it again.
link-newer-or-altered = This link is from a newer version of Parlour, or its start was altered. Update the app, or ask for the link again.
link-too-large = This link is too large: it unpacks to more than 1 MB.
link-too-much-text = This text is too long to be a case link.
link-several = There are links to different cases here. Paste one at a time.
# $cause is a whole sentence.
link-invalid = This link cannot be opened. { $cause }

## Saved cases

# The name that a new case is saved under, until it is renamed.
library-default-name = Case { $number }
# “It” is a saved case, here and below.
library-case-newer = It was saved by a newer version of Parlour. Update the app to open it.
# Of a case.
library-case-damaged = It is damaged.
# $cause is a clause, such as device-storage-denied.
library-case-not-read = It cannot be read: { $cause }.

## Backup

backup-title = Backup
backup-summary =
    { $count ->
        [one] { $count } case on this device, with your best scores and preferences. Restoring adds to them and replaces nothing.
       *[other] { $count } cases on this device, with your best scores and preferences. Restoring adds to them and replaces nothing.
    }
# A button: a verb.
backup-back-up = Back up
# A button: reads a backup file.
backup-restore = Restore
file-saved = Saved { $file }.
file-downloading = Look for { $file } in your downloads.
backup-file-not-saved = The file could not be saved: { $cause }.
backup-file-not-read = The file could not be read: { $cause }.
backup-not-written = The backup could not be saved here: { $cause }. What it added may be gone once you close the app, so keep the file.
backup-needs-memory = This backup is very large, and needs a lot of memory. Close other apps, then tap Restore and choose it again.
# A banner, followed by one of the next two.
backup-not-saved = Not saved: { $cause }.
backup-advice-when-full = Back up, then delete old cases for good.
backup-advice = Back up before you close the app.
backup-set-aside-count =
    { $count ->
        [one] Parlour set aside { $count } case that it could not read.
       *[other] Parlour set aside { $count } cases that it could not read.
    }
# A button: go and look at them.
backup-review = Review
backup-set-aside-title = A case was set aside
# “Restore” is the button above.
backup-set-aside-hint = Parlour leaves it exactly as it is. Restore takes a mended copy.
backup-save-copy = Save a copy
# “It” is the case.
backup-discard = Discard it
backup-not-discarded = It could not be discarded: { $cause }.

## Restoring a backup

backup-too-large = This file is over { $megabytes } MB, which is too large to be a Parlour backup.
backup-too-many = This file lists over { $most } cases, which is too many for a Parlour backup.
backup-not-a-backup = This file is not a Parlour backup. Choose the file that “Back up” saved.
backup-cut-off = This backup is cut off: its end is missing.
backup-damaged = This backup has been changed or damaged since it was saved, so nothing was restored. Try another copy of it.
backup-newer = This backup is from a newer version of Parlour. Update the app, then restore it.
backup-none-added = No cases were added.
backup-added =
    { $count ->
        [one] Restored { $count } case.
       *[other] Restored { $count } cases.
    }
# This and those below follow one of the two above. $count counts cases.
backup-already-here =
    { $count ->
        [one] { $count } was already here.
       *[other] { $count } were already here.
    }
backup-extras-restored = Your best scores and preferences are back.
# $cause is a clause that is also used after a colon. Use a colon if “because” would change its word order.
backup-extras-not-restored = The part with scores and preferences was not all restored, because { $cause }.
backup-over-limit = { $count } did not fit, because Parlour keeps up to { $most } cases.
# $cause is a clause that is also used after a colon. Use a colon if “because” would change its word order.
backup-no-room = { $count } did not fit, because { $cause }.
# $cause is a clause that is also used after a colon. Use a colon if “because” would change its word order.
backup-cases-not-saved = { $count } could not be saved, because { $cause }.
backup-keep-the-file = Keep the file, and restore it again when there is room for the rest.
backup-lost-letters = Some letters show as �, as happens when a file is not saved as UTF-8 text.
# $place is a position in the file, from 1. $cause is a whole sentence about that case.
backup-left-out =
    { $count ->
        [one] Case { $place } in the file was left out. { $cause }
       *[other] { $count } were left out, starting with case { $place } in the file. { $cause }
    }

## All cases

cases-title = All cases
# In place of the edition’s name, for a made-up case to solve alone.
cases-puzzle = A puzzle
cases-no-board = No board
# Comes straight after who won. $cards were in the envelope.
cases-answer = : { $cards }
# A rubber stamp on a finished case: one short word.
cases-closed = Closed
# These four say when a case was last changed.
cases-just-now = just now
cases-minutes-ago = { $count } min ago
cases-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
cases-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
cases-open-link = Open a link
cases-new = New case
# Who has won how often.
cases-family = The family’s record
cases-find = Find a case or a player
cases-none = There are no cases on file. Start one, or open a link from a friend.
cases-none-found = No case or player has that name.
# Only spoken.
cases-menu-for = Menu for { $name }
cases-show-older = Show older cases ({ $count })
cases-recently-deleted = Recently deleted
# A button: brings a deleted case back.
cases-restore = Restore
# Only spoken.
cases-restore-named = Restore { $name }
# $count counts deleted cases.
cases-deleted-kept = The last { $count } are kept.
cases-delete-for-good = Delete these for good

## Open a link

open-link-title = Open a link
open-link-field = Link, short code, or the whole message
# A button: a verb.
open-link-paste = Paste
# A button: a verb.
open-link-open = Open
open-link-nothing-found = There is no link or code here. Copy the whole message, or type the code’s six characters.
open-link-only-address = That is a host’s address, not an invitation. Scan the QR code of their table or room, or type this address and then its short code.
# $cause says why the Paste button did not work.
open-link-not-pasted = Press and hold in the box to paste: { $cause }.

## Sharing a case

# A sheet’s title.
share-title = Share
# Two buttons side by side. This one shares only what all the players saw.
share-table = Just the table
share-everything = Everything
share-table-detail = Invite the other players. None of your secrets.
share-everything-detail = Your whole notebook, for your other device.
# Only spoken.
share-what = What to share
# Both describe the link.
share-everything-warning = Holds your hand, marks, notes and journal. It is for your other device, not for this table.
share-table-safe = Safe for other players: the players and what everyone saw. None of your secrets.
# Only spoken: a noun.
share-link = Link
share-needs-app = Your friend needs Parlour. If the link cannot be tapped, they can paste it into “Open a link”.
share-localhost = Only this computer can open a localhost link. Set another address in Settings, under Advanced.

## A case link that has just been opened

incoming-title = Case link
incoming-refused = This link did not open
incoming-nothing-imported = Nothing was imported, and your own cases are untouched.
incoming-paste = Paste a link
# The heading of an invitation.
incoming-invitation = A seat at the table
incoming-invited-by = { $name } invites you
incoming-already-have = You already have this case, as “{ $name }”.
incoming-have-notes = You have notes on this game in “{ $name }”. Adding this link leaves them as they are.
# The heading over a newer link to a game that I have.
incoming-catch-up = News from the table
incoming-has-more = This link has more of the game than “{ $name }”. Your hand and your marks stay as they are.
incoming-changes-turns =
    { $count ->
        [one] It corrects or deletes { $count } turn that you have.
       *[other] It corrects or deletes { $count } turns that you have.
    }
# With no new turns, the link corrects or deletes some that are here.
incoming-add-turns =
    { $count ->
        [0] Take its corrections
        [one] Add 1 turn
       *[other] Add { $count } turns
    }
incoming-tap-name = Tap your name to join
# Only spoken.
incoming-players = Players
incoming-have-app = Have the app?
incoming-have-app-detail = It keeps its own cases
incoming-open-in-app = Open in the app
incoming-copy-for-app = Copy for the app
incoming-copied = Copied. In the app, choose “Open a link”.
incoming-open-case = Open this case
incoming-join = Join
incoming-open-notes = Open my notes
incoming-add-as-new = Add as a new case
incoming-notebook-empty = A whole notebook, with nothing written in it yet.
# $contents lists some of the next six, which are used nowhere else: give them the form that this sentence needs.
incoming-notebook = A whole notebook, with { $contents }.
incoming-with-hand = a hand
incoming-with-marks =
    { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
incoming-with-events =
    { $count ->
        [one] { $count } logged turn
       *[other] { $count } logged turns
    }
incoming-with-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
incoming-with-journal = a journal
incoming-with-answer = the answer
incoming-warning =
    { $secret ->
        [hand] This link shows { $name }’s hand. If you are playing against them, ask for “Just the table” instead.
       *[notes] This link shows { $name }’s private notes. If you are playing against them, ask for “Just the table” instead.
    }
incoming-warning-unnamed =
    { $secret ->
        [hand] This link shows someone’s hand. If you are playing against them, ask for “Just the table” instead.
       *[notes] This link shows someone’s private notes. If you are playing against them, ask for “Just the table” instead.
    }

## Inviting people to a live table

# Over the table’s short code. At a live table, the players’ notebooks share one log.
live-code-label = Live table
live-not-yet = Not live yet. The link works now, and goes live once the server answers.
live-over-no-table = This game is over, so it has no live table.
live-go-live-together = Go live, and log together
live-no-server = With no server, one person can log the turns, and the others scan that phone’s QR code now and then to catch up.
live-own-notebooks = Each friend gets a notebook of their own.
live-catch-up-code = Show my QR code
table-barred = This browser could not reach the table’s host.
# Only spoken.
live-who-has-joined = Who has joined
live-nobody-joined = Nobody has joined yet
live-joined = Joined: { $names }
# The last item in that list of names. $count counts people.
live-joined-unseated = { $count } with no seat yet
# “It” is the case in a link.
live-join-offer = It goes live when its server answers, and one person can log for all. Your cards and notes stay on this phone.
# A switch. “It” is the live table, and $server is an address.
live-join-through = Join it through { $server }

## The live table

# A small badge: connected to the table. Space is tight.
live-badge-live = Live
# The same badge: not connected. Space is tight.
live-badge-alone = On your own
live-alone-title = On your own
live-over-cannot = This game is over, so it cannot go live.
live-go-live = Go live
live-name-server = Name a server in Settings
live-explanation = At a live table, one person logs each turn and it reaches every notebook.
live-privacy = The server gets the players, the cards’ names and what everyone saw. Your hand, marks, notes and journal stay on this phone.
table-title = The table
# A button: a verb.
table-invite = Invite
# $server is an address.
table-no-answer-from = No answer from { $server } yet.
table-no-answer = No answer from the server yet.
table-carry-on = Carry on: the notebook catches up by itself.
# “It” is the notebook.
table-unsent =
    { $count ->
        [one] It has { $count } change to send.
       *[other] It has { $count } changes to send.
    }
table-my-seat = My seat and cards
table-leave = Leave the table
table-leave-detail = You keep the case and all that is in it
table-leave-title = Leave the table?
table-stay = Stay
table-leave-anyway = Leave anyway
table-leave-all-sent = The table now has all that you logged.
table-leave-unsent =
    { $count ->
        [one] The others have yet to get { $count } change of yours.
       *[other] The others have yet to get { $count } changes of yours.
    }
# “They” are the changes.
table-leave-unsent-hint = If you leave, they are sent only if this case is open when the table can next be reached.
table-phones = Who may join
table-phones-detail = Phones, the code, and who is host
table-phones-unavailable = This is for the host, while the table is live.
table-phone-unseated = A phone with no seat
table-phone-second = { $name }, on another phone
table-make-host = Make this the host
table-make-host-detail = You become a guest
table-remove = Remove this phone
table-remove-detail = It keeps its notes. The table is locked, so that it cannot come back
table-change-code = Change the code
table-change-code-detail = The old one stops working. Links still work
table-lock = Lock the table
table-lock-detail = While it is locked, no new phone can join, by link or by code.
table-is-locked = The table is locked to new phones.
table-unlock = Unlock
table-ask-to-host = Ask to be host
table-stop-asking = Stop asking to be host
table-ask-to-host-detail = It needs the host’s yes
table-ask-to-host-away = The host is away, so the others here must all say yes
table-ask-to-host-alone = The host is away, and no other player is here to say yes
request-label = A request
request-yes = Yes
# A third answer to a phone that asks for a seat: both phones have it. 10 letters at most.
request-team = As a team
request-entry = A phone showing { $number } asks to join. Let it in?
request-seat =
    { $player ->
        [you] Another phone asks for your seat. Give it up?
       *[other] Another phone asks to be { $player }. Allow it?
    }
request-host = { $name } asks to be the host. Agree?
knock-title = Waiting to be let in
knock-number = Your number
knock-detail = Tell this number to someone at the table. They tap Yes in their notebook.
# Only spoken.
table-seats = Seats
# These five are short labels under a player’s name.
table-seat-no-phone = No phone
table-seat-joined = Joined
table-seat-here = Here
table-seat-away = Away
table-seat-host = Host
# A heading: the highest level of help that is allowed.
table-most-help = Most help
# In small type beside that heading.
table-most-help-note = for everyone
# Only spoken.
table-most-help-for = Most help for { $name }
# Beside a player’s name.
table-help-up-to = Help: up to { $level }

## The next game

live-next-host-starts = The host starts the next game.
live-next-game = Next game
# A button: a new game with the same players.
live-same-table = Same table again
live-next-not-yet = Not yet
# “It” is the next game, here and below.
live-next-start = Start it
live-next-explanation = Everyone gets a fresh case with the same seats. This game is closed on each phone, even if someone is still playing, and stays under All cases.
live-next-asked = The table has been asked, so this can no longer be stopped.
live-next-waiting = Waiting for the table to answer…
live-next-not-live = It can start once the table is live again. To deal on your own, leave the table first.

## Who logged what

# These three go in the lists $players, $first and $second below, always after “by”: give them the form that it needs.
live-by-you = you
live-by-someone = someone
live-by-player-who-left = a player who left
live-logged-by = Logged by { $players }
# Each of them logged a part of it.
live-logged-together-by = Logged by { $players } together
live-corrected-by = Corrected by { $players }
live-deleted-by = Deleted by { $players }
live-undo-correction = Undo this correction
# Two phones logged this, and it is shown as one turn.
live-split = These were two turns
# A heading over deleted entries.
live-deleted = Deleted
# Only spoken.
live-deleted-entries = Deleted turns
# “It” is an entry.
live-bring-back = Bring it back
# Which account of one turn.
live-dispute-title = Which is right?
live-dispute-hint = This was logged in different ways. Nothing follows from it until someone chooses.
live-repeat-title = One turn, or two?
live-repeat-twice = Asked twice
live-repeat-once = Only once
live-repeat-both = Both happened
live-repeat-same = This was logged by { $first }, and also by { $second }.
live-repeat-slip = These are much alike. If they are one turn, tap the right one.
# The disagreement is over.
live-settled-title = Settled
live-settled = Someone at the table has settled it.

## Brief notices in the notebook

# A button, when a step cannot be undone or redone.
report-skip-step = Skip this step
report-in-my-hand = That card is in your hand. Press and hold to change it.
# About a card.
report-taken-out-of-hand = Taken out of your hand.
# The players or the cards were edited.
report-setup-changed = The table is changed.
report-seen-at-the-table = You saw that card at the table, so it stays struck through.
report-cannot-be-shown = { $card } cannot be the card that was shown.
report-open-entry-gone = The turn that you were working at has been deleted, so nothing was changed.
report-entry-on = Turn switched on.
report-entry-off = Turn switched off.
report-entry-deleted = Turn deleted.
report-correction-undone = Correction undone for everyone.
# “It” is a deleted entry.
report-entry-brought-back = It is back for everyone.
# About a turn that was logged in different ways.
report-settled = Settled for everyone.
report-case-closed = Case closed. It stays under All cases.
report-ended-for-everyone = Game over. Each phone is told once it can be reached.
report-reopened = The ending was taken back, so the game is on again.
# The notebook was reset.
report-board-cleared = The board is clear.
report-case-deleted = Case deleted.
# After a case is duplicated.
report-this-is-the-copy = This is the copy.
report-cap-lifted = The host has lifted the cap on help.
report-refused-host-only = Only the host can do that now, so your change was not made.
report-refused-invalid = The table could not take your change.
report-next-game = The next game has begun. The last is under All cases.
report-next-game-unsent =
    { $count ->
        [one] The next game has begun. Your last change to the old one came too late for the others, and is only on this phone.
       *[other] The next game has begun. Your last { $count } changes to the old one came too late for the others, and are only on this phone.
    }
report-later-game = That link was to an earlier game. This is the one being played.
report-past-game = This game cannot go live: its table has gone on to another.
report-seat-in-use = That seat is in use. Its phone or the host must say yes.
report-earlier-evening = That was an earlier evening’s game. Ask for a new link to join the next.
report-new-host =
    { $player ->
        [you] You are the host now.
       *[other] { $player } is the host now.
    }
report-same-host = Not everyone said yes, so the host stays the same.
report-seat-given = The seat is yours.
report-seat-refused = The answer was no, so choose another seat.
table-seat-host-gone = If the host’s phone is gone for good, choose “Ask to be host” below.
request-waiting = Someone at the table needs your answer.
request-see = See
report-next-game-not-started = The connection dropped, so the next game was not started.
report-table-closed = The live table has closed. This is an ordinary case now.
report-left-while-away = You have left. The table is told when it can next be reached from this case.
report-mark-solves = That mark puts { $cards } in the envelope.
report-whole-hand =
    { $count ->
        [one] You have { $count } card in all.
       *[other] You have { $count } cards in all.
    }
report-hand-size =
    { $player ->
        [you] { $count ->
                [one] You were dealt { $count } card.
               *[other] You were dealt { $count } cards.
            }
       *[other] { $count ->
                [one] { $player } was dealt { $count } card.
               *[other] { $player } was dealt { $count } cards.
            }
    }
# The marks that said who holds it were removed.
report-marks-cleared = Cleared who holds { $card }.
report-players-changed = The host has changed the players: there are now { $count }. If that is not how the cards were dealt, say so.
# Showed their cards to everyone, after the game.
report-hand-shown =
    { $player ->
        [you] You showed your hand.
       *[other] { $player } showed their hand.
    }
# That many changes to the log have just come from the table.
report-caught-up = Caught up on { $count } turns.
report-added-from-link =
    { $count ->
        [0] The log is up to date.
        [one] Added 1 turn.
       *[other] Added { $count } turns.
    }
# $cause is a whole sentence.
report-on-my-own = You are on your own now, with all your notes. { $cause }
report-news-logged-differently =
    { $player ->
        [you] You logged this turn differently.
       *[other] { $player } logged this turn differently.
    }
report-news-switched-off =
    { $player ->
        [you] You switched a turn off.
       *[other] { $player } switched a turn off.
    }
report-news-deleted =
    { $player ->
        [you] You deleted a turn. The log can bring it back.
       *[other] { $player } deleted a turn. The log can bring it back.
    }
report-news-took-back =
    { $player ->
        [you] You took back a change to the log.
       *[other] { $player } took back a change to the log.
    }
# $entry is one or more whole sentences.
report-news-corrected =
    { $player ->
        [you] You corrected a turn: { $entry }
       *[other] { $player } corrected a turn: { $entry }
    }

## What Undo and Redo have just done

report-step-entry-stays = Took back what you logged. Someone else logged that turn too, so it stays.
# $name is the player at the head of the mark’s column.
report-step-mark =
    { $direction ->
        [redo] Redid the mark on { $card } for { $name }.
       *[undo] Undid the mark on { $card } for { $name }.
    }
report-step-note =
    { $direction ->
        [redo] Redid the note on { $card }.
       *[undo] Undid the note on { $card }.
    }
report-step-journal =
    { $direction ->
        [redo] Redid the writing in the journal.
       *[undo] Undid the writing in the journal.
    }
report-step-log =
    { $direction ->
        [redo] Redid the new turn.
       *[undo] Undid the new turn.
    }
report-step-edit-entry =
    { $direction ->
        [redo] Redid the change to a turn.
       *[undo] Undid the change to a turn.
    }
report-step-delete-entry =
    { $direction ->
        [redo] Redid deleting a turn.
       *[undo] Undid deleting a turn.
    }
report-step-settle =
    { $direction ->
        [redo] Redid your answer about those turns.
       *[undo] Undid your answer about those turns.
    }
report-step-name-card =
    { $direction ->
        [redo] Redid your answer about a shown card.
       *[undo] Undid your answer about a shown card.
    }
report-step-hand =
    { $direction ->
        [redo] Redid the change to your hand.
       *[undo] Undid the change to your hand.
    }
report-step-hand-size =
    { $direction ->
        [redo] Redid the size of a hand.
       *[undo] Undid the size of a hand.
    }
report-step-help =
    { $direction ->
        [redo] Redid the change of help.
       *[undo] Undid the change of help.
    }
report-step-rename =
    { $direction ->
        [redo] Redid the new name.
       *[undo] Undid the new name.
    }
report-step-setup =
    { $direction ->
        [redo] Redid the change of setup.
       *[undo] Undid the change of setup.
    }
report-step-reset =
    { $direction ->
        [redo] Redid the reset.
       *[undo] Undid the reset.
    }
report-step-game-over =
    { $direction ->
        [redo] Redid “Game over”.
       *[undo] Undid “Game over”.
    }
report-step-reopen =
    { $direction ->
        [redo] Redid reopening the case.
       *[undo] Undid reopening the case.
    }
report-step-note-hand =
    { $direction ->
        [redo] Redid the change to a hand that you entered.
       *[undo] Undid the change to a hand that you entered.
    }
report-step-hint =
    { $direction ->
        [redo] Redid the marks that Parlour made.
       *[undo] Undid the marks that Parlour made.
    }
report-step-no-suggestion =
    { $direction ->
        [redo] Redid “No suggestion”.
       *[undo] Undid “No suggestion”.
    }
report-step-delete =
    { $direction ->
        [redo] Redid the deletion.
       *[undo] Undid the deletion.
    }

## Game over: closing a case

game-over-title = Game over
# Follows a sentence such as "You hold Rope."
game-over-really = Was that really the answer?
# "It" is the case.
game-over-confirm = Yes, close it
game-over-look-again = Look again
# Closes the case without saying what was in the envelope.
game-over-skip-cards = Skip the cards
# Nobody looked in the envelope.
game-over-nobody-looked = Nobody looked
# "It" is the game.
game-over-end-for-all = End it for everyone
game-over-close = Close the case
game-over-who-won = Who won?
game-over-nobody-won = Nobody won
# An answer to "Who won?"
game-over-not-saying = Not saying yet
game-over-ends-everywhere = This ends the game on every phone, and shows them the answer.
# "Leave it so": keep "Not saying yet" chosen.
game-over-accused-wrongly-live = Accused wrongly? Leave it so, and what you saw stays on this phone.
game-over-accused-wrongly = Accused wrongly, and the others play on? You can say who won later.
game-over-choose-cards = What was in the envelope? Choose one of each.

## The ending: opening the envelope

ending-case-closed = Case closed
# A button: look back over the game.
ending-review = Review the game
# A button: change who won or what was in the envelope.
ending-correct = Correct it
ending-say-who-won = Say who won
ending-name-the-winner = Name the winner, so that this game counts in the family’s record.
ending-reopen-for-all = Reopen for everyone
# A button: reopen the case.
ending-reopen = Reopen
# Only spoken.
ending-envelope = The envelope
# Only spoken: the three cards in the envelope.
ending-answer = The answer
# These three are headlines, with no full stop.
ending-cracked = Case cracked
ending-won =
    { $player ->
        [you] You won
       *[other] { $player } won
    }
ending-nobody-won = Nobody won

## Hands laid down after the game

# Hands of cards.
hands-title = Hands
# In place of the reader's cards, while notes are hidden.
hands-hidden = Hidden
# In place of a player's cards.
hands-not-shown = Not shown
# These two give cards that follow from the log.
hands-worked-out = Worked out: { $cards }
hands-partly-worked-out = Worked out in part: { $cards }
hands-take-back = Take my hand back
# "It" is the reader's hand.
hands-offline = This phone is not connected, so the others may not have it yet.
hands-show-mine = Show my hand
# Under the button "Show my hand".
hands-show-mine-hint = It sends the table the cards that you were dealt, and none of your notes.
hands-enter-hint = Enter the others’ cards as they lay them down, and the review can tell their side too.
# After the list of the reader's cards.
hands-this-phone-only = (on this phone only)
# A small button: put in a player's cards.
hands-enter = Enter
# Only spoken.
hands-enter-label = Enter the hand of { $name }
hands-hand-of = The hand of { $name }
hands-twice = Also in the envelope or another hand: { $cards }.
# "They" is one player, of any gender.
hands-choose = Choose the cards that they were dealt.

## The review of a finished game

# A noun: a look back over the game.
review-title = Review
# A button.
review-share = Share
review-working = Going back over the game…
review-no-turns = No turns were logged, so there is nothing to step through. Log them next game, and this shows when you could have known.
# Only spoken.
review-verdict = Verdict
# What the verdict rests on. Nothing records when a mark was made.
review-basis = From the log and your hand. Your own marks are left out.
review-basis-no-hand = From the log alone. With your hand, you may have known sooner.
review-enter-hand = Enter my hand
review-explaining = Working it out…
review-questions = Your questions
# "Each" and "the one" are questions.
review-questions-hint = Each beside the one in that room that was likely to teach you most, from what you knew then.
# Only spoken, before a turn's number.
review-turn = Turn
# Follows one of the next two, which say what was wrong with the reader’s question.
review-better-question = Better: { $cards }.
# $claim is log-claim-after-colon.
review-already-knew = This was already certain: { $claim }.
review-name-your-own = Nobody can show your own { $card }, so the answer tests the rest.
review-less-telling = Naming { $better } was likely to tell you more than { $asked }.
# Of the reader's question.
review-good-question = As good as any.
# A heading over what the other players knew and did.
review-round-the-table = Round the table
# Only spoken.
review-who-knew = Who could have known
# A heading: times when a player asked about a card of their own.
review-bluffs = Bluffs
# A heading: answers given by mistake.
review-slips = Slips
review-slips-hint = It is easily done, and it may be the log that slipped.
# Known what was in the envelope.
# $moment is the deal or a turn, and $number is that turn's.
review-you-knew =
    { $moment ->
        [deal] You could have known at the deal.
       *[turn] You could have known at turn { $number }.
    }
review-accused-at-once = You accused at the first possible moment.
# An answer is three cards that may be in the envelope.
review-never-below =
    { $answers ->
        [one] Your log never got below { $answers } possible answer.
       *[other] Your log never got below { $answers } possible answers.
    }
review-no-telling = There is no telling when you could have known.
review-hands-misfit = The hands and the envelope do not fit together, so one of them was entered wrongly.
review-log-misfit = By turn { $number }, the log no longer fits the hands and the envelope. Something up to there was answered or entered wrongly.
# Follows a sentence about a player's slip.
review-easily-done = It is easily done.
# Follows review-log-misfit or review-easily-done.
review-stops-short = The timeline stops before that, since what followed may mislead.
# $before is at least 2, and $after at least 1.
review-learned-most = You learned most at turn { $number }: { $before } answers became { $after }.
# Among the players whose hands are known. "First" must not show the player's gender: try "before anyone else".
review-knew-first =
    { $player ->
        [you] Of the hands here, you could have worked it out first.
       *[other] Of the hands here, { $player } could have worked it out first.
    }
# "By": then at the latest.
review-knew-by =
    { $player ->
        [you]
            { $moment ->
                [deal] You could have known by the deal.
               *[turn] You could have known by turn { $number }.
            }
       *[other]
            { $moment ->
                [deal] { $player } could have known by the deal.
               *[turn] { $player } could have known by turn { $number }.
            }
    }
review-never-knew =
    { $player ->
        [you] Nothing here shows that you could have known.
       *[other] Nothing here shows that { $player } could have known.
    }
# $turns is a list of $count numbers. The card's gender is unknown, so "it" may be "that card".
review-bluff =
    { $player ->
        [you]
            { $count ->
                [one] You asked about { $card } while holding it, at turn { $turns }.
               *[other] You asked about { $card } while holding it, at turns { $turns }.
            }
       *[other]
            { $count ->
                [one] { $player } asked about { $card } while holding it, at turn { $turns }.
               *[other] { $player } asked about { $card } while holding it, at turns { $turns }.
            }
    }
# To pass is to show no card.
review-slip-passed =
    { $player ->
        [you] At turn { $turn } you passed, but held { $cards }.
       *[other] At turn { $turn } { $player } passed, but held { $cards }.
    }
# The card's gender is unknown, so "which" may be "a card that".
review-slip-showed-card =
    { $player ->
        [you] At turn { $turn } the log has you showing { $card }, which was not in that hand.
       *[other] At turn { $turn } the log has { $player } showing { $card }, which was not in that hand.
    }
review-slip-showed =
    { $player ->
        [you] At turn { $turn } you showed a card, but held none of those asked about.
       *[other] At turn { $turn } { $player } showed a card, but held none of those asked about.
    }

## The review's timeline

# Only spoken.
timeline-label = Timeline
# An answer is three cards that may be in the envelope.
timeline-title = Answers still possible
# Only spoken: a slider.
timeline-slider = Moment of the game
timeline-earlier = Earlier
timeline-later = Later
# $moment is the deal or a turn, and $number is that turn's.
timeline-standing =
    { $moment ->
        [deal]
            { $answers ->
                [one] After the deal: { $answers } answer
               *[other] After the deal: { $answers } answers
            }
       *[turn]
            { $answers ->
                [one] After turn { $number }: { $answers } answer
               *[other] After turn { $number }: { $answers } answers
            }
    }
timeline-start = You looked at your cards.
# Only spoken.
timeline-notebook = Your notebook as it stood
# These four are only spoken, after a card's name and a comma. The card's gender is unknown.
timeline-in-envelope = in the envelope
timeline-ruled-out = ruled out
timeline-held-by = held by { $name }
timeline-possible = possible

## The review as a picture to share

picture-title = The game in a picture
picture-share = Share the picture
# $moment is the deal or a turn, and $number is that turn's.
picture-knew =
    { $moment ->
        [deal] { $name } could have known at the deal.
       *[turn] { $name } could have known at turn { $number }.
    }
# "The table" is anyone who was watching.
picture-table-knew =
    { $moment ->
        [deal] The table could have known at the deal.
       *[turn] The table could have known at turn { $number }.
    }
# Under each end of a chart.
picture-answers =
    { $answers ->
        [one] { $answers } possible answer
       *[other] { $answers } possible answers
    }
# Only spoken. $headline is such as "Dad won".
picture-description = { $headline }. { $cards }. { $sentences }
picture-not-shared = The picture could not be shared: { $cause }.
picture-not-drawn = The picture could not be drawn: { $cause }.
# A cause, for picture-not-drawn.
picture-no-canvas = this browser cannot draw pictures
# An item in the case’s menu, and the title of its sheet.
notepad-title = Print a notepad
notepad-print = Print
notepad-hint = Two blank sheets on one page, for whoever prefers a pencil.
# Only spoken.
notepad-description = Every card, with a column each for { $players }

## The family's record

# Its games and wins so far, not a best score.
family-title = The family’s record
family-hint = From the cases on this phone that say who won. People are known by name, so spell each the same way every game.
# These five head narrow columns: about 8 letters a word.
family-player = Player
family-games = Games
family-wins = Wins
# Wins in a row, up to the latest game.
family-streak = Streak
# The longest streak.
family-best-streak = Best run

## Mysteries: choosing today's case

# A puzzle that Parlour makes up each day.
mystery-today = Today’s case
# These three go under "Today’s case" on a small button.
mystery-no-board = No board needed
mystery-solved-streak = Solved. Streak: { $days }
mystery-to-do-streak = To do. Streak: { $days }
mystery-introduction = You get a hand and a few turns of a game. Work out the envelope in the notebook, then accuse. No guessing is needed.
mystery-lesson = Lesson
mystery-lesson-offer = New to the notebook?
mystery-lesson-introduction = One suspect, one weapon and one room are in the envelope, and the players hold the rest. Log three turns as you would at the table, then mark the grid and accuse.
mystery-start-lesson = Start the lesson
mystery-todays-number = No. { $number }, the same for everyone
# Only spoken.
mystery-todays-cases = Today’s cases
# A stamp on a case: keep it short.
mystery-solved = Solved
# Of a case: keep it short.
mystery-begun = Begun
mystery-streak =
    { $days ->
        [one] Your streak: { $days } day. Any one of a day’s cases keeps it going.
       *[other] Your streak: { $days } days in a row. Any one of a day’s cases keeps it going.
    }
# More cases.
mystery-extras = As many more as you like
# Only spoken.
mystery-another =
    { $level ->
        [gentle] Another Gentle case
        [tricky] Another Tricky case
       *[fiendish] Another Fiendish case
    }
# A button.
mystery-the-lesson = The lesson
# How hard a case is. These three stand alone, and are $level in names and titles.
mystery-gentle = Gentle
mystery-tricky = Tricky
mystery-fiendish = Fiendish
mystery-gentle-blurb = Three players and a few clues
mystery-tricky-blurb = Four players, and clues that lean on each other
mystery-fiendish-blurb = Five players, and hands to count
# These three are cases' names.
mystery-lesson-name = Your first case
mystery-daily-name = No. { $number }: { $level }
mystery-extra-name = Extra: { $level }
# The made-up players, used as names with no article. The reader is the first.
# They head narrow columns: keep them short, each with a different first letter.
mystery-detective = Detective
mystery-butler = Butler
mystery-cook = Cook
mystery-gardener = Gardener
mystery-maid = Maid

## Mysteries: solving one

# These three head the lesson's hints.
mystery-lesson-wrong = Not quite
mystery-lesson-clue = A clue
# What can be deduced.
mystery-lesson-step = What follows
# The next four say how to log a turn. $key is the label of a button, such as a player’s name.
lesson-tap-asker = Tap { $key }, above the cards.
lesson-tap-cards = Log it: tap { $cards }.
lesson-tap-below = Now tap { $key }, below the cards.
lesson-tap-shown = You saw { $card }, so tap it again.
# Only spoken.
mystery-clue = Clue
mystery-previous-clue = Previous clue
mystery-next-clue = Next clue
mystery-clue-number = Clue { $number } of { $count }
mystery-mark-clue = Mark this clue
# Of the clue.
mystery-clue-marked = In the grid
# $cards is the three that are not ruled out.
mystery-marks-leave = Your marks leave { $cards }. Accuse when you are sure.
mystery-how-to-mark = Tap a cell for the next mark, or hold it to choose.
# Only spoken.
mystery-progress = Progress
# A button.
mystery-result = Result
mystery-more-cases = More cases
# A button: make the marks that a hint calls for.
mystery-follow-hint = Do it for me
# These three are small labels in a toolbar. "Clues" are the turns to reason from, and a "Hint" is help: use different words.
mystery-tool-clues = Clues
mystery-tool-hint = Hint
mystery-tool-accuse = Accuse
mystery-clues = Clues
# The three cards that were asked about.
mystery-clues-hint = Whoever passes holds none of the three. Whoever shows holds at least one.
mystery-accusation = Your accusation
mystery-open-envelope = Open the envelope

## Mysteries: hints

hint-title = Hint
hint-none = These clues have been changed, and no longer lead to an answer.
hint-wrong-seen = You have marked that you saw { $card }, but the clues say otherwise.
hint-wrong-check =
    { $player ->
        [you] You have marked that you hold { $card }, but the clues say otherwise.
       *[other] You have marked that { $player } holds { $card }, but the clues say otherwise.
    }
hint-wrong-cross =
    { $player ->
        [you] You have marked that you do not hold { $card }, but the clues say otherwise.
       *[other] You have marked that { $player } does not hold { $card }, but the clues say otherwise.
    }
# Follows a turn in which some players had none of the three cards.
hint-crosses = Whoever had none gets crosses.
# Follows a sentence which says that a card is in the envelope.
hint-row-of-crosses = A cross in every column marks it.
hint-one-of-each = One card of each kind is left, so those three are in the envelope.
hint-equal-hands =
    { $count ->
        [one] Everyone holds { $count } card.
       *[other] Everyone holds { $count } cards.
    }
# $sizes is such as "you 3, Butler 2, Cook 2".
hint-hand-sizes = Cards held: { $sizes }.
# One item of that list.
hint-hand-size =
    { $player ->
        [you] you { $count }
       *[other] { $player } { $count }
    }
# Names the button mystery-tool-accuse.
hint-accuse = Tap Accuse.
# A check is the mark ✓.
hint-tap-again = That is a check. Tap it once more for a cross.
# "Under" a player is in that player's column. $cards is one card or several.
hint-give-check =
    { $player ->
        [you] Give { $cards } a check under you: one tap.
       *[other] Give { $cards } a check under { $player }: one tap.
    }
hint-give-cross =
    { $player ->
        [you] Give { $cards } a cross under you: two taps.
       *[other] Give { $cards } a cross under { $player }: two taps.
    }
# "It" is the cell.
hint-change-mark =
    { $player ->
        [you] Tap { $cards } under you again, or hold it to choose a mark.
       *[other] Tap { $cards } under { $player } again, or hold it to choose a mark.
    }

## Mysteries: the result

# These two head a result that is shared.
mystery-daily-title = Parlour: Case no. { $number }, { $level }
mystery-extra-title = Parlour: An extra case, { $level }
# Of the case.
mystery-solved-first-try =
    { $hints ->
        [0] Solved at the first try, with no hints.
        [one] Solved at the first try, with { $hints } hint.
       *[other] Solved at the first try, with { $hints } hints.
    }
# $tries is at least 2.
mystery-solved-in-tries =
    { $hints ->
        [0] Solved in { $tries } tries, with no hints.
        [one] Solved in { $tries } tries, with { $hints } hint.
       *[other] Solved in { $tries } tries, with { $hints } hints.
    }
# $days is at least 2.
mystery-days-in-a-row = { $days } days in a row.
mystery-lesson-over = That is all there is to it. Beside a real board, log each turn and Parlour can make these marks for you.
mystery-key-step = The key step
# A button.
mystery-share = Share
mystery-result-copied = Result copied.
mystery-not-shared = The result could not be shared: { $cause }.

## Advice

advice-title = Advice
advice-clash = There are no odds while the notes clash.
# A button under that.
advice-find-mistake = Find the mistake
advice-needs-deal = The odds depend on how the cards were dealt.
# A button under that.
advice-say-deal = Say how they were dealt
advice-needs-seat = What to ask depends on where you sit.
# A button under that.
advice-take-seat = Take your seat
# A deal is one way that all the cards may lie.
advice-counting-deals = Counting the deals…
# A button: try out a guess.
advice-suppose = Suppose…
advice-basis-sample = Estimates: there are too many deals to count, so these come from a random sample.
advice-basis-one = Only one deal fits your notes.
# The odds are exact. $count is at least 2.
advice-basis-counted = Exact, taking each of the { $count } deals that fit as equally likely.
advice-basis-many = Exact, taking every deal that fits as equally likely.
advice-likeliest = Likeliest accusation
# In place of a percentage.
advice-certain = Certain
advice-counting = Counting…
# A heading. The room has no article, so "Next stop: …" will do.
advice-head-for = Head for { $room }
advice-weighing = Weighing the questions…
# Only spoken.
advice-best-questions = Best questions
# These four say what a question does.
advice-tests-hands = Finds out more about who holds what.
# All three cards. $chance is such as "25%".
advice-tests-all = Tests all three. Chance that nobody can answer: { $chance }.
advice-peek-too = You get a peek there too.
advice-peek-tells-more = The peek there tells more than the question.
# $cards is such as "Rope (25%) and Hall (50%)".
advice-tests = Tests { $cards }.
# $own is one or two of the reader's cards, joined by "or". Their gender is unknown, so "your" may be "from your hand".
advice-tests-with-own = Tests { $cards }; nobody can show your { $own }.
# A card, and the chance that it is in the envelope.
advice-card-chance = { $card } ({ $chance })
# These three are shown while another player asks about the reader's cards.
advice-you-hold = You hold { $cards }.
advice-already-seen = { $name } has already seen { $cards }.
advice-show = Show { $card }.
# A key under the cards, on the reader’s turn.
reach-offer = What to ask?
# One line of 40 letters.
reach-tap-rooms = Tap the rooms that you can reach
reach-ask = Ask this

## Reading the questions

# Only spoken: guessing at the players' cards from how they play.
reading-label = Reading the table
# A switch: estimate the odds from what people choose to ask.
reading-switch = Guess from what people ask
# "It" is that estimate.
reading-best-guess = Its best guess
# Only spoken.
reading-noticed = What it noticed
reading-nothing = No question stands out so far.
reading-caution = An estimate, from what people chose to ask, as are all odds marked ~. A good bluffer can mislead it. No deduction uses it.
reading-did-not-accuse =
    { $player ->
        [you] Nobody answered you at turn { $turn }, and no accusation followed.
       *[other] Nobody answered { $player } at turn { $turn }, and no accusation followed.
    }
# Named it in a question. $times is at least 2.
reading-keeps-naming =
    { $player ->
        [you]
            { $times ->
                [2] You have named { $card } twice.
                [3] You have named { $card } three times.
               *[other] You have named { $card } { $times } times.
            }
       *[other]
            { $times ->
                [2] { $player } has named { $card } twice.
                [3] { $player } has named { $card } three times.
               *[other] { $player } has named { $card } { $times } times.
            }
    }

## The level of help

# Only spoken.
level-label = Level of help
level-paper-meaning = Your marks and the log. Ask for a nudge if you are stuck.
level-clerk-meaning = Parlour writes each turn into the grid. The thinking is yours.
level-deduce-meaning = Parlour fills in everything that must be true.
level-odds-meaning = Also how likely the rest is, and what to ask and show.
# $level is the name of a level of help, and may go in quotation marks.
level-capped = The host has capped your help at { $level }.
nudge-title = A nudge
nudge-in-column =
    { $player ->
        [you] Something follows in your column.
       *[other] Something follows in { $player }’s column.
    }
# $category is a heading of the deck, such as "Weapons".
nudge-in-category = Something follows under { $category }.
nudge-wrong-mark =
    { $player ->
        [you] A mark in your own column disagrees with the log.
       *[other] One of your marks in { $player }’s column disagrees with the log.
    }
# Follows one of the three above.
nudge-row = Look at { $card }.
# The next four are buttons.
nudge-where = Where?
nudge-mark-it = Mark it
nudge-rub-out = Rub it out
nudge-another = Another nudge
nudge-nothing = You have missed nothing so far.
nudge-clash = Your notes cannot all be true.

## Every game: the top bar

game-how-to-play = How to play
# Only spoken. Opens the players and options of this game.
game-change = Change the game
# Only spoken.
game-restart = Restart
# Only spoken.
game-unmute = Unmute
# Only spoken. A verb.
game-mute = Mute

## Every game: setting up

# Only spoken. Names the choice of how many play.
game-setup-players = Players
# Playing alone. One of four buttons in a row, beside "2 players".
game-setup-solo = Solo
game-setup-back = Back to the game
# A verb.
game-setup-start = Start
# Only spoken.
game-setup-seat-name = Name in seat { $number }
# Only spoken.
game-setup-seat-player = Who plays seat { $number }
# A human player, as opposed to a bot.
game-setup-person = Person
# A player with no name. End with a space and the number, which is then put on their counter.
game-player-number = Player { $number }
# How well a computer player plays. Three buttons in a row.
bot-skill =
    { $skill ->
        [novice] Novice
        [keen] Keen
        [master] Master
        [forgetful] Forgetful
        [sharp] Sharp
       *[perfect] Perfect
    }
bot-of-skill =
    { $skill ->
        [novice] Novice bot
        [keen] Keen bot
        [master] Master bot
        [forgetful] Forgetful bot
        [sharp] Sharp bot
       *[perfect] Perfect bot
    }
# Only spoken.
game-turn-time = Time for a turn
# One of three buttons in a row, as are the seconds.
game-no-clock = No clock
game-turn-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
# Only spoken.
game-match-length = Length of the match
# A deal is one game, from dealing to the result. A match is several. One of three buttons in a row.
game-one-deal = One deal
# The first player to reach this many points wins. One of three buttons in a row.
game-first-to = First to { $target }

## Every game: starting a ranked game

# A switch. A ranked game is timed by a server, for its leaderboard.
ranked-start-switch = Ranked: the clock never stops
ranked-start-looking = Looking for a server…
ranked-start-no-server = No server, so this game counts only towards your own best.
ranked-start-name = Your name, for the leaderboard
ranked-start-back = Back to your ranked game
# "Its" is the ranked game’s.
ranked-start-clock-running = Its clock is running
ranked-start-give-up-title = Give up your ranked game?
# "It" is the ranked game, here and in the next two.
ranked-start-keep = Keep it
ranked-start-give-up = Give it up
ranked-start-give-up-warning = It is not finished, and a new one takes its place for good.

## Every game: playing

# The time taken so far. Above a clock, with little room.
game-time = Time
# Only spoken. Names a countdown.
game-seconds-left = Seconds left
# Only spoken. Names the line that says whose turn it is.
game-turn = Turn
game-end-of-deal = End of the deal
game-over = Game over
game-whose-turn =
    { $player ->
        [you] Your turn
       *[other] { $player }’s turn
    }
game-timed-out =
    { $player ->
        [you] You ran out of time.
       *[other] { $player } ran out of time.
    }
# Gave up the game, or left it.
game-player-forfeited =
    { $player ->
        [you] You forfeited.
       *[other] { $player } forfeited.
    }
# Beside the name of a player who gave up or left. Little room.
game-forfeited = Forfeited
# A player’s points, and the number that wins the match.
game-points-of-target = { $points } of { $target } points

## Every game: saving and resuming

# Only spoken. $game is a game’s title.
game-resume = Resume { $game }
# A new game has replaced an unfinished one.
game-started-afresh = Started afresh.
game-not-saved = This game is not being saved: { $cause }.
# $cause is a clause such as "it is damaged". It may follow a colon instead.
game-last-set-aside = Parlour set aside your last game, because { $cause }.
# $cause is as above.
game-bests-set-aside = Parlour set aside your best scores, because { $cause }.
# "Your best" is a best score or time.
game-best-not-saved = Your best was not saved: { $cause }.

## Every game: the result

game-next-deal = Next deal
game-play-again = Play again
# Only spoken.
game-result = Result
# A stamp: a new best score or time.
game-new-best = New best
# Only spoken.
game-show-result = Show the result
# Only spoken. Puts the result away, to show the cards or tiles behind it.
game-see-board = See the board
game-wins =
    { $player ->
        [you] You win!
       *[other] { $player } wins
    }
# Has won one deal of a match that goes on.
game-takes-deal =
    { $player ->
        [you] You take the deal
       *[other] { $player } takes the deal
    }
game-wins-match =
    { $player ->
        [you] You win the match!
       *[other] { $player } wins the match
    }
# $players is a list of two or more names. $with_you says that one of them is "You", with its capital wherever it stands.
game-tie =
    { $with_you ->
        [yes] { $players } tie
       *[no] { $players } tie
    }
# Only spoken. The players in the order in which they finished.
ranking-list = Ranking
# Very little room.
ranking-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# Under a place that several players share. Very little room.
ranking-tied = tied
ranking-how-points-work = First to { $target }: a point for each player you finish ahead of.
# How many games a player has won and lost.
ranking-tally = Won { $won } · lost { $lost }
# A player with no account.
ranking-guest = Guest
ranking-bot = Bot
# A badge: the player’s phone is not connected.
ranking-away = Away
# A badge: the player has left the room.
ranking-left = Has left

## Don’t Click Twice

# A game’s title.
click-twice-title = Don’t Click Twice
# Under the title on the game’s box. Keep it short.
click-twice-blurb = Never the same card again
# A board is one level’s set of cards.
click-twice-how-to-pick = Pick every card on the board once. Each new card scores a point.
click-twice-how-to-remember = After each pick the cards turn over and shuffle, so remember faces, not places.
click-twice-how-to-lose = Pick a card twice and the run is over.
click-twice-how-to-win = Clear all { $boards } boards, { $picks } picks, to win.
# A noun, at the end of a line: "Board 2 of 7 · score 5".
click-twice-score-in-words = score { $score }
# This and the next are on a small button that changes the deck.
click-twice-deck-animals = Animals
click-twice-deck-pokemon = Pokémon
# Only spoken, for that button. Include its visible word.
click-twice-switch-to-animals = Switch to Animals
click-twice-switch-to-pokemon = Switch to Pokémon
# A noun, above a number. Very little room.
click-twice-score = Score
# The best score, above a number. Very little room.
click-twice-best = Best
click-twice-fetching = Fetching the cards…
click-twice-play-with-animals = Play with animals
click-twice-credit-pokemon = From PokéAPI. Artwork © Nintendo, Creatures and Game Freak.
click-twice-credit-animals = Animals by Twemoji, CC BY 4.0.
click-twice-board = Board { $number } of { $boards }
# Only spoken. Counts cards.
click-twice-picked = { $picked } of { $cards } picked
# Only spoken.
click-twice-cards = Cards
# A small tag on the card that was picked twice.
click-twice-tag-twice = Twice
# A small tag on a card that had not been picked yet. An adjective.
click-twice-tag-safe = Safe
# A Pokémon’s number, such as 025.
click-twice-pokemon-number = #{ $number }
# $card is the caption of a card, such as "Pikachu" or "Dog". It has no article, so quote it if need be.
click-twice-picked-twice = You picked { $card } twice
# "Score" is a noun.
click-twice-final-score = Score { $score } of { $most }
click-twice-won = You win!
click-twice-won-detail = All { $boards } boards: { $picks } picks without a repeat

## Don’t Click Twice: fetching the Pokémon

click-twice-no-list = PokéAPI gave no cards: { $cause }.
click-twice-no-pictures = The pictures did not load from their site: { $cause }.
# Each cause follows the colon in one of the two above, which add the full stop. "It" is the site.
click-twice-cause-unreachable = it could not be reached. Check your connection
# $status is such as "404 Not Found".
click-twice-cause-status = it answered with status { $status }
click-twice-cause-late =
    { $count ->
        [one] it did not answer within { $count } second
       *[other] it did not answer within { $count } seconds
    }
click-twice-cause-not-picture = its reply was not a picture
click-twice-cause-not-list = its reply was not the list of Pokémon
click-twice-cause-short-list = its list was too short, with { $found } of the first { $wanted } Pokémon
click-twice-settings-title = Pokémon cards
# A mirror is another site with the same content.
click-twice-settings-hint = Don’t Click Twice fetches its cards from PokéAPI. Name a mirror here if your network blocks it.
click-twice-api-address = PokéAPI address
# The web address of the pictures.
click-twice-artwork-address = Artwork address

## Animals: the captions of small cards

animal-dog = Dog
animal-cat = Cat
animal-mouse = Mouse
animal-rabbit = Rabbit
animal-fox = Fox
animal-bear = Bear
animal-panda = Panda
animal-koala = Koala
animal-tiger = Tiger
animal-lion = Lion
animal-cow = Cow
animal-pig = Pig
animal-frog = Frog
animal-monkey = Monkey
animal-hen = Hen
animal-penguin = Penguin
animal-owl = Owl
animal-duck = Duck
animal-horse = Horse
animal-bee = Bee
animal-butterfly = Butterfly
animal-snail = Snail
animal-ladybird = Ladybird
animal-turtle = Turtle
animal-snake = Snake
animal-octopus = Octopus
animal-crab = Crab
animal-fish = Fish
animal-dolphin = Dolphin
animal-whale = Whale
animal-elephant = Elephant
animal-giraffe = Giraffe
animal-hedgehog = Hedgehog
animal-parrot = Parrot
animal-crocodile = Crocodile
animal-camel = Camel

## Pairs

# A game’s title: the memory game in which tiles are turned over two at a time.
pairs-title = Pairs
# Under the title on the game’s box. Keep it short.
pairs-blurb = For one to four
pairs-how-to-match = Turn two tiles. If they match, the pair is yours and you go again.
# "Them" is the tiles.
pairs-how-to-miss = If not, they turn back and the next player goes. There is no need to wait for them.
pairs-how-to-win = The most pairs wins. Alone, beat your best time: the clock starts at your first tap.
pairs-count-pairs =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
pairs-progress = { $found } of { $pairs } pairs found
# $face is what is on the tiles, such as "cherry" or "7".
pairs-found =
    { $player ->
        [you] You found a pair: { $face }.
       *[other] { $player } found a pair: { $face }.
    }
# Turned two tiles that do not match. $first and $second are what is on them.
pairs-missed =
    { $player ->
        [you] You missed: { $first } and { $second }.
       *[other] { $player } missed: { $first } and { $second }.
    }
# Only spoken. Names the choice of 4 × 4 or 6 × 6.
pairs-grid = Grid
# Only spoken. Names the choice of what is on the tiles.
pairs-theme = Tiles
# This and the next two are buttons in a row, with little room.
pairs-theme-icons = Icons
pairs-theme-animals = Animals
pairs-theme-numbers = Numbers
# "Here" is with this grid and these tiles.
pairs-no-best = No best time here yet.
# $time is such as 0:42.5. A move is turning two tiles.
pairs-your-best =
    { $moves ->
        [one] Your best: { $time } in { $moves } move.
       *[other] Your best: { $time } in { $moves } moves.
    }
pairs-all-found = All pairs found
pairs-count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# Only spoken. Names the board.
pairs-tiles = Tiles
pairs-clock-waits = The clock starts at your first tap
# A noun, above a number. Little room.
pairs-moves = Moves
# Above the number found. Little room.
pairs-pairs-found = Pairs
# Only spoken.
pairs-scores = Scores
# Only spoken, as are the next three.
pairs-tile-face-down = Tile { $number }: face down
pairs-tile-face-up = Tile { $number }: { $face }
pairs-tile-matched = Tile { $number }: { $face }, matched
pairs-tile-matched-by =
    { $player ->
        [you] Tile { $number }: { $face }, matched by You
       *[other] Tile { $number }: { $face }, matched by { $player }
    }

## Pairs: what is on a tile, written as it is after a colon, with no article

pairs-icon-cherry = cherry
pairs-icon-sun = sun
pairs-icon-leaf = leaf
pairs-icon-fish = fish
pairs-icon-moon = moon
pairs-icon-heart = heart
pairs-icon-rocket = rocket
# For a lock.
pairs-icon-key = key
pairs-icon-bike = bike
pairs-icon-anchor = anchor
pairs-icon-ghost = ghost
# Musical notes.
pairs-icon-music = music
pairs-icon-flame = flame
pairs-icon-bell = bell
pairs-icon-cat = cat
pairs-icon-snowflake = snowflake
pairs-icon-umbrella = umbrella
pairs-icon-gem = gem
pairs-animal-dog = dog
pairs-animal-mouse = mouse
pairs-animal-fox = fox
pairs-animal-panda = panda
pairs-animal-tiger = tiger
pairs-animal-cow = cow
pairs-animal-frog = frog
pairs-animal-hen = hen
pairs-animal-owl = owl
pairs-animal-horse = horse
pairs-animal-butterfly = butterfly
pairs-animal-ladybird = ladybird
pairs-animal-snake = snake
pairs-animal-crab = crab
pairs-animal-dolphin = dolphin
pairs-animal-elephant = elephant
pairs-animal-hedgehog = hedgehog
pairs-animal-crocodile = crocodile

## Whodunit

# A game’s title: the detective game, played with no board.
whodunit-title = Whodunit
whodunit-blurb = Solve the case, with no board
whodunit-how-to-aim = One card of each kind is hidden in the envelope, and the rest are dealt. Be the first to name the hidden cards.
whodunit-how-to-ask = On your turn, tap the cards to ask about, and then Ask. A room must be one that the dice have marked.
whodunit-how-to-answer = The question goes round until someone has one of those cards, and shows it to the asker alone. If you have several, tap the one to show. Online, you have six seconds.
whodunit-how-to-note = A card that is in a hand is not in the envelope. Every turn is logged for you. Hold a card to see what is known of it, or to mark it.
whodunit-how-to-accuse = Once you are sure, tap Accuse, before or after your question. If you are right, you win. If not, you are out, and only answer.
whodunit-turn-number = Turn { $number }
whodunit-solved-it = Solved it
whodunit-accused-wrongly = Wrong accusation
whodunit-passed =
    { $player ->
        [you] You had none of them.
       *[other] { $player } had none of them.
    }
whodunit-box = Box
whodunit-short-deck = Short deck
whodunit-help = Help
whodunit-help-for = Help for { $name }
whodunit-coach = Coach
whodunit-bar = Your move
whodunit-table = At the table
whodunit-time-left = Seconds left
whodunit-said-in-turn = in turn
whodunit-said-answering = answering
whodunit-said-passed = had none
whodunit-said-showed = showed a card
whodunit-said-out = out
whodunit-ask = Ask
whodunit-end-turn = End turn
whodunit-open-envelope = Open the envelope
whodunit-hurry = Hurry along
whodunit-tap-one-of-each = Your turn: tap a card of each kind
whodunit-out-of-reach = Choose a room that has the dice
whodunit-ready = Ready to ask
whodunit-if-wrong = If this is wrong, you are out
whodunit-tap-to-show = Tap the card to show { $name }
whodunit-you-must-show = You show { $card }
whodunit-card-chosen = It is shown when the time is up
whodunit-is-answering = { $name } is answering
whodunit-nobody-answered = Nobody could answer.
whodunit-several-showed =
    { $count ->
        [one] { $count } player showed a card.
       *[other] { $count } players showed a card.
    }
whodunit-skip-guide = Skip the guide
whodunit-guide-question = What is in the envelope?
whodunit-guide-question-rooms = Not your own cards. Ask about others: tap one of each kind, with a room that has the dice.
whodunit-guide-question-cards = Not your own cards. Tap some others, and ask about them.
whodunit-guide-answer = A card that you are shown is not in the envelope. Accuse once one of each kind is left.
whodunit-guide-practice = At a real table, you log this. Try it:
whodunit-practice-tap = Tap the cards that were named
whodunit-practice-other-card = One of those was not named
whodunit-practice-other-player = Not quite. The note says who showed.
whodunit-practice-done = That logs a turn. Here, it is done for you.
whodunit-good-question = A good question.
whodunit-better-question = Better: { $cards }. { $why }
whodunit-good-showing = A good card to show.
whodunit-better-showing = Better: { $card }, which { $name } had already seen.
whodunit-could-have-accused = You had seen enough to accuse.
whodunit-wrong-accusation = That accusation put you out.
whodunit-no-slip = The coach found nothing that you should have done differently.
whodunit-moment = Turn { $number } mattered most
whodunit-play-on = Play on from there
whodunit-play-on-hint = What you had not seen is dealt again.
whodunit-rating = Rating { $rating } ({ $change })
whodunit-rating-after =
    { $count ->
        [one] Your rating: { $rating }, after { $count } game
       *[other] Your rating: { $rating }, after { $count } games
    }

## Suit Clash

# A game’s title. The suits are those of playing cards.
suit-clash-title = Suit Clash
# Under the title on the game’s box. Keep it short.
suit-clash-blurb = Follow suit and get out first
suit-clash-how-to-aim = Get rid of your cards. The last player holding any loses.
# "A match" is a drawn card of the right suit.
suit-clash-how-to-follow = Play a card of the suit. If you have none, draw: a match is played at once, and otherwise you are skipped.
# A round is one card from each player. To lead is to play its first card.
suit-clash-how-to-lead = The highest card wins the round, ace high. Its player becomes the controller and leads any card.
# The deck is drawn from, and the pile is played on. Nobody wins a void round.
suit-clash-how-to-take = When the deck is empty you take the top of the pile instead. The round is void, and the player after you leads.
suit-clash-how-to-void = After { $rounds } void rounds in a row, the fewest cards ranks highest.
suit-clash-how-to-score = Playing to a score, each deal gives you a point for every player that you finish ahead of.
# A rule that can be switched on.
suit-clash-option-draw-until = Draw until you can play
# A switch that gives each suit a colour of its own.
suit-clash-four-colours = Four-colour playing cards
suit-clash-in-hand =
    { $count ->
        [one] { $count } card in your hand
       *[other] { $count } cards in your hand
    }
# Beside a player who has got rid of all their cards, which is good.
suit-clash-out = Out
suit-clash-cards-left =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
suit-clash-ended-void = { $rounds } void rounds in a row ended the deal.

## Suit Clash: the cards

# The suit to follow, standing alone. It is shown with a capital.
suit-clash-suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
# Only spoken. $rank runs from 2 to 14, and any of those can be given a variant.
suit-clash-card =
    { $suit ->
        [clubs]
            { $rank ->
                [11] Jack of clubs
                [12] Queen of clubs
                [13] King of clubs
                [14] Ace of clubs
               *[other] { $rank } of clubs
            }
        [diamonds]
            { $rank ->
                [11] Jack of diamonds
                [12] Queen of diamonds
                [13] King of diamonds
                [14] Ace of diamonds
               *[other] { $rank } of diamonds
            }
        [hearts]
            { $rank ->
                [11] Jack of hearts
                [12] Queen of hearts
                [13] King of hearts
                [14] Ace of hearts
               *[other] { $rank } of hearts
            }
       *[spades]
            { $rank ->
                [11] Jack of spades
                [12] Queen of spades
                [13] King of spades
                [14] Ace of spades
               *[other] { $rank } of spades
            }
    }
# The card that a player played or took, with the article and case that it needs there.
suit-clash-card-as-object =
    { $suit ->
        [clubs]
            { $rank ->
                [11] the Jack of clubs
                [12] the Queen of clubs
                [13] the King of clubs
                [14] the Ace of clubs
               *[other] the { $rank } of clubs
            }
        [diamonds]
            { $rank ->
                [11] the Jack of diamonds
                [12] the Queen of diamonds
                [13] the King of diamonds
                [14] the Ace of diamonds
               *[other] the { $rank } of diamonds
            }
        [hearts]
            { $rank ->
                [11] the Jack of hearts
                [12] the Queen of hearts
                [13] the King of hearts
                [14] the Ace of hearts
               *[other] the { $rank } of hearts
            }
       *[spades]
            { $rank ->
                [11] the Jack of spades
                [12] the Queen of spades
                [13] the King of spades
                [14] the Ace of spades
               *[other] the { $rank } of spades
            }
    }
# This and the next three are the one letter in the corner of a jack, queen, king and ace.
suit-clash-mark-jack = J
suit-clash-mark-queen = Q
suit-clash-mark-king = K
suit-clash-mark-ace = A

## Suit Clash: the commentary

# $card is suit-clash-card-as-object.
suit-clash-played =
    { $player ->
        [you] You played { $card }.
       *[other] { $player } played { $card }.
    }
suit-clash-drew =
    { $player ->
        [you]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] You had no clubs and drew { $count } card.
                       *[other] You had no clubs and drew { $count } cards.
                    }
                [diamonds]
                    { $count ->
                        [one] You had no diamonds and drew { $count } card.
                       *[other] You had no diamonds and drew { $count } cards.
                    }
                [hearts]
                    { $count ->
                        [one] You had no hearts and drew { $count } card.
                       *[other] You had no hearts and drew { $count } cards.
                    }
               *[spades]
                    { $count ->
                        [one] You had no spades and drew { $count } card.
                       *[other] You had no spades and drew { $count } cards.
                    }
            }
       *[other]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] { $player } had no clubs and drew { $count } card.
                       *[other] { $player } had no clubs and drew { $count } cards.
                    }
                [diamonds]
                    { $count ->
                        [one] { $player } had no diamonds and drew { $count } card.
                       *[other] { $player } had no diamonds and drew { $count } cards.
                    }
                [hearts]
                    { $count ->
                        [one] { $player } had no hearts and drew { $count } card.
                       *[other] { $player } had no hearts and drew { $count } cards.
                    }
               *[spades]
                    { $count ->
                        [one] { $player } had no spades and drew { $count } card.
                       *[other] { $player } had no spades and drew { $count } cards.
                    }
            }
    }
# $card is suit-clash-card-as-object.
suit-clash-took =
    { $player ->
        [you] You took { $card }. The round is void.
       *[other] { $player } took { $card }. The round is void.
    }
# Plays the first card of the next round.
suit-clash-leads =
    { $player ->
        [you] You lead.
       *[other] { $player } leads.
    }
suit-clash-last-card-call = Last card!
# Got rid of their last card.
suit-clash-went-out =
    { $player ->
        [you]
            { NUMBER($place, type: "ordinal") ->
                [one] You went out { $place }st.
                [two] You went out { $place }nd.
                [few] You went out { $place }rd.
               *[other] You went out { $place }th.
            }
       *[other]
            { NUMBER($place, type: "ordinal") ->
                [one] { $player } went out { $place }st.
                [two] { $player } went out { $place }nd.
                [few] { $player } went out { $place }rd.
               *[other] { $player } went out { $place }th.
            }
    }

## Suit Clash: the table

# Only spoken. The cards that you hold.
suit-clash-your-hand = Your hand
suit-clash-task-lead = Your turn: lead any card
# You have none of the suit, so you must draw.
suit-clash-task-draw =
    { $suit ->
        [clubs] Your turn: no clubs
        [diamonds] Your turn: no diamonds
        [hearts] Your turn: no hearts
       *[spades] Your turn: no spades
    }
suit-clash-task-follow =
    { $suit ->
        [clubs] Your turn: play clubs
        [diamonds] Your turn: play diamonds
        [hearts] Your turn: play hearts
       *[spades] Your turn: play spades
    }
# A button, as are the next two.
suit-clash-take-top = Take the top card
suit-clash-draw-until = Draw until you can play
suit-clash-draw = Draw a card
# Only spoken. Names the line that says what has just happened.
suit-clash-last-move = Last move
suit-clash-void-warning =
    { $count ->
        [one] The deal ends after { $count } more void round.
       *[other] The deal ends after { $count } more void rounds.
    }
# Under the name of a player who has got rid of all their cards. Little room.
suit-clash-out-in-place =
    { NUMBER($place, type: "ordinal") ->
        [one] Out { $place }st
        [two] Out { $place }nd
        [few] Out { $place }rd
       *[other] Out { $place }th
    }
# Under the name of a player who holds one card. Little room.
suit-clash-last-card = Last card
# Only spoken.
suit-clash-deck =
    { $count ->
        [one] Deck: { $count } card
       *[other] Deck: { $count } cards
    }
# Only spoken. The cards that have been played.
suit-clash-pile = Pile
# In place of a suit, when any card may be played. Little room.
suit-clash-free-lead = Free lead
# Only spoken, before the name of the player who leads.
suit-clash-controller = Controller:

## Playing with friends

room-friends-title = Play with friends
# A menu item that leads to other people’s games.
watch-menu = Watch
watch-menu-detail = Games being played now
leaderboard-title = Leaderboards
# A room is where friends play cards online. A table is a Cluedo game whose log is shared.
room-join-title = Join a room or a table
room-code-or-link = Any code or link
# A button beside the field for a code.
room-find = Find
room-which-host = Who is hosting?
room-which-host-detail = Type the address that the host’s app shows under “Hosting on this Wi-Fi”. Their link or QR code needs no address.
room-hosts-address = The host’s address
room-start-table = Start a Cluedo table
room-start-table-detail = One person logs, and every notebook follows
room-create = Create a room
# This and the next four go under a row on the home screen. A ranked game counts for the leaderboard.
ranked-closed = The ranked game has closed
ranked-game = A ranked game
room-back-to-seat = Back to your seat
room-seat-gone = You no longer have a seat
room-last = Your last room
# Only spoken. $game is a game’s title.
ranked-resume = Resume { $game }
# A heading. A room here is where friends play cards online, and $code is such as BCD 346.
room-with-code = Room { $code }

## Arriving at a room

room-bad-code = That is not a room code
room-bad-link = This link is damaged
room-bad-link-detail = The server that it names is not a web address. Ask for the link again.
room-new-server = Use this server?
# $server is a web address.
room-new-server-detail = The room is on { $server }, which this phone has not used before.
# “It” is the server.
room-new-server-sees = It will see your name and your moves, and nothing from your notebook.
room-new-server-adopt = Make it my usual server
room-new-server-decline = Not now
room-new-server-connect = Connect
# A player with no account, in a list of names.
room-guest-named = { $name } (guest)
# Under a game’s title. $players lists those who are in the room.
room-with-players = With { $players }
room-seat-given-up = Your seat was given up while you were away.
room-can-watch = You can watch, and take a seat when one is free.
# No more spectators are let in.
room-cannot-watch = There is no more room to watch.
# A button: enter as a spectator.
room-watch = Watch
# A button: enter as a player.
room-join = Join
# A heading: where friends play cards online, not a room in Cluedo.
room-title = Room
# A heading over why a room cannot be entered.
room-refused = No way in
# Says which server gave that answer. $server is its address.
room-server-asked = Parlour asked { $server }.
# Another room.
room-try-another = Join or open another
room-closed = The room has closed
room-closed-detail = Its players have left, or it stood idle for an hour.
room-removed = You have been removed
room-removed-detail = The host has taken you out of this room.
room-replaced = You are playing somewhere else
room-replaced-detail = Another tab or phone has taken your seat.
room-play-here = Play here instead
room-not-left = There was no connection, so you have not left the room.
room-game-goes-on = The game is going on without you.
room-game-waits = Your game is waiting, but not for long.
# A short button beside those three messages, which returns to the room.
room-go-back = Go back

## A room between games

# The first player to reach this many points wins the match.
lobby-target = First to { $count }.
lobby-clock =
    { $count ->
        [one] { $count } second a turn.
       *[other] { $count } seconds a turn.
    }
# Turns have no time limit.
lobby-no-clock = No clock.
lobby-waiting-for-host = Waiting for the host to start.
lobby-abandoned = Nobody was left to play the last deal, so it did not count.
# A button.
lobby-invite = Invite
# Only spoken.
lobby-players = Players
# Only spoken.
lobby-add-bot = Add a bot
lobby-add-bot-heading = Add a bot (no leaderboard points)
# A button: leave the room or its game.
room-leave = Leave
# A button: play the next hand of a match.
room-next-deal = Next deal
# A button.
lobby-start = Start
# A short note under a player’s name. The host runs the room.
lobby-host = Host
# Not connected.
lobby-away = Away
lobby-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# Under a player’s name: how many games they have won here.
lobby-won = Won { $count }
# A button that takes a player out of the room.
lobby-remove = Remove { $name }
lobby-remove-title = Remove { $name } from the match?
lobby-remove-confirm = Remove
lobby-remove-person = If they come back before it ends, they have their points again.
lobby-remove-bot = A bot’s points go with it.
# $players is one name or a list, never the reader.
room-waiting-for = Waiting for { $players }
room-leaving-held-up = You have not left yet, as there is no connection. Stay on this screen and you will leave when it is back.
# A button and a heading, for a spectator who wants to play.
room-take-seat = Take a seat
# Only spoken: the room’s settings.
lobby-settings = Settings
# Only spoken: the choice of game.
lobby-game = Game
lobby-public = Let anyone watch
# A match is several deals, played to a number of points.
lobby-end-match-title = End this match?
lobby-end-match-detail = Everyone’s points go back to nothing.
# A button: do not end the match.
lobby-play-on = Play on
# A button: end the match.
lobby-end-match = End it
lobby-invite-title = Invite friends
# Only spoken: the room’s web link.
lobby-link = Link
lobby-localhost = Only this computer can open a localhost link. Open Parlour at its Wi-Fi address to invite phones.
room-code = Room code

## A game in a room

room-unplayed = Nobody made a move, so this game gives no points.
room-bot-no-points = A game with a bot gives no leaderboard points.
room-points-given = Points have gone to the leaderboard.
# The next game. It follows one of those three sentences.
room-host-starts-next = The host starts the next.
room-change-game = Change the game
room-back-to-lobby = Back to the room
# A button.
room-rematch = Rematch
room-leave-title = Leave the game?
# “Out”: finished, with no cards left.
room-leave-detail = Unless you are already out, you forfeit and rank last. The others play on.
room-leave-match-title = Leave the match?
room-leave-match-detail = The others play on. If you come back before it ends, you have your points again.
room-leave-last = Nobody else is here to play on, so the room closes.
room-last-time-out = If your clock runs out once more, you forfeit.
room-forfeited-on-time = You forfeited: your clock ran out three times in a row.
# A button: do not leave the game.
room-stay = Stay
# Only spoken.
room-paused = Paused
# Only spoken: names the countdown for a player who has lost their connection.
room-pause-countdown = Seconds to come back
# $count is how many players are missing.
room-pause-detail =
    { $count ->
        [one] Their connection dropped. The game is paused, and they forfeit if they are not back in time.
       *[other] Their connection dropped. The game is paused, and they forfeit if they are not back in time.
    }
room-pause-extend = Wait a minute longer
watch-other-games = Other games
watch-list-title = Games being played
# Only spoken: the moves in words, for a spectator.
watch-commentary = Commentary
# Only spoken: emoji from other players.
room-reactions = Reactions
# A button: send an emoji.
room-react = React
# One short line over the board.
ranked-line = Ranked: dealt and timed by the server
# A button.
ranked-leaderboard = Leaderboard
ranked-play-again = Play again

## Watching

# A heading over other people’s games.
watch-title = Watch
watch-none = No game is being played just now. A room’s game appears here if its host lets anyone watch.
# Only spoken: the games being played.
watch-games = Games

## Leaderboards

# A tab, so keep it short. $game is a game’s title.
leaderboard-solo = Solo { $game }
# Only spoken: names the tabs.
leaderboard-choice = Leaderboard
# The page before.
leaderboard-previous = Previous
# The page after.
leaderboard-next = Next
leaderboard-page = { $page } of { $pages }
leaderboard-solo-hint = Each player’s best ranked game, by time and then moves.
leaderboard-points-hint = 3 points for first, 2 for second and 1 for third. Forfeits and games with a bot give none.
leaderboard-empty = Nobody is on this board yet. Play a game to be the first.
# Only spoken.
leaderboard-standings = Standings
leaderboard-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
leaderboard-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
leaderboard-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Names

# A small badge after the name of a player with no account.
name-guest = Guest
name-yours = Your name
# $name is the reader’s account.
name-playing-as = Playing as { $name }
# Stands for the name of a guest who has given none.
name-unnamed = Anonymous
# A second or later such guest in one room. Keep the number last.
name-unnamed-numbered = Anonymous { $number }
# Stands for the name of an account that has been deleted.
name-deleted = Former player
# “Anonymous” as in name-unnamed.
name-not-used = { $name } could not be used, so you are playing as Anonymous.

## Accounts

account-title = Your account
account-guest = Playing as a guest
account-signed-in-as = Signed in as { $name }
# A menu item, a heading and a button.
account-rename = Change name
# “It” is the name.
account-rename-hint = Others see it in rooms and on leaderboards.
account-renamed = Name changed.
# A menu item, a heading and a button.
account-sign-up = Create account
account-sign-up-hint = Your results come with you. Choose a password of { $shortest } characters or more.
account-signed-up = Account created.
# A menu item, a heading and a button.
account-sign-in = Sign in
account-sign-in-hint = Your seat in any room comes with you.
# A switch: the results won here as a guest join the account’s.
account-bring-results = Add this phone’s results as a guest
account-signed-in = Signed in.
# A menu item, a heading and a button.
account-change-password = Change password
account-change-password-hint = Your other phones will be signed out, and you get a new recovery code.
account-forgot = Forgotten it?
account-recover = Get back in
account-recover-hint = Type the recovery code that came with your last password, and choose a new one.
account-recovery-code = Recovery code
account-code-hint = If you forget your password, this gets you back in. Write it down or keep a picture of it: it is shown only now.
account-code-copy = Copy
account-code-copied = Copied. Paste it somewhere safe.
account-code-kept = I have kept it
account-needs-https = Accounts need an https:// address. Here, others on the network could read a password.
account-password-in-doubt = The connection was lost, so your password may have changed, and your recovery code with it. Send this again to be sure of both.
account-sign-up-in-doubt = The connection was lost, so the account may have been made. Send this again to be sure.
account-delete-in-doubt = The connection was lost, so the account may have been deleted.
account-sign-out-title = Sign out, and give up your seat?
account-sign-out-detail = A room or a ranked game is waiting for you. Signing out forfeits it.
account-stay = Stay signed in
field-reveal = Show what I type
field-conceal = Hide what I type
account-password-changed = Password changed.
# A menu item, a heading and a button.
account-delete = Delete account
account-delete-hint = This removes your name and all your results. It cannot be undone.
account-deleted = Account deleted.
account-name = Name
account-password = Password
account-new-password = New password
account-sign-out = Sign out
account-signing-out = Signing out…
account-signed-out = Signed out.
# Only spoken: names the notice that follows.
account-lost-label = Signed out
account-lost = You are no longer signed in as { $name }.
account-lost-detail = You are no longer signed in as { $name }. Its password may have been changed, or the account deleted.
account-stay-guest = Stay a guest
account-sign-in-again = Sign in again
account-still-asking = The last request is still on its way. Try again.
# $cause says why the phone could not save.
account-not-kept = This phone will forget who you are: { $cause }.

## The connection

# This and the next three go in a small badge in the top bar: 12 letters at most.
connection-connecting = Connecting
connection-online = Online
connection-reconnecting = Reconnecting
connection-offline = Offline
# Only spoken: names that badge.
connection-label = Connection
connection-waiting = Connecting…
connection-no-server = No room server
# $server is an address. Settings and Advanced are as that screen names them.
connection-no-answer = Nothing answered at { $server }. Check your connection, or name another server in Settings, under Advanced.
connection-static-host = { $server } has only the app. For Cluedo, share a case and catch up by its QR code. For rooms, join someone who hosts on your Wi-Fi.
connection-none-named = Open a friend’s room link, or name a server in Settings, under Advanced.
# Without a server.
connection-not-needed = The notebook and the card games work without one.
# A button that opens the app’s settings.
connection-settings = Settings
rest-title = One moment
rest-on-its-way = Fetching the rest of Parlour…
rest-failed = This part has not arrived yet
rest-failed-detail = Check your connection. It opens by itself as soon as it arrives. If you are online and it does not, reload.
connection-lost = The connection was lost. Try again.
connection-not-done = There is no connection, so that was not done.

## Codes of rooms and tables

# $length is always 6, here and below.
code-room-length = A room code has { $length } letters and digits, and this has { $count }.
code-room-character = No room code has “{ $character }” in it.
code-one-short = “{ $typed }” is a character short: a code has { $length } letters and digits.
code-one-long = “{ $typed }” is a character too long: a code has { $length } letters and digits.
code-length = A code has { $length } letters and digits, and “{ $typed }” has { $count }.
code-character = No code has “{ $character }” in it. Check “{ $typed }” with whoever sent it.
code-several = There are two codes here, { $first } and { $second }. Keep only the one that you want.

## Why the server refused

# The server sends the English of these beside each code, so older apps show it too.

fault-malformed = The server could not read that message.
fault-too-large = That message is too large.
fault-too-fast = Too many requests at once. Wait a moment.
# “Hello” is the first message of the protocol. Only a faulty app meets this.
fault-hello-first = A connection starts with one hello.
fault-version = This app and the server are different versions of Parlour. Update the older one.
fault-busy = The server is full. Try again later.
fault-too-many-connections = Too many phones on this network are connected to the server. Close Parlour on some.
fault-storage = The server could not save that, so it did not happen.
fault-no-such-room = There is no room or table with that code. It may have closed.
fault-too-many-guesses = Too many codes have been tried from this network. Wait a minute.
fault-too-many-rooms = Too many rooms or tables are open from this network.
fault-not-seated = You have no seat in this room.
fault-not-host = Only the host can do that.
fault-full = All the seats are taken.
# Why no seat can be had just now.
fault-started = A game is being played.
fault-too-few-players = This game needs more players.
fault-too-many-players = That game has fewer seats than this room has players.
fault-not-allowed = That cannot be done in this room.
fault-no-such-table = That table is not open on the server. It may have closed, or its host may be offline.
fault-table-full = Ten phones are at this table already.
# The log is the list of turns in a Cluedo game.
fault-table-log-full = This table’s log is full, so that change was not made.
fault-table-locked = This table is locked. Ask its host to unlock it.
fault-turned-away = The table did not let you in.
fault-removed = The host has removed this phone from the table. You keep your notes.
fault-paused = The game is paused.
fault-stale = That move was for a turn that has passed.
fault-not-your-turn = It is not your turn.
fault-illegal-move = The rules do not allow that move now.
fault-bad-name = A name has 1 to { $longest } characters.
fault-name-taken = That name belongs to an account. Choose another, or sign in.
fault-name-reserved = Parlour uses that name for players who have none. Choose another.
fault-bad-password = A password has { $shortest } to { $longest } characters.
fault-wrong-password = That name and password do not match.
fault-wrong-recovery-code = That name and recovery code do not match.
fault-too-many-attempts = Too many passwords have been tried. Wait a minute.
fault-needs-account = That needs an account.
fault-has-account = You are signed in to an account. Sign out first.
fault-unknown = The server refused.

## Text size

# Only spoken.
text-size-label = Text size
# Two letters that show each size.
text-size-sample = Aa

## Hosting on this Wi-Fi

host-start = Host on this Wi-Fi
host-start-detail = This device brings everyone together. No internet is needed.
# The title of a screen: 22 letters at most.
host-title = Hosting on this Wi-Fi
host-who-is-here = Who is here
host-nobody-here = Nobody has joined yet.
host-here = Here now: { $names }.
host-address = This device’s address
host-open-address = Invite people from your table or room. Anyone on this Wi-Fi can also open Parlour here, with nothing to install:
host-other-addresses = If that does not open, try { $addresses }.
host-apps-only = This copy of Parlour was built without the web app, so only people with the installed app can join. Invite them from your table or room.
# A plain page in the browser of someone who has opened the host's address.
host-no-page = This device hosts only people who have the Parlour app. Open the app, choose “Open a link”, and paste the invitation.
host-keep-open = Keep Parlour open on this device. If it sleeps, everyone catches up when it is back. Hosting stops after half an hour with no guests.
host-guest-lost-notes = Was that you, before the host’s address changed? Your notes are in the tab that you had open. Paste the new invitation into “Open a link” there.
host-guest-look-for-notes = No such tab? Look for my notes
host-stop = Stop hosting
host-stop-title = Stop hosting?
host-stop-detail = Everyone keeps their own notes. Tables and rooms wait here until you host again.
host-carry-on = Keep hosting
host-table-stopped = This table is on this device, which is not hosting now.
host-port-taken = Another program, or another Parlour window, is using this device’s usual address. Close it and try again.
host-new-address = Use a new address, and invite everyone again
host-failed = Hosting could not start: { $cause }.
host-not-resumed = Hosting could not start again.
host-cannot-invite = Nobody else can reach this device just now, so there is no invitation to send.
host-no-network = This device is on no Wi-Fi.
host-no-network-advice = Join the Wi-Fi that the others are on, or switch on this phone’s hotspot and have them join it.
host-new-network = This device is on another network.
host-new-network-advice = Nobody can join until you host on it. If the others are on it too, do that and invite them again.
host-on-this-network = Host on this network
host-here-too = Host at { $addresses } too
host-lapsed = Hosting stopped after half an hour with no guests.
# A button on a brief message: 12 letters at most.
host-what-to-do = What to do

## The ways to a server

ways-title = Ways to play together
ways-detail = For one log that everyone shares
ways-wifi = On one Wi-Fi.
ways-wifi-detail = Someone with the installed Parlour app taps “Host on this Wi-Fi” and shows you a QR code. No internet is needed.
ways-friend = With a friend’s invitation.
ways-friend-detail = If they have started a table or a room, open their link or scan their code.
ways-own = On your family’s own server.
ways-own-detail = If someone runs one, type its address in Settings, under Advanced.

## A guest in a browser

take-home-title = Take your case home
take-home-detail = This page comes from a device on this Wi-Fi, so it will not open anywhere else. Save your cases to a file now. In Parlour at home, choose Restore in Settings.
take-home-save = Save my cases

## Installing the web app

# The heading in Settings, and of the sheet with the steps.
install-title = Install Parlour
# A button: a verb.
install-button = Install
install-not-now = Not now
# Beside the app's name, in small letters, once: the app now works with no network. Two short words.
install-ready-offline = Ready offline
install-offer = Install Parlour to open it with one tap, even with no signal.
# Safari does this.
install-erases = This browser erases your cases and scores after seven days of use without a visit to Parlour. The installed app keeps them.
# The same, where Parlour cannot be installed.
install-erases-back-up = This browser erases your cases and scores after seven days of use without a visit to Parlour. Back up to keep them.
install-impossible = Parlour can be installed, and work offline, only from an address that starts with https://.
# The quoted words are Chrome's, in your language.
install-from-menu = If Parlour is not on your home screen yet, look in your browser’s menu for “Install” or “Add to Home screen”.
# In this and the next two, the quoted words are Safari's, in your language.
install-step-share = Tap “Share”, in Safari’s toolbar or its menu.
install-step-add = Choose “Add to Home Screen”.
install-step-dock = In Safari’s “File” menu, choose “Add to Dock”.
# Back up, Restore and Settings are as the app names them.
install-starts-empty = The installed app starts empty. To bring your cases, choose “Back up” here, then “Restore” in its Settings.
# Said after a tap on “Open in the app”. The quoted words are incoming-continue-here.
incoming-app-missing = If nothing opened, this phone does not have the Android app. Choose “Continue here”.

## Scanning a QR code

scan-start = Scan a QR code
scan-stop = Stop scanning
# Only spoken: names the camera's picture.
scan-viewfinder = What the camera sees
scan-hint = Point the camera at the code on your friend’s phone.
scan-not-ours = That QR code is not from Parlour.
scan-refused = Parlour may not use the camera. Allow it in your browser’s or phone’s settings, or paste the link.
scan-no-camera = This device has no camera. Paste the link, or type the short code.
scan-failed = The camera is not working. Close any other app that uses it, and try again.
scan-not-fetched = The scanner needs a connection the first time. Try again, or type the short code.

## Addresses

address-malformed = That is not a web address. Type one like example.com or 192.168.1.4:8080, with no spaces, ? or #.
# $server is an address.
connection-barred = This page could not reach { $server }. If the browser asks about your local network, allow it. Otherwise open that server’s own page, which keeps its own cases.
# A link.
connection-open-server = Open the server’s page

## An old Android phone

# Shown in place of the app. "Android System WebView" and "Chrome" are apps: use their names in your language's Play Store.
system-old-web-view = Parlour needs a newer Android System WebView. Update it and Chrome in the Play Store, then open Parlour again.
# A link to its page in the Play Store.
system-update-web-view = Update Android System WebView
