### Parlour in German. Written by a model, and not checked by a native speaker.
###
### notebook: Notizblock
### case: Fall
### suspects, weapons, rooms: Verdächtige, Waffen, Räume
### suggestion: Verdacht (to ask: fragen nach)
### accusation: Anklage
### envelope: Umschlag
### answer (in the envelope): Lösung
### turn, move: Zug
### log: Verlauf (its sentences are in the present tense)
### to log: eintragen
### mark: Markierung (check: Haken, cross: Kreuz)
### note: Notiz
### journal: Journal
### grid, cell: Tabelle, Feld
### deck: Kartensatz
### edition: Ausgabe
### the deal (in Cluedo): Verteilung
### leftover cards: Restkarten
### face up, face down: offen, verdeckt
### hidden (notes): versteckt
### covered (answer): abgedeckt
### ruled out: scheidet aus
### passed, excused, showed: gepasst, befreit, gezeigt
### to go home: aussteigen
### advice: Tipps
### hint: Tipp
### clue: Hinweis
### levels of help: Papier, Logik, Chancen
### review: Rückblick
### live table: Live-Tisch
### seat: Platz
### host: die Spielleitung
### phone: Handy
### backup, to restore one: Sicherung, einspielen
### room (online): Raum
### ranked: gewertet
### leaderboard: Bestenliste
### best score: Rekord
### deal, match (in the card games): Runde, Partie
### round (in Suit Clash): Stich
### deck, pile (in Suit Clash): Stapel, Ablage
### tile: Kärtchen
### a card's name: bare, or after "die Karte"
### a cause: always after a colon, so it has a capital

## Everywhere

locale = de
time-with-tenths = { $time },{ $tenths }
percent = { $number } %
count-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
count-players = { $count } Spieler
player-you = Du
player-you-in-list = du
player-someone = Jemand
player-who-left = Jemand (nicht mehr dabei)
button-cancel = Abbrechen
button-close = Schließen
button-delete = Löschen
button-done = Fertig
button-home = Startseite
button-redo = Wiederherstellen
button-save = Speichern
button-try-again = Noch einmal
button-undo = Rückgängig
button-why = Warum?
server-unreadable = Der Server hat etwas geschickt, das diese Version von Parlour nicht lesen kann. Aktualisiere die App.

## Shared controls

button-keep = Behalten
button-final = Ja, endgültig
qr-too-long = Dieser Link ist zu lang für einen QR-Code. Sende oder kopiere ihn stattdessen.
qr-label = QR-Code des Links
send-not-copied = Der Link ließ sich nicht kopieren: { $cause }.
send-not-sent = Der Link ließ sich nicht senden: { $cause }. Kopiere ihn stattdessen.
send-copy = Link kopieren
send-copied = Link kopiert.
send-send = Senden
toasts-label = Meldungen

## Home

settings-title = Einstellungen
home-carry-on = Weiterspielen
home-friends = Mit Freunden spielen
home-cabinet = Kartenspiele
home-notebook = Der Detektiv-Notizblock
home-notebook-blurb = Für Cluedo am echten Brett
home-open-link = Link öffnen
home-new-case = Neuer Fall
home-friends-detail = Tische und Räume
home-cases-on-file =
    { $count ->
        [one] { $count } Fall in den Akten
       *[other] { $count } Fälle in den Akten
    }
not-found-title = Nicht gefunden
not-found-heading = Diesen Raum gibt es nicht
not-found-text = Diese Adresse führt in Parlour nirgendwohin. Hat sie dir jemand geschickt? Dann lass sie dir noch einmal schicken.
not-found-home = Zur Startseite

## Settings

settings-look = Aussehen und Ton
settings-theme = Design
settings-sounds = Töne und Vibration in Spielen
settings-how = So geht’s
about-label = Über Parlour
settings-advanced = Erweitert
settings-advanced-detail = Adressen für Links, Server und Bilder
settings-links = Links
settings-web-address = Webadresse für Links
settings-web-address-example = Wo Parlour im Netz liegt
settings-server-example = Wo parlour-server läuft
settings-online = Räume und Live-Tische
settings-online-hint = Dafür und für die Bestenlisten brauchst du einen Parlour-Server. Alles andere geht ohne.
settings-server = Server für Räume
settings-share-live = Tisch beim Teilen live schalten
settings-link-example = Deine Links sehen aus wie
settings-language = Sprache
settings-language-of-phone = Wie das Handy ({ $language })
settings-language-not-fetched = { $language } ließ sich nicht laden. Parlour stellt um, sobald du wieder online bist.
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-size-usual = Normale Schrift
settings-size-large = Große Schrift
settings-size-largest = Größte Schrift

## About

about-title = Über Parlour
about-blurb = Ein Detektiv-Notizblock und vier Kartenspiele für den Spieleabend.
about-licence = Open Source, unter MIT oder Apache-2.0.
about-thanks = Mit Dank an
about-owners = Cluedo und Clue gehören Hasbro. Pokémon gehört Nintendo, Creatures und Game Freak. Parlour steht mit keiner dieser Firmen in Verbindung.
about-version = Version { $version }
about-lucide = Symbole, ISC-Lizenz
about-twemoji = Tiere, CC BY 4.0
about-pictogrammers = Bilder auf den Karten, Apache 2.0
about-pokeapi = Namen und Bilder der Pokémon
about-dioxus = Das Framework der App
about-fluent = Das Format der Übersetzungen
about-rqrr = Liest QR-Codes, ISC- und MIT-Lizenz
about-translations = Die Übersetzungen stammen von einem KI-Modell und wurden nicht von Muttersprachlern geprüft.

## Updates

update-label = Update
update-row = Es gibt ein Update für Parlour
update-reload = Neu laden
update-toast = Es gibt ein Update für Parlour.
update-finish-first = Mach hier erst fertig. Das Update wartet auf der Startseite.
update-unsaved-title = Neu laden, ohne zu speichern?
update-anyway = Trotzdem laden
update-not-now = Jetzt nicht
update-unsaved-notes = Deine letzten Notizen ließen sich nicht speichern. Beim Neuladen gehen sie verloren.
update-unsaved-game = Dieses Spiel ließ sich nicht speichern. Beim Neuladen gehen deine letzten Züge verloren.
update-waits = Das Update wartet auf der Startseite.

## The device. Each is a cause that ends a sentence, after a colon or in brackets

device-storage-full = Der Speicher dieses Geräts ist voll
device-storage-denied = Parlour darf auf diesem Gerät nichts speichern ({ $cause })
device-saved-by-newer = Die Daten stammen aus einer neueren Version von Parlour
device-saved-damaged = Die Daten sind beschädigt
device-no-folder = Es gibt keinen Ordner für App-Daten
device-no-share-sheet = Dieser Computer hat kein Menü zum Teilen
device-not-text = Das ist kein Text
device-browser-refused = Der Browser hat es nicht erlaubt
device-site-data-blocked = Websitedaten sind in den Einstellungen des Browsers gesperrt
device-storage-silent = Der Speicher des Browsers antwortet nicht
device-clipboard-unreadable = Parlour darf in diesem Browser die Zwischenablage nicht lesen
device-no-network = Das Netzwerk ließ sich nicht nutzen ({ $cause })
device-no-answer = Das Handy hat nicht geantwortet
device-failed = Das Handy meldet einen Fehler ({ $cause })
device-no-clipboard = Dieses Handy hat keine Zwischenablage
device-no-picker = Dieses Handy hat keine Dateiauswahl
device-already-choosing = Ein anderes Fenster ist noch offen
device-file-not-opened = Die Datei ließ sich nicht öffnen

## Outside the app’s own screens

restarted-file-unused = Parlour wurde neu gestartet und hat die Datei nicht verwendet. Versuch es noch einmal.
system-description = Ein Detektiv-Notizblock für Cluedo am Spieleabend.
system-needs-javascript = Parlour braucht JavaScript. Schalte es ein und lade die Seite neu.
system-could-not-start = Parlour konnte nicht starten. Prüfe deine Verbindung und lade die Seite neu.
system-local-network = Parlour nutzt dein WLAN, um einen Tisch mit Handys in der Nähe zu teilen und um die eigenen Seiten anzuzeigen.

## Setting up a case

setup-discarded = Neuer Fall verworfen.
setup-help = Hilfe
setup-case-name = Name des Falls
setup-title-editing = Spieler und Karten
setup-title-new = Neuer Fall
setup-discard = Verwerfen
setup-start = Starten
setup-kind = Art der Notizen
setup-kind-notebook = Notizblock
setup-kind-checklist = Einfache Liste
setup-checklist-hint = Große Namen zum Durchstreichen, wie auf Papier: Einmal tippen genügt. Zum vollen Notizblock kannst du später wechseln.
setup-host-only = Am Live-Tisch ändert nur die Spielleitung Spieler und Karten.
setup-more = Mehr Optionen
setup-more-detail = Verteilung, Hilfe und Name des Falls
setup-same-table = Gleicher Tisch
setup-reset = Notizblock leeren
setup-reset-detail = Löscht Markierungen, Verlauf, deine Karten und die Notizen zu Karten. Spieler und Journal bleiben.
setup-players = Spieler
setup-colour-of = Farbe von { $player }: { $colour }
setup-name-in-seat = Name auf Platz { $number }
setup-is-me = { $player } bin ich
setup-move-or-remove = { $player } verschieben oder entfernen
setup-players-order = der Reihe nach
setup-player-count = Anzahl der Spieler
setup-me = Ich
setup-colours = Farben
setup-move-up = Nach oben
setup-move-down = Nach unten
setup-remove = Entfernen
setup-my-cards = Meine Karten
setup-optional = optional
setup-leave-out-received = Lass Karten weg, die du bekommen hast, als jemand ausgestiegen ist. Nach denen fragt der Notizblock extra.
setup-is-that-all = Sind das alle deine Karten?
setup-my-first-cards = Meine Karten vom Anfang
setup-yes-all = Ja, alle { $count }
setup-take-your-seat = Nimm Platz
setup-your-seat = Dein Platz und deine Karten
setup-seat-taken = Diesen Platz hat schon ein anderes Handy. Nimm ihn nur, wenn es deiner ist.
setup-choose-who = Wähle, wer du bist
setup-take-this-seat = Hier Platz nehmen
setup-seat-needs-yes = Diesen Platz hat schon ein anderes Handy. Es oder die Spielleitung kann ihn dir geben oder als Team mit dir teilen.
setup-ask-for-seat = Um den Platz bitten
setup-which-player = Wer bist du?
setup-gone-home = { $name } ist ausgestiegen, behält aber wegen der verteilten Karten eine Spalte. Wurden seitdem Züge eingetragen? Dann schließe dieses Fenster und wähle im Verlauf beim ersten davon „Davor einfügen“.
setup-what-happened = Was ist mit { $name }?
setup-never-played = War nie dabei
setup-never-played-detail = Hat keine Karten bekommen und steht aus Versehen auf der Liste.
setup-still-playing = { $name } spielt noch mit
setup-order-why = Warum ändert sich die Reihenfolge?
setup-order-was-wrong = Sie war falsch
setup-order-was-wrong-detail =
    { $count ->
        [one] In { $count } Zug wird neu bestimmt, wer gepasst hat.
       *[other] In { $count } Zügen wird neu bestimmt, wer gepasst hat.
    }
setup-order-swapped = Wir haben Plätze getauscht
setup-order-swapped-detail = Die bisherigen Züge bleiben, wie sie sind.
setup-order-unexplained = Gib an, warum sich die Reihenfolge ändert.
setup-seat-needed = Wähle, wer du bist. Deine durchgestrichenen Karten stehen in deiner Spalte.
setup-renamed-label = Karten mit anderem Namen
setup-same-card = Dieselbe Karte?
setup-same-card-detail = dann wandern deine Notizen mit
setup-all-renamed = Alle
setup-renamed = { $old_name } heißt jetzt { $new_name }

## The deal

deal-title = Wie wurden die Karten verteilt?
deal-heading = Verteilung
deal-face-up-cards = Offene Karten
deal-everyone-answers = Alle antworten, auch wenn schon jemand gezeigt hat
rules-title = Regeln der Ausgabe
rules-detail = Was gefragt wird und wer antwortet
rules-asks = Eine Frage nennt
rules-one-of-each = Eine Karte jeder Art
rules-all-but-one = Alle Arten bis auf eine
rules-two-cards = Zwei beliebige Karten
rules-any-cards = Eine Gruppe von Karten
rules-answers-go-right = Geantwortet wird gegen die Spielrichtung
rules-undealt = Nicht verteilt, sondern vom Stapel gezogen
rules-peeks = Verdeckte Karten ansehen
rules-peeks-never = Nicht im Zug
rules-peeks-unanswered = Wenn niemand zeigt
rules-peeks-rooms = In ihren Räumen
deal-usual-way = Wir haben normal verteilt
deal-another-way = Wir haben anders verteilt
deal-face-down-question = Wie viele Karten liegen verdeckt auf dem Brett?
deal-dealt-out = Verteilt
deal-face-up = Offen
deal-face-down = Verdeckt
deal-who-has-more = Wer hat { $bigger } Karten? Wähle { $extras }
deal-chosen-of = { $chosen } von { $count }
deal-extra-question =
    { $count ->
        [one] Was wurde aus der Restkarte?
       *[other] Was wurde aus den { $count } Restkarten?
    }
deal-one-fewer = Eine Karte weniger: { $holder }
deal-one-more = Eine Karte mehr: { $holder }
deal-cards-of = Karten: { $holder }

## What saving a change to the players or cards would do

saving-label = Wenn du speicherst
saving-table-closes = Der Live-Tisch wird geschlossen, und verschickte Links funktionieren nicht mehr. Für einen neuen Tisch teile den Fall noch einmal.
saving-deck-loses = Nicht mehr im Kartensatz: { $cards }.
saving-more-cards = { $count } weitere
saving-you-lose = Ohne { $cards } verlierst du { $lost }.
saving-lost-entries =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
saving-lost-marks =
    { $count ->
        [one] { $count } Markierung
       *[other] { $count } Markierungen
    }
saving-lost-notes =
    { $count ->
        [one] { $count } Notiz
       *[other] { $count } Notizen
    }
saving-lost-cards = { $count } deiner Karten
saving-player-marks =
    { $count ->
        [one] Du verlierst { $count } Markierung bei { $name }.
       *[other] Du verlierst { $count } Markierungen bei { $name }.
    }
saving-player-entries =
    { $count ->
        [one] Aus { $count } Zug, in dem { $name } nicht nur gepasst hat, folgt nichts mehr.
       *[other] Aus { $count } Zügen, in denen { $name } nicht nur gepasst hat, folgt nichts mehr.
    }
saving-player-comes =
    { $count ->
        [one] { $name } zählt von Anfang an mit, gilt aber im bisher einzigen Zug als nicht gefragt.
       *[other] { $name } zählt von Anfang an mit, gilt aber in den bisherigen { $count } Zügen als nicht gefragt.
    }
saving-hands-resized = Jede Hand hat { $to } statt { $from }, und alles wird neu berechnet.
saving-hand-either = { $fewest } oder { $most } Karten
saving-hand-range = { $fewest } bis { $most } Karten
saving-sizes-forgotten = Bei manchen wird noch einmal gefragt, wie viele Karten sie haben.
saving-accusations-go =
    { $count ->
        [one] Eine falsche Anklage nennt nicht mehr eine Karte pro Kategorie und entfällt.
       *[other] { $count } falsche Anklagen nennen nicht mehr eine Karte pro Kategorie und entfallen.
    }
saving-face-up-forgotten = Nicht mehr offen: { $cards }.
saving-hand-moves = Deine Karten gelten dann als die von { $name }.
saving-checks-weaken =
    { $player ->
        [you]
            { $count ->
                [one] Dein Haken, dass jemand eine Karte hat, kann dann auch heißen, dass sie anfangs bei dir war.
               *[other] Deine { $count } Haken, dass jemand eine Karte hat, können dann auch heißen, dass sie anfangs bei dir war.
            }
       *[other]
            { $count ->
                [one] Dein Haken, dass jemand eine Karte hat, kann dann auch heißen, dass sie anfangs bei { $player } war.
               *[other] Deine { $count } Haken, dass jemand eine Karte hat, können dann auch heißen, dass sie anfangs bei { $player } war.
            }
    }

## Editions and decks

deck-edition = Ausgabe
deck-custom = Eigener Kartensatz
deck-edit = Karten ändern
deck-typing-hint = Eine Karte pro Zeile, oder Kommas dazwischen. Ein Emoji vor dem Namen wird zum Bild. Du kannst in jedes Feld auch einen ganzen Kartensatz einfügen.
deck-suspects = Verdächtige
deck-weapons = Waffen
deck-rooms = Räume
deck-numbered = Kategorie { $number }
deck-list-name = Name der Liste { $number }
deck-list-cards = Karten der Liste { $number }
deck-by-dice = Per Würfel erreicht
deck-move-up = Nach oben: { $name }
deck-remove = Liste entfernen: { $name }
deck-add = Liste hinzufügen
deck-who = Wer war’s?
deck-with-what = Womit?
deck-where = Wo?
deck-size =
    { $count ->
        [one] { $count } Karte im Kartensatz.
       *[other] { $count } Karten im Kartensatz.
    }
deck-read = Erkannt: { $lists }.
deck-left-out = Weggelassen: { $pieces }
deck-quoted = „{ $text }“
deck-and-more = { $pieces } und { $count } weitere

## Asking how to read a pasted deck

paste-one-list = Das ist alles eine Liste
paste-take-headings = Die ersten Karten sind Überschriften
paste-swap = Zeilen und Spalten tauschen

## Why a deck cannot be used. Each ends a sentence, after a colon

deck-error-empty-category = Eine Kategorie hat keine Karten
deck-error-no-name = Eine Karte oder Kategorie hat keinen Namen
deck-error-unknown-edition = Die Ausgabe ist unbekannt

## Decks kept under a name

kept-yours = Deine Kartensätze
box-recent = Zuletzt gespielt
box-list = Ausgaben
box-search = Nach Titel oder Karte suchen
box-not-found = Diese Ausgabe kennt Parlour nicht. Gib ihre Karten als eigenen Kartensatz ein.
box-one-source = Für einige dieser Karten gibt es nur eine Quelle. Vergleiche sie mit deinem Spiel.
box-no-source = Für diese Namen gibt es keine Quelle. Vergleiche sie mit deinem Spiel und ändere, was abweicht.
box-card-game = Für diese 15 Karten gibt es nur eine Quelle. Lösche fürs Grundspiel die drei mit einem +.
kept-keep-this = Kartensatz merken
kept-name = Name für diesen Kartensatz
kept-keep = Merken
kept-replace = Ersetzen
kept-done = Kartensatz gemerkt. Er steht in der Liste der Ausgaben.
kept-replaced = „{ $name }“ wurde ersetzt.
kept-send = Satz senden
kept-forget = Satz löschen
kept-forgotten = „{ $name }“ wurde gelöscht.
kept-needs-name = Gib dem Kartensatz einen Namen.
kept-too-many = Parlour merkt sich bis zu { $most } Kartensätze. Lösche einen, um Platz zu schaffen.
kept-not-saved = Deine Kartensätze ließen sich nicht ändern: { $cause }.
kept-unreadable = Die Liste deiner Kartensätze ließ sich nicht lesen: { $cause }.
kept-have = Du hast diesen Kartensatz als „{ $name }“ gespeichert.
kept-new-case = Neuer Fall mit diesen Karten
kept-link-title = Kartensatz
kept-sent =
    { $count ->
        [one] Ein Kartensatz mit { $count } Karte
       *[other] Ein Kartensatz mit { $count } Karten
    }

## The open case

case-screen-title = Notizblock
case-screen-all-cases = Alle Fälle
case-screen-share = Teilen
case-screen-menu = Menü zum Fall
case-screen-confidential = Streng geheim
case-screen-tap-to-see = Tippe, um deine Notizen zu sehen
case-screen-closed = Erledigt
case-screen-review = Rückblick
case-screen-log-turn = Zug eintragen
case-screen-finish-turn = Zug beenden
case-screen-finish-edit = Korrektur beenden
case-screen-none-open = Kein Fall geöffnet
case-screen-none-open-detail = Starte einen neuen Fall oder öffne einen Link von Freunden.
case-screen-open-link = Link öffnen
case-screen-new-case = Neuer Fall

## The toolbar

toolbar-name = Werkzeuge
toolbar-undo = Zurück
toolbar-log = Verlauf
toolbar-advice = Tipps
toolbar-nudge = Wink
toolbar-hide = Geheim
toolbar-show = Zeigen
toolbar-cards = Karten
toolbar-grid = Tabelle

## The cards and the grid

board-left = { $count } übrig
board-solved = gelöst
board-solved-by-marks = gelöst?
board-none-left = 0 übrig!
board-card-ruled-out = scheidet aus
board-card-in-envelope = im Umschlag
board-card-covered = abgedeckt
board-card-has-note = mit Notiz

## The Cards view

cards-name = Karten
cards-help-for-keys = Aktiviere eine Karte, um sie für den Zug zu wählen. Umschalt und Eingabe oder langes Drücken öffnet ihre Markierungen und ihre Notiz.
cards-not-caught = verpasst
cards-answer = Die Lösung
cards-mine = Meine
cards-mine-seen-by = Gezeigt an
cards-seen-by = Gezeigt
cards-face-up = Liegt offen
cards-peeked = Angesehen
cards-ruled-out = Scheidet aus
cards-said-open = möglich
cards-said-mine = meine
cards-said-seen-by = meine, gesehen von { $players }
cards-said-held-by = bei { $player }
cards-said-face-up = liegt offen
cards-said-peeked = angesehen
cards-said-deduced = gefolgert
cards-said-not-with = nicht bei { $players }
cards-said-unanswered = niemand konnte antworten
cards-said-peek = hier liegt eine verdeckte Karte
cards-said-in-reach = erreichbar

## The Grid view

grid-name = Notizblock
grid-help-for-keys = Mit den Pfeiltasten wechselst du das Feld. Aktivieren setzt die nächste Markierung, Umschalt und Eingabe zeigt alle zur Auswahl. Der Name einer Karte öffnet ihre Notiz und die Markierungen bei allen Spielern.
grid-none-left = Alle weg
grid-none-left-why = also ist eine Markierung falsch
grid-gone-home = ausgestiegen
grid-face-up = offen
grid-peeked = gesehen
grid-to-peek = ansehen
grid-cell-covered = Abgedeckt
grid-cell-seen = Von dir gesehen
grid-cell-deduced-check = Logisch gefolgert: Hat’s
grid-cell-deduced-cross = Logisch gefolgert: Hat’s nicht
grid-cell-copied = Aus dem Verlauf: { $mark }
grid-cell-entry = Vielleicht in Zug { $number } gezeigt

## The checklist

checklist-name = Liste
checklist-found = Überführt: { $card }

## Marks

mark-empty = Leer
mark-check = Hat’s
mark-cross = Hat’s nicht
mark-maybe = Vielleicht
mark-seen = Gesehen
mark-legend = Legende
mark-legend-taps = Tippen zum Wechseln, halten zum Wählen.
mark-legend-deduced = Logisch
mark-legend-copied = Aus dem Verlauf
mark-legend-entry = Eine davon in Zug { $number } gezeigt
mark-legend-put-away = Legende ausblenden
mark-numbers = Nummern
mark-number = Nummer { $number }
mark-numbers-hint = Eine von mehreren Karten? Gib allen dieselbe Nummer.

## Logging a turn

turn-askers = Wer fragt
turn-asked-by = Gefragt von { $player }
turn-bar = Zug eintragen
turn-tap-cards =
    { $player ->
        [you] Du fragst: 3 Karten antippen
       *[other] { $player } fragt: 3 Karten antippen
    }
turn-tap-so-many =
    { $player ->
        [you] Du fragst: { $number } Karten antippen
       *[other] { $player } fragt: { $number } Karten antippen
    }
turn-tap-any =
    { $player ->
        [you] Du fragst: alle Karten antippen
       *[other] { $player } fragt: alle Karten antippen
    }
turn-tap-more =
    { $count ->
        [one] Noch eine Karte antippen
       *[other] Noch { $count } Karten antippen
    }
turn-too-many = Zu viele: eine abwählen oder anklagen
turn-who-revealed = Wer deckt { $card } auf?
turn-other = Etwas anderes
turn-put-to = Nur eine Person gefragt
turn-put-to-player = Nur { $name } gefragt
turn-still-to-tap = Noch antippen: { $categories }
turn-tap-to-change = Ändern, dann Fertig antippen
turn-who-showed =
    { $player ->
        [you] Wer zeigt dir eine Karte?
       *[other] Wer zeigt { $player } eine Karte?
    }
turn-which-card-shown =
    { $player ->
        [you] Tippe die Karte an, die du zeigst
       *[other] Tippe an, was { $player } zeigt
    }
turn-which-card-seen = Tippe die gesehene Karte an
turn-verdict =
    { $player ->
        [you] Du klagst an. Richtig oder falsch?
       *[other] { $player } klagt an. Richtig oder falsch?
    }
turn-cards-not-caught = Nicht gehört
turn-no-suggestion = Kein Verdacht
turn-same = Derselbe Zug
turn-another = Anderer Zug
turn-right-accusation = Richtige Anklage
turn-wrong-accusation = Falsche Anklage
turn-save = Fertig
turn-nobody = Niemand
turn-showers-done = Fertig
turn-shower-not-caught = Nicht gesehen
turn-card-unknown = Weiß nicht
turn-answers-title = Wer wie geantwortet hat
turn-passed = Gepasst
turn-excused = Ausgelassen
turn-showed = Gezeigt

## The note beside the cards

note-name = Stand
note-entry = Zug
note-hidden = Deine Notizen sind versteckt
note-hidden-detail = Züge kannst du trotzdem eintragen.
note-it-was = Die Lösung: { $cards }.
note-clash = Die Notizen widersprechen sich
note-clash-detail = Bis das behoben ist, wird nichts gefolgert.
note-find-mistake = Fehler finden
note-all-struck = Eine ganze Kategorie ist durchgestrichen
note-all-struck-detail = Eine der Markierungen ist falsch.
note-accuse = Erhebe Anklage
note-if-marks-right = Falls richtig markiert
note-accuse-button = Anklagen
note-hangs-on =
    { $count ->
        [one] Prüfe erst Zug { $turns }
       *[other] Prüfe erst die Züge { $turns }
    }
note-answer-covered = Die Lösung ist abgedeckt.
note-lesson-covered = Was daraus folgt, ist abgedeckt.
note-uncover = Aufdecken
note-last-entry = Der letzte Zug
note-no-turns = Noch keine Züge
note-first-advice = Trag auch die Züge der anderen ein. Markieren: Karte halten.
note-complete = Ergänzen
note-solved = { $count } gelöst
note-solved-why = { $solved }: { $cards }. Warum?
note-in-doubt = { $cards }? { $reason }
note-asks =
    { $player ->
        [you] Du fragst
       *[other] { $player } fragt
    }
note-accuses =
    { $player ->
        [you] Du klagst an
       *[other] { $player } klagt an
    }
note-already-logged = Steht schon im Verlauf
note-correcting = Diesen Zug korrigieren
note-hand-detail = Sie bleiben auf diesem Handy.
note-asks-about =
    { $player ->
        [you] Du fragst: { $cards }
       *[other] { $player } fragt: { $cards }
    }
note-being-logged =
    { $player ->
        [you] Du trägst das anderswo ein.
       *[other] { $player } trägt das ein.
    }
note-accusation = Anklage
note-excused = Person auslassen
note-put-to-one = Nur eine Person
note-revealed-by = Aufgedeckt von
note-hand-face-up = Karten offen
note-clue-card = Eine Karte wird aufgerufen

## Asking before secrets are shown

sheet-title-hidden = Deine Notizen sind versteckt
sheet-title-hidden-detail = Gleich sind deine Karten oder Notizen zu sehen. Schaut jemand zu?
sheet-title-hidden-show = Notizen zeigen
sheet-title-covered = Die Lösung ist abgedeckt
sheet-title-covered-detail = Was jetzt kommt, könnte sie verraten. Schaut jemand zu?
sheet-title-covered-show = Zeig her
sheet-title-not-now = Jetzt nicht

## The case's menu

menu-full-notebook = Zum vollen Notizblock
menu-share = Teilen
menu-setup = Spieler und Karten
menu-went-home = Jemand steigt aus
menu-game-over = Spiel vorbei
menu-ending = Die Auflösung
menu-reopen = Wieder öffnen
menu-reopen-for-everyone = Für alle wieder öffnen
menu-suppose = Angenommen …
menu-duplicate = Kopie anlegen
menu-rename = Umbenennen
menu-rename-field = Name des Falls
menu-rename-empty = Gib dem Fall einen Namen.

## How the notebook looks

look-title = Ansicht
look-checklist = Einfache Liste
look-compact = Kompakte Tabelle mit allen Karten auf einen Blick
look-cover-answer = Lösung abdecken, bis ich sie sehen will

## The journal

journal-title = Journal
journal-placeholder = Ahnungen, Bluffs und verräterische Blicke. Wird beim Schreiben gespeichert.
journal-shorten = Kürze den Text, um ihn zu speichern. Was vorher dastand, bleibt erhalten.

## How the notebook works

how-title = So geht’s
how-steps = Der Notizblock
how-start = Starte einen Fall und tippe die Karten an, die du auf der Hand hast.
how-every-turn = Tippe bei jedem Zug, auch bei den anderen, die drei Karten aus dem Verdacht an, und dann, wer eine gezeigt hat. Hast du die Karte gesehen, tippe auch sie an.
how-missed = Etwas verpasst? Tippe auf „Nicht gehört“. Um einen Zug später zu korrigieren, tippe ihn im Verlauf an.
how-deductions = Parlour streicht jede Karte durch, die nicht im Umschlag sein kann. Halte eine Karte gedrückt, um den Grund zu sehen oder sie selbst zu markieren.
how-accuse = Sind nur noch drei Karten übrig, erhebe Anklage.
how-in-the-grid = In der Tabelle

## Players at the table

seat-numbered = Spieler { $number }
seat-numbered-short = Sp. { $number }
seat-me = Ich
seat-taken = besetzt
seat-colour-red = Rot
seat-colour-yellow = Gelb
seat-colour-white = Weiß
seat-colour-green = Grün
seat-colour-blue = Blau
seat-colour-purple = Lila
seat-colour-orange = Orange
seat-colour-brown = Braun
seat-colour-pink = Rosa
seat-colour-grey = Grau

## The log, in sentences

log-asked =
    { $player ->
        [you] Du fragst nach { $cards }.
       *[other] { $player } fragt nach { $cards }.
    }
log-asked-two-caught =
    { $player ->
        [you] Du fragst nach { $first }, { $second } und einer weiteren Karte (nicht gehört).
       *[other] { $player } fragt nach { $first }, { $second } und einer weiteren Karte (nicht gehört).
    }
log-asked-some-caught =
    { $player ->
        [you] Du fragst nach { $cards }, der Rest wurde nicht gehört.
       *[other] { $player } fragt nach { $cards }, der Rest wurde nicht gehört.
    }
log-asked-one-caught =
    { $player ->
        [you] Du fragst nach { $card } und 2 weiteren Karten (nicht gehört).
       *[other] { $player } fragt nach { $card } und 2 weiteren Karten (nicht gehört).
    }
log-asked-none-caught =
    { $player ->
        [you] Du fragst nach 3 Karten (nicht gehört).
       *[other] { $player } fragt nach 3 Karten (nicht gehört).
    }
log-all-passed = Von den anderen hat niemand eine davon.
log-passed =
    { $group ->
        [just-you] Du hast keine davon.
        [with-you] { $players } habt keine davon.
        [single] { $players } hat keine davon.
       *[several] { $players } haben keine davon.
    }
log-excused =
    { $group ->
        [just-you] Du musst nicht antworten.
        [with-you] { $players } müsst nicht antworten.
        [single] { $players } muss nicht antworten.
       *[several] { $players } müssen nicht antworten.
    }
log-showed =
    { $player ->
        [you] Du zeigst die Karte { $card }.
       *[other] { $player } zeigt die Karte { $card }.
    }
log-showed-one =
    { $player ->
        [you] Du zeigst eine davon.
       *[other] { $player } zeigt eine davon.
    }
log-shower-not-caught = Wer eine zeigt, ist nicht bekannt.
log-accused =
    { $player ->
        [you] Du erhebst Anklage und liegst falsch: { $cards }.
       *[other] { $player } erhebt Anklage und liegt falsch: { $cards }.
    }
log-whole-hand =
    { $player ->
        [you] Du hast { $cards }, sonst nichts.
       *[other] { $player } hat { $cards }, sonst nichts.
    }
log-nobody-holds = Niemand hat die Karte { $card }.
log-turned-up = Eine verdeckte Karte wird aufgedeckt: { $card }.
log-peeked = Du siehst dir eine verdeckte Karte an: { $card }.
log-peeked-in = Du siehst dir eine verdeckte Karte an ({ $room }): { $card }.
log-peeked-by =
    { $player ->
        [you] Du siehst dir eine verdeckte Karte an.
       *[other] { $player } sieht sich eine verdeckte Karte an.
    }
log-peeked-by-in =
    { $player ->
        [you] Du siehst dir eine verdeckte Karte an ({ $room }).
       *[other] { $player } sieht sich eine verdeckte Karte an ({ $room }).
    }
log-laid-down =
    { $player ->
        [you] Du legst deine Karten offen: { $cards }.
       *[other] { $player } legt die Karten offen: { $cards }.
    }
log-saw-card =
    { $reader ->
        [viewer] Du siehst bei { $holder } die Karte { $card }.
        [holder] { $viewer } sieht bei dir die Karte { $card }.
       *[neither] { $viewer } sieht bei { $holder } die Karte { $card }.
    }
log-saw-one =
    { $reader ->
        [viewer] Du siehst eine Karte von { $holder }.
        [holder] { $viewer } sieht eine deiner Karten.
       *[neither] { $viewer } sieht eine Karte von { $holder }.
    }
log-changed-hands = Karten wechseln die Hand: { $pairs }.
log-passed-left = Alle haben nach links weitergegeben.
log-passed-right = Alle haben nach rechts weitergegeben.
log-gave = Du gibst ab: { $cards }.
log-got = Du bekommst: { $cards }.
log-traded-unknown = Welche Karten du getauscht hast, ist offen.
log-about-first-deal = Karten haben die Hand gewechselt. „Hat“ heißt hier also „hatte zu Beginn“.
log-undealt = In dieser Ausgabe wird eine Kategorie nicht verteilt: { $category }.
log-went-home-set-aside =
    { $player ->
        [you] Du steigst aus. Die Karten werden ungesehen weggelegt.
       *[other] { $player } steigt aus. Die Karten werden ungesehen weggelegt.
    }
log-went-home-shown =
    { $player ->
        [you] Du steigst aus und zeigst allen: { $cards }.
       *[other] { $player } steigt aus und zeigt allen: { $cards }.
    }
log-went-home-shared-out =
    { $player ->
        [you] Du steigst aus. Die Karten werden aufgeteilt.
       *[other] { $player } steigt aus. Die Karten werden aufgeteilt.
    }
log-received =
    { $player ->
        [you] Du bekommst von dir selbst: { $cards }.
       *[other] Du bekommst von { $player }: { $cards }.
    }
log-received-none =
    { $player ->
        [you] Du bekommst keine Karte von dir selbst.
       *[other] Du bekommst keine Karte von { $player }.
    }
log-same-turn =
    { $logger ->
        [you] Schon von dir notiert. Derselbe Zug?
       *[other] { $logger } hat das schon. Derselbe Zug?
    }
log-same-turn-asked =
    { $logger ->
        [you]
            { $asker ->
                [you] Laut dir fragst du. Derselbe Zug?
               *[other] Laut dir fragt { $asker }. Derselbe Zug?
            }
       *[other]
            { $asker ->
                [you] Laut { $logger } fragst du. Derselbe Zug?
               *[other] Laut { $logger } fragt { $asker }. Derselbe Zug?
            }
    }
log-your-hand = Auf deiner Hand: { $cards }.
log-face-up = Offen auf dem Tisch: { $cards }.
log-you-hold = Du hast { $cards }.
log-seen-outside-envelope = Du hast { $cards } außerhalb des Umschlags gesehen.

## Where a card is, and what a mark says

log-claim =
    { $claim ->
        [you-hold] Du hast die Karte { $card }
        [you-lack] Du hast die Karte { $card } nicht
        [holds] { $player } hat die Karte { $card }
        [lacks] { $player } hat die Karte { $card } nicht
        [left-over] { $card } ist eine der Restkarten
        [not-left-over] { $card } ist keine der Restkarten
        [in-envelope] { $card } ist im Umschlag
       *[not-in-envelope] { $card } ist nicht im Umschlag
    }
log-statement = { $statement }.
log-claim-after-colon =
    { $claim ->
        [you-hold] du hast { $card }
        [you-lack] du hast { $card } nicht
        [holds] { $player } hat { $card }
        [lacks] { $player } hat { $card } nicht
        [left-over] { $card } ist eine der Restkarten
        [not-left-over] { $card } ist keine der Restkarten
        [in-envelope] { $card } ist im Umschlag
       *[not-in-envelope] { $card } ist nicht im Umschlag
    }
log-marked =
    { $claim ->
        [you-hold] Du hast markiert, dass du die Karte { $card } hast.
        [you-lack] Du hast markiert, dass du die Karte { $card } nicht hast.
        [holds] Du hast markiert, dass { $player } die Karte { $card } hat.
       *[lacks] Du hast markiert, dass { $player } die Karte { $card } nicht hat.
    }
log-marked-seen = Du hast die Karte { $card } als gesehen markiert.
log-marked-one-of =
    { $player ->
        [you] Du hast markiert: Du hast { $cards }.
       *[other] Du hast markiert: { $player } hat { $cards }.
    }
mark-says-seen = du hast { $card } gesehen
mark-says-both = { $first }; { $next }
mark-says-rests-on =
    { $count ->
        [one] Laut deiner Markierung: { $marks }
       *[other] Laut { $count } Markierungen: { $marks }
    }

## The sizes of hands

log-deal-even =
    { $count ->
        [one] je { $count } Karte
       *[other] je { $count } Karten
    }
log-deal-uneven = { $sizes } Karten
log-deal-mismatch = { $found } von { $wanted } Karten
log-deal-open = geht auch später
log-hand-of =
    { $size ->
        [one] { $held } von { $size } Karte
       *[other] { $held } von { $size } Karten
    }
log-hand-of-either = { $held } von { $fewest } oder { $most } Karten
log-hand-or-one-more =
    { $held ->
        [one] { $held } Karte oder eine mehr?
       *[other] { $held } Karten oder eine mehr?
    }

## What an entry taught

learned-holds =
    { $player ->
        [you] Du hast { $cards }.
       *[other] { $player } hat { $cards }.
    }
learned-both-hold =
    { $reader ->
        [first] Du hast { $first_cards }, und { $second } hat { $second_cards }.
        [second] { $first } hat { $first_cards }, und du hast { $second_cards }.
       *[neither] { $first } hat { $first_cards }, und { $second } hat { $second_cards }.
    }
learned-holds-so-envelope =
    { $player ->
        [you]
            { $count ->
                [one] Du hast { $held }, also ist { $cards } im Umschlag.
               *[other] Du hast { $held }, also sind { $cards } im Umschlag.
            }
       *[other]
            { $count ->
                [one] { $player } hat { $held }, also ist { $cards } im Umschlag.
               *[other] { $player } hat { $held }, also sind { $cards } im Umschlag.
            }
    }
learned-in-envelope =
    { $count ->
        [one] { $cards } ist im Umschlag.
       *[other] { $cards } sind im Umschlag.
    }
learned-not-in-envelope =
    { $count ->
        [one] { $cards } ist nicht im Umschlag.
       *[other] { $cards } sind nicht im Umschlag.
    }
learned-lacks =
    { $player ->
        [you] Du kannst { $cards } nicht haben.
       *[other] { $player } kann { $cards } nicht haben.
    }
learned-more = Mehr in der Tabelle.
learned-nothing = Noch steht nichts Neues fest.

## Why?: the steps of a deduction, in words that a ten-year-old could follow

why-must-have-shown =
    { $player ->
        [you] Du hast { $asked } gezeigt. { $others } kann es nicht gewesen sein, also war es die Karte { $card }.
       *[other] { $player } hat { $asked } gezeigt. { $others } kann es nicht gewesen sein, also war es die Karte { $card }.
    }
why-no-cards =
    { $player ->
        [you] Du hast keine Karten bekommen.
       *[other] { $player } hat keine Karten bekommen.
    }
why-hand-full =
    { $player ->
        [you]
            { $count ->
                [one] Du hast nur { $count } Karte: { $cards }. Also keine andere.
               *[other] Du hast nur { $count } Karten: { $cards }. Also keine andere.
            }
       *[other]
            { $count ->
                [one] { $player } hat nur { $count } Karte: { $cards }. Also keine andere.
               *[other] { $player } hat nur { $count } Karten: { $cards }. Also keine andere.
            }
    }
why-hand-needs =
    { $player ->
        [you]
            { $count ->
                [one] Du musst { $count } Karte haben, und bis auf { $cards } scheiden alle aus. Also ist es genau diese.
               *[other] Du musst { $count } Karten haben, und bis auf { $cards } scheiden alle aus. Also sind es genau diese.
            }
       *[other]
            { $count ->
                [one] { $player } muss { $count } Karte haben, und bis auf { $cards } scheiden alle aus. Also ist es genau diese.
               *[other] { $player } muss { $count } Karten haben, und bis auf { $cards } scheiden alle aus. Also sind es genau diese.
            }
    }
why-leftovers-full =
    { $count ->
        [one] Es gibt nur { $count } Restkarte: { $cards }. Keine andere Karte gehört dazu.
       *[other] Es gibt nur { $count } Restkarten: { $cards }. Keine andere Karte gehört dazu.
    }
why-leftovers-need =
    { $count ->
        [one] Es gibt { $count } Restkarte, und bis auf { $cards } scheiden alle aus.
       *[other] Es gibt { $count } Restkarten, und bis auf { $cards } scheiden alle aus.
    }
why-envelope-full = { $card } ist im Umschlag, und dort ist nur Platz für eine Karte der Kategorie „{ $category }“.
why-envelope-needs = Alle anderen Karten der Kategorie „{ $category }“ sind woanders, also ist { $card } im Umschlag.
why-only-place =
    { $claim ->
        [you-hold] Irgendwo muss die Karte { $card } sein, und woanders geht es nicht. Also hast du sie.
        [holds] Irgendwo muss die Karte { $card } sein, und woanders geht es nicht. Also ist sie bei { $player }.
        [left-over] Irgendwo muss die Karte { $card } sein, und woanders geht es nicht. Also ist sie eine der Restkarten.
       *[in-envelope] Die Karte { $card } ist nirgendwo sonst, also ist sie im Umschlag.
    }
why-elsewhere =
    { $claim ->
        [you-hold] Du hast die Karte { $card }, und sie kann nur an einem Ort sein.
        [holds] { $player } hat die Karte { $card }, und jede Karte kann nur an einem Ort sein.
        [left-over] { $card } ist eine der Restkarten, und jede Karte kann nur an einem Ort sein.
       *[in-envelope] { $card } ist im Umschlag, und jede Karte kann nur an einem Ort sein.
    }
why-not-the-last =
    { $count ->
        [one] { $others } ist im Umschlag, aber die Anklage war falsch. Also ist { $card } nicht darin.
       *[other] { $others } sind im Umschlag, aber die Anklage war falsch. Also ist { $card } nicht darin.
    }
why-every-deal = Ein einzelner Schritt zeigt das nicht. Aber bei jeder anderen Verteilung passt einer dieser Hinweise nicht, oder jemand hat zu viele oder zu wenige Karten.
why-imagine =
    { $claim ->
        [you-hold] Stell dir vor, du hättest die Karte { $card }.
        [you-lack] Stell dir vor, du hättest die Karte { $card } nicht.
        [holds] Stell dir vor, { $player } hätte die Karte { $card }.
        [lacks] Stell dir vor, { $player } hätte die Karte { $card } nicht.
        [left-over] Stell dir vor, { $card } wäre eine der Restkarten.
        [not-left-over] Stell dir vor, { $card } wäre keine der Restkarten.
        [in-envelope] Stell dir vor, { $card } wäre im Umschlag.
       *[not-in-envelope] Stell dir vor, { $card } wäre nicht im Umschlag.
    }
why-then-no-place = Dann könnte die Karte { $card } nirgendwo sein.
why-then-nothing-to-show =
    { $player ->
        [you] Dann hättest du nicht { $asked } zeigen können.
       *[other] Dann hätte { $player } nicht { $asked } zeigen können.
    }
why-then-hand-over =
    { $player ->
        [you]
            { $count ->
                [one] Dann müsstest du mehr als { $count } Karte haben, damit diese Hinweise passen.
               *[other] Dann müsstest du mehr als { $count } Karten haben, damit diese Hinweise passen.
            }
       *[other]
            { $count ->
                [one] Dann müsste { $player } mehr als { $count } Karte haben, damit diese Hinweise passen.
               *[other] Dann müsste { $player } mehr als { $count } Karten haben, damit diese Hinweise passen.
            }
    }
why-then-hand-short =
    { $player ->
        [you]
            { $count ->
                [one] Dann kämst du nicht auf { $count } Karte.
               *[other] Dann kämst du nicht auf { $count } Karten.
            }
       *[other]
            { $count ->
                [one] Dann käme { $player } nicht auf { $count } Karte.
               *[other] Dann käme { $player } nicht auf { $count } Karten.
            }
    }
why-then-leftovers-over = Dann gäbe es zu viele Restkarten.
why-then-leftovers-short = Dann gäbe es zu wenige Restkarten.
why-then-envelope-over = Dann wären zwei Karten derselben Kategorie im Umschlag.
why-then-envelope-short = Dann würde im Umschlag eine Karte fehlen.
why-then-accusation-right = Dann wäre die Anklage mit { $cards } richtig gewesen.
why-impossible = Das kann nicht sein, also war unsere Annahme falsch.
why-conclusion =
    { $claim ->
        [you-hold] Also hast du die Karte { $card }.
        [you-lack] Also hast du die Karte { $card } nicht.
        [holds] Also hat { $player } die Karte { $card }.
        [lacks] Also hat { $player } die Karte { $card } nicht.
        [left-over] Also ist { $card } eine der Restkarten.
        [not-left-over] Also ist { $card } keine der Restkarten.
        [in-envelope] Also ist { $card } im Umschlag.
       *[not-in-envelope] Also ist { $card } nicht im Umschlag.
    }

## Chances

why-chance =
    { $claim ->
        [you-hold] Zu { $chance } hast du die Karte { $card }.
        [holds] Zu { $chance } hat { $player } die Karte { $card }.
        [left-over] Zu { $chance } ist { $card } eine der Restkarten.
       *[in-envelope] Zu { $chance } ist { $card } im Umschlag.
    }
why-chance-estimated =
    { $claim ->
        [you-hold] Geschätzt zu { $chance } hast du die Karte { $card }.
        [holds] Geschätzt zu { $chance } hat { $player } die Karte { $card }.
        [left-over] Geschätzt zu { $chance } ist { $card } eine der Restkarten.
       *[in-envelope] Geschätzt zu { $chance } ist { $card } im Umschlag.
    }
why-chance-tiny = <1%
why-chance-near-certain = >99%

## The Why? sheet

why-button-label = Warum? { $claim }
why-rests-on-marks =
    { $count ->
        [one] Das beruht auf einer Markierung, die du selbst gesetzt hast. War sie ein Versehen, ändere sie hier.
       *[other] Das beruht auf Markierungen, die du selbst gesetzt hast. War eine ein Versehen, ändere sie hier.
    }
why-last-of-its-kind = Alle anderen Karten dieser Kategorie sind durchgestrichen, also ist { $card } im Umschlag.
why-row-of-crosses = „{ $card }“ hat in jeder Spalte ein Kreuz, also liegt die Karte im Umschlag.
why-title = Warum?
why-marks = Markierungen, auf denen das beruht
why-reason = Begründung
why-no-longer-certain = Die Notizen haben sich geändert, und das ist nicht mehr sicher.
why-working = Parlour kombiniert …
why-clues = Die Hinweise
why-steps = Was daraus folgt

## Finding a mistake

mistake-clash =
    { $count ->
        [one] Zu dieser Notiz passt keine Verteilung der Karten.
       *[other] Das kann nicht alles stimmen, mindestens eine Notiz ist falsch. Wenn du nicht weißt, welche, wähle „Unsicher“.
    }
mistake-title = Fehler finden
mistake-mended = Jetzt passt wieder alles.
mistake-notes = Notizen, die sich widersprechen
mistake-change-hand = Meine Karten ändern
mistake-change-face-up = Offene Karten ändern
mistake-hand-size = Alles richtig? Dann stimmt bei jemandem die Zahl der Karten nicht.
mistake-check-deal = Verteilung prüfen
mistake-looking = Die Suche läuft …

accusing-title = Vor deiner Anklage
accusing-hangs =
    { $count ->
        [one] Die Lösung hängt an diesem Zug. Ein Vertipper darin kann sie falsch machen.
       *[other] Die Lösung hängt an diesen Zügen. Ein einziger Vertipper darin kann sie falsch machen.
    }
accusing-turns = Zu prüfende Züge
accusing-that-is-right = Stimmt so
accusing-logged-twice = Zwei Handys sind sich einig
accusing-safe = Die Lösung hängt an keinem einzelnen Zug.
accusing-to-be-sure = Frag zur Sicherheit nach
accusing-nobody-should-show = Zeigt jemand eine Karte, steckt ein Fehler in deinen Notizen.
accusing-right = Ich lag richtig
accusing-wrong = Ich lag falsch

## Supposing that the Maybe marks are true

suppose-clash =
    { $count ->
        [one] Das kann nicht stimmen.
       *[other] Das kann nicht alles stimmen.
    }
suppose-title = Angenommen …
suppose-empty = Markiere eine Karte mit „Vielleicht“, wenn du sie bei jemandem vermutest. Hier steht dann, was folgt, falls du recht hast.
suppose-if = Wenn das alles stimmt
suppose-marks = Was du mit „Vielleicht“ markiert hast
suppose-notes-clash = Deine Notizen widersprechen sich schon jetzt. Korrigiere sie zuerst.
suppose-follows = Was daraus folgen würde
suppose-then = Dann, aber nur dann
suppose-nothing-follows = Das könnte alles stimmen, würde aber keine weitere Karte klären.
suppose-not-known = Nichts davon ist sicher, und nichts davon kommt in deinen Notizblock.
suppose-clashing-marks = Markierungen, die sich widersprechen

## The Log sheet

log-more = Mehr zu Zug { $number }
log-only-player = Nur { $name }
log-title = Verlauf
log-add = Eintragen
log-empty = Noch ist nichts eingetragen. Trag jeden Zug ein, nicht nur deine: Die Fragen der anderen verraten dir genauso viel wie deine eigenen.
log-no-match = Kein Zug passt. Tippe die Person noch einmal an oder wähle „Alle Karten“.
log-entries = Züge
log-correct = Korrigieren
log-filters = Filter
log-only-card = Nur diese Karte
log-any-card = Alle Karten

## One entry

entry-edit = Ändern
entry-settle = Klären
entry-sure = Sicher
entry-not-sure = Unsicher
entry-insert-before = Davor einfügen
entry-ignored = Zählt nicht: Eine Person darin wurde entfernt
entry-in-question = Unterschiedlich eingetragen, daher folgt noch nichts daraus
entry-unsure = Unsicher, daher folgt nichts daraus
entry-private = Das weißt nur du
entry-passed = gepasst
entry-excused = ausgelassen
entry-showed = gezeigt
entry-who-showed = Wer hat gezeigt?
entry-nobody-showed = Nichts gezeigt

## Adding an entry

fact-title = Was ist passiert?
fact-suggestion = Ein Verdacht
fact-wrong-accusation = Eine falsche Anklage
fact-holds = Jemand hat eine Karte
fact-lacks = Jemand hat eine Karte nicht
fact-whole-hand = Alle Karten einer Person
fact-nobody-holds = Eine Karte hat niemand
fact-turned-up = Eine Karte wurde aufgedeckt
fact-peeked = Blick auf eine verdeckte Karte
fact-peeked-where = In welchem Raum
fact-peeked-in = Raum: { $room }
fact-peeked-which = Was hast du gesehen?
fact-holds-one-of = Jemand hat eine von diesen
fact-laid-down = Jemand legt die Karten offen
fact-saw = Jemand sieht eine Karte
fact-viewer = Wer sieht sie
fact-holder = Wessen Karte
fact-everyone-reveals = Alle decken eine Karte auf
fact-show-a-neighbour = Nebenan eine Karte zeigen
fact-changed-hands = Karten wechseln die Hand
round-skip = Nicht gesehen
round-which-way = Richtung
round-to-the-left = Nach links
round-to-the-right = Nach rechts
round-which-revealed =
    { $player ->
        [you] Welche Karte deckst du auf?
       *[other] Welche Karte deckt { $player } auf?
    }
round-which-you-showed = Welche Karte zeigst du { $name }?
round-which-showed-you = Welche Karte zeigt dir { $name }?
handover-left = Alle geben nach links weiter
handover-right = Alle geben nach rechts weiter
handover-swap = Zwei tauschen
handover-gift = Eine Person gibt einer anderen
handover-from = Von
handover-to = An
handover-hint = Trag das vor der nächsten Frage ein. Gespielt wird nach links.
handover-gave = Alles, was du { $name } gibst
handover-got = Alles, was du von { $name } bekommst
fact-went-home = Jemand steigt aus
fact-public = Das haben alle gesehen
fact-who = Wer

## When someone goes home

departure-received-title =
    { $player ->
        [you] Karten von dir
       *[other] Karten von { $player }
    }
departure-not-dealt-in =
    { $group ->
        [just-you] Du bist ausgestiegen und bekommst keine Karten. Die Spielleitung kann unter „Spieler und Karten“ jemanden hinzufügen.
        [with-you] { $players } seid ausgestiegen und bekommt keine Karten. Die Spielleitung kann unter „Spieler und Karten“ jemanden hinzufügen.
        [single] { $players } ist ausgestiegen und bekommt keine Karten. Die Spielleitung kann unter „Spieler und Karten“ jemanden hinzufügen.
       *[several] { $players } sind ausgestiegen und bekommen keine Karten. Die Spielleitung kann unter „Spieler und Karten“ jemanden hinzufügen.
    }
departure-fate = Was wurde aus den Karten?
departure-set-aside = Karten weggelegt
departure-set-aside-meaning = Niemand sieht sie, und niemand zeigt sie.
departure-shown = Karten allen gezeigt
departure-shown-meaning = Du wählst gleich aus, welche es waren.
departure-shared-out = Karten aufgeteilt
departure-shared-out-meaning = Ab jetzt kann jede gezeigte Karte eine davon sein.
departure-cards-shown = Die gezeigten Karten
departure-turns-since = Wurden seitdem Züge eingetragen? Dann wähle im Verlauf beim ersten davon „Davor einfügen“.
departure-choose-received = Wähle alle Karten, die du bekommen hast. Das bleibt dein Geheimnis.
departure-got-none = Keine bekommen
departure-got-all = Das sind alle

## One card’s sheet

card-sheet-note = Notiz
card-sheet-note-example = Wer fragt immer wieder danach?
story-asked =
    { $count ->
        [one] Gefragt in Zug { $turns }.
       *[other] Gefragt in den Zügen { $turns }.
    }
story-never-asked = Noch hat niemand danach gefragt.
story-unanswered =
    { $count ->
        [one] In Zug { $turns } konnte niemand antworten.
       *[other] In den Zügen { $turns } konnte niemand antworten.
    }
story-shown = { $player } hat sie in Zug { $turn } gezeigt.
story-you-showed = Du hast sie { $name } in Zug { $turn } gezeigt.
story-this = diese Karte

## Questions that the notebook asks

prompt-cards-to-name =
    { $count ->
        [one] { $count } gezeigte Karte nachtragen
       *[other] { $count } gezeigte Karten nachtragen
    }
prompt-yes-all = Ja, alle { $count }
prompt-dispute = Zwei Antworten zu Zug { $number }. Welche stimmt?
prompt-possible-repeat = Sind Zug { $first } und { $second } derselbe Zug?
prompt-received =
    { $player ->
        [you] Welche Karten hast du von dir selbst?
       *[other] Welche Karten hast du von { $player }?
    }
prompt-short-hand = Deine Hand: { $hand }
prompt-which-you-showed = Was hast du { $asker } gezeigt?
prompt-which-player-showed =
    { $asker ->
        [you] Was hat { $shower } dir gezeigt?
       *[other] Was bekam { $asker } von { $shower } gezeigt?
    }
prompt-which-someone-showed =
    { $asker ->
        [you] Was wurde dir gezeigt?
       *[other] Was wurde { $asker } gezeigt?
    }
prompt-is-that-all = Sind das alle deine Karten?
prompt-no = Nein
prompt-take-seat = Wähle deinen Platz
prompt-seat-taken = Ein anderes Handy hat deinen Platz
prompt-seat-asked-for = Dein Platz braucht ein Ja
prompt-face-down = Liegen Karten verdeckt?
prompt-extra-cards = Wer hat eine Karte mehr?
prompt-face-up = Welche Karten liegen offen?
prompt-traded = Welche Karten hast du getauscht?
prompt-peek = Welche verdeckte Karte siehst du?
prompt-complete-turn = Zug ergänzen
prompt-do-not-know = Weiß nicht
prompt-later = Später
hand-tap-cards = Tippe deine Handkarten an
hand-who-else-has = Wer hat auch { $count } Karten?
hand-who-has = Wer hat { $count } Karten?
hand-that-is-all = Ich habe nur { $count }
hand-other-deal = Anders…

## Why a program could not build a case

file-same-name = Zwei Karten haben denselben Namen
file-hand-sizes = Es gibt nicht für jede Person genau eine Kartenzahl

## Why a change to a case was refused

limit-cards = Ein Kartensatz darf höchstens { $most } Karten haben, dieser hat { $found }.
limit-categories = Ein Kartensatz hat { $fewest } bis { $most } Kategorien, dieser hat { $found }.
limit-players = Ein Fall braucht { $fewest } bis { $most } Spieler, dieser hat { $found }.
limit-players-for-deck = Dieser Kartensatz reicht für höchstens { $most } Spieler, es sind aber { $found }.
limit-log = Ein Verlauf darf höchstens { $most } Züge haben, dieser hat { $found }.
limit-text =
    { $what ->
        [note] Die Notiz zu einer Karte darf höchstens { $most } Zeichen haben, „{ $start }…“ hat { $length }.
        [journal] Das Journal darf höchstens { $most } Zeichen haben, „{ $start }…“ hat { $length }.
       *[name] Ein Name darf höchstens { $most } Zeichen haben, „{ $start }…“ hat { $length }.
    }
limit-too-few-cards = „{ $heading }“ braucht mindestens zwei Karten. Schreib jede in eine eigene Zeile oder setze Kommas dazwischen.
case-error-repeated-card = „{ $card }“ kommt im Kartensatz doppelt vor. Gib jeder Karte einen eigenen Namen.
limit-list = Der Text unter „{ $heading }“ ist viel zu lang für einen Kartensatz mit bis zu { $most } Karten. Füge nur die Karten ein.
limit-cases = Parlour speichert bis zu { $most } Fälle. Lösche ein paar, um Platz zu schaffen.
case-error-deal = Hand- und Restkarten ergeben zusammen { $found }, zu verteilen sind aber { $wanted }.
case-error-too-many-face-up = Du hast { $chosen } offene Karten gewählt, es können aber nur { $most } sein.
case-error-too-many-in-hand = Du hast { $held } Karten gewählt, kannst aber höchstens { $most } haben. Nimm eine heraus oder prüfe die Verteilung.
case-error-hand-too-big = Du hast { $held } Karten gewählt, aber diese Person hat höchstens { $most } bekommen.
case-error-in-hand-and-face-up = „{ $card }“ kann nicht zugleich auf deiner Hand sein und offen liegen.
case-error-not-dealt = { $card } wird in dieser Ausgabe nicht verteilt. Wenn du die Karte ziehst, trag sie als angesehene verdeckte Karte ein.
case-error-repeated-player = Zwei Personen heißen „{ $name }“. Gib jeder einen eigenen Namen.
case-error-removal-unexplained = Gib zuerst an, was mit { $name } ist.
case-error-not-the-whole-hand = Wähle alle Karten, die { $name } gezeigt hat.
case-error-no-such-card = Es gibt keine Karte namens „{ $name }“.
case-error-no-such-player = Spieler { $number } gibt es nicht.
limit-table-log = Ein Live-Tisch fasst bis zu { $most } Züge und nur begrenzt viele Änderungen daran.
case-error-gone = Diesen Fall gibt es nicht mehr. Vielleicht wurde er in einem anderen Tab gelöscht.
case-error-host-only = Am Live-Tisch ändert nur die Spielleitung Spieler und Karten.
case-error-cards-fixed = Solange andere mit am Tisch sind, kannst du Karten nur umbenennen. Für andere Karten starte einen neuen Fall.
case-error-other-cards = In diesem Notizblock stehen Notizen zu Karten, die es am Live-Tisch nicht gibt.
case-error-help-capped = Die Spielleitung hat die Hilfe an diesem Tisch begrenzt.
case-error-overtaken = Das wurde inzwischen geändert und bleibt deshalb, wie es ist.
case-error-entry-changed = Dieser Zug wurde geändert, während du ihn offen hattest. Sieh ihn dir erst noch einmal an.
case-error-may-be-same-turn = Jemand hat diese Karten gerade eingetragen. Gib an, ob es derselbe Zug ist.
case-error-answer-in-doubt = Laut deinen Notizen war eine dieser Karten nicht im Umschlag.
case-error-not-my-hand-to-show = Deine Karten wurden nicht gezeigt: Das Spiel am Tisch läuft noch, oder du hast dort keinen Platz.
case-error-mystery-is-fixed = Hinweise und Karten lassen sich in diesem Fall nicht ändern, deine Markierungen schon.
case-error-log-is-the-games = Parlour hat dieses Spiel ausgeteilt. Karten und Züge lassen sich nicht ändern, deine Markierungen schon.
case-error-not-the-lessons-turn = Nicht ganz. Folge der Zeile oben.
case-error-wrong-answer = Das ist nicht die Lösung. Vergleiche deine Markierungen mit den Hinweisen oder hol dir einen Tipp.
case-error-inconsistent = Mit dem Fall stimmt etwas nicht: { $reason }.
case-error-shared-seat = Zwei Personen haben denselben Platz
case-error-mark-number = Die Nummer einer Markierung ist ungültig
case-error-player-not-at-table = Eine Person sitzt nicht am Tisch
case-error-card-not-in-deck = Eine Karte gehört nicht zum Kartensatz
case-error-answer-kinds = Die Lösung besteht nicht aus einer Karte pro Kategorie
case-error-shared-entry-id = Zwei Züge haben dieselbe Kennung
case-error-history = der Verlauf der Einträge passt nicht zu den Karten
case-error-player-named-twice = Ein Zug nennt eine Person doppelt
case-error-entry-kinds = Ein Zug nennt nicht eine Karte pro Kategorie
case-error-question-cards = Ein Eintrag nennt keine Karte oder eine doppelt
case-error-shown-unasked = Es wurde eine Karte gezeigt, nach der niemand gefragt hat
case-error-who-showed-unclear = Ein Zug nennt, wer gezeigt hat, und lässt es zugleich offen

## Levels of help

table-help-paper = Papier
table-help-clerk = Schreiber
table-help-deduce = Logik
table-help-odds = Chancen

## Why a case link did not open

link-no-link = Hier ist kein Link zu einem Fall. Kopiere den ganzen Link, in dem „case#“ vorkommt.
link-cut-off = Dieser Link ist abgeschnitten: Das Ende fehlt. Kopiere ihn ganz oder lass ihn dir neu schicken.
link-altered = Dieser Link wurde unterwegs verändert, auf ihn ist kein Verlass. Lass ihn dir neu schicken.
link-newer = Dieser Link stammt aus einer neueren Version von Parlour. Aktualisiere die App und öffne ihn noch einmal.
link-newer-or-altered = Dieser Link stammt aus einer neueren Version von Parlour, oder sein Anfang wurde verändert. Aktualisiere die App oder lass ihn dir neu schicken.
link-too-large = Dieser Link ist zu groß: Entpackt hat er mehr als 1 MB.
link-too-much-text = Dieser Text ist zu lang für einen Link zu einem Fall.
link-several = Hier stehen Links zu verschiedenen Fällen. Füge sie einzeln ein.
link-invalid = Dieser Link lässt sich nicht öffnen. { $cause }

## Saved cases

library-default-name = Fall { $number }
library-case-newer = Der Fall stammt aus einer neueren Version von Parlour. Aktualisiere die App, um ihn zu öffnen.
library-case-damaged = Der Fall ist beschädigt.
library-case-not-read = Der Fall lässt sich nicht lesen: { $cause }.

## Backup

backup-title = Sicherung
backup-summary =
    { $count ->
        [one] { $count } Fall auf diesem Gerät, dazu deine Rekorde und Einstellungen. Beim Einspielen wird nur ergänzt und nichts ersetzt.
       *[other] { $count } Fälle auf diesem Gerät, dazu deine Rekorde und Einstellungen. Beim Einspielen wird nur ergänzt und nichts ersetzt.
    }
backup-back-up = Sichern
backup-restore = Einspielen
file-saved = Gespeichert: { $file }.
file-downloading = Sieh in deinen Downloads nach { $file }.
backup-file-not-saved = Die Datei ließ sich nicht speichern: { $cause }.
backup-file-not-read = Die Datei ließ sich nicht lesen: { $cause }.
backup-not-written = Die Sicherung ließ sich hier nicht speichern: { $cause }. Was sie hinzugefügt hat, kann nach dem Schließen der App weg sein. Heb die Datei also auf.
backup-needs-memory = Diese Sicherung ist sehr groß und braucht viel Arbeitsspeicher. Schließe andere Apps, tippe auf „Einspielen“ und wähle sie noch einmal.
backup-not-saved = Nicht gespeichert: { $cause }.
backup-advice-when-full = Mach eine Sicherung und lösche dann alte Fälle endgültig.
backup-advice = Mach eine Sicherung, bevor du die App schließt.
backup-set-aside-count =
    { $count ->
        [one] Parlour konnte { $count } Fall nicht lesen und hat ihn beiseitegelegt.
       *[other] Parlour konnte { $count } Fälle nicht lesen und hat sie beiseitegelegt.
    }
backup-review = Ansehen
backup-set-aside-title = Ein Fall wurde beiseitegelegt
backup-set-aside-hint = Parlour lässt ihn genau so, wie er ist. Mit „Einspielen“ lädst du eine reparierte Kopie.
backup-save-copy = Kopie speichern
backup-discard = Verwerfen
backup-not-discarded = Der Fall ließ sich nicht verwerfen: { $cause }.

## Restoring a backup

backup-too-large = Diese Datei hat über { $megabytes } MB und ist damit zu groß für eine Sicherung von Parlour.
backup-too-many = Diese Datei enthält über { $most } Fälle, zu viele für eine Sicherung von Parlour.
backup-not-a-backup = Diese Datei ist keine Sicherung von Parlour. Wähle die Datei, die du mit „Sichern“ gespeichert hast.
backup-cut-off = Diese Sicherung ist abgeschnitten: Das Ende fehlt.
backup-damaged = Diese Sicherung wurde nach dem Speichern verändert oder beschädigt, deshalb wurde nichts eingespielt. Versuche es mit einer anderen Kopie.
backup-newer = Diese Sicherung stammt aus einer neueren Version von Parlour. Aktualisiere die App und spiele die Sicherung dann ein.
backup-none-added = Es kam kein Fall hinzu.
backup-added =
    { $count ->
        [one] { $count } Fall eingespielt.
       *[other] { $count } Fälle eingespielt.
    }
backup-already-here =
    { $count ->
        [one] { $count } Fall war schon da.
       *[other] { $count } Fälle waren schon da.
    }
backup-extras-restored = Deine Rekorde und Einstellungen sind wieder da.
backup-extras-not-restored = Rekorde und Einstellungen ließen sich nicht vollständig einspielen: { $cause }.
backup-over-limit =
    { $count ->
        [one] Für { $count } Fall war kein Platz, denn Parlour speichert höchstens { $most }.
       *[other] Für { $count } Fälle war kein Platz, denn Parlour speichert höchstens { $most }.
    }
backup-no-room =
    { $count ->
        [one] Für { $count } Fall war kein Platz: { $cause }.
       *[other] Für { $count } Fälle war kein Platz: { $cause }.
    }
backup-cases-not-saved =
    { $count ->
        [one] { $count } Fall ließ sich nicht speichern: { $cause }.
       *[other] { $count } Fälle ließen sich nicht speichern: { $cause }.
    }
backup-keep-the-file = Heb die Datei auf und spiele sie noch einmal ein, wenn Platz für den Rest ist.
backup-lost-letters = Manche Buchstaben erscheinen als �. Das passiert, wenn eine Datei nicht als UTF-8-Text gespeichert wurde.
backup-left-out =
    { $count ->
        [one] Fall { $place } in der Datei wurde ausgelassen. { $cause }
       *[other] { $count } Fälle wurden ausgelassen, zuerst Fall { $place } in der Datei. { $cause }
    }

## All cases

cases-title = Alle Fälle
cases-puzzle = Ein Rätsel
cases-no-board = Ohne Brett
cases-answer = : { $cards }
cases-closed = Erledigt
cases-just-now = gerade eben
cases-minutes-ago = vor { $count } Min.
cases-hours-ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
cases-days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
cases-open-link = Link öffnen
cases-new = Neuer Fall
cases-family = Familienbilanz
cases-find = Fall oder Person suchen
cases-none = Die Akten sind leer. Starte einen Fall oder öffne einen Link von Freunden.
cases-none-found = So heißt kein Fall und keine Person.
cases-menu-for = Menü für { $name }
cases-show-older = Ältere Fälle zeigen ({ $count })
cases-recently-deleted = Zuletzt gelöscht
cases-restore = Zurückholen
cases-restore-named = { $name } zurückholen
cases-deleted-kept = Die letzten { $count } werden aufbewahrt.
cases-delete-for-good = Endgültig löschen

## Open a link

open-link-title = Link öffnen
open-link-field = Link, Code oder die ganze Nachricht
open-link-paste = Einfügen
open-link-open = Öffnen
open-link-nothing-found = Hier ist weder ein Link noch ein Code. Kopiere die ganze Nachricht oder gib die sechs Zeichen des Codes ein.
open-link-only-address = Das ist die Adresse eines Geräts, keine Einladung. Scanne den QR-Code des Tischs oder Raums, oder gib diese Adresse und danach den Code ein.
open-link-not-pasted = Halte zum Einfügen das Feld gedrückt: { $cause }.

## Sharing a case

share-title = Teilen
share-table = Nur den Tisch
share-everything = Alles
share-table-detail = Lade die anderen ein. Ohne deine Geheimnisse.
share-everything-detail = Dein ganzer Notizblock, für dein zweites Gerät.
share-what = Was du teilst
share-everything-warning = Enthält deine Karten, Markierungen, Notizen und dein Journal. Nur für dein zweites Gerät, nicht für die anderen am Tisch.
share-table-safe = Für alle am Tisch: wer mitspielt und was alle gesehen haben. Ohne deine Geheimnisse.
share-link = Link
share-needs-app = Die anderen brauchen Parlour. Lässt sich der Link nicht antippen, können sie ihn unter „Link öffnen“ einfügen.
share-localhost = Einen localhost-Link kann nur dieser Computer öffnen. Gib in den Einstellungen unter „Erweitert“ eine andere Adresse an.

## A case link that has just been opened

incoming-title = Link zum Fall
incoming-refused = Dieser Link ließ sich nicht öffnen
incoming-nothing-imported = Es wurde nichts übernommen, und deine Fälle sind unverändert.
incoming-paste = Link einfügen
incoming-invitation = Ein Platz am Tisch
incoming-invited-by = { $name } lädt dich ein
incoming-already-have = Diesen Fall hast du schon, als „{ $name }“.
incoming-have-notes = Zu diesem Spiel hast du schon Notizen in „{ $name }“. Sie bleiben, wie sie sind, wenn du den Link hinzufügst.
incoming-catch-up = Neues vom Tisch
incoming-has-more = Dieser Link weiß mehr vom Spiel als „{ $name }“. Deine Karten und Markierungen bleiben, wie sie sind.
incoming-changes-turns =
    { $count ->
        [one] Er ändert oder löscht { $count } Zug, den du schon hast.
       *[other] Er ändert oder löscht { $count } Züge, die du schon hast.
    }
incoming-add-turns =
    { $count ->
        [0] Korrekturen übernehmen
        [one] { $count } Zug hinzufügen
       *[other] { $count } Züge hinzufügen
    }
incoming-tap-name = Tippe auf deinen Namen und spiel mit
incoming-players = Spieler
incoming-have-app = Du hast die App?
incoming-have-app-detail = Sie hat ihre eigenen Fälle
incoming-open-in-app = In der App öffnen
incoming-copy-for-app = Für die App kopieren
incoming-copied = Kopiert. Wähle in der App „Link öffnen“.
incoming-open-case = Diesen Fall öffnen
incoming-join = Mitspielen
incoming-open-notes = Meine Notizen öffnen
incoming-add-as-new = Als neuen Fall anlegen
incoming-notebook-empty = Ein ganzer Notizblock, in dem noch nichts steht.
incoming-notebook = Ein ganzer Notizblock mit { $contents }.
incoming-with-hand = Handkarten
incoming-with-marks =
    { $count ->
        [one] { $count } Markierung
       *[other] { $count } Markierungen
    }
incoming-with-events =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    }
incoming-with-notes =
    { $count ->
        [one] { $count } Notiz
       *[other] { $count } Notizen
    }
incoming-with-journal = einem Journal
incoming-with-answer = der Lösung
incoming-warning =
    { $secret ->
        [hand] Dieser Link zeigt die Karten von { $name }. Wenn ihr gegeneinander spielt, lass dir lieber „Nur den Tisch“ schicken.
       *[notes] Dieser Link zeigt die privaten Notizen von { $name }. Wenn ihr gegeneinander spielt, lass dir lieber „Nur den Tisch“ schicken.
    }
incoming-warning-unnamed =
    { $secret ->
        [hand] Dieser Link zeigt die Karten von jemandem. Wenn ihr gegeneinander spielt, lass dir lieber „Nur den Tisch“ schicken.
       *[notes] Dieser Link zeigt die privaten Notizen von jemandem. Wenn ihr gegeneinander spielt, lass dir lieber „Nur den Tisch“ schicken.
    }

## Inviting people to a live table

live-code-label = Live-Tisch
live-not-yet = Noch nicht live. Der Link funktioniert schon, und sobald der Server antwortet, geht der Tisch live.
live-over-no-table = Dieses Spiel ist vorbei und hat deshalb keinen Live-Tisch.
live-go-live-together = Live gemeinsam eintragen
live-no-server = Ohne Server kann eine Person die Züge eintragen, und die anderen scannen ab und zu ihren QR-Code, um aufzuholen.
live-own-notebooks = Alle bekommen ihr eigenes Notizbuch.
live-catch-up-code = Meinen QR-Code zeigen
table-barred = Dieser Browser konnte den Tisch nicht erreichen.
live-who-has-joined = Wer dabei ist
live-nobody-joined = Noch ist niemand dabei
live-joined = Dabei: { $names }
live-joined-unseated = { $count } noch ohne Platz
live-join-offer = Sobald der Server antwortet, geht der Fall live, und eine Person kann für alle eintragen. Deine Karten und Notizen bleiben auf diesem Handy.
live-join-through = Über { $server } beitreten

## The live table

live-badge-live = Live
live-badge-alone = Allein
live-alone-title = Du notierst allein
live-over-cannot = Dieses Spiel ist vorbei und kann nicht mehr live gehen.
live-go-live = Live gehen
live-name-server = Server in den Einstellungen angeben
live-explanation = Am Live-Tisch trägt eine Person den Zug ein, und er landet in allen Notizblöcken.
live-privacy = Der Server erfährt, wer mitspielt, wie die Karten heißen und was alle gesehen haben. Deine Karten, Markierungen, Notizen und dein Journal bleiben auf diesem Handy.
table-title = Der Tisch
table-invite = Einladen
table-no-answer-from = Noch keine Antwort von { $server }.
table-no-answer = Noch keine Antwort vom Server.
table-carry-on = Spiel einfach weiter: Der Notizblock holt alles von selbst nach.
table-unsent =
    { $count ->
        [one] Er muss noch { $count } Änderung senden.
       *[other] Er muss noch { $count } Änderungen senden.
    }
table-my-seat = Mein Platz und meine Karten
table-leave = Tisch verlassen
table-leave-detail = Du behältst den Fall mit allem, was darin steht
table-leave-title = Tisch verlassen?
table-stay = Bleiben
table-leave-anyway = Trotzdem gehen
table-leave-all-sent = Jetzt ist alles am Tisch angekommen, was du eingetragen hast.
table-leave-unsent =
    { $count ->
        [one] Den anderen fehlt noch { $count } Änderung von dir.
       *[other] Den anderen fehlen noch { $count } Änderungen von dir.
    }
table-leave-unsent-hint = Wenn du jetzt gehst, kommt das nur an, falls du diesen Fall offen hast, wenn der Tisch wieder erreichbar ist.
table-phones = Wer mitmachen darf
table-phones-detail = Handys, Code und Spielleitung
table-phones-unavailable = Das kann nur die Spielleitung, solange der Tisch live ist.
table-phone-unseated = Ein Handy ohne Platz
table-phone-second = { $name }, auf einem anderen Handy
table-make-host = Spielleitung übergeben
table-make-host-detail = Du wirst zum Gast
table-remove = Dieses Handy entfernen
table-remove-detail = Es behält seine Notizen. Der Tisch wird gesperrt, damit es nicht zurückkommt
table-change-code = Code ändern
table-change-code-detail = Der alte gilt nicht mehr. Links gelten weiter
table-lock = Tisch sperren
table-lock-detail = Solange er gesperrt ist, kommt kein neues Handy dazu, weder per Link noch per Code.
table-is-locked = Der Tisch ist für neue Handys gesperrt.
table-unlock = Entsperren
table-ask-to-host = Um die Spielleitung bitten
table-stop-asking = Bitte um die Spielleitung zurückziehen
table-ask-to-host-detail = Die Spielleitung muss zustimmen
table-ask-to-host-away = Die Spielleitung ist weg, also müssen alle anderen hier zustimmen
table-ask-to-host-alone = Die Spielleitung ist weg, und niemand sonst ist da, um zuzustimmen
request-label = Eine Anfrage
request-yes = Ja
request-team = Als Team
request-entry = Ein Handy mit der { $number } möchte dazu. Einlassen?
request-seat =
    { $player ->
        [you] Ein anderes Handy möchte deinen Platz. Abgeben?
       *[other] Ein anderes Handy möchte { $player } sein. Erlauben?
    }
request-host = { $name } möchte die Spielleitung. Einverstanden?
knock-title = Warte auf Einlass
knock-number = Deine Nummer
knock-detail = Sag diese Nummer jemandem am Tisch. Ein Ja im Notizbuch lässt dich ein.
table-seats = Plätze
table-seat-no-phone = Ohne Handy
table-seat-joined = Dabei
table-seat-here = Online
table-seat-away = Offline
table-seat-host = Spielleitung
table-most-help = Erlaubte Hilfe
table-most-help-note = für alle
table-most-help-for = Höchste Hilfe für { $name }
table-help-up-to = Hilfe: bis { $level }

## The next game

live-next-host-starts = Die Spielleitung startet das nächste Spiel.
live-next-game = Nächstes Spiel
live-same-table = Gleicher Tisch
live-next-not-yet = Noch nicht
live-next-start = Starten
live-next-explanation = Alle bekommen einen neuen Fall mit denselben Plätzen. Dieses Spiel wird auf jedem Handy abgeschlossen, auch wenn noch jemand spielt, und bleibt unter „Alle Fälle“.
live-next-asked = Die Anfrage an den Tisch ist raus und lässt sich nicht mehr stoppen.
live-next-waiting = Warten auf den Tisch …
live-next-not-live = Es kann losgehen, sobald der Tisch wieder live ist. Um allein neu anzufangen, verlasse erst den Tisch.

## Who logged what

live-by-you = dir
live-by-someone = jemandem
live-by-player-who-left = jemandem (nicht mehr dabei)
live-logged-by = Eingetragen von { $players }
live-logged-together-by = Gemeinsam eingetragen von { $players }
live-corrected-by = Korrigiert von { $players }
live-deleted-by = Gelöscht von { $players }
live-undo-correction = Korrektur zurücknehmen
live-split = Das waren zwei Züge
live-deleted = Gelöscht
live-deleted-entries = Gelöschte Züge
live-bring-back = Zurückholen
live-dispute-title = Was stimmt?
live-dispute-hint = Das wurde unterschiedlich eingetragen. Bis jemand entscheidet, folgt nichts daraus.
live-repeat-title = Ein Zug oder zwei?
live-repeat-twice = Zweimal gefragt
live-repeat-once = Nur einmal
live-repeat-both = Beides ist passiert
live-repeat-same = Das wurde von { $first } eingetragen und auch von { $second }.
live-repeat-slip = Beide sind sich sehr ähnlich. Ist es derselbe Zug, tippe auf den richtigen.
live-settled-title = Geklärt
live-settled = Jemand am Tisch hat das geklärt.

## Brief notices in the notebook

report-skip-step = Überspringen
report-in-my-hand = Diese Karte hast du auf der Hand. Zum Ändern gedrückt halten.
report-taken-out-of-hand = Aus deiner Hand entfernt.
report-setup-changed = Der Tisch wurde geändert.
report-seen-at-the-table = Diese Karte hast du am Tisch gesehen, sie bleibt also durchgestrichen.
report-cannot-be-shown = { $card } kann nicht die gezeigte Karte sein.
report-open-entry-gone = Der Zug, an dem du gerade warst, wurde gelöscht. Es hat sich nichts geändert.
report-entry-on = Der Zug zählt wieder.
report-entry-off = Der Zug zählt nicht mehr.
report-entry-deleted = Zug gelöscht.
report-correction-undone = Korrektur für alle zurückgenommen.
report-entry-brought-back = Der Zug ist für alle wieder da.
report-settled = Für alle geklärt.
report-case-closed = Fall abgeschlossen. Er bleibt unter „Alle Fälle“.
report-ended-for-everyone = Spiel vorbei. Jedes Handy erfährt es, sobald es erreichbar ist.
report-reopened = Die Auflösung wurde zurückgenommen, das Spiel geht weiter.
report-board-cleared = Notizblock geleert.
report-case-deleted = Fall gelöscht.
report-this-is-the-copy = Das hier ist die Kopie.
report-cap-lifted = Die Spielleitung erlaubt wieder jede Hilfe.
report-refused-host-only = Das darf jetzt nur die Spielleitung. Deine Änderung wurde nicht übernommen.
report-refused-invalid = Der Tisch konnte deine Änderung nicht übernehmen.
report-next-game = Das nächste Spiel hat begonnen. Das letzte steht unter „Alle Fälle“.
report-next-game-unsent =
    { $count ->
        [one] Das nächste Spiel hat begonnen. Deine letzte Änderung am alten kam zu spät und steht nur auf diesem Handy.
       *[other] Das nächste Spiel hat begonnen. Deine letzten { $count } Änderungen am alten kamen zu spät und stehen nur auf diesem Handy.
    }
report-later-game = Der Link gehörte zu einem früheren Spiel. Das hier ist das laufende.
report-past-game = Dieses Spiel kann nicht live gehen: Am Tisch läuft schon ein anderes.
report-seat-in-use = Der Platz ist besetzt. Sein Handy oder die Spielleitung muss zustimmen.
report-earlier-evening = Das war das Spiel eines früheren Abends. Bitte für das nächste um einen neuen Link.
report-new-host =
    { $player ->
        [you] Du hast jetzt die Spielleitung.
       *[other] { $player } hat jetzt die Spielleitung.
    }
report-same-host = Nicht alle haben zugestimmt, also bleibt die Spielleitung.
report-seat-given = Der Platz gehört dir.
report-seat-refused = Die Antwort war Nein, also wähle einen anderen Platz.
table-seat-host-gone = Ist das Handy der Spielleitung ganz weg, wähle unten „Um die Spielleitung bitten“.
request-waiting = Jemand am Tisch braucht deine Antwort.
request-see = Ansehen
report-next-game-not-started = Die Verbindung ist abgebrochen. Das nächste Spiel wurde nicht gestartet.
report-table-closed = Der Live-Tisch ist geschlossen. Das ist jetzt ein normaler Fall.
report-left-while-away = Du hast den Tisch verlassen. Die anderen erfahren es, sobald dieser Fall wieder Verbindung hat.
report-mark-solves = Laut dieser Markierung im Umschlag: { $cards }.
report-whole-hand =
    { $count ->
        [one] Du hast insgesamt { $count } Karte.
       *[other] Du hast insgesamt { $count } Karten.
    }
report-hand-size =
    { $player ->
        [you] { $count ->
                [one] Du hast { $count } Karte bekommen.
               *[other] Du hast { $count } Karten bekommen.
            }
       *[other] { $count ->
                [one] { $player } hat { $count } Karte bekommen.
               *[other] { $player } hat { $count } Karten bekommen.
            }
    }
report-marks-cleared = Nicht mehr markiert, wer die Karte { $card } hat.
report-players-changed = Die Spielleitung hat die Spieler geändert: Es sind jetzt { $count }. Sag Bescheid, falls anders verteilt wurde.
report-hand-shown =
    { $player ->
        [you] Du hast die Karten aufgedeckt.
       *[other] { $player } hat die Karten aufgedeckt.
    }
report-caught-up =
    { $count ->
        [one] { $count } Zug nachgeholt.
       *[other] { $count } Züge nachgeholt.
    }
report-added-from-link =
    { $count ->
        [0] Alles ist auf dem neuesten Stand.
        [one] { $count } Zug hinzugefügt.
       *[other] { $count } Züge hinzugefügt.
    }
report-on-my-own = Du machst jetzt allein weiter, mit all deinen Notizen. { $cause }
report-news-logged-differently =
    { $player ->
        [you] Du hast diesen Zug anders eingetragen.
       *[other] { $player } hat diesen Zug anders eingetragen.
    }
report-news-switched-off =
    { $player ->
        [you] Du hast einen Zug auf „Unsicher“ gesetzt.
       *[other] { $player } hat einen Zug auf „Unsicher“ gesetzt.
    }
report-news-deleted =
    { $player ->
        [you] Du hast einen Zug gelöscht. Im Verlauf lässt er sich zurückholen.
       *[other] { $player } hat einen Zug gelöscht. Im Verlauf lässt er sich zurückholen.
    }
report-news-took-back =
    { $player ->
        [you] Du hast eine Änderung am Verlauf zurückgenommen.
       *[other] { $player } hat eine Änderung am Verlauf zurückgenommen.
    }
report-news-corrected =
    { $player ->
        [you] Du hast einen Zug korrigiert: { $entry }
       *[other] { $player } hat einen Zug korrigiert: { $entry }
    }

## What Undo and Redo have just done

report-step-entry-stays = Deine Eingabe ist zurückgenommen. Der Zug bleibt, weil ihn noch jemand eingetragen hat.
report-step-mark =
    { $direction ->
        [redo] Wiederhergestellt: Markierung für { $card } bei { $name }.
       *[undo] Rückgängig: Markierung für { $card } bei { $name }.
    }
report-step-note =
    { $direction ->
        [redo] Wiederhergestellt: Notiz zur Karte { $card }.
       *[undo] Rückgängig: Notiz zur Karte { $card }.
    }
report-step-journal =
    { $direction ->
        [redo] Wiederhergestellt: Text im Journal.
       *[undo] Rückgängig: Text im Journal.
    }
report-step-log =
    { $direction ->
        [redo] Wiederhergestellt: neuer Zug.
       *[undo] Rückgängig: neuer Zug.
    }
report-step-edit-entry =
    { $direction ->
        [redo] Wiederhergestellt: Zug ändern.
       *[undo] Rückgängig: Zug ändern.
    }
report-step-delete-entry =
    { $direction ->
        [redo] Wiederhergestellt: Zug löschen.
       *[undo] Rückgängig: Zug löschen.
    }
report-step-settle =
    { $direction ->
        [redo] Wiederhergestellt: deine Antwort zu diesen Zügen.
       *[undo] Rückgängig: deine Antwort zu diesen Zügen.
    }
report-step-name-card =
    { $direction ->
        [redo] Wiederhergestellt: deine Angabe zur gezeigten Karte.
       *[undo] Rückgängig: deine Angabe zur gezeigten Karte.
    }
report-step-hand =
    { $direction ->
        [redo] Wiederhergestellt: Hand ändern.
       *[undo] Rückgängig: Hand ändern.
    }
report-step-hand-size =
    { $direction ->
        [redo] Wiederhergestellt: Größe einer Hand.
       *[undo] Rückgängig: Größe einer Hand.
    }
report-step-help =
    { $direction ->
        [redo] Wiederhergestellt: Hilfe ändern.
       *[undo] Rückgängig: Hilfe ändern.
    }
report-step-rename =
    { $direction ->
        [redo] Wiederhergestellt: Umbenennen.
       *[undo] Rückgängig: Umbenennen.
    }
report-step-setup =
    { $direction ->
        [redo] Wiederhergestellt: Spieler und Karten ändern.
       *[undo] Rückgängig: Spieler und Karten ändern.
    }
report-step-reset =
    { $direction ->
        [redo] Wiederhergestellt: Notizblock leeren.
       *[undo] Rückgängig: Notizblock leeren.
    }
report-step-game-over =
    { $direction ->
        [redo] Wiederhergestellt: „Spiel vorbei“.
       *[undo] Rückgängig: „Spiel vorbei“.
    }
report-step-reopen =
    { $direction ->
        [redo] Wiederhergestellt: Fall wieder öffnen.
       *[undo] Rückgängig: Fall wieder öffnen.
    }
report-step-note-hand =
    { $direction ->
        [redo] Wiederhergestellt: eingegebene Handkarten ändern.
       *[undo] Rückgängig: eingegebene Handkarten ändern.
    }
report-step-hint =
    { $direction ->
        [redo] Wiederhergestellt: Markierungen von Parlour.
       *[undo] Rückgängig: Markierungen von Parlour.
    }
report-step-no-suggestion =
    { $direction ->
        [redo] Wiederhergestellt: „Kein Verdacht“.
       *[undo] Rückgängig: „Kein Verdacht“.
    }
report-step-delete =
    { $direction ->
        [redo] Wiederhergestellt: Löschen.
       *[undo] Rückgängig: Löschen.
    }

## Game over: closing a case

game-over-title = Spiel vorbei
game-over-really = War das wirklich die Lösung?
game-over-confirm = Ja, abschließen
game-over-look-again = Noch mal prüfen
game-over-skip-cards = Ohne Karten
game-over-nobody-looked = Nicht geöffnet
game-over-end-for-all = Für alle beenden
game-over-close = Fall abschließen
game-over-who-won = Wer hat gewonnen?
game-over-nobody-won = Niemand
game-over-not-saying = Sage ich später
game-over-ends-everywhere = Das beendet das Spiel auf allen Handys und zeigt dort die Lösung.
game-over-accused-wrongly-live = Falsch angeklagt? Dann lass es so, und was du gesehen hast, bleibt auf diesem Handy.
game-over-accused-wrongly = Falsch angeklagt, und die anderen spielen weiter? Wer gewonnen hat, kannst du später angeben.
game-over-choose-cards = Was war im Umschlag? Wähle je eine Karte.

## The ending: opening the envelope

ending-case-closed = Fall abgeschlossen
ending-review = Zum Rückblick
ending-correct = Korrigieren
ending-say-who-won = Wer hat gewonnen?
ending-name-the-winner = Gib ein, wie die Person heißt, die gewonnen hat, damit das Spiel für die Familie zählt.
ending-reopen-for-all = Für alle wieder öffnen
ending-reopen = Wieder öffnen
ending-envelope = Der Umschlag
ending-answer = Die Lösung
ending-cracked = Fall gelöst
ending-won =
    { $player ->
        [you] Du hast gewonnen
       *[other] { $player } hat gewonnen
    }
ending-nobody-won = Niemand hat gewonnen

## Hands laid down after the game

hands-title = Handkarten
hands-hidden = Versteckt
hands-not-shown = Nicht gezeigt
hands-worked-out = Gefolgert: { $cards }
hands-partly-worked-out = Zum Teil gefolgert: { $cards }
hands-take-back = Karten zurücknehmen
hands-offline = Dieses Handy ist nicht verbunden. Vielleicht sehen die anderen deine Karten noch nicht.
hands-show-mine = Meine Karten zeigen
hands-show-mine-hint = Der Tisch erfährt, welche Karten du am Anfang bekommen hast, aber nichts aus deinen Notizen.
hands-enter-hint = Gib die Karten der anderen ein, wenn sie aufdecken. Dann zeigt der Rückblick auch ihre Sicht.
hands-this-phone-only = (nur auf diesem Handy)
hands-enter = Eingeben
hands-enter-label = Karten von { $name } eingeben
hands-hand-of = Die Karten von { $name }
hands-twice = Auch im Umschlag oder bei jemand anderem: { $cards }.
hands-choose = Wähle die Karten, die diese Person am Anfang bekommen hat.

## The review of a finished game

review-title = Rückblick
review-share = Teilen
review-working = Parlour geht das Spiel durch …
review-no-turns = Es wurden keine Züge eingetragen, also gibt es nichts anzusehen. Trag sie im nächsten Spiel ein, dann steht hier, wann du es hättest wissen können.
review-verdict = Fazit
review-basis = Nach dem Verlauf und deinen Karten. Deine eigenen Markierungen zählen nicht mit.
review-basis-no-hand = Nur nach dem Verlauf. Mit deinen Karten hättest du es vielleicht früher gewusst.
review-enter-hand = Meine Karten eingeben
review-explaining = Parlour kombiniert …
review-questions = Deine Fragen
review-questions-hint = Neben jeder steht die Frage, die dir in diesem Raum nach deinem damaligen Wissen wohl am meisten verraten hätte.
review-turn = Zug
review-better-question = Besser: { $cards }.
review-already-knew = Das stand schon fest: { $claim }.
review-name-your-own = { $card } hast du selbst, also verrät die Antwort mehr über den Rest.
review-less-telling = „{ $better }“ hätte wohl mehr verraten als „{ $asked }“.
review-good-question = Besser ging es nicht.
review-round-the-table = Rund um den Tisch
review-who-knew = Wer es hätte wissen können
review-bluffs = Bluffs
review-slips = Versehen
review-slips-hint = Das passiert leicht, und vielleicht wurde es auch nur falsch eingetragen.
review-you-knew =
    { $moment ->
        [deal] Du hättest es gleich nach dem Verteilen wissen können.
       *[turn] Du hättest es nach Zug { $number } wissen können.
    }
review-accused-at-once = Du hast zum frühestmöglichen Zeitpunkt angeklagt.
review-never-below =
    { $answers ->
        [one] Laut deinem Verlauf blieb immer mindestens { $answers } Lösung möglich.
       *[other] Laut deinem Verlauf blieben immer mindestens { $answers } Lösungen möglich.
    }
review-no-telling = Wann du es hättest wissen können, lässt sich nicht sagen.
review-hands-misfit = Handkarten und Umschlag passen nicht zusammen. Etwas davon wurde falsch eingegeben.
review-log-misfit = Ab Zug { $number } passt der Verlauf nicht mehr zu Handkarten und Umschlag. Bis dahin wurde etwas falsch beantwortet oder eingetragen.
review-easily-done = Das passiert leicht.
review-stops-short = Die Zeitleiste endet davor, denn der Rest könnte in die Irre führen.
review-learned-most = Am meisten hat dir Zug { $number } verraten: Vorher gab es { $before } mögliche Lösungen, danach { $after }.
review-knew-first =
    { $player ->
        [you] Von allen, deren Karten bekannt sind, hättest du zuerst darauf kommen können.
       *[other] Von allen, deren Karten bekannt sind, hätte { $player } zuerst darauf kommen können.
    }
review-knew-by =
    { $player ->
        [you]
            { $moment ->
                [deal] Du hättest es schon nach dem Verteilen wissen können.
               *[turn] Du hättest es spätestens nach Zug { $number } wissen können.
            }
       *[other]
            { $moment ->
                [deal] { $player } hätte es schon nach dem Verteilen wissen können.
               *[turn] { $player } hätte es spätestens nach Zug { $number } wissen können.
            }
    }
review-never-knew =
    { $player ->
        [you] Nichts hier zeigt, dass du es hättest wissen können.
       *[other] Nichts hier zeigt, dass { $player } es hätte wissen können.
    }
review-bluff =
    { $player ->
        [you]
            { $count ->
                [one] Du hast in Zug { $turns } nach einer eigenen Karte gefragt: { $card }.
               *[other] Du hast in den Zügen { $turns } nach einer eigenen Karte gefragt: { $card }.
            }
       *[other]
            { $count ->
                [one] { $player } hat in Zug { $turns } nach einer eigenen Karte gefragt: { $card }.
               *[other] { $player } hat in den Zügen { $turns } nach einer eigenen Karte gefragt: { $card }.
            }
    }
review-slip-passed =
    { $player ->
        [you] In Zug { $turn } hast du gepasst, hattest aber { $cards }.
       *[other] In Zug { $turn } hat { $player } gepasst, hatte aber { $cards }.
    }
review-slip-showed-card =
    { $player ->
        [you] Laut Verlauf hast du in Zug { $turn } die Karte { $card } gezeigt, hattest sie aber gar nicht.
       *[other] Laut Verlauf hat { $player } in Zug { $turn } die Karte { $card } gezeigt, hatte sie aber gar nicht.
    }
review-slip-showed =
    { $player ->
        [you] In Zug { $turn } hast du eine Karte gezeigt, hattest aber keine der gefragten.
       *[other] In Zug { $turn } hat { $player } eine Karte gezeigt, hatte aber keine der gefragten.
    }

## The review's timeline

timeline-label = Zeitleiste
timeline-title = Noch mögliche Lösungen
timeline-slider = Zeitpunkt im Spiel
timeline-earlier = Früher
timeline-later = Später
timeline-standing =
    { $moment ->
        [deal]
            { $answers ->
                [one] Am Anfang: { $answers } Lösung
               *[other] Am Anfang: { $answers } Lösungen
            }
       *[turn]
            { $answers ->
                [one] Nach Zug { $number }: { $answers } Lösung
               *[other] Nach Zug { $number }: { $answers } Lösungen
            }
    }
timeline-start = Du siehst dir deine Karten an.
timeline-notebook = Dein Notizblock zu diesem Zeitpunkt
timeline-in-envelope = im Umschlag
timeline-ruled-out = scheidet aus
timeline-held-by = bei { $name }
timeline-possible = möglich

## The review as a picture to share

picture-title = Das Spiel als Bild
picture-share = Bild teilen
picture-knew =
    { $moment ->
        [deal] { $name } hätte es gleich nach dem Verteilen wissen können.
       *[turn] { $name } hätte es nach Zug { $number } wissen können.
    }
picture-table-knew =
    { $moment ->
        [deal] Alle hätten es gleich nach dem Verteilen wissen können.
       *[turn] Alle hätten es nach Zug { $number } wissen können.
    }
picture-answers =
    { $answers ->
        [one] { $answers } mögliche Lösung
       *[other] { $answers } mögliche Lösungen
    }
picture-description = { $headline }. { $cards }. { $sentences }
picture-not-shared = Das Bild ließ sich nicht teilen: { $cause }.
picture-not-drawn = Das Bild ließ sich nicht erstellen: { $cause }.
picture-no-canvas = Dieser Browser kann keine Bilder zeichnen
notepad-title = Zettel drucken
notepad-print = Drucken
notepad-hint = Zwei leere Zettel auf einer Seite, für alle, die lieber zum Bleistift greifen.
notepad-description = Alle Karten, mit je einer Spalte für { $players }

## The family's record

family-title = Familienbilanz
family-hint = Aus den Fällen auf diesem Handy, in denen steht, wer gewonnen hat. Gezählt wird nach Namen, schreib sie also in jedem Spiel gleich.
family-player = Name
family-games = Spiele
family-wins = Siege
family-streak = Serie
family-best-streak = Beste Serie

## Mysteries: choosing today's case

mystery-today = Fall des Tages
mystery-no-board = Ganz ohne Brett
mystery-solved-streak = Gelöst. Serie: { $days }
mystery-to-do-streak = Offen. Serie: { $days }
mystery-introduction = Du bekommst Karten und ein paar Züge aus einem Spiel. Finde mit dem Notizblock heraus, was im Umschlag ist, und erhebe Anklage. Raten musst du nicht.
mystery-lesson = Übung
mystery-lesson-offer = Neu hier?
mystery-lesson-introduction = Eine Person, eine Waffe und ein Raum liegen im Umschlag, den Rest haben die Spielenden. Trag drei Züge ein wie am Tisch, markiere dann die Tabelle und erhebe Anklage.
mystery-start-lesson = Übung starten
mystery-todays-number = Nr. { $number }, für alle gleich
mystery-todays-cases = Die Fälle des Tages
mystery-solved = Gelöst
mystery-begun = Begonnen
mystery-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag. Ein Fall des Tages genügt, damit sie weiterläuft.
       *[other] Deine Serie: { $days } Tage in Folge. Ein Fall des Tages genügt, damit sie weiterläuft.
    }
mystery-extras = Mehr Fälle, so viele du willst
mystery-another =
    { $level ->
        [gentle] Noch ein leichter Fall
        [tricky] Noch ein kniffliger Fall
       *[fiendish] Noch ein teuflischer Fall
    }
mystery-the-lesson = Zur Übung
mystery-gentle = Leicht
mystery-tricky = Knifflig
mystery-fiendish = Teuflisch
mystery-gentle-blurb = Zu dritt, mit wenigen Hinweisen
mystery-tricky-blurb = Zu viert, und die Hinweise greifen ineinander
mystery-fiendish-blurb = Zu fünft, und du musst Karten zählen
mystery-lesson-name = Dein erster Fall
mystery-daily-name = Nr. { $number }: { $level }
mystery-extra-name = Extra: { $level }
mystery-detective = Spürnase
mystery-butler = Butler
mystery-cook = Köchin
mystery-gardener = Gärtner
mystery-maid = Zofe

## Mysteries: solving one

mystery-lesson-wrong = Nicht ganz
mystery-lesson-clue = Ein Hinweis
mystery-lesson-step = Was daraus folgt
lesson-tap-asker = Tippe über den Karten auf { $key }.
lesson-tap-cards = Trag das ein: Tippe auf { $cards }.
lesson-tap-below = Tippe jetzt unter den Karten auf { $key }.
lesson-tap-shown = Du hast die Karte gesehen: Tippe noch einmal auf { $card }.
mystery-clue = Hinweis
mystery-previous-clue = Voriger Hinweis
mystery-next-clue = Nächster Hinweis
mystery-clue-number = Hinweis { $number } von { $count }
mystery-mark-clue = Hinweis markieren
mystery-clue-marked = Eingetragen
mystery-marks-leave = Übrig bleiben { $cards }. Erhebe Anklage, wenn du sicher bist.
mystery-how-to-mark = Feld antippen zum Wechseln, gedrückt halten zum Wählen.
mystery-progress = Stand
mystery-result = Ergebnis
mystery-more-cases = Mehr Fälle
mystery-follow-hint = Mach du das
mystery-tool-clues = Hinweise
mystery-tool-hint = Tipp
mystery-tool-accuse = Anklage
mystery-clues = Hinweise
mystery-clues-hint = Wer passt, hat keine der drei Karten. Wer zeigt, hat mindestens eine.
mystery-accusation = Deine Anklage
mystery-open-envelope = Umschlag öffnen

## Mysteries: hints

hint-title = Tipp
hint-none = Diese Hinweise wurden verändert und führen zu keiner Lösung mehr.
hint-wrong-seen = Du hast die Karte { $card } als gesehen markiert, aber die Hinweise sagen etwas anderes.
hint-wrong-check =
    { $player ->
        [you] Du hast markiert, dass du die Karte { $card } hast, aber die Hinweise sagen etwas anderes.
       *[other] Du hast markiert, dass { $player } die Karte { $card } hat, aber die Hinweise sagen etwas anderes.
    }
hint-wrong-cross =
    { $player ->
        [you] Du hast markiert, dass du die Karte { $card } nicht hast, aber die Hinweise sagen etwas anderes.
       *[other] Du hast markiert, dass { $player } die Karte { $card } nicht hat, aber die Hinweise sagen etwas anderes.
    }
hint-crosses = Wer keine hat, bekommt Kreuze.
hint-row-of-crosses = Ein Kreuz in jeder Spalte hält das fest.
hint-one-of-each = In jeder Kategorie ist nur eine Karte übrig, also sind diese drei im Umschlag.
hint-equal-hands =
    { $count ->
        [one] Alle haben je { $count } Karte.
       *[other] Alle haben je { $count } Karten.
    }
hint-hand-sizes = Karten auf der Hand: { $sizes }.
hint-hand-size =
    { $player ->
        [you] du { $count }
       *[other] { $player } { $count }
    }
hint-accuse = Tippe auf „Anklage“.
hint-tap-again = Das ist ein Haken. Tippe noch einmal für ein Kreuz.
hint-give-check =
    { $player ->
        [you] Setze in deiner Spalte einen Haken bei { $cards }: einmal tippen.
       *[other] Setze in der Spalte „{ $player }“ einen Haken bei { $cards }: einmal tippen.
    }
hint-give-cross =
    { $player ->
        [you] Setze in deiner Spalte ein Kreuz bei { $cards }: zweimal tippen.
       *[other] Setze in der Spalte „{ $player }“ ein Kreuz bei { $cards }: zweimal tippen.
    }
hint-change-mark =
    { $player ->
        [you] Tippe in deiner Spalte noch einmal bei { $cards }, oder halte das Feld gedrückt und wähle.
       *[other] Tippe in der Spalte „{ $player }“ noch einmal bei { $cards }, oder halte das Feld gedrückt und wähle.
    }

## Mysteries: the result

mystery-daily-title = Parlour: Fall Nr. { $number }, { $level }
mystery-extra-title = Parlour: Ein Extrafall, { $level }
mystery-solved-first-try =
    { $hints ->
        [0] Im ersten Versuch gelöst, ohne Tipps.
        [one] Im ersten Versuch gelöst, mit { $hints } Tipp.
       *[other] Im ersten Versuch gelöst, mit { $hints } Tipps.
    }
mystery-solved-in-tries =
    { $hints ->
        [0] Im { $tries }. Versuch gelöst, ohne Tipps.
        [one] Im { $tries }. Versuch gelöst, mit { $hints } Tipp.
       *[other] Im { $tries }. Versuch gelöst, mit { $hints } Tipps.
    }
mystery-days-in-a-row = { $days } Tage in Folge.
mystery-lesson-over = Das ist schon alles. Am echten Brett trägst du jeden Zug ein, und Parlour kann diese Markierungen für dich setzen.
mystery-key-step = Der entscheidende Schritt
mystery-share = Teilen
mystery-result-copied = Ergebnis kopiert.
mystery-not-shared = Das Ergebnis ließ sich nicht teilen: { $cause }.

## Advice

advice-title = Tipps
advice-clash = Solange sich die Notizen widersprechen, lassen sich keine Chancen berechnen.
advice-find-mistake = Fehler finden
advice-needs-deal = Die Chancen hängen davon ab, wie die Karten verteilt wurden.
advice-say-deal = Verteilung angeben
advice-needs-seat = Was du fragen solltest, hängt davon ab, wo du sitzt.
advice-take-seat = Platz wählen
advice-counting-deals = Parlour zählt die Verteilungen …
advice-suppose = Angenommen …
advice-basis-sample = Geschätzt: Es gibt zu viele Verteilungen zum Zählen, deshalb stammen die Werte aus einer Stichprobe.
advice-basis-one = Nur eine Verteilung passt zu deinen Notizen.
advice-basis-counted = Exakt, wenn alle { $count } passenden Verteilungen gleich wahrscheinlich sind.
advice-basis-many = Exakt, wenn alle passenden Verteilungen gleich wahrscheinlich sind.
advice-likeliest = Beste Anklage
advice-certain = Sicher
advice-counting = Wird gezählt …
advice-head-for = Nächstes Ziel: { $room }
advice-weighing = Parlour vergleicht die Fragen …
advice-best-questions = Die besten Fragen
advice-tests-hands = Verrät mehr darüber, wer was hat.
advice-tests-all = Prüft alle drei. Chance, dass niemand etwas zeigen kann: { $chance }.
advice-peek-too = Dort siehst du auch eine verdeckte Karte.
advice-peek-tells-more = Die verdeckte Karte dort verrät mehr als die Frage.
advice-tests = Prüft { $cards }.
advice-tests-with-own = Prüft { $cards }; { $own } aus deiner Hand kann niemand zeigen.
advice-card-chance = { $card } ({ $chance })
advice-you-hold = Du hast { $cards }.
advice-already-seen = { $name } kennt schon { $cards }.
advice-show = Zeig die Karte { $card }.
reach-offer = Was fragen?
reach-tap-rooms = Tippe die erreichbaren Räume an
reach-ask = Das frage ich

## Reading the questions

reading-label = Die anderen durchschauen
reading-switch = Aus den Fragen der anderen raten
reading-best-guess = Beste Vermutung
reading-noticed = Was auffällt
reading-nothing = Bisher fällt keine Frage auf.
reading-caution = Geschätzt nach dem, was gefragt wurde, wie alle Chancen mit ~. Ein guter Bluff kann die Schätzung täuschen. Gefolgert wird daraus nichts.
reading-did-not-accuse =
    { $player ->
        [you] In Zug { $turn } hat dir niemand etwas gezeigt, und trotzdem kam keine Anklage.
       *[other] In Zug { $turn } bekam { $player } nichts gezeigt, und trotzdem kam keine Anklage.
    }
reading-keeps-naming =
    { $player ->
        [you]
            { $times ->
                [2] Du hast zweimal nach der Karte { $card } gefragt.
                [3] Du hast dreimal nach der Karte { $card } gefragt.
               *[other] Du hast { $times }-mal nach der Karte { $card } gefragt.
            }
       *[other]
            { $times ->
                [2] { $player } hat zweimal nach der Karte { $card } gefragt.
                [3] { $player } hat dreimal nach der Karte { $card } gefragt.
               *[other] { $player } hat { $times }-mal nach der Karte { $card } gefragt.
            }
    }

## The level of help

level-label = Stufe der Hilfe
level-paper-meaning = Deine Markierungen und der Verlauf. Wenn du feststeckst, hol dir einen Wink.
level-clerk-meaning = Parlour schreibt jeden Zug in die Tabelle. Das Denken bleibt dir.
level-deduce-meaning = Parlour ergänzt alles, was sicher feststeht.
level-odds-meaning = Dazu, wie wahrscheinlich der Rest ist und was du fragen und zeigen solltest.
level-capped = Die Spielleitung hat deine Hilfe auf „{ $level }“ begrenzt.
nudge-title = Ein Wink
nudge-in-column =
    { $player ->
        [you] In deiner Spalte lässt sich etwas folgern.
       *[other] In der Spalte von { $player } lässt sich etwas folgern.
    }
nudge-in-category = Unter „{ $category }“ lässt sich etwas folgern.
nudge-wrong-mark =
    { $player ->
        [you] Eine Markierung in deiner Spalte widerspricht dem Verlauf.
       *[other] Eine deiner Markierungen in der Spalte von { $player } widerspricht dem Verlauf.
    }
nudge-row = Sieh dir die Zeile „{ $card }“ an.
nudge-where = Wo?
nudge-mark-it = Markieren
nudge-rub-out = Ausradieren
nudge-another = Noch ein Wink
nudge-nothing = Bisher hast du nichts übersehen.
nudge-clash = Deine Notizen können nicht alle stimmen.

## Every game: the top bar

game-how-to-play = Spielregeln
game-change = Spiel ändern
game-restart = Neu starten
game-unmute = Ton einschalten
game-mute = Ton ausschalten

## Every game: setting up

game-setup-players = Spieler
game-setup-solo = Allein
game-setup-back = Zurück zum Spiel
game-setup-start = Starten
game-setup-seat-name = Name auf Platz { $number }
game-setup-seat-player = Wer auf Platz { $number } spielt
game-setup-person = Mensch
game-player-number = Spieler { $number }
bot-skill =
    { $skill ->
        [novice] Neuling
        [keen] Eifrig
        [master] Meister
        [forgetful] Schusselig
        [sharp] Schlau
       *[perfect] Perfekt
    }
bot-of-skill =
    { $skill ->
        [novice] Neuling-Bot
        [keen] Eifriger Bot
        [master] Meister-Bot
        [forgetful] Schusseliger Bot
        [sharp] Schlauer Bot
       *[perfect] Perfekter Bot
    }
game-turn-time = Zeit pro Zug
game-no-clock = Ohne Uhr
game-turn-seconds = { $count } Sek.
game-match-length = Länge der Partie
game-one-deal = Eine Runde
game-first-to = { $target } Punkte

## Every game: starting a ranked game

ranked-start-switch = Gewertet: Die Uhr läuft immer
ranked-start-looking = Server wird gesucht …
ranked-start-no-server = Kein Server, deshalb zählt dieses Spiel nur für deinen eigenen Rekord.
ranked-start-name = Dein Name für die Bestenliste
ranked-start-back = Zurück zum gewerteten Spiel
ranked-start-clock-running = Die Uhr läuft
ranked-start-give-up-title = Gewertetes Spiel aufgeben?
ranked-start-keep = Behalten
ranked-start-give-up = Aufgeben
ranked-start-give-up-warning = Es ist noch nicht zu Ende, und ein neues ersetzt es endgültig.

## Every game: playing

game-time = Zeit
game-seconds-left = Verbleibende Sekunden
game-turn = Am Zug
game-end-of-deal = Runde vorbei
game-over = Spiel vorbei
game-whose-turn =
    { $player ->
        [you] Du bist dran
       *[other] { $player } ist dran
    }
game-timed-out =
    { $player ->
        [you] Deine Zeit ist um.
       *[other] Die Zeit für { $player } ist um.
    }
game-player-forfeited =
    { $player ->
        [you] Du hast aufgegeben.
       *[other] { $player } hat aufgegeben.
    }
game-forfeited = Aufgegeben
game-points-of-target = { $points } von { $target } Punkten

## Every game: saving and resuming

game-resume = „{ $game }“ weiterspielen
game-started-afresh = Neu gestartet.
game-not-saved = Dieses Spiel wird nicht gespeichert: { $cause }.
game-last-set-aside = Parlour hat dein letztes Spiel beiseitegelegt: { $cause }.
game-bests-set-aside = Parlour hat deine Rekorde beiseitegelegt: { $cause }.
game-best-not-saved = Dein Rekord wurde nicht gespeichert: { $cause }.

## Every game: the result

game-next-deal = Nächste Runde
game-play-again = Noch mal
game-result = Ergebnis
game-new-best = Rekord
game-show-result = Ergebnis zeigen
game-see-board = Spielfeld ansehen
game-wins =
    { $player ->
        [you] Du gewinnst!
       *[other] { $player } gewinnt
    }
game-takes-deal =
    { $player ->
        [you] Die Runde geht an dich
       *[other] Die Runde geht an { $player }
    }
game-wins-match =
    { $player ->
        [you] Du gewinnst die Partie!
       *[other] { $player } gewinnt die Partie
    }
game-tie =
    { $with_you ->
        [yes] Gleichstand: { $players }
       *[no] Gleichstand: { $players }
    }
ranking-list = Rangfolge
ranking-place = { $place }.
ranking-tied = geteilt
ranking-how-points-work = Wer zuerst { $target } Punkte hat, gewinnt. Es gibt einen Punkt für jede Person, die du hinter dir lässt.
ranking-tally = { $won } gewonnen · { $lost } verloren
ranking-guest = Gast
ranking-bot = Bot
ranking-away = Offline
ranking-left = Gegangen

## Don’t Click Twice

click-twice-title = Nie zweimal
click-twice-blurb = Immer eine andere Karte
click-twice-how-to-pick = Tippe jede Karte genau einmal an. Jede neue Karte bringt einen Punkt.
click-twice-how-to-remember = Nach jedem Tippen werden die Karten umgedreht und gemischt. Merk dir also die Bilder, nicht die Plätze.
click-twice-how-to-lose = Tippst du eine Karte zweimal an, ist das Spiel vorbei.
click-twice-how-to-win = Schaffst du alle { $boards } Level mit zusammen { $picks } Karten, gewinnst du.
click-twice-score-in-words =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
click-twice-deck-animals = Tiere
click-twice-deck-pokemon = Pokémon
click-twice-switch-to-animals = Auf Tiere umstellen
click-twice-switch-to-pokemon = Auf Pokémon umstellen
click-twice-score = Punkte
click-twice-best = Rekord
click-twice-fetching = Karten werden geladen …
click-twice-play-with-animals = Mit Tieren spielen
click-twice-credit-pokemon = Von PokéAPI. Bilder © Nintendo, Creatures und Game Freak.
click-twice-credit-animals = Tiere von Twemoji, CC BY 4.0.
click-twice-board = Level { $number } von { $boards }
click-twice-picked = { $picked } von { $cards } angetippt
click-twice-cards = Karten
click-twice-tag-twice = Doppelt
click-twice-tag-safe = Noch frei
click-twice-pokemon-number = Nr. { $number }
click-twice-picked-twice = Du hast „{ $card }“ zweimal angetippt
click-twice-final-score = { $score } von { $most } Punkten
click-twice-won = Du gewinnst!
click-twice-won-detail = Alle { $boards } Level: { $picks } Karten und keine doppelt

## Don’t Click Twice: fetching the Pokémon

click-twice-no-list = PokéAPI hat keine Karten geliefert: { $cause }.
click-twice-no-pictures = Die Bilder ließen sich nicht laden: { $cause }.
click-twice-cause-unreachable = Die Website war nicht erreichbar. Prüfe deine Verbindung
click-twice-cause-status = Die Website hat mit Status { $status } geantwortet
click-twice-cause-late =
    { $count ->
        [one] Die Website hat nicht innerhalb von { $count } Sekunde geantwortet
       *[other] Die Website hat nicht innerhalb von { $count } Sekunden geantwortet
    }
click-twice-cause-not-picture = Die Antwort der Website war kein Bild
click-twice-cause-not-list = Die Antwort war nicht die Liste der Pokémon
click-twice-cause-short-list = Die Liste enthielt nur { $found } der ersten { $wanted } Pokémon
click-twice-settings-title = Pokémon-Karten
click-twice-settings-hint = „Nie zweimal“ lädt die Karten von PokéAPI. Sperrt dein Netzwerk die Website, gib hier eine Ersatzadresse an.
click-twice-api-address = Adresse von PokéAPI
click-twice-artwork-address = Adresse der Bilder

## Animals: the captions of small cards

animal-dog = Hund
animal-cat = Katze
animal-mouse = Maus
animal-rabbit = Hase
animal-fox = Fuchs
animal-bear = Bär
animal-panda = Panda
animal-koala = Koala
animal-tiger = Tiger
animal-lion = Löwe
animal-cow = Kuh
animal-pig = Schwein
animal-frog = Frosch
animal-monkey = Affe
animal-hen = Huhn
animal-penguin = Pinguin
animal-owl = Eule
animal-duck = Ente
animal-horse = Pferd
animal-bee = Biene
animal-butterfly = Falter
animal-snail = Schnecke
animal-ladybird = Käfer
animal-turtle = Schildkröte
animal-snake = Schlange
animal-octopus = Krake
animal-crab = Krabbe
animal-fish = Fisch
animal-dolphin = Delfin
animal-whale = Wal
animal-elephant = Elefant
animal-giraffe = Giraffe
animal-hedgehog = Igel
animal-parrot = Papagei
animal-crocodile = Krokodil
animal-camel = Kamel

## Pairs

pairs-title = Pärchen
pairs-blurb = Allein oder bis zu viert
pairs-how-to-match = Decke zwei Kärtchen auf. Sind sie gleich, gehört das Paar dir, und du bist noch einmal dran.
pairs-how-to-miss = Wenn nicht, geht es reihum weiter. Niemand muss warten, bis sich die Kärtchen wieder umdrehen.
pairs-how-to-win = Wer die meisten Paare hat, gewinnt. Allein jagst du deine Bestzeit: Die Uhr läuft ab dem ersten Tippen.
pairs-count-pairs =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
pairs-progress = { $found } von { $pairs } Paaren gefunden
pairs-found =
    { $player ->
        [you] Du hast ein Paar gefunden: { $face }.
       *[other] { $player } hat ein Paar gefunden: { $face }.
    }
pairs-missed =
    { $player ->
        [you] Kein Paar für dich: { $first } und { $second }.
       *[other] Kein Paar für { $player }: { $first } und { $second }.
    }
pairs-grid = Größe
pairs-theme = Motive
pairs-theme-icons = Symbole
pairs-theme-animals = Tiere
pairs-theme-numbers = Zahlen
pairs-no-best = Hier gibt es noch keine Bestzeit.
pairs-your-best =
    { $moves ->
        [one] Deine Bestzeit: { $time } mit { $moves } Zug.
       *[other] Deine Bestzeit: { $time } mit { $moves } Zügen.
    }
pairs-all-found = Alle Paare gefunden
pairs-count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
pairs-tiles = Kärtchen
pairs-clock-waits = Die Uhr läuft ab dem ersten Tippen
pairs-moves = Züge
pairs-pairs-found = Paare
pairs-scores = Spielstand
pairs-tile-face-down = Kärtchen { $number }: verdeckt
pairs-tile-face-up = Kärtchen { $number }: { $face }
pairs-tile-matched = Kärtchen { $number }: { $face }, Paar gefunden
pairs-tile-matched-by =
    { $player ->
        [you] Kärtchen { $number }: { $face }, Paar von dir gefunden
       *[other] Kärtchen { $number }: { $face }, Paar von { $player } gefunden
    }

## Pairs: what is on a tile, written as it is after a colon, with no article

pairs-icon-cherry = Kirsche
pairs-icon-sun = Sonne
pairs-icon-leaf = Blatt
pairs-icon-fish = Fisch
pairs-icon-moon = Mond
pairs-icon-heart = Herz
pairs-icon-rocket = Rakete
pairs-icon-key = Schlüssel
pairs-icon-bike = Fahrrad
pairs-icon-anchor = Anker
pairs-icon-ghost = Gespenst
pairs-icon-music = Noten
pairs-icon-flame = Flamme
pairs-icon-bell = Glocke
pairs-icon-cat = Katze
pairs-icon-snowflake = Schneeflocke
pairs-icon-umbrella = Schirm
pairs-icon-gem = Edelstein
pairs-animal-dog = Hund
pairs-animal-mouse = Maus
pairs-animal-fox = Fuchs
pairs-animal-panda = Panda
pairs-animal-tiger = Tiger
pairs-animal-cow = Kuh
pairs-animal-frog = Frosch
pairs-animal-hen = Huhn
pairs-animal-owl = Eule
pairs-animal-horse = Pferd
pairs-animal-butterfly = Falter
pairs-animal-ladybird = Käfer
pairs-animal-snake = Schlange
pairs-animal-crab = Krabbe
pairs-animal-dolphin = Delfin
pairs-animal-elephant = Elefant
pairs-animal-hedgehog = Igel
pairs-animal-crocodile = Krokodil

## Whodunit

whodunit-title = Wer war’s?
whodunit-blurb = Löse den Fall, ganz ohne Brett
whodunit-how-to-aim = Von jeder Art steckt eine Karte im Umschlag, der Rest wird verteilt. Wer die versteckten Karten zuerst nennt, gewinnt.
whodunit-how-to-ask = Wenn du dran bist, tippe die Karten für deine Frage an und dann auf Fragen. Der Raum muss einer mit Würfeln sein.
whodunit-how-to-answer = Die Frage geht reihum, bis jemand eine dieser Karten hat und sie nur der fragenden Person zeigt. Hast du mehrere, tippe die an, die du zeigen willst. Online hast du sechs Sekunden.
whodunit-how-to-note = Was jemand auf der Hand hat, steckt nicht im Umschlag. Jeder Zug wird für dich notiert. Halte eine Karte gedrückt, um zu sehen, was über sie bekannt ist, oder um sie zu markieren.
whodunit-how-to-accuse = Wenn du sicher bist, tippe vor oder nach deiner Frage auf Anklagen. Stimmt es, gewinnst du. Sonst bist du raus und antwortest nur noch.
whodunit-turn-number = Zug { $number }
whodunit-solved-it = Gelöst
whodunit-accused-wrongly = Falsche Anklage
whodunit-passed =
    { $player ->
        [you] Du hast keine davon.
       *[other] { $player } hat keine davon.
    }
whodunit-box = Ausgabe
whodunit-short-deck = Kurzes Spiel
whodunit-help = Hilfe
whodunit-help-for = Hilfe für { $name }
whodunit-coach = Coach
whodunit-bar = Dein Zug
whodunit-table = Am Tisch
whodunit-time-left = Verbleibende Sekunden
whodunit-said-in-turn = ist dran
whodunit-said-answering = antwortet
whodunit-said-passed = hat keine
whodunit-said-showed = hat eine Karte gezeigt
whodunit-said-out = raus
whodunit-ask = Fragen
whodunit-end-turn = Zug beenden
whodunit-open-envelope = Umschlag öffnen
whodunit-hurry = Schneller
whodunit-tap-one-of-each = Du bist dran: eine Karte je Art
whodunit-out-of-reach = Wähle einen Raum mit Würfeln
whodunit-ready = Bereit zum Fragen
whodunit-if-wrong = Liegst du falsch, bist du raus
whodunit-tap-to-show = Welche Karte zeigst du { $name }?
whodunit-you-must-show = Du zeigst { $card }
whodunit-card-chosen = Gezeigt wird nach Ablauf der Zeit
whodunit-is-answering = { $name } antwortet
whodunit-nobody-answered = Niemand konnte antworten.
whodunit-several-showed =
    { $count ->
        [one] { $count } Person zeigt eine Karte.
       *[other] { $count } Personen zeigen eine Karte.
    }
whodunit-skip-guide = Ohne Anleitung
whodunit-guide-question = Was steckt im Umschlag?
whodunit-guide-question-rooms = Nicht deine Karten. Frag nach anderen: eine je Art, dazu ein Raum mit Würfeln.
whodunit-guide-question-cards = Nicht deine Karten. Tippe andere an und frag danach.
whodunit-guide-answer = Eine gezeigte Karte steckt nicht im Umschlag. Klage an, wenn je Art eine übrig ist.
whodunit-guide-practice = Am echten Tisch notierst du das. Probier’s:
whodunit-practice-tap = Tippe die genannten Karten an
whodunit-practice-other-card = Eine davon wurde nicht genannt
whodunit-practice-other-player = Nicht ganz. In der Notiz steht, wer gezeigt hat.
whodunit-practice-done = So notierst du einen Zug. Hier geht das von selbst.
whodunit-good-question = Eine gute Frage.
whodunit-better-question = Besser: { $cards }. { $why }
whodunit-good-showing = Gut gezeigt.
whodunit-better-showing = Besser: { $card }. Die Karte kannte { $name } schon.
whodunit-could-have-accused = Du wusstest genug für eine Anklage.
whodunit-wrong-accusation = Mit dieser Anklage warst du raus.
whodunit-no-slip = Der Coach hat nichts gefunden, was du anders hättest machen sollen.
whodunit-moment = Zug { $number } war entscheidend
whodunit-play-on = Von dort weiterspielen
whodunit-play-on-hint = Was du nicht gesehen hattest, wird neu verteilt.
whodunit-rating = Wertung { $rating } ({ $change })
whodunit-rating-after =
    { $count ->
        [one] Deine Wertung: { $rating }, nach { $count } Spiel
       *[other] Deine Wertung: { $rating }, nach { $count } Spielen
    }

## Suit Clash

suit-clash-title = Farbe bekennen
suit-clash-blurb = Wer ist die Karten zuerst los?
suit-clash-how-to-aim = Werde deine Karten los. Wer zuletzt noch welche hat, verliert.
suit-clash-how-to-follow = Bediene die Farbe. Kannst du das nicht, ziehst du eine Karte: Passt sie, wird sie sofort gelegt, sonst setzt du aus.
suit-clash-how-to-lead = Die höchste Karte gewinnt den Stich, das Ass zählt am meisten. Wer sie gelegt hat, spielt als Nächstes eine beliebige Karte aus.
suit-clash-how-to-take = Ist der Stapel leer, nimmst du stattdessen die oberste Karte der Ablage. Der Stich verfällt, und wer nach dir kommt, spielt aus.
suit-clash-how-to-void = Verfallen { $rounds } Stiche in Folge, liegt vorn, wer die wenigsten Karten hat.
suit-clash-how-to-score = Spielt ihr auf Punkte, bekommst du in jeder Runde einen Punkt für jede Person, die du hinter dir lässt.
suit-clash-option-draw-until = Ziehen, bis es passt
suit-clash-four-colours = Vierfarbige Spielkarten
suit-clash-in-hand =
    { $count ->
        [one] { $count } Karte auf deiner Hand
       *[other] { $count } Karten auf deiner Hand
    }
suit-clash-out = Fertig
suit-clash-cards-left =
    { $count ->
        [one] { $count } Karte übrig
       *[other] { $count } Karten übrig
    }
suit-clash-ended-void = { $rounds } Stiche in Folge sind verfallen, die Runde ist vorbei.

## Suit Clash: the cards

suit-clash-suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
suit-clash-card =
    { $suit ->
        [clubs]
            { $rank ->
                [11] Kreuz-Bube
                [12] Kreuz-Dame
                [13] Kreuz-König
                [14] Kreuz-Ass
               *[other] Kreuz { $rank }
            }
        [diamonds]
            { $rank ->
                [11] Karo-Bube
                [12] Karo-Dame
                [13] Karo-König
                [14] Karo-Ass
               *[other] Karo { $rank }
            }
        [hearts]
            { $rank ->
                [11] Herz-Bube
                [12] Herz-Dame
                [13] Herz-König
                [14] Herz-Ass
               *[other] Herz { $rank }
            }
       *[spades]
            { $rank ->
                [11] Pik-Bube
                [12] Pik-Dame
                [13] Pik-König
                [14] Pik-Ass
               *[other] Pik { $rank }
            }
    }
suit-clash-card-as-object =
    { $suit ->
        [clubs]
            { $rank ->
                [11] den Kreuz-Buben
                [12] die Kreuz-Dame
                [13] den Kreuz-König
                [14] das Kreuz-Ass
               *[other] die Kreuz { $rank }
            }
        [diamonds]
            { $rank ->
                [11] den Karo-Buben
                [12] die Karo-Dame
                [13] den Karo-König
                [14] das Karo-Ass
               *[other] die Karo { $rank }
            }
        [hearts]
            { $rank ->
                [11] den Herz-Buben
                [12] die Herz-Dame
                [13] den Herz-König
                [14] das Herz-Ass
               *[other] die Herz { $rank }
            }
       *[spades]
            { $rank ->
                [11] den Pik-Buben
                [12] die Pik-Dame
                [13] den Pik-König
                [14] das Pik-Ass
               *[other] die Pik { $rank }
            }
    }
suit-clash-mark-jack = B
suit-clash-mark-queen = D
suit-clash-mark-king = K
suit-clash-mark-ace = A

## Suit Clash: the commentary

suit-clash-played =
    { $player ->
        [you] Du legst { $card }.
       *[other] { $player } legt { $card }.
    }
suit-clash-drew =
    { $player ->
        [you]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] Du hast kein Kreuz und ziehst { $count } Karte.
                       *[other] Du hast kein Kreuz und ziehst { $count } Karten.
                    }
                [diamonds]
                    { $count ->
                        [one] Du hast kein Karo und ziehst { $count } Karte.
                       *[other] Du hast kein Karo und ziehst { $count } Karten.
                    }
                [hearts]
                    { $count ->
                        [one] Du hast kein Herz und ziehst { $count } Karte.
                       *[other] Du hast kein Herz und ziehst { $count } Karten.
                    }
               *[spades]
                    { $count ->
                        [one] Du hast kein Pik und ziehst { $count } Karte.
                       *[other] Du hast kein Pik und ziehst { $count } Karten.
                    }
            }
       *[other]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] { $player } hat kein Kreuz und zieht { $count } Karte.
                       *[other] { $player } hat kein Kreuz und zieht { $count } Karten.
                    }
                [diamonds]
                    { $count ->
                        [one] { $player } hat kein Karo und zieht { $count } Karte.
                       *[other] { $player } hat kein Karo und zieht { $count } Karten.
                    }
                [hearts]
                    { $count ->
                        [one] { $player } hat kein Herz und zieht { $count } Karte.
                       *[other] { $player } hat kein Herz und zieht { $count } Karten.
                    }
               *[spades]
                    { $count ->
                        [one] { $player } hat kein Pik und zieht { $count } Karte.
                       *[other] { $player } hat kein Pik und zieht { $count } Karten.
                    }
            }
    }
suit-clash-took =
    { $player ->
        [you] Du nimmst { $card }. Der Stich verfällt.
       *[other] { $player } nimmt { $card }. Der Stich verfällt.
    }
suit-clash-leads =
    { $player ->
        [you] Du spielst aus.
       *[other] { $player } spielt aus.
    }
suit-clash-last-card-call = Letzte Karte!
suit-clash-went-out =
    { $player ->
        [you] Du bist fertig: Platz { $place }.
       *[other] { $player } ist fertig: Platz { $place }.
    }

## Suit Clash: the table

suit-clash-your-hand = Deine Karten
suit-clash-task-lead = Du bist dran: freie Wahl
suit-clash-task-draw =
    { $suit ->
        [clubs] Du bist dran: kein Kreuz
        [diamonds] Du bist dran: kein Karo
        [hearts] Du bist dran: kein Herz
       *[spades] Du bist dran: kein Pik
    }
suit-clash-task-follow =
    { $suit ->
        [clubs] Du bist dran: Kreuz legen
        [diamonds] Du bist dran: Karo legen
        [hearts] Du bist dran: Herz legen
       *[spades] Du bist dran: Pik legen
    }
suit-clash-take-top = Oberste Karte nehmen
suit-clash-draw-until = Ziehen, bis es passt
suit-clash-draw = Karte ziehen
suit-clash-last-move = Letzter Zug
suit-clash-void-warning =
    { $count ->
        [one] Verfällt noch { $count } Stich, endet die Runde.
       *[other] Verfallen noch { $count } Stiche, endet die Runde.
    }
suit-clash-out-in-place = Platz { $place }
suit-clash-last-card = Letzte Karte
suit-clash-deck =
    { $count ->
        [one] Stapel: { $count } Karte
       *[other] Stapel: { $count } Karten
    }
suit-clash-pile = Ablage
suit-clash-free-lead = Freie Wahl
suit-clash-controller = Spielt aus:

## Playing with friends

room-friends-title = Mit Freunden spielen
watch-menu = Zuschauen
watch-menu-detail = Spiele, die gerade laufen
leaderboard-title = Bestenlisten
room-join-title = Raum oder Tisch beitreten
room-code-or-link = Code oder Link
room-find = Suchen
room-which-host = Wer hostet?
room-which-host-detail = Gib die Adresse ein, die das andere Gerät unter „Du hostest im WLAN“ zeigt. Mit dem Link oder QR-Code geht es auch ohne.
room-hosts-address = Adresse des Geräts
room-start-table = Cluedo-Tisch eröffnen
room-start-table-detail = Eine Person trägt ein, alle haben es im Notizblock
room-create = Raum eröffnen
ranked-closed = Das gewertete Spiel ist beendet
ranked-game = Ein gewertetes Spiel
room-back-to-seat = Zurück an deinen Platz
room-seat-gone = Du hast keinen Platz mehr
room-last = Dein letzter Raum
ranked-resume = „{ $game }“ weiterspielen
room-with-code = Raum { $code }

## Arriving at a room

room-bad-code = Das ist kein Raumcode
room-bad-link = Dieser Link ist beschädigt
room-bad-link-detail = Der Server darin ist keine gültige Webadresse. Lass dir den Link neu schicken.
room-new-server = Diesen Server nutzen?
room-new-server-detail = Der Raum liegt auf { $server }. Diesen Server hat dein Handy noch nie genutzt.
room-new-server-sees = Er sieht deinen Namen und deine Züge, aber nichts aus deinem Notizblock.
room-new-server-adopt = Immer diesen Server nutzen
room-new-server-decline = Jetzt nicht
room-new-server-connect = Verbinden
room-guest-named = { $name } (Gast)
room-with-players = Mit { $players }
room-seat-given-up = Dein Platz wurde freigegeben, während du weg warst.
room-can-watch = Du kannst zuschauen und dich setzen, sobald ein Platz frei ist.
room-cannot-watch = Auch zum Zuschauen ist kein Platz mehr.
room-watch = Zuschauen
room-join = Mitspielen
room-title = Raum
room-refused = Kein Zutritt
room-server-asked = Parlour hat bei { $server } nachgefragt.
room-try-another = Anderen Raum wählen
room-closed = Der Raum ist geschlossen
room-closed-detail = Alle sind gegangen, oder eine Stunde lang ist nichts passiert.
room-removed = Du wurdest entfernt
room-removed-detail = Die Spielleitung hat dich aus diesem Raum genommen.
room-replaced = Du spielst woanders
room-replaced-detail = Ein anderer Tab oder ein anderes Handy hat deinen Platz übernommen.
room-play-here = Hier weiterspielen
room-not-left = Es gab keine Verbindung, deshalb bist du noch im Raum.
room-game-goes-on = Das Spiel läuft ohne dich weiter.
room-game-waits = Dein Spiel wartet, aber nicht mehr lange.
room-go-back = Zum Raum

## A room between games

lobby-target = Bis { $count } Punkte.
lobby-clock =
    { $count ->
        [one] { $count } Sekunde pro Zug.
       *[other] { $count } Sekunden pro Zug.
    }
lobby-no-clock = Ohne Uhr.
lobby-waiting-for-host = Es geht los, sobald die Spielleitung startet.
lobby-abandoned = In der letzten Runde war niemand mehr da, deshalb zählt sie nicht.
lobby-invite = Einladen
lobby-players = Spieler
lobby-add-bot = Bot hinzufügen
lobby-add-bot-heading = Bot dazu (zählt nicht für die Bestenliste)
room-leave = Verlassen
room-next-deal = Nächste Runde
lobby-start = Starten
lobby-host = Spielleitung
lobby-away = Offline
lobby-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
lobby-won =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
lobby-remove = { $name } entfernen
lobby-remove-title = { $name } aus der Partie nehmen?
lobby-remove-confirm = Entfernen
lobby-remove-person = Wer vor dem Ende zurückkommt, hat seine Punkte wieder.
lobby-remove-bot = Die Punkte eines Bots gehen mit ihm.
room-waiting-for = Warten auf { $players }
room-leaving-held-up = Du bist noch im Raum, weil die Verbindung fehlt. Bleib auf dieser Seite, dann verlässt du ihn, sobald sie wieder da ist.
room-take-seat = Platz nehmen
lobby-settings = Einstellungen
lobby-game = Spiel
lobby-public = Alle dürfen zuschauen
lobby-end-match-title = Diese Partie beenden?
lobby-end-match-detail = Alle Punkte gehen auf null zurück.
lobby-play-on = Weiterspielen
lobby-end-match = Beenden
lobby-invite-title = Freunde einladen
lobby-link = Link
lobby-localhost = Einen localhost-Link kann nur dieser Computer öffnen. Öffne Parlour über die WLAN-Adresse, um Handys einzuladen.
room-code = Raumcode

## A game in a room

room-unplayed = Niemand hat einen Zug gemacht, deshalb gibt es keine Punkte.
room-bot-no-points = Ein Spiel mit Bot bringt keine Punkte für die Bestenliste.
room-points-given = Die Punkte stehen in der Bestenliste.
room-host-starts-next = Die Spielleitung startet das nächste Spiel.
room-change-game = Spiel ändern
room-back-to-lobby = Zurück zum Raum
room-rematch = Revanche
room-leave-title = Spiel verlassen?
room-leave-detail = Wenn du noch nicht fertig bist, gibst du damit auf und landest auf dem letzten Platz. Die anderen spielen weiter.
room-leave-match-title = Die Partie verlassen?
room-leave-match-detail = Die anderen spielen weiter. Kommst du vor dem Ende zurück, hast du deine Punkte wieder.
room-leave-last = Sonst ist niemand da, der weiterspielt, also schließt der Raum.
room-last-time-out = Läuft deine Zeit noch einmal ab, scheidest du aus.
room-forfeited-on-time = Du bist ausgeschieden: Deine Zeit ist dreimal hintereinander abgelaufen.
room-stay = Bleiben
room-paused = Pause
room-pause-countdown = Sekunden zum Zurückkommen
room-pause-detail = Die Verbindung ist abgebrochen, das Spiel pausiert. Wer nicht rechtzeitig zurück ist, hat aufgegeben.
room-pause-extend = Noch eine Minute warten
watch-other-games = Andere Spiele
watch-list-title = Laufende Spiele
watch-commentary = Kommentar
room-reactions = Reaktionen
room-react = Reagieren
ranked-line = Gewertet: Server mischt und misst die Zeit
ranked-leaderboard = Bestenliste
ranked-play-again = Noch mal

## Watching

watch-title = Zuschauen
watch-none = Gerade läuft kein Spiel. Hier erscheinen Spiele, bei denen die Spielleitung alle zuschauen lässt.
watch-games = Spiele

## Leaderboards

leaderboard-solo = { $game } allein
leaderboard-choice = Bestenliste
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-page = { $page } von { $pages }
leaderboard-solo-hint = Das beste gewertete Spiel jeder Person, nach Zeit und dann nach Zügen.
leaderboard-points-hint = 3 Punkte für Platz 1, 2 für Platz 2 und 1 für Platz 3. Fürs Aufgeben und für Spiele mit Bot gibt es keine.
leaderboard-empty = Hier steht noch niemand. Spiel eine Runde und mach den Anfang.
leaderboard-standings = Platzierungen
leaderboard-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
leaderboard-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
leaderboard-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }

## Names

name-guest = Gast
name-yours = Dein Name
name-playing-as = Du spielst als { $name }
name-unnamed = Anonym
name-unnamed-numbered = Anonym { $number }
name-deleted = Gelöschtes Konto
name-not-used = Der Name „{ $name }“ ging nicht, deshalb spielst du als „Anonym“.

## Accounts

account-title = Dein Konto
account-guest = Du spielst als Gast
account-signed-in-as = Angemeldet als { $name }
account-rename = Namen ändern
account-rename-hint = Andere sehen ihn in Räumen und Bestenlisten.
account-renamed = Name geändert.
account-sign-up = Konto erstellen
account-sign-up-hint = Deine Ergebnisse kommen mit. Wähle ein Passwort mit mindestens { $shortest } Zeichen.
account-signed-up = Konto erstellt.
account-sign-in = Anmelden
account-sign-in-hint = Hast du einen Platz in einem Raum, behältst du ihn.
account-bring-results = Gast-Ergebnisse dieses Handys übernehmen
account-signed-in = Angemeldet.
account-change-password = Passwort ändern
account-change-password-hint = Deine anderen Handys werden abgemeldet, und du bekommst einen neuen Rettungscode.
account-forgot = Vergessen?
account-recover = Konto zurückholen
account-recover-hint = Gib den Rettungscode zu deinem letzten Passwort ein und wähle ein neues.
account-recovery-code = Rettungscode
account-code-hint = Wenn du dein Passwort vergisst, kommst du damit wieder hinein. Schreib ihn auf oder fotografiere ihn: Er wird nur jetzt gezeigt.
account-code-copy = Kopieren
account-code-copied = Kopiert. Füge ihn an einem sicheren Ort ein.
account-code-kept = Ist notiert
account-needs-https = Konten brauchen eine https://-Adresse. Hier könnten andere im Netz ein Passwort mitlesen.
account-password-in-doubt = Die Verbindung brach ab, dein Passwort und dein Rettungscode wurden also vielleicht geändert. Sende es zur Sicherheit noch einmal.
account-sign-up-in-doubt = Die Verbindung brach ab, das Konto wurde also vielleicht erstellt. Sende es zur Sicherheit noch einmal.
account-delete-in-doubt = Die Verbindung brach ab, das Konto wurde also vielleicht gelöscht.
account-sign-out-title = Abmelden und den Platz aufgeben?
account-sign-out-detail = Ein Raum oder ein gewertetes Spiel wartet auf dich. Mit dem Abmelden gibst du es auf.
account-stay = Angemeldet bleiben
field-reveal = Eingabe zeigen
field-conceal = Eingabe verbergen
account-password-changed = Passwort geändert.
account-delete = Konto löschen
account-delete-hint = Das löscht deinen Namen und alle deine Ergebnisse. Es lässt sich nicht rückgängig machen.
account-deleted = Konto gelöscht.
account-name = Name
account-password = Passwort
account-new-password = Neues Passwort
account-sign-out = Abmelden
account-signing-out = Abmeldung läuft …
account-signed-out = Abgemeldet.
account-lost-label = Abgemeldet
account-lost = Du bist nicht mehr als { $name } angemeldet.
account-lost-detail = Du bist nicht mehr als { $name } angemeldet. Vielleicht wurde das Passwort geändert oder das Konto gelöscht.
account-stay-guest = Gast bleiben
account-sign-in-again = Neu anmelden
account-still-asking = Die letzte Anfrage ist noch unterwegs. Versuch es noch einmal.
account-not-kept = Dieses Handy kann sich nicht merken, wer du bist: { $cause }.

## The connection

connection-connecting = Verbindet
connection-online = Online
connection-reconnecting = Sucht Server
connection-offline = Offline
connection-label = Verbindung
connection-waiting = Parlour verbindet sich …
connection-no-server = Kein Server für Räume
connection-no-answer = Keine Antwort von { $server }. Prüfe deine Verbindung oder gib in den Einstellungen unter „Erweitert“ einen anderen Server an.
connection-static-host = { $server } hat nur die App. Teile für Cluedo einen Fall und holt über seinen QR-Code auf. Für Räume tritt jemandem bei, der in deinem WLAN hostet.
connection-none-named = Öffne den Link zu einem Raum von Freunden oder gib in den Einstellungen unter „Erweitert“ einen Server an.
connection-not-needed = Der Notizblock und die Kartenspiele gehen auch ohne.
connection-settings = Einstellungen
rest-title = Einen Moment
rest-on-its-way = Der Rest von Parlour wird geladen …
rest-failed = Dieser Teil ist noch nicht da
rest-failed-detail = Prüfe deine Verbindung. Er öffnet sich von selbst, sobald er da ist. Wenn du online bist und er nicht kommt, lade neu.
connection-lost = Die Verbindung ist abgebrochen. Versuch es noch einmal.
connection-not-done = Keine Verbindung, deshalb hat das nicht geklappt.

## Codes of rooms and tables

code-room-length = Ein Raumcode hat { $length } Buchstaben und Ziffern, dieser hat { $count }.
code-room-character = „{ $character }“ kommt in keinem Raumcode vor.
code-one-short = Bei „{ $typed }“ fehlt ein Zeichen: Ein Code hat { $length } Buchstaben und Ziffern.
code-one-long = „{ $typed }“ hat ein Zeichen zu viel: Ein Code hat { $length } Buchstaben und Ziffern.
code-length = Ein Code hat { $length } Buchstaben und Ziffern, „{ $typed }“ hat { $count }.
code-character = „{ $character }“ kommt in keinem Code vor. Frag noch einmal nach, ob „{ $typed }“ stimmt.
code-several = Hier stehen zwei Codes: { $first } und { $second }. Lass nur den stehen, den du meinst.

## Why the server refused

fault-malformed = Der Server konnte die Nachricht nicht lesen.
fault-too-large = Die Nachricht ist zu groß.
fault-too-fast = Zu viele Anfragen auf einmal. Warte kurz.
fault-hello-first = Eine Verbindung beginnt mit genau einem „hello“.
fault-version = App und Server haben verschiedene Versionen von Parlour. Aktualisiere die ältere.
fault-busy = Der Server ist voll. Versuch es später noch einmal.
fault-too-many-connections = Zu viele Handys in diesem Netzwerk sind mit dem Server verbunden. Schließe Parlour auf einigen davon.
fault-storage = Der Server konnte das nicht speichern, deshalb gilt es nicht.
fault-no-such-room = Zu diesem Code gibt es keinen Raum und keinen Tisch. Vielleicht ist er schon geschlossen.
fault-too-many-guesses = Aus diesem Netzwerk wurden zu viele Codes probiert. Warte eine Minute.
fault-too-many-rooms = Aus diesem Netzwerk sind zu viele Räume oder Tische geöffnet.
fault-not-seated = Du hast keinen Platz in diesem Raum.
fault-not-host = Das darf nur die Spielleitung.
fault-full = Alle Plätze sind besetzt.
fault-started = Gerade läuft ein Spiel.
fault-too-few-players = Für dieses Spiel seid ihr zu wenige.
fault-too-many-players = Für dieses Spiel seid ihr zu viele im Raum.
fault-not-allowed = Das geht in diesem Raum nicht.
fault-no-such-table = Dieser Tisch ist auf dem Server nicht geöffnet. Vielleicht wurde er geschlossen, oder die Spielleitung ist offline.
fault-table-full = An diesem Tisch sind schon zehn Handys.
fault-table-log-full = Der Verlauf dieses Tischs ist voll. Die Änderung wurde nicht übernommen.
fault-table-locked = Dieser Tisch ist gesperrt. Bitte die Spielleitung, ihn zu entsperren.
fault-turned-away = Der Tisch hat dich nicht eingelassen.
fault-removed = Die Spielleitung hat dieses Handy vom Tisch entfernt. Deine Notizen bleiben.
fault-paused = Das Spiel pausiert.
fault-stale = Dieser Zug kam zu spät.
fault-not-your-turn = Du bist nicht dran.
fault-illegal-move = Diesen Zug erlauben die Regeln gerade nicht.
fault-bad-name = Ein Name hat 1 bis { $longest } Zeichen.
fault-name-taken = Dieser Name gehört zu einem Konto. Wähle einen anderen oder melde dich an.
fault-name-reserved = So nennt Parlour alle, die keinen Namen haben. Wähle einen anderen.
fault-bad-password = Ein Passwort hat { $shortest } bis { $longest } Zeichen.
fault-wrong-password = Name und Passwort passen nicht zusammen.
fault-wrong-recovery-code = Name und Rettungscode passen nicht zusammen.
fault-too-many-attempts = Es wurden zu viele Passwörter probiert. Warte eine Minute.
fault-needs-account = Dafür brauchst du ein Konto.
fault-has-account = Du bist mit einem Konto angemeldet. Melde dich zuerst ab.
fault-unknown = Der Server hat das abgelehnt.

## Text size

text-size-label = Schriftgröße
text-size-sample = Aa

## Hosting on this Wi-Fi

host-start = In diesem WLAN hosten
host-start-detail = Dieses Gerät verbindet alle, ganz ohne Internet.
host-title = Du hostest im WLAN
host-who-is-here = Wer da ist
host-nobody-here = Noch ist niemand dabei.
host-here = Gerade dabei: { $names }.
host-address = Adresse dieses Geräts
host-open-address = Lade die anderen an deinem Tisch oder in deinem Raum ein. Wer in diesem WLAN ist, kann Parlour auch hier öffnen, ohne etwas zu installieren:
host-other-addresses = Wenn das nicht aufgeht, versuch es mit { $addresses }.
host-apps-only = Dieses Parlour wurde ohne die Web-App gebaut. Mitspielen kann deshalb nur, wer die App installiert hat. Lade die anderen an deinem Tisch oder in deinem Raum ein.
host-no-page = Bei diesem Gerät kann nur mitspielen, wer die Parlour-App hat. Öffne die App, wähle „Link öffnen“ und füge die Einladung ein.
host-keep-open = Lass Parlour auf diesem Gerät offen. Schläft es ein, holen danach alle auf. Nach einer halben Stunde ohne Gäste endet das Hosten.
host-guest-lost-notes = Warst du das, bevor sich die Adresse geändert hat? Deine Notizen sind im Tab, den du offen hattest. Füge dort die neue Einladung unter „Link öffnen“ ein.
host-guest-look-for-notes = Kein Tab mehr? Meine Notizen suchen
host-stop = Hosten beenden
host-stop-title = Hosten beenden?
host-stop-detail = Alle behalten ihre Notizen. Tische und Räume warten hier, bis du wieder hostest.
host-carry-on = Weiter hosten
host-table-stopped = Dieser Tisch liegt auf diesem Gerät, und das hostet gerade nicht.
host-port-taken = Ein anderes Programm oder ein anderes Parlour-Fenster nutzt die übliche Adresse dieses Geräts. Schließe es und versuch es noch einmal.
host-new-address = Neue Adresse nehmen und alle neu einladen
host-failed = Das Hosten ließ sich nicht starten: { $cause }.
host-not-resumed = Das Hosten ließ sich nicht fortsetzen.
host-cannot-invite = Dieses Gerät ist für andere gerade nicht erreichbar, deshalb gibt es keine Einladung.
host-no-network = Dieses Gerät ist in keinem WLAN.
host-no-network-advice = Geh in das WLAN der anderen, oder schalte den Hotspot dieses Handys ein und lass sie sich damit verbinden.
host-new-network = Dieses Gerät ist in einem anderen Netz.
host-new-network-advice = Niemand kann beitreten, bis du dort hostest. Sind die anderen auch darin, tu das und lade sie neu ein.
host-on-this-network = In diesem Netz hosten
host-here-too = Auch unter { $addresses } hosten
host-lapsed = Das Hosten endete nach einer halben Stunde ohne Gäste.
host-what-to-do = Was tun?

## The ways to a server

ways-title = So spielt ihr zusammen
ways-detail = Für einen gemeinsamen Verlauf
ways-wifi = Im selben WLAN.
ways-wifi-detail = Wer die Parlour-App installiert hat, tippt auf „In diesem WLAN hosten“ und zeigt dir einen QR-Code. Das geht ohne Internet.
ways-friend = Mit einer Einladung.
ways-friend-detail = Hat schon jemand einen Tisch oder Raum eröffnet, öffne den Link oder scanne den Code.
ways-own = Auf eurem eigenen Server.
ways-own-detail = Wenn jemand einen betreibt, gib seine Adresse in den Einstellungen unter „Erweitert“ ein.

## A guest in a browser

take-home-title = Nimm deinen Fall mit
take-home-detail = Diese Seite kommt von einem Gerät in diesem WLAN und geht woanders nicht auf. Speichere deine Fälle jetzt in einer Datei. Zu Hause wählst du in den Einstellungen von Parlour „Einspielen“.
take-home-save = Meine Fälle speichern

## Installing the web app

install-title = Parlour installieren
install-button = Installieren
install-not-now = Jetzt nicht
install-ready-offline = Geht offline
install-offer = Installiere Parlour, dann öffnest du es mit einem Tippen, auch ohne Empfang.
install-erases = Dieser Browser löscht deine Fälle und Rekorde, wenn du ihn an sieben Tagen nutzt, ohne Parlour zu öffnen. Die installierte App behält sie.
install-erases-back-up = Dieser Browser löscht deine Fälle und Rekorde, wenn du ihn an sieben Tagen nutzt, ohne Parlour zu öffnen. Mach eine Sicherung, um sie zu behalten.
install-impossible = Installieren und offline nutzen kannst du Parlour nur von einer Adresse, die mit https:// beginnt.
install-from-menu = Ist Parlour noch nicht auf deinem Startbildschirm, such im Menü des Browsers nach „Installieren“ oder „Zum Startbildschirm hinzufügen“.
install-step-share = Tippe in der Leiste oder im Menü von Safari auf „Teilen“.
install-step-add = Wähle „Zum Home-Bildschirm“.
install-step-dock = Wähle in Safari im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.
install-starts-empty = Die installierte App ist anfangs leer. Um deine Fälle mitzunehmen, wähle hier „Sichern“ und dort in den Einstellungen „Einspielen“.
incoming-app-missing = Wenn sich nichts geöffnet hat, fehlt auf diesem Handy die Android-App. Wähle „Hier weitermachen“.

## Scanning a QR code

scan-start = QR-Code scannen
scan-stop = Scannen beenden
scan-viewfinder = Was die Kamera sieht
scan-hint = Richte die Kamera auf den Code auf dem anderen Handy.
scan-not-ours = Dieser QR-Code ist nicht von Parlour.
scan-refused = Parlour darf die Kamera nicht nutzen. Erlaube es in den Einstellungen des Browsers oder Handys, oder füge den Link ein.
scan-no-camera = Dieses Gerät hat keine Kamera. Füge den Link ein oder tippe den Code ab.
scan-failed = Die Kamera funktioniert nicht. Schließe andere Apps, die sie nutzen, und versuch es noch einmal.
scan-not-fetched = Beim ersten Mal braucht der Scanner eine Verbindung. Versuch es noch einmal oder tippe den Code ab.

## Addresses

address-malformed = Das ist keine Webadresse. Gib eine wie example.com oder 192.168.1.4:8080 ein, ohne Leerzeichen, ? und #.
connection-barred = Diese Seite konnte { $server } nicht erreichen. Fragt der Browser nach dem lokalen Netz, erlaube es. Öffne sonst die Seite des Servers, die eigene Fälle hat.
connection-open-server = Seite des Servers öffnen

## An old Android phone

system-old-web-view = Parlour braucht ein neueres Android System WebView. Aktualisiere es und Chrome im Play Store und öffne Parlour dann noch einmal.
system-update-web-view = Android System WebView aktualisieren
