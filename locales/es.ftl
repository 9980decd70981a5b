### Parlour in Spanish. Written by a model, and not checked by a native speaker.
### The Spanish of Spain, with words that Latin America shares where they will do (teléfono, mostrar, en vivo).
###
### case: caso
### notebook: cuaderno
### envelope: sobre
### answer (in the envelope): solución
### suggestion: sospecha
### to ask about: preguntar por
### accusation, wrong accusation: acusación, acusación fallida
### turn: turno
### to show, to pass, to be excused: mostrar, pasar, librarse
### a card's name: la carta X, but bare in lists and where room is short
### deck: baraja
### the deal (Cluedo): reparto
### leftover cards: cartas sobrantes
### to peek: espiar
### log, to log: registro, anotar
### journal: diario
### note: nota
### grid, cell: tabla, casilla
### mark, check, cross, Maybe: marca, ✓, cruz, Quizá
### ruled out, struck through: descartada, tachada
### hidden (notes), covered (answer): ocultas, tapada
### levels of help: Papel, Deducción, Cálculo
### odds: probabilidades
### advice, clue, hint: consejo, pista, ayuda
### review: repaso
### to go home: irse
### table, live table: mesa, mesa en vivo
### seat: asiento
### host: quien organiza (no gender)
### guest: sin cuenta (no gender)
### room (Cluedo): habitación
### room (online): sala
### game or match, deal, round: partida, mano, ronda
### deck and pile (Suit Clash): mazo, montón
### to lead, to draw: abrir, robar
### tile, move: ficha, jugada
### best: récord
### leaderboard, ranked game: clasificación, partida clasificatoria
### backup: copia de seguridad
### to tap, to press and hold: tocar, mantener presionado

## Everywhere

locale = es
time-with-tenths = { $time },{ $tenths }
percent = { $number }%
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
count-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
player-you = Tú
player-you-in-list = tú
player-someone = Alguien
player-who-left = Alguien que se fue
button-cancel = Cancelar
button-close = Cerrar
button-delete = Eliminar
button-done = Listo
button-home = Inicio
button-redo = Rehacer
button-save = Guardar
button-try-again = Reintentar
button-undo = Deshacer
button-why = ¿Por qué?
server-unreadable = El servidor envió algo que esta versión de Parlour no puede leer. Actualiza la app.

## Shared controls

button-keep = Conservar
button-final = Sí, sin vuelta atrás
qr-too-long = Este enlace es demasiado largo para un código QR. Envíalo o cópialo.
qr-label = Código QR del enlace
send-not-copied = No se pudo copiar el enlace: { $cause }.
send-not-sent = No se pudo enviar el enlace: { $cause }. Prueba a copiarlo.
send-copy = Copiar enlace
send-copied = Enlace copiado.
send-send = Enviar
toasts-label = Avisos

## Home

settings-title = Ajustes
home-carry-on = Seguir jugando
home-friends = Jugar con amigos
home-cabinet = Juegos de cartas
home-notebook = Cuaderno de detective
home-notebook-blurb = Para tu Cluedo de mesa
home-open-link = Abrir enlace
home-new-case = Nuevo caso
home-friends-detail = Mesas y salas
home-cases-on-file =
    { $count ->
        [one] { $count } caso guardado
       *[other] { $count } casos guardados
    }
not-found-title = No encontrado
not-found-heading = Esa habitación no existe
not-found-text = Esta dirección no lleva a ningún sitio de Parlour. Si te la envió alguien, pídesela otra vez.
not-found-home = Ir al inicio

## Settings

settings-look = Aspecto y sonido
settings-theme = Tema
settings-sounds = Sonido y vibración en los juegos
settings-how = Cómo funciona
about-label = Acerca de Parlour
settings-advanced = Avanzado
settings-advanced-detail = Direcciones de los enlaces, el servidor y las imágenes
settings-links = Enlaces
settings-web-address = Dirección web para los enlaces
settings-web-address-example = Dónde está alojado Parlour
settings-server-example = Dónde se ejecuta parlour-server
settings-online = Salas y mesas en vivo
settings-online-hint = Necesitan un servidor de Parlour, igual que las clasificaciones. Lo demás funciona sin él.
settings-server = Servidor de salas
settings-share-live = Poner la mesa en vivo al compartirla
settings-link-example = Tus enlaces serán así
settings-language = Idioma
settings-language-of-phone = El del teléfono ({ $language })
settings-language-not-fetched = No se pudo descargar el idioma ({ $language }). Parlour lo pondrá cuando vuelvas a tener conexión.
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-size-usual = Texto normal
settings-size-large = Texto grande
settings-size-largest = Texto muy grande

## About

about-title = Acerca de
about-blurb = Un cuaderno de detective y cuatro juegos de cartas para jugar en familia.
about-licence = Código abierto, con licencia MIT o Apache-2.0.
about-thanks = Gracias a
about-owners = Cluedo y Clue pertenecen a Hasbro. Pokémon pertenece a Nintendo, Creatures y Game Freak. Parlour no tiene relación con ninguna de estas empresas.
about-version = Versión { $version }
about-lucide = Iconos, licencia ISC
about-twemoji = Animales, CC BY 4.0
about-pictogrammers = Dibujos de las cartas, Apache 2.0
about-pokeapi = Nombres e ilustraciones de Pokémon
about-dioxus = La base de la app
about-fluent = El formato de las traducciones
about-rqrr = Lee los códigos QR, licencias ISC y MIT
about-translations = Las traducciones son de un modelo de IA y no las han revisado hablantes nativos.

## Updates

update-label = Actualización
update-row = Hay una versión nueva de Parlour
update-reload = Recargar
update-toast = Hay una versión nueva de Parlour.
update-finish-first = Termina aquí primero. La actualización te espera en el inicio.
update-unsaved-title = ¿Recargar sin guardar?
update-anyway = Sí, recargar
update-not-now = Ahora no
update-unsaved-notes = No se pudieron guardar tus últimas notas: si recargas, las perderás.
update-unsaved-game = No se pudo guardar esta partida: si recargas, perderás tus últimas jugadas.
update-waits = La actualización te espera en el inicio.

## The device. Each is a cause that ends a sentence, after a colon or in brackets

device-storage-full = no queda espacio en este dispositivo
device-storage-denied = este dispositivo no deja que Parlour guarde nada ({ $cause })
device-saved-by-newer = los datos son de una versión más reciente de Parlour
device-saved-damaged = los datos están dañados
device-no-folder = no hay carpeta para los datos de las aplicaciones
device-no-share-sheet = este equipo no tiene menú para compartir
device-not-text = no es texto
device-browser-refused = el navegador no lo permitió
device-site-data-blocked = los datos de sitios están bloqueados en los ajustes del navegador
device-storage-silent = el almacenamiento del navegador no responde
device-clipboard-unreadable = este navegador no deja que Parlour lea el portapapeles
device-no-network = no se pudo usar la red ({ $cause })
device-no-answer = el teléfono no respondió
device-failed = el teléfono dio un error ({ $cause })
device-no-clipboard = este teléfono no tiene portapapeles
device-no-picker = este teléfono no tiene selector de archivos
device-already-choosing = hay otra ventana abierta
device-file-not-opened = no se pudo abrir el archivo

## Outside the app’s own screens

restarted-file-unused = Parlour se reinició y no llegó a usar ese archivo. Vuelve a intentarlo.
system-description = Un cuaderno de detective para tus noches de Cluedo.
system-needs-javascript = Parlour necesita JavaScript. Actívalo y recarga la página.
system-could-not-start = Parlour no pudo iniciarse. Revisa tu conexión y recarga la página.
system-local-network = Parlour usa tu wifi para compartir una mesa con los teléfonos cercanos y para mostrar sus propias pantallas.

## Setting up a case

setup-discarded = Caso nuevo descartado.
setup-help = Ayuda
setup-case-name = Nombre del caso
setup-title-editing = Jugadores y cartas
setup-title-new = Nuevo caso
setup-discard = Descartar
setup-start = Empezar
setup-kind = Tipo de notas
setup-kind-notebook = Cuaderno
setup-kind-checklist = Lista sencilla
setup-checklist-hint = Nombres grandes que se tachan con un toque, como en la hoja de papel. Luego puedes pasar al cuaderno completo.
setup-host-only = En una mesa en vivo, solo quien organiza cambia los jugadores y las cartas.
setup-more = Más opciones
setup-more-detail = El reparto, el nivel de ayuda y el nombre del caso
setup-same-table = Repetir mesa
setup-reset = Vaciar el cuaderno
setup-reset-detail = Borra las marcas, el registro, tus cartas y las notas de las cartas. Se conservan los jugadores y el diario.
setup-players = Jugadores
setup-colour-of = Color de { $player }: { $colour }
setup-name-in-seat = Nombre del asiento { $number }
setup-is-me = { $player } soy yo
setup-move-or-remove = Mover o quitar a { $player }
setup-players-order = en orden de juego
setup-player-count = Número de jugadores
setup-me = Yo
setup-colours = Colores
setup-move-up = Subir
setup-move-down = Bajar
setup-remove = Quitar
setup-my-cards = Mis cartas
setup-optional = opcional
setup-leave-out-received = No incluyas las que recibiste de alguien que se fue. El cuaderno te las pide aparte.
setup-is-that-all = ¿Son todas tus cartas?
setup-my-first-cards = Las cartas que me tocaron al principio
setup-yes-all =
    { $count ->
        [one] Sí, solo { $count }
       *[other] Sí, las { $count }
    }
setup-take-your-seat = Elige tu asiento
setup-your-seat = Tu asiento y tus cartas
setup-seat-taken = Otro teléfono tiene este asiento. Ocúpalo solo si es el tuyo.
setup-choose-who = Elige quién eres
setup-take-this-seat = Sentarme aquí
setup-seat-needs-yes = Otro teléfono tiene este asiento. Él o quien organiza puede dártelo, o compartirlo en equipo.
setup-ask-for-seat = Pedir este asiento
setup-which-player = ¿Quién eres tú?
setup-gone-home = { $name } se fue, pero conserva su columna por las cartas que le tocaron. Si ya hay turnos anotados después, cierra esto, ve al Registro y usa «Insertar antes» en el primero.
setup-what-happened = ¿Qué pasó con { $name }?
setup-never-played = No llegó a jugar
setup-never-played-detail = No recibió cartas y está en la lista por error.
setup-still-playing = { $name } sigue jugando
setup-order-why = ¿Por qué cambia el orden?
setup-order-was-wrong = Estaba mal
setup-order-was-wrong-detail =
    { $count ->
        [one] Se recalcula quién pasó en { $count } turno.
       *[other] Se recalcula quién pasó en { $count } turnos.
    }
setup-order-swapped = Hemos cambiado de sitio
setup-order-swapped-detail = Los turnos ya jugados se quedan como están.
setup-order-unexplained = Indica por qué cambia el orden.
setup-seat-needed = Elige quién eres. Las cartas que tachaste se guardan en tu columna.
setup-renamed-label = Cartas con otro nombre
setup-same-card = ¿Es la misma carta?
setup-same-card-detail = si es así, tus notas se mantienen
setup-all-renamed = Todas estas
setup-renamed = La carta { $old_name } ahora es { $new_name }

## The deal

deal-title = ¿Cómo se repartieron las cartas?
deal-heading = El reparto
deal-face-up-cards = Cartas boca arriba
deal-everyone-answers = Responden todos, no solo el primero
rules-title = Reglas de la edición
rules-detail = Qué se pregunta y quién responde
rules-asks = Una pregunta nombra
rules-one-of-each = Una de cada tipo
rules-all-but-one = Todos los tipos menos uno
rules-two-cards = Dos cartas cualesquiera
rules-any-cards = Un grupo de cartas
rules-answers-go-right = Se responde en sentido contrario al del juego
rules-undealt = No se reparten: se roban de un mazo
rules-peeks = Espiar las cartas boca abajo
rules-peeks-never = No en un turno
rules-peeks-unanswered = Si nadie responde
rules-peeks-rooms = En sus habitaciones
deal-usual-way = Repartimos como siempre
deal-another-way = Repartimos de otra forma
deal-face-down-question = ¿Cuántas cartas hay boca abajo en el tablero?
deal-dealt-out = Repartidas
deal-face-up = Boca arriba
deal-face-down = Boca abajo
deal-who-has-more = ¿Quién tiene { $bigger } cartas? Elige a { $extras }
deal-chosen-of = { $chosen } de { $count }
deal-extra-question =
    { $count ->
        [one] ¿Qué pasó con la carta que sobraba?
       *[other] ¿Qué pasó con las { $count } cartas que sobraban?
    }
deal-one-fewer = Una carta menos: { $holder }
deal-one-more = Una carta más: { $holder }
deal-cards-of = Cartas: { $holder }

## What saving a change to the players or cards would do

saving-label = Si guardas
saving-table-closes = La mesa en vivo se cierra y los enlaces que enviaste dejan de funcionar. Vuelve a compartir para abrir otra.
saving-deck-loses = La baraja se queda sin { $cards }.
saving-more-cards = { $count } más
saving-you-lose = Sin { $cards }, pierdes { $lost }.
saving-lost-entries =
    { $count ->
        [one] { $count } turno del registro
       *[other] { $count } turnos del registro
    }
saving-lost-marks =
    { $count ->
        [one] { $count } marca
       *[other] { $count } marcas
    }
saving-lost-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    }
saving-lost-cards = { $count } de tus cartas
saving-player-marks =
    { $count ->
        [one] Pierdes { $count } marca en la columna de { $name }.
       *[other] Pierdes { $count } marcas en la columna de { $name }.
    }
saving-player-entries =
    { $count ->
        [one] Ya no se deduce nada de { $count } turno en el que { $name } hizo algo más que pasar.
       *[other] Ya no se deduce nada de { $count } turnos en los que { $name } hizo algo más que pasar.
    }
saving-player-comes =
    { $count ->
        [one] Se entiende que { $name } tiene cartas desde el principio y que no se le preguntó en el único turno jugado.
       *[other] Se entiende que { $name } tiene cartas desde el principio y que no se le preguntó en los { $count } turnos jugados.
    }
saving-hands-resized = Las manos pasan de tener { $from } a tener { $to }, y todo se vuelve a calcular.
saving-hand-either =
    { $most ->
        [8] { $fewest } u { $most } cartas
        [11] { $fewest } u { $most } cartas
       *[other] { $fewest } o { $most } cartas
    }
saving-hand-range = entre { $fewest } y { $most } cartas
saving-sizes-forgotten = Habrá que volver a indicar el número de cartas de algunas manos.
saving-accusations-go =
    { $count ->
        [one] Una acusación fallida ya no nombra una carta de cada tipo, y se borrará.
       *[other] { $count } acusaciones fallidas ya no nombran una carta de cada tipo, y se borrarán.
    }
saving-face-up-forgotten = Cartas que ya no estarán boca arriba: { $cards }.
saving-hand-moves = Tus cartas contarán como las de { $name }.
saving-checks-weaken =
    { $player ->
        [you]
            { $count ->
                [one] Tu marca de que alguien tiene una carta admitirá también que te tocara a ti en el reparto.
               *[other] Tus { $count } marcas de que alguien tiene una carta admitirán también que te tocara a ti en el reparto.
            }
       *[other]
            { $count ->
                [one] Tu marca de que alguien tiene una carta admitirá también que le tocara a { $player } en el reparto.
               *[other] Tus { $count } marcas de que alguien tiene una carta admitirán también que le tocara a { $player } en el reparto.
            }
    }

## Editions and decks

deck-edition = Edición
deck-custom = Baraja propia
deck-edit = Editar cartas
deck-typing-hint = Una carta por línea, o separadas por comas. Un emoji antes del nombre es su dibujo. Puedes pegar una baraja entera en cualquier recuadro.
deck-suspects = Sospechosos
deck-weapons = Armas
deck-rooms = Habitaciones
deck-numbered = Categoría { $number }
deck-list-name = Nombre de la lista { $number }
deck-list-cards = Cartas de la lista { $number }
deck-by-dice = La eligen los dados
deck-move-up = Subir: { $name }
deck-remove = Quitar la lista: { $name }
deck-add = Añadir una lista
deck-who = ¿Quién fue?
deck-with-what = ¿Con qué?
deck-where = ¿Dónde?
deck-size =
    { $count ->
        [one] { $count } carta en la baraja.
       *[other] { $count } cartas en la baraja.
    }
deck-read = Cartas leídas: { $lists }.
deck-left-out = Queda fuera: { $pieces }
deck-quoted = «{ $text }»
deck-and-more = { $pieces } y { $count } más

## Asking how to read a pasted deck

paste-one-list = Es una sola lista
paste-take-headings = Las primeras cartas son títulos
paste-swap = Cambiar filas por columnas

## Why a deck cannot be used. Each ends a sentence, after a colon

deck-error-empty-category = una categoría no tiene cartas
deck-error-no-name = una carta o una categoría no tiene nombre
deck-error-unknown-edition = su edición es desconocida

## Decks kept under a name

kept-yours = Tus barajas
box-recent = Jugadas hace poco
box-list = Ediciones
box-search = Buscar por título o por carta
box-not-found = Parlour no tiene esa edición. Escribe o pega sus cartas como baraja propia.
box-one-source = Algunas de estas cartas vienen de una sola fuente. Compáralas con tu caja.
box-no-source = Estos nombres no tienen fuente. Compáralos con tu caja y edita los que no coincidan.
box-card-game = Estas 15 cartas vienen de una sola fuente. Para el juego básico, quita las tres marcadas con +.
kept-keep-this = Conservar esta baraja
kept-name = Nombre de la baraja
kept-keep = Conservar
kept-replace = Sustituir
kept-done = Baraja guardada. Está en la lista de ediciones.
kept-replaced = Baraja «{ $name }» sustituida.
kept-send = Enviar baraja
kept-forget = Olvidar baraja
kept-forgotten = La baraja «{ $name }» ya no está guardada.
kept-needs-name = Ponle un nombre a la baraja.
kept-too-many = Parlour guarda hasta { $most } barajas. Olvida alguna para dejar espacio.
kept-not-saved = No se pudieron cambiar tus barajas: { $cause }.
kept-unreadable = No se pudo leer la lista de tus barajas: { $cause }.
kept-have = Está entre tus barajas, como «{ $name }».
kept-new-case = Nuevo caso con esta baraja
kept-link-title = Enlace de baraja
kept-sent =
    { $count ->
        [one] Una baraja de { $count } carta
       *[other] Una baraja de { $count } cartas
    }

## The open case

case-screen-title = Cuaderno
case-screen-all-cases = Todos los casos
case-screen-share = Compartir
case-screen-menu = Menú del caso
case-screen-confidential = Confidencial
case-screen-tap-to-see = Toca para ver tus notas
case-screen-closed = Cerrado
case-screen-review = Repaso
case-screen-log-turn = Anotar turno
case-screen-finish-turn = Terminar turno
case-screen-finish-edit = Terminar cambio
case-screen-none-open = No hay ningún caso abierto
case-screen-none-open-detail = Empieza un caso nuevo o abre un enlace que te hayan enviado.
case-screen-open-link = Abrir enlace
case-screen-new-case = Nuevo caso

## The toolbar

toolbar-name = Herramientas
toolbar-undo = Deshacer
toolbar-log = Registro
toolbar-advice = Consejo
toolbar-nudge = Empujón
toolbar-hide = Ocultar
toolbar-show = Mostrar
toolbar-cards = Cartas
toolbar-grid = Tabla

## The cards and the grid

board-left = aún { $count }
board-solved = listo
board-solved-by-marks = ¿listo?
board-none-left = ¡ni una!
board-card-ruled-out = descartada
board-card-in-envelope = en el sobre
board-card-covered = tapada
board-card-has-note = con nota

## The Cards view

cards-name = Cartas
cards-help-for-keys = Al activar una carta, la eliges para el turno. Con Mayús Intro, o si la mantienes presionada, se abren sus marcas y su nota.
cards-not-caught = no se oyó
cards-answer = La solución
cards-mine = Mía
cards-mine-seen-by = La mostré a
cards-seen-by = Mostré a
cards-face-up = Boca arriba
cards-peeked = Espiada
cards-ruled-out = Descartada
cards-said-open = posible
cards-said-mine = mía
cards-said-seen-by = mía, vista por { $players }
cards-said-held-by = la tiene { $player }
cards-said-face-up = boca arriba
cards-said-peeked = espiada
cards-said-deduced = deducido
cards-said-not-with = no la tiene { $players }
cards-said-unanswered = nadie pudo responder
cards-said-peek = tiene una carta boca abajo por espiar
cards-said-in-reach = al alcance

## The Grid view

grid-name = Cuaderno
grid-help-for-keys = Muévete con las flechas. Al activar una casilla, pasa a la siguiente marca, y Mayús Intro abre la lista de marcas. El nombre de una carta abre su nota y las marcas de cada jugador.
grid-none-left = Ni una
grid-none-left-why = así que alguna marca está mal
grid-gone-home = se fue
grid-face-up = visible
grid-peeked = espiada
grid-to-peek = por espiar
grid-cell-covered = Tapada
grid-cell-seen = La viste
grid-cell-deduced-check = Deducido: La tiene
grid-cell-deduced-cross = Deducido: No la tiene
grid-cell-copied = Según el registro: { $mark }
grid-cell-entry = Quizá se mostró en el turno { $number }

## The checklist

checklist-name = Lista
checklist-found = Culpable encontrado: { $card }

## Marks

mark-empty = Sin marca
mark-check = La tiene
mark-cross = No la tiene
mark-maybe = Quizá
mark-seen = Mía o vista
mark-legend = Leyenda
mark-legend-taps = Toca para cambiar; mantén para elegir.
mark-legend-deduced = Deducido
mark-legend-copied = Del registro
mark-legend-entry = Mostró una en el turno { $number }
mark-legend-put-away = Quitar la leyenda
mark-numbers = Marcas numeradas
mark-number = Número { $number }
mark-numbers-hint = ¿Tiene una de varias cartas? Ponles el mismo número.

## Logging a turn

turn-askers = Quién pregunta
turn-asked-by = Pregunta { $player }
turn-bar = Anotar turno
turn-tap-cards =
    { $player ->
        [you] Preguntas tú: toca las 3 cartas
       *[other] Pregunta { $player }: toca las 3 cartas
    }
turn-tap-so-many =
    { $player ->
        [you] Preguntas tú: toca las { $number } cartas
       *[other] Pregunta { $player }: toca las { $number } cartas
    }
turn-tap-any =
    { $player ->
        [you] Preguntas tú: toca todas las cartas
       *[other] Pregunta { $player }: toca todas las cartas
    }
turn-tap-more =
    { $count ->
        [one] Toca una carta más
       *[other] Toca { $count } cartas más
    }
turn-too-many = Sobran: quita una o acusa
turn-who-revealed = ¿Quién reveló la carta { $card }?
turn-other = Otra cosa
turn-put-to = Pregunta a una sola persona
turn-put-to-player = Solo a { $name }
turn-still-to-tap = Falta: { $categories }
turn-tap-to-change = Toca lo que cambia y luego Listo
turn-who-showed =
    { $player ->
        [you] ¿Quién te mostró una carta?
       *[other] ¿Quién le mostró una carta a { $player }?
    }
turn-which-card-shown =
    { $player ->
        [you] Toca la carta que mostraste
       *[other] Toca la carta que mostró { $player }
    }
turn-which-card-seen = Toca la carta que viste
turn-verdict =
    { $player ->
        [you] Acusas. ¿Aciertas o fallas?
       *[other] { $player } acusa. ¿Acierta o falla?
    }
turn-cards-not-caught = Me lo perdí
turn-no-suggestion = Sin sospecha
turn-same = Mismo turno
turn-another = Otro turno
turn-right-accusation = Acusación acertada
turn-wrong-accusation = Acusación fallida
turn-save = Listo
turn-nobody = Nadie
turn-showers-done = Listo
turn-shower-not-caught = Me lo perdí
turn-card-unknown = No lo sé
turn-answers-title = Qué respondió cada cual
turn-passed = Pasó
turn-excused = Saltado
turn-showed = Mostró

## The note beside the cards

note-name = Progreso
note-entry = Turno
note-hidden = Tus notas están ocultas
note-hidden-detail = Puedes seguir anotando turnos.
note-it-was = Solución: { $cards }.
note-clash = Estas notas no cuadran
note-clash-detail = No habrá deducciones hasta que corrijas alguna.
note-find-mistake = Buscar el error
note-all-struck = Hay una categoría entera tachada
note-all-struck-detail = Alguna de esas marcas está mal.
note-accuse = Haz tu acusación
note-if-marks-right =
    { $count ->
        [one] Si tu marca está bien
       *[other] Si tus marcas están bien
    }
note-accuse-button = Acusar
note-hangs-on =
    { $count ->
        [one] Revisa antes el turno { $turns }
       *[other] Revisa antes los turnos { $turns }
    }
note-answer-covered = La solución está tapada.
note-lesson-covered = Lo deducido está tapado.
note-uncover = Destapar
note-last-entry = El último turno
note-no-turns = Aún no hay turnos
note-first-advice = Anota todos los turnos. Mantén presionada una carta para marcarla.
note-complete = Completar
note-solved =
    { $count ->
        [one] { $count } resuelta
       *[other] { $count } resueltas
    }
note-solved-why = { $solved }: { $cards }. ¿Por qué?
note-in-doubt = ¿{ $cards }? { $reason }
note-asks =
    { $player ->
        [you] Preguntas tú
       *[other] Pregunta { $player }
    }
note-accuses =
    { $player ->
        [you] Acusas
       *[other] { $player } acusa
    }
note-already-logged = Ya está en el registro
note-correcting = Corrigiendo este turno
note-hand-detail = Se quedan en este teléfono.
note-asks-about =
    { $player ->
        [you] Preguntas: { $cards }
       *[other] { $player } pregunta: { $cards }
    }
note-being-logged =
    { $player ->
        [you] Lo anotas en otro sitio.
       *[other] { $player } lo está anotando.
    }
note-accusation = Acusación
note-excused = Saltar a alguien
note-put-to-one = A uno solo
note-revealed-by = Revelada por
note-hand-face-up = Mano boca arriba
note-clue-card = Se pide una carta

## Asking before secrets are shown

sheet-title-hidden = Tus notas están ocultas
sheet-title-hidden-detail = Ahora se van a ver tus cartas o tus notas. ¿Hay alguien mirando?
sheet-title-hidden-show = Mostrar mis notas
sheet-title-covered = La solución está tapada
sheet-title-covered-detail = Lo que viene ahora puede revelarla. ¿Hay alguien mirando?
sheet-title-covered-show = Quiero verlo
sheet-title-not-now = Ahora no

## The case's menu

menu-full-notebook = Usar cuaderno completo
menu-share = Compartir
menu-setup = Jugadores y cartas
menu-went-home = Alguien se fue
menu-game-over = Fin de la partida
menu-ending = El desenlace
menu-reopen = Reabrir
menu-reopen-for-everyone = Reabrir para todos
menu-suppose = ¿Y si…?
menu-duplicate = Duplicar
menu-rename = Cambiar nombre
menu-rename-field = Nombre del caso
menu-rename-empty = Escribe un nombre para el caso.

## How the notebook looks

look-title = Aspecto
look-checklist = Lista sencilla
look-compact = Tabla compacta, con todas las cartas a la vista
look-cover-answer = Tapar la solución hasta que yo la pida

## The journal

journal-title = Diario
journal-placeholder = Corazonadas, faroles y miradas sospechosas. Se guarda mientras escribes.
journal-shorten = Acorta el texto para guardarlo; lo que tenías antes está a salvo.

## How the notebook works

how-title = Cómo funciona
how-steps = El cuaderno
how-start = Empieza un caso y toca las cartas que tienes en la mano.
how-every-turn = En cada turno, sea tuyo o no, toca las tres cartas de la sospecha y luego a quien mostró una. Si viste la carta, tócala también.
how-missed = ¿Se te escapó algo? Toca «Me lo perdí». Para corregir un turno más tarde, tócalo en el Registro.
how-deductions = Parlour tacha todas las cartas que no pueden ser la solución. Mantén presionada una para ver por qué, o para marcarla tú.
how-accuse = Cuando queden tres cartas, haz tu acusación.
how-in-the-grid = En la Tabla

## Players at the table

seat-numbered = Jugador { $number }
seat-numbered-short = Jug. { $number }
seat-me = Yo
seat-taken = en uso
seat-colour-red = rojo
seat-colour-yellow = amarillo
seat-colour-white = blanco
seat-colour-green = verde
seat-colour-blue = azul
seat-colour-purple = morado
seat-colour-orange = naranja
seat-colour-brown = marrón
seat-colour-pink = rosa
seat-colour-grey = gris

## The log, in sentences

log-asked =
    { $player ->
        [you] Preguntaste por { $cards }.
       *[other] { $player } preguntó por { $cards }.
    }
log-asked-two-caught =
    { $player ->
        [you] Preguntaste por { $first }, { $second } y una carta que no se oyó.
       *[other] { $player } preguntó por { $first }, { $second } y una carta que no se oyó.
    }
log-asked-some-caught =
    { $player ->
        [you] Preguntaste por { $cards }; el resto no se oyó.
       *[other] { $player } preguntó por { $cards }; el resto no se oyó.
    }
log-asked-one-caught =
    { $player ->
        [you] Preguntaste por { $card } y 2 cartas que no se oyeron.
       *[other] { $player } preguntó por { $card } y 2 cartas que no se oyeron.
    }
log-asked-none-caught =
    { $player ->
        [you] Preguntaste por 3 cartas que no se oyeron.
       *[other] { $player } preguntó por 3 cartas que no se oyeron.
    }
log-all-passed = Nadie más tenía ninguna.
log-passed =
    { $group ->
        [just-you] Tú no tenías ninguna.
        [with-you] { $players } no teníais ninguna.
        [single] { $players } no tenía ninguna.
       *[several] { $players } no tenían ninguna.
    }
log-excused =
    { $group ->
        [just-you] Tú te libraste de responder.
        [with-you] { $players } os librasteis de responder.
        [single] { $players } se libró de responder.
       *[several] { $players } se libraron de responder.
    }
log-showed =
    { $player ->
        [you] Mostraste la carta { $card }.
       *[other] { $player } mostró la carta { $card }.
    }
log-showed-one =
    { $player ->
        [you] Mostraste una de ellas.
       *[other] { $player } mostró una de ellas.
    }
log-shower-not-caught = No se vio quién mostró una carta.
log-accused =
    { $player ->
        [you] Acusaste y fallaste: { $cards }.
       *[other] { $player } acusó y falló: { $cards }.
    }
log-whole-hand =
    { $player ->
        [you] Tienes { $cards }, y nada más.
       *[other] { $player } tiene { $cards }, y nada más.
    }
log-nobody-holds = Nadie tiene la carta { $card }.
log-turned-up = Se descubrió una carta que estaba boca abajo: { $card }.
log-peeked = Espiaste una carta que estaba boca abajo: { $card }.
log-peeked-in = Espiaste una carta boca abajo ({ $room }): { $card }.
log-peeked-by =
    { $player ->
        [you] Espiaste una carta boca abajo.
       *[other] { $player } espió una carta boca abajo.
    }
log-peeked-by-in =
    { $player ->
        [you] Espiaste una carta boca abajo ({ $room }).
       *[other] { $player } espió una carta boca abajo ({ $room }).
    }
log-laid-down =
    { $player ->
        [you] Pusiste tu mano boca arriba: { $cards }.
       *[other] { $player } puso su mano boca arriba: { $cards }.
    }
log-saw-card =
    { $reader ->
        [viewer] Viste que { $holder } tiene la carta { $card }.
        [holder] { $viewer } vio tu carta { $card }.
       *[neither] { $viewer } vio que { $holder } tiene la carta { $card }.
    }
log-saw-one =
    { $reader ->
        [viewer] Viste una carta de { $holder }.
        [holder] { $viewer } vio una de tus cartas.
       *[neither] { $viewer } vio una carta de { $holder }.
    }
log-changed-hands = Hubo cartas que cambiaron de mano: { $pairs }.
log-passed-left = Todos pasaron a la izquierda.
log-passed-right = Todos pasaron a la derecha.
log-gave = Diste { $cards }.
log-got = Recibiste { $cards }.
log-traded-unknown = No dijiste qué cartas intercambiaste.
log-about-first-deal = Hay cartas que cambiaron de mano: aquí, «tiene» significa «recibió al repartir».
log-undealt = En esta edición, una categoría no se reparte: { $category }.
log-went-home-set-aside =
    { $player ->
        [you] Te fuiste. Tus cartas se apartaron sin que nadie las viera.
       *[other] { $player } se fue. Sus cartas se apartaron sin que nadie las viera.
    }
log-went-home-shown =
    { $player ->
        [you] Te fuiste y mostraste tus cartas a todos: { $cards }.
       *[other] { $player } se fue y mostró sus cartas a todos: { $cards }.
    }
log-went-home-shared-out =
    { $player ->
        [you] Te fuiste. Tus cartas se repartieron.
       *[other] { $player } se fue. Sus cartas se repartieron.
    }
log-received =
    { $player ->
        [you] De tus propias cartas recibiste { $cards }.
       *[other] De las cartas de { $player } recibiste { $cards }.
    }
log-received-none =
    { $player ->
        [you] No recibiste ninguna de tus propias cartas.
       *[other] No recibiste ninguna carta de { $player }.
    }
log-same-turn =
    { $logger ->
        [you] Ya lo anotaste. ¿Mismo turno?
       *[other] { $logger } ya lo anotó. ¿Mismo turno?
    }
log-same-turn-asked =
    { $logger ->
        [you]
            { $asker ->
                [you] Según tú, preguntaste. ¿Mismo turno?
               *[other] Según tú, preguntó { $asker }. ¿Mismo turno?
            }
       *[other]
            { $asker ->
                [you] Según { $logger }, preguntaste. ¿Mismo turno?
               *[other] Según { $logger }, preguntó { $asker }. ¿Mismo turno?
            }
    }
log-your-hand = En tu mano: { $cards }.
log-face-up = Boca arriba en la mesa: { $cards }.
log-you-hold = Tienes { $cards }.
log-seen-outside-envelope = Has visto fuera del sobre: { $cards }.

## Where a card is, and what a mark says

log-claim =
    { $claim ->
        [you-hold] Tienes la carta { $card }
        [you-lack] No tienes la carta { $card }
        [holds] { $player } tiene la carta { $card }
        [lacks] { $player } no tiene la carta { $card }
        [left-over] La carta { $card } es una de las sobrantes
        [not-left-over] La carta { $card } no es una de las sobrantes
        [in-envelope] La carta { $card } está en el sobre
       *[not-in-envelope] La carta { $card } no está en el sobre
    }
log-statement = { $statement }.
log-claim-after-colon =
    { $claim ->
        [you-hold] tienes { $card }
        [you-lack] no tienes { $card }
        [holds] { $player } tiene { $card }
        [lacks] { $player } no tiene { $card }
        [left-over] la carta { $card } es una de las sobrantes
        [not-left-over] la carta { $card } no es una de las sobrantes
        [in-envelope] la carta { $card } está en el sobre
       *[not-in-envelope] la carta { $card } no está en el sobre
    }
log-marked =
    { $claim ->
        [you-hold] Marcaste que tienes la carta { $card }.
        [you-lack] Marcaste que no tienes la carta { $card }.
        [holds] Marcaste que { $player } tiene la carta { $card }.
       *[lacks] Marcaste que { $player } no tiene la carta { $card }.
    }
log-marked-seen = Marcaste la carta { $card } como vista.
log-marked-one-of =
    { $player ->
        [you] Marcaste que tienes { $cards }.
       *[other] Marcaste que { $player } tiene { $cards }.
    }
mark-says-seen = viste la carta { $card }
mark-says-both = { $first }; { $next }
mark-says-rests-on =
    { $count ->
        [one] Depende de tu marca: { $marks }
       *[other] Depende de { $count } marcas: { $marks }
    }

## The sizes of hands

log-deal-even =
    { $count ->
        [one] { $count } carta por persona
       *[other] { $count } cartas por persona
    }
log-deal-uneven = { $sizes } cartas
log-deal-mismatch = { $found } de { $wanted } cartas
log-deal-open = puedes decirlo luego
log-hand-of =
    { $size ->
        [one] { $held } de { $size } carta
       *[other] { $held } de { $size } cartas
    }
log-hand-of-either =
    { $most ->
        [8] { $held } de { $fewest } u { $most } cartas
        [11] { $held } de { $fewest } u { $most } cartas
       *[other] { $held } de { $fewest } o { $most } cartas
    }
log-hand-or-one-more =
    { $held ->
        [one] { $held } carta, ¿o una más?
       *[other] { $held } cartas, ¿o una más?
    }

## What an entry taught

learned-holds =
    { $player ->
        [you] Tienes { $cards }.
       *[other] { $player } tiene { $cards }.
    }
learned-both-hold =
    { $reader ->
        [first] Tú tienes { $first_cards }; { $second } tiene { $second_cards }.
        [second] { $first } tiene { $first_cards }; tú tienes { $second_cards }.
       *[neither] { $first } tiene { $first_cards }; { $second } tiene { $second_cards }.
    }
learned-holds-so-envelope =
    { $player ->
        [you] Tienes { $held }, así que el sobre esconde { $cards }.
       *[other] { $player } tiene { $held }, así que el sobre esconde { $cards }.
    }
learned-in-envelope = En el sobre: { $cards }.
learned-not-in-envelope = Fuera del sobre: { $cards }.
learned-lacks =
    { $player ->
        [you] Se descarta que tengas { $cards }.
       *[other] Se descarta que { $player } tenga { $cards }.
    }
learned-more = Hay más en la tabla.
learned-nothing = Aún no se deduce nada nuevo.

## Why?: the steps of a deduction, in words that a ten-year-old could follow

why-must-have-shown =
    { $player ->
        [you] Mostraste { $asked }. Es imposible que mostraras { $others }, así que fue la carta { $card }.
       *[other] { $player } mostró { $asked }. Es imposible que mostrara { $others }, así que fue la carta { $card }.
    }
why-no-cards =
    { $player ->
        [you] No te tocó ninguna carta.
       *[other] A { $player } no le tocó ninguna carta.
    }
why-hand-full =
    { $player ->
        [you]
            { $count ->
                [one] Solo tienes { $count } carta, y ya sabemos cuál es: { $cards }. Así que ninguna más.
               *[other] Solo tienes { $count } cartas, y ya sabemos cuáles son: { $cards }. Así que ninguna más.
            }
       *[other]
            { $count ->
                [one] { $player } solo tiene { $count } carta, y ya sabemos cuál es: { $cards }. Así que ninguna más.
               *[other] { $player } solo tiene { $count } cartas, y ya sabemos cuáles son: { $cards }. Así que ninguna más.
            }
    }
why-hand-needs =
    { $player ->
        [you]
            { $count ->
                [one] Debes tener { $count } carta, y están todas descartadas menos { $cards }. Así que esa es tu mano.
               *[other] Debes tener { $count } cartas, y están todas descartadas menos { $cards }. Así que esa es tu mano.
            }
       *[other]
            { $count ->
                [one] { $player } debe tener { $count } carta, y están todas descartadas menos { $cards }. Así que esa es su mano.
               *[other] { $player } debe tener { $count } cartas, y están todas descartadas menos { $cards }. Así que esa es su mano.
            }
    }
why-leftovers-full =
    { $count ->
        [one] Solo sobró { $count } carta: { $cards }. No puede haber otra.
       *[other] Solo sobraron { $count } cartas: { $cards }. No puede haber otra.
    }
why-leftovers-need =
    { $count ->
        [one] Sobró { $count } carta, y están todas descartadas menos { $cards }.
       *[other] Sobraron { $count } cartas, y están todas descartadas menos { $cards }.
    }
why-envelope-full = La carta { $card } está en el sobre, y ahí solo cabe una de «{ $category }».
why-envelope-needs = Todas las demás cartas de «{ $category }» están en otro sitio, así que la carta { $card } está en el sobre.
why-only-place =
    { $claim ->
        [you-hold] La carta { $card } tiene que estar en algún sitio, y todos los demás están descartados. Así que la tienes tú.
        [holds] La carta { $card } tiene que estar en algún sitio, y todos los demás están descartados. Así que la tiene { $player }.
        [left-over] La carta { $card } tiene que estar en algún sitio, y todos los demás están descartados. Así que es una de las sobrantes.
       *[in-envelope] La carta { $card } no está en ningún otro sitio, así que está en el sobre.
    }
why-elsewhere =
    { $claim ->
        [you-hold] Tú tienes la carta { $card }, y no puede estar en dos sitios a la vez.
        [holds] La carta { $card } la tiene { $player }, y no puede estar en dos sitios a la vez.
        [left-over] La carta { $card } es una de las sobrantes, y no puede estar en dos sitios a la vez.
       *[in-envelope] La carta { $card } está en el sobre, y no puede estar en dos sitios a la vez.
    }
why-not-the-last =
    { $count ->
        [one] La carta { $others } está en el sobre, pero esa acusación falló. Así que la carta { $card } no está.
       *[other] Las cartas { $others } están en el sobre, pero esa acusación falló. Así que la carta { $card } no está.
    }
why-every-deal = No se ve en un solo paso. Pero si repartes las cartas de cualquier otra forma, alguna de estas pistas no se cumple o a alguien le sobran o le faltan cartas.
why-imagine =
    { $claim ->
        [you-hold] Imagina que tienes la carta { $card }.
        [you-lack] Imagina que no tienes la carta { $card }.
        [holds] Imagina que { $player } tiene la carta { $card }.
        [lacks] Imagina que { $player } no tiene la carta { $card }.
        [left-over] Imagina que la carta { $card } es una de las sobrantes.
        [not-left-over] Imagina que la carta { $card } no es una de las sobrantes.
        [in-envelope] Imagina que la carta { $card } está en el sobre.
       *[not-in-envelope] Imagina que la carta { $card } no está en el sobre.
    }
why-then-no-place = Entonces la carta { $card } no podría estar en ningún sitio.
why-then-nothing-to-show =
    { $player ->
        [you] Entonces sería imposible que hubieras mostrado { $asked }.
       *[other] Entonces sería imposible que { $player } hubiera mostrado { $asked }.
    }
why-then-hand-over =
    { $player ->
        [you]
            { $count ->
                [one] Entonces necesitarías más de { $count } carta para que cuadren las pistas.
               *[other] Entonces necesitarías más de { $count } cartas para que cuadren las pistas.
            }
       *[other]
            { $count ->
                [one] Entonces { $player } necesitaría más de { $count } carta para que cuadren las pistas.
               *[other] Entonces { $player } necesitaría más de { $count } cartas para que cuadren las pistas.
            }
    }
why-then-hand-short =
    { $player ->
        [you]
            { $count ->
                [one] Entonces no llegarías a tener { $count } carta.
               *[other] Entonces no llegarías a tener { $count } cartas.
            }
       *[other]
            { $count ->
                [one] Entonces { $player } no llegaría a tener { $count } carta.
               *[other] Entonces { $player } no llegaría a tener { $count } cartas.
            }
    }
why-then-leftovers-over = Entonces sobrarían más cartas de la cuenta.
why-then-leftovers-short = Entonces sobrarían menos cartas de la cuenta.
why-then-envelope-over = Entonces habría dos cartas del mismo tipo en el sobre.
why-then-envelope-short = Entonces faltaría una carta en el sobre.
why-then-accusation-right = Entonces la acusación con { $cards } habría sido correcta.
why-impossible = Eso no puede ser, así que lo que imaginamos es falso.
why-conclusion =
    { $claim ->
        [you-hold] Así que tienes la carta { $card }.
        [you-lack] Así que no tienes la carta { $card }.
        [holds] Así que { $player } tiene la carta { $card }.
        [lacks] Así que { $player } no tiene la carta { $card }.
        [left-over] Así que la carta { $card } es una de las sobrantes.
        [not-left-over] Así que la carta { $card } no es una de las sobrantes.
        [in-envelope] Así que la carta { $card } está en el sobre.
       *[not-in-envelope] Así que la carta { $card } no está en el sobre.
    }

## Chances

why-chance =
    { $claim ->
        [you-hold] Probabilidad de que tengas la carta { $card }: { $chance }.
        [holds] Probabilidad de que { $player } tenga la carta { $card }: { $chance }.
        [left-over] Probabilidad de que la carta { $card } sea una de las sobrantes: { $chance }.
       *[in-envelope] Probabilidad de que la carta { $card } esté en el sobre: { $chance }.
    }
why-chance-estimated =
    { $claim ->
        [you-hold] Probabilidad estimada de que tengas la carta { $card }: { $chance }.
        [holds] Probabilidad estimada de que { $player } tenga la carta { $card }: { $chance }.
        [left-over] Probabilidad estimada de que la carta { $card } sea una de las sobrantes: { $chance }.
       *[in-envelope] Probabilidad estimada de que la carta { $card } esté en el sobre: { $chance }.
    }
why-chance-tiny = <1%
why-chance-near-certain = >99%

## The Why? sheet

why-button-label = ¿Por qué? { $claim }
why-rests-on-marks =
    { $count ->
        [one] Esto depende de una marca que pusiste a mano. Si fue un despiste, cámbiala aquí.
       *[other] Esto depende de marcas que pusiste a mano. Si alguna fue un despiste, cámbiala aquí.
    }
why-last-of-its-kind = Todas las demás de su tipo están tachadas, así que la carta { $card } está en el sobre.
why-row-of-crosses = «{ $card }» tiene una cruz en cada columna, así que está en el sobre.
why-title = ¿Por qué?
why-marks = Marcas de las que depende
why-reason = Motivo
why-no-longer-certain = Las notas han cambiado y esto ya no es seguro.
why-working = Atando cabos…
why-clues = Las pistas
why-steps = Lo que se deduce

## Finding a mistake

mistake-clash =
    { $count ->
        [one] Ningún reparto de las cartas cuadra con esta nota.
       *[other] No pueden ser todas ciertas: al menos una está mal. Si no sabes cuál, elige «En duda».
    }
mistake-title = Buscar el error
mistake-mended = Todo vuelve a cuadrar.
mistake-notes = Notas que no cuadran
mistake-change-hand = Cambiar mis cartas
mistake-change-face-up = Cambiar las cartas boca arriba
mistake-hand-size = ¿Todo es cierto? Entonces alguna mano está mal contada.
mistake-check-deal = Revisar el reparto
mistake-looking = Buscándolo…

accusing-title = Antes de acusar
accusing-hangs =
    { $count ->
        [one] La solución depende de este turno. Un solo toque equivocado puede estropearla.
       *[other] La solución depende de estos turnos. Un solo toque equivocado puede estropearla.
    }
accusing-turns = Turnos por revisar
accusing-that-is-right = Está bien
accusing-logged-twice = Dos teléfonos coinciden
accusing-safe = La solución no depende de ningún turno en concreto.
accusing-to-be-sure = Para asegurarte, pregunta por
accusing-nobody-should-show = Si alguien muestra una carta, hay un error en tus notas.
accusing-right = Acerté
accusing-wrong = Fallé

## Supposing that the Maybe marks are true

suppose-clash =
    { $count ->
        [one] Esta no puede ser cierta.
       *[other] No pueden ser todas ciertas.
    }
suppose-title = ¿Y si…?
suppose-empty = Marca con «Quizá» una carta que creas que tiene alguien. Aquí verás qué se deduciría si tuvieras razón.
suppose-if = Si todo esto fuera cierto
suppose-marks = Tus marcas «Quizá»
suppose-notes-clash = Tus notas ya no cuadran tal como están. Corrígelas primero.
suppose-follows = Lo que se deduciría
suppose-then = Entonces, y solo entonces
suppose-nothing-follows = Podrían ser todas ciertas, pero no aclararían ninguna otra carta.
suppose-not-known = Nada de esto es seguro, y nada se anota en tu cuaderno.
suppose-clashing-marks = Marcas que no cuadran

## The Log sheet

log-more = Opciones del turno { $number }
log-only-player = Solo { $name }
log-title = Registro
log-add = Añadir al registro
log-empty = Aún no hay nada anotado. Anota todos los turnos, no solo los tuyos: las preguntas de los demás te dicen tanto como las tuyas.
log-no-match = Ningún turno coincide. Vuelve a tocar el nombre o elige «Cualquier carta».
log-entries = Turnos
log-correct = Corregir
log-filters = Mostrar solo
log-only-card = Solo esta carta
log-any-card = Cualquier carta

## One entry

entry-edit = Editar
entry-settle = Decidir
entry-sure = Confirmar
entry-not-sure = En duda
entry-insert-before = Insertar antes
entry-ignored = No cuenta: nombra a alguien que ya no está en la lista
entry-in-question = Se anotó de formas distintas, así que aún no se deduce nada
entry-unsure = Está en duda, así que no se deduce nada
entry-private = Solo tú lo sabes
entry-passed = ninguna
entry-excused = saltado
entry-showed = muestra
entry-who-showed = ¿Quién mostró?
entry-nobody-showed = Nadie mostró nada

## Adding an entry

fact-title = ¿Qué pasó?
fact-suggestion = Una sospecha
fact-wrong-accusation = Una acusación fallida
fact-holds = Alguien tiene una carta
fact-lacks = Alguien no tiene una carta
fact-whole-hand = Toda la mano de alguien
fact-nobody-holds = Una carta no la tiene nadie
fact-turned-up = Se puso una carta boca arriba
fact-peeked = Alguien espía una carta boca abajo
fact-peeked-where = En qué habitación
fact-peeked-in = Habitación: { $room }
fact-peeked-which = ¿Qué viste?
fact-holds-one-of = Alguien tiene una de estas
fact-laid-down = Una mano queda boca arriba
fact-saw = Alguien vio una carta
fact-viewer = Quién la vio
fact-holder = De quién es
fact-everyone-reveals = Todos revelan una carta
fact-show-a-neighbour = Mostrar al de al lado
fact-changed-hands = Hay cartas que cambian de mano
round-skip = No la vi
round-which-way = Hacia dónde
round-to-the-left = A la izquierda
round-to-the-right = A la derecha
round-which-revealed =
    { $player ->
        [you] ¿Qué carta revelaste?
       *[other] ¿Qué carta reveló { $player }?
    }
round-which-you-showed = ¿Qué carta le mostraste a { $name }?
round-which-showed-you = ¿Qué carta te mostró { $name }?
handover-left = Todos pasaron a la izquierda
handover-right = Todos pasaron a la derecha
handover-swap = Dos se intercambiaron cartas
handover-gift = Alguien le dio a otro
handover-from = De
handover-to = A
handover-hint = Anótalo antes de la próxima pregunta. El juego va hacia la izquierda.
handover-gave = Todo lo que le diste a { $name }
handover-got = Todo lo que te dio { $name }
fact-went-home = Alguien se fue
fact-public = Lo vieron todos
fact-who = Quién

## When someone goes home

departure-received-title =
    { $player ->
        [you] Tus propias cartas
       *[other] Cartas de { $player }
    }
departure-not-dealt-in =
    { $group ->
        [just-you] Te fuiste, así que no recibirás cartas. Quien organiza puede añadir gente en «Jugadores y cartas».
        [with-you] { $players } os fuisteis, así que no recibiréis cartas. Quien organiza puede añadir gente en «Jugadores y cartas».
        [single] { $players } se fue, así que no recibirá cartas. Quien organiza puede añadir gente en «Jugadores y cartas».
       *[several] { $players } se fueron, así que no recibirán cartas. Quien organiza puede añadir gente en «Jugadores y cartas».
    }
departure-fate = ¿Qué pasó con sus cartas?
departure-set-aside = Cartas apartadas
departure-set-aside-meaning = Nadie las ve y nadie responde por ellas.
departure-shown = Cartas mostradas a todos
departure-shown-meaning = Ahora elegirás cuáles eran.
departure-shared-out = Cartas repartidas
departure-shared-out-meaning = Desde ahora, cualquier carta que se muestre puede ser una de ellas.
departure-cards-shown = Las cartas mostradas
departure-turns-since = ¿Ya hay turnos anotados después? Entonces ve al Registro y usa «Insertar antes» en el primero.
departure-choose-received = Elige todas las cartas que recibiste. Solo tú lo sabrás.
departure-got-none = No recibí ninguna
departure-got-all = Ya están todas

## One card’s sheet

card-sheet-note = Nota
card-sheet-note-example = ¿Quién pregunta tanto por ella?
story-asked =
    { $count ->
        [one] Se preguntó en el turno { $turns }.
       *[other] Se preguntó en los turnos { $turns }.
    }
story-never-asked = Nadie ha preguntado aún por ella.
story-unanswered =
    { $count ->
        [one] Nadie pudo responder en el turno { $turns }.
       *[other] Nadie pudo responder en los turnos { $turns }.
    }
story-shown = { $player } la mostró en el turno { $turn }.
story-you-showed = Se la mostraste a { $name } en el turno { $turn }.
story-this = esta

## Questions that the notebook asks

prompt-cards-to-name =
    { $count ->
        [one] Falta indicar { $count } carta mostrada
       *[other] Falta indicar { $count } cartas mostradas
    }
prompt-yes-all =
    { $count ->
        [one] Sí, solo { $count }
       *[other] Sí, las { $count }
    }
prompt-dispute = El turno { $number } tiene dos versiones. ¿Cuál vale?
prompt-possible-repeat = ¿Los turnos { $first } y { $second } son el mismo turno?
prompt-received =
    { $player ->
        [you] ¿Cuáles de tus propias cartas recibiste?
       *[other] ¿Qué cartas recibiste de { $player }?
    }
prompt-short-hand = Tu mano: { $hand }
prompt-which-you-showed = ¿Cuál le mostraste a { $asker }?
prompt-which-player-showed =
    { $asker ->
        [you] ¿Cuál te mostró { $shower }?
       *[other] ¿Cuál le mostró { $shower } a { $asker }?
    }
prompt-which-someone-showed =
    { $asker ->
        [you] ¿Cuál te mostraron?
       *[other] ¿Cuál le mostraron a { $asker }?
    }
prompt-is-that-all = ¿Son todas tus cartas?
prompt-no = No
prompt-take-seat = Elige tu asiento
prompt-seat-taken = Otro teléfono tiene tu asiento
prompt-seat-asked-for = Tu asiento espera un sí
prompt-face-down = ¿Hay cartas boca abajo?
prompt-extra-cards = ¿Quién tiene cartas de más?
prompt-face-up = ¿Qué cartas están boca arriba?
prompt-traded = ¿Qué cartas intercambiaste?
prompt-peek = ¿Qué carta espiaste?
prompt-complete-turn = Completar el turno
prompt-do-not-know = No lo sé
prompt-later = Luego
hand-tap-cards = Toca las cartas de tu mano
hand-who-else-has = ¿Quién más tiene { $count } cartas?
hand-who-has = ¿Quién tiene { $count } cartas?
hand-that-is-all = Solo tengo { $count }
hand-other-deal = Otro…

## Why a program could not build a case

file-same-name = dos cartas tienen el mismo nombre
file-hand-sizes = no hay un número de cartas por cada jugador

## Why a change to a case was refused

limit-cards = Una baraja puede tener hasta { $most } cartas, y esta tiene { $found }.
limit-categories = Una baraja tiene de { $fewest } a { $most } categorías, y esta tiene { $found }.
limit-players = Un caso tiene de { $fewest } a { $most } jugadores, y este tiene { $found }.
limit-players-for-deck = Esta baraja es para { $most } jugadores como máximo, y hay { $found }.
limit-log = Un registro puede tener hasta { $most } turnos, y este tiene { $found }.
limit-text =
    { $what ->
        [note] La nota de una carta puede tener hasta { $most } caracteres, y «{ $start }…» tiene { $length }.
        [journal] El diario puede tener hasta { $most } caracteres, y «{ $start }…» tiene { $length }.
       *[name] Un nombre puede tener hasta { $most } caracteres, y «{ $start }…» tiene { $length }.
    }
limit-too-few-cards = En «{ $heading }» hacen falta al menos dos cartas. Pon una por línea o sepáralas con comas.
case-error-repeated-card = La carta «{ $card }» está dos veces en la baraja. Ponle a cada una un nombre distinto.
limit-list = El texto de «{ $heading }» es demasiado largo para una baraja de hasta { $most } cartas. Pega solo las cartas.
limit-cases = Parlour guarda hasta { $most } casos. Elimina alguno para dejar espacio.
case-error-deal = Las manos y las sobrantes suman { $found } cartas, pero hay { $wanted } para repartir.
case-error-too-many-face-up = Has puesto { $chosen } cartas boca arriba, pero solo puede haber { $most }.
case-error-too-many-in-hand = Has elegido { $held } cartas como tuyas, pero en tu mano hay { $most } como máximo. Quita una o revisa el reparto.
case-error-hand-too-big = Has elegido { $held } cartas, pero esa persona recibió { $most } como máximo.
case-error-in-hand-and-face-up = La carta «{ $card }» no puede estar a la vez en tu mano y boca arriba.
case-error-not-dealt = La carta { $card } no se reparte en esta edición. Si la robas, anótala como carta espiada.
case-error-repeated-player = Hay dos personas que se llaman «{ $name }». Ponle a cada una un nombre distinto.
case-error-removal-unexplained = Indica primero qué pasó con { $name }.
case-error-not-the-whole-hand = Elige todas las cartas que mostró { $name }.
case-error-no-such-card = No hay ninguna carta llamada «{ $name }».
case-error-no-such-player = El jugador { $number } no existe.
limit-table-log = Una mesa en vivo admite hasta { $most } turnos y un número limitado de cambios en ellos.
case-error-gone = Ese caso ya no está. Puede que se eliminara en otra pestaña.
case-error-host-only = En una mesa en vivo, solo quien organiza cambia los jugadores y las cartas.
case-error-cards-fixed = Mientras compartas esta mesa, solo puedes cambiar el nombre de las cartas. Para jugar con otras, empieza un caso nuevo.
case-error-other-cards = Este cuaderno tiene notas de cartas que no existen en la mesa en vivo.
case-error-help-capped = Quien organiza ha limitado la ayuda en esta mesa.
case-error-overtaken = Eso se cambió después, así que se queda como está.
case-error-entry-changed = Este turno cambió mientras lo tenías abierto. Revísalo antes de modificarlo.
case-error-may-be-same-turn = Alguien acaba de anotar estas cartas. Indica si es el mismo turno.
case-error-answer-in-doubt = Según tus notas, una de estas cartas no estaba en el sobre.
case-error-not-my-hand-to-show = Tu mano no se mostró, porque la partida de la mesa no ha terminado o no tienes asiento en ella.
case-error-mystery-is-fixed = Las pistas y las cartas de este caso no se pueden cambiar. Tus marcas, sí.
case-error-log-is-the-games = Parlour repartió esta partida, así que sus cartas y sus turnos no se pueden cambiar. Tus marcas, sí.
case-error-not-the-lessons-turn = No exactamente. Sigue la línea de arriba.
case-error-wrong-answer = Eso no es lo que hay en el sobre. Compara tus marcas con las pistas o pide una ayuda.
case-error-inconsistent = El caso no cuadra: { $reason }.
case-error-shared-seat = dos jugadores comparten asiento
case-error-mark-number = el número de una marca no es válido
case-error-player-not-at-table = un jugador no está en la mesa
case-error-card-not-in-deck = una carta no está en la baraja
case-error-answer-kinds = la solución no tiene una carta de cada tipo
case-error-shared-entry-id = dos turnos del registro tienen el mismo identificador
case-error-history = el historial de las entradas no cuadra con las cartas
case-error-player-named-twice = un turno nombra dos veces a la misma persona
case-error-entry-kinds = un turno no nombra una carta de cada tipo
case-error-question-cards = una entrada no nombra ninguna carta, o nombra una dos veces
case-error-shown-unasked = se mostró una carta por la que nadie preguntó
case-error-who-showed-unclear = un turno dice quién mostró y, a la vez, que no se sabe

## Levels of help

table-help-paper = Papel
table-help-clerk = Escriba
table-help-deduce = Deducción
table-help-odds = Cálculo

## Why a case link did not open

link-no-link = Aquí no hay ningún enlace de caso. Copia el enlace entero, que contiene «case#».
link-cut-off = Este enlace está cortado: le falta el final. Cópialo entero o pídelo otra vez.
link-altered = Este enlace se alteró por el camino y no es de fiar. Pídelo otra vez.
link-newer = Este enlace es de una versión más reciente de Parlour. Actualiza la app y vuelve a abrirlo.
link-newer-or-altered = Este enlace es de una versión más reciente de Parlour o tiene el principio alterado. Actualiza la app o pide el enlace otra vez.
link-too-large = Este enlace es demasiado grande: descomprimido ocupa más de 1 MB.
link-too-much-text = Este texto es demasiado largo para ser un enlace de caso.
link-several = Aquí hay enlaces de varios casos. Pégalos de uno en uno.
link-invalid = Este enlace no se puede abrir. { $cause }

## Saved cases

library-default-name = Caso { $number }
library-case-newer = Se guardó con una versión más reciente de Parlour. Actualiza la app para abrirlo.
library-case-damaged = Está dañado.
library-case-not-read = No se puede leer: { $cause }.

## Backup

backup-title = Copia de seguridad
backup-summary =
    { $count ->
        [one] { $count } caso en este dispositivo, con tus récords y preferencias. Al restaurar solo se añade; no se sustituye nada.
       *[other] { $count } casos en este dispositivo, con tus récords y preferencias. Al restaurar solo se añade; no se sustituye nada.
    }
backup-back-up = Hacer copia
backup-restore = Restaurar
file-saved = Archivo guardado: { $file }.
file-downloading = Busca { $file } en tus descargas.
backup-file-not-saved = No se pudo guardar el archivo: { $cause }.
backup-file-not-read = No se pudo leer el archivo: { $cause }.
backup-not-written = No se pudo guardar aquí la copia: { $cause }. Lo que añadió puede perderse al cerrar la app, así que conserva el archivo.
backup-needs-memory = Esta copia es muy grande y necesita mucha memoria. Cierra otras apps, toca «Restaurar» y vuelve a elegirla.
backup-not-saved = Sin guardar: { $cause }.
backup-advice-when-full = Haz una copia y luego elimina para siempre los casos antiguos.
backup-advice = Haz una copia antes de cerrar la app.
backup-set-aside-count =
    { $count ->
        [one] Parlour apartó { $count } caso que no pudo leer.
       *[other] Parlour apartó { $count } casos que no pudo leer.
    }
backup-review = Revisar
backup-set-aside-title = Se apartó un caso
backup-set-aside-hint = Parlour lo deja tal como está. Con «Restaurar» puedes cargar una copia reparada.
backup-save-copy = Guardar en archivo
backup-discard = Descartarlo
backup-not-discarded = No se pudo descartar: { $cause }.

## Restoring a backup

backup-too-large = Este archivo ocupa más de { $megabytes } MB, demasiado para ser una copia de seguridad de Parlour.
backup-too-many = Este archivo tiene más de { $most } casos, demasiados para una copia de seguridad de Parlour.
backup-not-a-backup = Este archivo no es una copia de seguridad de Parlour. Elige el que guardaste con «Hacer copia».
backup-cut-off = Esta copia está cortada: le falta el final.
backup-damaged = Esta copia de seguridad se ha modificado o dañado desde que se guardó, así que no se ha restaurado nada. Prueba con otra.
backup-newer = Esta copia es de una versión más reciente de Parlour. Actualiza la app y luego restáurala.
backup-none-added = No se añadió ningún caso.
backup-added =
    { $count ->
        [one] { $count } caso restaurado.
       *[other] { $count } casos restaurados.
    }
backup-already-here =
    { $count ->
        [one] { $count } ya estaba aquí.
       *[other] { $count } ya estaban aquí.
    }
backup-extras-restored = Vuelves a tener tus récords y preferencias.
backup-extras-not-restored = Los récords y las preferencias no se restauraron del todo, porque { $cause }.
backup-over-limit =
    { $count ->
        [one] No hubo espacio para { $count } caso, porque Parlour guarda hasta { $most }.
       *[other] No hubo espacio para { $count } casos, porque Parlour guarda hasta { $most }.
    }
backup-no-room =
    { $count ->
        [one] { $count } se quedó fuera, porque { $cause }.
       *[other] { $count } se quedaron fuera, porque { $cause }.
    }
backup-cases-not-saved =
    { $count ->
        [one] { $count } no se pudo guardar, porque { $cause }.
       *[other] { $count } no se pudieron guardar, porque { $cause }.
    }
backup-keep-the-file = Conserva el archivo y vuelve a restaurarlo cuando haya espacio para el resto.
backup-lost-letters = Algunas letras salen como �. Suele pasar cuando un archivo no se guarda como texto UTF-8.
backup-left-out =
    { $count ->
        [one] Se omitió el caso { $place } del archivo. { $cause }
       *[other] Se omitieron { $count }, empezando por el caso { $place } del archivo. { $cause }
    }

## All cases

cases-title = Todos los casos
cases-puzzle = Un acertijo
cases-no-board = Sin tablero
cases-answer = : { $cards }
cases-closed = Cerrado
cases-just-now = ahora mismo
cases-minutes-ago = hace { $count } min
cases-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
cases-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
cases-open-link = Abrir enlace
cases-new = Nuevo caso
cases-family = Marcador familiar
cases-find = Buscar un caso o un jugador
cases-none = No hay casos guardados. Empieza uno o abre un enlace que te hayan enviado.
cases-none-found = Ningún caso ni jugador se llama así.
cases-menu-for = Menú de { $name }
cases-show-older = Ver casos anteriores ({ $count })
cases-recently-deleted = Eliminados hace poco
cases-restore = Recuperar
cases-restore-named = Recuperar { $name }
cases-deleted-kept = Se conservan los últimos { $count }.
cases-delete-for-good = Eliminarlos para siempre

## Open a link

open-link-title = Abrir enlace
open-link-field = Enlace, código o el mensaje entero
open-link-paste = Pegar
open-link-open = Abrir
open-link-nothing-found = Aquí no hay ningún enlace ni código. Copia el mensaje entero o escribe los seis caracteres del código.
open-link-only-address = Es la dirección de un dispositivo, no una invitación. Escanea el QR de la mesa o de la sala, o escribe esta dirección seguida del código.
open-link-not-pasted = Mantén presionado el recuadro para pegar: { $cause }.

## Sharing a case

share-title = Compartir
share-table = Solo la mesa
share-everything = Todo
share-table-detail = Invita a los demás. Sin tus secretos.
share-everything-detail = Tu cuaderno entero, para otro dispositivo tuyo.
share-what = Qué compartir
share-everything-warning = Lleva tu mano, tus marcas, tus notas y tu diario. Es para otro dispositivo tuyo, no para esta mesa.
share-table-safe = Puedes dárselo a los demás: lleva los jugadores y lo que vieron todos. Sin tus secretos.
share-link = Enlace
share-needs-app = Quien lo reciba necesita Parlour. Si el enlace no se deja tocar, puede pegarlo en «Abrir enlace».
share-localhost = Un enlace de localhost solo se abre en este equipo. Pon otra dirección en Ajustes, en «Avanzado».

## A case link that has just been opened

incoming-title = Enlace de caso
incoming-refused = No se pudo abrir el enlace
incoming-nothing-imported = No se importó nada, y tus casos siguen intactos.
incoming-paste = Pegar un enlace
incoming-invitation = Tienes sitio en la mesa
incoming-invited-by = { $name } te invita
incoming-already-have = Ya tienes este caso, como «{ $name }».
incoming-have-notes = Tienes notas de esta partida en «{ $name }». Si añades este enlace, se quedan como están.
incoming-catch-up = Novedades de la mesa
incoming-has-more = Este enlace tiene más de la partida que «{ $name }». Tu mano y tus marcas se quedan como están.
incoming-changes-turns =
    { $count ->
        [one] Corrige o borra { $count } turno que ya tienes.
       *[other] Corrige o borra { $count } turnos que ya tienes.
    }
incoming-add-turns =
    { $count ->
        [0] Aceptar sus correcciones
        [one] Añadir { $count } turno
       *[other] Añadir { $count } turnos
    }
incoming-tap-name = Toca tu nombre para unirte
incoming-players = Jugadores
incoming-have-app = ¿Tienes la app?
incoming-have-app-detail = Guarda sus propios casos
incoming-open-in-app = Abrir en la app
incoming-copy-for-app = Copiar para la app
incoming-copied = Copiado. En la app, elige «Abrir enlace».
incoming-open-case = Abrir este caso
incoming-join = Unirme
incoming-open-notes = Abrir mis notas
incoming-add-as-new = Añadir como caso nuevo
incoming-notebook-empty = Un cuaderno entero, todavía en blanco.
incoming-notebook = Un cuaderno entero, con { $contents }.
incoming-with-hand = una mano
incoming-with-marks =
    { $count ->
        [one] { $count } marca
       *[other] { $count } marcas
    }
incoming-with-events =
    { $count ->
        [one] { $count } turno en el registro
       *[other] { $count } turnos en el registro
    }
incoming-with-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    }
incoming-with-journal = un diario
incoming-with-answer = la solución
incoming-warning =
    { $secret ->
        [hand] Este enlace muestra la mano de { $name }. Si es tu rival, mejor pídele «Solo la mesa».
       *[notes] Este enlace muestra las notas privadas de { $name }. Si es tu rival, mejor pídele «Solo la mesa».
    }
incoming-warning-unnamed =
    { $secret ->
        [hand] Este enlace muestra la mano de alguien. Si es tu rival, mejor pídele «Solo la mesa».
       *[notes] Este enlace muestra las notas privadas de alguien. Si es tu rival, mejor pídele «Solo la mesa».
    }

## Inviting people to a live table

live-code-label = Mesa en vivo
live-not-yet = Aún no está en vivo. El enlace ya funciona, y se conectará cuando responda el servidor.
live-over-no-table = Esta partida ya terminó, así que no tiene mesa en vivo.
live-go-live-together = Jugar en vivo y anotar entre todos
live-no-server = Sin servidor, una persona puede anotar los turnos, y los demás escanean su código QR de vez en cuando para ponerse al día.
live-own-notebooks = Cada cual recibe su propio cuaderno.
live-catch-up-code = Mostrar mi código QR
table-barred = Este navegador no ha podido llegar a la mesa.
live-who-has-joined = Quién se ha unido
live-nobody-joined = Aún no se ha unido nadie
live-joined = En la mesa: { $names }
live-joined-unseated = { $count } aún sin asiento
live-join-offer = Estará en vivo cuando responda su servidor, y una persona podrá anotar por todos. Tus cartas y tus notas no salen de este teléfono.
live-join-through = Unirme a través de { $server }

## The live table

live-badge-live = En vivo
live-badge-alone = A solas
live-alone-title = A solas
live-over-cannot = Esta partida ya terminó, así que no se puede jugar en vivo.
live-go-live = Jugar en vivo
live-name-server = Indicar un servidor en Ajustes
live-explanation = En una mesa en vivo, basta con que una persona anote cada turno para que llegue a todos los cuadernos.
live-privacy = El servidor recibe los jugadores, los nombres de las cartas y lo que vieron todos. Tu mano, tus marcas, tus notas y tu diario no salen de este teléfono.
table-title = La mesa
table-invite = Invitar
table-no-answer-from = { $server } aún no responde.
table-no-answer = El servidor aún no responde.
table-carry-on = Sigue jugando: el cuaderno se pondrá al día solo.
table-unsent =
    { $count ->
        [one] Tiene { $count } cambio por enviar.
       *[other] Tiene { $count } cambios por enviar.
    }
table-my-seat = Mi asiento y mis cartas
table-leave = Dejar la mesa
table-leave-detail = Conservas el caso con todo lo que tiene
table-leave-title = ¿Dejar la mesa?
table-stay = Quedarme
table-leave-anyway = Sí, dejarla
table-leave-all-sent = La mesa ya tiene todo lo que anotaste.
table-leave-unsent =
    { $count ->
        [one] A los demás aún no les ha llegado { $count } cambio tuyo.
       *[other] A los demás aún no les han llegado { $count } cambios tuyos.
    }
table-leave-unsent-hint = Si te vas, lo pendiente solo se enviará si tienes este caso abierto cuando vuelva la conexión con la mesa.
table-phones = Quién puede unirse
table-phones-detail = Teléfonos, código y quién organiza
table-phones-unavailable = Es solo para quien organiza, mientras la mesa está en vivo.
table-phone-unseated = Un teléfono sin asiento
table-phone-second = { $name }, en otro teléfono
table-make-host = Que organice este teléfono
table-make-host-detail = Tú dejas de organizar
table-remove = Quitar este teléfono
table-remove-detail = Conserva sus notas. La mesa se bloquea para que no pueda volver
table-change-code = Cambiar el código
table-change-code-detail = El anterior deja de valer. Los enlaces siguen valiendo
table-lock = Bloquear la mesa
table-lock-detail = Mientras esté bloqueada, no puede unirse ningún teléfono nuevo, ni con enlace ni con código.
table-is-locked = La mesa está bloqueada para teléfonos nuevos.
table-unlock = Desbloquear
table-ask-to-host = Pedir organizar
table-stop-asking = Dejar de pedir organizar
table-ask-to-host-detail = Hace falta el sí de quien organiza
table-ask-to-host-away = Quien organiza no está, así que los demás deben decir que sí
table-ask-to-host-alone = Quien organiza no está, y no hay nadie más que pueda decir que sí
request-label = Una petición
request-yes = Sí
request-team = En equipo
request-entry = Un teléfono con el { $number } quiere unirse. ¿Entra?
request-seat =
    { $player ->
        [you] Otro teléfono pide tu asiento. ¿Se lo cedes?
       *[other] Otro teléfono pide ser { $player }. ¿Lo permites?
    }
request-host = { $name } pide organizar. ¿De acuerdo?
knock-title = Esperando a que te dejen entrar
knock-number = Tu número
knock-detail = Dile este número a alguien de la mesa para que toque Sí en su cuaderno.
table-seats = Asientos
table-seat-no-phone = Sin teléfono
table-seat-joined = Se unió
table-seat-here = Presente
table-seat-away = Ausente
table-seat-host = Organiza
table-most-help = Ayuda máxima
table-most-help-note = para todos
table-most-help-for = Ayuda máxima para { $name }
table-help-up-to = Ayuda: hasta { $level }

## The next game

live-next-host-starts = La siguiente partida la empieza quien organiza.
live-next-game = Siguiente partida
live-same-table = Repetir mesa
live-next-not-yet = Todavía no
live-next-start = Empezarla
live-next-explanation = Todos reciben un caso nuevo con los mismos asientos. Esta partida se cierra en todos los teléfonos, aunque alguien siga jugando, y queda en «Todos los casos».
live-next-asked = Ya se avisó a la mesa, así que no se puede cancelar.
live-next-waiting = Esperando a que responda la mesa…
live-next-not-live = Podrá empezar cuando la mesa vuelva a estar en vivo. Para repartir por tu cuenta, deja primero la mesa.

## Who logged what

live-by-you = tú
live-by-someone = alguien
live-by-player-who-left = alguien que se fue
live-logged-by = Quién anotó: { $players }
live-logged-together-by = Quiénes anotaron, cada cual una parte: { $players }
live-corrected-by = Quién corrigió: { $players }
live-deleted-by = Quién eliminó: { $players }
live-undo-correction = Deshacer esta corrección
live-split = Fueron dos turnos
live-deleted = Eliminadas
live-deleted-entries = Turnos eliminados
live-bring-back = Recuperarla
live-dispute-title = ¿Cuál vale?
live-dispute-hint = Esto se anotó de formas distintas. No se deduce nada hasta que alguien elija.
live-repeat-title = ¿Un turno o dos?
live-repeat-twice = Se preguntó dos veces
live-repeat-once = Solo una vez
live-repeat-both = Son dos turnos
live-repeat-same = Esto se anotó una vez ({ $first }) y también otra ({ $second }).
live-repeat-slip = Se parecen mucho. Si son el mismo turno, toca la correcta.
live-settled-title = Decidido
live-settled = Alguien de la mesa ya lo decidió.

## Brief notices in the notebook

report-skip-step = Saltar este paso
report-in-my-hand = Esa carta está en tu mano. Mantenla presionada para cambiarla.
report-taken-out-of-hand = Ya no está en tu mano.
report-setup-changed = Mesa actualizada.
report-seen-at-the-table = Viste esa carta en la mesa, así que sigue tachada.
report-cannot-be-shown = La carta mostrada no puede ser { $card }.
report-open-entry-gone = El turno que estabas editando se eliminó, así que no se cambió nada.
report-entry-on = Turno confirmado.
report-entry-off = Turno puesto en duda.
report-entry-deleted = Turno eliminado.
report-correction-undone = Corrección deshecha para todos.
report-entry-brought-back = Recuperada para todos.
report-settled = Decidido para todos.
report-case-closed = Caso cerrado. Queda en «Todos los casos».
report-ended-for-everyone = Fin de la partida. Cada teléfono lo sabrá en cuanto tenga conexión.
report-reopened = Se anuló el desenlace: la partida continúa.
report-board-cleared = El cuaderno está vacío.
report-case-deleted = Caso eliminado.
report-this-is-the-copy = Esta es la copia.
report-cap-lifted = Quien organiza ha quitado el límite de ayuda.
report-refused-host-only = Ahora eso solo puede hacerlo quien organiza, así que tu cambio no se aplicó.
report-refused-invalid = La mesa no pudo aceptar tu cambio.
report-next-game = Empieza la siguiente partida. La anterior está en «Todos los casos».
report-next-game-unsent =
    { $count ->
        [one] Empieza la siguiente partida. Tu último cambio en la anterior llegó tarde y solo está en este teléfono.
       *[other] Empieza la siguiente partida. Tus últimos { $count } cambios en la anterior llegaron tarde y solo están en este teléfono.
    }
report-later-game = Ese enlace era de una partida anterior. Esta es la que se está jugando.
report-past-game = Esta partida no se puede jugar en vivo: su mesa ya está en otra.
report-seat-in-use = Ese asiento está ocupado. Hace falta el sí de su teléfono o de quien organiza.
report-earlier-evening = Esa partida fue de otra noche. Pide un enlace nuevo para unirte a la siguiente.
report-new-host =
    { $player ->
        [you] Ahora organizas tú.
       *[other] Ahora organiza { $player }.
    }
report-same-host = No todos dijeron que sí, así que sigue organizando la misma persona.
report-seat-given = El asiento es tuyo.
report-seat-refused = La respuesta fue no, así que elige otro asiento.
table-seat-host-gone = Si el teléfono de quien organiza no va a volver, elige «Pedir organizar» más abajo.
request-waiting = Alguien de la mesa espera tu respuesta.
request-see = Ver
report-next-game-not-started = Se cortó la conexión y la siguiente partida no empezó.
report-table-closed = La mesa en vivo se cerró. Ahora este es un caso normal.
report-left-while-away = Has dejado la mesa. Se le avisará cuando este caso vuelva a conectar con ella.
report-mark-solves = Con esa marca, el sobre esconde { $cards }.
report-whole-hand =
    { $count ->
        [one] Tienes { $count } carta en total.
       *[other] Tienes { $count } cartas en total.
    }
report-hand-size =
    { $player ->
        [you] { $count ->
                [one] Has recibido { $count } carta.
               *[other] Has recibido { $count } cartas.
            }
       *[other] { $count ->
                [one] { $player } ha recibido { $count } carta.
               *[other] { $player } ha recibido { $count } cartas.
            }
    }
report-marks-cleared = Se borró quién tiene la carta { $card }.
report-players-changed = Quien organiza ha cambiado los jugadores: ahora son { $count }. Si las cartas no se repartieron así, avisa.
report-hand-shown =
    { $player ->
        [you] Mostraste tu mano.
       *[other] { $player } mostró su mano.
    }
report-caught-up =
    { $count ->
        [one] Ya estás al día: llegó { $count } turno.
       *[other] Ya estás al día: llegaron { $count } turnos.
    }
report-added-from-link =
    { $count ->
        [0] Ya estás al día.
        [one] Se añadió { $count } turno.
       *[other] Se añadieron { $count } turnos.
    }
report-on-my-own = Ahora sigues a solas, con todas tus notas. { $cause }
report-news-logged-differently =
    { $player ->
        [you] Anotaste este turno de otra forma.
       *[other] { $player } anotó este turno de otra forma.
    }
report-news-switched-off =
    { $player ->
        [you] Pusiste en duda un turno.
       *[other] { $player } puso en duda un turno.
    }
report-news-deleted =
    { $player ->
        [you] Eliminaste un turno. Se puede recuperar en el registro.
       *[other] { $player } eliminó un turno. Se puede recuperar en el registro.
    }
report-news-took-back =
    { $player ->
        [you] Deshiciste un cambio del registro.
       *[other] { $player } deshizo un cambio del registro.
    }
report-news-corrected =
    { $player ->
        [you] Corregiste un turno: { $entry }
       *[other] { $player } corrigió un turno: { $entry }
    }

## What Undo and Redo have just done

report-step-entry-stays = Se retiró tu anotación. Alguien más anotó ese turno, así que se queda.
report-step-mark =
    { $direction ->
        [redo] Se rehízo la marca de { $card } en la columna de { $name }.
       *[undo] Se deshizo la marca de { $card } en la columna de { $name }.
    }
report-step-note =
    { $direction ->
        [redo] Se rehízo la nota de la carta { $card }.
       *[undo] Se deshizo la nota de la carta { $card }.
    }
report-step-journal =
    { $direction ->
        [redo] Se rehízo lo escrito en el diario.
       *[undo] Se deshizo lo escrito en el diario.
    }
report-step-log =
    { $direction ->
        [redo] Se rehízo el turno nuevo.
       *[undo] Se deshizo el turno nuevo.
    }
report-step-edit-entry =
    { $direction ->
        [redo] Se rehízo el cambio en un turno.
       *[undo] Se deshizo el cambio en un turno.
    }
report-step-delete-entry =
    { $direction ->
        [redo] Se volvió a eliminar el turno.
       *[undo] Se recuperó el turno eliminado.
    }
report-step-settle =
    { $direction ->
        [redo] Se rehízo tu respuesta sobre esos turnos.
       *[undo] Se deshizo tu respuesta sobre esos turnos.
    }
report-step-name-card =
    { $direction ->
        [redo] Se rehízo tu respuesta sobre una carta mostrada.
       *[undo] Se deshizo tu respuesta sobre una carta mostrada.
    }
report-step-hand =
    { $direction ->
        [redo] Se rehízo el cambio en tu mano.
       *[undo] Se deshizo el cambio en tu mano.
    }
report-step-hand-size =
    { $direction ->
        [redo] Se rehízo el tamaño de una mano.
       *[undo] Se deshizo el tamaño de una mano.
    }
report-step-help =
    { $direction ->
        [redo] Se rehízo el cambio de ayuda.
       *[undo] Se deshizo el cambio de ayuda.
    }
report-step-rename =
    { $direction ->
        [redo] Se rehízo el cambio de nombre.
       *[undo] Se deshizo el cambio de nombre.
    }
report-step-setup =
    { $direction ->
        [redo] Se rehízo el cambio de jugadores o cartas.
       *[undo] Se deshizo el cambio de jugadores o cartas.
    }
report-step-reset =
    { $direction ->
        [redo] Se volvió a vaciar el cuaderno.
       *[undo] Se recuperó lo que había en el cuaderno.
    }
report-step-game-over =
    { $direction ->
        [redo] Se rehízo «Fin de la partida».
       *[undo] Se deshizo «Fin de la partida».
    }
report-step-reopen =
    { $direction ->
        [redo] Se rehízo la reapertura del caso.
       *[undo] Se deshizo la reapertura del caso.
    }
report-step-note-hand =
    { $direction ->
        [redo] Se rehízo el cambio en una mano que anotaste.
       *[undo] Se deshizo el cambio en una mano que anotaste.
    }
report-step-hint =
    { $direction ->
        [redo] Se rehicieron las marcas de Parlour.
       *[undo] Se deshicieron las marcas de Parlour.
    }
report-step-no-suggestion =
    { $direction ->
        [redo] Se rehízo «Sin sospecha».
       *[undo] Se deshizo «Sin sospecha».
    }
report-step-delete =
    { $direction ->
        [redo] Se volvió a eliminar.
       *[undo] Se recuperó lo eliminado.
    }

## Game over: closing a case

game-over-title = Fin de la partida
game-over-really = ¿Seguro que esa era la solución?
game-over-confirm = Sí, cerrarlo
game-over-look-again = Volver a mirar
game-over-skip-cards = Omitir las cartas
game-over-nobody-looked = Nadie miró
game-over-end-for-all = Terminarla para todos
game-over-close = Cerrar el caso
game-over-who-won = ¿Quién ganó?
game-over-nobody-won = No ganó nadie
game-over-not-saying = Aún no lo digo
game-over-ends-everywhere = Esto termina la partida en todos los teléfonos y les muestra la solución.
game-over-accused-wrongly-live = ¿Acusaste y fallaste? Déjalo así y lo que viste no saldrá de este teléfono.
game-over-accused-wrongly = ¿Acusaste, fallaste y los demás siguen jugando? Puedes decir luego quién ganó.
game-over-choose-cards = ¿Qué había en el sobre? Elige una de cada tipo.

## The ending: opening the envelope

ending-case-closed = Caso cerrado
ending-review = Repasar la partida
ending-correct = Corregir
ending-say-who-won = Decir quién ganó
ending-name-the-winner = Ponle nombre a quien ganó, para que la partida cuente para la familia.
ending-reopen-for-all = Reabrir para todos
ending-reopen = Reabrir
ending-envelope = El sobre
ending-answer = La solución
ending-cracked = Caso resuelto
ending-won =
    { $player ->
        [you] Ganaste
       *[other] Ganó { $player }
    }
ending-nobody-won = No ganó nadie

## Hands laid down after the game

hands-title = Manos
hands-hidden = Oculta
hands-not-shown = Sin mostrar
hands-worked-out = Deducido: { $cards }
hands-partly-worked-out = Deducido en parte: { $cards }
hands-take-back = Retirar mi mano
hands-offline = Este teléfono no está conectado, así que puede que aún no les haya llegado a los demás.
hands-show-mine = Mostrar mi mano
hands-show-mine-hint = Envía a la mesa las cartas que te tocaron, pero no tus notas.
hands-enter-hint = Anota las cartas de los demás cuando las muestren, y el repaso contará también cómo les fue.
hands-this-phone-only = (solo en este teléfono)
hands-enter = Anotar
hands-enter-label = Anotar la mano de { $name }
hands-hand-of = La mano de { $name }
hands-twice = También en el sobre o en otra mano: { $cards }.
hands-choose = Elige las cartas que le tocaron.

## The review of a finished game

review-title = Repaso
review-share = Compartir
review-working = Repasando la partida…
review-no-turns = No se anotó ningún turno, así que no hay nada que repasar. Anótalos en la próxima partida y aquí verás desde cuándo podías saber la solución.
review-verdict = Veredicto
review-basis = Según el registro y tu mano. Tus propias marcas no cuentan.
review-basis-no-hand = Solo según el registro. Con tu mano, quizá lo habrías sabido antes.
review-enter-hand = Anotar mi mano
review-explaining = Atando cabos…
review-questions = Tus preguntas
review-questions-hint = Cada una, junto a la que más prometía en esa habitación con lo que sabías entonces.
review-turn = Turno
review-better-question = Mejor: { $cards }.
review-already-knew = Esto ya era seguro: { $claim }.
review-name-your-own = Tú tienes { $card }, así que la respuesta prueba el resto.
review-less-telling = «{ $better }» seguramente te habría dicho más que «{ $asked }».
review-good-question = No había otra mejor.
review-round-the-table = En torno a la mesa
review-who-knew = Quién podía saberlo
review-bluffs = Faroles
review-slips = Despistes
review-slips-hint = Le pasa a cualquiera, y puede que el despiste esté en el registro.
review-you-knew =
    { $moment ->
        [deal] Podías saberlo desde el reparto.
       *[turn] Podías saberlo desde el turno { $number }.
    }
review-accused-at-once = Acusaste en el primer momento posible.
review-never-below =
    { $answers ->
        [one] Tu registro nunca bajó de { $answers } solución posible.
       *[other] Tu registro nunca bajó de { $answers } soluciones posibles.
    }
review-no-telling = No hay forma de decir desde cuándo podías saberlo.
review-hands-misfit = Las manos y el sobre no cuadran, así que algo se anotó mal.
review-log-misfit = En el turno { $number }, el registro ya no cuadra con las manos y el sobre. Ahí o antes, algo se respondió o se anotó mal.
review-easily-done = Le pasa a cualquiera.
review-stops-short = La línea de tiempo se corta antes, porque lo que sigue puede confundir.
review-learned-most = Donde más avanzaste fue en el turno { $number }: de { $before } soluciones a { $after }.
review-knew-first =
    { $player ->
        [you] Según estas manos, tú podías resolverlo antes que nadie.
       *[other] Según estas manos, { $player } podía resolverlo antes que nadie.
    }
review-knew-by =
    { $player ->
        [you]
            { $moment ->
                [deal] Tras el reparto ya podías saberlo.
               *[turn] En el turno { $number } ya podías saberlo.
            }
       *[other]
            { $moment ->
                [deal] Tras el reparto, { $player } ya podía saberlo.
               *[turn] En el turno { $number }, { $player } ya podía saberlo.
            }
    }
review-never-knew =
    { $player ->
        [you] Nada indica que pudieras saberlo.
       *[other] Nada indica que { $player } pudiera saberlo.
    }
review-bluff =
    { $player ->
        [you]
            { $count ->
                [one] Tenías la carta { $card } y preguntaste por ella en el turno { $turns }.
               *[other] Tenías la carta { $card } y preguntaste por ella en los turnos { $turns }.
            }
       *[other]
            { $count ->
                [one] { $player } tenía la carta { $card } y preguntó por ella en el turno { $turns }.
               *[other] { $player } tenía la carta { $card } y preguntó por ella en los turnos { $turns }.
            }
    }
review-slip-passed =
    { $player ->
        [you] En el turno { $turn } pasaste, pero tenías { $cards }.
       *[other] En el turno { $turn }, { $player } pasó, pero tenía { $cards }.
    }
review-slip-showed-card =
    { $player ->
        [you] Según el registro, en el turno { $turn } mostraste la carta { $card }, que no estaba en tu mano.
       *[other] Según el registro, en el turno { $turn }, { $player } mostró la carta { $card }, que no estaba en su mano.
    }
review-slip-showed =
    { $player ->
        [you] En el turno { $turn } mostraste una carta, pero no tenías ninguna de las pedidas.
       *[other] En el turno { $turn }, { $player } mostró una carta, pero no tenía ninguna de las pedidas.
    }

## The review's timeline

timeline-label = Línea de tiempo
timeline-title = Soluciones aún posibles
timeline-slider = Momento de la partida
timeline-earlier = Antes
timeline-later = Después
timeline-standing =
    { $moment ->
        [deal]
            { $answers ->
                [one] Tras el reparto: { $answers } solución
               *[other] Tras el reparto: { $answers } soluciones
            }
       *[turn]
            { $answers ->
                [one] Tras el turno { $number }: { $answers } solución
               *[other] Tras el turno { $number }: { $answers } soluciones
            }
    }
timeline-start = Miraste tus cartas.
timeline-notebook = Tu cuaderno en ese momento
timeline-in-envelope = en el sobre
timeline-ruled-out = carta descartada
timeline-held-by = en la mano de { $name }
timeline-possible = posible

## The review as a picture to share

picture-title = La partida en una imagen
picture-share = Compartir la imagen
picture-knew =
    { $moment ->
        [deal] { $name } podía saberlo desde el reparto.
       *[turn] { $name } podía saberlo desde el turno { $number }.
    }
picture-table-knew =
    { $moment ->
        [deal] Cualquiera podía saberlo desde el reparto.
       *[turn] Cualquiera podía saberlo desde el turno { $number }.
    }
picture-answers =
    { $answers ->
        [one] { $answers } solución posible
       *[other] { $answers } soluciones posibles
    }
picture-description = { $headline }. { $cards }. { $sentences }
picture-not-shared = No se pudo compartir la imagen: { $cause }.
picture-not-drawn = No se pudo crear la imagen: { $cause }.
picture-no-canvas = este navegador no puede dibujar imágenes
notepad-title = Imprimir una hoja
notepad-print = Imprimir
notepad-hint = Dos hojas sin rellenar en una página, para quien prefiera el lápiz.
notepad-description = Todas las cartas, con una columna para { $players }

## The family's record

family-title = Marcador familiar
family-hint = Sale de los casos de este teléfono que dicen quién ganó. A cada persona se la reconoce por su nombre, así que escríbelo siempre igual.
family-player = Nombre
family-games = Casos
family-wins = Gana
family-streak = Racha
family-best-streak = Récord

## Mysteries: choosing today's case

mystery-today = El caso de hoy
mystery-no-board = Sin tablero
mystery-solved-streak = Resuelto. Racha: { $days }
mystery-to-do-streak = Pendiente. Racha: { $days }
mystery-introduction = Recibes una mano y unos cuantos turnos de una partida. Deduce en el cuaderno qué hay en el sobre y luego acusa. No hace falta adivinar.
mystery-lesson = Lección
mystery-lesson-offer = ¿Primera vez con el cuaderno?
mystery-lesson-introduction = En el sobre hay un sospechoso, un arma y un lugar, y el resto está en las manos. Anota tres turnos como en la mesa, marca la tabla y acusa.
mystery-start-lesson = Empezar la lección
mystery-todays-number = N.º { $number }, el mismo para todos
mystery-todays-cases = Los casos de hoy
mystery-solved = Resuelto
mystery-begun = Empezado
mystery-streak =
    { $days ->
        [one] Tu racha: { $days } día. Para mantenerla basta con uno de los casos de cada día.
       *[other] Tu racha: { $days } días seguidos. Para mantenerla basta con uno de los casos de cada día.
    }
mystery-extras = Y todos los que quieras
mystery-another =
    { $level ->
        [gentle] Otro caso fácil
        [tricky] Otro caso enredado
       *[fiendish] Otro caso diabólico
    }
mystery-the-lesson = La lección
mystery-gentle = Fácil
mystery-tricky = Enredado
mystery-fiendish = Diabólico
mystery-gentle-blurb = Tres jugadores y unas pocas pistas
mystery-tricky-blurb = Cuatro jugadores y pistas encadenadas
mystery-fiendish-blurb = Cinco jugadores y cartas que contar
mystery-lesson-name = Tu primer caso
mystery-daily-name = N.º { $number }: { $level }
mystery-extra-name = Extra: { $level }
mystery-detective = Detective
mystery-butler = Mayordomo
mystery-cook = Cocinera
mystery-gardener = Jardinero
mystery-maid = Niñera

## Mysteries: solving one

mystery-lesson-wrong = No del todo
mystery-lesson-clue = Una pista
mystery-lesson-step = Lo que se deduce
lesson-tap-asker = Toca { $key }, encima de las cartas.
lesson-tap-cards = Anótalo: toca { $cards }.
lesson-tap-below = Ahora toca { $key }, bajo las cartas.
lesson-tap-shown = Viste la carta: toca otra vez { $card }.
mystery-clue = Pista
mystery-previous-clue = Pista anterior
mystery-next-clue = Pista siguiente
mystery-clue-number = Pista { $number } de { $count }
mystery-mark-clue = Marcar esta pista
mystery-clue-marked = En la tabla
mystery-marks-leave = Según tus marcas, quedan { $cards }. Acusa cuando lo tengas claro.
mystery-how-to-mark = Toca una casilla para cambiar la marca; mantenla presionada para elegir.
mystery-progress = Progreso
mystery-result = Resultado
mystery-more-cases = Más casos
mystery-follow-hint = Hazlo por mí
mystery-tool-clues = Pistas
mystery-tool-hint = Ayuda
mystery-tool-accuse = Acusar
mystery-clues = Pistas
mystery-clues-hint = Quien pasa no tiene ninguna de las tres. Quien muestra tiene al menos una.
mystery-accusation = Tu acusación
mystery-open-envelope = Abrir el sobre

## Mysteries: hints

hint-title = Ayuda
hint-none = Estas pistas se han cambiado y ya no llevan a ninguna solución.
hint-wrong-seen = Marcaste que viste la carta { $card }, pero las pistas dicen otra cosa.
hint-wrong-check =
    { $player ->
        [you] Marcaste que tienes la carta { $card }, pero las pistas dicen otra cosa.
       *[other] Marcaste que { $player } tiene la carta { $card }, pero las pistas dicen otra cosa.
    }
hint-wrong-cross =
    { $player ->
        [you] Marcaste que no tienes la carta { $card }, pero las pistas dicen otra cosa.
       *[other] Marcaste que { $player } no tiene la carta { $card }, pero las pistas dicen otra cosa.
    }
hint-crosses = A quien no tenía ninguna, ponle cruces.
hint-row-of-crosses = Se indica con una cruz en cada columna.
hint-one-of-each = Queda una carta de cada tipo, así que esas tres están en el sobre.
hint-equal-hands =
    { $count ->
        [one] Todos tienen { $count } carta.
       *[other] Todos tienen { $count } cartas.
    }
hint-hand-sizes = Cartas en cada mano: { $sizes }.
hint-hand-size =
    { $player ->
        [you] tú { $count }
       *[other] { $player } { $count }
    }
hint-accuse = Toca «Acusar».
hint-tap-again = Eso es un ✓. Toca otra vez para poner una cruz.
hint-give-check =
    { $player ->
        [you] En tu columna, marca { $cards } con un ✓: un toque.
       *[other] En la columna de { $player }, marca { $cards } con un ✓: un toque.
    }
hint-give-cross =
    { $player ->
        [you] En tu columna, marca { $cards } con una cruz: dos toques.
       *[other] En la columna de { $player }, marca { $cards } con una cruz: dos toques.
    }
hint-change-mark =
    { $player ->
        [you] En tu columna, vuelve a tocar { $cards }, o mantén presionada la casilla para elegir una marca.
       *[other] En la columna de { $player }, vuelve a tocar { $cards }, o mantén presionada la casilla para elegir una marca.
    }

## Mysteries: the result

mystery-daily-title = Parlour: caso n.º { $number }, { $level }
mystery-extra-title = Parlour: un caso extra, { $level }
mystery-solved-first-try =
    { $hints ->
        [0] Resuelto a la primera, sin ayudas.
        [one] Resuelto a la primera, con { $hints } ayuda.
       *[other] Resuelto a la primera, con { $hints } ayudas.
    }
mystery-solved-in-tries =
    { $hints ->
        [0] Resuelto en { $tries } intentos, sin ayudas.
        [one] Resuelto en { $tries } intentos, con { $hints } ayuda.
       *[other] Resuelto en { $tries } intentos, con { $hints } ayudas.
    }
mystery-days-in-a-row = { $days } días seguidos.
mystery-lesson-over = Y eso es todo. Con un tablero de verdad, anota cada turno y Parlour puede poner estas marcas por ti.
mystery-key-step = El paso clave
mystery-share = Compartir
mystery-result-copied = Resultado copiado.
mystery-not-shared = No se pudo compartir el resultado: { $cause }.

## Advice

advice-title = Consejo
advice-clash = No hay probabilidades mientras las notas no cuadren.
advice-find-mistake = Buscar el error
advice-needs-deal = Las probabilidades dependen de cómo se repartieron las cartas.
advice-say-deal = Indicar el reparto
advice-needs-seat = La mejor pregunta depende de tu asiento.
advice-take-seat = Elige tu asiento
advice-counting-deals = Contando repartos…
advice-suppose = ¿Y si…?
advice-basis-sample = Son estimaciones: hay demasiados repartos para contarlos, así que salen de una muestra al azar.
advice-basis-one = Solo un reparto cuadra con tus notas.
advice-basis-counted = Son exactas, si los { $count } repartos que cuadran son igual de probables.
advice-basis-many = Son exactas, si todos los repartos que cuadran son igual de probables.
advice-likeliest = Acusación más probable
advice-certain = Seguro
advice-counting = Contando…
advice-head-for = Próxima parada: { $room }
advice-weighing = Comparando preguntas…
advice-best-questions = Mejores preguntas
advice-tests-hands = Ayuda a saber quién tiene qué.
advice-tests-all = Pone a prueba las tres. Probabilidad de que nadie pueda responder: { $chance }.
advice-peek-too = Allí también espías una carta.
advice-peek-tells-more = Espiar allí dice más que la pregunta.
advice-tests = Pone a prueba { $cards }.
advice-tests-with-own = Pone a prueba { $cards }; nadie puede mostrar una carta tuya ({ $own }).
advice-card-chance = { $card } ({ $chance })
advice-you-hold = Tienes { $cards }.
advice-already-seen = { $name } ya vio { $cards }.
advice-show = Muestra la carta { $card }.
reach-offer = ¿Qué pregunto?
reach-tap-rooms = Toca las salas a las que llegas
reach-ask = Pregunto esto

## Reading the questions

reading-label = Análisis de la mesa
reading-switch = Adivinar por lo que preguntan los demás
reading-best-guess = Su mejor apuesta
reading-noticed = Lo que ha notado
reading-nothing = Por ahora ninguna pregunta llama la atención.
reading-caution = Es una estimación a partir de lo que pregunta cada cual, como todas las probabilidades con ~. Un buen farol puede despistarla. No se usa en ninguna deducción.
reading-did-not-accuse =
    { $player ->
        [you] Nadie te respondió en el turno { $turn }, y aun así no acusaste.
       *[other] Nadie le respondió a { $player } en el turno { $turn }, y aun así no acusó.
    }
reading-keeps-naming =
    { $player ->
        [you]
            { $times ->
                [2] Has nombrado dos veces la carta { $card }.
                [3] Has nombrado tres veces la carta { $card }.
               *[other] Has nombrado { $times } veces la carta { $card }.
            }
       *[other]
            { $times ->
                [2] { $player } ha nombrado dos veces la carta { $card }.
                [3] { $player } ha nombrado tres veces la carta { $card }.
               *[other] { $player } ha nombrado { $times } veces la carta { $card }.
            }
    }

## The level of help

level-label = Nivel de ayuda
level-paper-meaning = Tus marcas y el registro. Si te atascas, pide un empujón.
level-clerk-meaning = Parlour pasa cada turno a la tabla. Pensar es cosa tuya.
level-deduce-meaning = Parlour marca todo lo que se sabe con certeza.
level-odds-meaning = Además, las probabilidades del resto, y qué preguntar y mostrar.
level-capped = Quien organiza ha limitado tu ayuda a «{ $level }».
nudge-title = Un empujón
nudge-in-column =
    { $player ->
        [you] Se puede deducir algo en tu columna.
       *[other] Se puede deducir algo en la columna de { $player }.
    }
nudge-in-category = Se puede deducir algo en «{ $category }».
nudge-wrong-mark =
    { $player ->
        [you] Una marca de tu columna contradice los turnos anotados.
       *[other] Una de tus marcas en la columna de { $player } contradice los turnos anotados.
    }
nudge-row = Mira la fila «{ $card }».
nudge-where = ¿Dónde?
nudge-mark-it = Marcarlo
nudge-rub-out = Borrarla
nudge-another = Otro empujón
nudge-nothing = De momento no se te ha escapado nada.
nudge-clash = Tus notas no pueden ser todas ciertas.

## Every game: the top bar

game-how-to-play = Cómo se juega
game-change = Cambiar la partida
game-restart = Reiniciar
game-unmute = Activar sonido
game-mute = Silenciar

## Every game: setting up

game-setup-players = Jugadores
game-setup-solo = 1 jugador
game-setup-back = Volver a la partida
game-setup-start = Empezar
game-setup-seat-name = Nombre del asiento { $number }
game-setup-seat-player = Quién juega en el asiento { $number }
game-setup-person = Persona
game-player-number = Jugador { $number }
bot-skill =
    { $skill ->
        [novice] Novato
        [keen] Aplicado
        [master] Maestro
        [forgetful] Distraído
        [sharp] Astuto
       *[perfect] Perfecto
    }
bot-of-skill =
    { $skill ->
        [novice] Bot novato
        [keen] Bot aplicado
        [master] Bot maestro
        [forgetful] Bot distraído
        [sharp] Bot astuto
       *[perfect] Bot perfecto
    }
game-turn-time = Tiempo por turno
game-no-clock = Sin reloj
game-turn-seconds = { $count } s
game-match-length = Duración de la partida
game-one-deal = Una mano
game-first-to = A { $target } puntos

## Every game: starting a ranked game

ranked-start-switch = Clasificatoria: el reloj no se detiene
ranked-start-looking = Buscando un servidor…
ranked-start-no-server = No hay servidor, así que esta partida solo cuenta para tu récord.
ranked-start-name = Tu nombre para la clasificación
ranked-start-back = Volver a tu partida clasificatoria
ranked-start-clock-running = El reloj sigue en marcha
ranked-start-give-up-title = ¿Abandonar tu partida clasificatoria?
ranked-start-keep = Conservarla
ranked-start-give-up = Abandonarla
ranked-start-give-up-warning = No ha terminado, y la nueva la sustituirá para siempre.

## Every game: playing

game-time = Tiempo
game-seconds-left = Segundos restantes
game-turn = Turno
game-end-of-deal = Fin de la mano
game-over = Fin de la partida
game-whose-turn =
    { $player ->
        [you] Te toca
       *[other] Turno de { $player }
    }
game-timed-out =
    { $player ->
        [you] Te quedaste sin tiempo.
       *[other] { $player } se quedó sin tiempo.
    }
game-player-forfeited =
    { $player ->
        [you] Abandonaste.
       *[other] { $player } abandonó.
    }
game-forfeited = Abandono
game-points-of-target = { $points } de { $target } puntos

## Every game: saving and resuming

game-resume = Seguir con { $game }
game-started-afresh = Partida nueva.
game-not-saved = Esta partida no se está guardando: { $cause }.
game-last-set-aside = Parlour apartó tu última partida, porque { $cause }.
game-bests-set-aside = Parlour apartó tus récords, porque { $cause }.
game-best-not-saved = No se guardó tu récord: { $cause }.

## Every game: the result

game-next-deal = Siguiente mano
game-play-again = Jugar otra vez
game-result = Resultado
game-new-best = Nuevo récord
game-show-result = Ver el resultado
game-see-board = Ver el tablero
game-wins =
    { $player ->
        [you] ¡Ganaste!
       *[other] Gana { $player }
    }
game-takes-deal =
    { $player ->
        [you] Te llevas la mano
       *[other] { $player } se lleva la mano
    }
game-wins-match =
    { $player ->
        [you] ¡Ganaste la partida!
       *[other] { $player } gana la partida
    }
game-tie =
    { $with_you ->
        [yes] Empate: { $players }
       *[no] Empate: { $players }
    }
ranking-list = Posiciones
ranking-place = { $place }.º
ranking-tied = empate
ranking-how-points-work = A { $target } puntos: uno por cada rival que quede detrás de ti.
ranking-tally = Ganadas: { $won } · perdidas: { $lost }
ranking-guest = Sin cuenta
ranking-bot = Bot
ranking-away = Ausente
ranking-left = Se fue

## Don’t Click Twice

click-twice-title = Sin repetir
click-twice-blurb = Nunca la misma carta
click-twice-how-to-pick = Elige cada carta del tablero una sola vez. Cada carta nueva vale un punto.
click-twice-how-to-remember = Cada vez que eliges, las cartas se giran y se mezclan: recuerda el dibujo, no el sitio.
click-twice-how-to-lose = Si repites una carta, se acaba la partida.
click-twice-how-to-win = Para ganar, completa los { $boards } tableros: { $picks } cartas en total.
click-twice-score-in-words = puntos: { $score }
click-twice-deck-animals = Animales
click-twice-deck-pokemon = Pokémon
click-twice-switch-to-animals = Cambiar a Animales
click-twice-switch-to-pokemon = Cambiar a Pokémon
click-twice-score = Puntos
click-twice-best = Récord
click-twice-fetching = Descargando las cartas…
click-twice-play-with-animals = Jugar con animales
click-twice-credit-pokemon = De PokéAPI. Ilustraciones © Nintendo, Creatures y Game Freak.
click-twice-credit-animals = Animales de Twemoji, CC BY 4.0.
click-twice-board = Tablero { $number } de { $boards }
click-twice-picked = Llevas { $picked } de { $cards }
click-twice-cards = Cartas
click-twice-tag-twice = Repetida
click-twice-tag-safe = Válida
click-twice-pokemon-number = N.º { $number }
click-twice-picked-twice = Repetiste «{ $card }»
click-twice-final-score = Puntos: { $score } de { $most }
click-twice-won = ¡Ganaste!
click-twice-won-detail = Los { $boards } tableros: { $picks } cartas sin repetir

## Don’t Click Twice: fetching the Pokémon

click-twice-no-list = PokéAPI no envió las cartas: { $cause }.
click-twice-no-pictures = No se cargaron las imágenes: { $cause }.
click-twice-cause-unreachable = no se pudo acceder al sitio. Revisa tu conexión
click-twice-cause-status = el sitio respondió con el estado { $status }
click-twice-cause-late =
    { $count ->
        [one] el sitio no respondió en { $count } segundo
       *[other] el sitio no respondió en { $count } segundos
    }
click-twice-cause-not-picture = el sitio envió algo que no era una imagen
click-twice-cause-not-list = el sitio envió algo que no era la lista de Pokémon
click-twice-cause-short-list = la lista estaba incompleta, con { $found } de los primeros { $wanted } Pokémon
click-twice-settings-title = Cartas de Pokémon
click-twice-settings-hint = «Sin repetir» descarga sus cartas de PokéAPI. Si tu red lo bloquea, indica aquí un sitio alternativo.
click-twice-api-address = Dirección de PokéAPI
click-twice-artwork-address = Dirección de las ilustraciones

## Animals: the captions of small cards

animal-dog = Perro
animal-cat = Gato
animal-mouse = Ratón
animal-rabbit = Conejo
animal-fox = Zorro
animal-bear = Oso
animal-panda = Panda
animal-koala = Koala
animal-tiger = Tigre
animal-lion = León
animal-cow = Vaca
animal-pig = Cerdo
animal-frog = Rana
animal-monkey = Mono
animal-hen = Gallina
animal-penguin = Pingüino
animal-owl = Búho
animal-duck = Pato
animal-horse = Caballo
animal-bee = Abeja
animal-butterfly = Mariposa
animal-snail = Caracol
animal-ladybird = Mariquita
animal-turtle = Tortuga
animal-snake = Serpiente
animal-octopus = Pulpo
animal-crab = Cangrejo
animal-fish = Pez
animal-dolphin = Delfín
animal-whale = Ballena
animal-elephant = Elefante
animal-giraffe = Jirafa
animal-hedgehog = Erizo
animal-parrot = Loro
animal-crocodile = Cocodrilo
animal-camel = Camello

## Pairs

pairs-title = Parejas
pairs-blurb = De 1 a 4 jugadores
pairs-how-to-match = Destapa dos fichas. Si son iguales, te llevas la pareja y vuelves a jugar.
pairs-how-to-miss = Si no, se tapan otra vez y pasa el turno. No hace falta esperar a que se tapen.
pairs-how-to-win = Gana quien tenga más parejas. A solas, bate tu mejor tiempo: el reloj arranca con tu primer toque.
pairs-count-pairs =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
pairs-progress = { $found } de { $pairs } parejas encontradas
pairs-found =
    { $player ->
        [you] Encontraste una pareja: { $face }.
       *[other] { $player } encontró una pareja: { $face }.
    }
pairs-missed =
    { $player ->
        [you] Fallaste: { $first } y { $second }.
       *[other] { $player } falló: { $first } y { $second }.
    }
pairs-grid = Tamaño del tablero
pairs-theme = Fichas
pairs-theme-icons = Iconos
pairs-theme-animals = Animales
pairs-theme-numbers = Números
pairs-no-best = Aquí aún no tienes récord.
pairs-your-best =
    { $moves ->
        [one] Tu récord: { $time } en { $moves } jugada.
       *[other] Tu récord: { $time } en { $moves } jugadas.
    }
pairs-all-found = Todas las parejas encontradas
pairs-count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
pairs-tiles = Fichas
pairs-clock-waits = El reloj arranca con tu primer toque
pairs-moves = Jugadas
pairs-pairs-found = Parejas
pairs-scores = Marcador
pairs-tile-face-down = Ficha { $number }: boca abajo
pairs-tile-face-up = Ficha { $number }: { $face }
pairs-tile-matched = Ficha { $number }: { $face }, emparejada
pairs-tile-matched-by =
    { $player ->
        [you] Ficha { $number }: { $face }, emparejada por ti
       *[other] Ficha { $number }: { $face }, emparejada por { $player }
    }

## Pairs: what is on a tile, written as it is after a colon, with no article

pairs-icon-cherry = cereza
pairs-icon-sun = sol
pairs-icon-leaf = hoja
pairs-icon-fish = pez
pairs-icon-moon = luna
pairs-icon-heart = corazón
pairs-icon-rocket = cohete
pairs-icon-key = llave
pairs-icon-bike = bici
pairs-icon-anchor = ancla
pairs-icon-ghost = fantasma
pairs-icon-music = música
pairs-icon-flame = fuego
pairs-icon-bell = campana
pairs-icon-cat = gato
pairs-icon-snowflake = copo de nieve
pairs-icon-umbrella = paraguas
pairs-icon-gem = diamante
pairs-animal-dog = perro
pairs-animal-mouse = ratón
pairs-animal-fox = zorro
pairs-animal-panda = panda
pairs-animal-tiger = tigre
pairs-animal-cow = vaca
pairs-animal-frog = rana
pairs-animal-hen = gallina
pairs-animal-owl = búho
pairs-animal-horse = caballo
pairs-animal-butterfly = mariposa
pairs-animal-ladybird = mariquita
pairs-animal-snake = serpiente
pairs-animal-crab = cangrejo
pairs-animal-dolphin = delfín
pairs-animal-elephant = elefante
pairs-animal-hedgehog = erizo
pairs-animal-crocodile = cocodrilo

## Whodunit

whodunit-title = ¿Quién fue?
whodunit-blurb = Resuelve el caso, sin tablero
whodunit-how-to-aim = Una carta de cada tipo se esconde en el sobre y las demás se reparten. Gana quien nombre antes las cartas ocultas.
whodunit-how-to-ask = En tu turno, toca las cartas por las que preguntas y luego Preguntar. La habitación debe estar marcada por los dados.
whodunit-how-to-answer = La pregunta da la vuelta hasta que alguien tiene una de esas cartas y la muestra solo a quien preguntó. Si tienes varias, toca la que quieras mostrar. En línea, tienes seis segundos.
whodunit-how-to-note = Una carta que está en una mano no está en el sobre. Cada turno se anota solo. Mantén pulsada una carta para ver qué se sabe de ella o para marcarla.
whodunit-how-to-accuse = Cuando lo tengas claro, toca Acusar, antes o después de tu pregunta. Si aciertas, ganas. Si no, quedas fuera y solo respondes.
whodunit-turn-number = Turno { $number }
whodunit-solved-it = Lo resolvió
whodunit-accused-wrongly = Acusación errónea
whodunit-passed =
    { $player ->
        [you] No tenías ninguna.
       *[other] { $player } no tenía ninguna.
    }
whodunit-box = Edición
whodunit-short-deck = Partida corta
whodunit-help = Ayuda
whodunit-help-for = Ayuda para { $name }
whodunit-coach = Entrenador
whodunit-bar = Tu jugada
whodunit-table = En la mesa
whodunit-time-left = Segundos restantes
whodunit-said-in-turn = tiene el turno
whodunit-said-answering = responde
whodunit-said-passed = no tenía ninguna
whodunit-said-showed = mostró una carta
whodunit-said-out = fuera
whodunit-ask = Preguntar
whodunit-end-turn = Terminar turno
whodunit-open-envelope = Abrir el sobre
whodunit-hurry = Más rápido
whodunit-tap-one-of-each = Te toca: una carta de cada tipo
whodunit-out-of-reach = Elige una habitación con dados
whodunit-ready = Tu pregunta está lista
whodunit-if-wrong = Si fallas, quedas fuera
whodunit-tap-to-show = ¿Qué carta muestras a { $name }?
whodunit-you-must-show = Muestras { $card }
whodunit-card-chosen = Se muestra al acabar el tiempo
whodunit-is-answering = { $name } está respondiendo
whodunit-nobody-answered = Nadie pudo responder.
whodunit-several-showed =
    { $count ->
        [one] { $count } persona mostró una carta.
       *[other] { $count } personas mostraron una carta.
    }
whodunit-skip-guide = Saltar la guía
whodunit-guide-question = ¿Qué hay en el sobre?
whodunit-guide-question-rooms = Tus cartas, no. Pregunta por otras: una de cada tipo, con una habitación con dados.
whodunit-guide-question-cards = Tus cartas, no. Toca otras y pregunta por ellas.
whodunit-guide-answer = Una carta mostrada no está en el sobre. Acusa cuando quede una de cada tipo.
whodunit-guide-practice = En una mesa real, esto lo anotas tú. Prueba:
whodunit-practice-tap = Toca las cartas nombradas
whodunit-practice-other-card = Una de esas no se nombró
whodunit-practice-other-player = No del todo. La nota dice quién mostró.
whodunit-practice-done = Así se anota un turno. Aquí se hace solo.
whodunit-good-question = Buena pregunta.
whodunit-better-question = Mejor: { $cards }. { $why }
whodunit-good-showing = Buena carta para mostrar.
whodunit-better-showing = Mejor: { $card }, que { $name } ya había visto.
whodunit-could-have-accused = Ya sabías lo bastante para acusar.
whodunit-wrong-accusation = Esa acusación te dejó fuera.
whodunit-no-slip = El entrenador no ha visto nada que corregir.
whodunit-moment = El turno { $number } fue el decisivo
whodunit-play-on = Seguir desde ahí
whodunit-play-on-hint = Lo que no habías visto se reparte de nuevo.
whodunit-rating = Puntuación { $rating } ({ $change })
whodunit-rating-after =
    { $count ->
        [one] Tu puntuación: { $rating }, tras { $count } partida
       *[other] Tu puntuación: { $rating }, tras { $count } partidas
    }

## Suit Clash

suit-clash-title = Duelo de palos
suit-clash-blurb = Sigue el palo y acaba antes
suit-clash-how-to-aim = Deshazte de tus cartas. Pierde quien se quede con alguna al final.
suit-clash-how-to-follow = Juega una carta del palo. Si no tienes, roba una: si es de ese palo, se juega al momento; si no, pierdes el turno.
suit-clash-how-to-lead = La carta más alta gana la ronda, y el as es la mayor. Quien la jugó pasa a mandar y abre con la carta que quiera.
suit-clash-how-to-take = Si se acaba el mazo, en vez de robar te llevas la carta de arriba del montón. La ronda es nula y abre quien va después de ti.
suit-clash-how-to-void = Tras { $rounds } rondas nulas seguidas, queda mejor quien tenga menos cartas.
suit-clash-how-to-score = Si la partida es a puntos, en cada mano ganas uno por cada rival que quede detrás de ti.
suit-clash-option-draw-until = Robar hasta poder jugar
suit-clash-four-colours = Baraja de cuatro colores
suit-clash-in-hand =
    { $count ->
        [one] { $count } carta en tu mano
       *[other] { $count } cartas en tu mano
    }
suit-clash-out = Sin cartas
suit-clash-cards-left =
    { $count ->
        [one] Queda { $count } carta
       *[other] Quedan { $count } cartas
    }
suit-clash-ended-void = La mano terminó tras { $rounds } rondas nulas seguidas.

## Suit Clash: the cards

suit-clash-suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
suit-clash-card =
    { $suit ->
        [clubs]
            { $rank ->
                [11] Jota de tréboles
                [12] Reina de tréboles
                [13] Rey de tréboles
                [14] As de tréboles
               *[other] { $rank } de tréboles
            }
        [diamonds]
            { $rank ->
                [11] Jota de diamantes
                [12] Reina de diamantes
                [13] Rey de diamantes
                [14] As de diamantes
               *[other] { $rank } de diamantes
            }
        [hearts]
            { $rank ->
                [11] Jota de corazones
                [12] Reina de corazones
                [13] Rey de corazones
                [14] As de corazones
               *[other] { $rank } de corazones
            }
       *[spades]
            { $rank ->
                [11] Jota de picas
                [12] Reina de picas
                [13] Rey de picas
                [14] As de picas
               *[other] { $rank } de picas
            }
    }
suit-clash-card-as-object =
    { $suit ->
        [clubs]
            { $rank ->
                [11] la jota de tréboles
                [12] la reina de tréboles
                [13] el rey de tréboles
                [14] el as de tréboles
               *[other] el { $rank } de tréboles
            }
        [diamonds]
            { $rank ->
                [11] la jota de diamantes
                [12] la reina de diamantes
                [13] el rey de diamantes
                [14] el as de diamantes
               *[other] el { $rank } de diamantes
            }
        [hearts]
            { $rank ->
                [11] la jota de corazones
                [12] la reina de corazones
                [13] el rey de corazones
                [14] el as de corazones
               *[other] el { $rank } de corazones
            }
       *[spades]
            { $rank ->
                [11] la jota de picas
                [12] la reina de picas
                [13] el rey de picas
                [14] el as de picas
               *[other] el { $rank } de picas
            }
    }
suit-clash-mark-jack = J
suit-clash-mark-queen = Q
suit-clash-mark-king = K
suit-clash-mark-ace = A

## Suit Clash: the commentary

suit-clash-played =
    { $player ->
        [you] Jugaste { $card }.
       *[other] { $player } jugó { $card }.
    }
suit-clash-drew =
    { $player ->
        [you]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] No tenías tréboles y robaste { $count } carta.
                       *[other] No tenías tréboles y robaste { $count } cartas.
                    }
                [diamonds]
                    { $count ->
                        [one] No tenías diamantes y robaste { $count } carta.
                       *[other] No tenías diamantes y robaste { $count } cartas.
                    }
                [hearts]
                    { $count ->
                        [one] No tenías corazones y robaste { $count } carta.
                       *[other] No tenías corazones y robaste { $count } cartas.
                    }
               *[spades]
                    { $count ->
                        [one] No tenías picas y robaste { $count } carta.
                       *[other] No tenías picas y robaste { $count } cartas.
                    }
            }
       *[other]
            { $suit ->
                [clubs]
                    { $count ->
                        [one] { $player } no tenía tréboles y robó { $count } carta.
                       *[other] { $player } no tenía tréboles y robó { $count } cartas.
                    }
                [diamonds]
                    { $count ->
                        [one] { $player } no tenía diamantes y robó { $count } carta.
                       *[other] { $player } no tenía diamantes y robó { $count } cartas.
                    }
                [hearts]
                    { $count ->
                        [one] { $player } no tenía corazones y robó { $count } carta.
                       *[other] { $player } no tenía corazones y robó { $count } cartas.
                    }
               *[spades]
                    { $count ->
                        [one] { $player } no tenía picas y robó { $count } carta.
                       *[other] { $player } no tenía picas y robó { $count } cartas.
                    }
            }
    }
suit-clash-took =
    { $player ->
        [you] Te llevaste { $card }. Ronda nula.
       *[other] { $player } se llevó { $card }. Ronda nula.
    }
suit-clash-leads =
    { $player ->
        [you] Abres tú.
       *[other] Abre { $player }.
    }
suit-clash-last-card-call = ¡Última carta!
suit-clash-went-out =
    { $player ->
        [you] Terminaste en el puesto { $place }.
       *[other] { $player } terminó en el puesto { $place }.
    }

## Suit Clash: the table

suit-clash-your-hand = Tus cartas
suit-clash-task-lead = Te toca: abre con cualquier carta
suit-clash-task-draw =
    { $suit ->
        [clubs] Te toca: no tienes tréboles
        [diamonds] Te toca: no tienes diamantes
        [hearts] Te toca: no tienes corazones
       *[spades] Te toca: no tienes picas
    }
suit-clash-task-follow =
    { $suit ->
        [clubs] Te toca: juega tréboles
        [diamonds] Te toca: juega diamantes
        [hearts] Te toca: juega corazones
       *[spades] Te toca: juega picas
    }
suit-clash-take-top = Llevarme la de arriba
suit-clash-draw-until = Robar hasta poder jugar
suit-clash-draw = Robar una carta
suit-clash-last-move = Última jugada
suit-clash-void-warning =
    { $count ->
        [one] La mano acaba con { $count } ronda nula más.
       *[other] La mano acaba con { $count } rondas nulas más.
    }
suit-clash-out-in-place = Puesto { $place }
suit-clash-last-card = Última carta
suit-clash-deck =
    { $count ->
        [one] Mazo: { $count } carta
       *[other] Mazo: { $count } cartas
    }
suit-clash-pile = Montón
suit-clash-free-lead = Palo libre
suit-clash-controller = Manda:

## Playing with friends

room-friends-title = Jugar con amigos
watch-menu = Mirar
watch-menu-detail = Partidas que se están jugando
leaderboard-title = Clasificaciones
room-join-title = Únete a una sala o una mesa
room-code-or-link = Código o enlace
room-find = Buscar
room-which-host = ¿Quién aloja la partida?
room-which-host-detail = Escribe la dirección que muestra el otro dispositivo en «Alojando en esta wifi». Con su enlace o su QR no hace falta.
room-hosts-address = Dirección del dispositivo
room-start-table = Abrir una mesa de Cluedo
room-start-table-detail = Una persona anota para todos los cuadernos
room-create = Crear una sala
ranked-closed = La partida clasificatoria se cerró
ranked-game = Partida clasificatoria
room-back-to-seat = Vuelve a tu asiento
room-seat-gone = Ya no tienes asiento
room-last = Tu última sala
ranked-resume = Seguir con { $game }
room-with-code = Sala { $code }

## Arriving at a room

room-bad-code = Eso no es un código de sala
room-bad-link = Este enlace está dañado
room-bad-link-detail = El servidor que indica no es una dirección web. Pide el enlace otra vez.
room-new-server = ¿Usar este servidor?
room-new-server-detail = La sala está en { $server }, un servidor que este teléfono no ha usado nunca.
room-new-server-sees = Verá tu nombre y tus jugadas, pero nada de tu cuaderno.
room-new-server-adopt = Usarlo como servidor habitual
room-new-server-decline = Ahora no
room-new-server-connect = Conectar
room-guest-named = { $name } (sin cuenta)
room-with-players = Con { $players }
room-seat-given-up = Perdiste tu asiento mientras no estabas.
room-can-watch = Puedes mirar y sentarte cuando haya un asiento libre.
room-cannot-watch = Ya no cabe más público.
room-watch = Mirar
room-join = Unirme
room-title = Sala
room-refused = No se puede entrar
room-server-asked = Parlour consultó a { $server }.
room-try-another = Buscar o crear otra
room-closed = La sala se cerró
room-closed-detail = Se fueron los jugadores o estuvo una hora sin actividad.
room-removed = Ya no estás en la sala
room-removed-detail = Quien organiza te ha sacado de esta sala.
room-replaced = Estás jugando en otro sitio
room-replaced-detail = Otra pestaña u otro teléfono ha ocupado tu asiento.
room-play-here = Jugar aquí
room-not-left = No había conexión, así que sigues en la sala.
room-game-goes-on = La partida sigue sin ti.
room-game-waits = Tu partida te espera, pero no por mucho tiempo.
room-go-back = Volver

## A room between games

lobby-target = A { $count } puntos.
lobby-clock =
    { $count ->
        [one] { $count } segundo por turno.
       *[other] { $count } segundos por turno.
    }
lobby-no-clock = Sin reloj.
lobby-waiting-for-host = Esperando a que quien organiza empiece la partida.
lobby-abandoned = No quedó nadie para jugar la última mano, así que no cuenta.
lobby-invite = Invitar
lobby-players = Jugadores
lobby-add-bot = Añadir un bot
lobby-add-bot-heading = Añadir un bot (sin puntos de clasificación)
room-leave = Salir
room-next-deal = Siguiente mano
lobby-start = Empezar
lobby-host = Organiza
lobby-away = Ausente
lobby-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
lobby-won =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
lobby-remove = Sacar a { $name }
lobby-remove-title = ¿Quitar a { $name } de la partida?
lobby-remove-confirm = Quitar
lobby-remove-person = Si vuelve antes de que acabe, recupera sus puntos.
lobby-remove-bot = Los puntos de un bot se van con él.
room-waiting-for = Esperando a { $players }
room-leaving-held-up = Aún no has salido, porque no hay conexión. Quédate en esta pantalla y saldrás cuando vuelva.
room-take-seat = Tomar asiento
lobby-settings = Ajustes
lobby-game = Juego
lobby-public = Cualquiera puede mirar
lobby-end-match-title = ¿Terminar esta partida?
lobby-end-match-detail = Los puntos de todos vuelven a cero.
lobby-play-on = Seguir jugando
lobby-end-match = Terminarla
lobby-invite-title = Invitar a amigos
lobby-link = Enlace
lobby-localhost = Un enlace de localhost solo se abre en este equipo. Para invitar a teléfonos, abre Parlour en su dirección de la red wifi.
room-code = Código de sala

## A game in a room

room-unplayed = Nadie llegó a jugar, así que esta partida no da puntos.
room-bot-no-points = Una partida con un bot no da puntos de clasificación.
room-points-given = Los puntos ya están en la clasificación.
room-host-starts-next = La siguiente la empieza quien organiza.
room-change-game = Cambiar de juego
room-back-to-lobby = Volver a la sala
room-rematch = Revancha
room-leave-title = ¿Salir de la partida?
room-leave-detail = Si aún no has terminado, cuenta como abandono y quedas en último lugar. Los demás siguen jugando.
room-leave-match-title = ¿Dejar la partida?
room-leave-match-detail = Los demás siguen jugando. Si vuelves antes de que acabe, recuperas tus puntos.
room-leave-last = No queda nadie más para seguir, así que la sala se cierra.
room-last-time-out = Si se te acaba el tiempo otra vez, quedas fuera.
room-forfeited-on-time = Has quedado fuera: se te acabó el tiempo tres veces seguidas.
room-stay = Quedarme
room-paused = En pausa
room-pause-countdown = Segundos para volver
room-pause-detail =
    { $count ->
        [one] Se le cortó la conexión. La partida está en pausa y, si no vuelve a tiempo, contará como abandono.
       *[other] Se cortó una conexión. La partida está en pausa y, si no se recupera a tiempo, contará como abandono.
    }
room-pause-extend = Esperar un minuto más
watch-other-games = Otras partidas
watch-list-title = Partidas en juego
watch-commentary = Narración
room-reactions = Reacciones
room-react = Reaccionar
ranked-line = Clasificatoria: con reloj del servidor
ranked-leaderboard = Clasificación
ranked-play-again = Jugar otra vez

## Watching

watch-title = Mirar
watch-none = Ahora mismo no hay partidas en juego. La de una sala aparece aquí si quien organiza deja que cualquiera mire.
watch-games = Partidas

## Leaderboards

leaderboard-solo = { $game } a solas
leaderboard-choice = Clasificación
leaderboard-previous = Anterior
leaderboard-next = Siguiente
leaderboard-page = { $page } de { $pages }
leaderboard-solo-hint = La mejor partida clasificatoria de cada persona, por tiempo y luego por jugadas.
leaderboard-points-hint = 3 puntos por el primer puesto, 2 por el segundo y 1 por el tercero. Los abandonos y las partidas con bots no puntúan.
leaderboard-empty = Aún no hay nadie en esta clasificación. Juega una partida y estrénala.
leaderboard-standings = Posiciones
leaderboard-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
leaderboard-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
leaderboard-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

## Names

name-guest = Sin cuenta
name-yours = Tu nombre
name-playing-as = Juegas como { $name }
name-unnamed = Sin nombre
name-unnamed-numbered = Sin nombre { $number }
name-deleted = Cuenta eliminada
name-not-used = No se pudo usar «{ $name }», así que juegas como «Sin nombre».

## Accounts

account-title = Tu cuenta
account-guest = Juegas sin cuenta
account-signed-in-as = Sesión iniciada como { $name }
account-rename = Cambiar nombre
account-rename-hint = Los demás lo ven en las salas y en las clasificaciones.
account-renamed = Nombre cambiado.
account-sign-up = Crear cuenta
account-sign-up-hint = Tus resultados van contigo. Elige una contraseña de { $shortest } caracteres o más.
account-signed-up = Cuenta creada.
account-sign-in = Iniciar sesión
account-sign-in-hint = Si estás en alguna sala, conservas tu asiento.
account-bring-results = Sumar los resultados sin cuenta de este teléfono
account-signed-in = Sesión iniciada.
account-change-password = Cambiar contraseña
account-change-password-hint = Se cerrará la sesión en tus otros teléfonos y recibirás un nuevo código de recuperación.
account-forgot = ¿La has olvidado?
account-recover = Recuperar la cuenta
account-recover-hint = Escribe el código de recuperación que recibiste con tu última contraseña y elige otra.
account-recovery-code = Código de recuperación
account-code-hint = Si olvidas la contraseña, con él podrás volver a entrar. Anótalo o hazle una foto: solo se muestra ahora.
account-code-copy = Copiar
account-code-copied = Copiado. Pégalo en un lugar seguro.
account-code-kept = Ya lo he guardado
account-needs-https = Las cuentas necesitan una dirección https://. Aquí, otros en la red podrían leer una contraseña.
account-password-in-doubt = Se perdió la conexión, así que tu contraseña y tu código de recuperación pueden haber cambiado. Envíalo otra vez para asegurarte.
account-sign-up-in-doubt = Se perdió la conexión, así que puede que la cuenta se haya creado. Envíalo otra vez para asegurarte.
account-delete-in-doubt = Se perdió la conexión, así que puede que la cuenta se haya eliminado.
account-sign-out-title = ¿Cerrar sesión y dejar tu asiento?
account-sign-out-detail = Te espera una sala o una partida clasificatoria. Si cierras sesión, la abandonas.
account-stay = Mantener la sesión
field-reveal = Mostrar lo que escribo
field-conceal = Ocultar lo que escribo
account-password-changed = Contraseña cambiada.
account-delete = Eliminar cuenta
account-delete-hint = Se borrarán tu nombre y todos tus resultados. No se puede deshacer.
account-deleted = Cuenta eliminada.
account-name = Nombre
account-password = Contraseña
account-new-password = Contraseña nueva
account-sign-out = Cerrar sesión
account-signing-out = Cerrando sesión…
account-signed-out = Sesión cerrada.
account-lost-label = Sesión cerrada
account-lost = Se cerró tu sesión como { $name }.
account-lost-detail = Se cerró tu sesión como { $name }. Puede que se haya cambiado la contraseña o eliminado la cuenta.
account-stay-guest = Seguir sin cuenta
account-sign-in-again = Volver a iniciar sesión
account-still-asking = La petición anterior aún está en camino. Vuelve a intentarlo.
account-not-kept = Este teléfono olvidará quién eres: { $cause }.

## The connection

connection-connecting = Conectando
connection-online = En línea
connection-reconnecting = Reconectando
connection-offline = Sin conexión
connection-label = Conexión
connection-waiting = Conectando…
connection-no-server = No hay servidor de salas
connection-no-answer = No hay respuesta de { $server }. Revisa tu conexión o indica otro servidor en Ajustes, en «Avanzado».
connection-static-host = { $server } solo tiene la app. Para el Cluedo, comparte un caso y poneos al día con su código QR. Para las salas, únete a alguien que aloje en tu wifi.
connection-none-named = Abre un enlace de sala que te hayan enviado o indica un servidor en Ajustes, en «Avanzado».
connection-not-needed = El cuaderno y los juegos de cartas funcionan sin servidor.
connection-settings = Ajustes
rest-title = Un momento
rest-on-its-way = Descargando el resto de Parlour…
rest-failed = Esta parte aún no ha llegado
rest-failed-detail = Comprueba tu conexión. Se abrirá sola en cuanto llegue. Si tienes conexión y no llega, recarga.
connection-lost = Se perdió la conexión. Vuelve a intentarlo.
connection-not-done = No se pudo hacer, porque no hay conexión.

## Codes of rooms and tables

code-room-length = Un código de sala tiene { $length } letras y números, y este tiene { $count }.
code-room-character = Ningún código de sala lleva «{ $character }».
code-one-short = A «{ $typed }» le falta un carácter: un código tiene { $length } letras y números.
code-one-long = A «{ $typed }» le sobra un carácter: un código tiene { $length } letras y números.
code-length = Un código tiene { $length } letras y números, y «{ $typed }» tiene { $count }.
code-character = Ningún código lleva «{ $character }». Confirma «{ $typed }» con quien te lo envió.
code-several = Aquí hay dos códigos, { $first } y { $second }. Deja solo el que quieras usar.

## Why the server refused

fault-malformed = El servidor no pudo leer ese mensaje.
fault-too-large = Ese mensaje es demasiado grande.
fault-too-fast = Demasiadas peticiones a la vez. Espera un momento.
fault-hello-first = Una conexión empieza con un solo saludo.
fault-version = Esta app y el servidor tienen versiones distintas de Parlour. Actualiza la más antigua.
fault-busy = El servidor está lleno. Inténtalo más tarde.
fault-too-many-connections = Hay demasiados teléfonos de esta red conectados al servidor. Cierra Parlour en algunos.
fault-storage = El servidor no pudo guardarlo, así que no se hizo.
fault-no-such-room = No hay ninguna sala ni mesa con ese código. Puede que se haya cerrado.
fault-too-many-guesses = Se han probado demasiados códigos desde esta red. Espera un minuto.
fault-too-many-rooms = Hay demasiadas salas o mesas abiertas desde esta red.
fault-not-seated = No tienes asiento en esta sala.
fault-not-host = Eso solo puede hacerlo quien organiza.
fault-full = Todos los asientos están ocupados.
fault-started = Hay una partida en juego.
fault-too-few-players = Este juego necesita más jugadores.
fault-too-many-players = Ese juego no tiene asientos para todos los de esta sala.
fault-not-allowed = Eso no se puede hacer en esta sala.
fault-no-such-table = Esa mesa no está abierta en el servidor. Puede que se haya cerrado o que quien organiza no tenga conexión.
fault-table-full = Ya hay diez teléfonos en esta mesa.
fault-table-log-full = El registro de esta mesa está lleno, así que ese cambio no se aplicó.
fault-table-locked = Esta mesa está bloqueada. Pide a quien organiza que la desbloquee.
fault-turned-away = La mesa no te ha dejado entrar.
fault-removed = Quien organiza ha quitado este teléfono de la mesa. Conservas tus notas.
fault-paused = La partida está en pausa.
fault-stale = Esa jugada era de un turno que ya pasó.
fault-not-your-turn = No es tu turno.
fault-illegal-move = Las reglas no permiten esa jugada ahora.
fault-bad-name = El nombre debe tener de 1 a { $longest } caracteres.
fault-name-taken = Ese nombre es de una cuenta. Elige otro o inicia sesión.
fault-name-reserved = Parlour usa ese nombre para quien no tiene ninguno. Elige otro.
fault-bad-password = La contraseña debe tener de { $shortest } a { $longest } caracteres.
fault-wrong-password = El nombre o la contraseña no son correctos.
fault-wrong-recovery-code = Ese nombre y ese código de recuperación no coinciden.
fault-too-many-attempts = Se han probado demasiadas contraseñas. Espera un minuto.
fault-needs-account = Para eso hace falta una cuenta.
fault-has-account = Ya tienes una sesión iniciada. Ciérrala primero.
fault-unknown = El servidor lo rechazó.

## Text size

text-size-label = Tamaño del texto
text-size-sample = Aa

## Hosting on this Wi-Fi

host-start = Alojar en esta wifi
host-start-detail = Este dispositivo conecta a todos, sin necesidad de internet.
host-title = Alojando en esta wifi
host-who-is-here = Quién está aquí
host-nobody-here = Aún no se ha unido nadie.
host-here = Ahora aquí: { $names }.
host-address = Dirección de este dispositivo
host-open-address = Invita a los demás desde tu mesa o tu sala. Quien esté en esta wifi también puede abrir Parlour aquí, sin instalar nada:
host-other-addresses = Si no se abre, prueba con { $addresses }.
host-apps-only = Esta copia de Parlour no incluye la app web, así que solo puede unirse quien tenga la app instalada. Invita a los demás desde tu mesa o tu sala.
host-no-page = A este dispositivo solo puede unirse quien tenga la app de Parlour. Ábrela, elige «Abrir enlace» y pega la invitación.
host-keep-open = Deja Parlour abierto en este dispositivo. Si se suspende, todos se ponen al día cuando vuelva. Deja de alojar tras media hora sin invitados.
host-guest-lost-notes = ¿Eras tú, antes de que cambiara la dirección? Tus notas están en la pestaña que tenías abierta. Pega allí la invitación nueva en «Abrir enlace».
host-guest-look-for-notes = ¿Sin pestaña? Buscar mis notas
host-stop = Dejar de alojar
host-stop-title = ¿Dejar de alojar?
host-stop-detail = Cada cual conserva sus notas. Las mesas y las salas esperan aquí hasta que vuelvas a alojar.
host-carry-on = Seguir
host-table-stopped = Esta mesa está en este dispositivo, que ahora no está alojando.
host-port-taken = Otro programa, u otra ventana de Parlour, está usando la dirección habitual de este dispositivo. Ciérralo y vuelve a intentarlo.
host-new-address = Usar otra dirección y volver a invitar a todos
host-failed = No se pudo empezar a alojar: { $cause }.
host-not-resumed = No se pudo volver a alojar.
host-cannot-invite = Ahora nadie puede conectarse a este dispositivo, así que no hay invitación que enviar.
host-no-network = Este dispositivo no está en ninguna wifi.
host-no-network-advice = Conéctate a la wifi de los demás, o activa el punto de acceso de este teléfono para que se conecten a él.
host-new-network = Este dispositivo está en otra red.
host-new-network-advice = Nadie puede unirse hasta que alojes en ella. Si los demás también están en ella, hazlo e invítalos otra vez.
host-on-this-network = Alojar en esta red
host-here-too = Alojar también en { $addresses }
host-lapsed = Se dejó de alojar tras media hora sin invitados.
host-what-to-do = Qué hacer

## The ways to a server

ways-title = Cómo jugar juntos
ways-detail = Para compartir un solo registro
ways-wifi = En la misma wifi.
ways-wifi-detail = Alguien con la app de Parlour instalada toca «Alojar en esta wifi» y te muestra un código QR. No hace falta internet.
ways-friend = Con una invitación.
ways-friend-detail = Si alguien ya abrió una mesa o una sala, abre su enlace o escanea su código.
ways-own = En el servidor de tu familia.
ways-own-detail = Si alguien tiene uno, escribe su dirección en Ajustes, en «Avanzado».

## A guest in a browser

take-home-title = Llévate tu caso
take-home-detail = Esta página viene de un dispositivo de esta wifi, así que no se abrirá en otro sitio. Guarda ahora tus casos en un archivo. En casa, elige «Restaurar» en los Ajustes de Parlour.
take-home-save = Guardar mis casos

## Installing the web app

install-title = Instalar Parlour
install-button = Instalar
install-not-now = Ahora no
install-ready-offline = Listo sin red
install-offer = Instala Parlour para abrirlo con un toque, incluso sin cobertura.
install-erases = Este navegador borra tus casos y récords tras siete días de uso sin abrir Parlour. La app instalada los conserva.
install-erases-back-up = Este navegador borra tus casos y récords tras siete días de uso sin abrir Parlour. Haz una copia para conservarlos.
install-impossible = Parlour solo se puede instalar y usar sin conexión desde una dirección que empiece por https://.
install-from-menu = Si Parlour aún no está en tu pantalla de inicio, busca «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador.
install-step-share = Toca «Compartir» en la barra o el menú de Safari.
install-step-add = Elige «Añadir a pantalla de inicio».
install-step-dock = En el menú «Archivo» de Safari, elige «Añadir al Dock».
install-starts-empty = La app instalada empieza vacía. Para llevarte tus casos, elige aquí «Hacer copia» y luego «Restaurar» en sus Ajustes.
incoming-app-missing = Si no se abrió nada, este teléfono no tiene la app de Android. Elige «Seguir aquí».

## Scanning a QR code

scan-start = Escanear un código QR
scan-stop = Dejar de escanear
scan-viewfinder = Lo que ve la cámara
scan-hint = Apunta con la cámara al código del otro teléfono.
scan-not-ours = Ese código QR no es de Parlour.
scan-refused = Parlour no tiene permiso para usar la cámara. Dáselo en los ajustes del navegador o del teléfono, o pega el enlace.
scan-no-camera = Este dispositivo no tiene cámara. Pega el enlace o escribe el código.
scan-failed = La cámara no funciona. Cierra las demás apps que la usen y vuelve a intentarlo.
scan-not-fetched = La primera vez, el escáner necesita conexión. Vuelve a intentarlo o escribe el código.

## Addresses

address-malformed = Eso no es una dirección web. Escribe una como example.com o 192.168.1.4:8080, sin espacios, ? ni #.
connection-barred = Esta página no ha podido llegar a { $server }. Si el navegador pregunta por tu red local, permítelo. Si no, abre la página de ese servidor, que guarda sus propios casos.
connection-open-server = Abrir la página del servidor

## An old Android phone

system-old-web-view = Parlour necesita una versión más reciente de WebView del sistema Android. Actualízala, y también Chrome, en Play Store y vuelve a abrir Parlour.
system-update-web-view = Actualizar WebView del sistema Android
