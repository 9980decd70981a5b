### Parlour in Italian. Written by a model, and not checked by a native speaker.
###
### case: caso
### notebook: taccuino
### Suspects, Weapons, Rooms: Sospettati, Armi, Stanze
### suggestion, question: ipotesi
### to ask about: chiedere
### accusation: accusa
### envelope: busta
### the answer: soluzione
### turn: turno
### log: registro
### to log: registrare
### journal: diario
### notes, in general: appunti
### a card’s note: nota
### mark: segno
### check, cross: spunta, crocetta
### struck through: barrata
### ruled out: esclusa
### face up, face down: scoperta, coperta
### hidden or covered, from a neighbour: nascosto
### to peek: guardare
### leftover cards: carte avanzate
### the deal, in Cluedo: distribuzione
### to pass: passare
### excused: esente
### to go home: lasciare la partita
### Paper, Deduce, Odds: Matita, Deduzioni, Probabilità
### clue: indizio
### hint: aiutino
### review: riepilogo
### live table: tavolo in diretta
### host: host (l’host has no gender)
### guest: ospite
### seat: posto
### room, online: sala
### game: partita (a title is a gioco)
### deal, in the card games: mano
### match: sfida
### round: giro
### board, in Don’t Click Twice: livello
### tile: tessera
### best score or time: record
### ranked game: partita classificata
### leaderboard: classifica
### Undo: Annulla
### Cancel: Rinuncia (it shares a screen with Undo)
### Never put “a” before a name, or a participle with essere after a player.

## Everywhere

locale = it
time-with-tenths = { $time },{ $tenths }
percent = { $number }%
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
count-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
player-you = Tu
player-you-in-list = tu
player-someone = Qualcuno
player-who-left = Ex partecipante
button-cancel = Rinuncia
button-close = Chiudi
button-delete = Elimina
button-done = Fatto
button-home = Home
button-redo = Rifai
button-save = Salva
button-try-again = Riprova
button-undo = Annulla
button-why = Perché?
server-unreadable = Il server ha inviato qualcosa che questa versione di Parlour non sa leggere. Aggiorna l’app.

## Shared controls

button-keep = Conserva
button-final = Sì, è definitivo
qr-too-long = Questo link è troppo lungo per un codice QR. Invialo o copialo.
qr-label = Codice QR del link
send-not-copied = Impossibile copiare il link: { $cause }.
send-not-sent = Impossibile inviare il link: { $cause }. Prova a copiarlo.
send-copy = Copia link
send-copied = Link copiato.
send-send = Invia
toasts-label = Messaggi

## Home

settings-title = Impostazioni
home-carry-on = Riprendi
home-friends = Gioca con gli amici
home-cabinet = Giochi di carte
home-notebook = Il taccuino del detective
home-notebook-blurb = Accanto al tabellone di Cluedo
home-open-link = Apri un link
home-new-case = Nuovo caso
home-friends-detail = Tavoli e sale
home-cases-on-file =
    { $count ->
        [one] { $count } caso in archivio
       *[other] { $count } casi in archivio
    }
not-found-title = Non trovato
not-found-heading = Questa stanza non esiste
not-found-text = In Parlour questo indirizzo non porta da nessuna parte. Se te l’ha mandato qualcuno, fattelo rimandare.
not-found-home = Vai alla schermata iniziale

## Settings

settings-look = Aspetto e suoni
settings-theme = Tema
settings-sounds = Suoni e vibrazione nei giochi
settings-how = Come funziona
about-label = Informazioni su Parlour
settings-advanced = Avanzate
settings-advanced-detail = Indirizzi per link, server e immagini
settings-links = Link
settings-web-address = Indirizzo web per i link
settings-web-address-example = Il sito che ospita Parlour
settings-server-example = Dove gira parlour-server
settings-online = Sale e tavoli in diretta
settings-online-hint = Solo sale, tavoli in diretta e classifiche hanno bisogno di un server Parlour.
settings-server = Server delle sale
settings-share-live = Se condividi un tavolo, va in diretta
settings-link-example = I tuoi link saranno così
settings-language = Lingua
settings-language-of-phone = Come il telefono ({ $language })
settings-language-not-fetched = Impossibile scaricare la lingua ({ $language }). Parlour la imposterà appena torni online.
settings-theme-system = Sistema
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-size-usual = Testo normale
settings-size-large = Testo grande
settings-size-largest = Testo molto grande

## About

about-title = Informazioni
about-blurb = Un taccuino da detective e quattro giochi di carte, per le serate di gioco.
about-licence = Open source, con licenza MIT o Apache-2.0.
about-thanks = Ringraziamenti
about-owners = Cluedo e Clue appartengono a Hasbro. Pokémon appartiene a Nintendo, Creatures e Game Freak. Parlour non ha legami con nessuna di queste aziende.
about-version = Versione { $version }
about-lucide = Icone, licenza ISC
about-twemoji = Animali, CC BY 4.0
about-pictogrammers = Figure delle carte, Apache 2.0
about-pokeapi = Nomi e immagini dei Pokémon
about-dioxus = Il framework dell’app
about-fluent = Il formato delle traduzioni
about-rqrr = Legge i codici QR, licenze ISC e MIT
about-translations = Le traduzioni sono state scritte da un modello di IA e non sono state riviste da persone madrelingua.

## Updates

update-label = Aggiornamento
update-row = C’è un aggiornamento di Parlour
update-reload = Ricarica
update-toast = C’è un aggiornamento di Parlour.
update-finish-first = Prima finisci qui. L’aggiornamento ti aspetta nella schermata iniziale.
update-unsaved-title = Ricaricare senza salvare?
update-anyway = Ricarica comunque
update-not-now = Non ora
update-unsaved-notes = Non è stato possibile salvare gli ultimi appunti: se ricarichi, li perdi.
update-unsaved-game = Non è stato possibile salvare la partita: se ricarichi, perdi le ultime mosse.
update-waits = L’aggiornamento ti aspetta nella schermata iniziale.

## The device. Each is a cause that ends a sentence, after a colon or in brackets

device-storage-full = la memoria del dispositivo è piena
device-storage-denied = il dispositivo non permette a Parlour di salvare nulla ({ $cause })
device-saved-by-newer = i dati vengono da una versione più recente di Parlour
device-saved-damaged = i dati sono danneggiati
device-no-folder = manca la cartella per i dati delle app
device-no-share-sheet = questo computer non ha un menu di condivisione
device-not-text = il contenuto non è un testo
device-browser-refused = il browser non lo ha permesso
device-site-data-blocked = i dati dei siti sono bloccati nelle impostazioni del browser
device-storage-silent = la memoria del browser non risponde
device-clipboard-unreadable = questo browser non permette a Parlour di leggere ciò che hai copiato
device-no-network = la rete non è utilizzabile ({ $cause })
device-no-answer = il telefono non ha risposto
device-failed = il telefono ha segnalato un errore ({ $cause })
device-no-clipboard = questo telefono non ha il copia e incolla
device-no-picker = questo telefono non permette di scegliere file
device-already-choosing = c’è ancora un’altra finestra aperta
device-file-not-opened = il file non si apre

## Outside the app’s own screens

restarted-file-unused = Parlour si è riavviato e non ha usato quel file. Riprova.
system-description = Un taccuino da detective per Cluedo, per le serate di gioco.
system-needs-javascript = Parlour ha bisogno di JavaScript. Attivalo, poi ricarica la pagina.
system-could-not-start = Impossibile avviare Parlour. Controlla la connessione, poi ricarica la pagina.
system-local-network = Parlour usa il Wi-Fi per condividere un tavolo con i telefoni vicini e per mostrare le proprie schermate.

## Setting up a case

setup-discarded = Nuovo caso scartato.
setup-help = Aiuto
setup-case-name = Nome del caso
setup-title-editing = Giocatori e carte
setup-title-new = Nuovo caso
setup-discard = Scarta
setup-start = Inizia
setup-kind = Tipo di appunti
setup-kind-notebook = Taccuino
setup-kind-checklist = Lista semplice
setup-checklist-hint = Nomi grandi, da barrare con un tocco come sul blocchetto di carta. Puoi passare al taccuino completo quando vuoi.
setup-host-only = In un tavolo in diretta solo l’host può cambiare giocatori e carte.
setup-more = Altre opzioni
setup-more-detail = Distribuzione, livello di aiuto e nome del caso
setup-same-table = Stesso tavolo
setup-reset = Azzera il taccuino
setup-reset-detail = Cancella i segni, il registro, le tue carte e le note sulle carte. Restano i giocatori e il diario.
setup-players = Giocatori
setup-colour-of = Colore di { $player }: { $colour }
setup-name-in-seat = Nome al posto { $number }
setup-is-me = { $player } sono io
setup-move-or-remove = Sposta o togli { $player }
setup-players-order = in ordine di gioco
setup-player-count = Numero di giocatori
setup-me = Io
setup-colours = Colori
setup-move-up = Sposta su
setup-move-down = Sposta giù
setup-remove = Togli
setup-my-cards = Le mie carte
setup-optional = facoltativo
setup-leave-out-received = Non contare quelle avute da chi ha lasciato la partita. Il taccuino te le chiede a parte.
setup-is-that-all = Le tue carte sono tutte qui?
setup-my-first-cards = Le carte che ho ricevuto all’inizio
setup-yes-all = Sì, ne ho { $count }
setup-take-your-seat = Prendi posto
setup-your-seat = Il tuo posto e le tue carte
setup-seat-taken = Questo posto è di un altro telefono. Prendilo solo se è il tuo.
setup-choose-who = Scegli chi sei
setup-take-this-seat = Prendi questo posto
setup-seat-needs-yes = Questo posto è di un altro telefono. Lui o l’host può cedertelo, o dividerlo con te in squadra.
setup-ask-for-seat = Chiedi questo posto
setup-which-player = Tu chi sei?
setup-gone-home = { $name } ha lasciato la partita, ma tiene la sua colonna per via delle carte ricevute. Se da allora sono stati registrati altri turni, chiudi qui, apri il Registro e usa «Inserisci prima» sul primo di quei turni.
setup-what-happened = { $name }: che cos’è successo?
setup-never-played = Non ha mai giocato
setup-never-played-detail = Non ha ricevuto carte: è in elenco per sbaglio.
setup-still-playing = { $name } gioca ancora
setup-order-why = Perché cambia l’ordine?
setup-order-was-wrong = Era sbagliato
setup-order-was-wrong-detail =
    { $count ->
        [one] Chi ha passato viene ricalcolato in { $count } turno.
       *[other] Chi ha passato viene ricalcolato in { $count } turni.
    }
setup-order-swapped = Abbiamo cambiato posto
setup-order-swapped-detail = I turni già giocati restano come sono.
setup-order-unexplained = Indica perché cambia l’ordine.
setup-seat-needed = Scegli chi sei. Le carte che hai barrato stanno nella tua colonna.
setup-renamed-label = Carte con un altro nome
setup-same-card = È la stessa carta?
setup-same-card-detail = se sì, i tuoi appunti la seguono
setup-all-renamed = Tutte
setup-renamed = { $old_name } diventa { $new_name }

## The deal

deal-title = Come avete distribuito le carte?
deal-heading = Distribuzione
deal-face-up-cards = Carte scoperte
deal-everyone-answers = Rispondono tutti, non solo il primo
rules-title = Regole dell’edizione
rules-detail = Che cosa si chiede e chi risponde
rules-asks = Una domanda nomina
rules-one-of-each = Una per categoria
rules-all-but-one = Tutte le categorie tranne una
rules-two-cards = Due carte qualsiasi
rules-any-cards = Un gruppo di carte
rules-answers-go-right = Si risponde in senso opposto al gioco
rules-undealt = Non distribuite, ma pescate
rules-peeks = Guardare le carte coperte
rules-peeks-never = Non durante un turno
rules-peeks-unanswered = Se nessuno risponde
rules-peeks-rooms = Nelle loro stanze
deal-usual-way = Distribuite come al solito
deal-another-way = Distribuite in un altro modo
deal-face-down-question = Quante carte coperte ci sono sul tabellone?
deal-dealt-out = Distribuite
deal-face-up = Scoperte
deal-face-down = Coperte
deal-who-has-more = Chi ha { $bigger } carte? Scegline { $extras }
deal-chosen-of = { $chosen } su { $count }
deal-extra-question =
    { $count ->
        [one] Avanza { $count } carta: dov’è finita?
       *[other] Avanzano { $count } carte: dove sono finite?
    }
deal-one-fewer = Una carta in meno: { $holder }
deal-one-more = Una carta in più: { $holder }
deal-cards-of = Carte: { $holder }

## What saving a change to the players or cards would do

saving-label = Se salvi
saving-table-closes = Il tavolo in diretta si chiude e i link che hai inviato smettono di funzionare. Condividi di nuovo per aprirne un altro.
saving-deck-loses = Il mazzo perde { $cards }.
saving-more-cards =
    { $count ->
        [one] un’altra carta
       *[other] altre { $count } carte
    }
saving-you-lose = Senza { $cards }, perdi { $lost }.
saving-lost-entries =
    { $count ->
        [one] { $count } turno del registro
       *[other] { $count } turni del registro
    }
saving-lost-marks =
    { $count ->
        [one] { $count } segno
       *[other] { $count } segni
    }
saving-lost-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } note
    }
saving-lost-cards = { $count } delle tue carte
saving-player-marks =
    { $count ->
        [one] Perdi { $count } segno nella colonna di { $name }.
       *[other] Perdi { $count } segni nella colonna di { $name }.
    }
saving-player-entries =
    { $count ->
        [one] Non si deduce più nulla da { $count } turno del registro in cui { $name } non ha solo passato.
       *[other] Non si deduce più nulla da { $count } turni del registro in cui { $name } non ha solo passato.
    }
saving-player-comes =
    { $count ->
        [one] È come se { $name } avesse le carte dall’inizio, ma non avesse dovuto rispondere nell’unico turno giocato finora.
       *[other] È come se { $name } avesse le carte dall’inizio, ma non avesse dovuto rispondere in nessuno dei turni giocati finora ({ $count }).
    }
saving-hands-resized = Le mani cambiano (prima { $from }, ora { $to }) e tutto viene ricalcolato.
saving-hand-either = { $fewest } o { $most } carte
saving-hand-range = da { $fewest } a { $most } carte
saving-sizes-forgotten = Per alcune mani dovrai indicare di nuovo il numero di carte.
saving-accusations-go =
    { $count ->
        [one] Un’accusa sbagliata non nomina più una carta per categoria, e verrà tolta.
       *[other] { $count } accuse sbagliate non nominano più una carta per categoria, e verranno tolte.
    }
saving-face-up-forgotten = Non più tra le carte scoperte: { $cards }.
saving-hand-moves = Le tue carte conteranno come quelle di { $name }.
saving-checks-weaken =
    { $player ->
        [you] { $count ->
                [one] Hai { $count } segno che assegna una carta a qualcuno: ora potrà anche voler dire che all’inizio l’avevi tu.
               *[other] Hai { $count } segni che assegnano una carta a qualcuno: ora potranno anche voler dire che all’inizio l’avevi tu.
            }
       *[other] { $count ->
                [one] Hai { $count } segno che assegna una carta a qualcuno: ora potrà anche voler dire che all’inizio l’aveva { $player }.
               *[other] Hai { $count } segni che assegnano una carta a qualcuno: ora potranno anche voler dire che all’inizio l’aveva { $player }.
            }
    }

## Editions and decks

deck-edition = Edizione
deck-custom = Mazzo personalizzato
deck-edit = Modifica carte
deck-typing-hint = Una carta per riga, oppure separale con la virgola. Un’emoji prima del nome ne diventa la figura. Puoi incollare un mazzo intero in un riquadro qualsiasi.
deck-suspects = Sospettati
deck-weapons = Armi
deck-rooms = Stanze
deck-numbered = Categoria { $number }
deck-list-name = Nome della lista { $number }
deck-list-cards = Carte della lista { $number }
deck-by-dice = La scelgono i dadi
deck-move-up = Sposta in su: { $name }
deck-remove = Togli la lista: { $name }
deck-add = Aggiungi una lista
deck-who = Chi è stato?
deck-with-what = Con che cosa?
deck-where = Dove?
deck-size =
    { $count ->
        [one] { $count } carta nel mazzo.
       *[other] { $count } carte nel mazzo.
    }
deck-read = Carte trovate: { $lists }.
deck-left-out = Testo ignorato: { $pieces }
deck-quoted = «{ $text }»
deck-and-more =
    { $count ->
        [one] { $pieces } e un altro
       *[other] { $pieces } e altri { $count }
    }

## Asking how to read a pasted deck

paste-one-list = È un elenco solo
paste-take-headings = Le prime carte sono titoli
paste-swap = Scambia righe e colonne

## Why a deck cannot be used. Each ends a sentence, after a colon

deck-error-empty-category = una categoria è senza carte
deck-error-no-name = una carta o una categoria è senza nome
deck-error-unknown-edition = l’edizione è sconosciuta

## Decks kept under a name

kept-yours = I tuoi mazzi
box-recent = Usate di recente
box-list = Edizioni
box-search = Cerca per titolo o per carta
box-not-found = Parlour non ha questa edizione. Scrivi o incolla le sue carte in un mazzo personalizzato.
box-one-source = Alcune di queste carte vengono da una sola fonte. Confrontale con la tua scatola.
box-no-source = Questi nomi non hanno una fonte. Confrontali con la tua scatola e modifica quelli diversi.
box-card-game = Queste 15 carte vengono da una sola fonte. Per il gioco base, togli le tre segnate con +.
kept-keep-this = Conserva questo mazzo
kept-name = Nome del mazzo
kept-keep = Conserva
kept-replace = Sostituisci
kept-done = Mazzo conservato. Lo trovi tra le edizioni.
kept-replaced = Mazzo «{ $name }» sostituito.
kept-send = Invia mazzo
kept-forget = Elimina mazzo
kept-forgotten = Mazzo «{ $name }» eliminato.
kept-needs-name = Dai un nome al mazzo.
kept-too-many = Parlour conserva al massimo { $most } mazzi. Eliminane uno per fare spazio.
kept-not-saved = Impossibile modificare i tuoi mazzi: { $cause }.
kept-unreadable = Impossibile leggere l’elenco dei tuoi mazzi: { $cause }.
kept-have = È tra i tuoi mazzi, con il nome «{ $name }».
kept-new-case = Nuovo caso con questo mazzo
kept-link-title = Link a un mazzo
kept-sent =
    { $count ->
        [one] Un mazzo da { $count } carta
       *[other] Un mazzo da { $count } carte
    }

## The open case

case-screen-title = Taccuino
case-screen-all-cases = Tutti i casi
case-screen-share = Condividi
case-screen-menu = Menu del caso
case-screen-confidential = Riservato
case-screen-tap-to-see = Tocca per vedere gli appunti
case-screen-closed = Chiuso
case-screen-review = Riepilogo
case-screen-log-turn = Registra un turno
case-screen-finish-turn = Concludi il turno
case-screen-finish-edit = Concludi modifica
case-screen-none-open = Nessun caso aperto
case-screen-none-open-detail = Inizia un nuovo caso, o apri un link che ti hanno mandato.
case-screen-open-link = Apri un link
case-screen-new-case = Nuovo caso

## The toolbar

toolbar-name = Strumenti
toolbar-undo = Annulla
toolbar-log = Registro
toolbar-advice = Consigli
toolbar-nudge = Spunto
toolbar-hide = Copri
toolbar-show = Scopri
toolbar-cards = Carte
toolbar-grid = Griglia

## The cards and the grid

board-left = ancora { $count }
board-solved = risolto
board-solved-by-marks = risolto?
board-none-left = nessuna!
board-card-ruled-out = esclusa
board-card-in-envelope = nella busta
board-card-covered = nascosta
board-card-has-note = con una nota

## The Cards view

cards-name = Carte
cards-help-for-keys = Attiva una carta per sceglierla per il turno. Con Maiusc Invio, o tenendo premuto, apri i suoi segni e la sua nota.
cards-not-caught = mi sfugge
cards-answer = La soluzione
cards-mine = Mia
cards-mine-seen-by = Mia, vista da
cards-seen-by = Vista da
cards-face-up = Scoperta
cards-peeked = Guardata
cards-ruled-out = Esclusa
cards-said-open = possibile
cards-said-mine = mia
cards-said-seen-by = mia, vista da { $players }
cards-said-held-by = ce l’ha { $player }
cards-said-face-up = scoperta
cards-said-peeked = guardata
cards-said-deduced = dedotto
cards-said-not-with = non ce l’ha { $players }
cards-said-unanswered = nessuno ha potuto rispondere
cards-said-peek = ha una carta coperta da guardare
cards-said-in-reach = raggiungibile

## The Grid view

grid-name = Taccuino
grid-help-for-keys = Spostati con le frecce. Attiva una casella per passare al segno successivo; Maiusc Invio elenca i segni. Il nome di una carta apre la sua nota e i segni di tutti i giocatori.
grid-none-left = Nessuna
grid-none-left-why = quindi un segno è sbagliato
grid-gone-home = ha lasciato la partita
grid-face-up = scoperta
grid-peeked = guardata
grid-to-peek = da vedere
grid-cell-covered = Nascosta
grid-cell-seen = L’hai vista
grid-cell-deduced-check = Dedotto: Ce l’ha
grid-cell-deduced-cross = Dedotto: Non ce l’ha
grid-cell-copied = Dal registro: { $mark }
grid-cell-entry = Forse mostrata al turno { $number }

## The checklist

checklist-name = Lista
checklist-found = Colpevole trovato: { $card }

## Marks

mark-empty = Vuota
mark-check = Ce l’ha
mark-cross = Non ce l’ha
mark-maybe = Forse
mark-seen = Mia o vista
mark-legend = Legenda
mark-legend-taps = Tocca per cambiare, tieni per scegliere.
mark-legend-deduced = Dedotto
mark-legend-copied = Dal registro
mark-legend-entry = Una mostrata al turno { $number }
mark-legend-put-away = Chiudi la legenda
mark-numbers = Segni numerati
mark-number = Numero { $number }
mark-numbers-hint = Ha una tra più carte? Dai a tutte lo stesso numero.

## Logging a turn

turn-askers = Chi chiede
turn-asked-by = Ipotesi di { $player }
turn-bar = Registra un turno
turn-tap-cards =
    { $player ->
        [you] Chiedi tu: tocca le tre carte
       *[other] Chiede { $player }: tocca le tre carte
    }
turn-tap-so-many =
    { $player ->
        [you] Chiedi tu: tocca le { $number } carte
       *[other] Chiede { $player }: tocca le { $number } carte
    }
turn-tap-any =
    { $player ->
        [you] Chiedi tu: tocca tutte le carte
       *[other] Chiede { $player }: tocca tutte le carte
    }
turn-tap-more =
    { $count ->
        [one] Tocca ancora una carta
       *[other] Tocca ancora { $count } carte
    }
turn-too-many = Troppe: togline una o accusa
turn-who-revealed = Chi ha rivelato { $card }?
turn-other = Altro
turn-put-to = Domanda a una sola persona
turn-put-to-player = Solo a { $name }
turn-still-to-tap = Da toccare: { $categories }
turn-tap-to-change = Tocca cosa cambia, poi Salva
turn-who-showed =
    { $player ->
        [you] Chi ti ha mostrato una carta?
       *[other] Chiede { $player }: chi ha mostrato?
    }
turn-which-card-shown =
    { $player ->
        [you] Tocca la carta che hai mostrato
       *[other] Tocca la carta mostrata da { $player }
    }
turn-which-card-seen = Tocca la carta che hai visto
turn-verdict =
    { $player ->
        [you] Accusi. Giusto o sbagliato?
       *[other] { $player } accusa. Giusto o sbagliato?
    }
turn-cards-not-caught = Non ho sentito
turn-no-suggestion = Nessuna ipotesi
turn-same = Stesso turno
turn-another = Un altro turno
turn-right-accusation = Accusa giusta
turn-wrong-accusation = Accusa sbagliata
turn-save = Salva
turn-nobody = Nessuno
turn-showers-done = Fatto
turn-shower-not-caught = Non ho visto
turn-card-unknown = Non lo so
turn-answers-title = Le risposte di ognuno
turn-passed = Passa
turn-excused = Saltato
turn-showed = Mostra

## The note beside the cards

note-name = A che punto sei
note-entry = Turno
note-hidden = I tuoi appunti sono nascosti
note-hidden-detail = Puoi ancora registrare i turni.
note-it-was = Soluzione: { $cards }.
note-clash = Gli appunti si contraddicono
note-clash-detail = Niente deduzioni finché non li correggi.
note-find-mistake = Trova l’errore
note-all-struck = Una categoria è tutta barrata
note-all-struck-detail = Uno di quei segni è sbagliato.
note-accuse = Fai la tua accusa
note-if-marks-right =
    { $count ->
        [one] Se il tuo segno è giusto
       *[other] Se i tuoi segni sono giusti
    }
note-accuse-button = Accusa
note-hangs-on =
    { $count ->
        [one] Controlla prima il turno { $turns }
       *[other] Controlla prima i turni { $turns }
    }
note-answer-covered = La soluzione è nascosta.
note-lesson-covered = Le deduzioni sono nascoste.
note-uncover = Svela
note-last-entry = L’ultimo turno
note-no-turns = Ancora nessun turno
note-first-advice = Registra i turni di tutti. Tieni premuta una carta per segnarla.
note-complete = Completa
note-solved =
    { $count ->
        [one] { $count } risolta
       *[other] { $count } risolte
    }
note-solved-why = { $solved }: { $cards }. Perché?
note-in-doubt = { $cards }? { $reason }
note-asks =
    { $player ->
        [you] Chiedi tu
       *[other] Chiede { $player }
    }
note-accuses =
    { $player ->
        [you] Accusi
       *[other] { $player } accusa
    }
note-already-logged = Già nel registro
note-correcting = Correggi questo turno
note-hand-detail = Restano su questo telefono.
note-asks-about =
    { $player ->
        [you] Chiedi: { $cards }
       *[other] { $player } chiede: { $cards }
    }
note-being-logged =
    { $player ->
        [you] Lo stai registrando altrove.
       *[other] { $player } lo sta registrando.
    }
note-accusation = Accusa
note-excused = Salta qualcuno
note-put-to-one = A uno solo
note-revealed-by = Rivelata da
note-hand-face-up = Mano scoperta
note-clue-card = Viene chiesta una carta

## Asking before secrets are shown

sheet-title-hidden = I tuoi appunti sono nascosti
sheet-title-hidden-detail = Stanno per comparire le tue carte o i tuoi appunti. Qualcuno sta guardando?
sheet-title-hidden-show = Mostra gli appunti
sheet-title-covered = La soluzione è nascosta
sheet-title-covered-detail = Quello che segue potrebbe svelarla. Qualcuno sta guardando?
sheet-title-covered-show = Fammi vedere
sheet-title-not-now = Non ora

## The case's menu

menu-full-notebook = Taccuino completo
menu-share = Condividi
menu-setup = Giocatori e carte
menu-went-home = Qualcuno se ne va
menu-game-over = Fine partita
menu-ending = Il finale
menu-reopen = Riapri
menu-reopen-for-everyone = Riapri per tutti
menu-suppose = E se…
menu-duplicate = Duplica
menu-rename = Rinomina
menu-rename-field = Nome del caso
menu-rename-empty = Scrivi un nome per il caso.

## How the notebook looks

look-title = Aspetto
look-checklist = Lista semplice
look-compact = Griglia compatta, con tutte le carte in vista
look-cover-answer = Nascondi la soluzione finché non la chiedo

## The journal

journal-title = Diario
journal-placeholder = Sospetti, bluff e occhiate strane. Si salva mentre scrivi.
journal-shorten = Accorcia il testo per salvarlo; quello di prima è al sicuro.

## How the notebook works

how-title = Come funziona
how-steps = Il taccuino
how-start = Inizia un caso e tocca le carte che hai in mano.
how-every-turn = A ogni turno, tuo o degli altri, tocca le tre carte dell’ipotesi, poi chi ne ha mostrata una. Se hai visto la carta, tocca anche quella.
how-missed = Ti è sfuggito qualcosa? Tocca «Non ho sentito». Per correggere un turno più tardi, toccalo nel Registro.
how-deductions = Parlour barra ogni carta che non può essere nella busta. Tienine premuta una per sapere perché, o per segnarla tu.
how-accuse = Quando restano tre carte, fai la tua accusa.
how-in-the-grid = Nella Griglia

## Players at the table

seat-numbered = Giocatore { $number }
seat-numbered-short = Gioc. { $number }
seat-me = Io
seat-taken = posto preso
seat-colour-red = rosso
seat-colour-yellow = giallo
seat-colour-white = bianco
seat-colour-green = verde
seat-colour-blue = blu
seat-colour-purple = viola
seat-colour-orange = arancione
seat-colour-brown = marrone
seat-colour-pink = rosa
seat-colour-grey = grigio

## The log, in sentences

log-asked =
    { $player ->
        [you] Hai chiesto { $cards }.
       *[other] { $player } ha chiesto { $cards }.
    }
log-asked-two-caught =
    { $player ->
        [you] Hai chiesto { $first }, { $second } e una carta che non si è sentita.
       *[other] { $player } ha chiesto { $first }, { $second } e una carta che non si è sentita.
    }
log-asked-some-caught =
    { $player ->
        [you] Hai chiesto { $cards }; il resto non si è sentito.
       *[other] { $player } ha chiesto { $cards }; il resto non si è sentito.
    }
log-asked-one-caught =
    { $player ->
        [you] Hai chiesto { $card } e 2 carte che non si sono sentite.
       *[other] { $player } ha chiesto { $card } e 2 carte che non si sono sentite.
    }
log-asked-none-caught =
    { $player ->
        [you] Hai chiesto 3 carte che non si sono sentite.
       *[other] { $player } ha chiesto 3 carte che non si sono sentite.
    }
log-all-passed = Nessun altro ne aveva.
log-passed =
    { $group ->
        [just-you] Tu non ne avevi nessuna.
        [with-you] { $players } non ne avevate nessuna.
        [single] { $players } non ne aveva nessuna.
       *[several] { $players } non ne avevano nessuna.
    }
log-excused =
    { $group ->
        [just-you] Tu eri esente dal rispondere.
        [with-you] { $players } eravate esenti dal rispondere.
        [single] { $players } era esente dal rispondere.
       *[several] { $players } erano esenti dal rispondere.
    }
log-showed =
    { $player ->
        [you] Hai mostrato { $card }.
       *[other] { $player } ha mostrato { $card }.
    }
log-showed-one =
    { $player ->
        [you] Ne hai mostrata una.
       *[other] { $player } ne ha mostrata una.
    }
log-shower-not-caught = Non si è visto chi ha mostrato.
log-accused =
    { $player ->
        [you] Hai sbagliato l’accusa: { $cards }.
       *[other] { $player } ha sbagliato l’accusa: { $cards }.
    }
log-whole-hand =
    { $player ->
        [you] Hai { $cards }, e nient’altro.
       *[other] { $player } ha { $cards }, e nient’altro.
    }
log-nobody-holds = Nessuno ha { $card }.
log-turned-up = È stata girata una carta coperta: { $card }.
log-peeked = Hai guardato una carta coperta: { $card }.
log-peeked-in = Hai guardato una carta coperta ({ $room }): { $card }.
log-peeked-by =
    { $player ->
        [you] Hai guardato una carta coperta.
       *[other] { $player } ha guardato una carta coperta.
    }
log-peeked-by-in =
    { $player ->
        [you] Hai guardato una carta coperta ({ $room }).
       *[other] { $player } ha guardato una carta coperta ({ $room }).
    }
log-laid-down =
    { $player ->
        [you] Hai scoperto la tua mano: { $cards }.
       *[other] { $player } ha scoperto la sua mano: { $cards }.
    }
log-saw-card =
    { $reader ->
        [viewer] Hai visto che { $holder } ha { $card }.
        [holder] { $viewer } ha visto la tua carta { $card }.
       *[neither] { $viewer } ha visto che { $holder } ha { $card }.
    }
log-saw-one =
    { $reader ->
        [viewer] Hai visto una carta di { $holder }.
        [holder] { $viewer } ha visto una delle tue carte.
       *[neither] { $viewer } ha visto una carta di { $holder }.
    }
log-changed-hands = Delle carte hanno cambiato mano: { $pairs }.
log-passed-left = Tutti hanno passato a sinistra.
log-passed-right = Tutti hanno passato a destra.
log-gave = Hai dato { $cards }.
log-got = Hai ricevuto { $cards }.
log-traded-unknown = Non hai detto quali carte hai scambiato.
log-about-first-deal = Delle carte hanno cambiato mano: qui «ha» vuol dire «ha ricevuto all’inizio».
log-undealt = In questa edizione una categoria non si distribuisce: { $category }.
log-went-home-set-aside =
    { $player ->
        [you] Hai lasciato la partita. Le carte sono state messe da parte senza guardarle.
       *[other] { $player } ha lasciato la partita. Le carte sono state messe da parte senza guardarle.
    }
log-went-home-shown =
    { $player ->
        [you] Hai lasciato la partita e hai mostrato a tutti { $cards }.
       *[other] { $player } ha lasciato la partita e ha mostrato a tutti { $cards }.
    }
log-went-home-shared-out =
    { $player ->
        [you] Hai lasciato la partita. Le carte sono state ridistribuite.
       *[other] { $player } ha lasciato la partita. Le carte sono state ridistribuite.
    }
log-received =
    { $player ->
        [you] Hai ricevuto { $cards } dalla tua mano.
       *[other] Hai ricevuto { $cards } da { $player }.
    }
log-received-none =
    { $player ->
        [you] Non hai ricevuto carte dalla tua mano.
       *[other] Non hai ricevuto carte da { $player }.
    }
log-same-turn =
    { $logger ->
        [you] L’hai già registrato. Stesso turno?
       *[other] { $logger } l’ha già registrato. Stesso turno?
    }
log-same-turn-asked =
    { $logger ->
        [you]
            { $asker ->
                [you] Per te chiedi tu. Stesso turno?
               *[other] Per te chiede { $asker }. Stesso turno?
            }
       *[other]
            { $asker ->
                [you] Per { $logger } chiedi tu. Stesso turno?
               *[other] Per { $logger } chiede { $asker }. Stesso turno?
            }
    }
log-your-hand = Hai in mano { $cards }.
log-face-up = Carte scoperte sul tavolo: { $cards }.
log-you-hold = Tu hai { $cards }.
log-seen-outside-envelope = Hai visto { $cards } fuori dalla busta.

## Where a card is, and what a mark says

log-claim =
    { $claim ->
        [you-hold] Tu hai { $card }
        [you-lack] Tu non hai { $card }
        [holds] { $player } ha { $card }
        [lacks] { $player } non ha { $card }
        [left-over] { $card } è tra le carte avanzate
        [not-left-over] { $card } non è tra le carte avanzate
        [in-envelope] { $card } è nella busta
       *[not-in-envelope] { $card } non è nella busta
    }
log-statement = { $statement }.
log-claim-after-colon =
    { $claim ->
        [you-hold] tu hai { $card }
        [you-lack] tu non hai { $card }
        [holds] { $player } ha { $card }
        [lacks] { $player } non ha { $card }
        [left-over] { $card } è tra le carte avanzate
        [not-left-over] { $card } non è tra le carte avanzate
        [in-envelope] { $card } è nella busta
       *[not-in-envelope] { $card } non è nella busta
    }
log-marked =
    { $claim ->
        [you-hold] Hai segnato che hai { $card }.
        [you-lack] Hai segnato che non hai { $card }.
        [holds] Hai segnato che { $player } ha { $card }.
       *[lacks] Hai segnato che { $player } non ha { $card }.
    }
log-marked-seen = Hai segnato di aver visto { $card }.
log-marked-one-of =
    { $player ->
        [you] Hai segnato che hai { $cards }.
       *[other] Hai segnato che { $player } ha { $cards }.
    }
mark-says-seen = hai visto { $card }
mark-says-both = { $first }; { $next }
mark-says-rests-on =
    { $count ->
        [one] Si basa su un tuo segno: { $marks }
       *[other] Si basa su { $count } segni: { $marks }
    }

## The sizes of hands

log-deal-even =
    { $count ->
        [one] { $count } carta a testa
       *[other] { $count } carte a testa
    }
log-deal-uneven = { $sizes } carte
log-deal-mismatch =
    { $found ->
        [one] { $found } carta su { $wanted }
       *[other] { $found } carte su { $wanted }
    }
log-deal-open = puoi rispondere dopo
log-hand-of =
    { $held ->
        [one] { $held } carta su { $size }
       *[other] { $held } carte su { $size }
    }
log-hand-of-either =
    { $held ->
        [one] { $held } carta su { $fewest } o { $most }
       *[other] { $held } carte su { $fewest } o { $most }
    }
log-hand-or-one-more =
    { $held ->
        [one] { $held } carta, o una in più?
       *[other] { $held } carte, o una in più?
    }

## What an entry taught

learned-holds =
    { $player ->
        [you] Tu hai { $cards }.
       *[other] { $player } ha { $cards }.
    }
learned-both-hold =
    { $reader ->
        [first] Tu hai { $first_cards }; { $second } ha { $second_cards }.
        [second] { $first } ha { $first_cards }; tu hai { $second_cards }.
       *[neither] { $first } ha { $first_cards }; { $second } ha { $second_cards }.
    }
learned-holds-so-envelope =
    { $player ->
        [you]
            { $count ->
                [one] Tu hai { $held }, quindi { $cards } è nella busta.
               *[other] Tu hai { $held }, quindi { $cards } sono nella busta.
            }
       *[other]
            { $count ->
                [one] { $player } ha { $held }, quindi { $cards } è nella busta.
               *[other] { $player } ha { $held }, quindi { $cards } sono nella busta.
            }
    }
learned-in-envelope =
    { $count ->
        [one] { $cards } è nella busta.
       *[other] { $cards } sono nella busta.
    }
learned-not-in-envelope =
    { $count ->
        [one] { $cards } non è nella busta.
       *[other] { $cards } non sono nella busta.
    }
learned-lacks =
    { $player ->
        [you] Tu non hai { $cards }.
       *[other] { $player } non ha { $cards }.
    }
learned-more = Il resto è nella griglia.
learned-nothing = Per ora nessuna nuova certezza.

## Why?: the steps of a deduction, in words that a ten-year-old could follow

why-must-have-shown =
    { $player ->
        [you] Hai mostrato { $asked }. Non poteva essere { $others }, quindi era { $card }.
       *[other] { $player } ha mostrato { $asked }. Non poteva essere { $others }, quindi era { $card }.
    }
why-no-cards =
    { $player ->
        [you] Non hai ricevuto carte.
       *[other] { $player } non ha ricevuto carte.
    }
why-hand-full =
    { $player ->
        [you]
            { $count ->
                [one] Hai solo { $count } carta, cioè { $cards }, quindi nessun’altra.
               *[other] Hai solo { $count } carte, cioè { $cards }, quindi nessun’altra.
            }
       *[other]
            { $count ->
                [one] { $player } ha solo { $count } carta, cioè { $cards }, quindi nessun’altra.
               *[other] { $player } ha solo { $count } carte, cioè { $cards }, quindi nessun’altra.
            }
    }
why-hand-needs =
    { $player ->
        [you]
            { $count ->
                [one] Devi avere { $count } carta, e sono tutte escluse tranne { $cards }. Quindi hai proprio quella.
               *[other] Devi avere { $count } carte, e sono tutte escluse tranne { $cards }. Quindi hai proprio quelle.
            }
       *[other]
            { $count ->
                [one] { $player } deve avere { $count } carta, e sono tutte escluse tranne { $cards }. Quindi ha proprio quella.
               *[other] { $player } deve avere { $count } carte, e sono tutte escluse tranne { $cards }. Quindi ha proprio quelle.
            }
    }
why-leftovers-full =
    { $count ->
        [one] È avanzata solo { $count } carta: { $cards }. Non ce ne sono altre.
       *[other] Sono avanzate solo { $count } carte: { $cards }. Non ce ne sono altre.
    }
why-leftovers-need =
    { $count ->
        [one] È avanzata { $count } carta, e può essere solo { $cards }.
       *[other] Sono avanzate { $count } carte, e possono essere solo { $cards }.
    }
why-envelope-full = { $card } è nella busta, dove c’è posto per una sola carta della categoria «{ $category }».
why-envelope-needs = Tutte le altre carte della categoria «{ $category }» sono altrove, quindi { $card } è nella busta.
why-only-place =
    { $claim ->
        [you-hold] La carta { $card } deve pur essere da qualche parte, e ogni altro posto è escluso. Quindi ce l’hai tu.
        [holds] La carta { $card } deve pur essere da qualche parte, e ogni altro posto è escluso. Quindi ce l’ha { $player }.
        [left-over] La carta { $card } deve pur essere da qualche parte, e ogni altro posto è escluso. Quindi è tra quelle avanzate.
       *[in-envelope] La carta { $card } non è da nessun’altra parte, quindi è nella busta.
    }
why-elsewhere =
    { $claim ->
        [you-hold] Tu hai { $card }, e una carta può stare in un posto solo.
        [holds] { $player } ha { $card }, e una carta può stare in un posto solo.
        [left-over] { $card } è tra le carte avanzate, e una carta può stare in un posto solo.
       *[in-envelope] { $card } è nella busta, e una carta può stare in un posto solo.
    }
why-not-the-last =
    { $count ->
        [one] { $others } è nella busta, ma quell’accusa era sbagliata. Quindi { $card } non c’è.
       *[other] { $others } sono nella busta, ma quell’accusa era sbagliata. Quindi { $card } non c’è.
    }
why-every-deal = Non basta un solo passaggio a dimostrarlo. Ma se distribuisci le carte in qualsiasi altro modo, uno di questi indizi non torna, oppure qualcuno ha il numero sbagliato di carte.
why-imagine =
    { $claim ->
        [you-hold] Immagina di avere { $card }.
        [you-lack] Immagina di non avere { $card }.
        [holds] Immagina che { $player } abbia { $card }.
        [lacks] Immagina che { $player } non abbia { $card }.
        [left-over] Immagina che { $card } sia tra le carte avanzate.
        [not-left-over] Immagina che { $card } non sia tra le carte avanzate.
        [in-envelope] Immagina che { $card } sia nella busta.
       *[not-in-envelope] Immagina che { $card } non sia nella busta.
    }
why-then-no-place = Allora { $card } non potrebbe stare da nessuna parte.
why-then-nothing-to-show =
    { $player ->
        [you] Allora non avresti potuto mostrare { $asked }.
       *[other] Allora { $player } non avrebbe potuto mostrare { $asked }.
    }
why-then-hand-over =
    { $player ->
        [you]
            { $count ->
                [one] Allora, per far tornare gli indizi, dovresti avere più di { $count } carta.
               *[other] Allora, per far tornare gli indizi, dovresti avere più di { $count } carte.
            }
       *[other]
            { $count ->
                [one] Allora, per far tornare gli indizi, { $player } dovrebbe avere più di { $count } carta.
               *[other] Allora, per far tornare gli indizi, { $player } dovrebbe avere più di { $count } carte.
            }
    }
why-then-hand-short =
    { $player ->
        [you]
            { $count ->
                [one] Allora non potresti avere nemmeno { $count } carta.
               *[other] Allora non potresti avere { $count } carte.
            }
       *[other]
            { $count ->
                [one] Allora { $player } non potrebbe avere nemmeno { $count } carta.
               *[other] Allora { $player } non potrebbe avere { $count } carte.
            }
    }
why-then-leftovers-over = Allora avanzerebbero troppe carte.
why-then-leftovers-short = Allora avanzerebbero troppo poche carte.
why-then-envelope-over = Allora nella busta ci sarebbero due carte della stessa categoria.
why-then-envelope-short = Allora nella busta mancherebbe una carta.
why-then-accusation-right = Allora l’accusa con { $cards } sarebbe stata giusta.
why-impossible = È impossibile, quindi quello che abbiamo immaginato è falso.
why-conclusion =
    { $claim ->
        [you-hold] Quindi tu hai { $card }.
        [you-lack] Quindi tu non hai { $card }.
        [holds] Quindi { $player } ha { $card }.
        [lacks] Quindi { $player } non ha { $card }.
        [left-over] Quindi { $card } è tra le carte avanzate.
        [not-left-over] Quindi { $card } non è tra le carte avanzate.
        [in-envelope] Quindi { $card } è nella busta.
       *[not-in-envelope] Quindi { $card } non è nella busta.
    }

## Chances

why-chance =
    { $claim ->
        [you-hold] Probabilità che tu abbia { $card }: { $chance }.
        [holds] Probabilità che { $player } abbia { $card }: { $chance }.
        [left-over] Probabilità che { $card } sia tra le carte avanzate: { $chance }.
       *[in-envelope] Probabilità che { $card } sia nella busta: { $chance }.
    }
why-chance-estimated =
    { $claim ->
        [you-hold] Probabilità stimata che tu abbia { $card }: { $chance }.
        [holds] Probabilità stimata che { $player } abbia { $card }: { $chance }.
        [left-over] Probabilità stimata che { $card } sia tra le carte avanzate: { $chance }.
       *[in-envelope] Probabilità stimata che { $card } sia nella busta: { $chance }.
    }
why-chance-tiny = <1%
why-chance-near-certain = >99%

## The Why? sheet

why-button-label = Perché? { $claim }
why-rests-on-marks =
    { $count ->
        [one] Si basa su un segno che hai messo tu. Se è stata una svista, cambialo qui.
       *[other] Si basa su segni che hai messo tu. Se c’è stata una svista, correggila qui.
    }
why-last-of-its-kind = Tutte le altre carte della sua categoria sono barrate, quindi { $card } è nella busta.
why-row-of-crosses = «{ $card }» ha una crocetta in ogni colonna, quindi è nella busta.
why-title = Perché?
why-marks = Segni su cui si basa
why-reason = Spiegazione
why-no-longer-certain = Gli appunti sono cambiati e questa non è più una certezza.
why-working = Ci sto ragionando…
why-clues = Gli indizi
why-steps = Cosa se ne deduce

## Finding a mistake

mistake-clash =
    { $count ->
        [one] Questo appunto non torna con nessuna distribuzione delle carte.
       *[other] Questi appunti non possono essere tutti veri: almeno uno è sbagliato. Se non sai quale, scegli «In dubbio».
    }
mistake-title = Trova l’errore
mistake-mended = Ora torna tutto.
mistake-notes = Appunti che si contraddicono
mistake-change-hand = Cambia le mie carte
mistake-change-face-up = Cambia le carte scoperte
mistake-hand-size = Tutto vero? Allora è sbagliato il numero di carte di qualcuno.
mistake-check-deal = Rivedi la distribuzione
mistake-looking = Lo sto cercando…

accusing-title = Prima di accusare
accusing-hangs =
    { $count ->
        [one] La soluzione dipende da questo turno. Basta un tocco sbagliato per falsarla.
       *[other] La soluzione dipende da questi turni. Basta un tocco sbagliato per falsarla.
    }
accusing-turns = Turni da controllare
accusing-that-is-right = È corretto
accusing-logged-twice = Due telefoni concordano
accusing-safe = La soluzione non dipende da nessun singolo turno.
accusing-to-be-sure = Per sicurezza, chiedi
accusing-nobody-should-show = Se qualcuno mostra una carta, c’è un errore nei tuoi appunti.
accusing-right = Avevo ragione
accusing-wrong = Avevo torto

## Supposing that the Maybe marks are true

suppose-clash =
    { $count ->
        [one] Questo non può essere vero.
       *[other] Questi non possono essere tutti veri.
    }
suppose-title = E se…
suppose-empty = Se pensi che qualcuno abbia una carta, metti il segno «Forse». Qui vedrai che cosa se ne potrebbe dedurre, se avessi ragione.
suppose-if = Se tutto questo fosse vero
suppose-marks = I tuoi «Forse»
suppose-notes-clash = I tuoi appunti si contraddicono già così: prima correggili.
suppose-follows = Cosa se ne potrebbe dedurre
suppose-then = Allora, e solo allora
suppose-nothing-follows = Potrebbero essere tutti veri, ma non direbbero nulla di certo su altre carte.
suppose-not-known = Niente di tutto questo è certo, e niente finisce nel tuo taccuino.
suppose-clashing-marks = Segni che si contraddicono

## The Log sheet

log-more = Opzioni per il turno { $number }
log-only-player = Solo { $name }
log-title = Registro
log-add = Aggiungi al registro
log-empty = Il registro è ancora vuoto. Registra tutti i turni, non solo i tuoi: le ipotesi degli altri ti dicono tanto quanto le tue.
log-no-match = Nessun turno corrisponde. Tocca di nuovo il giocatore, o scegli «Tutte le carte».
log-entries = Turni
log-correct = Correggi
log-filters = Mostra solo
log-only-card = Solo questa carta
log-any-card = Tutte le carte

## One entry

entry-edit = Modifica
entry-settle = Decidi
entry-sure = Conferma
entry-not-sure = In dubbio
entry-insert-before = Inserisci prima
entry-ignored = Ignorata: nomina una persona tolta dal tavolo
entry-in-question = Registrata in modi diversi: per ora non se ne deduce nulla
entry-unsure = In dubbio: non se ne deduce nulla
entry-private = Lo sai solo tu
entry-passed = passo
entry-excused = saltato
entry-showed = una carta
entry-who-showed = Chi ha mostrato?
entry-nobody-showed = Nessuno ha mostrato

## Adding an entry

fact-title = Che cos’è successo?
fact-suggestion = Un’ipotesi
fact-wrong-accusation = Un’accusa sbagliata
fact-holds = Qualcuno ha una carta
fact-lacks = Qualcuno non ha una carta
fact-whole-hand = Tutta la mano di qualcuno
fact-nobody-holds = Una carta che nessuno ha
fact-turned-up = È stata girata una carta
fact-peeked = Si guarda una carta coperta
fact-peeked-where = In quale stanza
fact-peeked-in = Stanza: { $room }
fact-peeked-which = Che cosa hai visto?
fact-holds-one-of = Qualcuno ha una di queste
fact-laid-down = Una mano viene scoperta
fact-saw = Qualcuno ha visto una carta
fact-viewer = Chi l’ha vista
fact-holder = Di chi è
fact-everyone-reveals = Tutti rivelano una carta
fact-show-a-neighbour = Mostra al vicino
fact-changed-hands = Delle carte cambiano mano
round-skip = Non l’ho vista
round-which-way = In che verso
round-to-the-left = A sinistra
round-to-the-right = A destra
round-which-revealed =
    { $player ->
        [you] Quale carta hai rivelato?
       *[other] Quale carta ha rivelato { $player }?
    }
round-which-you-showed = Quale carta hai mostrato a { $name }?
round-which-showed-you = Quale carta ti ha mostrato { $name }?
handover-left = Tutti hanno passato a sinistra
handover-right = Tutti hanno passato a destra
handover-swap = Due hanno fatto uno scambio
handover-gift = Uno ha dato a un altro
handover-from = Da
handover-to = A
handover-hint = Registralo prima della prossima domanda. Il gioco procede a sinistra.
handover-gave = Tutto ciò che hai dato a { $name }
handover-got = Tutto ciò che ti ha dato { $name }
fact-went-home = Qualcuno se ne va
fact-public = L’hanno visto tutti
fact-who = Chi

## When someone goes home

departure-received-title =
    { $player ->
        [you] Carte dalla tua mano
       *[other] Carte avute da { $player }
    }
departure-not-dealt-in =
    { $group ->
        [just-you] Hai lasciato la partita, quindi non riceverai carte. L’host può aggiungere giocatori in «Giocatori e carte».
        [with-you] { $players } avete lasciato la partita, quindi non riceverete carte. L’host può aggiungere giocatori in «Giocatori e carte».
        [single] { $players } ha lasciato la partita, quindi non riceverà carte. L’host può aggiungere giocatori in «Giocatori e carte».
       *[several] { $players } hanno lasciato la partita, quindi non riceveranno carte. L’host può aggiungere giocatori in «Giocatori e carte».
    }
departure-fate = Che fine hanno fatto le carte?
departure-set-aside = Carte messe da parte
departure-set-aside-meaning = Nessuno le vede e nessuno le usa per rispondere.
departure-shown = Carte mostrate a tutti
departure-shown-meaning = Indicherai tu quali erano.
departure-shared-out = Carte ridistribuite
departure-shared-out-meaning = D’ora in poi, una carta mostrata potrebbe essere una di quelle.
departure-cards-shown = Le carte mostrate
departure-turns-since = Da allora sono stati registrati altri turni? Apri il Registro e usa «Inserisci prima» sul primo di quei turni.
departure-choose-received = Scegli tutte le carte che hai ricevuto. Lo saprai solo tu.
departure-got-none = Nessuna
departure-got-all = Non ne ho altre

## One card’s sheet

card-sheet-note = Nota
card-sheet-note-example = Chi continua a chiederla?
story-asked =
    { $count ->
        [one] Chiesta al turno { $turns }.
       *[other] Chiesta ai turni { $turns }.
    }
story-never-asked = Nessuno l’ha ancora chiesta.
story-unanswered =
    { $count ->
        [one] Nessuno ha potuto rispondere al turno { $turns }.
       *[other] Nessuno ha potuto rispondere ai turni { $turns }.
    }
story-shown = { $player } l’ha mostrata al turno { $turn }.
story-you-showed = L’hai mostrata a { $name } al turno { $turn }.
story-this = questa

## Questions that the notebook asks

prompt-cards-to-name =
    { $count ->
        [one] { $count } carta mostrata da indicare
       *[other] { $count } carte mostrate da indicare
    }
prompt-yes-all = Sì, ne ho { $count }
prompt-dispute = Due versioni del turno { $number }. Qual è giusta?
prompt-possible-repeat = Turni { $first } e { $second }: è lo stesso turno?
prompt-received =
    { $player ->
        [you] Che carte hai avuto dalla tua mano?
       *[other] Che carte hai avuto da { $player }?
    }
prompt-short-hand = La tua mano: { $hand }
prompt-which-you-showed = Ipotesi di { $asker }: cosa hai mostrato?
prompt-which-player-showed =
    { $asker ->
        [you] Cosa ti ha mostrato { $shower }?
       *[other] Ipotesi di { $asker }: cosa ha mostrato { $shower }?
    }
prompt-which-someone-showed =
    { $asker ->
        [you] Che carta ti hanno mostrato?
       *[other] Che carta ha visto { $asker }?
    }
prompt-is-that-all = Le tue carte sono tutte qui?
prompt-no = No
prompt-take-seat = Prendi posto
prompt-seat-taken = Un altro telefono ha il tuo posto
prompt-seat-asked-for = Il tuo posto aspetta un sì
prompt-face-down = Ci sono carte coperte?
prompt-extra-cards = Chi ha le carte in più?
prompt-face-up = Quali carte sono scoperte?
prompt-traded = Quali carte hai scambiato?
prompt-peek = Quale carta coperta hai visto?
prompt-complete-turn = Completa il turno
prompt-do-not-know = Non lo so
prompt-later = Dopo
hand-tap-cards = Tocca le carte che hai in mano
hand-who-else-has = Chi altro ha { $count } carte?
hand-who-has = Chi ha { $count } carte?
hand-that-is-all = Ne ho solo { $count }
hand-other-deal = Altro…

## Why a program could not build a case

file-same-name = due carte hanno lo stesso nome
file-hand-sizes = il numero di carte va indicato una volta per ogni giocatore

## Why a change to a case was refused

limit-cards = Un mazzo può avere al massimo { $most } carte, e questo ne ha { $found }.
limit-categories = Un mazzo ha da { $fewest } a { $most } categorie, e questo ne ha { $found }.
limit-players = Un caso ha da { $fewest } a { $most } giocatori, e questo ne ha { $found }.
limit-players-for-deck = Con questo mazzo si gioca al massimo in { $most }, e voi siete in { $found }.
limit-log = Un registro può avere al massimo { $most } turni, e questo ne ha { $found }.
limit-text =
    { $what ->
        [note] La nota di una carta può avere al massimo { $most } caratteri, e il testo «{ $start }…» ne ha { $length }.
        [journal] Il diario può avere al massimo { $most } caratteri, e il testo «{ $start }…» ne ha { $length }.
       *[name] Un nome può avere al massimo { $most } caratteri, e il testo «{ $start }…» ne ha { $length }.
    }
limit-too-few-cards = In «{ $heading }» servono almeno due carte. Scrivine una per riga, oppure separale con la virgola.
case-error-repeated-card = «{ $card }» compare due volte nel mazzo. Dai a ogni carta un nome diverso.
limit-list = Il testo sotto «{ $heading }» è davvero troppo lungo per un mazzo di { $most } carte al massimo. Incolla solo le carte.
limit-cases = Parlour conserva al massimo { $most } casi. Eliminane qualcuno per fare spazio.
case-error-deal = Tra mani e carte avanzate si arriva a { $found }, ma le carte da distribuire sono { $wanted }.
case-error-too-many-face-up = Hai scelto troppe carte scoperte ({ $chosen }): il massimo è { $most }.
case-error-too-many-in-hand = Hai scelto troppe carte ({ $held }): in mano ne hai al massimo { $most }. Togline una, o controlla la distribuzione.
case-error-hand-too-big = Hai scelto troppe carte ({ $held }): quella mano ne aveva al massimo { $most }.
case-error-in-hand-and-face-up = La carta «{ $card }» non può essere sia in mano tua sia scoperta.
case-error-not-dealt = In questa edizione { $card } non si distribuisce. Se la peschi, registrala come carta coperta guardata.
case-error-repeated-player = Due giocatori si chiamano «{ $name }». Dai a ognuno un nome diverso.
case-error-removal-unexplained = Prima indica perché togli { $name }.
case-error-not-the-whole-hand = Scegli tutte le carte che ha mostrato { $name }.
case-error-no-such-card = Nessuna carta si chiama «{ $name }».
case-error-no-such-player = Il giocatore { $number } non esiste.
limit-table-log = Un tavolo in diretta accetta al massimo { $most } turni, e un numero limitato di modifiche.
case-error-gone = Quel caso non c’è più. Forse è stato eliminato in un’altra scheda.
case-error-host-only = In un tavolo in diretta solo l’host può cambiare giocatori e carte.
case-error-cards-fixed = Finché il tavolo è condiviso, le carte si possono solo rinominare. Per giocare con altre carte, inizia un nuovo caso.
case-error-other-cards = Questo taccuino ha appunti su carte che al tavolo in diretta non ci sono.
case-error-help-capped = L’host ha limitato l’aiuto a questo tavolo.
case-error-overtaken = Nel frattempo c’è stata un’altra modifica, quindi resta tutto com’è.
case-error-entry-changed = Questo turno è cambiato mentre l’avevi aperto. Ricontrollalo prima di modificarlo.
case-error-may-be-same-turn = Qualcuno ha appena registrato queste carte. Indica se è lo stesso turno.
case-error-answer-in-doubt = Secondo i tuoi appunti, una di queste carte non era nella busta.
case-error-not-my-hand-to-show = La tua mano non è stata mostrata: la partita non è finita, oppure non hai un posto al tavolo.
case-error-mystery-is-fixed = Gli indizi e le carte di questo caso non si possono cambiare. I tuoi segni sì.
case-error-log-is-the-games = Parlour ha distribuito questa partita: carte e turni non si possono cambiare. I tuoi segni sì.
case-error-not-the-lessons-turn = Non proprio. Segui la riga in alto.
case-error-wrong-answer = Non sono queste le carte nella busta. Confronta i tuoi segni con gli indizi, o chiedi un aiutino.
case-error-inconsistent = Il caso non sta in piedi: { $reason }.
case-error-shared-seat = due giocatori hanno lo stesso posto
case-error-mark-number = il numero di un segno non è valido
case-error-player-not-at-table = un giocatore non è al tavolo
case-error-card-not-in-deck = una carta non è nel mazzo
case-error-answer-kinds = la soluzione non ha una carta per categoria
case-error-shared-entry-id = due turni del registro hanno lo stesso ID
case-error-history = la cronologia delle voci non corrisponde alle carte
case-error-player-named-twice = un turno nomina due volte lo stesso giocatore
case-error-entry-kinds = un turno non nomina una carta per categoria
case-error-question-cards = una voce non nomina nessuna carta, o ne nomina una due volte
case-error-shown-unasked = è stata mostrata una carta che nessuno ha chiesto
case-error-who-showed-unclear = un turno dice e non dice chi ha mostrato

## Levels of help

table-help-paper = Matita
table-help-clerk = Scrivano
table-help-deduce = Deduzioni
table-help-odds = Chance

## Why a case link did not open

link-no-link = Qui non c’è il link di un caso. Copia il link intero: è quello che contiene «case#».
link-cut-off = Questo link è incompleto: manca la fine. Copialo per intero, o fattelo rimandare.
link-altered = Questo link è stato alterato per strada e non è affidabile. Fattelo rimandare.
link-newer = Questo link viene da una versione più recente di Parlour. Aggiorna l’app, poi riaprilo.
link-newer-or-altered = Questo link viene da una versione più recente di Parlour, oppure l’inizio è stato alterato. Aggiorna l’app, o fattelo rimandare.
link-too-large = Questo link è troppo grande: il contenuto supera 1 MB.
link-too-much-text = Questo testo è troppo lungo per essere il link di un caso.
link-several = Qui ci sono link a casi diversi. Incollane uno alla volta.
link-invalid = Impossibile aprire questo link. { $cause }

## Saved cases

library-default-name = Caso { $number }
library-case-newer = È stato salvato da una versione più recente di Parlour. Aggiorna l’app per aprirlo.
library-case-damaged = È danneggiato.
library-case-not-read = Non si può leggere: { $cause }.

## Backup

backup-title = Backup
backup-summary =
    { $count ->
        [one] { $count } caso su questo dispositivo, con i tuoi record e le tue preferenze. Il ripristino aggiunge, senza sostituire nulla.
       *[other] { $count } casi su questo dispositivo, con i tuoi record e le tue preferenze. Il ripristino aggiunge, senza sostituire nulla.
    }
backup-back-up = Crea backup
backup-restore = Ripristina
file-saved = File salvato: { $file }.
file-downloading = Cerca { $file } nei download.
backup-file-not-saved = Impossibile salvare il file: { $cause }.
backup-file-not-read = Impossibile leggere il file: { $cause }.
backup-not-written = Impossibile salvare qui il backup: { $cause }. Ciò che ha aggiunto potrebbe sparire quando chiudi l’app, quindi conserva il file.
backup-needs-memory = Questo backup è enorme e richiede molta memoria. Chiudi le altre app, poi tocca «Ripristina» e sceglilo di nuovo.
backup-not-saved = Modifiche non salvate: { $cause }.
backup-advice-when-full = Crea un backup, poi elimina per sempre i vecchi casi.
backup-advice = Crea un backup prima di chiudere l’app.
backup-set-aside-count =
    { $count ->
        [one] Parlour ha messo da parte { $count } caso che non riesce a leggere.
       *[other] Parlour ha messo da parte { $count } casi che non riesce a leggere.
    }
backup-review = Controlla
backup-set-aside-title = Un caso è stato messo da parte
backup-set-aside-hint = Parlour lo lascia esattamente com’è. Con «Ripristina» puoi caricarne una copia riparata.
backup-save-copy = Salva una copia
backup-discard = Eliminalo
backup-not-discarded = Impossibile eliminarlo: { $cause }.

## Restoring a backup

backup-too-large = Questo file supera { $megabytes } MB: è troppo grande per essere un backup di Parlour.
backup-too-many = Questo file elenca più di { $most } casi, troppi per un backup di Parlour.
backup-not-a-backup = Questo file non è un backup di Parlour. Scegli il file salvato con «Crea backup».
backup-cut-off = Questo backup è incompleto: manca la fine.
backup-damaged = Questo backup è stato modificato o danneggiato dopo il salvataggio, quindi non è stato ripristinato nulla. Prova con un’altra copia.
backup-newer = Questo backup viene da una versione più recente di Parlour. Aggiorna l’app, poi ripristinalo.
backup-none-added = Nessun caso aggiunto.
backup-added =
    { $count ->
        [one] { $count } caso ripristinato.
       *[other] { $count } casi ripristinati.
    }
backup-already-here =
    { $count ->
        [one] { $count } c’era già.
       *[other] { $count } c’erano già.
    }
backup-extras-restored = Record e preferenze sono di nuovo al loro posto.
backup-extras-not-restored = Record e preferenze non sono stati ripristinati del tutto, perché { $cause }.
backup-over-limit = Per { $count } non c’era posto, perché Parlour conserva al massimo { $most } casi.
backup-no-room = Per { $count } non c’era posto, perché { $cause }.
backup-cases-not-saved = Non è stato possibile salvarne { $count }, perché { $cause }.
backup-keep-the-file = Conserva il file e ripristinalo di nuovo quando c’è posto per il resto.
backup-lost-letters = Alcune lettere appaiono come �: succede quando un file non è salvato come testo UTF-8.
backup-left-out =
    { $count ->
        [one] Il caso { $place } del file è stato saltato. { $cause }
       *[other] Ne sono stati saltati { $count }, a partire dal caso { $place } del file. { $cause }
    }

## All cases

cases-title = Tutti i casi
cases-puzzle = Un enigma
cases-no-board = Senza tabellone
cases-answer = : { $cards }
cases-closed = Chiuso
cases-just-now = poco fa
cases-minutes-ago = { $count } min fa
cases-hours-ago =
    { $count ->
        [one] { $count } ora fa
       *[other] { $count } ore fa
    }
cases-days-ago =
    { $count ->
        [one] { $count } giorno fa
       *[other] { $count } giorni fa
    }
cases-open-link = Apri un link
cases-new = Nuovo caso
cases-family = Albo di famiglia
cases-find = Cerca un caso o un giocatore
cases-none = L’archivio è vuoto. Inizia un caso, o apri un link che ti hanno mandato.
cases-none-found = Nessun caso o giocatore ha questo nome.
cases-menu-for = Menu di { $name }
cases-show-older = Mostra i casi più vecchi ({ $count })
cases-recently-deleted = Eliminati di recente
cases-restore = Ripristina
cases-restore-named = Ripristina { $name }
cases-deleted-kept = Vengono conservati gli ultimi { $count }.
cases-delete-for-good = Eliminali per sempre

## Open a link

open-link-title = Apri un link
open-link-field = Link, codice o messaggio intero
open-link-paste = Incolla
open-link-open = Apri
open-link-nothing-found = Qui non ci sono né link né codici. Copia tutto il messaggio, o scrivi i sei caratteri del codice.
open-link-only-address = È l’indirizzo di un dispositivo, non un invito. Inquadra il QR del tavolo o della sala, o scrivi questo indirizzo seguito dal codice.
open-link-not-pasted = Per incollare, tieni premuto nel riquadro: { $cause }.

## Sharing a case

share-title = Condividi
share-table = Solo il tavolo
share-everything = Tutto
share-table-detail = Invita gli altri giocatori, senza svelare i tuoi segreti.
share-everything-detail = Tutto il taccuino, per un altro tuo dispositivo.
share-what = Cosa condividere
share-everything-warning = Contiene la tua mano, i segni, le note e il diario. È per un altro tuo dispositivo, non per questo tavolo.
share-table-safe = Puoi darlo agli altri: contiene i giocatori e ciò che hanno visto tutti. Nessun tuo segreto.
share-link = Link
share-needs-app = Chi lo riceve deve avere Parlour. Se il link non si apre con un tocco, può incollarlo in «Apri un link».
share-localhost = Un link localhost si apre solo su questo computer. Indica un altro indirizzo in Impostazioni, sotto Avanzate.

## A case link that has just been opened

incoming-title = Link a un caso
incoming-refused = Questo link non si è aperto
incoming-nothing-imported = Non è stato importato nulla e i tuoi casi sono intatti.
incoming-paste = Incolla un link
incoming-invitation = Un posto al tavolo
incoming-invited-by = { $name } ti invita
incoming-already-have = Hai già questo caso, con il nome «{ $name }».
incoming-have-notes = Hai già appunti su questa partita in «{ $name }». Se aggiungi il link, restano come sono.
incoming-catch-up = Novità dal tavolo
incoming-has-more = Questo link ha più della partita rispetto a «{ $name }». Le tue carte e i tuoi segni restano come sono.
incoming-changes-turns =
    { $count ->
        [one] Corregge o elimina { $count } turno che hai già.
       *[other] Corregge o elimina { $count } turni che hai già.
    }
incoming-add-turns =
    { $count ->
        [0] Prendi le sue correzioni
        [one] Aggiungi { $count } turno
       *[other] Aggiungi { $count } turni
    }
incoming-tap-name = Tocca il tuo nome per entrare
incoming-players = Giocatori
incoming-have-app = Hai l’app?
incoming-have-app-detail = Tiene i suoi casi
incoming-open-in-app = Apri nell’app
incoming-copy-for-app = Copia per l’app
incoming-copied = Copiato. Nell’app scegli «Apri un link».
incoming-open-case = Apri questo caso
incoming-join = Partecipa
incoming-open-notes = Apri i miei appunti
incoming-add-as-new = Aggiungi come nuovo caso
incoming-notebook-empty = Un taccuino intero, ancora in bianco.
incoming-notebook = Un taccuino intero, con { $contents }.
incoming-with-hand = una mano
incoming-with-marks =
    { $count ->
        [one] { $count } segno
       *[other] { $count } segni
    }
incoming-with-events =
    { $count ->
        [one] { $count } turno nel registro
       *[other] { $count } turni nel registro
    }
incoming-with-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } note
    }
incoming-with-journal = un diario
incoming-with-answer = la soluzione
incoming-warning =
    { $secret ->
        [hand] Questo link mostra la mano di { $name }. Se siete nella stessa partita, fatti mandare «Solo il tavolo».
       *[notes] Questo link mostra gli appunti privati di { $name }. Se siete nella stessa partita, fatti mandare «Solo il tavolo».
    }
incoming-warning-unnamed =
    { $secret ->
        [hand] Questo link mostra la mano di qualcuno. Se siete nella stessa partita, fatti mandare «Solo il tavolo».
       *[notes] Questo link mostra gli appunti privati di qualcuno. Se siete nella stessa partita, fatti mandare «Solo il tavolo».
    }

## Inviting people to a live table

live-code-label = Tavolo in diretta
live-not-yet = Non ancora in diretta. Il link funziona già, e la diretta parte appena il server risponde.
live-over-no-table = Questa partita è finita, quindi non ha un tavolo in diretta.
live-go-live-together = Vai in diretta: un registro per tutti
live-no-server = Senza server, una persona può annotare i turni e gli altri ogni tanto scansionano il suo codice QR per mettersi in pari.
live-own-notebooks = Ognuno riceve un taccuino tutto suo.
live-catch-up-code = Mostra il mio codice QR
table-barred = Questo browser non è riuscito a raggiungere il tavolo.
live-who-has-joined = Chi è al tavolo
live-nobody-joined = Non c’è ancora nessuno
live-joined = Al tavolo: { $names }
live-joined-unseated = { $count } ancora senza posto
live-join-offer = Va in diretta appena il suo server risponde, e una persona sola può registrare per tutti. Le tue carte e i tuoi appunti restano su questo telefono.
live-join-through = Partecipa tramite { $server }

## The live table

live-badge-live = Diretta
live-badge-alone = Per conto tuo
live-alone-title = Per conto tuo
live-over-cannot = Questa partita è finita, quindi non può andare in diretta.
live-go-live = Vai in diretta
live-name-server = Indica un server in Impostazioni
live-explanation = In un tavolo in diretta basta che una persona registri il turno, e arriva su tutti i taccuini.
live-privacy = Il server riceve i giocatori, i nomi delle carte e ciò che hanno visto tutti. La tua mano, i segni, le note e il diario restano su questo telefono.
table-title = Il tavolo
table-invite = Invita
table-no-answer-from = Ancora nessuna risposta da { $server }.
table-no-answer = Ancora nessuna risposta dal server.
table-carry-on = Continua pure: il taccuino si rimette in pari da solo.
table-unsent =
    { $count ->
        [one] Ha { $count } modifica da inviare.
       *[other] Ha { $count } modifiche da inviare.
    }
table-my-seat = Il mio posto e le mie carte
table-leave = Lascia il tavolo
table-leave-detail = Il caso resta a te, con tutto ciò che contiene
table-leave-title = Lasciare il tavolo?
table-stay = Resta
table-leave-anyway = Lascia comunque
table-leave-all-sent = Ora il tavolo ha tutto ciò che hai registrato.
table-leave-unsent =
    { $count ->
        [one] Gli altri devono ancora ricevere { $count } tua modifica.
       *[other] Gli altri devono ancora ricevere { $count } tue modifiche.
    }
table-leave-unsent-hint = Se vai via, le modifiche partiranno solo se questo caso è aperto quando il tavolo torna raggiungibile.
table-phones = Chi può unirsi
table-phones-detail = Telefoni, codice e host
table-phones-unavailable = Può farlo solo l’host, mentre il tavolo è in diretta.
table-phone-unseated = Un telefono senza posto
table-phone-second = { $name }, su un altro telefono
table-make-host = Rendilo host
table-make-host-detail = Tu non sarai più l’host
table-remove = Rimuovi questo telefono
table-remove-detail = Tiene i suoi appunti. Il tavolo viene bloccato perché non possa tornare
table-change-code = Cambia il codice
table-change-code-detail = Quello vecchio non vale più. I link sì
table-lock = Blocca il tavolo
table-lock-detail = Finché è bloccato, nessun nuovo telefono può unirsi, né con il link né con il codice.
table-is-locked = Il tavolo è bloccato ai nuovi telefoni.
table-unlock = Sblocca
table-ask-to-host = Chiedi di fare l’host
table-stop-asking = Non chiedere più di fare l’host
table-ask-to-host-detail = Serve il sì dell’host
table-ask-to-host-away = L’host non c’è, quindi serve il sì di tutti gli altri
table-ask-to-host-alone = L’host non c’è, e non c’è nessun altro che possa dire di sì
request-label = Una richiesta
request-yes = Sì
request-team = In squadra
request-entry = Un telefono con il numero { $number } vuole unirsi. Può entrare?
request-seat =
    { $player ->
        [you] Un altro telefono chiede il tuo posto. Lo cedi?
       *[other] Un altro telefono chiede di essere { $player }. Va bene?
    }
request-host = { $name } chiede di fare l’host. Va bene?
knock-title = In attesa di entrare
knock-number = Il tuo numero
knock-detail = Di’ questo numero a qualcuno al tavolo, che toccherà Sì nel suo taccuino.
table-seats = Posti
table-seat-no-phone = Senza telefono
table-seat-joined = Al tavolo
table-seat-here = Presente
table-seat-away = Assente
table-seat-host = Host
table-most-help = Aiuto massimo
table-most-help-note = per tutti
table-most-help-for = Aiuto massimo per { $name }
table-help-up-to = Aiuto: fino a { $level }

## The next game

live-next-host-starts = La prossima partita la avvia l’host.
live-next-game = Prossima partita
live-same-table = Stesso tavolo
live-next-not-yet = Non ancora
live-next-start = Inizia
live-next-explanation = Ognuno riceve un nuovo caso, con gli stessi posti. Questa partita si chiude su ogni telefono, anche se qualcuno sta ancora giocando, e resta in «Tutti i casi».
live-next-asked = La richiesta al tavolo è partita e non si può più fermare.
live-next-waiting = In attesa che il tavolo risponda…
live-next-not-live = Potrà iniziare quando il tavolo tornerà in diretta. Per iniziarla per conto tuo, prima lascia il tavolo.

## Who logged what

live-by-you = te
live-by-someone = qualcuno
live-by-player-who-left = una persona che non gioca più
live-logged-by = Registrata da { $players }
live-logged-together-by = Registrata insieme da { $players }
live-corrected-by = Corretta da { $players }
live-deleted-by = Eliminata da { $players }
live-undo-correction = Annulla questa correzione
live-split = Erano due turni
live-deleted = Eliminate
live-deleted-entries = Turni eliminati
live-bring-back = Ripristina
live-dispute-title = Qual è quella giusta?
live-dispute-hint = Questo turno è stato registrato in modi diversi. Finché qualcuno non sceglie, non se ne deduce nulla.
live-repeat-title = Un turno o due?
live-repeat-twice = Ipotesi fatta due volte
live-repeat-once = Una volta sola
live-repeat-both = Sono due turni
live-repeat-same = Questa ipotesi è stata registrata da { $first } e anche da { $second }.
live-repeat-slip = Questi due si somigliano molto. Se sono lo stesso turno, tocca quello giusto.
live-settled-title = Tutto chiarito
live-settled = Ha già deciso qualcuno al tavolo.

## Brief notices in the notebook

report-skip-step = Salta il passaggio
report-in-my-hand = Questa carta ce l’hai in mano. Tieni premuto per cambiare.
report-taken-out-of-hand = Carta tolta dalla tua mano.
report-setup-changed = Tavolo modificato.
report-seen-at-the-table = Hai visto questa carta al tavolo, quindi resta barrata.
report-cannot-be-shown = La carta mostrata non può essere { $card }.
report-open-entry-gone = Il turno che stavi modificando è stato eliminato, quindi non è cambiato nulla.
report-entry-on = Turno attivato.
report-entry-off = Turno disattivato.
report-entry-deleted = Turno eliminato.
report-correction-undone = Correzione annullata per tutti.
report-entry-brought-back = Turno ripristinato per tutti.
report-settled = Deciso per tutti.
report-case-closed = Caso chiuso. Lo ritrovi in «Tutti i casi».
report-ended-for-everyone = Partita finita. Ogni telefono sarà avvisato appena è raggiungibile.
report-reopened = Il finale è stato annullato: si torna a giocare.
report-board-cleared = Taccuino azzerato.
report-case-deleted = Caso eliminato.
report-this-is-the-copy = Questa è la copia.
report-cap-lifted = L’host ha tolto il limite all’aiuto.
report-refused-host-only = Ora può farlo solo l’host, quindi la tua modifica non è stata applicata.
report-refused-invalid = Il tavolo non ha potuto accettare la tua modifica.
report-next-game = È iniziata una nuova partita. La precedente è in «Tutti i casi».
report-next-game-unsent =
    { $count ->
        [one] È iniziata una nuova partita. La tua ultima modifica alla precedente è arrivata tardi e resta solo su questo telefono.
       *[other] È iniziata una nuova partita. Le tue ultime { $count } modifiche alla precedente sono arrivate tardi e restano solo su questo telefono.
    }
report-later-game = Quel link era di una partita precedente. Questa è quella in corso.
report-past-game = Questa partita non può andare in diretta: il suo tavolo ne ha iniziata un’altra.
report-seat-in-use = Quel posto è occupato. Serve il sì del suo telefono o dell’host.
report-earlier-evening = Era la partita di un’altra serata. Chiedi un nuovo link per la prossima.
report-new-host =
    { $player ->
        [you] Ora l’host sei tu.
       *[other] Ora l’host è { $player }.
    }
report-same-host = Non tutti hanno detto di sì, quindi l’host non cambia.
report-seat-given = Il posto è tuo.
report-seat-refused = La risposta è no, quindi scegli un altro posto.
table-seat-host-gone = Se il telefono dell’host non tornerà, scegli «Chiedi di fare l’host» qui sotto.
request-waiting = Qualcuno al tavolo aspetta la tua risposta.
request-see = Vedi
report-next-game-not-started = La connessione è caduta, quindi la nuova partita non è iniziata.
report-table-closed = Il tavolo in diretta si è chiuso. Ora questo è un caso normale.
report-left-while-away = Hai lasciato il tavolo. Gli altri lo sapranno appena questo caso riuscirà a ricollegarsi.
report-mark-solves = Questo segno mette { $cards } nella busta.
report-whole-hand =
    { $count ->
        [one] Hai { $count } carta in tutto.
       *[other] Hai { $count } carte in tutto.
    }
report-hand-size =
    { $player ->
        [you] { $count ->
                [one] Hai ricevuto { $count } carta.
               *[other] Hai ricevuto { $count } carte.
            }
       *[other] { $count ->
                [one] { $player } ha ricevuto { $count } carta.
               *[other] { $player } ha ricevuto { $count } carte.
            }
    }
report-marks-cleared = Cancellati i segni su chi ha { $card }.
report-players-changed = L’host ha cambiato i giocatori: ora sono { $count }. Se le carte non sono state distribuite così, faglielo sapere.
report-hand-shown =
    { $player ->
        [you] Hai mostrato la tua mano.
       *[other] { $player } ha mostrato la sua mano.
    }
report-caught-up =
    { $count ->
        [one] Di nuovo in pari: è arrivato { $count } turno.
       *[other] Di nuovo in pari: sono arrivati { $count } turni.
    }
report-added-from-link =
    { $count ->
        [0] È tutto aggiornato.
        [one] Aggiunto { $count } turno.
       *[other] Aggiunti { $count } turni.
    }
report-on-my-own = Ora sei per conto tuo, con tutti i tuoi appunti. { $cause }
report-news-logged-differently =
    { $player ->
        [you] Hai registrato questo turno in modo diverso.
       *[other] { $player } ha registrato questo turno in modo diverso.
    }
report-news-switched-off =
    { $player ->
        [you] Hai disattivato un turno.
       *[other] { $player } ha disattivato un turno.
    }
report-news-deleted =
    { $player ->
        [you] Hai eliminato un turno. Puoi ripristinarlo dal registro.
       *[other] { $player } ha eliminato un turno. Puoi ripristinarlo dal registro.
    }
report-news-took-back =
    { $player ->
        [you] Hai annullato una modifica al registro.
       *[other] { $player } ha annullato una modifica al registro.
    }
report-news-corrected =
    { $player ->
        [you] Hai corretto un turno: { $entry }
       *[other] { $player } ha corretto un turno: { $entry }
    }

## What Undo and Redo have just done

report-step-entry-stays = Hai annullato la tua registrazione. Il turno resta, perché l’ha registrato anche qualcun altro.
report-step-mark =
    { $direction ->
        [redo] Hai rifatto il segno su { $card } per { $name }.
       *[undo] Hai annullato il segno su { $card } per { $name }.
    }
report-step-note =
    { $direction ->
        [redo] Hai rifatto la nota su { $card }.
       *[undo] Hai annullato la nota su { $card }.
    }
report-step-journal =
    { $direction ->
        [redo] Hai rifatto la modifica al diario.
       *[undo] Hai annullato la modifica al diario.
    }
report-step-log =
    { $direction ->
        [redo] Hai rimesso il nuovo turno.
       *[undo] Hai annullato il nuovo turno.
    }
report-step-edit-entry =
    { $direction ->
        [redo] Hai rifatto la modifica a un turno.
       *[undo] Hai annullato la modifica a un turno.
    }
report-step-delete-entry =
    { $direction ->
        [redo] Hai eliminato di nuovo il turno.
       *[undo] Hai annullato l’eliminazione di un turno.
    }
report-step-settle =
    { $direction ->
        [redo] Hai ripristinato la tua risposta su quei turni.
       *[undo] Hai annullato la tua risposta su quei turni.
    }
report-step-name-card =
    { $direction ->
        [redo] Hai rimesso la risposta su una carta mostrata.
       *[undo] Hai annullato la risposta su una carta mostrata.
    }
report-step-hand =
    { $direction ->
        [redo] Hai rifatto la modifica alla tua mano.
       *[undo] Hai annullato la modifica alla tua mano.
    }
report-step-hand-size =
    { $direction ->
        [redo] Hai rimesso la dimensione di una mano.
       *[undo] Hai annullato la dimensione di una mano.
    }
report-step-help =
    { $direction ->
        [redo] Hai rifatto il cambio del livello di aiuto.
       *[undo] Hai annullato il cambio del livello di aiuto.
    }
report-step-rename =
    { $direction ->
        [redo] Hai rimesso il nuovo nome.
       *[undo] Hai annullato il cambio di nome.
    }
report-step-setup =
    { $direction ->
        [redo] Hai rifatto la modifica a giocatori e carte.
       *[undo] Hai annullato la modifica a giocatori e carte.
    }
report-step-reset =
    { $direction ->
        [redo] Hai azzerato di nuovo il taccuino.
       *[undo] Hai annullato l’azzeramento.
    }
report-step-game-over =
    { $direction ->
        [redo] Hai rifatto «Fine partita».
       *[undo] Hai annullato «Fine partita».
    }
report-step-reopen =
    { $direction ->
        [redo] Hai riaperto di nuovo il caso.
       *[undo] Hai annullato la riapertura del caso.
    }
report-step-note-hand =
    { $direction ->
        [redo] Hai rifatto la modifica a una mano inserita da te.
       *[undo] Hai annullato la modifica a una mano inserita da te.
    }
report-step-hint =
    { $direction ->
        [redo] Hai rimesso i segni di Parlour.
       *[undo] Hai annullato i segni di Parlour.
    }
report-step-no-suggestion =
    { $direction ->
        [redo] Hai rimesso «Nessuna ipotesi».
       *[undo] Hai annullato «Nessuna ipotesi».
    }
report-step-delete =
    { $direction ->
        [redo] Hai ripetuto l’eliminazione.
       *[undo] Hai annullato l’eliminazione.
    }

## Game over: closing a case

game-over-title = Fine partita
game-over-really = Era davvero questa la soluzione?
game-over-confirm = Sì, chiudilo
game-over-look-again = Ricontrolla
game-over-skip-cards = Salta le carte
game-over-nobody-looked = Nessuno ha guardato
game-over-end-for-all = Termina per tutti
game-over-close = Chiudi il caso
game-over-who-won = Chi ha vinto?
game-over-nobody-won = Nessuno
game-over-not-saying = Lo dico dopo
game-over-ends-everywhere = Così la partita finisce su ogni telefono e tutti vedono la soluzione.
game-over-accused-wrongly-live = Hai sbagliato l’accusa? Lascia così, e ciò che hai visto resta su questo telefono.
game-over-accused-wrongly = Hai sbagliato l’accusa e gli altri continuano? Puoi dire dopo chi ha vinto.
game-over-choose-cards = Che cosa c’era nella busta? Scegli una carta per categoria.

## The ending: opening the envelope

ending-case-closed = Caso chiuso
ending-review = Rivedi la partita
ending-correct = Correggi
ending-say-who-won = Indica chi ha vinto
ending-name-the-winner = Dai un nome a chi ha vinto, così la partita conta per la famiglia.
ending-reopen-for-all = Riapri per tutti
ending-reopen = Riapri
ending-envelope = La busta
ending-answer = La soluzione
ending-cracked = Caso risolto
ending-won =
    { $player ->
        [you] Hai vinto
       *[other] Ha vinto { $player }
    }
ending-nobody-won = Non ha vinto nessuno

## Hands laid down after the game

hands-title = Le mani
hands-hidden = Nascosta
hands-not-shown = Non mostrata
hands-worked-out = Dedotto: { $cards }
hands-partly-worked-out = Dedotto in parte: { $cards }
hands-take-back = Ritira la mia mano
hands-offline = Questo telefono non è connesso: forse gli altri non l’hanno ancora ricevuta.
hands-show-mine = Mostra la mia mano
hands-show-mine-hint = Invia al tavolo le carte che hai ricevuto, ma nessuno dei tuoi appunti.
hands-enter-hint = Inserisci le carte degli altri quando le scoprono, e il riepilogo racconterà anche la loro partita.
hands-this-phone-only = (solo su questo telefono)
hands-enter = Inserisci
hands-enter-label = Inserisci la mano di { $name }
hands-hand-of = La mano di { $name }
hands-twice = Anche nella busta o in un’altra mano: { $cards }.
hands-choose = Scegli le carte che ha ricevuto all’inizio.

## The review of a finished game

review-title = Riepilogo
review-share = Condividi
review-working = Ripercorro la partita…
review-no-turns = Non ci sono turni registrati da ripercorrere. Registrali nella prossima partita, e qui vedrai quando potevi arrivare alla soluzione.
review-verdict = Verdetto
review-basis = In base al registro e alla tua mano. I tuoi segni non contano.
review-basis-no-hand = In base al solo registro. Con la tua mano, forse l’avresti saputo prima.
review-enter-hand = Inserisci la mia mano
review-explaining = Ci sto ragionando…
review-questions = Le tue ipotesi
review-questions-hint = Ognuna è accanto a quella che, nella stessa stanza, prometteva di rivelarti di più, per quanto sapevi allora.
review-turn = Turno
review-better-question = Meglio: { $cards }.
review-already-knew = Era già certo: { $claim }.
review-name-your-own = { $card } ce l’hai tu, quindi la risposta riguarda il resto.
review-less-telling = «{ $better }» ti avrebbe probabilmente detto più di «{ $asked }».
review-good-question = Non si poteva fare di meglio.
review-round-the-table = Intorno al tavolo
review-who-knew = Chi poteva arrivarci
review-bluffs = Bluff
review-slips = Sviste
review-slips-hint = Può capitare a tutti, e magari la svista è nel registro.
review-you-knew =
    { $moment ->
        [deal] Potevi arrivarci fin dall’inizio.
       *[turn] Potevi arrivarci al turno { $number }.
    }
review-accused-at-once = Hai accusato al primo momento possibile.
review-never-below =
    { $answers ->
        [one] Il tuo registro non è mai sceso sotto { $answers } soluzione possibile.
       *[other] Il tuo registro non è mai sceso sotto le { $answers } soluzioni possibili.
    }
review-no-telling = Non si può dire quando potevi arrivarci.
review-hands-misfit = Le mani e la busta non tornano: qualcosa è stato inserito male.
review-log-misfit = Al turno { $number } il registro non torna più con le mani e la busta. Lì o prima, qualcuno ha sbagliato a rispondere o a registrare.
review-easily-done = Può capitare a tutti.
review-stops-short = La cronologia si ferma prima, perché il seguito potrebbe trarre in inganno.
review-learned-most = La scoperta più grande l’hai fatta al turno { $number }: le soluzioni sono scese da { $before } a { $after }.
review-knew-first =
    { $player ->
        [you] Stando alle mani note, potevi arrivarci prima di tutti.
       *[other] Stando alle mani note, { $player } poteva arrivarci prima di tutti.
    }
review-knew-by =
    { $player ->
        [you]
            { $moment ->
                [deal] Potevi arrivarci fin dall’inizio.
               *[turn] Potevi arrivarci entro il turno { $number }.
            }
       *[other]
            { $moment ->
                [deal] { $player } poteva arrivarci fin dall’inizio.
               *[turn] { $player } poteva arrivarci entro il turno { $number }.
            }
    }
review-never-knew =
    { $player ->
        [you] Da qui non risulta che tu potessi arrivarci.
       *[other] Da qui non risulta che { $player } potesse arrivarci.
    }
review-bluff =
    { $player ->
        [you]
            { $count ->
                [one] Al turno { $turns } hai chiesto la carta { $card } pur avendola in mano.
               *[other] Ai turni { $turns } hai chiesto la carta { $card } pur avendola in mano.
            }
       *[other]
            { $count ->
                [one] { $player } ha chiesto la carta { $card } pur avendola in mano, al turno { $turns }.
               *[other] { $player } ha chiesto la carta { $card } pur avendola in mano, ai turni { $turns }.
            }
    }
review-slip-passed =
    { $player ->
        [you] Al turno { $turn } hai passato, ma avevi { $cards }.
       *[other] Al turno { $turn }, { $player } ha passato, ma aveva { $cards }.
    }
review-slip-showed-card =
    { $player ->
        [you] Secondo il registro, al turno { $turn } hai mostrato { $card }, una carta che non avevi.
       *[other] Secondo il registro, al turno { $turn }, { $player } ha mostrato { $card }, una carta che non aveva.
    }
review-slip-showed =
    { $player ->
        [you] Al turno { $turn } hai mostrato una carta, ma non avevi nessuna di quelle chieste.
       *[other] Al turno { $turn }, { $player } ha mostrato una carta, ma non aveva nessuna di quelle chieste.
    }

## The review's timeline

timeline-label = Cronologia
timeline-title = Soluzioni ancora possibili
timeline-slider = Momento della partita
timeline-earlier = Prima
timeline-later = Dopo
timeline-standing =
    { $moment ->
        [deal]
            { $answers ->
                [one] All’inizio: { $answers } soluzione
               *[other] All’inizio: { $answers } soluzioni
            }
       *[turn]
            { $answers ->
                [one] Dopo il turno { $number }: { $answers } soluzione
               *[other] Dopo il turno { $number }: { $answers } soluzioni
            }
    }
timeline-start = Hai guardato le tue carte.
timeline-notebook = Il tuo taccuino in quel momento
timeline-in-envelope = nella busta
timeline-ruled-out = carta esclusa
timeline-held-by = ce l’ha { $name }
timeline-possible = possibile

## The review as a picture to share

picture-title = La partita in un’immagine
picture-share = Condividi l’immagine
picture-knew =
    { $moment ->
        [deal] { $name } poteva arrivarci fin dall’inizio.
       *[turn] { $name } poteva arrivarci al turno { $number }.
    }
picture-table-knew =
    { $moment ->
        [deal] Chiunque poteva arrivarci fin dall’inizio.
       *[turn] Chiunque poteva arrivarci al turno { $number }.
    }
picture-answers =
    { $answers ->
        [one] { $answers } soluzione possibile
       *[other] { $answers } soluzioni possibili
    }
picture-description = { $headline }. { $cards }. { $sentences }
picture-not-shared = Impossibile condividere l’immagine: { $cause }.
picture-not-drawn = Impossibile creare l’immagine: { $cause }.
picture-no-canvas = questo browser non sa disegnare immagini
notepad-title = Stampa un foglio
notepad-print = Stampa
notepad-hint = Due schede vuote in una pagina, per chi preferisce la matita.
notepad-description = Tutte le carte, con una colonna per { $players }

## The family's record

family-title = Albo di famiglia
family-hint = Contano i casi su questo telefono che dicono chi ha vinto. Le persone si riconoscono dal nome, quindi scrivilo sempre allo stesso modo.
family-player = Nome
family-games = Partite
family-wins = Vinte
family-streak = Serie
family-best-streak = Record

## Mysteries: choosing today's case

mystery-today = Caso del giorno
mystery-no-board = Senza tabellone
mystery-solved-streak = Risolto. Serie: { $days }
mystery-to-do-streak = Da fare. Serie: { $days }
mystery-introduction = Ricevi una mano di carte e qualche turno già giocato. Scopri con il taccuino che cosa c’è nella busta, poi accusa. Non serve tirare a indovinare.
mystery-lesson = Lezione
mystery-lesson-offer = Prima volta con il taccuino?
mystery-lesson-introduction = Nella busta ci sono un sospettato, un’arma e una stanza, e il resto è in mano ai giocatori. Registra tre turni come al tavolo, poi segna la griglia e accusa.
mystery-start-lesson = Inizia la lezione
mystery-todays-number = N. { $number }, uguale per tutti
mystery-todays-cases = I casi del giorno
mystery-solved = Risolto
mystery-begun = Iniziato
mystery-streak =
    { $days ->
        [one] La tua serie: { $days } giorno. Per continuarla basta uno dei casi del giorno.
       *[other] La tua serie: { $days } giorni di fila. Per continuarla basta uno dei casi del giorno.
    }
mystery-extras = Altri casi, quanti ne vuoi
mystery-another =
    { $level ->
        [gentle] Un altro caso facile
        [tricky] Un altro caso spinoso
       *[fiendish] Un altro caso diabolico
    }
mystery-the-lesson = La lezione
mystery-gentle = Facile
mystery-tricky = Spinoso
mystery-fiendish = Diabolico
mystery-gentle-blurb = Tre giocatori e pochi indizi
mystery-tricky-blurb = Quattro giocatori e indizi da incrociare
mystery-fiendish-blurb = Cinque giocatori e carte da contare
mystery-lesson-name = Il tuo primo caso
mystery-daily-name = N. { $number }: { $level }
mystery-extra-name = Extra: { $level }
mystery-detective = Detective
mystery-butler = Valletto
mystery-cook = Cuoca
mystery-gardener = Autista
mystery-maid = Tata

## Mysteries: solving one

mystery-lesson-wrong = Non proprio
mystery-lesson-clue = Un indizio
mystery-lesson-step = Cosa se ne deduce
lesson-tap-asker = Tocca { $key }, sopra le carte.
lesson-tap-cards = Registralo: tocca { $cards }.
lesson-tap-below = Ora tocca { $key }, sotto le carte.
lesson-tap-shown = Hai visto la carta: tocca di nuovo { $card }.
mystery-clue = Indizio
mystery-previous-clue = Indizio precedente
mystery-next-clue = Indizio successivo
mystery-clue-number = Indizio { $number } di { $count }
mystery-mark-clue = Segna questo indizio
mystery-clue-marked = Nella griglia
mystery-marks-leave = Con i tuoi segni restano { $cards }. Accusa quando non hai più dubbi.
mystery-how-to-mark = Tocca una casella per cambiare segno, o tienila premuta per sceglierlo.
mystery-progress = A che punto sei
mystery-result = Risultato
mystery-more-cases = Altri casi
mystery-follow-hint = Pensaci tu
mystery-tool-clues = Indizi
mystery-tool-hint = Aiutino
mystery-tool-accuse = Accusa
mystery-clues = Indizi
mystery-clues-hint = Chi passa non ha nessuna delle tre carte. Chi mostra ne ha almeno una.
mystery-accusation = La tua accusa
mystery-open-envelope = Apri la busta

## Mysteries: hints

hint-title = Aiutino
hint-none = Questi indizi sono stati modificati e non portano più a una soluzione.
hint-wrong-seen = Hai segnato di aver visto { $card }, ma gli indizi dicono il contrario.
hint-wrong-check =
    { $player ->
        [you] Hai segnato che hai { $card }, ma gli indizi dicono il contrario.
       *[other] Hai segnato che { $player } ha { $card }, ma gli indizi dicono il contrario.
    }
hint-wrong-cross =
    { $player ->
        [you] Hai segnato che non hai { $card }, ma gli indizi dicono il contrario.
       *[other] Hai segnato che { $player } non ha { $card }, ma gli indizi dicono il contrario.
    }
hint-crosses = A chi non ne aveva vanno le crocette.
hint-row-of-crosses = Si indica con una crocetta in ogni colonna.
hint-one-of-each = Resta una carta per categoria, quindi quelle tre sono nella busta.
hint-equal-hands =
    { $count ->
        [one] Ognuno ha { $count } carta.
       *[other] Ognuno ha { $count } carte.
    }
hint-hand-sizes = Carte in mano: { $sizes }.
hint-hand-size =
    { $player ->
        [you] tu { $count }
       *[other] { $player } { $count }
    }
hint-accuse = Tocca «Accusa».
hint-tap-again = Questa è una spunta. Tocca ancora per avere la crocetta.
hint-give-check =
    { $player ->
        [you] Metti la spunta su { $cards } nella tua colonna: un tocco.
       *[other] Metti la spunta su { $cards } nella colonna { $player }: un tocco.
    }
hint-give-cross =
    { $player ->
        [you] Metti la crocetta su { $cards } nella tua colonna: due tocchi.
       *[other] Metti la crocetta su { $cards } nella colonna { $player }: due tocchi.
    }
hint-change-mark =
    { $player ->
        [you] Tocca di nuovo { $cards } nella tua colonna, o tieni premuto per scegliere un segno.
       *[other] Tocca di nuovo { $cards } nella colonna { $player }, o tieni premuto per scegliere un segno.
    }

## Mysteries: the result

mystery-daily-title = Parlour: caso n. { $number }, { $level }
mystery-extra-title = Parlour: caso extra, { $level }
mystery-solved-first-try =
    { $hints ->
        [0] Risolto al primo colpo, senza aiutini.
        [one] Risolto al primo colpo, con { $hints } aiutino.
       *[other] Risolto al primo colpo, con { $hints } aiutini.
    }
mystery-solved-in-tries =
    { $hints ->
        [0] Risolto in { $tries } tentativi, senza aiutini.
        [one] Risolto in { $tries } tentativi, con { $hints } aiutino.
       *[other] Risolto in { $tries } tentativi, con { $hints } aiutini.
    }
mystery-days-in-a-row = { $days } giorni di fila.
mystery-lesson-over = Tutto qui. In una partita vera, registra ogni turno e Parlour metterà questi segni per te.
mystery-key-step = Il passo decisivo
mystery-share = Condividi
mystery-result-copied = Risultato copiato.
mystery-not-shared = Impossibile condividere il risultato: { $cause }.

## Advice

advice-title = Consigli
advice-clash = Niente probabilità finché gli appunti si contraddicono.
advice-find-mistake = Trova l’errore
advice-needs-deal = Le probabilità dipendono da come sono state distribuite le carte.
advice-say-deal = Indica la distribuzione
advice-needs-seat = Che cosa chiedere dipende dal tuo posto.
advice-take-seat = Prendi posto
advice-counting-deals = Conto le distribuzioni…
advice-suppose = E se…
advice-basis-sample = Sono stime su un campione casuale: le distribuzioni sono troppe per contarle tutte.
advice-basis-one = Una sola distribuzione torna con i tuoi appunti.
advice-basis-counted = Valori esatti, se le { $count } distribuzioni possibili sono tutte ugualmente probabili.
advice-basis-many = Valori esatti, se le distribuzioni possibili sono tutte ugualmente probabili.
advice-likeliest = Accusa più probabile
advice-certain = Certezza
advice-counting = Calcolo…
advice-head-for = Prossima tappa: { $room }
advice-weighing = Valuto le ipotesi…
advice-best-questions = Ipotesi migliori
advice-tests-hands = Ti dice di più su chi ha che cosa.
advice-tests-all = Verifica tutte e tre le carte. Probabilità che nessuno possa rispondere: { $chance }.
advice-peek-too = Lì guardi anche una carta coperta.
advice-peek-tells-more = Lì la carta coperta dice più della domanda.
advice-tests = Verifica { $cards }.
advice-tests-with-own = Verifica { $cards }; nessuno può mostrare { $own }, che hai in mano tu.
advice-card-chance = { $card } ({ $chance })
advice-you-hold = Tu hai { $cards }.
advice-already-seen = { $name } ha già visto { $cards }.
advice-show = Mostra { $card }.
reach-offer = Cosa chiedo?
reach-tap-rooms = Tocca le stanze che raggiungi
reach-ask = Chiedo questo

## Reading the questions

reading-label = Lettura del gioco
reading-switch = Indovina da ciò che chiedono gli altri
reading-best-guess = La pista più probabile
reading-noticed = Che cosa salta all’occhio
reading-nothing = Per ora nessuna ipotesi salta all’occhio.
reading-caution = È una stima basata su ciò che ognuno ha scelto di chiedere, come tutte le probabilità con ~. Un buon bluff può ingannarla. Le deduzioni non ne tengono conto.
reading-did-not-accuse =
    { $player ->
        [you] Al turno { $turn } nessuno ha risposto alla tua ipotesi, e non è seguita un’accusa.
       *[other] Al turno { $turn } nessuno ha risposto all’ipotesi di { $player }, e non è seguita un’accusa.
    }
reading-keeps-naming =
    { $player ->
        [you]
            { $times ->
                [2] Hai chiesto { $card } due volte.
                [3] Hai chiesto { $card } tre volte.
               *[other] Hai chiesto { $card } { $times } volte.
            }
       *[other]
            { $times ->
                [2] { $player } ha chiesto { $card } due volte.
                [3] { $player } ha chiesto { $card } tre volte.
               *[other] { $player } ha chiesto { $card } { $times } volte.
            }
    }

## The level of help

level-label = Livello di aiuto
level-paper-meaning = I tuoi segni e il registro. Se ti blocchi, chiedi uno spunto.
level-clerk-meaning = Parlour riporta ogni turno nella griglia. A ragionare ci pensi tu.
level-deduce-meaning = Parlour segna tutto ciò che è vero per forza.
level-odds-meaning = In più, quanto è probabile il resto e che cosa chiedere e mostrare.
level-capped = L’host ha limitato il tuo aiuto al livello «{ $level }».
nudge-title = Uno spunto
nudge-in-column =
    { $player ->
        [you] Si può dedurre qualcosa nella tua colonna.
       *[other] Si può dedurre qualcosa nella colonna di { $player }.
    }
nudge-in-category = Si può dedurre qualcosa sotto «{ $category }».
nudge-wrong-mark =
    { $player ->
        [you] Un segno nella tua colonna contraddice i turni registrati.
       *[other] Uno dei tuoi segni nella colonna di { $player } contraddice i turni registrati.
    }
nudge-row = Guarda la riga «{ $card }».
nudge-where = Dove?
nudge-mark-it = Segna
nudge-rub-out = Cancella
nudge-another = Un altro spunto
nudge-nothing = Finora non ti è sfuggito nulla.
nudge-clash = I tuoi appunti non possono essere tutti veri.

## Every game: the top bar

game-how-to-play = Come si gioca
game-change = Modifica la partita
game-restart = Ricomincia
game-unmute = Attiva l’audio
game-mute = Disattiva l’audio

## Every game: setting up

game-setup-players = Giocatori
game-setup-solo = Solitario
game-setup-back = Torna alla partita
game-setup-start = Inizia
game-setup-seat-name = Nome al posto { $number }
game-setup-seat-player = Chi gioca al posto { $number }
game-setup-person = Persona
game-player-number = Giocatore { $number }
bot-skill =
    { $skill ->
        [novice] Novellino
        [keen] Attento
        [master] Maestro
        [forgetful] Distratto
        [sharp] Sveglio
       *[perfect] Perfetto
    }
bot-of-skill =
    { $skill ->
        [novice] Bot novellino
        [keen] Bot attento
        [master] Bot maestro
        [forgetful] Bot distratto
        [sharp] Bot sveglio
       *[perfect] Bot perfetto
    }
game-turn-time = Tempo per turno
game-no-clock = Senza timer
game-turn-seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
game-match-length = Durata della sfida
game-one-deal = Una mano
game-first-to = A { $target } punti

## Every game: starting a ranked game

ranked-start-switch = Classificata: il tempo non si ferma mai
ranked-start-looking = Cerco un server…
ranked-start-no-server = Nessun server: questa partita vale solo per il tuo record.
ranked-start-name = Il tuo nome, per la classifica
ranked-start-back = Torna alla partita classificata
ranked-start-clock-running = Il tempo sta scorrendo
ranked-start-give-up-title = Abbandonare la partita classificata?
ranked-start-keep = Tienila
ranked-start-give-up = Abbandonala
ranked-start-give-up-warning = Non è finita, e quella nuova la sostituirà per sempre.

## Every game: playing

game-time = Tempo
game-seconds-left = Secondi rimasti
game-turn = Turno
game-end-of-deal = Fine della mano
game-over = Fine partita
game-whose-turn =
    { $player ->
        [you] Tocca a te
       *[other] Turno di { $player }
    }
game-timed-out =
    { $player ->
        [you] Hai finito il tempo.
       *[other] { $player } ha finito il tempo.
    }
game-player-forfeited =
    { $player ->
        [you] Hai abbandonato.
       *[other] { $player } ha abbandonato.
    }
game-forfeited = Abbandono
game-points-of-target =
    { $points ->
        [one] { $points } punto su { $target }
       *[other] { $points } punti su { $target }
    }

## Every game: saving and resuming

game-resume = Riprendi { $game }
game-started-afresh = Si ricomincia da capo.
game-not-saved = Questa partita non viene salvata: { $cause }.
game-last-set-aside = Parlour ha messo da parte la tua ultima partita, perché { $cause }.
game-bests-set-aside = Parlour ha messo da parte i tuoi record, perché { $cause }.
game-best-not-saved = Il tuo record non è stato salvato: { $cause }.

## Every game: the result

game-next-deal = Prossima mano
game-play-again = Gioca ancora
game-result = Risultato
game-new-best = Nuovo record
game-show-result = Mostra il risultato
game-see-board = Guarda il tavolo
game-wins =
    { $player ->
        [you] Hai vinto!
       *[other] Vince { $player }
    }
game-takes-deal =
    { $player ->
        [you] Hai vinto la mano
       *[other] { $player } vince la mano
    }
game-wins-match =
    { $player ->
        [you] Hai vinto la sfida!
       *[other] { $player } vince la sfida
    }
game-tie =
    { $with_you ->
        [yes] Pareggio: { $players }
       *[no] Pareggio: { $players }
    }
ranking-list = Ordine di arrivo
ranking-place = { $place }º
ranking-tied = pari
ranking-how-points-work = Vince chi arriva a { $target }: un punto per ogni giocatore che ti lasci dietro.
ranking-tally = Vinte { $won } · perse { $lost }
ranking-guest = Ospite
ranking-bot = Bot
ranking-away = Assente
ranking-left = Ha lasciato

## Don’t Click Twice

click-twice-title = Mai due volte
click-twice-blurb = Sempre una carta diversa
click-twice-how-to-pick = Scegli ogni carta del livello una volta sola. Ogni carta nuova vale un punto.
click-twice-how-to-remember = Dopo ogni scelta le carte si girano e si mescolano: ricorda le figure, non le posizioni.
click-twice-how-to-lose = Se scegli una carta due volte, la partita finisce.
click-twice-how-to-win = Per vincere supera { $boards } livelli: { $picks } carte in tutto.
click-twice-score-in-words = punteggio { $score }
click-twice-deck-animals = Animali
click-twice-deck-pokemon = Pokémon
click-twice-switch-to-animals = Passa agli Animali
click-twice-switch-to-pokemon = Passa ai Pokémon
click-twice-score = Punti
click-twice-best = Record
click-twice-fetching = Scarico le carte…
click-twice-play-with-animals = Gioca con gli animali
click-twice-credit-pokemon = Da PokéAPI. Immagini © Nintendo, Creatures e Game Freak.
click-twice-credit-animals = Animali di Twemoji, CC BY 4.0.
click-twice-board = Livello { $number } di { $boards }
click-twice-picked = Carte scelte: { $picked } su { $cards }
click-twice-cards = Carte
click-twice-tag-twice = Due volte
click-twice-tag-safe = Buona
click-twice-pokemon-number = N. { $number }
click-twice-picked-twice = Hai scelto due volte «{ $card }»
click-twice-final-score = Punti: { $score } su { $most }
click-twice-won = Hai vinto!
click-twice-won-detail = { $boards } livelli superati: { $picks } carte senza mai ripeterti

## Don’t Click Twice: fetching the Pokémon

click-twice-no-list = Nessuna carta da PokéAPI: { $cause }.
click-twice-no-pictures = Le immagini non si sono caricate: { $cause }.
click-twice-cause-unreachable = il sito non è raggiungibile. Controlla la connessione
click-twice-cause-status = il sito ha risposto con il codice { $status }
click-twice-cause-late =
    { $count ->
        [one] il sito non ha risposto entro { $count } secondo
       *[other] il sito non ha risposto entro { $count } secondi
    }
click-twice-cause-not-picture = la risposta del sito non era un’immagine
click-twice-cause-not-list = la risposta del sito non era l’elenco dei Pokémon
click-twice-cause-short-list = l’elenco era troppo corto, con { $found } dei primi { $wanted } Pokémon
click-twice-settings-title = Carte Pokémon
click-twice-settings-hint = «Mai due volte» scarica le carte da PokéAPI. Se la tua rete lo blocca, indica qui un sito alternativo.
click-twice-api-address = Indirizzo di PokéAPI
click-twice-artwork-address = Indirizzo delle immagini

## Animals: the captions of small cards

animal-dog = Cane
animal-cat = Gatto
animal-mouse = Topo
animal-rabbit = Coniglio
animal-fox = Volpe
animal-bear = Orso
animal-panda = Panda
animal-koala = Koala
animal-tiger = Tigre
animal-lion = Leone
animal-cow = Mucca
animal-pig = Maiale
animal-frog = Rana
animal-monkey = Scimmia
animal-hen = Gallina
animal-penguin = Pinguino
animal-owl = Gufo
animal-duck = Anatra
animal-horse = Cavallo
animal-bee = Ape
animal-butterfly = Farfalla
animal-snail = Lumaca
animal-ladybird = Coccinella
animal-turtle = Tartaruga
animal-snake = Serpente
animal-octopus = Polpo
animal-crab = Granchio
animal-fish = Pesce
animal-dolphin = Delfino
animal-whale = Balena
animal-elephant = Elefante
animal-giraffe = Giraffa
animal-hedgehog = Riccio
animal-parrot = Pappagallo
animal-crocodile = Coccodrillo
animal-camel = Cammello

## Pairs

pairs-title = Coppie
pairs-blurb = Da 1 a 4 giocatori
pairs-how-to-match = Gira due tessere. Se sono uguali, la coppia è tua e tocca ancora a te.
pairs-how-to-miss = Se no, tornano coperte e il turno passa. Non serve aspettare che si rigirino.
pairs-how-to-win = Vince chi ha più coppie. In solitario, batti il tuo record: il tempo parte al primo tocco.
pairs-count-pairs =
    { $count ->
        [one] { $count } coppia
       *[other] { $count } coppie
    }
pairs-progress = Coppie trovate: { $found } su { $pairs }
pairs-found =
    { $player ->
        [you] Hai trovato una coppia: { $face }.
       *[other] { $player } ha trovato una coppia: { $face }.
    }
pairs-missed =
    { $player ->
        [you] Hai sbagliato: { $first }, { $second }.
       *[other] { $player } ha sbagliato: { $first }, { $second }.
    }
pairs-grid = Griglia
pairs-theme = Tessere
pairs-theme-icons = Icone
pairs-theme-animals = Animali
pairs-theme-numbers = Numeri
pairs-no-best = Qui non hai ancora un record.
pairs-your-best =
    { $moves ->
        [one] Il tuo record: { $time } in { $moves } mossa.
       *[other] Il tuo record: { $time } in { $moves } mosse.
    }
pairs-all-found = Trovate tutte le coppie
pairs-count-moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
pairs-tiles = Tessere
pairs-clock-waits = Il tempo parte al primo tocco
pairs-moves = Mosse
pairs-pairs-found = Coppie
pairs-scores = Punteggi
pairs-tile-face-down = Tessera { $number }: coperta
pairs-tile-face-up = Tessera { $number }: { $face }
pairs-tile-matched = Tessera { $number }: { $face }, coppia trovata
pairs-tile-matched-by =
    { $player ->
        [you] Tessera { $number }: { $face }, coppia trovata da te
       *[other] Tessera { $number }: { $face }, coppia trovata da { $player }
    }

## Pairs: what is on a tile, written as it is after a colon, with no article

pairs-icon-cherry = ciliegia
pairs-icon-sun = sole
pairs-icon-leaf = foglia
pairs-icon-fish = pesce
pairs-icon-moon = luna
pairs-icon-heart = cuore
pairs-icon-rocket = razzo
pairs-icon-key = chiave
pairs-icon-bike = bici
pairs-icon-anchor = àncora
pairs-icon-ghost = fantasma
pairs-icon-music = musica
pairs-icon-flame = fiamma
pairs-icon-bell = campana
pairs-icon-cat = gatto
pairs-icon-snowflake = fiocco di neve
pairs-icon-umbrella = ombrello
pairs-icon-gem = gemma
pairs-animal-dog = cane
pairs-animal-mouse = topo
pairs-animal-fox = volpe
pairs-animal-panda = panda
pairs-animal-tiger = tigre
pairs-animal-cow = mucca
pairs-animal-frog = rana
pairs-animal-hen = gallina
pairs-animal-owl = gufo
pairs-animal-horse = cavallo
pairs-animal-butterfly = farfalla
pairs-animal-ladybird = coccinella
pairs-animal-snake = serpente
pairs-animal-crab = granchio
pairs-animal-dolphin = delfino
pairs-animal-elephant = elefante
pairs-animal-hedgehog = riccio
pairs-animal-crocodile = coccodrillo

## Whodunit

whodunit-title = Chi è stato?
whodunit-blurb = Risolvi il caso, senza tabellone
whodunit-how-to-aim = Una carta di ogni tipo è nascosta nella busta, le altre vengono distribuite. Vince chi nomina per primo le carte nascoste.
whodunit-how-to-ask = Al tuo turno, tocca le carte della domanda e poi Chiedi. La stanza deve essere una di quelle segnate dai dadi.
whodunit-how-to-answer = La domanda fa il giro finché qualcuno ha una di quelle carte e la mostra solo a chi ha chiesto. Se ne hai più d’una, tocca quella da mostrare. Online hai sei secondi.
whodunit-how-to-note = Una carta che è in una mano non è nella busta. Ogni turno viene annotato per te. Tieni premuta una carta per vedere cosa se ne sa, o per segnarla.
whodunit-how-to-accuse = Quando non hai più dubbi, tocca Accusa, prima o dopo la domanda. Se indovini, vinci. Altrimenti sei fuori e puoi solo rispondere.
whodunit-turn-number = Turno { $number }
whodunit-solved-it = Ha risolto
whodunit-accused-wrongly = Accusa sbagliata
whodunit-passed =
    { $player ->
        [you] Non ne avevi nessuna.
       *[other] { $player } non ne aveva nessuna.
    }
whodunit-box = Edizione
whodunit-short-deck = Partita breve
whodunit-help = Aiuto
whodunit-help-for = Aiuto per { $name }
whodunit-coach = Allenatore
whodunit-bar = La tua mossa
whodunit-table = Al tavolo
whodunit-time-left = Secondi rimasti
whodunit-said-in-turn = è di turno
whodunit-said-answering = risponde
whodunit-said-passed = non ne aveva
whodunit-said-showed = ha mostrato una carta
whodunit-said-out = fuori
whodunit-ask = Chiedi
whodunit-end-turn = Fine turno
whodunit-open-envelope = Apri la busta
whodunit-hurry = Più veloce
whodunit-tap-one-of-each = Tocca a te: una carta per tipo
whodunit-out-of-reach = Scegli una stanza con i dadi
whodunit-ready = La domanda è pronta
whodunit-if-wrong = Se sbagli, sei fuori
whodunit-tap-to-show = Quale carta mostri a { $name }?
whodunit-you-must-show = Mostri { $card }
whodunit-card-chosen = Sarà mostrata allo scadere
whodunit-is-answering = { $name } sta rispondendo
whodunit-nobody-answered = Nessuno ha potuto rispondere.
whodunit-several-showed =
    { $count ->
        [one] { $count } persona ha mostrato una carta.
       *[other] { $count } persone hanno mostrato una carta.
    }
whodunit-skip-guide = Salta la guida
whodunit-guide-question = Cosa c’è nella busta?
whodunit-guide-question-rooms = Non le tue carte. Chiedine altre: una per tipo, con una stanza con i dadi.
whodunit-guide-question-cards = Non le tue carte. Toccane altre e chiedile.
whodunit-guide-answer = Una carta mostrata non è nella busta. Accusa quando ne resta una per tipo.
whodunit-guide-practice = A un tavolo vero lo annoti tu. Prova:
whodunit-practice-tap = Tocca le carte nominate
whodunit-practice-other-card = Una di queste non è stata nominata
whodunit-practice-other-player = Non proprio. La nota dice chi ha mostrato.
whodunit-practice-done = Così si annota un turno. Qui si fa da sé.
whodunit-good-question = Bella domanda.
whodunit-better-question = Meglio: { $cards }. { $why }
whodunit-good-showing = Buona carta da mostrare.
whodunit-better-showing = Meglio: { $card }, che { $name } aveva già visto.
whodunit-could-have-accused = Ne sapevi abbastanza per accusare.
whodunit-wrong-accusation = Quell’accusa ti ha messo fuori.
whodunit-no-slip = L’allenatore non ha trovato nulla da correggere.
whodunit-moment = Il turno { $number } ha contato di più
whodunit-play-on = Riprendi da lì
whodunit-play-on-hint = Ciò che non avevi visto viene ridistribuito.
whodunit-rating = Punteggio { $rating } ({ $change })
whodunit-rating-after =
    { $count ->
        [one] Il tuo punteggio: { $rating }, dopo { $count } partita
       *[other] Il tuo punteggio: { $rating }, dopo { $count } partite
    }

## Suit Clash

suit-clash-title = Scontro di semi
suit-clash-blurb = Rispondi al seme e chiudi
suit-clash-how-to-aim = Liberati di tutte le carte. Perde chi alla fine ne ha ancora in mano.
suit-clash-how-to-follow = Gioca una carta del seme richiesto. Se non ne hai, pesca: se il seme è giusto la giochi subito, altrimenti salti il turno.
suit-clash-how-to-lead = Vince il giro la carta più alta, e l’asso batte tutte. Chi l’ha giocata comanda e apre con la carta che vuole.
suit-clash-how-to-take = Quando il mazzo è finito, prendi invece la carta in cima alla pila. Il giro è nullo e apre chi viene dopo di te.
suit-clash-how-to-void = Dopo { $rounds } giri nulli di fila, si piazza meglio chi ha meno carte.
suit-clash-how-to-score = Se si gioca a punti, ogni mano ti dà un punto per ogni giocatore che ti lasci dietro.
suit-clash-option-draw-until = Pesca fino al seme giusto
suit-clash-four-colours = Carte a quattro colori
suit-clash-in-hand =
    { $count ->
        [one] { $count } carta in mano
       *[other] { $count } carte in mano
    }
suit-clash-out = Senza carte
suit-clash-cards-left =
    { $count ->
        [one] { $count } carta rimasta
       *[other] { $count } carte rimaste
    }
suit-clash-ended-void = La mano è finita dopo { $rounds } giri nulli di fila.

## Suit Clash: the cards

suit-clash-suit =
    { $suit ->
        [clubs] fiori
        [diamonds] quadri
        [hearts] cuori
       *[spades] picche
    }
suit-clash-card =
    { $suit ->
        [clubs]
            { $rank ->
                [11] Fante di fiori
                [12] Donna di fiori
                [13] Re di fiori
                [14] Asso di fiori
               *[other] { $rank } di fiori
            }
        [diamonds]
            { $rank ->
                [11] Fante di quadri
                [12] Donna di quadri
                [13] Re di quadri
                [14] Asso di quadri
               *[other] { $rank } di quadri
            }
        [hearts]
            { $rank ->
                [11] Fante di cuori
                [12] Donna di cuori
                [13] Re di cuori
                [14] Asso di cuori
               *[other] { $rank } di cuori
            }
       *[spades]
            { $rank ->
                [11] Fante di picche
                [12] Donna di picche
                [13] Re di picche
                [14] Asso di picche
               *[other] { $rank } di picche
            }
    }
suit-clash-card-as-object =
    { $suit ->
        [clubs]
            { $rank ->
                [8] l’8 di fiori
                [11] il fante di fiori
                [12] la donna di fiori
                [13] il re di fiori
                [14] l’asso di fiori
               *[other] il { $rank } di fiori
            }
        [diamonds]
            { $rank ->
                [8] l’8 di quadri
                [11] il fante di quadri
                [12] la donna di quadri
                [13] il re di quadri
                [14] l’asso di quadri
               *[other] il { $rank } di quadri
            }
        [hearts]
            { $rank ->
                [8] l’8 di cuori
                [11] il fante di cuori
                [12] la donna di cuori
                [13] il re di cuori
                [14] l’asso di cuori
               *[other] il { $rank } di cuori
            }
       *[spades]
            { $rank ->
                [8] l’8 di picche
                [11] il fante di picche
                [12] la donna di picche
                [13] il re di picche
                [14] l’asso di picche
               *[other] il { $rank } di picche
            }
    }
suit-clash-mark-jack = J
suit-clash-mark-queen = Q
suit-clash-mark-king = K
suit-clash-mark-ace = A

## Suit Clash: the commentary

suit-clash-played =
    { $player ->
        [you] Hai giocato { $card }.
       *[other] { $player } ha giocato { $card }.
    }
suit-clash-drew =
    { $player ->
        [you]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] Non avevi fiori e hai pescato { $count } carta.
                       *[other] Non avevi fiori e hai pescato { $count } carte.
                    }
                [diamonds]
                    { $count ->
                        [one] Non avevi quadri e hai pescato { $count } carta.
                       *[other] Non avevi quadri e hai pescato { $count } carte.
                    }
                [hearts]
                    { $count ->
                        [one] Non avevi cuori e hai pescato { $count } carta.
                       *[other] Non avevi cuori e hai pescato { $count } carte.
                    }
               *[spades]
                    { $count ->
                        [one] Non avevi picche e hai pescato { $count } carta.
                       *[other] Non avevi picche e hai pescato { $count } carte.
                    }
            }
       *[other]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] { $player } non aveva fiori e ha pescato { $count } carta.
                       *[other] { $player } non aveva fiori e ha pescato { $count } carte.
                    }
                [diamonds]
                    { $count ->
                        [one] { $player } non aveva quadri e ha pescato { $count } carta.
                       *[other] { $player } non aveva quadri e ha pescato { $count } carte.
                    }
                [hearts]
                    { $count ->
                        [one] { $player } non aveva cuori e ha pescato { $count } carta.
                       *[other] { $player } non aveva cuori e ha pescato { $count } carte.
                    }
               *[spades]
                    { $count ->
                        [one] { $player } non aveva picche e ha pescato { $count } carta.
                       *[other] { $player } non aveva picche e ha pescato { $count } carte.
                    }
            }
    }
suit-clash-took =
    { $player ->
        [you] Hai preso { $card }. Il giro è nullo.
       *[other] { $player } ha preso { $card }. Il giro è nullo.
    }
suit-clash-leads =
    { $player ->
        [you] Apri tu.
       *[other] Apre { $player }.
    }
suit-clash-last-card-call = Ultima carta!
suit-clash-went-out =
    { $player ->
        [you] Hai chiuso al { $place }º posto.
       *[other] { $player } ha chiuso al { $place }º posto.
    }

## Suit Clash: the table

suit-clash-your-hand = Le tue carte
suit-clash-task-lead = Tocca a te: apri come vuoi
suit-clash-task-draw =
    { $suit ->
        [clubs] Tocca a te: non hai fiori
        [diamonds] Tocca a te: non hai quadri
        [hearts] Tocca a te: non hai cuori
       *[spades] Tocca a te: non hai picche
    }
suit-clash-task-follow =
    { $suit ->
        [clubs] Tocca a te: gioca fiori
        [diamonds] Tocca a te: gioca quadri
        [hearts] Tocca a te: gioca cuori
       *[spades] Tocca a te: gioca picche
    }
suit-clash-take-top = Prendi dalla pila
suit-clash-draw-until = Pesca fino al seme giusto
suit-clash-draw = Pesca una carta
suit-clash-last-move = Ultima mossa
suit-clash-void-warning =
    { $count ->
        [one] Ancora { $count } giro nullo e la mano finisce.
       *[other] Ancora { $count } giri nulli e la mano finisce.
    }
suit-clash-out-in-place = { $place }º posto
suit-clash-last-card = Ultima carta
suit-clash-deck =
    { $count ->
        [one] Mazzo: { $count } carta
       *[other] Mazzo: { $count } carte
    }
suit-clash-pile = Pila
suit-clash-free-lead = Seme libero
suit-clash-controller = Comanda:

## Playing with friends

room-friends-title = Gioca con gli amici
watch-menu = Guarda
watch-menu-detail = Le partite in corso
leaderboard-title = Classifiche
room-join-title = Entra con un codice
room-code-or-link = Codice o link di sala o tavolo
room-find = Cerca
room-which-host = Chi ospita?
room-which-host-detail = Scrivi l’indirizzo che l’altro dispositivo mostra in «Ospiti su questo Wi-Fi». Con il suo link o il suo QR non serve.
room-hosts-address = Indirizzo del dispositivo
room-start-table = Apri un tavolo di Cluedo
room-start-table-detail = Una persona registra, tutti i taccuini si aggiornano
room-create = Crea una sala
ranked-closed = La partita classificata si è chiusa
ranked-game = Partita classificata
room-back-to-seat = Torna al tuo posto
room-seat-gone = Non hai più un posto
room-last = La tua ultima sala
ranked-resume = Riprendi { $game }
room-with-code = Sala { $code }

## Arriving at a room

room-bad-code = Non è il codice di una sala
room-bad-link = Questo link è danneggiato
room-bad-link-detail = Il server che indica non è un indirizzo web. Fatti rimandare il link.
room-new-server = Usare questo server?
room-new-server-detail = La sala è su { $server }, un server che questo telefono non ha mai usato.
room-new-server-sees = Vedrà il tuo nome e le tue mosse, ma niente del tuo taccuino.
room-new-server-adopt = Usa sempre questo server
room-new-server-decline = Non ora
room-new-server-connect = Connettiti
room-guest-named = { $name } (ospite)
room-with-players = Con { $players }
room-seat-given-up = Mentre non c’eri, il tuo posto è stato liberato.
room-can-watch = Puoi guardare, e sederti quando si libera un posto.
room-cannot-watch = Non c’è più posto per gli spettatori.
room-watch = Guarda
room-join = Partecipa
room-title = Sala
room-refused = Non si può entrare
room-server-asked = Parlour ha chiesto al server { $server }.
room-try-another = Cerca o crea un’altra sala
room-closed = La sala è chiusa
room-closed-detail = Se ne sono andati tutti, oppure è rimasta ferma per un’ora.
room-removed = Non sei più nella sala
room-removed-detail = L’host ti ha fatto uscire da questa sala.
room-replaced = Stai giocando altrove
room-replaced-detail = Un’altra scheda o un altro telefono ha preso il tuo posto.
room-play-here = Gioca qui
room-not-left = Mancava la connessione, quindi sei ancora nella sala.
room-game-goes-on = La partita va avanti senza di te.
room-game-waits = La partita ti aspetta, ma non per molto.
room-go-back = Rientra

## A room between games

lobby-target = Vince chi arriva a { $count }.
lobby-clock =
    { $count ->
        [one] { $count } secondo a turno.
       *[other] { $count } secondi a turno.
    }
lobby-no-clock = Senza timer.
lobby-waiting-for-host = In attesa che l’host dia il via.
lobby-abandoned = Non è rimasto nessuno a giocare l’ultima mano, quindi non vale.
lobby-invite = Invita
lobby-players = Giocatori
lobby-add-bot = Aggiungi un bot
lobby-add-bot-heading = Aggiungi un bot (niente punti in classifica)
room-leave = Esci
room-next-deal = Prossima mano
lobby-start = Inizia
lobby-host = Host
lobby-away = Assente
lobby-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
lobby-won =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
lobby-remove = Togli { $name }
lobby-remove-title = Togliere { $name } dalla sfida?
lobby-remove-confirm = Togli
lobby-remove-person = Se torna prima della fine, ritrova i suoi punti.
lobby-remove-bot = I punti di un bot se ne vanno con lui.
room-waiting-for = In attesa di { $players }
room-leaving-held-up = Sei ancora nella sala, perché manca la connessione. Resta su questa schermata: uscirai appena torna.
room-take-seat = Prendi posto
lobby-settings = Impostazioni
lobby-game = Gioco
lobby-public = Chiunque può guardare
lobby-end-match-title = Terminare la sfida?
lobby-end-match-detail = I punti di tutti tornano a zero.
lobby-play-on = Continua
lobby-end-match = Termina
lobby-invite-title = Invita gli amici
lobby-link = Link
lobby-localhost = Un link localhost si apre solo su questo computer. Per invitare dei telefoni, apri Parlour dal suo indirizzo Wi-Fi.
room-code = Codice della sala

## A game in a room

room-unplayed = Nessuno ha fatto una mossa, quindi questa partita non dà punti.
room-bot-no-points = Una partita con un bot non dà punti in classifica.
room-points-given = I punti sono andati in classifica.
room-host-starts-next = La prossima partita la avvia l’host.
room-change-game = Cambia gioco
room-back-to-lobby = Torna alla sala
room-rematch = Rivincita
room-leave-title = Uscire dalla partita?
room-leave-detail = Se non hai già chiuso, vale come abbandono e finisci all’ultimo posto. Gli altri continuano.
room-leave-match-title = Lasciare la sfida?
room-leave-match-detail = Gli altri continuano. Se torni prima della fine, ritrovi i tuoi punti.
room-leave-last = Non resta nessuno a giocare, quindi la sala si chiude.
room-last-time-out = Se il tempo scade un’altra volta, perdi a tavolino.
room-forfeited-on-time = Hai perso a tavolino: il tempo è scaduto tre volte di fila.
room-stay = Resta
room-paused = In pausa
room-pause-countdown = Secondi per rientrare
room-pause-detail =
    { $count ->
        [one] Ha perso la connessione. La partita è in pausa: se non rientra in tempo, vale come abbandono.
       *[other] È caduta una connessione. La partita è in pausa: se non torna in tempo, vale come abbandono.
    }
room-pause-extend = Aspetta un altro minuto
watch-other-games = Altre partite
watch-list-title = Partite in corso
watch-commentary = Cronaca
room-reactions = Reazioni
room-react = Reagisci
ranked-line = Classificata: tessere e tempo dal server
ranked-leaderboard = Classifica
ranked-play-again = Gioca ancora

## Watching

watch-title = Guarda
watch-none = Al momento non ci sono partite in corso. La partita di una sala compare qui se l’host permette a chiunque di guardare.
watch-games = Partite

## Leaderboards

leaderboard-solo = { $game } a tempo
leaderboard-choice = Classifica
leaderboard-previous = Indietro
leaderboard-next = Avanti
leaderboard-page = { $page } di { $pages }
leaderboard-solo-hint = La migliore partita classificata di ognuno, per tempo e poi per mosse.
leaderboard-points-hint = 3 punti al primo posto, 2 al secondo e 1 al terzo. Abbandoni e partite con un bot non danno punti.
leaderboard-empty = In classifica non c’è ancora nessuno. Gioca una partita e inaugurala tu.
leaderboard-standings = Posizioni
leaderboard-moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
leaderboard-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
leaderboard-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }

## Names

name-guest = Ospite
name-yours = Il tuo nome
name-playing-as = Giochi come { $name }
name-unnamed = Senza nome
name-unnamed-numbered = Senza nome { $number }
name-deleted = Ex utente
name-not-used = Il nome { $name } non si può usare, quindi giochi come «Senza nome».

## Accounts

account-title = Il tuo account
account-guest = Giochi come ospite
account-signed-in-as = Accesso eseguito come { $name }
account-rename = Cambia nome
account-rename-hint = Gli altri lo vedono nelle sale e nelle classifiche.
account-renamed = Nome cambiato.
account-sign-up = Crea account
account-sign-up-hint = I tuoi risultati ti seguono. Scegli una password di almeno { $shortest } caratteri.
account-signed-up = Account creato.
account-sign-in = Accedi
account-sign-in-hint = Se sei in una sala, mantieni il tuo posto.
account-bring-results = Aggiungi i risultati da ospite di questo telefono
account-signed-in = Accesso eseguito.
account-change-password = Cambia password
account-change-password-hint = Gli altri tuoi telefoni verranno disconnessi e riceverai un nuovo codice di recupero.
account-forgot = L’hai dimenticata?
account-recover = Recupera l’account
account-recover-hint = Scrivi il codice di recupero ricevuto con l’ultima password e scegline una nuova.
account-recovery-code = Codice di recupero
account-code-hint = Se dimentichi la password, ti fa rientrare. Annotalo o fotografalo: viene mostrato solo ora.
account-code-copy = Copia
account-code-copied = Copiato. Incollalo in un posto sicuro.
account-code-kept = L’ho salvato
account-needs-https = Gli account richiedono un indirizzo https://. Qui altri sulla rete potrebbero leggere una password.
account-password-in-doubt = La connessione è caduta, quindi password e codice di recupero potrebbero essere cambiati. Invia di nuovo per sicurezza.
account-sign-up-in-doubt = La connessione è caduta, quindi l’account potrebbe essere stato creato. Invia di nuovo per sicurezza.
account-delete-in-doubt = La connessione è caduta, quindi l’account potrebbe essere stato eliminato.
account-sign-out-title = Uscire e lasciare il posto?
account-sign-out-detail = Ti aspetta una sala o una partita classificata. Se esci, la abbandoni.
account-stay = Non uscire
field-reveal = Mostra ciò che scrivo
field-conceal = Nascondi ciò che scrivo
account-password-changed = Password cambiata.
account-delete = Elimina account
account-delete-hint = Cancella il tuo nome e tutti i tuoi risultati. Non si può annullare.
account-deleted = Account eliminato.
account-name = Nome
account-password = Password
account-new-password = Nuova password
account-sign-out = Esci dall’account
account-signing-out = Uscita in corso…
account-signed-out = Account disconnesso.
account-lost-label = Account disconnesso
account-lost = L’account { $name } è stato disconnesso.
account-lost-detail = L’account { $name } è stato disconnesso. Forse la password è cambiata, o l’account è stato eliminato.
account-stay-guest = Resta ospite
account-sign-in-again = Accedi di nuovo
account-still-asking = L’ultima richiesta è ancora in corso. Riprova.
account-not-kept = Questo telefono non ricorderà chi sei: { $cause }.

## The connection

connection-connecting = Connessione
connection-online = Online
connection-reconnecting = Riconnetto
connection-offline = Offline
connection-label = Stato della connessione
connection-waiting = Connessione…
connection-no-server = Nessun server delle sale
connection-no-answer = Nessuna risposta da { $server }. Controlla la connessione, o indica un altro server in Impostazioni, sotto Avanzate.
connection-static-host = { $server } ha solo l’app. Per Cluedo, condividi un caso e mettetevi in pari con il suo codice QR. Per le sale, unisciti a qualcuno che ospita sul tuo Wi-Fi.
connection-none-named = Apri il link di una sala che ti hanno mandato, o indica un server in Impostazioni, sotto Avanzate.
connection-not-needed = Il taccuino e i giochi di carte funzionano anche senza.
connection-settings = Impostazioni
rest-title = Un momento
rest-on-its-way = Scarico il resto di Parlour…
rest-failed = Questa parte non è ancora arrivata
rest-failed-detail = Controlla la connessione. Si aprirà da sola appena arriva. Se sei online e non arriva, ricarica.
connection-lost = La connessione è caduta. Riprova.
connection-not-done = Manca la connessione, quindi non è stato fatto nulla.

## Codes of rooms and tables

code-room-length = Il codice di una sala ha { $length } caratteri tra lettere e cifre, e questo ne ha { $count }.
code-room-character = Nessun codice di sala contiene «{ $character }».
code-one-short = In «{ $typed }» manca un carattere: un codice ne ha { $length }, tra lettere e cifre.
code-one-long = In «{ $typed }» c’è un carattere di troppo: un codice ne ha { $length }, tra lettere e cifre.
code-length = Un codice ha { $length } caratteri tra lettere e cifre, ma «{ $typed }» ne ha { $count }.
code-character = Nessun codice contiene «{ $character }». Ricontrolla «{ $typed }» con chi te l’ha mandato.
code-several = Qui ci sono due codici: { $first } e { $second }. Lascia solo quello che ti serve.

## Why the server refused

fault-malformed = Il server non è riuscito a leggere il messaggio.
fault-too-large = Il messaggio è troppo grande.
fault-too-fast = Troppe richieste insieme. Aspetta un attimo.
fault-hello-first = Una connessione deve iniziare con un solo «hello».
fault-version = L’app e il server hanno versioni diverse di Parlour. Aggiorna la più vecchia.
fault-busy = Il server è pieno. Riprova più tardi.
fault-too-many-connections = Troppi telefoni di questa rete sono connessi al server. Chiudi Parlour su qualcuno.
fault-storage = Il server non è riuscito a salvare, quindi non è cambiato nulla.
fault-no-such-room = Non ci sono sale o tavoli con questo codice. Forse hanno chiuso.
fault-too-many-guesses = Da questa rete sono stati provati troppi codici. Aspetta un minuto.
fault-too-many-rooms = Da questa rete sono stati aperti troppi tavoli o sale.
fault-not-seated = Non hai un posto in questa sala.
fault-not-host = Può farlo solo l’host.
fault-full = I posti sono tutti occupati.
fault-started = C’è una partita in corso.
fault-too-few-players = Per questo gioco servono più giocatori.
fault-too-many-players = Quel gioco non ha abbastanza posti per tutti i giocatori della sala.
fault-not-allowed = In questa sala non si può fare.
fault-no-such-table = Quel tavolo non è aperto sul server. Forse è stato chiuso, o l’host è offline.
fault-table-full = A questo tavolo ci sono già dieci telefoni.
fault-table-log-full = Il registro di questo tavolo è pieno, quindi la modifica non è stata applicata.
fault-table-locked = Questo tavolo è bloccato. Chiedi all’host di sbloccarlo.
fault-turned-away = Il tavolo ha rifiutato la tua richiesta.
fault-removed = L’host ha rimosso questo telefono dal tavolo. I tuoi appunti restano.
fault-paused = La partita è in pausa.
fault-stale = Quella mossa era per un turno già passato.
fault-not-your-turn = Non tocca a te.
fault-illegal-move = Le regole non permettono questa mossa adesso.
fault-bad-name = Un nome deve avere da 1 a { $longest } caratteri.
fault-name-taken = Questo nome appartiene a un account. Scegline un altro, oppure accedi.
fault-name-reserved = Parlour usa quel nome per chi non ne ha uno. Scegline un altro.
fault-bad-password = Una password deve avere da { $shortest } a { $longest } caratteri.
fault-wrong-password = Nome e password non corrispondono.
fault-wrong-recovery-code = Nome e codice di recupero non corrispondono.
fault-too-many-attempts = Sono state provate troppe password. Aspetta un minuto.
fault-needs-account = Serve un account.
fault-has-account = Stai già usando un account. Prima devi uscirne.
fault-unknown = Il server ha rifiutato la richiesta.

## Text size

text-size-label = Dimensione del testo
text-size-sample = Aa

## Hosting on this Wi-Fi

host-start = Ospita su questo Wi-Fi
host-start-detail = Questo dispositivo collega tutti, senza bisogno di internet.
host-title = Ospiti su questo Wi-Fi
host-who-is-here = Chi c’è
host-nobody-here = Non c’è ancora nessuno.
host-here = Adesso qui: { $names }.
host-address = Indirizzo di questo dispositivo
host-open-address = Invita gli altri dal tuo tavolo o dalla tua sala. Chi è su questo Wi-Fi può anche aprire Parlour qui, senza installare nulla:
host-other-addresses = Se non si apre, prova con { $addresses }.
host-apps-only = Questa copia di Parlour non contiene l’app web, quindi può partecipare solo chi ha installato l’app. Invita gli altri dal tuo tavolo o dalla tua sala.
host-no-page = A questo dispositivo può collegarsi solo chi ha l’app Parlour. Aprila, scegli «Apri un link» e incolla l’invito.
host-keep-open = Tieni Parlour aperto su questo dispositivo. Se va in standby, al ritorno tutti si rimettono in pari. Smette di ospitare dopo mezz’ora senza ospiti.
host-guest-lost-notes = Eri tu, prima che cambiasse l’indirizzo? I tuoi appunti sono nella scheda che avevi aperta. Incolla lì il nuovo invito in «Apri un link».
host-guest-look-for-notes = Niente scheda? Cerca i miei appunti
host-stop = Smetti di ospitare
host-stop-title = Smettere di ospitare?
host-stop-detail = Ognuno tiene i propri appunti. Tavoli e sale aspettano qui finché non torni a ospitare.
host-carry-on = Continua
host-table-stopped = Questo tavolo è su questo dispositivo, che ora non sta ospitando.
host-port-taken = Un altro programma, o un’altra finestra di Parlour, sta usando l’indirizzo abituale di questo dispositivo. Chiudilo e riprova.
host-new-address = Usa un nuovo indirizzo e invita tutti di nuovo
host-failed = Impossibile iniziare a ospitare: { $cause }.
host-not-resumed = Impossibile tornare a ospitare.
host-cannot-invite = Al momento nessuno può raggiungere questo dispositivo, quindi non c’è un invito da mandare.
host-no-network = Questo dispositivo non è su nessun Wi-Fi.
host-no-network-advice = Collegati al Wi-Fi degli altri, oppure attiva l’hotspot di questo telefono e falli collegare lì.
host-new-network = Questo dispositivo è su un’altra rete.
host-new-network-advice = Nessuno può unirsi finché non ospiti su questa. Se ci sono anche gli altri, fallo e invitali di nuovo.
host-on-this-network = Ospita su questa rete
host-here-too = Ospita anche su { $addresses }
host-lapsed = Dopo mezz’ora senza ospiti, il dispositivo ha smesso di ospitare.
host-what-to-do = Che fare?

## The ways to a server

ways-title = Come giocare insieme
ways-detail = Per un solo registro, uguale per tutti
ways-wifi = Sullo stesso Wi-Fi.
ways-wifi-detail = Chi ha installato l’app Parlour tocca «Ospita su questo Wi-Fi» e ti mostra un codice QR. Non serve internet.
ways-friend = Con un invito.
ways-friend-detail = Se qualcuno ha aperto un tavolo o una sala, apri il suo link o inquadra il suo codice.
ways-own = Sul server della tua famiglia.
ways-own-detail = Se qualcuno ne ha uno, scrivi il suo indirizzo in Impostazioni, sotto Avanzate.

## A guest in a browser

take-home-title = Porta a casa il tuo caso
take-home-detail = Questa pagina viene da un dispositivo su questo Wi-Fi, quindi altrove non si aprirà. Salva adesso i tuoi casi in un file. A casa, scegli «Ripristina» nelle Impostazioni di Parlour.
take-home-save = Salva i miei casi

## Installing the web app

install-title = Installa Parlour
install-button = Installa
install-not-now = Non ora
install-ready-offline = Pronto offline
install-offer = Installa Parlour per aprirlo con un tocco, anche senza campo.
install-erases = Questo browser cancella i tuoi casi e i tuoi record dopo sette giorni di utilizzo senza aprire Parlour. L’app installata li conserva.
install-erases-back-up = Questo browser cancella i tuoi casi e i tuoi record dopo sette giorni di utilizzo senza aprire Parlour. Crea un backup per conservarli.
install-impossible = Parlour si può installare e usare offline solo da un indirizzo che inizia con https://.
install-from-menu = Se Parlour non è ancora nella schermata Home, cerca «Installa» o «Aggiungi a schermata Home» nel menu del browser.
install-step-share = Tocca «Condividi», nella barra o nel menu di Safari.
install-step-add = Scegli «Aggiungi alla schermata Home».
install-step-dock = Nel menu «File» di Safari, scegli «Aggiungi al Dock».
install-starts-empty = L’app installata parte vuota. Per portare i tuoi casi, scegli qui «Crea backup» e poi «Ripristina» nelle sue Impostazioni.
incoming-app-missing = Se non si è aperto nulla, questo telefono non ha l’app Android. Scegli «Continua qui».

## Scanning a QR code

scan-start = Inquadra un codice QR
scan-stop = Chiudi la fotocamera
scan-viewfinder = Ciò che vede la fotocamera
scan-hint = Punta la fotocamera sul codice dell’altro telefono.
scan-not-ours = Quel codice QR non è di Parlour.
scan-refused = Parlour non ha il permesso di usare la fotocamera. Concedilo nelle impostazioni del browser o del telefono, oppure incolla il link.
scan-no-camera = Questo dispositivo non ha una fotocamera. Incolla il link o scrivi il codice.
scan-failed = La fotocamera non funziona. Chiudi le altre app che la usano e riprova.
scan-not-fetched = La prima volta lo scanner ha bisogno della connessione. Riprova, o scrivi il codice.

## Addresses

address-malformed = Questo non è un indirizzo web. Scrivine uno come example.com o 192.168.1.4:8080, senza spazi, ? o #.
connection-barred = Questa pagina non ha raggiunto { $server }. Se il browser chiede l’accesso alla rete locale, consentilo. Altrimenti apri la pagina di quel server, che tiene i propri casi.
connection-open-server = Apri la pagina del server

## An old Android phone

system-old-web-view = Parlour ha bisogno di una versione più recente di Android System WebView. Aggiornala, insieme a Chrome, nel Play Store, poi riapri Parlour.
system-update-web-view = Aggiorna Android System WebView
