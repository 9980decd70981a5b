### Parlour in French. Written by a model, and not checked by a native speaker.
### A no-break space (U+00A0) goes before : ? ! ; % and inside « ».
### Never put de or que straight before a name: use a colon, chez, à or par.
### the reader: tu
### case: enquête
### to close a case: classer
### notebook: carnet
### categories: Suspects, Armes, Pièces
### suggestion, question: hypothèse
### to ask about: demander
### accusation: accusation
### envelope: enveloppe
### the answer: solution
### turn: tour
### log: relevé
### to log: noter
### journal: journal
### mark: marque
### check: coche
### cross: croix
### to strike through: rayer
### ruled out: écartée (of la carte)
### to hold: avoir la carte X (one card), détenir X et Y (a list)
### excused: dispense
### to go home: quitter la partie
### leftover cards: cartes en trop
### deck: paquet (Cluedo), pioche (Suit Clash)
### deal: distribution (Cluedo), manche (card games)
### round: pli
### match: match
### game: partie (one played), jeu (a title)
### seat: place
### host: hôte
### guest: sans compte
### live table: table en direct
### room (online): salon
### odds: chances
### clue: indice
### hint: astuce
### review: bilan
### hidden (notes): caché
### covered (the answer): masqué
### leaderboard: classement
### best: record
### bot: robot
### tile: tuile
### to tap: toucher
### press and hold: appui long
### Undo: Annuler
### Cancel: Renoncer (it shares a screen with Undo)

## Everywhere

locale = fr
time-with-tenths = { $time },{ $tenths }
percent = { $number } %
count-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
player-you = Toi
player-you-in-list = toi
player-someone = Quelqu’un
player-who-left = Un ancien joueur
button-cancel = Renoncer
button-close = Fermer
button-delete = Supprimer
button-done = Terminé
button-home = Accueil
button-redo = Rétablir
button-save = Enregistrer
button-try-again = Réessayer
button-undo = Annuler
button-why = Pourquoi ?
server-unreadable = Cette version de Parlour ne comprend pas ce qu’a envoyé le serveur. Mets l’appli à jour.

## Shared controls

button-keep = Garder
button-final = Oui, c’est définitif
qr-too-long = Ce lien est trop long pour un QR code. Envoie-le ou copie-le.
qr-label = QR code du lien
send-not-copied = Impossible de copier le lien : { $cause }.
send-not-sent = Impossible d’envoyer le lien : { $cause }. Copie-le plutôt.
send-copy = Copier le lien
send-copied = Lien copié.
send-send = Envoyer
toasts-label = Messages

## Home

settings-title = Réglages
home-carry-on = Reprendre
home-friends = Jouer entre amis
home-cabinet = Jeux de cartes
home-notebook = Le Carnet du détective
home-notebook-blurb = À côté d’un vrai Cluedo
home-open-link = Ouvrir un lien
home-new-case = Nouvelle enquête
home-friends-detail = Tables et salons
home-cases-on-file =
    { $count ->
        [one] { $count } enquête enregistrée
       *[other] { $count } enquêtes enregistrées
    }
not-found-title = Introuvable
not-found-heading = Cette pièce n’existe pas
not-found-text = Cette adresse ne mène nulle part dans Parlour. Si quelqu’un te l’a envoyée, demande-lui de la renvoyer.
not-found-home = Aller à l’accueil

## Settings

settings-look = Affichage et son
settings-theme = Thème
settings-sounds = Sons et vibrations dans les jeux
settings-how = Mode d’emploi
about-label = À propos de Parlour
settings-advanced = Avancé
settings-advanced-detail = Adresses des liens, du serveur et des images
settings-links = Liens
settings-web-address = Adresse web des liens
settings-web-address-example = Là où Parlour est hébergé
settings-server-example = Là où tourne parlour-server
settings-online = Salons et tables en direct
settings-online-hint = Les salons, les tables en direct et les classements ont besoin d’un serveur Parlour. Tout le reste s’en passe.
settings-server = Serveur des salons
settings-share-live = Partager une table la met en direct
settings-link-example = Tes liens ressembleront à
settings-language = Langue
settings-language-of-phone = Celle du téléphone ({ $language })
settings-language-not-fetched = Impossible de télécharger la langue « { $language } ». Parlour y passera dès le retour de la connexion.
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-size-usual = Texte normal
settings-size-large = Grand texte
settings-size-largest = Très grand texte

## About

about-title = À propos
about-blurb = Un carnet de détective et quatre jeux de cartes, pour les soirées jeux.
about-licence = Logiciel libre, sous licence MIT ou Apache-2.0.
about-thanks = Merci à
about-owners = Cluedo et Clue appartiennent à Hasbro. Pokémon appartient à Nintendo, Creatures et Game Freak. Parlour n’est lié à aucune de ces sociétés.
about-version = Version { $version }
about-lucide = Icônes, licence ISC
about-twemoji = Animaux, CC BY 4.0
about-pictogrammers = Images des cartes, Apache 2.0
about-pokeapi = Noms et images des Pokémon
about-dioxus = Le framework de l’appli
about-fluent = Le format des traductions
about-rqrr = Lit les QR codes, licences ISC et MIT
about-translations = Les traductions ont été écrites par un modèle d’IA, et n’ont pas été relues par des locuteurs natifs.

## Updates

update-label = Mise à jour
update-row = Une mise à jour de Parlour est prête
update-reload = Recharger
update-toast = Une mise à jour de Parlour est prête.
update-finish-first = Termine d’abord ici. La mise à jour t’attendra à l’accueil.
update-unsaved-title = Recharger sans enregistrer ?
update-anyway = Recharger quand même
update-not-now = Plus tard
update-unsaved-notes = Tes dernières notes n’ont pas pu être enregistrées : si tu recharges, tu les perds.
update-unsaved-game = Cette partie n’a pas pu être enregistrée : si tu recharges, tu perds tes derniers coups.
update-waits = La mise à jour t’attendra à l’accueil.

## The device. Each is a cause that ends a sentence, after a colon or in brackets

device-storage-full = le stockage de cet appareil est plein
device-storage-denied = cet appareil empêche Parlour d’enregistrer quoi que ce soit ({ $cause })
device-saved-by-newer = les données viennent d’une version plus récente de Parlour
device-saved-damaged = les données sont abîmées
device-no-folder = il n’y a pas de dossier pour les données des applis
device-no-share-sheet = cet ordinateur n’a pas de menu de partage
device-not-text = ce n’est pas du texte
device-browser-refused = le navigateur a refusé
device-site-data-blocked = les données des sites sont bloquées dans les réglages du navigateur
device-storage-silent = le stockage du navigateur ne répond pas
device-clipboard-unreadable = ce navigateur ne laisse pas Parlour lire le presse-papiers
device-no-network = le réseau est inutilisable ({ $cause })
device-no-answer = le téléphone n’a pas répondu
device-failed = le téléphone a signalé une erreur ({ $cause })
device-no-clipboard = ce téléphone n’a pas de presse-papiers
device-no-picker = ce téléphone ne permet pas de choisir un fichier
device-already-choosing = une autre fenêtre est encore ouverte
device-file-not-opened = le fichier n’a pas pu être ouvert

## Outside the app’s own screens

restarted-file-unused = Parlour a redémarré et n’a pas utilisé ce fichier. Réessaie.
system-description = Un carnet de détective pour le Cluedo et les soirées jeux.
system-needs-javascript = Parlour a besoin de JavaScript. Active-le, puis recharge cette page.
system-could-not-start = Parlour n’a pas pu démarrer. Vérifie ta connexion, puis recharge cette page.
system-local-network = Parlour utilise ton Wi-Fi pour partager une table avec les téléphones autour de toi, et pour afficher ses propres écrans.

## Setting up a case

setup-discarded = Nouvelle enquête abandonnée.
setup-help = Aide
setup-case-name = Nom de l’enquête
setup-title-editing = Joueurs et cartes
setup-title-new = Nouvelle enquête
setup-discard = Abandonner
setup-start = Commencer
setup-kind = Type de notes
setup-kind-notebook = Carnet
setup-kind-checklist = Liste simple
setup-checklist-hint = Des noms en gros, à rayer d’un doigt comme sur la feuille de papier. Tu pourras passer au carnet complet plus tard.
setup-host-only = À une table en direct, c’est l’hôte qui modifie les joueurs et les cartes.
setup-more = Plus d’options
setup-more-detail = La distribution, le niveau d’aide et le nom de l’enquête
setup-same-table = Reprendre la même table
setup-reset = Remettre à zéro
setup-reset-detail = Efface les marques, le relevé, tes cartes et les notes sur les cartes. Les joueurs et le journal restent.
setup-players = Joueurs
setup-colour-of = Couleur pour { $player } : { $colour }
setup-name-in-seat = Nom à la place { $number }
setup-is-me = { $player } c’est moi
setup-move-or-remove = Déplacer ou retirer { $player }
setup-players-order = dans l’ordre du jeu
setup-player-count = Nombre de joueurs
setup-me = Moi
setup-colours = Couleurs
setup-move-up = Monter
setup-move-down = Descendre
setup-remove = Retirer
setup-my-cards = Mes cartes
setup-optional = facultatif
setup-leave-out-received = Ne compte pas celles reçues de quelqu’un qui a quitté la partie. Le carnet te les demande à part.
setup-is-that-all = Ce sont toutes tes cartes ?
setup-my-first-cards = Mes cartes de départ
setup-yes-all =
    { $count ->
        [one] Oui, { $count } seule
       *[other] Oui, les { $count }
    }
setup-take-your-seat = Prends ta place
setup-your-seat = Ta place et tes cartes
setup-seat-taken = Un autre téléphone occupe cette place. Ne la prends que si c’est la tienne.
setup-choose-who = Choisis qui tu es
setup-take-this-seat = Prendre cette place
setup-seat-needs-yes = Un autre téléphone occupe cette place. Lui ou l’hôte peut te la donner, ou la partager en équipe.
setup-ask-for-seat = Demander cette place
setup-which-player = Qui es-tu ?
setup-gone-home = { $name } a quitté la partie, mais garde sa colonne à cause des cartes distribuées. Si des tours ont été notés depuis, ferme cet écran et utilise « Insérer avant » sur le premier, dans le Relevé.
setup-what-happened = Qu’est-il arrivé à { $name } ?
setup-never-played = N’a jamais joué
setup-never-played-detail = N’a reçu aucune carte, et figure sur la liste par erreur.
setup-still-playing = { $name } joue toujours
setup-order-why = Pourquoi l’ordre change-t-il ?
setup-order-was-wrong = Il était faux
setup-order-was-wrong-detail =
    { $count ->
        [one] Qui a passé est recalculé pour { $count } tour.
       *[other] Qui a passé est recalculé pour { $count } tours.
    }
setup-order-swapped = On a changé de place
setup-order-swapped-detail = Les tours déjà joués ne changent pas.
setup-order-unexplained = Indique pourquoi l’ordre change.
setup-seat-needed = Choisis qui tu es. Les cartes que tu as barrées sont dans ta colonne.
setup-renamed-label = Cartes qui changent de nom
setup-same-card = La même carte ?
setup-same-card-detail = si oui, tes notes la suivent
setup-all-renamed = Toutes
setup-renamed = { $old_name } devient { $new_name }

## The deal

deal-title = Comment avez-vous distribué ?
deal-heading = Distribution
deal-face-up-cards = Cartes face visible
deal-everyone-answers = Tout le monde répond, pas juste le premier
rules-title = Règles de l’édition
rules-detail = Ce qu’on demande, et qui répond
rules-asks = Une question cite
rules-one-of-each = Une de chaque catégorie
rules-all-but-one = Toutes les catégories sauf une
rules-two-cards = Deux cartes au choix
rules-any-cards = Un groupe de cartes
rules-answers-go-right = On répond dans le sens inverse du jeu
rules-undealt = Non distribuées, mais piochées
rules-peeks = Regarder les cartes cachées
rules-peeks-never = Pas pendant un tour
rules-peeks-unanswered = Si personne ne répond
rules-peeks-rooms = Dans leurs pièces
deal-usual-way = On a distribué normalement
deal-another-way = On a distribué autrement
deal-face-down-question = Combien de cartes sont face cachée sur le plateau ?
deal-dealt-out = Distribuées
deal-face-up = Face visible
deal-face-down = Face cachée
deal-who-has-more =
    { $extras ->
        [one] Qui a { $bigger } cartes ? Choisis { $extras } joueur
       *[other] Qui a { $bigger } cartes ? Choisis { $extras } joueurs
    }
deal-chosen-of = { $chosen } sur { $count }
deal-extra-question =
    { $count ->
        [one] Il y avait { $count } carte en trop. Qu’en avez-vous fait ?
       *[other] Il y avait { $count } cartes en trop. Qu’en avez-vous fait ?
    }
deal-one-fewer = Une carte de moins : { $holder }
deal-one-more = Une carte de plus : { $holder }
deal-cards-of = Cartes : { $holder }

## What saving a change to the players or cards would do

saving-label = Si tu enregistres
saving-table-closes = La table en direct fermera, et les liens envoyés ne marcheront plus. Partage à nouveau pour en ouvrir une autre.
saving-deck-loses = Le paquet perd { $cards }.
saving-more-cards =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
saving-you-lose = Sans { $cards }, tu perds { $lost }.
saving-lost-entries =
    { $count ->
        [one] { $count } tour du relevé
       *[other] { $count } tours du relevé
    }
saving-lost-marks =
    { $count ->
        [one] { $count } marque
       *[other] { $count } marques
    }
saving-lost-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
saving-lost-cards = { $count } de tes cartes
saving-player-marks =
    { $count ->
        [one] Tu perds { $count } marque pour { $name }.
       *[other] Tu perds { $count } marques pour { $name }.
    }
saving-player-entries =
    { $count ->
        [one] Le carnet ignorera { $count } tour du relevé où { $name } a fait autre chose que passer.
       *[other] Le carnet ignorera { $count } tours du relevé où { $name } a fait autre chose que passer.
    }
saving-player-comes =
    { $count ->
        [one] { $name } compte comme ayant des cartes depuis le début, sans avoir eu à répondre pendant { $count } tour.
       *[other] { $name } compte comme ayant des cartes depuis le début, sans avoir eu à répondre pendant les { $count } tours déjà joués.
    }
saving-hands-resized = Les mains passent de { $from } à { $to }, et tout est recalculé.
saving-hand-either = { $fewest } ou { $most } cartes
saving-hand-range = { $fewest } à { $most } cartes
saving-sizes-forgotten = Il faudra redonner la taille de certaines mains.
saving-accusations-go =
    { $count ->
        [one] Une accusation fausse ne cite plus une carte par catégorie, et sera retirée.
       *[other] { $count } accusations fausses ne citent plus une carte par catégorie, et seront retirées.
    }
saving-face-up-forgotten = Ce qui n’est plus face visible : { $cards }.
saving-hand-moves = Tes cartes seront attribuées à { $name }.
saving-checks-weaken =
    { $player ->
        [you]
            { $count ->
                [one] Tu as mis { $count } marque disant que quelqu’un a une carte : cette carte pourra aussi t’avoir été distribuée.
               *[other] Tu as mis { $count } marques disant que quelqu’un a une carte : ces cartes pourront aussi t’avoir été distribuées.
            }
       *[other]
            { $count ->
                [one] Tu as mis { $count } marque disant que quelqu’un a une carte : cette carte pourra aussi avoir été distribuée à { $player }.
               *[other] Tu as mis { $count } marques disant que quelqu’un a une carte : ces cartes pourront aussi avoir été distribuées à { $player }.
            }
    }

## Editions and decks

deck-edition = Édition
deck-custom = Paquet personnalisé
deck-edit = Modifier les cartes
deck-typing-hint = Une carte par ligne, ou des virgules entre elles. Un émoji avant le nom devient son image. Tu peux coller tout un paquet dans n’importe quel champ.
deck-suspects = Suspects
deck-weapons = Armes
deck-rooms = Pièces
deck-numbered = Catégorie { $number }
deck-list-name = Nom de la liste { $number }
deck-list-cards = Cartes de la liste { $number }
deck-by-dice = Choisie par les dés
deck-move-up = Monter : { $name }
deck-remove = Retirer la liste : { $name }
deck-add = Ajouter une liste
deck-who = Qui a fait le coup ?
deck-with-what = Avec quoi ?
deck-where = Où ?
deck-size =
    { $count ->
        [one] { $count } carte dans le paquet.
       *[other] { $count } cartes dans le paquet.
    }
deck-read = Parlour a lu { $lists }.
deck-left-out = Laissé de côté : { $pieces }
deck-quoted = « { $text } »
deck-and-more = { $pieces } et { $count } de plus

## Asking how to read a pasted deck

paste-one-list = C’est une seule liste
paste-take-headings = Les premières cartes sont des titres
paste-swap = Inverser lignes et colonnes

## Why a deck cannot be used. Each ends a sentence, after a colon

deck-error-empty-category = une catégorie n’a aucune carte
deck-error-no-name = une carte ou une catégorie n’a pas de nom
deck-error-unknown-edition = son édition est inconnue

## Decks kept under a name

kept-yours = Tes paquets
box-recent = Jouées récemment
box-list = Éditions
box-search = Chercher un titre ou une carte
box-not-found = Parlour n’a pas cette édition. Saisis ou colle ses cartes dans un paquet personnalisé.
box-one-source = Certaines de ces cartes ne viennent que d’une source. Compare-les avec ta boîte.
box-no-source = Ces noms n’ont pas de source. Compare-les avec ta boîte, et modifie ceux qui diffèrent.
box-card-game = Ces 15 cartes ne viennent que d’une source. Pour le jeu de base, retire les trois marquées d’un +.
kept-keep-this = Garder ce paquet
kept-name = Nom de ce paquet
kept-keep = Garder
kept-replace = Remplacer
kept-done = Paquet gardé. Il est dans la liste des éditions.
kept-replaced = Le paquet « { $name } » a été remplacé.
kept-send = Envoyer le paquet
kept-forget = Oublier le paquet
kept-forgotten = Le paquet « { $name } » est oublié.
kept-needs-name = Donne un nom au paquet.
kept-too-many = Parlour garde jusqu’à { $most } paquets. Oublies-en un pour faire de la place.
kept-not-saved = Impossible de modifier tes paquets : { $cause }.
kept-unreadable = Impossible de lire la liste de tes paquets : { $cause }.
kept-have = Il est dans tes paquets, sous le nom « { $name } ».
kept-new-case = Nouvelle enquête avec ce paquet
kept-link-title = Lien de paquet
kept-sent =
    { $count ->
        [one] Un paquet de { $count } carte
       *[other] Un paquet de { $count } cartes
    }

## The open case

case-screen-title = Carnet
case-screen-all-cases = Toutes les enquêtes
case-screen-share = Partager
case-screen-menu = Menu de l’enquête
case-screen-confidential = Confidentiel
case-screen-tap-to-see = Touche pour voir tes notes
case-screen-closed = Classée
case-screen-review = Bilan
case-screen-log-turn = Noter un tour
case-screen-finish-turn = Finir le tour
case-screen-finish-edit = Finir de corriger
case-screen-none-open = Aucune enquête ouverte
case-screen-none-open-detail = Commence une enquête, ou ouvre un lien qu’on t’a envoyé.
case-screen-open-link = Ouvrir un lien
case-screen-new-case = Enquêter

## The toolbar

toolbar-name = Outils
toolbar-undo = Annuler
toolbar-log = Relevé
toolbar-advice = Conseil
toolbar-nudge = Piste
toolbar-hide = Cacher
toolbar-show = Afficher
toolbar-cards = Cartes
toolbar-grid = Grille

## The cards and the grid

board-left = reste { $count }
board-solved = trouvé
board-solved-by-marks = trouvé ?
board-none-left = vide !
board-card-ruled-out = écartée
board-card-in-envelope = dans l’enveloppe
board-card-covered = masquée
board-card-has-note = avec une note

## The Cards view

cards-name = Cartes
cards-help-for-keys = Activer une carte la choisit pour le tour. Maj Entrée, ou un appui long, ouvre ses marques et sa note.
cards-not-caught = à préciser
cards-answer = La solution
cards-mine = À moi
cards-mine-seen-by = Montrée à
cards-seen-by = Vue par
cards-face-up = Face visible
cards-peeked = Regardée
cards-ruled-out = Écartée
cards-said-open = possible
cards-said-mine = à moi
cards-said-seen-by = à moi, vue par { $players }
cards-said-held-by = chez { $player }
cards-said-face-up = face visible
cards-said-peeked = regardée
cards-said-deduced = déduit
cards-said-not-with = pas chez { $players }
cards-said-unanswered = personne n’a pu répondre
cards-said-peek = une carte cachée à y regarder
cards-said-in-reach = à portée

## The Grid view

grid-name = Carnet
grid-help-for-keys = Les flèches servent à se déplacer. Activer une case lui donne la marque suivante, et Maj Entrée affiche toutes les marques. Le nom d’une carte ouvre sa note et les marques de chaque joueur.
grid-none-left = Plus rien
grid-none-left-why = donc une marque est fausse
grid-gone-home = a quitté la partie
grid-face-up = visible
grid-peeked = regardée
grid-to-peek = à voir
grid-cell-covered = Masquée
grid-cell-seen = Tu l’as vue
grid-cell-deduced-check = Déduit : L’a en main
grid-cell-deduced-cross = Déduit : Ne l’a pas
grid-cell-copied = D’après le relevé : { $mark }
grid-cell-entry = Peut-être montrée au tour { $number }

## The checklist

checklist-name = Liste
checklist-found = Coupable trouvé : { $card }

## Marks

mark-empty = Vide
mark-check = L’a en main
mark-cross = Ne l’a pas
mark-maybe = Peut-être
mark-seen = À moi ou vue
mark-legend = Légende
mark-legend-taps = Appui : changer. Appui long : choisir.
mark-legend-deduced = Déduit
mark-legend-copied = Du relevé
mark-legend-entry = Une montrée au tour { $number }
mark-legend-put-away = Ranger la légende
mark-numbers = Marques numérotées
mark-number = Numéro { $number }
mark-numbers-hint = Une carte parmi plusieurs ? Donne-leur le même numéro.

## Logging a turn

turn-askers = Qui demande
turn-asked-by = Demandé par { $player }
turn-bar = Noter un tour
turn-tap-cards =
    { $player ->
        [you] Tu demandes : touche les 3 cartes
       *[other] { $player } demande : touche 3 cartes
    }
turn-tap-so-many =
    { $player ->
        [you] Tu demandes : touche les { $number } cartes
       *[other] { $player } demande : touche { $number } cartes
    }
turn-tap-any =
    { $player ->
        [you] Tu demandes : touche toutes les cartes
       *[other] { $player } demande : touche les cartes
    }
turn-tap-more =
    { $count ->
        [one] Touche encore une carte
       *[other] Touche encore { $count } cartes
    }
turn-too-many = Trop de cartes : retires-en une ou accuse
turn-who-revealed = Qui a révélé la carte { $card } ?
turn-other = Autre chose
turn-put-to = Question à un seul joueur
turn-put-to-player = Seulement à { $name }
turn-still-to-tap = Il manque : { $categories }
turn-tap-to-change = Touche ce qui change, puis OK
turn-who-showed =
    { $player ->
        [you] Qui t’a montré une carte ?
       *[other] Qui a montré une carte à { $player } ?
    }
turn-which-card-shown =
    { $player ->
        [you] Touche la carte que tu as montrée
       *[other] Touche la carte montrée par { $player }
    }
turn-which-card-seen = Touche la carte que tu as vue
turn-verdict =
    { $player ->
        [you] Tu accuses. Juste ou faux ?
       *[other] { $player } accuse. Juste ou faux ?
    }
turn-cards-not-caught = Pas entendu
turn-no-suggestion = Pas d’hypothèse
turn-same = Même tour
turn-another = Autre tour
turn-right-accusation = Bonne accusation
turn-wrong-accusation = Fausse accusation
turn-save = OK
turn-nobody = Aucune carte
turn-showers-done = Terminé
turn-shower-not-caught = Pas vu qui
turn-card-unknown = Aucune idée
turn-answers-title = Qui a répondu quoi
turn-passed = Passe
turn-excused = Ignoré
turn-showed = Montre

## The note beside the cards

note-name = Avancement
note-entry = Tour
note-hidden = Tes notes sont cachées
note-hidden-detail = Tu peux toujours noter les tours.
note-it-was = Solution : { $cards }.
note-clash = Ces notes se contredisent
note-clash-detail = Corrige l’erreur pour relancer les déductions.
note-find-mistake = Trouver l’erreur
note-all-struck = Toute une catégorie est rayée
note-all-struck-detail = Une de ces marques est fausse.
note-accuse = Porte ton accusation
note-if-marks-right =
    { $count ->
        [one] Si ta marque est juste
       *[other] Si tes marques sont justes
    }
note-accuse-button = Accuser
note-hangs-on =
    { $count ->
        [one] Vérifie d’abord le tour { $turns }
       *[other] Vérifie d’abord les tours { $turns }
    }
note-answer-covered = La solution est masquée.
note-lesson-covered = Les déductions sont masquées.
note-uncover = Dévoiler
note-last-entry = Dernier tour
note-no-turns = Pas encore de tour
note-first-advice = Note les tours de chacun. Appui long pour marquer une carte.
note-complete = Compléter
note-solved =
    { $count ->
        [one] { $count } trouvée
       *[other] { $count } trouvées
    }
note-solved-why = { $solved } : { $cards }. Pourquoi ?
note-in-doubt = { $cards } ? { $reason }
note-asks =
    { $player ->
        [you] Tu demandes
       *[other] { $player } demande
    }
note-accuses =
    { $player ->
        [you] Tu accuses
       *[other] { $player } accuse
    }
note-already-logged = Déjà dans le relevé
note-correcting = Corriger ce tour
note-hand-detail = Elles restent sur ce téléphone.
note-asks-about =
    { $player ->
        [you] Tu demandes : { $cards }
       *[other] { $player } demande : { $cards }
    }
note-being-logged =
    { $player ->
        [you] Tu le notes ailleurs.
       *[other] { $player } le note.
    }
note-accusation = Accusation
note-excused = Ignorer un joueur
note-put-to-one = Un seul joueur
note-revealed-by = Révélée par
note-hand-face-up = Main retournée
note-clue-card = Une carte est demandée

## Asking before secrets are shown

sheet-title-hidden = Tes notes sont cachées
sheet-title-hidden-detail = La suite montre tes cartes ou tes notes. Personne ne regarde ?
sheet-title-hidden-show = Afficher mes notes
sheet-title-covered = La solution est masquée
sheet-title-covered-detail = La suite risque de la dévoiler. Personne ne regarde ?
sheet-title-covered-show = Afficher
sheet-title-not-now = Plus tard

## The case's menu

menu-full-notebook = Carnet complet
menu-share = Partager
menu-setup = Joueurs et cartes
menu-went-home = Quelqu’un s’en va
menu-game-over = Fin de partie
menu-ending = Dénouement
menu-reopen = Rouvrir
menu-reopen-for-everyone = Rouvrir pour tous
menu-suppose = Et si…
menu-duplicate = Dupliquer
menu-rename = Renommer
menu-rename-field = Nom de l’enquête
menu-rename-empty = Donne un nom à l’enquête.

## How the notebook looks

look-title = Affichage
look-checklist = Liste simple
look-compact = Grille compacte, avec toutes les cartes à l’écran
look-cover-answer = Masquer la solution tant que je ne la demande pas

## The journal

journal-title = Journal
journal-placeholder = Intuitions, coups de bluff et regards en coin. Tout s’enregistre au fur et à mesure.
journal-shorten = Raccourcis le texte pour l’enregistrer ; celui d’avant n’est pas perdu.

## How the notebook works

how-title = Mode d’emploi
how-steps = Le carnet
how-start = Commence une enquête, et touche les cartes que tu as en main.
how-every-turn = À chaque tour, le tien comme ceux des autres, touche les trois cartes demandées, puis la personne qui en a montré une. Si tu as vu la carte, touche-la aussi.
how-missed = Quelque chose t’a échappé ? Touche « Pas entendu ». Pour corriger un tour plus tard, touche-le dans le Relevé.
how-deductions = Parlour raye toutes les cartes qui ne peuvent pas être la solution. Fais un appui long sur une carte pour savoir pourquoi, ou pour la marquer toi-même.
how-accuse = Quand il ne reste que trois cartes, porte ton accusation.
how-in-the-grid = Dans la Grille

## Players at the table

seat-numbered = Joueur { $number }
seat-numbered-short = J. { $number }
seat-me = Moi
seat-taken = place prise
seat-colour-red = rouge
seat-colour-yellow = jaune
seat-colour-white = blanc
seat-colour-green = vert
seat-colour-blue = bleu
seat-colour-purple = violet
seat-colour-orange = orange
seat-colour-brown = marron
seat-colour-pink = rose
seat-colour-grey = gris

## The log, in sentences

log-asked =
    { $player ->
        [you] Tu as demandé { $cards }.
       *[other] { $player } a demandé { $cards }.
    }
log-asked-two-caught =
    { $player ->
        [you] Tu as demandé { $first }, { $second } et une carte non entendue.
       *[other] { $player } a demandé { $first }, { $second } et une carte non entendue.
    }
log-asked-some-caught =
    { $player ->
        [you] Tu as demandé { $cards } ; le reste n’a pas été entendu.
       *[other] { $player } a demandé { $cards } ; le reste n’a pas été entendu.
    }
log-asked-one-caught =
    { $player ->
        [you] Tu as demandé { $card } et 2 cartes non entendues.
       *[other] { $player } a demandé { $card } et 2 cartes non entendues.
    }
log-asked-none-caught =
    { $player ->
        [you] Tu as demandé 3 cartes non entendues.
       *[other] { $player } a demandé 3 cartes non entendues.
    }
log-all-passed = Personne d’autre n’avait ces cartes.
log-passed =
    { $group ->
        [just-you] Tu n’avais aucune de ces cartes.
        [with-you] { $players }, vous n’aviez aucune de ces cartes.
        [single] { $players } n’avait aucune de ces cartes.
       *[several] { $players } n’avaient aucune de ces cartes.
    }
log-excused =
    { $group ->
        [just-you] Tu n’avais pas à répondre.
        [with-you] { $players }, vous n’aviez pas à répondre.
        [single] { $players } n’avait pas à répondre.
       *[several] { $players } n’avaient pas à répondre.
    }
log-showed =
    { $player ->
        [you] Tu as montré la carte { $card }.
       *[other] { $player } a montré la carte { $card }.
    }
log-showed-one =
    { $player ->
        [you] Tu as montré une de ces cartes.
       *[other] { $player } a montré une de ces cartes.
    }
log-shower-not-caught = On n’a pas vu qui a montré une carte.
log-accused =
    { $player ->
        [you] Tu as accusé à tort : { $cards }.
       *[other] { $player } a accusé à tort : { $cards }.
    }
log-whole-hand =
    { $player ->
        [you] Tu détiens { $cards }, et rien d’autre.
       *[other] { $player } détient { $cards }, et rien d’autre.
    }
log-nobody-holds = Personne n’a la carte { $card }.
log-turned-up = Une carte face cachée a été retournée : { $card }.
log-peeked = Tu as regardé une carte face cachée : { $card }.
log-peeked-in = Tu as regardé une carte face cachée ({ $room }) : { $card }.
log-peeked-by =
    { $player ->
        [you] Tu as regardé une carte face cachée.
       *[other] { $player } a regardé une carte face cachée.
    }
log-peeked-by-in =
    { $player ->
        [you] Tu as regardé une carte face cachée ({ $room }).
       *[other] { $player } a regardé une carte face cachée ({ $room }).
    }
log-laid-down =
    { $player ->
        [you] Tu as retourné ta main : { $cards }.
       *[other] { $player } a retourné sa main : { $cards }.
    }
log-saw-card =
    { $reader ->
        [viewer] Tu as vu que { $holder } détient la carte { $card }.
        [holder] { $viewer } a vu ta carte { $card }.
       *[neither] { $viewer } a vu que { $holder } détient la carte { $card }.
    }
log-saw-one =
    { $reader ->
        [viewer] Tu as vu une carte que détient { $holder }.
        [holder] { $viewer } a vu une de tes cartes.
       *[neither] { $viewer } a vu une carte que détient { $holder }.
    }
log-changed-hands = Des cartes ont changé de main : { $pairs }.
log-passed-left = Chacun a passé vers la gauche.
log-passed-right = Chacun a passé vers la droite.
log-gave = Tu as donné { $cards }.
log-got = Tu as reçu { $cards }.
log-traded-unknown = Tu n’as pas dit quelles cartes tu as échangées.
log-about-first-deal = Des cartes ont changé de main : ici, « détient » veut dire « a reçu au départ ».
log-undealt = Dans cette édition, une catégorie n’est pas distribuée : { $category }.
log-went-home-set-aside =
    { $player ->
        [you] Tu as quitté la partie. Tes cartes ont été mises de côté, sans être vues.
       *[other] { $player } a quitté la partie. Ses cartes ont été mises de côté, sans être vues.
    }
log-went-home-shown =
    { $player ->
        [you] Tu as quitté la partie en montrant tes cartes à tout le monde : { $cards }.
       *[other] { $player } a quitté la partie en montrant ses cartes à tout le monde : { $cards }.
    }
log-went-home-shared-out =
    { $player ->
        [you] Tu as quitté la partie. Tes cartes ont été redistribuées.
       *[other] { $player } a quitté la partie. Ses cartes ont été redistribuées.
    }
log-received =
    { $player ->
        [you] De ta propre main, tu as reçu { $cards }.
       *[other] { $player } t’a laissé { $cards }.
    }
log-received-none =
    { $player ->
        [you] Tu n’as reçu aucune carte de ta propre main.
       *[other] { $player } ne t’a laissé aucune carte.
    }
log-same-turn =
    { $logger ->
        [you] Tu viens de noter ça. Même tour ?
       *[other] { $logger } vient de noter ça. Même tour ?
    }
log-same-turn-asked =
    { $logger ->
        [you]
            { $asker ->
                [you] Selon toi, tu demandes. Même tour ?
               *[other] Selon toi, { $asker } demande. Même tour ?
            }
       *[other]
            { $asker ->
                [you] Selon { $logger }, tu demandes. Même tour ?
               *[other] Selon { $logger }, { $asker } demande. Même tour ?
            }
    }
log-your-hand = Dans ta main : { $cards }.
log-face-up = Face visible sur la table : { $cards }.
log-you-hold = Tu détiens { $cards }.
log-seen-outside-envelope = Tu as vu { $cards } hors de l’enveloppe.

## Where a card is, and what a mark says

log-claim =
    { $claim ->
        [you-hold] Tu as la carte { $card }
        [you-lack] Tu n’as pas la carte { $card }
        [holds] { $player } a la carte { $card }
        [lacks] { $player } n’a pas la carte { $card }
        [left-over] La carte { $card } fait partie des cartes en trop
        [not-left-over] La carte { $card } ne fait pas partie des cartes en trop
        [in-envelope] La carte { $card } est dans l’enveloppe
       *[not-in-envelope] La carte { $card } n’est pas dans l’enveloppe
    }
log-statement = { $statement }.
log-claim-after-colon =
    { $claim ->
        [you-hold] tu détiens { $card }
        [you-lack] tu n’as pas { $card }
        [holds] { $player } détient { $card }
        [lacks] { $player } n’a pas { $card }
        [left-over] la carte { $card } fait partie des cartes en trop
        [not-left-over] la carte { $card } ne fait pas partie des cartes en trop
        [in-envelope] la carte { $card } est dans l’enveloppe
       *[not-in-envelope] la carte { $card } n’est pas dans l’enveloppe
    }
log-marked =
    { $claim ->
        [you-hold] Tu as marqué que tu as la carte { $card }.
        [you-lack] Tu as marqué que tu n’as pas la carte { $card }.
        [holds] Tu as marqué que la carte { $card } est chez { $player }.
       *[lacks] Tu as marqué que la carte { $card } n’est pas chez { $player }.
    }
log-marked-seen = Tu as marqué la carte { $card } comme vue.
log-marked-one-of =
    { $player ->
        [you] Tu as marqué : tu as { $cards }.
       *[other] Tu as marqué : { $player } a { $cards }.
    }
mark-says-seen = tu as vu la carte { $card }
mark-says-both = { $first } ; { $next }
mark-says-rests-on =
    { $count ->
        [one] D’après ta marque : { $marks }
       *[other] D’après { $count } marques : { $marks }
    }

## The sizes of hands

log-deal-even =
    { $count ->
        [one] { $count } carte par joueur
       *[other] { $count } cartes par joueur
    }
log-deal-uneven = { $sizes } cartes
log-deal-mismatch =
    { $found ->
        [one] { $found } carte sur { $wanted }
       *[other] { $found } cartes sur { $wanted }
    }
log-deal-open = tu peux répondre plus tard
log-hand-of =
    { $held ->
        [one] { $held } carte sur { $size }
       *[other] { $held } cartes sur { $size }
    }
log-hand-of-either =
    { $held ->
        [one] { $held } carte sur { $fewest } ou { $most }
       *[other] { $held } cartes sur { $fewest } ou { $most }
    }
log-hand-or-one-more =
    { $held ->
        [one] { $held } carte, ou une de plus ?
       *[other] { $held } cartes, ou une de plus ?
    }

## What an entry taught

learned-holds =
    { $player ->
        [you] Tu détiens { $cards }.
       *[other] { $player } détient { $cards }.
    }
learned-both-hold =
    { $reader ->
        [first] Tu détiens { $first_cards }, et { $second } détient { $second_cards }.
        [second] { $first } détient { $first_cards }, et tu détiens { $second_cards }.
       *[neither] { $first } détient { $first_cards }, et { $second } détient { $second_cards }.
    }
learned-holds-so-envelope =
    { $player ->
        [you] Tu détiens { $held }, donc l’enveloppe contient { $cards }.
       *[other] { $player } détient { $held }, donc l’enveloppe contient { $cards }.
    }
learned-in-envelope =
    { $count ->
        [one] La carte { $cards } est dans l’enveloppe.
       *[other] { $cards } sont dans l’enveloppe.
    }
learned-not-in-envelope =
    { $count ->
        [one] La carte { $cards } n’est pas dans l’enveloppe.
       *[other] { $cards } ne sont pas dans l’enveloppe.
    }
learned-lacks =
    { $player ->
        [you] Tu ne détiens pas { $cards }.
       *[other] { $player } ne détient pas { $cards }.
    }
learned-more = La suite est dans la grille.
learned-nothing = Pas de nouvelle certitude pour l’instant.

## Why?: the steps of a deduction, in words that a ten-year-old could follow

why-must-have-shown =
    { $player ->
        [you] Tu as montré { $asked }. Ça ne pouvait pas être { $others }, donc c’était la carte { $card }.
       *[other] { $player } a montré { $asked }. Ça ne pouvait pas être { $others }, donc c’était la carte { $card }.
    }
why-no-cards =
    { $player ->
        [you] Tu n’as reçu aucune carte.
       *[other] { $player } n’a reçu aucune carte.
    }
why-hand-full =
    { $player ->
        [you]
            { $count ->
                [one] Tu as seulement { $count } carte : { $cards }. Donc aucune autre.
               *[other] Tu as seulement { $count } cartes : { $cards }. Donc aucune autre.
            }
       *[other]
            { $count ->
                [one] { $player } a seulement { $count } carte : { $cards }. Donc aucune autre.
               *[other] { $player } a seulement { $count } cartes : { $cards }. Donc aucune autre.
            }
    }
why-hand-needs =
    { $player ->
        [you]
            { $count ->
                [one] Tu as forcément { $count } carte, et toutes sont écartées sauf { $cards }. Voilà donc ta main.
               *[other] Tu as forcément { $count } cartes, et toutes sont écartées sauf { $cards }. Voilà donc ta main.
            }
       *[other]
            { $count ->
                [one] { $player } a forcément { $count } carte, et toutes sont écartées sauf { $cards }. Voilà donc sa main.
               *[other] { $player } a forcément { $count } cartes, et toutes sont écartées sauf { $cards }. Voilà donc sa main.
            }
    }
why-leftovers-full =
    { $count ->
        [one] Il y a seulement { $count } carte en trop : { $cards }. Il ne peut pas y en avoir d’autre.
       *[other] Il y a seulement { $count } cartes en trop : { $cards }. Il ne peut pas y en avoir d’autre.
    }
why-leftovers-need =
    { $count ->
        [one] Il y a { $count } carte en trop, et toutes sont écartées sauf { $cards }.
       *[other] Il y a { $count } cartes en trop, et toutes sont écartées sauf { $cards }.
    }
why-envelope-full = La carte { $card } est dans l’enveloppe, qui ne contient qu’une carte de la catégorie « { $category } ».
why-envelope-needs = Toutes les autres cartes de la catégorie « { $category } » sont ailleurs, donc la carte { $card } est dans l’enveloppe.
why-only-place =
    { $claim ->
        [you-hold] La carte { $card } est forcément quelque part, et elle ne peut pas être ailleurs. Donc c’est toi qui l’as.
        [holds] La carte { $card } est forcément quelque part, et elle ne peut pas être ailleurs. Donc c’est { $player } qui l’a.
        [left-over] La carte { $card } est forcément quelque part, et elle ne peut pas être ailleurs. Donc elle fait partie des cartes en trop.
       *[in-envelope] La carte { $card } n’est nulle part ailleurs, donc elle est dans l’enveloppe.
    }
why-elsewhere =
    { $claim ->
        [you-hold] Tu as la carte { $card }, et une carte ne peut pas être à deux endroits.
        [holds] { $player } a la carte { $card }, et une carte ne peut pas être à deux endroits.
        [left-over] La carte { $card } fait partie des cartes en trop, et elle ne peut pas être à deux endroits.
       *[in-envelope] La carte { $card } est dans l’enveloppe, et une carte ne peut pas être à deux endroits.
    }
why-not-the-last =
    { $count ->
        [one] La carte { $others } est dans l’enveloppe, mais cette accusation était fausse. Donc la carte { $card } n’y est pas.
       *[other] { $others } sont dans l’enveloppe, mais cette accusation était fausse. Donc la carte { $card } n’y est pas.
    }
why-every-deal = Ça ne se voit pas en une seule étape. Mais si tu distribues les cartes autrement, un de ces indices devient faux, ou une main n’a pas le bon nombre de cartes.
why-imagine =
    { $claim ->
        [you-hold] Imagine que tu aies la carte { $card }.
        [you-lack] Imagine que tu n’aies pas la carte { $card }.
        [holds] Imagine que la carte { $card } soit chez { $player }.
        [lacks] Imagine que la carte { $card } ne soit pas chez { $player }.
        [left-over] Imagine que la carte { $card } fasse partie des cartes en trop.
        [not-left-over] Imagine que la carte { $card } ne fasse pas partie des cartes en trop.
        [in-envelope] Imagine que la carte { $card } soit dans l’enveloppe.
       *[not-in-envelope] Imagine que la carte { $card } ne soit pas dans l’enveloppe.
    }
why-then-no-place = Alors la carte { $card } ne pourrait être nulle part.
why-then-nothing-to-show =
    { $player ->
        [you] Alors tu n’aurais pas pu montrer { $asked }.
       *[other] Alors { $player } n’aurait pas pu montrer { $asked }.
    }
why-then-hand-over =
    { $player ->
        [you]
            { $count ->
                [one] Alors il te faudrait plus de { $count } carte pour coller à ces indices.
               *[other] Alors il te faudrait plus de { $count } cartes pour coller à ces indices.
            }
       *[other]
            { $count ->
                [one] Alors il faudrait à { $player } plus de { $count } carte pour coller à ces indices.
               *[other] Alors il faudrait à { $player } plus de { $count } cartes pour coller à ces indices.
            }
    }
why-then-hand-short =
    { $player ->
        [you]
            { $count ->
                [one] Alors tu ne pourrais pas avoir { $count } carte.
               *[other] Alors tu ne pourrais pas avoir { $count } cartes.
            }
       *[other]
            { $count ->
                [one] Alors { $player } ne pourrait pas avoir { $count } carte.
               *[other] Alors { $player } ne pourrait pas avoir { $count } cartes.
            }
    }
why-then-leftovers-over = Alors il resterait trop de cartes après la distribution.
why-then-leftovers-short = Alors il ne resterait pas assez de cartes après la distribution.
why-then-envelope-over = Alors l’enveloppe contiendrait deux cartes de la même catégorie.
why-then-envelope-short = Alors il manquerait une carte dans l’enveloppe.
why-then-accusation-right = Alors l’accusation « { $cards } » aurait été juste.
why-impossible = C’est impossible, donc ce qu’on a imaginé est faux.
why-conclusion =
    { $claim ->
        [you-hold] Donc tu as la carte { $card }.
        [you-lack] Donc tu n’as pas la carte { $card }.
        [holds] Donc { $player } a la carte { $card }.
        [lacks] Donc { $player } n’a pas la carte { $card }.
        [left-over] Donc la carte { $card } fait partie des cartes en trop.
        [not-left-over] Donc la carte { $card } ne fait pas partie des cartes en trop.
        [in-envelope] Donc la carte { $card } est dans l’enveloppe.
       *[not-in-envelope] Donc la carte { $card } n’est pas dans l’enveloppe.
    }

## Chances

why-chance =
    { $claim ->
        [you-hold] { $chance } de chances que tu aies la carte { $card }.
        [holds] { $chance } de chances que la carte { $card } soit chez { $player }.
        [left-over] { $chance } de chances que la carte { $card } fasse partie des cartes en trop.
       *[in-envelope] { $chance } de chances que la carte { $card } soit dans l’enveloppe.
    }
why-chance-estimated =
    { $claim ->
        [you-hold] Estimation : { $chance } de chances que tu aies la carte { $card }.
        [holds] Estimation : { $chance } de chances que la carte { $card } soit chez { $player }.
        [left-over] Estimation : { $chance } de chances que la carte { $card } fasse partie des cartes en trop.
       *[in-envelope] Estimation : { $chance } de chances que la carte { $card } soit dans l’enveloppe.
    }
why-chance-tiny = <1 %
why-chance-near-certain = >99 %

## The Why? sheet

why-button-label = Pourquoi ? { $claim }
why-rests-on-marks =
    { $count ->
        [one] Ça repose sur une marque que tu as mise toi-même. Si c’est une erreur, change-la ici.
       *[other] Ça repose sur des marques que tu as mises toi-même. Si l’une est une erreur, change-la ici.
    }
why-last-of-its-kind = Toutes les autres cartes de sa catégorie sont rayées, donc la carte { $card } est dans l’enveloppe.
why-row-of-crosses = « { $card } » a une croix dans chaque colonne : cette carte est donc dans l’enveloppe.
why-title = Pourquoi ?
why-marks = Marques utilisées
why-reason = Explication
why-no-longer-certain = Les notes ont changé, et ce n’est plus certain.
why-working = Réflexion en cours…
why-clues = Les indices
why-steps = Ce qu’on en déduit

## Finding a mistake

mistake-clash =
    { $count ->
        [one] Aucune distribution ne colle avec cette note.
       *[other] Ces notes ne peuvent pas toutes être vraies : au moins une est fausse. Si tu ne sais pas laquelle, choisis « À vérifier ».
    }
mistake-title = Trouver l’erreur
mistake-mended = Tout colle à nouveau.
mistake-notes = Notes qui se contredisent
mistake-change-hand = Modifier mes cartes
mistake-change-face-up = Modifier les cartes face visible
mistake-hand-size = Tout est vrai ? Alors une main n’a pas le bon nombre de cartes.
mistake-check-deal = Vérifier la distribution
mistake-looking = Recherche de l’erreur…

accusing-title = Avant d’accuser
accusing-hangs =
    { $count ->
        [one] La solution dépend de ce tour. Une seule erreur de saisie peut la fausser.
       *[other] La solution dépend de ces tours. Une seule erreur de saisie peut la fausser.
    }
accusing-turns = Tours à vérifier
accusing-that-is-right = C’est bien ça
accusing-logged-twice = Deux téléphones concordent
accusing-safe = La solution ne dépend d’aucun tour en particulier.
accusing-to-be-sure = Pour vérifier, demande
accusing-nobody-should-show = Si quelqu’un montre une carte, il y a une erreur dans tes notes.
accusing-right = J’avais raison
accusing-wrong = J’avais tort

## Supposing that the Maybe marks are true

suppose-clash =
    { $count ->
        [one] Celle-ci ne peut pas être vraie.
       *[other] Celles-ci ne peuvent pas toutes être vraies.
    }
suppose-title = Et si…
suppose-empty = Mets la marque « Peut-être » sur une carte que tu soupçonnes quelqu’un d’avoir. Tu verras ici ce qu’on en déduirait si tu avais raison.
suppose-if = Si tout ceci était vrai
suppose-marks = Tes marques « Peut-être »
suppose-notes-clash = Tes notes se contredisent déjà : corrige-les d’abord.
suppose-follows = Ce qu’on en déduirait
suppose-then = Alors, et seulement alors
suppose-nothing-follows = Elles peuvent toutes être vraies, mais on n’en déduirait aucune autre carte.
suppose-not-known = Rien de tout ça n’est certain, et rien ne va dans ton carnet.
suppose-clashing-marks = Marques qui se contredisent

## The Log sheet

log-more = Options du tour { $number }
log-only-player = Seulement { $name }
log-title = Relevé
log-add = Ajouter au relevé
log-empty = Rien n’est encore noté. Note tous les tours, pas seulement les tiens : les hypothèses des autres t’en apprennent autant que les tiennes.
log-no-match = Aucun tour ne correspond. Touche à nouveau le joueur, ou choisis « Toutes les cartes ».
log-entries = Tours
log-correct = Corriger
log-filters = Filtres
log-only-card = Seulement cette carte
log-any-card = Toutes les cartes

## One entry

entry-edit = Modifier
entry-settle = Trancher
entry-sure = Confirmer
entry-not-sure = À vérifier
entry-insert-before = Insérer avant
entry-ignored = Ignorée : elle cite un joueur qui a été retiré
entry-in-question = Plusieurs versions : on n’en déduit rien pour l’instant
entry-unsure = À vérifier : on n’en déduit rien
entry-private = Il n’y a que toi qui le sais
entry-passed = passe
entry-excused = ignoré
entry-showed = carte montrée
entry-who-showed = Qui a montré ?
entry-nobody-showed = Aucune carte montrée

## Adding an entry

fact-title = Que s’est-il passé ?
fact-suggestion = Une hypothèse
fact-wrong-accusation = Une fausse accusation
fact-holds = Quelqu’un a une carte
fact-lacks = Quelqu’un n’a pas une carte
fact-whole-hand = Toute la main de quelqu’un
fact-nobody-holds = Une carte que personne n’a
fact-turned-up = Une carte a été retournée
fact-peeked = Une carte cachée est regardée
fact-peeked-where = Dans quelle pièce
fact-peeked-in = Pièce : { $room }
fact-peeked-which = Qu’as-tu vu ?
fact-holds-one-of = Quelqu’un détient l’une de ces cartes
fact-laid-down = Une main est retournée
fact-saw = Quelqu’un a vu une carte
fact-viewer = Qui l’a vue
fact-holder = À qui est-elle
fact-everyone-reveals = Chacun révèle une carte
fact-show-a-neighbour = Montrer à son voisin
fact-changed-hands = Des cartes changent de main
round-skip = Pas vue
round-which-way = Dans quel sens
round-to-the-left = Vers la gauche
round-to-the-right = Vers la droite
round-which-revealed =
    { $player ->
        [you] Quelle carte as-tu révélée ?
       *[other] Quelle carte { $player } a révélée ?
    }
round-which-you-showed = Quelle carte as-tu montrée à { $name } ?
round-which-showed-you = Quelle carte { $name } t’a montrée ?
handover-left = Chacun a passé vers la gauche
handover-right = Chacun a passé vers la droite
handover-swap = Deux joueurs ont échangé
handover-gift = Un joueur a donné à un autre
handover-from = De
handover-to = À
handover-hint = Note-le avant la prochaine question. Le jeu tourne vers la gauche.
handover-gave = Tout ce que tu as donné à { $name }
handover-got = Tout ce que { $name } t’a donné
fact-went-home = Quelqu’un s’en va
fact-public = Tout le monde l’a vu
fact-who = Qui

## When someone goes home

departure-received-title =
    { $player ->
        [you] Cartes laissées par toi
       *[other] Cartes laissées par { $player }
    }
departure-not-dealt-in =
    { $group ->
        [just-you] Tu as quitté la partie et ne recevras donc pas de cartes. L’hôte peut ajouter des joueurs dans « Joueurs et cartes ».
        [with-you] { $players }, vous avez quitté la partie et ne recevrez donc pas de cartes. L’hôte peut ajouter des joueurs dans « Joueurs et cartes ».
        [single] { $players } a quitté la partie et ne recevra donc pas de cartes. L’hôte peut ajouter des joueurs dans « Joueurs et cartes ».
       *[several] { $players } ont quitté la partie et ne recevront donc pas de cartes. L’hôte peut ajouter des joueurs dans « Joueurs et cartes ».
    }
departure-fate = Que deviennent ses cartes ?
departure-set-aside = Cartes mises de côté
departure-set-aside-meaning = Personne ne les voit, et personne n’aura à les montrer.
departure-shown = Cartes montrées à tous
departure-shown-meaning = Tu indiqueras lesquelles.
departure-shared-out = Cartes redistribuées
departure-shared-out-meaning = Désormais, une carte montrée peut être l’une d’elles.
departure-cards-shown = Les cartes montrées
departure-turns-since = Des tours ont été notés depuis ? Alors utilise « Insérer avant » sur le premier, dans le Relevé.
departure-choose-received = Choisis toutes les cartes que tu as reçues. Personne d’autre ne le saura.
departure-got-none = Je n’en ai pas reçu
departure-got-all = C’est tout

## One card’s sheet

card-sheet-note = Note
card-sheet-note-example = Qui la demande sans arrêt ?
story-asked =
    { $count ->
        [one] Demandée au tour { $turns }.
       *[other] Demandée aux tours { $turns }.
    }
story-never-asked = Personne ne l’a encore demandée.
story-unanswered =
    { $count ->
        [one] Personne n’a pu répondre au tour { $turns }.
       *[other] Personne n’a pu répondre aux tours { $turns }.
    }
story-shown = { $player } l’a montrée au tour { $turn }.
story-you-showed = Tu l’as montrée à { $name } au tour { $turn }.
story-this = celle-ci

## Questions that the notebook asks

prompt-cards-to-name =
    { $count ->
        [one] { $count } carte montrée à préciser
       *[other] { $count } cartes montrées à préciser
    }
prompt-yes-all =
    { $count ->
        [one] Oui, { $count } seule
       *[other] Oui, les { $count }
    }
prompt-dispute = Deux versions du tour { $number }. Laquelle est la bonne ?
prompt-possible-repeat = Tours { $first } et { $second } : c’est le même tour ?
prompt-received =
    { $player ->
        [you] Quelles cartes as-tu reçues de ta propre main ?
       *[other] { $player } t’a laissé quelles cartes ?
    }
prompt-short-hand = Ta main : { $hand }
prompt-which-you-showed = Tu as montré quoi à { $asker } ?
prompt-which-player-showed =
    { $asker ->
        [you] { $shower } t’a montré quoi ?
       *[other] { $shower } a montré quoi à { $asker } ?
    }
prompt-which-someone-showed =
    { $asker ->
        [you] On t’a montré quoi ?
       *[other] On a montré quoi à { $asker } ?
    }
prompt-is-that-all = Ce sont toutes tes cartes ?
prompt-no = Non
prompt-take-seat = Prends ta place
prompt-seat-taken = Un autre téléphone a ta place
prompt-seat-asked-for = Ta place attend un accord
prompt-face-down = Y a-t-il des cartes face cachée ?
prompt-extra-cards = Qui a une carte de plus ?
prompt-face-up = Quelles cartes sont face visible ?
prompt-traded = Quelles cartes as-tu échangées ?
prompt-peek = Quelle carte cachée as-tu vue ?
prompt-complete-turn = Compléter le tour
prompt-do-not-know = Je ne sais pas
prompt-later = Après
hand-tap-cards = Touche les cartes de ta main
hand-who-else-has = Qui d’autre a { $count } cartes ?
hand-who-has = Qui a { $count } cartes ?
hand-that-is-all = Je n’en ai que { $count }
hand-other-deal = Autre…

## Why a program could not build a case

file-same-name = deux cartes ont le même nom
file-hand-sizes = il n’y a pas une taille de main par joueur

## Why a change to a case was refused

limit-cards = Un paquet peut avoir { $most } cartes au maximum, et celui-ci en a { $found }.
limit-categories = Un paquet a de { $fewest } à { $most } catégories, et celui-ci en a { $found }.
limit-players = Une enquête compte de { $fewest } à { $most } joueurs, et celle-ci en a { $found }.
limit-players-for-deck = Ce paquet est fait pour { $most } joueurs au maximum, et il y en a { $found }.
limit-log = Un relevé peut avoir { $most } tours au maximum, et celui-ci en a { $found }.
limit-text =
    { $what ->
        [note] La note d’une carte peut avoir { $most } caractères au maximum, et « { $start }… » en a { $length }.
        [journal] Le journal peut avoir { $most } caractères au maximum, et « { $start }… » en a { $length }.
       *[name] Un nom peut avoir { $most } caractères au maximum, et « { $start }… » en a { $length }.
    }
limit-too-few-cards = Il faut au moins deux cartes dans « { $heading } ». Mets-en une par ligne, ou sépare-les par des virgules.
case-error-repeated-card = La carte « { $card } » est deux fois dans le paquet. Donne un nom différent à chaque carte.
limit-list = Le texte sous « { $heading } » est bien trop long pour un paquet de { $most } cartes au maximum. Ne colle que les cartes.
limit-cases = Parlour garde jusqu’à { $most } enquêtes. Supprimes-en pour faire de la place.
case-error-deal = Les mains et les cartes en trop font un total de { $found }, mais il y a { $wanted } cartes à distribuer.
case-error-too-many-face-up =
    { $chosen ->
        [one] Tu as choisi { $chosen } carte face visible, mais le maximum est de { $most }.
       *[other] Tu as choisi { $chosen } cartes face visible, mais le maximum est de { $most }.
    }
case-error-too-many-in-hand =
    { $held ->
        [one] Tu as choisi { $held } carte, mais ta main en compte { $most } au maximum. Retire-la, ou vérifie la distribution.
       *[other] Tu as choisi { $held } cartes, mais ta main en compte { $most } au maximum. Retires-en une, ou vérifie la distribution.
    }
case-error-hand-too-big =
    { $held ->
        [one] Tu as choisi { $held } carte, mais cette personne en a reçu { $most } au maximum.
       *[other] Tu as choisi { $held } cartes, mais cette personne en a reçu { $most } au maximum.
    }
case-error-in-hand-and-face-up = La carte « { $card } » ne peut pas être à la fois dans ta main et face visible.
case-error-not-dealt = La carte { $card } n’est pas distribuée dans cette édition. Si tu la pioches, note-la comme une carte cachée regardée.
case-error-repeated-player = Deux joueurs s’appellent « { $name } ». Donne-leur des noms différents.
case-error-removal-unexplained = Dis d’abord ce qui est arrivé à { $name }.
case-error-not-the-whole-hand = Choisis toutes les cartes montrées par { $name }.
case-error-no-such-card = Aucune carte ne s’appelle « { $name } ».
case-error-no-such-player = Il n’y a pas de joueur { $number }.
limit-table-log = Une table en direct accepte jusqu’à { $most } tours, et un nombre limité de modifications.
case-error-gone = Cette enquête n’est plus là. Elle a peut-être été supprimée dans un autre onglet.
case-error-host-only = À une table en direct, c’est l’hôte qui modifie les joueurs et les cartes.
case-error-cards-fixed = Tant que cette table est partagée, tu peux seulement renommer les cartes. Pour jouer avec d’autres cartes, commence une nouvelle enquête.
case-error-other-cards = Ce carnet a des notes sur des cartes que la table en direct n’a pas.
case-error-help-capped = À cette table, l’hôte a limité l’aide.
case-error-overtaken = Ça a été modifié depuis, donc on n’y touche pas.
case-error-entry-changed = Ce tour a changé depuis que tu l’as ouvert. Relis-le avant de le modifier.
case-error-may-be-same-turn = Quelqu’un vient de noter ces cartes. Dis si c’est le même tour.
case-error-answer-in-doubt = D’après tes notes, une de ces cartes n’était pas dans l’enveloppe.
case-error-not-my-hand-to-show = Ta main n’a pas été montrée : la partie n’est pas finie à cette table, ou tu n’y as pas de place.
case-error-mystery-is-fixed = Tu ne peux changer ni les indices ni les cartes de cette enquête. Tes marques, si.
case-error-log-is-the-games = Parlour a distribué cette partie : ses cartes et ses tours ne peuvent pas changer. Tes marques, si.
case-error-not-the-lessons-turn = Pas tout à fait. Suis la ligne du haut.
case-error-wrong-answer = Ce n’est pas ce que contient l’enveloppe. Compare tes marques aux indices, ou demande une astuce.
case-error-inconsistent = Cette enquête ne tient pas debout : { $reason }.
case-error-shared-seat = deux joueurs ont la même place
case-error-mark-number = le numéro d’une marque est hors limites
case-error-player-not-at-table = un joueur n’est pas à la table
case-error-card-not-in-deck = une carte n’est pas dans le paquet
case-error-answer-kinds = la solution n’a pas une carte de chaque catégorie
case-error-shared-entry-id = deux tours du relevé ont le même identifiant
case-error-history = l’historique des lignes ne correspond pas aux cartes
case-error-player-named-twice = un tour cite deux fois le même joueur
case-error-entry-kinds = un tour ne cite pas une carte de chaque catégorie
case-error-question-cards = une entrée ne cite aucune carte, ou en cite une deux fois
case-error-shown-unasked = une carte a été montrée sans avoir été demandée
case-error-who-showed-unclear = un tour dit à la fois qui a montré une carte et qu’on l’ignore

## Levels of help

table-help-paper = Papier
table-help-clerk = Greffier
table-help-deduce = Déduction
table-help-odds = Chances

## Why a case link did not open

link-no-link = Il n’y a pas de lien d’enquête ici. Copie le lien en entier : il contient « case# ».
link-cut-off = Ce lien est coupé : il manque la fin. Copie-le en entier, ou redemande-le.
link-altered = Ce lien a été modifié en route, on ne peut donc pas s’y fier. Redemande-le.
link-newer = Ce lien vient d’une version plus récente de Parlour. Mets l’appli à jour, puis rouvre-le.
link-newer-or-altered = Ce lien vient d’une version plus récente de Parlour, ou son début a été modifié. Mets l’appli à jour, ou redemande le lien.
link-too-large = Ce lien est trop gros : décompressé, il dépasse 1 Mo.
link-too-much-text = Ce texte est trop long pour être un lien d’enquête.
link-several = Il y a ici des liens vers plusieurs enquêtes. Colles-en un seul à la fois.
link-invalid = Impossible d’ouvrir ce lien. { $cause }

## Saved cases

library-default-name = Enquête { $number }
library-case-newer = Elle a été enregistrée par une version plus récente de Parlour. Mets l’appli à jour pour l’ouvrir.
library-case-damaged = Elle est abîmée.
library-case-not-read = Impossible de la lire : { $cause }.

## Backup

backup-title = Sauvegarde
backup-summary =
    { $count ->
        [one] { $count } enquête sur cet appareil, avec tes records et tes préférences. Une restauration s’y ajoute, sans rien remplacer.
       *[other] { $count } enquêtes sur cet appareil, avec tes records et tes préférences. Une restauration s’y ajoute, sans rien remplacer.
    }
backup-back-up = Sauvegarder
backup-restore = Restaurer
file-saved = Fichier { $file } enregistré.
file-downloading = Cherche { $file } dans tes téléchargements.
backup-file-not-saved = Impossible d’enregistrer le fichier : { $cause }.
backup-file-not-read = Impossible de lire le fichier : { $cause }.
backup-not-written = Impossible d’enregistrer la sauvegarde ici : { $cause }. Ce qu’elle a ajouté peut disparaître à la fermeture de l’appli, alors garde le fichier.
backup-needs-memory = Cette sauvegarde est très grosse et demande beaucoup de mémoire. Ferme les autres applis, puis touche « Restaurer » et choisis-la à nouveau.
backup-not-saved = Non enregistré : { $cause }.
backup-advice-when-full = Fais une sauvegarde, puis supprime définitivement d’anciennes enquêtes.
backup-advice = Fais une sauvegarde avant de fermer l’appli.
backup-set-aside-count =
    { $count ->
        [one] Parlour a mis de côté { $count } enquête illisible.
       *[other] Parlour a mis de côté { $count } enquêtes illisibles.
    }
backup-review = Voir
backup-set-aside-title = Une enquête a été mise de côté
backup-set-aside-hint = Parlour la laisse telle quelle. « Restaurer » accepte une copie réparée.
backup-save-copy = Enregistrer une copie
backup-discard = La supprimer
backup-not-discarded = Impossible de la supprimer : { $cause }.

## Restoring a backup

backup-too-large = Ce fichier dépasse { $megabytes } Mo : c’est trop pour une sauvegarde de Parlour.
backup-too-many = Ce fichier contient plus de { $most } enquêtes : c’est trop pour une sauvegarde de Parlour.
backup-not-a-backup = Ce fichier n’est pas une sauvegarde de Parlour. Choisis celui créé par « Sauvegarder ».
backup-cut-off = Cette sauvegarde est coupée : il manque la fin.
backup-damaged = Cette sauvegarde a été modifiée ou abîmée depuis son enregistrement : rien n’a été restauré. Essaie avec une autre copie.
backup-newer = Cette sauvegarde vient d’une version plus récente de Parlour. Mets l’appli à jour, puis restaure la sauvegarde.
backup-none-added = Aucune enquête n’a été ajoutée.
backup-added =
    { $count ->
        [one] { $count } enquête restaurée.
       *[other] { $count } enquêtes restaurées.
    }
backup-already-here =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
backup-extras-restored = Tes records et tes préférences sont de retour.
backup-extras-not-restored = Les records et les préférences n’ont pas tous été restaurés : { $cause }.
backup-over-limit =
    { $count ->
        [one] Pas de place pour { $count } enquête : Parlour en garde jusqu’à { $most }.
       *[other] Pas de place pour { $count } enquêtes : Parlour en garde jusqu’à { $most }.
    }
backup-no-room =
    { $count ->
        [one] Pas de place pour { $count } enquête : { $cause }.
       *[other] Pas de place pour { $count } enquêtes : { $cause }.
    }
backup-cases-not-saved = Impossible d’en enregistrer { $count } : { $cause }.
backup-keep-the-file = Garde le fichier, et restaure-le à nouveau quand il y aura de la place pour le reste.
backup-lost-letters = Certaines lettres s’affichent comme �. Ça arrive quand un fichier n’est pas enregistré en UTF-8.
backup-left-out =
    { $count ->
        [one] L’enquête { $place } du fichier a été ignorée. { $cause }
       *[other] { $count } ont été ignorées, à commencer par l’enquête { $place } du fichier. { $cause }
    }

## All cases

cases-title = Toutes les enquêtes
cases-puzzle = Une énigme
cases-no-board = Sans plateau
cases-answer =  : { $cards }
cases-closed = Classée
cases-just-now = à l’instant
cases-minutes-ago = il y a { $count } min
cases-hours-ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
cases-days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
cases-open-link = Ouvrir un lien
cases-new = Nouvelle enquête
cases-family = Palmarès de la famille
cases-find = Chercher une enquête, un joueur
cases-none = Aucune enquête enregistrée. Commences-en une, ou ouvre un lien qu’on t’a envoyé.
cases-none-found = Aucune enquête ni aucun joueur ne porte ce nom.
cases-menu-for = Menu pour { $name }
cases-show-older = Enquêtes plus anciennes ({ $count })
cases-recently-deleted = Supprimées récemment
cases-restore = Restaurer
cases-restore-named = Restaurer { $name }
cases-deleted-kept = Les { $count } dernières sont gardées.
cases-delete-for-good = Les supprimer définitivement

## Open a link

open-link-title = Ouvrir un lien
open-link-field = Lien, code ou message entier
open-link-paste = Coller
open-link-open = Ouvrir
open-link-nothing-found = Il n’y a ni lien ni code ici. Copie le message en entier, ou tape les six caractères du code.
open-link-only-address = C’est l’adresse d’un appareil, pas une invitation. Scanne le QR code de la table ou du salon, ou tape cette adresse suivie du code.
open-link-not-pasted = Fais un appui long dans le champ pour coller : { $cause }.

## Sharing a case

share-title = Partager
share-table = Juste la table
share-everything = Tout
share-table-detail = Invite les autres joueurs. Tu gardes tes secrets.
share-everything-detail = Tout ton carnet, pour ton autre appareil.
share-what = Quoi partager
share-everything-warning = Contient ta main, tes marques, tes notes et ton journal. C’est pour ton autre appareil, pas pour cette table.
share-table-safe = Tu peux l’envoyer aux autres : il contient les joueurs et ce que tout le monde a vu. Aucun de tes secrets.
share-link = Lien
share-needs-app = Il faut Parlour pour ouvrir ce lien. S’il n’est pas cliquable, on peut le coller dans « Ouvrir un lien ».
share-localhost = Un lien localhost ne s’ouvre que sur cet ordinateur. Indique une autre adresse dans Réglages, sous « Avancé ».

## A case link that has just been opened

incoming-title = Lien d’enquête
incoming-refused = Ce lien ne s’est pas ouvert
incoming-nothing-imported = Rien n’a été importé, et tes enquêtes sont intactes.
incoming-paste = Coller un lien
incoming-invitation = Une place à la table
incoming-invited-by = { $name } t’invite
incoming-already-have = Tu as déjà cette enquête, sous le nom « { $name } ».
incoming-have-notes = Tu as des notes sur cette partie dans « { $name } ». Ajouter ce lien n’y changera rien.
incoming-catch-up = Du nouveau à la table
incoming-has-more = Ce lien en sait plus sur la partie que « { $name } ». Ta main et tes marques restent telles quelles.
incoming-changes-turns =
    { $count ->
        [one] Il corrige ou supprime { $count } tour que tu as déjà.
       *[other] Il corrige ou supprime { $count } tours que tu as déjà.
    }
incoming-add-turns =
    { $count ->
        [0] Prendre ses corrections
        [one] Ajouter { $count } tour
       *[other] Ajouter { $count } tours
    }
incoming-tap-name = Touche ton nom pour rejoindre la table
incoming-players = Joueurs
incoming-have-app = Tu as l’appli ?
incoming-have-app-detail = Elle garde ses propres enquêtes
incoming-open-in-app = Ouvrir dans l’appli
incoming-copy-for-app = Copier pour l’appli
incoming-copied = Copié. Dans l’appli, choisis « Ouvrir un lien ».
incoming-open-case = Ouvrir cette enquête
incoming-join = Rejoindre
incoming-open-notes = Ouvrir mes notes
incoming-add-as-new = Créer une autre enquête
incoming-notebook-empty = Un carnet entier, encore vierge.
incoming-notebook = Un carnet entier, avec { $contents }.
incoming-with-hand = une main
incoming-with-marks =
    { $count ->
        [one] { $count } marque
       *[other] { $count } marques
    }
incoming-with-events =
    { $count ->
        [one] { $count } tour noté
       *[other] { $count } tours notés
    }
incoming-with-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
incoming-with-journal = un journal
incoming-with-answer = la solution
incoming-warning =
    { $secret ->
        [hand] Ce lien dévoile les cartes détenues par { $name }. Si c’est ton adversaire, demande-lui plutôt « Juste la table ».
       *[notes] Ce lien dévoile les notes privées prises par { $name }. Si c’est ton adversaire, demande-lui plutôt « Juste la table ».
    }
incoming-warning-unnamed =
    { $secret ->
        [hand] Ce lien dévoile la main de quelqu’un. Si c’est ton adversaire, demande-lui plutôt « Juste la table ».
       *[notes] Ce lien dévoile les notes privées de quelqu’un. Si c’est ton adversaire, demande-lui plutôt « Juste la table ».
    }

## Inviting people to a live table

live-code-label = Table en direct
live-not-yet = Pas encore en direct. Le lien marche déjà, et passera en direct dès que le serveur répondra.
live-over-no-table = Cette partie est finie, elle n’a donc pas de table en direct.
live-go-live-together = Passer en direct et noter ensemble
live-no-server = Sans serveur, une personne peut noter les tours, et les autres scannent son code QR de temps en temps pour se mettre à jour.
live-own-notebooks = Chacun reçoit son propre carnet.
live-catch-up-code = Montrer mon code QR
table-barred = Ce navigateur n’a pas pu joindre la table.
live-who-has-joined = Qui a rejoint la table
live-nobody-joined = Personne n’a encore rejoint la table
live-joined = À la table : { $names }
live-joined-unseated = { $count } encore sans place
live-join-offer = L’enquête passe en direct dès que son serveur répond, et une personne peut noter pour tout le monde. Tes cartes et tes notes restent sur ce téléphone.
live-join-through = Rejoindre la table via { $server }

## The live table

live-badge-live = Direct
live-badge-alone = En solo
live-alone-title = En solo
live-over-cannot = Cette partie est finie, elle ne peut donc pas passer en direct.
live-go-live = Passer en direct
live-name-server = Indiquer un serveur dans Réglages
live-explanation = À une table en direct, une personne note le tour et il arrive dans tous les carnets.
live-privacy = Le serveur reçoit les joueurs, le nom des cartes et ce que tout le monde a vu. Ta main, tes marques, tes notes et ton journal restent sur ce téléphone.
table-title = La table
table-invite = Inviter
table-no-answer-from = Le serveur { $server } n’a pas encore répondu.
table-no-answer = Le serveur n’a pas encore répondu.
table-carry-on = Continue : le carnet rattrapera son retard tout seul.
table-unsent =
    { $count ->
        [one] Il a { $count } modification à envoyer.
       *[other] Il a { $count } modifications à envoyer.
    }
table-my-seat = Ma place et mes cartes
table-leave = Quitter la table
table-leave-detail = Tu gardes l’enquête et tout ce qu’elle contient
table-leave-title = Quitter la table ?
table-stay = Rester
table-leave-anyway = Quitter quand même
table-leave-all-sent = La table a bien reçu tout ce que tu as noté.
table-leave-unsent = Les autres attendent encore { $count } de tes modifications.
table-leave-unsent-hint = Si tu pars, l’envoi ne se fera que si cette enquête est ouverte quand la table sera de nouveau joignable.
table-phones = Qui peut rejoindre
table-phones-detail = Téléphones, code et hôte
table-phones-unavailable = C’est réservé à l’hôte, quand la table est en direct.
table-phone-unseated = Un téléphone sans place
table-phone-second = { $name }, sur un autre téléphone
table-make-host = En faire l’hôte
table-make-host-detail = Tu ne seras plus l’hôte
table-remove = Retirer ce téléphone
table-remove-detail = Il garde ses notes. La table est verrouillée pour qu’il ne revienne pas
table-change-code = Changer le code
table-change-code-detail = L’ancien ne marche plus. Les liens, si
table-lock = Verrouiller la table
table-lock-detail = Tant qu’elle est verrouillée, aucun nouveau téléphone ne peut la rejoindre, ni par lien ni par code.
table-is-locked = La table est fermée aux nouveaux téléphones.
table-unlock = Ouvrir
table-ask-to-host = Demander à être l’hôte
table-stop-asking = Ne plus demander à être l’hôte
table-ask-to-host-detail = Il faut l’accord de l’hôte
table-ask-to-host-away = L’hôte est absent : il faut l’accord de tous les autres
table-ask-to-host-alone = L’hôte est absent, et personne d’autre n’est là pour accepter
request-label = Une demande
request-yes = Oui
request-team = En équipe
request-entry = Un téléphone affichant { $number } veut entrer. D’accord ?
request-seat =
    { $player ->
        [you] Un autre téléphone veut ta place. La céder ?
       *[other] Un autre téléphone veut être { $player }. D’accord ?
    }
request-host = { $name } demande à être l’hôte. D’accord ?
knock-title = En attente d’un accord
knock-number = Ton numéro
knock-detail = Donne ce numéro à quelqu’un de la table, qui touchera Oui dans son carnet.
table-seats = Places
table-seat-no-phone = Sans téléphone
table-seat-joined = A rejoint
table-seat-here = En ligne
table-seat-away = Hors ligne
table-seat-host = Hôte
table-most-help = Aide maximale
table-most-help-note = pour tous
table-most-help-for = Aide maximale pour { $name }
table-help-up-to = Aide max. : { $level }

## The next game

live-next-host-starts = C’est l’hôte qui lance la partie suivante.
live-next-game = Partie suivante
live-same-table = Reprendre la même table
live-next-not-yet = Pas encore
live-next-start = La lancer
live-next-explanation = Tout le monde reçoit une nouvelle enquête, avec les mêmes places. L’enquête en cours est classée sur chaque téléphone, même si quelqu’un joue encore, et reste dans « Toutes les enquêtes ».
live-next-asked = La demande est partie, on ne peut plus l’arrêter.
live-next-waiting = On attend la réponse de la table…
live-next-not-live = Elle pourra commencer quand la table sera de nouveau en direct. Pour distribuer en solo, quitte d’abord la table.

## Who logged what

live-by-you = toi
live-by-someone = quelqu’un
live-by-player-who-left = un ancien joueur
live-logged-by = Notée par { $players }
live-logged-together-by = Notée en commun par { $players }
live-corrected-by = Corrigée par { $players }
live-deleted-by = Supprimée par { $players }
live-undo-correction = Annuler cette correction
live-split = C’étaient deux tours
live-deleted = Supprimées
live-deleted-entries = Tours supprimés
live-bring-back = Restaurer
live-dispute-title = Laquelle est la bonne ?
live-dispute-hint = Il y a plusieurs versions de ce tour. On n’en déduit rien tant que personne n’a tranché.
live-repeat-title = Un tour, ou deux ?
live-repeat-twice = Demandé deux fois
live-repeat-once = Une seule fois
live-repeat-both = Les deux ont eu lieu
live-repeat-same = Ce tour a été noté par { $first }, et aussi par { $second }.
live-repeat-slip = Ces deux lignes se ressemblent beaucoup. Si c’est le même tour, touche la bonne.
live-settled-title = C’est tranché
live-settled = Quelqu’un à la table a tranché.

## Brief notices in the notebook

report-skip-step = Sauter cette étape
report-in-my-hand = Cette carte est dans ta main. Fais un appui long pour changer ça.
report-taken-out-of-hand = Carte retirée de ta main.
report-setup-changed = La table a été modifiée.
report-seen-at-the-table = Tu as vu cette carte en jouant, donc elle reste rayée.
report-cannot-be-shown = La carte montrée ne peut pas être { $card }.
report-open-entry-gone = Le tour sur lequel tu étais a été supprimé, donc rien n’a changé.
report-entry-on = Tour réactivé.
report-entry-off = Tour désactivé.
report-entry-deleted = Tour supprimé.
report-correction-undone = Correction annulée pour tout le monde.
report-entry-brought-back = Ligne restaurée pour tout le monde.
report-settled = C’est tranché pour tout le monde.
report-case-closed = Enquête classée. Elle reste dans « Toutes les enquêtes ».
report-ended-for-everyone = Fin de partie. Chaque téléphone sera prévenu dès qu’il sera joignable.
report-reopened = Le dénouement a été annulé : la partie reprend.
report-board-cleared = Le carnet est remis à zéro.
report-case-deleted = Enquête supprimée.
report-this-is-the-copy = Voici la copie.
report-cap-lifted = L’hôte ne limite plus l’aide.
report-refused-host-only = C’est maintenant réservé à l’hôte : ta modification n’a pas été faite.
report-refused-invalid = La table n’a pas pu accepter ta modification.
report-next-game = La partie suivante a commencé. La précédente est dans « Toutes les enquêtes ».
report-next-game-unsent =
    { $count ->
        [one] La partie suivante a commencé. Ta dernière modification de l’ancienne est arrivée trop tard et reste sur ce téléphone.
       *[other] La partie suivante a commencé. Tes { $count } dernières modifications de l’ancienne sont arrivées trop tard et restent sur ce téléphone.
    }
report-later-game = Ce lien menait à une ancienne partie. Voici celle en cours.
report-past-game = Cette partie ne peut pas passer en direct : sa table en a commencé une autre.
report-seat-in-use = Cette place est prise. Il faut l’accord de son téléphone ou de l’hôte.
report-earlier-evening = C’était la partie d’une autre soirée. Demande un nouveau lien pour la suivante.
report-new-host =
    { $player ->
        [you] C’est toi l’hôte, maintenant.
       *[other] { $player } est maintenant l’hôte.
    }
report-same-host = Tout le monde n’a pas dit oui : l’hôte reste le même.
report-seat-given = La place est à toi.
report-seat-refused = C’est non : choisis une autre place.
table-seat-host-gone = Si le téléphone de l’hôte ne reviendra pas, choisis « Demander à être l’hôte » plus bas.
request-waiting = Quelqu’un à la table attend ta réponse.
request-see = Voir
report-next-game-not-started = La connexion a été coupée : la partie suivante n’a pas été lancée.
report-table-closed = La table en direct a fermé. C’est maintenant une enquête ordinaire.
report-left-while-away = Tu as quitté la table. Elle sera prévenue dès qu’elle sera joignable depuis cette enquête.
report-mark-solves = Avec cette marque, l’enveloppe contient { $cards }.
report-whole-hand =
    { $count ->
        [one] Tu as { $count } carte en tout.
       *[other] Tu as { $count } cartes en tout.
    }
report-hand-size =
    { $player ->
        [you] { $count ->
                [one] Tu as reçu { $count } carte.
               *[other] Tu as reçu { $count } cartes.
            }
       *[other] { $count ->
                [one] { $player } a reçu { $count } carte.
               *[other] { $player } a reçu { $count } cartes.
            }
    }
report-marks-cleared = Les marques disant qui a la carte { $card } sont effacées.
report-players-changed = L’hôte a modifié les joueurs : il y en a maintenant { $count }. Si les cartes n’ont pas été distribuées comme ça, dis-le.
report-hand-shown =
    { $player ->
        [you] Tu as montré ta main.
       *[other] { $player } a montré sa main.
    }
report-caught-up =
    { $count ->
        [one] { $count } tour rattrapé.
       *[other] { $count } tours rattrapés.
    }
report-added-from-link =
    { $count ->
        [0] Tout est à jour.
        [one] { $count } tour ajouté.
       *[other] { $count } tours ajoutés.
    }
report-on-my-own = Te voilà en solo, avec toutes tes notes. { $cause }
report-news-logged-differently =
    { $player ->
        [you] Tu as noté ce tour autrement.
       *[other] { $player } a noté ce tour autrement.
    }
report-news-switched-off =
    { $player ->
        [you] Tu as désactivé un tour.
       *[other] { $player } a désactivé un tour.
    }
report-news-deleted =
    { $player ->
        [you] Tu as supprimé un tour. On peut le restaurer dans le relevé.
       *[other] { $player } a supprimé un tour. On peut le restaurer dans le relevé.
    }
report-news-took-back =
    { $player ->
        [you] Tu as annulé une modification du relevé.
       *[other] { $player } a annulé une modification du relevé.
    }
report-news-corrected =
    { $player ->
        [you] Tu as corrigé un tour : { $entry }
       *[other] { $player } a corrigé un tour : { $entry }
    }

## What Undo and Redo have just done

report-step-entry-stays = Ta saisie est annulée. Quelqu’un d’autre a aussi noté ce tour, donc il reste.
report-step-mark =
    { $direction ->
        [redo] Marque rétablie sur la carte { $card } pour { $name }.
       *[undo] Marque annulée sur la carte { $card } pour { $name }.
    }
report-step-note =
    { $direction ->
        [redo] Note rétablie sur la carte { $card }.
       *[undo] Note annulée sur la carte { $card }.
    }
report-step-journal =
    { $direction ->
        [redo] Modification du journal rétablie.
       *[undo] Modification du journal annulée.
    }
report-step-log =
    { $direction ->
        [redo] Nouveau tour rétabli.
       *[undo] Nouveau tour annulé.
    }
report-step-edit-entry =
    { $direction ->
        [redo] Modification du tour rétablie.
       *[undo] Modification du tour annulée.
    }
report-step-delete-entry =
    { $direction ->
        [redo] Tour de nouveau supprimé.
       *[undo] Suppression du tour annulée.
    }
report-step-settle =
    { $direction ->
        [redo] Ta réponse sur ces tours est rétablie.
       *[undo] Ta réponse sur ces tours est annulée.
    }
report-step-name-card =
    { $direction ->
        [redo] Ta réponse sur la carte montrée est rétablie.
       *[undo] Ta réponse sur la carte montrée est annulée.
    }
report-step-hand =
    { $direction ->
        [redo] Modification de ta main rétablie.
       *[undo] Modification de ta main annulée.
    }
report-step-hand-size =
    { $direction ->
        [redo] Taille d’une main rétablie.
       *[undo] Taille d’une main annulée.
    }
report-step-help =
    { $direction ->
        [redo] Changement d’aide rétabli.
       *[undo] Changement d’aide annulé.
    }
report-step-rename =
    { $direction ->
        [redo] Nouveau nom rétabli.
       *[undo] Nouveau nom annulé.
    }
report-step-setup =
    { $direction ->
        [redo] Modification de la table rétablie.
       *[undo] Modification de la table annulée.
    }
report-step-reset =
    { $direction ->
        [redo] Remise à zéro rétablie.
       *[undo] Remise à zéro annulée.
    }
report-step-game-over =
    { $direction ->
        [redo] « Fin de partie » rétablie.
       *[undo] « Fin de partie » annulée.
    }
report-step-reopen =
    { $direction ->
        [redo] Réouverture de l’enquête rétablie.
       *[undo] Réouverture de l’enquête annulée.
    }
report-step-note-hand =
    { $direction ->
        [redo] Modification d’une main saisie rétablie.
       *[undo] Modification d’une main saisie annulée.
    }
report-step-hint =
    { $direction ->
        [redo] Marques de Parlour rétablies.
       *[undo] Marques de Parlour annulées.
    }
report-step-no-suggestion =
    { $direction ->
        [redo] « Pas d’hypothèse » rétabli.
       *[undo] « Pas d’hypothèse » annulé.
    }
report-step-delete =
    { $direction ->
        [redo] Suppression rétablie.
       *[undo] Suppression annulée.
    }

## Game over: closing a case

game-over-title = Fin de partie
game-over-really = C’était vraiment la solution ?
game-over-confirm = Oui, classer
game-over-look-again = Revérifier
game-over-skip-cards = Sans les cartes
game-over-nobody-looked = Personne n’a regardé
game-over-end-for-all = Terminer pour tous
game-over-close = Classer l’enquête
game-over-who-won = Qui a gagné ?
game-over-nobody-won = Personne n’a gagné
game-over-not-saying = Je le dirai plus tard
game-over-ends-everywhere = La partie se termine sur tous les téléphones, et la solution s’y affiche.
game-over-accused-wrongly-live = Tu as accusé à tort ? Garde ce choix, et ce que tu as vu reste sur ce téléphone.
game-over-accused-wrongly = Tu as accusé à tort et les autres continuent ? Tu pourras dire plus tard qui a gagné.
game-over-choose-cards = Qu’y avait-il dans l’enveloppe ? Choisis une carte par catégorie.

## The ending: opening the envelope

ending-case-closed = Enquête classée
ending-review = Bilan de la partie
ending-correct = Corriger
ending-say-who-won = Dire qui a gagné
ending-name-the-winner = Donne un nom à la personne qui a gagné, pour que la partie compte pour la famille.
ending-reopen-for-all = Rouvrir pour tous
ending-reopen = Rouvrir
ending-envelope = L’enveloppe
ending-answer = La solution
ending-cracked = Enquête résolue
ending-won =
    { $player ->
        [you] Tu as gagné
       *[other] { $player } a gagné
    }
ending-nobody-won = Personne n’a gagné

## Hands laid down after the game

hands-title = Les mains
hands-hidden = Cachée
hands-not-shown = Pas montrée
hands-worked-out = Déduit : { $cards }
hands-partly-worked-out = Déduit en partie : { $cards }
hands-take-back = Reprendre ma main
hands-offline = Ce téléphone n’est pas connecté : les autres ne l’ont peut-être pas encore reçue.
hands-show-mine = Montrer ma main
hands-show-mine-hint = La table reçoit tes cartes de départ, et aucune de tes notes.
hands-enter-hint = Saisis les cartes des autres quand ils les montrent, et le bilan racontera aussi leur partie.
hands-this-phone-only = (sur ce téléphone seulement)
hands-enter = Saisir
hands-enter-label = Saisir la main pour { $name }
hands-hand-of = { $name } : sa main
hands-twice = Déjà dans l’enveloppe ou dans une autre main : { $cards }.
hands-choose = Choisis ses cartes de départ.

## The review of a finished game

review-title = Bilan
review-share = Partager
review-working = On refait la partie…
review-no-turns = Aucun tour n’a été noté, il n’y a donc rien à revoir. Note-les à la prochaine partie, et tu verras ici quand tu aurais pu trouver.
review-verdict = Verdict
review-basis = D’après le relevé et ta main. Tes propres marques ne comptent pas.
review-basis-no-hand = D’après le relevé seul. Avec ta main, tu aurais peut-être su plus tôt.
review-enter-hand = Saisir ma main
review-explaining = Réflexion en cours…
review-questions = Tes hypothèses
review-questions-hint = Chacune est comparée à celle qui promettait de t’en apprendre le plus dans la même pièce, vu ce que tu savais alors.
review-turn = Tour
review-better-question = Mieux : { $cards }.
review-already-knew = C’était déjà certain : { $claim }.
review-name-your-own = Tu as { $card }, donc la réponse porte sur le reste.
review-less-telling = « { $better } » t’en aurait sans doute appris plus que « { $asked } ».
review-good-question = Il n’y avait pas mieux.
review-round-the-table = Autour de la table
review-who-knew = Qui aurait pu trouver
review-bluffs = Coups de bluff
review-slips = Étourderies
review-slips-hint = Ça arrive à tout le monde, et l’erreur vient peut-être du relevé.
review-you-knew =
    { $moment ->
        [deal] Tu aurais pu trouver dès la distribution.
       *[turn] Tu aurais pu trouver dès le tour { $number }.
    }
review-accused-at-once = Tu as accusé dès que c’était possible.
review-never-below =
    { $answers ->
        [one] Ton relevé a toujours laissé au moins { $answers } solution possible.
       *[other] Ton relevé a toujours laissé au moins { $answers } solutions possibles.
    }
review-no-telling = Impossible de dire quand tu aurais pu trouver.
review-hands-misfit = Les mains et l’enveloppe ne collent pas : il y a une erreur de saisie quelque part.
review-log-misfit = Au tour { $number }, le relevé ne colle plus avec les mains et l’enveloppe. Il y a eu une erreur de réponse ou de saisie, là ou plus tôt.
review-easily-done = Ça arrive à tout le monde.
review-stops-short = La chronologie s’arrête avant, car la suite pourrait être trompeuse.
review-learned-most = C’est au tour { $number } que tu en as appris le plus : on passe de { $before } solutions à { $after }.
review-knew-first =
    { $player ->
        [you] D’après les mains connues, tu aurais pu trouver avant les autres.
       *[other] D’après les mains connues, { $player } aurait pu trouver avant les autres.
    }
review-knew-by =
    { $player ->
        [you]
            { $moment ->
                [deal] Tu aurais pu trouver dès la distribution.
               *[turn] Tu aurais pu trouver au plus tard au tour { $number }.
            }
       *[other]
            { $moment ->
                [deal] { $player } aurait pu trouver dès la distribution.
               *[turn] { $player } aurait pu trouver au plus tard au tour { $number }.
            }
    }
review-never-knew =
    { $player ->
        [you] Rien ici ne montre que tu aurais pu trouver.
       *[other] { $player } aurait pu trouver ? Rien ici ne le montre.
    }
review-bluff =
    { $player ->
        [you]
            { $count ->
                [one] Tu as demandé la carte { $card } en l’ayant en main, au tour { $turns }.
               *[other] Tu as demandé la carte { $card } en l’ayant en main, aux tours { $turns }.
            }
       *[other]
            { $count ->
                [one] { $player } a demandé la carte { $card } en l’ayant en main, au tour { $turns }.
               *[other] { $player } a demandé la carte { $card } en l’ayant en main, aux tours { $turns }.
            }
    }
review-slip-passed =
    { $player ->
        [you] Au tour { $turn }, tu as passé alors que tu détenais { $cards }.
       *[other] Au tour { $turn }, { $player } a passé, mais détenait { $cards }.
    }
review-slip-showed-card =
    { $player ->
        [you] Au tour { $turn }, d’après le relevé, tu as montré la carte { $card }, qui n’était pas dans ta main.
       *[other] Au tour { $turn }, d’après le relevé, { $player } a montré la carte { $card }, qui n’était pas dans sa main.
    }
review-slip-showed =
    { $player ->
        [you] Au tour { $turn }, tu as montré une carte sans avoir aucune de celles demandées.
       *[other] Au tour { $turn }, { $player } a montré une carte sans avoir aucune de celles demandées.
    }

## The review's timeline

timeline-label = Chronologie
timeline-title = Solutions encore possibles
timeline-slider = Moment de la partie
timeline-earlier = Avant
timeline-later = Après
timeline-standing =
    { $moment ->
        [deal]
            { $answers ->
                [one] Après la distribution : { $answers } solution
               *[other] Après la distribution : { $answers } solutions
            }
       *[turn]
            { $answers ->
                [one] Après le tour { $number } : { $answers } solution
               *[other] Après le tour { $number } : { $answers } solutions
            }
    }
timeline-start = Tu as regardé tes cartes.
timeline-notebook = Ton carnet à ce moment-là
timeline-in-envelope = dans l’enveloppe
timeline-ruled-out = carte écartée
timeline-held-by = chez { $name }
timeline-possible = possible

## The review as a picture to share

picture-title = La partie en image
picture-share = Partager l’image
picture-knew =
    { $moment ->
        [deal] { $name } aurait pu trouver dès la distribution.
       *[turn] { $name } aurait pu trouver dès le tour { $number }.
    }
picture-table-knew =
    { $moment ->
        [deal] Toute la table aurait pu trouver dès la distribution.
       *[turn] Toute la table aurait pu trouver dès le tour { $number }.
    }
picture-answers =
    { $answers ->
        [one] { $answers } solution possible
       *[other] { $answers } solutions possibles
    }
picture-description = { $headline }. { $cards }. { $sentences }
picture-not-shared = Impossible de partager l’image : { $cause }.
picture-not-drawn = Impossible de créer l’image : { $cause }.
picture-no-canvas = ce navigateur ne sait pas dessiner d’images
notepad-title = Imprimer une feuille
notepad-print = Imprimer
notepad-hint = Deux feuilles vierges sur une page, pour qui préfère le crayon.
notepad-description = Toutes les cartes, avec une colonne pour { $players }

## The family's record

family-title = Palmarès de la famille
family-hint = D’après les enquêtes de ce téléphone qui disent qui a gagné. On reconnaît les gens à leur nom : écris-le pareil à chaque partie.
family-player = Joueur
family-games = Parties
family-wins = Vict.
family-streak = Série
family-best-streak = Record

## Mysteries: choosing today's case

mystery-today = Enquête du jour
mystery-no-board = Sans plateau
mystery-solved-streak = Résolue. Série : { $days }
mystery-to-do-streak = À faire. Série : { $days }
mystery-introduction = Tu reçois une main et quelques tours d’une partie. Trouve le contenu de l’enveloppe avec le carnet, puis accuse. Pas besoin de deviner.
mystery-lesson = Leçon
mystery-lesson-offer = Tu découvres le carnet ?
mystery-lesson-introduction = Un suspect, une arme et une pièce sont dans l’enveloppe, et les joueurs ont le reste. Note trois tours comme à table, puis remplis la grille et accuse.
mystery-start-lesson = Commencer la leçon
mystery-todays-number = N° { $number }, la même pour tout le monde
mystery-todays-cases = Enquêtes du jour
mystery-solved = Résolue
mystery-begun = En cours
mystery-streak =
    { $days ->
        [one] Ta série : { $days } jour. Une enquête du jour, au choix, suffit à la prolonger.
       *[other] Ta série : { $days } jours de suite. Une enquête du jour, au choix, suffit à la prolonger.
    }
mystery-extras = D’autres, à volonté
mystery-another =
    { $level ->
        [gentle] Une autre enquête facile
        [tricky] Une autre enquête corsée
       *[fiendish] Une autre enquête diabolique
    }
mystery-the-lesson = La leçon
mystery-gentle = Facile
mystery-tricky = Corsée
mystery-fiendish = Diabolique
mystery-gentle-blurb = Trois joueurs et quelques indices
mystery-tricky-blurb = Quatre joueurs, et des indices à recouper
mystery-fiendish-blurb = Cinq joueurs, et des cartes à compter
mystery-lesson-name = Ta première enquête
mystery-daily-name = N° { $number } : { $level }
mystery-extra-name = Bonus : { $level }
mystery-detective = Détective
mystery-butler = Valet
mystery-cook = Cuistot
mystery-gardener = Jardinier
mystery-maid = Servante

## Mysteries: solving one

mystery-lesson-wrong = Pas tout à fait
mystery-lesson-clue = Un indice
mystery-lesson-step = Ce qu’on en déduit
lesson-tap-asker = Touche { $key }, au-dessus des cartes.
lesson-tap-cards = Note-le : touche { $cards }.
lesson-tap-below = Touche maintenant { $key }, sous les cartes.
lesson-tap-shown = Tu as vu la carte : touche à nouveau { $card }.
mystery-clue = Indice
mystery-previous-clue = Indice précédent
mystery-next-clue = Indice suivant
mystery-clue-number = Indice { $number } sur { $count }
mystery-mark-clue = Marquer cet indice
mystery-clue-marked = Dans la grille
mystery-marks-leave = D’après tes marques, il reste { $cards }. Accuse quand tu n’as plus de doute.
mystery-how-to-mark = Touche une case pour changer de marque. Appui long pour choisir.
mystery-progress = Avancement
mystery-result = Résultat
mystery-more-cases = Autres enquêtes
mystery-follow-hint = Fais-le pour moi
mystery-tool-clues = Indices
mystery-tool-hint = Astuce
mystery-tool-accuse = Accuser
mystery-clues = Indices
mystery-clues-hint = Qui passe n’a aucune des trois cartes. Qui montre en a au moins une.
mystery-accusation = Ton accusation
mystery-open-envelope = Ouvrir l’enveloppe

## Mysteries: hints

hint-title = Astuce
hint-none = Ces indices ont été modifiés et ne mènent plus à une solution.
hint-wrong-seen = Tu as marqué la carte { $card } comme vue, mais les indices disent le contraire.
hint-wrong-check =
    { $player ->
        [you] Tu as marqué que tu as la carte { $card }, mais les indices disent le contraire.
       *[other] Tu as marqué que la carte { $card } est chez { $player }, mais les indices disent le contraire.
    }
hint-wrong-cross =
    { $player ->
        [you] Tu as marqué que tu n’as pas la carte { $card }, mais les indices disent le contraire.
       *[other] Tu as marqué que la carte { $card } n’est pas chez { $player }, mais les indices disent le contraire.
    }
hint-crosses = Mets des croix à ceux qui n’en avaient aucune.
hint-row-of-crosses = Une croix dans chaque colonne l’indique.
hint-one-of-each = Il reste une carte par catégorie, donc ces trois-là sont dans l’enveloppe.
hint-equal-hands =
    { $count ->
        [one] Tout le monde a { $count } carte.
       *[other] Tout le monde a { $count } cartes.
    }
hint-hand-sizes = Cartes en main : { $sizes }.
hint-hand-size =
    { $player ->
        [you] toi { $count }
       *[other] { $player } { $count }
    }
hint-accuse = Touche « Accuser ».
hint-tap-again = Ça, c’est une coche. Touche encore une fois pour avoir une croix.
hint-give-check =
    { $player ->
        [you] Dans ta colonne, coche { $cards } : un appui.
       *[other] Dans la colonne { $player }, coche { $cards } : un appui.
    }
hint-give-cross =
    { $player ->
        [you] Dans ta colonne, mets une croix pour { $cards } : deux appuis.
       *[other] Dans la colonne { $player }, mets une croix pour { $cards } : deux appuis.
    }
hint-change-mark =
    { $player ->
        [you] Dans ta colonne, touche encore { $cards }, ou fais un appui long pour choisir une marque.
       *[other] Dans la colonne { $player }, touche encore { $cards }, ou fais un appui long pour choisir une marque.
    }

## Mysteries: the result

mystery-daily-title = Parlour : enquête n° { $number }, { $level }
mystery-extra-title = Parlour : enquête bonus, { $level }
mystery-solved-first-try =
    { $hints ->
        [0] Résolue du premier coup, sans astuce.
        [one] Résolue du premier coup, avec { $hints } astuce.
       *[other] Résolue du premier coup, avec { $hints } astuces.
    }
mystery-solved-in-tries =
    { $hints ->
        [0] Résolue en { $tries } essais, sans astuce.
        [one] Résolue en { $tries } essais, avec { $hints } astuce.
       *[other] Résolue en { $tries } essais, avec { $hints } astuces.
    }
mystery-days-in-a-row = { $days } jours de suite.
mystery-lesson-over = Ce n’est pas plus compliqué que ça. Avec un vrai plateau, note chaque tour et Parlour pourra mettre ces marques pour toi.
mystery-key-step = L’étape clé
mystery-share = Partager
mystery-result-copied = Résultat copié.
mystery-not-shared = Impossible de partager le résultat : { $cause }.

## Advice

advice-title = Conseil
advice-clash = Impossible de calculer les chances tant que les notes se contredisent.
advice-find-mistake = Trouver l’erreur
advice-needs-deal = Les chances dépendent de la distribution des cartes.
advice-say-deal = Indiquer la distribution
advice-needs-seat = L’hypothèse à faire dépend de ta place.
advice-take-seat = Prends ta place
advice-counting-deals = Calcul des distributions…
advice-suppose = Et si…
advice-basis-sample = Estimations : il y a trop de distributions à compter, donc ces chiffres viennent d’un échantillon tiré au hasard.
advice-basis-one = Une seule distribution colle avec tes notes.
advice-basis-counted = Chiffres exacts, si les { $count } distributions possibles ont toutes les mêmes chances.
advice-basis-many = Chiffres exacts, si les distributions possibles ont toutes les mêmes chances.
advice-likeliest = Accusation la plus probable
advice-certain = Certain
advice-counting = Calcul…
advice-head-for = Direction : { $room }
advice-weighing = Examen des hypothèses…
advice-best-questions = Meilleures hypothèses
advice-tests-hands = Aide à savoir qui a quoi.
advice-tests-all = Teste les trois. Chances que personne ne puisse répondre : { $chance }.
advice-peek-too = Tu y verras aussi une carte cachée.
advice-peek-tells-more = La carte cachée t’y apprendra plus que la question.
advice-tests = Teste { $cards }.
advice-tests-with-own = Teste { $cards } ; personne ne peut montrer { $own }, que tu as en main.
advice-card-chance = { $card } ({ $chance })
advice-you-hold = Tu détiens { $cards }.
advice-already-seen = { $name } a déjà vu { $cards }.
advice-show = Montre la carte { $card }.
reach-offer = Que demander ?
reach-tap-rooms = Touche les pièces à ta portée
reach-ask = Je demande ça

## Reading the questions

reading-label = Lire dans le jeu des autres
reading-switch = Deviner d’après ce que les autres demandent
reading-best-guess = Son pronostic
reading-noticed = Ce que Parlour a remarqué
reading-nothing = Aucune hypothèse ne sort du lot pour l’instant.
reading-caution = C’est une estimation d’après les hypothèses des joueurs, comme toutes les chances marquées ~. Un bon bluff peut la fausser. Aucune déduction ne s’en sert.
reading-did-not-accuse =
    { $player ->
        [you] Personne ne t’a répondu au tour { $turn }, et aucune accusation n’a suivi.
       *[other] Personne n’a répondu à { $player } au tour { $turn }, et aucune accusation n’a suivi.
    }
reading-keeps-naming =
    { $player ->
        [you]
            { $times ->
                [2] Tu as demandé deux fois la carte { $card }.
                [3] Tu as demandé trois fois la carte { $card }.
               *[other] Tu as demandé { $times } fois la carte { $card }.
            }
       *[other]
            { $times ->
                [2] { $player } a demandé deux fois la carte { $card }.
                [3] { $player } a demandé trois fois la carte { $card }.
               *[other] { $player } a demandé { $times } fois la carte { $card }.
            }
    }

## The level of help

level-label = Niveau d’aide
level-paper-meaning = Tes marques et le relevé. Si tu bloques, demande une piste.
level-clerk-meaning = Parlour reporte chaque tour dans la grille. À toi de réfléchir.
level-deduce-meaning = Parlour remplit tout ce qui est certain.
level-odds-meaning = En plus : les chances pour le reste, quoi demander et quoi montrer.
level-capped = L’hôte a limité ton aide au niveau « { $level } ».
nudge-title = Une piste
nudge-in-column =
    { $player ->
        [you] Il y a quelque chose à déduire dans ta colonne.
       *[other] Il y a quelque chose à déduire chez { $player }.
    }
nudge-in-category = Il y a quelque chose à déduire sous « { $category } ».
nudge-wrong-mark =
    { $player ->
        [you] Une marque de ta colonne contredit les tours notés.
       *[other] Une de tes marques chez { $player } contredit les tours notés.
    }
nudge-row = Regarde la ligne « { $card } ».
nudge-where = Où ?
nudge-mark-it = Marquer
nudge-rub-out = Effacer
nudge-another = Une autre piste
nudge-nothing = Pour l’instant, rien ne t’a échappé.
nudge-clash = Tes notes ne peuvent pas toutes être vraies.

## Every game: the top bar

game-how-to-play = Règles du jeu
game-change = Modifier la partie
game-restart = Recommencer
game-unmute = Remettre le son
game-mute = Couper le son

## Every game: setting up

game-setup-players = Joueurs
game-setup-solo = Solo
game-setup-back = Retour au jeu
game-setup-start = Commencer
game-setup-seat-name = Nom à la place { $number }
game-setup-seat-player = Qui joue à la place { $number }
game-setup-person = Humain
game-player-number = Joueur { $number }
bot-skill =
    { $skill ->
        [novice] Novice
        [keen] Assidu
        [master] Maître
        [forgetful] Étourdi
        [sharp] Malin
       *[perfect] Parfait
    }
bot-of-skill =
    { $skill ->
        [novice] Robot novice
        [keen] Robot assidu
        [master] Robot maître
        [forgetful] Robot étourdi
        [sharp] Robot malin
       *[perfect] Robot parfait
    }
game-turn-time = Temps par tour
game-no-clock = Sans chrono
game-turn-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
game-match-length = Durée du match
game-one-deal = Une manche
game-first-to = En { $target } points

## Every game: starting a ranked game

ranked-start-switch = Partie classée : chrono sans pause
ranked-start-looking = Recherche d’un serveur…
ranked-start-no-server = Pas de serveur : cette partie ne compte que pour ton record.
ranked-start-name = Ton nom, pour le classement
ranked-start-back = Retour à ta partie classée
ranked-start-clock-running = Le chrono tourne
ranked-start-give-up-title = Abandonner ta partie classée ?
ranked-start-keep = La garder
ranked-start-give-up = L’abandonner
ranked-start-give-up-warning = Elle n’est pas finie, et la nouvelle la remplacera pour de bon.

## Every game: playing

game-time = Temps
game-seconds-left = Secondes restantes
game-turn = Tour
game-end-of-deal = Fin de la manche
game-over = Fin de partie
game-whose-turn =
    { $player ->
        [you] À toi de jouer
       *[other] À { $player } de jouer
    }
game-timed-out =
    { $player ->
        [you] Temps écoulé pour toi.
       *[other] Temps écoulé pour { $player }.
    }
game-player-forfeited =
    { $player ->
        [you] Tu as déclaré forfait.
       *[other] { $player } a déclaré forfait.
    }
game-forfeited = Forfait
game-points-of-target =
    { $points ->
        [one] { $points } point sur { $target }
       *[other] { $points } points sur { $target }
    }

## Every game: saving and resuming

game-resume = Reprendre { $game }
game-started-afresh = Nouvelle partie lancée.
game-not-saved = Cette partie n’est pas enregistrée : { $cause }.
game-last-set-aside = Parlour a mis de côté ta dernière partie : { $cause }.
game-bests-set-aside = Parlour a mis de côté tes records : { $cause }.
game-best-not-saved = Ton record n’a pas été enregistré : { $cause }.

## Every game: the result

game-next-deal = Manche suivante
game-play-again = Rejouer
game-result = Résultat
game-new-best = Record !
game-show-result = Afficher le résultat
game-see-board = Voir le plateau
game-wins =
    { $player ->
        [you] Tu as gagné !
       *[other] { $player } a gagné
    }
game-takes-deal =
    { $player ->
        [you] Tu remportes la manche
       *[other] { $player } remporte la manche
    }
game-wins-match =
    { $player ->
        [you] Tu remportes le match !
       *[other] { $player } remporte le match
    }
game-tie =
    { $with_you ->
        [yes] { $players } : égalité
       *[no] { $players } : égalité
    }
ranking-list = Classement
ranking-place = N°{ $place }
ranking-tied = ex æquo
ranking-how-points-work = Match en { $target } points : un point par joueur qui finit derrière toi.
ranking-tally = Gagnées : { $won } · perdues : { $lost }
ranking-guest = Sans compte
ranking-bot = Robot
ranking-away = Hors ligne
ranking-left = A quitté

## Don’t Click Twice

click-twice-title = Jamais deux fois
click-twice-blurb = Toujours une nouvelle carte
click-twice-how-to-pick = Choisis une fois chaque carte du plateau. Chaque nouvelle carte rapporte un point.
click-twice-how-to-remember = Après chaque choix, les cartes se retournent et se mélangent : retiens les images, pas les places.
click-twice-how-to-lose = Si tu choisis deux fois la même carte, c’est perdu.
click-twice-how-to-win = Pour gagner, termine les { $boards } plateaux, soit { $picks } cartes.
click-twice-score-in-words = score { $score }
click-twice-deck-animals = Animaux
click-twice-deck-pokemon = Pokémon
click-twice-switch-to-animals = Passer aux Animaux
click-twice-switch-to-pokemon = Passer aux Pokémon
click-twice-score = Score
click-twice-best = Record
click-twice-fetching = Chargement des cartes…
click-twice-play-with-animals = Jouer avec les animaux
click-twice-credit-pokemon = Source : PokéAPI. Images © Nintendo, Creatures et Game Freak.
click-twice-credit-animals = Animaux de Twemoji, CC BY 4.0.
click-twice-board = Plateau { $number } sur { $boards }
click-twice-picked =
    { $picked ->
        [one] { $picked } carte choisie sur { $cards }
       *[other] { $picked } cartes choisies sur { $cards }
    }
click-twice-cards = Cartes
click-twice-tag-twice = 2 fois
click-twice-tag-safe = Bonne
click-twice-pokemon-number = N° { $number }
click-twice-picked-twice = Tu as choisi « { $card } » deux fois
click-twice-final-score = Score : { $score } sur { $most }
click-twice-won = Tu as gagné !
click-twice-won-detail = Les { $boards } plateaux : { $picks } cartes sans un doublon

## Don’t Click Twice: fetching the Pokémon

click-twice-no-list = Le site PokéAPI n’a donné aucune carte : { $cause }.
click-twice-no-pictures = Le site des images n’a rien fourni : { $cause }.
click-twice-cause-unreachable = il est injoignable. Vérifie ta connexion
click-twice-cause-status = il a répondu par le code { $status }
click-twice-cause-late =
    { $count ->
        [one] il n’a pas répondu en { $count } seconde
       *[other] il n’a pas répondu en { $count } secondes
    }
click-twice-cause-not-picture = sa réponse n’était pas une image
click-twice-cause-not-list = sa réponse n’était pas la liste des Pokémon
click-twice-cause-short-list = sa liste était trop courte, avec { $found } des { $wanted } premiers Pokémon
click-twice-settings-title = Cartes Pokémon
click-twice-settings-hint = « Jamais deux fois » va chercher ses cartes sur PokéAPI. Si ton réseau le bloque, indique ici un site miroir.
click-twice-api-address = Adresse de PokéAPI
click-twice-artwork-address = Adresse des images

## Animals: the captions of small cards

animal-dog = Chien
animal-cat = Chat
animal-mouse = Souris
animal-rabbit = Lapin
animal-fox = Renard
animal-bear = Ours
animal-panda = Panda
animal-koala = Koala
animal-tiger = Tigre
animal-lion = Lion
animal-cow = Vache
animal-pig = Cochon
animal-frog = Grenouille
animal-monkey = Singe
animal-hen = Poule
animal-penguin = Manchot
animal-owl = Hibou
animal-duck = Canard
animal-horse = Cheval
animal-bee = Abeille
animal-butterfly = Papillon
animal-snail = Escargot
animal-ladybird = Coccinelle
animal-turtle = Tortue
animal-snake = Serpent
animal-octopus = Pieuvre
animal-crab = Crabe
animal-fish = Poisson
animal-dolphin = Dauphin
animal-whale = Baleine
animal-elephant = Éléphant
animal-giraffe = Girafe
animal-hedgehog = Hérisson
animal-parrot = Perroquet
animal-crocodile = Crocodile
animal-camel = Chameau

## Pairs

pairs-title = Paires
pairs-blurb = De 1 à 4 joueurs
pairs-how-to-match = Retourne deux tuiles. Si elles sont pareilles, la paire est à toi et tu rejoues.
pairs-how-to-miss = Sinon, elles se retournent et c’est au joueur suivant, qui peut jouer sans attendre.
pairs-how-to-win = Qui a le plus de paires gagne. En solo, bats ton record : le chrono part à la première tuile.
pairs-count-pairs =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
pairs-progress =
    { $found ->
        [one] { $found } paire trouvée sur { $pairs }
       *[other] { $found } paires trouvées sur { $pairs }
    }
pairs-found =
    { $player ->
        [you] Tu as trouvé une paire : { $face }.
       *[other] { $player } a trouvé une paire : { $face }.
    }
pairs-missed =
    { $player ->
        [you] Tu as raté : { $first } et { $second }.
       *[other] { $player } a raté : { $first } et { $second }.
    }
pairs-grid = Grille
pairs-theme = Tuiles
pairs-theme-icons = Icônes
pairs-theme-animals = Animaux
pairs-theme-numbers = Nombres
pairs-no-best = Pas encore de record ici.
pairs-your-best =
    { $moves ->
        [one] Ton record : { $time } en { $moves } coup.
       *[other] Ton record : { $time } en { $moves } coups.
    }
pairs-all-found = Toutes les paires sont trouvées
pairs-count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
pairs-tiles = Tuiles
pairs-clock-waits = Le chrono part à la première tuile
pairs-moves = Coups
pairs-pairs-found = Paires
pairs-scores = Scores
pairs-tile-face-down = Tuile { $number } : face cachée
pairs-tile-face-up = Tuile { $number } : { $face }
pairs-tile-matched = Tuile { $number } : { $face }, paire trouvée
pairs-tile-matched-by =
    { $player ->
        [you] Tuile { $number } : { $face }, paire trouvée par toi
       *[other] Tuile { $number } : { $face }, paire trouvée par { $player }
    }

## Pairs: what is on a tile, written as it is after a colon, with no article

pairs-icon-cherry = cerise
pairs-icon-sun = soleil
pairs-icon-leaf = feuille
pairs-icon-fish = poisson
pairs-icon-moon = lune
pairs-icon-heart = cœur
pairs-icon-rocket = fusée
pairs-icon-key = clé
pairs-icon-bike = vélo
pairs-icon-anchor = ancre
pairs-icon-ghost = fantôme
pairs-icon-music = musique
pairs-icon-flame = flamme
pairs-icon-bell = cloche
pairs-icon-cat = chat
pairs-icon-snowflake = flocon
pairs-icon-umbrella = parapluie
pairs-icon-gem = diamant
pairs-animal-dog = chien
pairs-animal-mouse = souris
pairs-animal-fox = renard
pairs-animal-panda = panda
pairs-animal-tiger = tigre
pairs-animal-cow = vache
pairs-animal-frog = grenouille
pairs-animal-hen = poule
pairs-animal-owl = hibou
pairs-animal-horse = cheval
pairs-animal-butterfly = papillon
pairs-animal-ladybird = coccinelle
pairs-animal-snake = serpent
pairs-animal-crab = crabe
pairs-animal-dolphin = dauphin
pairs-animal-elephant = éléphant
pairs-animal-hedgehog = hérisson
pairs-animal-crocodile = crocodile

## Whodunit

whodunit-title = Qui a fait le coup ?
whodunit-blurb = Résous l’affaire, sans plateau
whodunit-how-to-aim = Une carte de chaque sorte est cachée dans l’enveloppe, et les autres sont distribuées. Trouve les cartes cachées avant tout le monde.
whodunit-how-to-ask = À ton tour, touche les cartes de ta question, puis Demander. La pièce doit être marquée par les dés.
whodunit-how-to-answer = La question fait le tour jusqu’à ce que quelqu’un ait une de ces cartes et la montre en secret à qui l’a posée. Si tu en as plusieurs, touche celle à montrer. En ligne, tu as six secondes.
whodunit-how-to-note = Une carte qui est dans une main n’est pas dans l’enveloppe. Chaque tour est noté pour toi. Maintiens une carte pour voir ce qu’on en sait, ou pour la marquer.
whodunit-how-to-accuse = Quand tu n’as plus de doute, touche Accuser, avant ou après ta question. Si c’est juste, tu gagnes. Sinon, tu ne fais plus que répondre.
whodunit-turn-number = Tour { $number }
whodunit-solved-it = A trouvé
whodunit-accused-wrongly = Accusation fausse
whodunit-passed =
    { $player ->
        [you] Tu n’en avais aucune.
       *[other] { $player } n’en avait aucune.
    }
whodunit-box = Édition
whodunit-short-deck = Partie courte
whodunit-help = Aide
whodunit-help-for = Aide pour { $name }
whodunit-coach = Coach
whodunit-bar = Ton coup
whodunit-table = À la table
whodunit-time-left = Secondes restantes
whodunit-said-in-turn = joue
whodunit-said-answering = répond
whodunit-said-passed = n’en a aucune
whodunit-said-showed = a montré une carte
whodunit-said-out = hors jeu
whodunit-ask = Demander
whodunit-end-turn = Finir le tour
whodunit-open-envelope = Ouvrir l’enveloppe
whodunit-hurry = Plus vite
whodunit-tap-one-of-each = À toi : une carte de chaque sorte
whodunit-out-of-reach = Choisis une pièce avec les dés
whodunit-ready = Ta question est prête
whodunit-if-wrong = Si c’est faux, tu es hors jeu
whodunit-tap-to-show = Quelle carte montrer à { $name } ?
whodunit-you-must-show = Tu montres { $card }
whodunit-card-chosen = Elle sera montrée à la fin du délai
whodunit-is-answering = { $name } répond
whodunit-nobody-answered = Personne n’a pu répondre.
whodunit-several-showed =
    { $count ->
        [one] { $count } personne a montré une carte.
       *[other] { $count } personnes ont montré une carte.
    }
whodunit-skip-guide = Passer le guide
whodunit-guide-question = Que cache l’enveloppe ?
whodunit-guide-question-rooms = Pas tes cartes. Demandes-en d’autres : une de chaque sorte, dont une pièce avec les dés.
whodunit-guide-question-cards = Pas tes cartes. Touches-en d’autres et demande-les.
whodunit-guide-answer = Une carte montrée n’est pas dans l’enveloppe. Accuse quand il en reste une par sorte.
whodunit-guide-practice = À une vraie table, tu notes ceci. Essaie :
whodunit-practice-tap = Touche les cartes citées
whodunit-practice-other-card = L’une d’elles n’a pas été citée
whodunit-practice-other-player = Pas tout à fait. La note dit qui a montré.
whodunit-practice-done = Voilà un tour noté. Ici, c’est fait pour toi.
whodunit-good-question = Bonne question.
whodunit-better-question = Mieux : { $cards }. { $why }
whodunit-good-showing = Bonne carte à montrer.
whodunit-better-showing = Mieux : { $card }, que { $name } connaissait déjà.
whodunit-could-have-accused = Tu en savais assez pour accuser.
whodunit-wrong-accusation = Cette accusation t’a coûté la partie.
whodunit-no-slip = Le coach n’a rien trouvé à redire.
whodunit-moment = Le tour { $number } a le plus compté
whodunit-play-on = Reprendre à ce tour
whodunit-play-on-hint = Ce que tu n’avais pas vu est redistribué.
whodunit-rating = Cote { $rating } ({ $change })
whodunit-rating-after =
    { $count ->
        [one] Ta cote : { $rating }, après { $count } partie
       *[other] Ta cote : { $rating }, après { $count } parties
    }

## Suit Clash

suit-clash-title = Choc des couleurs
suit-clash-blurb = Suis la couleur, vide ta main
suit-clash-how-to-aim = Débarrasse-toi de tes cartes. La dernière personne à en avoir a perdu.
suit-clash-how-to-follow = Joue une carte de la couleur demandée. Si tu n’en as pas, pioche : une carte de cette couleur se joue aussitôt, sinon tu passes ton tour.
suit-clash-how-to-lead = La carte la plus forte remporte le pli (l’as bat le roi). Qui gagne le pli prend la main et entame avec la carte de son choix.
suit-clash-how-to-take = Quand la pioche est vide, tu prends la carte du dessus de la pile. Le pli est nul, et le joueur suivant entame.
suit-clash-how-to-void = Après { $rounds } plis nuls de suite, moins tu as de cartes, meilleure est ta place.
suit-clash-how-to-score = Dans un match aux points, chaque manche te rapporte un point par joueur qui finit derrière toi.
suit-clash-option-draw-until = Piocher jusqu’à pouvoir jouer
suit-clash-four-colours = Cartes à quatre teintes
suit-clash-in-hand =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
suit-clash-out = A fini
suit-clash-cards-left =
    { $count ->
        [one] { $count } carte restante
       *[other] { $count } cartes restantes
    }
suit-clash-ended-void = { $rounds } plis nuls de suite ont mis fin à la manche.

## Suit Clash: the cards

suit-clash-suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
suit-clash-card =
    { $suit ->
        [clubs]
            { $rank ->
                [11] Valet de trèfle
                [12] Dame de trèfle
                [13] Roi de trèfle
                [14] As de trèfle
               *[other] { $rank } de trèfle
            }
        [diamonds]
            { $rank ->
                [11] Valet de carreau
                [12] Dame de carreau
                [13] Roi de carreau
                [14] As de carreau
               *[other] { $rank } de carreau
            }
        [hearts]
            { $rank ->
                [11] Valet de cœur
                [12] Dame de cœur
                [13] Roi de cœur
                [14] As de cœur
               *[other] { $rank } de cœur
            }
       *[spades]
            { $rank ->
                [11] Valet de pique
                [12] Dame de pique
                [13] Roi de pique
                [14] As de pique
               *[other] { $rank } de pique
            }
    }
suit-clash-card-as-object =
    { $suit ->
        [clubs]
            { $rank ->
                [11] le valet de trèfle
                [12] la dame de trèfle
                [13] le roi de trèfle
                [14] l’as de trèfle
               *[other] le { $rank } de trèfle
            }
        [diamonds]
            { $rank ->
                [11] le valet de carreau
                [12] la dame de carreau
                [13] le roi de carreau
                [14] l’as de carreau
               *[other] le { $rank } de carreau
            }
        [hearts]
            { $rank ->
                [11] le valet de cœur
                [12] la dame de cœur
                [13] le roi de cœur
                [14] l’as de cœur
               *[other] le { $rank } de cœur
            }
       *[spades]
            { $rank ->
                [11] le valet de pique
                [12] la dame de pique
                [13] le roi de pique
                [14] l’as de pique
               *[other] le { $rank } de pique
            }
    }
suit-clash-mark-jack = V
suit-clash-mark-queen = D
suit-clash-mark-king = R
suit-clash-mark-ace = A

## Suit Clash: the commentary

suit-clash-played =
    { $player ->
        [you] Tu as joué { $card }.
       *[other] { $player } a joué { $card }.
    }
suit-clash-drew =
    { $player ->
        [you]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] Tu n’avais pas de trèfle et tu as pioché { $count } carte.
                       *[other] Tu n’avais pas de trèfle et tu as pioché { $count } cartes.
                    }
                [diamonds]
                    { $count ->
                        [one] Tu n’avais pas de carreau et tu as pioché { $count } carte.
                       *[other] Tu n’avais pas de carreau et tu as pioché { $count } cartes.
                    }
                [hearts]
                    { $count ->
                        [one] Tu n’avais pas de cœur et tu as pioché { $count } carte.
                       *[other] Tu n’avais pas de cœur et tu as pioché { $count } cartes.
                    }
               *[spades]
                    { $count ->
                        [one] Tu n’avais pas de pique et tu as pioché { $count } carte.
                       *[other] Tu n’avais pas de pique et tu as pioché { $count } cartes.
                    }
            }
       *[other]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] { $player } n’avait pas de trèfle et a pioché { $count } carte.
                       *[other] { $player } n’avait pas de trèfle et a pioché { $count } cartes.
                    }
                [diamonds]
                    { $count ->
                        [one] { $player } n’avait pas de carreau et a pioché { $count } carte.
                       *[other] { $player } n’avait pas de carreau et a pioché { $count } cartes.
                    }
                [hearts]
                    { $count ->
                        [one] { $player } n’avait pas de cœur et a pioché { $count } carte.
                       *[other] { $player } n’avait pas de cœur et a pioché { $count } cartes.
                    }
               *[spades]
                    { $count ->
                        [one] { $player } n’avait pas de pique et a pioché { $count } carte.
                       *[other] { $player } n’avait pas de pique et a pioché { $count } cartes.
                    }
            }
    }
suit-clash-took =
    { $player ->
        [you] Tu as pris { $card }. Le pli est nul.
       *[other] { $player } a pris { $card }. Le pli est nul.
    }
suit-clash-leads =
    { $player ->
        [you] Tu entames.
       *[other] { $player } entame.
    }
suit-clash-last-card-call = Dernière carte !
suit-clash-went-out =
    { $player ->
        [you]
            { NUMBER($place, type: "ordinal") ->
                [one] Tu as fini à la { $place }re place.
               *[other] Tu as fini à la { $place }e place.
            }
       *[other]
            { NUMBER($place, type: "ordinal") ->
                [one] { $player } a fini à la { $place }re place.
               *[other] { $player } a fini à la { $place }e place.
            }
    }

## Suit Clash: the table

suit-clash-your-hand = Ta main
suit-clash-task-lead = À toi : joue ce que tu veux
suit-clash-task-draw =
    { $suit ->
        [clubs] À toi : pas de trèfle
        [diamonds] À toi : pas de carreau
        [hearts] À toi : pas de cœur
       *[spades] À toi : pas de pique
    }
suit-clash-task-follow =
    { $suit ->
        [clubs] À toi : joue trèfle
        [diamonds] À toi : joue carreau
        [hearts] À toi : joue cœur
       *[spades] À toi : joue pique
    }
suit-clash-take-top = Prendre la carte du dessus
suit-clash-draw-until = Piocher jusqu’à pouvoir jouer
suit-clash-draw = Piocher
suit-clash-last-move = Dernier coup
suit-clash-void-warning =
    { $count ->
        [one] Encore { $count } pli nul et la manche s’arrête.
       *[other] Encore { $count } plis nuls et la manche s’arrête.
    }
suit-clash-out-in-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re place
       *[other] { $place }e place
    }
suit-clash-last-card = Plus qu’une
suit-clash-deck =
    { $count ->
        [one] Pioche : { $count } carte
       *[other] Pioche : { $count } cartes
    }
suit-clash-pile = Pile
suit-clash-free-lead = Au choix
suit-clash-controller = A la main :

## Playing with friends

room-friends-title = Jouer entre amis
watch-menu = Regarder
watch-menu-detail = Les parties en cours
leaderboard-title = Classements
room-join-title = Rejoindre un salon ou une table
room-code-or-link = Code ou lien
room-find = Chercher
room-which-host = Qui héberge ?
room-which-host-detail = Tape l’adresse que l’autre appareil affiche sous « Hébergement Wi-Fi ». Avec son lien ou son QR code, elle est inutile.
room-hosts-address = Adresse de l’appareil
room-start-table = Ouvrir une table de Cluedo
room-start-table-detail = Une personne note, et tous les carnets suivent
room-create = Créer un salon
ranked-closed = La partie classée est terminée
ranked-game = Une partie classée
room-back-to-seat = Retour à ta place
room-seat-gone = Tu n’as plus de place
room-last = Ton dernier salon
ranked-resume = Reprendre { $game }
room-with-code = Salon { $code }

## Arriving at a room

room-bad-code = Ce n’est pas un code de salon
room-bad-link = Ce lien est abîmé
room-bad-link-detail = Le serveur qu’il indique n’est pas une adresse web. Redemande le lien.
room-new-server = Utiliser ce serveur ?
room-new-server-detail = Le salon est sur { $server }, un serveur que ce téléphone n’a jamais utilisé.
room-new-server-sees = Il verra ton nom et tes coups, mais rien de ton carnet.
room-new-server-adopt = En faire mon serveur habituel
room-new-server-decline = Plus tard
room-new-server-connect = Continuer
room-guest-named = { $name } (sans compte)
room-with-players = Avec { $players }
room-seat-given-up = Ta place a été libérée pendant ton absence.
room-can-watch = Tu peux regarder, et prendre une place dès qu’il s’en libère une.
room-cannot-watch = Il n’y a plus de place pour regarder.
room-watch = Regarder
room-join = Rejoindre
room-title = Salon
room-refused = Impossible d’entrer
room-server-asked = Parlour a interrogé { $server }.
room-try-another = En rejoindre ou en créer un autre
room-closed = Le salon a fermé
room-closed-detail = Ses joueurs sont partis, ou il ne s’y est rien passé pendant une heure.
room-removed = Tu n’es plus dans le salon
room-removed-detail = L’hôte t’a fait sortir de ce salon.
room-replaced = Tu joues ailleurs
room-replaced-detail = Un autre onglet ou téléphone a pris ta place.
room-play-here = Jouer plutôt ici
room-not-left = Faute de connexion, tu n’as pas quitté le salon.
room-game-goes-on = La partie continue sans toi.
room-game-waits = Ta partie t’attend, mais pas longtemps.
room-go-back = Y retourner

## A room between games

lobby-target = Match en { $count } points.
lobby-clock =
    { $count ->
        [one] { $count } seconde par tour.
       *[other] { $count } secondes par tour.
    }
lobby-no-clock = Sans chrono.
lobby-waiting-for-host = On attend que l’hôte lance la partie.
lobby-abandoned = Il ne restait personne pour jouer la dernière manche, donc elle ne compte pas.
lobby-invite = Inviter
lobby-players = Joueurs
lobby-add-bot = Ajouter un robot
lobby-add-bot-heading = Ajouter un robot (pas de points au classement)
room-leave = Quitter
room-next-deal = Manche suivante
lobby-start = Commencer
lobby-host = Hôte
lobby-away = Hors ligne
lobby-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
lobby-won =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
lobby-remove = Retirer { $name }
lobby-remove-title = Retirer { $name } du match ?
lobby-remove-confirm = Retirer
lobby-remove-person = En cas de retour avant la fin, ses points lui seront rendus.
lobby-remove-bot = Un robot part avec ses points.
room-waiting-for = On attend { $players }
room-leaving-held-up = Faute de connexion, tu n’as pas encore quitté le salon. Reste sur cet écran : ce sera fait dès qu’elle reviendra.
room-take-seat = Prendre place
lobby-settings = Réglages
lobby-game = Jeu
lobby-public = Tout le monde peut regarder
lobby-end-match-title = Arrêter ce match ?
lobby-end-match-detail = Tous les points repartent de zéro.
lobby-play-on = Continuer
lobby-end-match = Arrêter
lobby-invite-title = Inviter des amis
lobby-link = Lien
lobby-localhost = Un lien localhost ne s’ouvre que sur cet ordinateur. Pour inviter des téléphones, ouvre Parlour à son adresse Wi-Fi.
room-code = Code du salon

## A game in a room

room-unplayed = Personne n’a joué, donc cette partie ne rapporte aucun point.
room-bot-no-points = Une partie avec un robot ne rapporte aucun point au classement.
room-points-given = Les points ont été ajoutés au classement.
room-host-starts-next = C’est l’hôte qui lance la suivante.
room-change-game = Changer de jeu
room-back-to-lobby = Retour au salon
room-rematch = Revanche
room-leave-title = Quitter la partie ?
room-leave-detail = À moins d’avoir déjà fini, tu déclares forfait et tu prends la dernière place. Les autres continuent.
room-leave-match-title = Quitter le match ?
room-leave-match-detail = Les autres continuent. Si tu reviens avant la fin, tu retrouves tes points.
room-leave-last = Personne d’autre n’est là pour continuer : le salon va fermer.
room-last-time-out = Si ton temps s’écoule encore une fois, tu déclares forfait.
room-forfeited-on-time = Forfait : ton temps s’est écoulé trois fois de suite.
room-stay = Rester
room-paused = En pause
room-pause-countdown = Secondes pour revenir
room-pause-detail =
    { $count ->
        [one] Sa connexion a été coupée. La partie est en pause : sans retour à temps, ce sera un forfait.
       *[other] Une connexion a été coupée. La partie est en pause : sans retour à temps, ce sera un forfait.
    }
room-pause-extend = Attendre une minute de plus
watch-other-games = Autres parties
watch-list-title = Parties en cours
watch-commentary = Commentaires
room-reactions = Réactions
room-react = Réagir
ranked-line = Classée : le serveur distribue et chronomètre
ranked-leaderboard = Classement
ranked-play-again = Rejouer

## Watching

watch-title = Regarder
watch-none = Aucune partie en cours. Celle d’un salon apparaît ici si son hôte laisse tout le monde regarder.
watch-games = Parties

## Leaderboards

leaderboard-solo = { $game } solo
leaderboard-choice = Classement
leaderboard-previous = Précédente
leaderboard-next = Suivante
leaderboard-page = { $page } sur { $pages }
leaderboard-solo-hint = La meilleure partie classée de chaque joueur, au temps puis au nombre de coups.
leaderboard-points-hint = 3 points pour la première place, 2 pour la deuxième, 1 pour la troisième. Les forfaits et les parties avec un robot ne rapportent rien.
leaderboard-empty = Ce classement est encore vide. Joue une partie pour l’inaugurer.
leaderboard-standings = Positions
leaderboard-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
leaderboard-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
leaderboard-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

## Names

name-guest = Sans compte
name-yours = Ton nom
name-playing-as = Tu joues sous le nom { $name }
name-unnamed = Anonyme
name-unnamed-numbered = Anonyme { $number }
name-deleted = Ancien joueur
name-not-used = Impossible d’utiliser le nom « { $name } » : tu joues donc sous le nom « Anonyme ».

## Accounts

account-title = Ton compte
account-guest = Tu joues sans compte
account-signed-in-as = Compte : { $name }
account-rename = Changer de nom
account-rename-hint = Les autres le voient dans les salons et les classements.
account-renamed = Nom modifié.
account-sign-up = Créer un compte
account-sign-up-hint = Tes résultats te suivent. Choisis un mot de passe d’au moins { $shortest } caractères.
account-signed-up = Compte créé.
account-sign-in = Se connecter
account-sign-in-hint = Si tu as une place dans un salon, tu la gardes.
account-bring-results = Ajouter les résultats obtenus sans compte sur ce téléphone
account-signed-in = Connexion réussie.
account-change-password = Changer de mot de passe
account-change-password-hint = Tes autres téléphones seront déconnectés, et tu recevras un nouveau code de secours.
account-forgot = Oublié ?
account-recover = Récupérer le compte
account-recover-hint = Saisis le code de secours reçu avec ton dernier mot de passe, puis choisis-en un nouveau.
account-recovery-code = Code de secours
account-code-hint = Si tu oublies ton mot de passe, il te permettra de revenir. Note-le ou prends-le en photo : il ne sera plus affiché.
account-code-copy = Copier
account-code-copied = Copié. Colle-le en lieu sûr.
account-code-kept = C’est noté
account-needs-https = Les comptes exigent une adresse en https://. Ici, d’autres sur le réseau pourraient lire un mot de passe.
account-password-in-doubt = La connexion a été coupée : ton mot de passe et ton code de secours ont peut-être changé. Renvoie ce formulaire pour en avoir le cœur net.
account-sign-up-in-doubt = La connexion a été coupée : le compte a peut-être été créé. Renvoie ce formulaire pour en avoir le cœur net.
account-delete-in-doubt = La connexion a été coupée : le compte a peut-être été supprimé.
account-sign-out-title = Te déconnecter et céder ta place ?
account-sign-out-detail = Un salon ou une partie classée t’attend. Te déconnecter revient à déclarer forfait.
account-stay = Garder ma session
field-reveal = Afficher la saisie
field-conceal = Masquer la saisie
account-password-changed = Mot de passe modifié.
account-delete = Supprimer le compte
account-delete-hint = Ton nom et tous tes résultats seront effacés. C’est définitif.
account-deleted = Compte supprimé.
account-name = Nom
account-password = Mot de passe
account-new-password = Nouveau mot de passe
account-sign-out = Se déconnecter
account-signing-out = Déconnexion…
account-signed-out = Compte déconnecté.
account-lost-label = Compte déconnecté
account-lost = Le compte « { $name } » a été déconnecté.
account-lost-detail = Le compte « { $name } » a été déconnecté. Son mot de passe a peut-être changé, ou il a été supprimé.
account-stay-guest = Rester sans compte
account-sign-in-again = Se reconnecter
account-still-asking = La dernière demande est encore en cours. Réessaie.
account-not-kept = Ce téléphone va oublier qui tu es : { $cause }.

## The connection

connection-connecting = Connexion
connection-online = En ligne
connection-reconnecting = Reconnexion
connection-offline = Hors ligne
connection-label = État de la connexion
connection-waiting = Connexion…
connection-no-server = Pas de serveur de salons
connection-no-answer = Aucune réponse à l’adresse { $server }. Vérifie ta connexion, ou indique un autre serveur dans Réglages, sous « Avancé ».
connection-static-host = { $server } ne fournit que l’appli. Pour le Cluedo, partage une enquête et mettez-vous à jour par son code QR. Pour un salon, rejoins quelqu’un qui héberge sur ton Wi-Fi.
connection-none-named = Ouvre un lien de salon qu’on t’a envoyé, ou indique un serveur dans Réglages, sous « Avancé ».
connection-not-needed = Le carnet et les jeux de cartes marchent sans serveur.
connection-settings = Réglages
rest-title = Un instant
rest-on-its-way = Chargement du reste de Parlour…
rest-failed = Cette partie n’est pas encore arrivée
rest-failed-detail = Vérifie ta connexion. Elle s’ouvrira dès son arrivée. Si tu es en ligne et qu’elle n’arrive pas, recharge.
connection-lost = La connexion a été coupée. Réessaie.
connection-not-done = Faute de connexion, ça n’a pas été fait.

## Codes of rooms and tables

code-room-length = Un code de salon a { $length } lettres ou chiffres, et celui-ci en a { $count }.
code-room-character = Aucun code de salon ne contient « { $character } ».
code-one-short = Il manque un caractère à « { $typed } » : un code a { $length } lettres ou chiffres.
code-one-long = Il y a un caractère de trop dans « { $typed } » : un code a { $length } lettres ou chiffres.
code-length = Un code a { $length } lettres ou chiffres, et « { $typed } » en a { $count }.
code-character = Aucun code ne contient « { $character } ». Vérifie « { $typed } » avec la personne qui te l’a envoyé.
code-several = Il y a deux codes ici, { $first } et { $second }. Garde seulement celui que tu veux.

## Why the server refused

fault-malformed = Le serveur n’a pas pu lire ce message.
fault-too-large = Ce message est trop gros.
fault-too-fast = Trop de demandes à la fois. Attends un instant.
fault-hello-first = Une connexion commence par un seul message « hello ».
fault-version = L’appli et le serveur n’ont pas la même version de Parlour. Mets à jour la plus ancienne.
fault-busy = Le serveur est complet. Réessaie plus tard.
fault-too-many-connections = Trop de téléphones de ce réseau sont connectés au serveur. Ferme Parlour sur quelques-uns.
fault-storage = Le serveur n’a pas pu l’enregistrer, donc ça n’a pas été fait.
fault-no-such-room = Aucun salon ni aucune table n’a ce code. C’est peut-être déjà fermé.
fault-too-many-guesses = Trop de codes ont été essayés depuis ce réseau. Attends une minute.
fault-too-many-rooms = Trop de salons ou de tables sont ouverts depuis ce réseau.
fault-not-seated = Tu n’as pas de place dans ce salon.
fault-not-host = C’est réservé à l’hôte.
fault-full = Toutes les places sont prises.
fault-started = Une partie est en cours.
fault-too-few-players = Il faut plus de joueurs pour ce jeu.
fault-too-many-players = Ce jeu n’a pas assez de places pour tous les joueurs du salon.
fault-not-allowed = Ce n’est pas possible dans ce salon.
fault-no-such-table = Cette table n’est pas ouverte sur le serveur. Elle a peut-être fermé, ou son hôte est hors ligne.
fault-table-full = Il y a déjà dix téléphones à cette table.
fault-table-log-full = Le relevé de cette table est plein : la modification n’a pas été faite.
fault-table-locked = Cette table est verrouillée. Demande à l’hôte de l’ouvrir.
fault-turned-away = La table a refusé ta demande.
fault-removed = L’hôte a retiré ce téléphone de la table. Tu gardes tes notes.
fault-paused = La partie est en pause.
fault-stale = Ce coup était pour un tour déjà passé.
fault-not-your-turn = Ce n’est pas ton tour.
fault-illegal-move = Les règles ne permettent pas ce coup maintenant.
fault-bad-name = Un nom doit avoir de 1 à { $longest } caractères.
fault-name-taken = Ce nom appartient à un compte. Choisis-en un autre, ou connecte-toi.
fault-name-reserved = Parlour donne ce nom à qui n’en a pas. Choisis-en un autre.
fault-bad-password = Un mot de passe doit avoir de { $shortest } à { $longest } caractères.
fault-wrong-password = Nom ou mot de passe incorrect.
fault-wrong-recovery-code = Ce nom et ce code de secours ne correspondent pas.
fault-too-many-attempts = Trop de mots de passe ont été essayés. Attends une minute.
fault-needs-account = Il faut un compte pour ça.
fault-has-account = Tu utilises déjà un compte. Déconnecte-toi d’abord.
fault-unknown = Le serveur a refusé.

## Text size

text-size-label = Taille du texte
text-size-sample = Aa

## Hosting on this Wi-Fi

host-start = Héberger sur ce Wi-Fi
host-start-detail = Cet appareil relie tout le monde, sans Internet.
host-title = Hébergement Wi-Fi
host-who-is-here = Qui est là
host-nobody-here = Personne n’est encore là.
host-here = En ce moment : { $names }.
host-address = Adresse de cet appareil
host-open-address = Invite les autres depuis ta table ou ton salon. Sur ce Wi-Fi, tout le monde peut aussi ouvrir Parlour ici, sans rien installer :
host-other-addresses = Si ça ne s’ouvre pas, essaie { $addresses }.
host-apps-only = Cette copie de Parlour ne contient pas l’appli web : il faut donc avoir installé l’appli pour te rejoindre. Invite les autres depuis ta table ou ton salon.
host-no-page = Pour rejoindre cet appareil, il faut l’appli Parlour. Ouvre-la, choisis « Ouvrir un lien » et colle l’invitation.
host-keep-open = Garde Parlour ouvert sur cet appareil. S’il se met en veille, tout le monde se remet à jour à son retour. L’hébergement s’arrête après une demi-heure sans personne.
host-guest-lost-notes = C’était toi, avant le changement d’adresse ? Tes notes sont dans l’onglet que tu avais ouvert. Colles-y la nouvelle invitation dans « Ouvrir un lien ».
host-guest-look-for-notes = Plus d’onglet ? Chercher mes notes
host-stop = Arrêter d’héberger
host-stop-title = Arrêter d’héberger ?
host-stop-detail = Tout le monde garde ses notes. Les tables et les salons attendent ici que tu héberges à nouveau.
host-carry-on = Continuer
host-table-stopped = Cette table est sur cet appareil, qui n’héberge pas en ce moment.
host-port-taken = Un autre programme, ou une autre fenêtre de Parlour, utilise l’adresse habituelle de cet appareil. Ferme-le et réessaie.
host-new-address = Changer d’adresse et réinviter tout le monde
host-failed = Impossible d’héberger : { $cause }.
host-not-resumed = L’hébergement n’a pas pu reprendre.
host-cannot-invite = Personne ne peut joindre cet appareil pour l’instant, il n’y a donc pas d’invitation à envoyer.
host-no-network = Cet appareil n’est sur aucun Wi-Fi.
host-no-network-advice = Rejoins le Wi-Fi des autres, ou active le partage de connexion de ce téléphone pour qu’ils s’y connectent.
host-new-network = Cet appareil est sur un autre réseau.
host-new-network-advice = Personne ne peut se connecter tant que tu n’y héberges pas. Si les autres y sont aussi, fais-le et réinvite-les.
host-on-this-network = Héberger sur ce réseau
host-here-too = Héberger aussi sur { $addresses }
host-lapsed = L’hébergement s’est arrêté après une demi-heure sans personne.
host-what-to-do = Que faire ?

## The ways to a server

ways-title = Pour jouer ensemble
ways-detail = Pour un seul relevé, commun à tous
ways-wifi = Sur un même Wi-Fi.
ways-wifi-detail = Quelqu’un qui a installé l’appli Parlour touche « Héberger sur ce Wi-Fi » et te montre un QR code. Pas besoin d’Internet.
ways-friend = Avec une invitation.
ways-friend-detail = Si quelqu’un a ouvert une table ou un salon, ouvre son lien ou scanne son code.
ways-own = Sur le serveur de ta famille.
ways-own-detail = Si quelqu’un en a un, tape son adresse dans Réglages, sous « Avancé ».

## A guest in a browser

take-home-title = Emporte ton enquête
take-home-detail = Cette page vient d’un appareil de ce Wi-Fi : elle ne s’ouvrira pas ailleurs. Enregistre tes enquêtes dans un fichier dès maintenant. Chez toi, choisis « Restaurer » dans les Réglages de Parlour.
take-home-save = Enregistrer mes enquêtes

## Installing the web app

install-title = Installer Parlour
install-button = Installer
install-not-now = Plus tard
install-ready-offline = Prêt hors ligne
install-offer = Installe Parlour pour l’ouvrir d’un geste, même sans réseau.
install-erases = Ce navigateur efface tes enquêtes et tes records après sept jours d’utilisation sans visite à Parlour. L’appli installée les garde.
install-erases-back-up = Ce navigateur efface tes enquêtes et tes records après sept jours d’utilisation sans visite à Parlour. Fais une sauvegarde pour les garder.
install-impossible = Parlour ne s’installe, et ne marche hors ligne, que depuis une adresse qui commence par https://.
install-from-menu = Si Parlour n’est pas encore sur ton écran d’accueil, cherche « Installer » ou « Ajouter à l’écran d’accueil » dans le menu du navigateur.
install-step-share = Touche « Partager », dans la barre ou le menu de Safari.
install-step-add = Choisis « Sur l’écran d’accueil ».
install-step-dock = Dans le menu « Fichier » de Safari, choisis « Ajouter au Dock ».
install-starts-empty = L’appli installée démarre vide. Pour emporter tes enquêtes, choisis « Sauvegarder » ici, puis « Restaurer » dans ses Réglages.
incoming-app-missing = Si rien ne s’est ouvert, ce téléphone n’a pas l’appli Android. Choisis « Continuer ici ».

## Scanning a QR code

scan-start = Scanner un QR code
scan-stop = Arrêter de scanner
scan-viewfinder = Ce que voit la caméra
scan-hint = Vise le code affiché sur l’autre téléphone.
scan-not-ours = Ce QR code ne vient pas de Parlour.
scan-refused = Parlour n’a pas accès à la caméra. Autorise-le dans les réglages du navigateur ou du téléphone, ou colle le lien.
scan-no-camera = Cet appareil n’a pas de caméra. Colle le lien, ou tape le code.
scan-failed = La caméra ne marche pas. Ferme les autres applis qui l’utilisent, et réessaie.
scan-not-fetched = La première fois, le scanner a besoin d’une connexion. Réessaie, ou tape le code.

## Addresses

address-malformed = Ce n’est pas une adresse web. Tapes-en une comme example.com ou 192.168.1.4:8080, sans espace, « ? » ni « # ».
connection-barred = Cette page n’a pas pu joindre { $server }. Si le navigateur demande l’accès au réseau local, accepte. Sinon, ouvre la page de ce serveur, qui garde ses propres affaires.
connection-open-server = Ouvrir la page du serveur

## An old Android phone

system-old-web-view = Parlour a besoin d’une version plus récente d’Android System WebView. Mets-la à jour, ainsi que Chrome, dans le Play Store, puis rouvre Parlour.
system-update-web-view = Mettre à jour Android System WebView
