# Spanish. Model-translated from en.ftl, and not checked by a person.

## The frame

nav = Menú principal
nav-practice = Practicar
nav-lessons = Lecciones
nav-sounds = Sonidos
nav-progress = Progreso
nav-settings = Ajustes
private = Tu voz nunca sale de este dispositivo, salvo que tú la entregues.
credits = Créditos
install = Instalar
offline-saving = Guardando para usar sin conexión…
offline-ready = ✓ Listo para usar sin conexión
offline-updated = ✓ Listo para usar sin conexión. En tu próxima visita empieza una versión nueva.
offline-refused = Este navegador no ha guardado Saywell, así que necesita conexión.
close = Cerrar
not-found = Esta página no existe. El enlace puede ser antiguo o estar incompleto.
unexpected = Algo ha fallado ({ $detail }).
download-failed = No se pudo descargar una parte de Saywell ({ $detail }). Revisa la conexión e inténtalo de nuevo.
two-sentences = { $first } { $second }
two-items = { $first }, { $second }

## The first screen

text-label = ¿Qué quieres decir?
text-placeholder = Una palabra o frase en inglés
welcome-title = Dilo. Mira qué mejorar.
welcome-lead = Saywell escucha tu inglés y te muestra un sonido que mejorar, y cómo hacerlo. Prueba con uno de estos:
suggestions =
    think
    very
    school
    ship or sheep
    I'd like three coffees, please.
setup-title = A tu medida
setup-lead = Todo esto es opcional, y puedes cambiarlo después en Ajustes.
setup-done = Listo
next-lesson = Tu próxima lección
daily-title = La práctica de hoy
daily-lead = Sonidos para repasar: { $sounds }
daily-start = Empezar
daily-none = Hoy no toca nada. Los sonidos difíciles vuelven aquí cuando es hora de repasarlos.

## Recording

record = Grabar
record-again = Grabar otra vez
record-stop = Grabando: toca para parar
loading-model = Preparando
microphone-opening = Esperando al micrófono…
speak-now = Habla ahora
microphone-level = Nivel del micrófono
judging = Escuchando con atención…
judging-later = Grabado. El resultado aparecerá en cuanto termine la descarga.
choose-file = Usar un archivo de audio
drop-without-text = Primero escribe o abre un texto, y luego suelta aquí tu grabación.
engine-download = No se pudo descargar el modelo ({ $detail }). Revisa la conexión y recarga la página.
engine-stopped = El motor se ha detenido ({ $detail }). Recarga la página.
microphone-unplugged = El micrófono se ha desconectado o apagado. Conéctalo de nuevo y graba.
microphone-insecure = Los navegadores solo permiten el micrófono en páginas seguras. Abre esta página con https:// o usa un archivo de audio.
microphone-blocked = El micrófono está bloqueado en esta página. Permítelo en los ajustes del sitio, junto a la dirección, y graba.
microphone-missing = No hay ningún micrófono. Conecta uno o usa un archivo de audio.
microphone-busy = El micrófono está ocupado. Cierra la llamada o la aplicación que lo usa, y graba.
microphone-failed = No se pudo iniciar el micrófono ({ $detail }).
audio-unreadable = «{ $detail }» no es un archivo de audio que este navegador pueda leer. Prueba con WAV, MP3 o M4A.
audio-too-long = La grabación dura más de { $detail } minutos. Divídela en partes más cortas.
audio-rate = No se puede usar una frecuencia de muestreo de { $detail } Hz.
audio-damaged = La grabación está dañada.
text-empty = En este texto no hay palabras que decir.
text-too-long = El texto tiene más de { $detail } caracteres. Practícalo por partes.
text-word-too-long = «{ $detail }…» es demasiado largo para ser una palabra. Añade espacios.
text-script = «{ $detail }» no está en letras latinas, y solo se puede practicar inglés.
text-unknown-sound = «{ $detail }» no es un sonido del inglés en AFI ni en ARPAbet.
text-pronunciation-alone = La pronunciación { $detail } debe ir después de su palabra.
text-pronunciation-length = Una pronunciación está vacía o es demasiado larga.

## Listening

listen = Escuchar
listen-slowly = Despacio
replay = Oírme
no-voice = Este dispositivo no tiene una voz propia en inglés para leer este texto. Las palabras y frases de las lecciones sí tienen voz.
loading-voice = Cargando la voz…
playback-failed = No se pudo reproducir el sonido. Toca otra vez.

## The result

your-sounds = Tus sonidos
score = Puntuación: { $score } de 100
word-score = { $word }: { $score } de 100. Reproducir
word-remark = { $word }: { $remark }. Reproducir
word-repeated = repetida
word-guessed = pronunciación estimada
sound-stressed = { $sound }, con acento
tap-hint = Toca una palabra para oír la tuya y la del modelo.
headline-flawless = ¡Muy bien dicho!
headline-cut-off = Dilo otra vez, por favor
headline-nearly = Bien, casi claro
headline-stress = Sonidos claros. Ahora, la sílaba fuerte
headline-sounds = { $count ->
    [one] 1 sonido que mejorar
   *[other] { $count } sonidos que mejorar
}
headline-omitted = { $count ->
    [one] 1 palabra omitida
   *[other] { $count } palabras omitidas
}
headline-inserted = { $count ->
    [one] 1 añadido
   *[other] { $count } añadidos
}
status-no_speech = No se ha oído ninguna voz
status-no_speech-advice = Comprueba que el micrófono correcto está encendido, acércate e inténtalo de nuevo.
status-different_text = Eso sonó a otra cosa
status-different_text-advice = Di solo el texto que se muestra e inténtalo de nuevo.
status-too_noisy = Hay demasiado ruido para evaluar
status-too_noisy-advice = Acércate al micrófono o busca un lugar más tranquilo, e inténtalo de nuevo.
notice-noisy = Hay mucho ruido de fondo, así que pueden haberse perdido sonidos suaves.
notice-cut_off = La grabación empieza o termina en medio de una palabra, así que una parte no se evaluó.
notice-clipped = Sonó demasiado fuerte para el micrófono. Aléjalo un poco.
notice-narrowband = Esta grabación no tiene agudos, como con auriculares Bluetooth, así que no se evaluaron sonidos como /s/ y /f/.
caption-accented = casi
caption-substituted = dijiste { $sound }
caption-deleted = falta
caption-inserted = sobra
caption-unjudged = sin evaluar
finding-correct = correcto
finding-accented = se reconoce, pero aún no es claro
finding-substituted = dijiste { $sound }, como en { $example }
finding-deleted = falta
finding-inserted = un sonido de más, como en { $example }
finding-unjudged = no se puede oír en esta grabación

## Advice

advice-finding = { $sound } en { $word }: { $finding }
advice-understood = Eso sonó como { $word }.
advice-next = Otro consejo
sound-as-in = { $sound } como en { $example }
mouth-title = Mira la boca
mouth-hint = Pulsa Escuchar para verla moverse, o toca un sonido.
mouth-target = El objetivo
mouth-heard = Dijiste
mouth-picture = La boca al decir { $sound }, de lado y de frente
mouth-resting = La boca en reposo
mouth-watch = Ver despacio
legend-air = aire
legend-voice = con voz
legend-spot = toca o estrecha aquí
legend-glide = la lengua va hasta aquí
practise-sound = Practicar { $sound }

change-close = Cierra un poco más la boca.
change-open = Abre más la boca.
change-back = Lleva la lengua más atrás.
change-forward = Lleva la lengua más adelante.
change-round = Redondea los labios.
change-unround = No redondees los labios.
change-glide = Deja que el sonido se mueva: tiene dos partes.
change-steady = No muevas la boca: es un solo sonido estable.
change-nose = Deja salir el aire por la nariz.
change-mouth = Deja salir el aire por la boca, no por la nariz.
change-block = Detén el aire del todo un instante.
change-flow = Deja que el aire siga saliendo, sin detenerlo.
change-lips = Usa los labios para este sonido.
change-tongue = Haz este sonido más atrás, dentro de la boca.
change-voice = Usa la voz: la garganta debe vibrar.
change-unvoice = Apaga la voz: usa solo aire.

restore-start = Empieza la palabra con este sonido.
restore-middle = Ve más despacio y dale su tiempo a este sonido.
restore-end = Termina la palabra: su último sonido importa.
drop-vowel-start = No pongas una vocal delante. Empieza directamente con el primer sonido, y alárgalo si te ayuda.
drop-vowel-middle = Pasa directamente de un sonido al siguiente, sin vocal en medio. Prueba primero despacio.
drop-vowel-end = Termina en el último sonido. No añadas una vocal después.
drop-consonant = No digas este sonido. En inglés, algunas letras se escriben pero no se dicen.

fix-TH-S = Adelanta la lengua hasta que la punta asome entre los dientes, y sopla suavemente. Mírate en un espejo.
fix-TH-T = No detengas el aire. Pon la punta de la lengua entre los dientes y sigue soplando.
fix-TH-F = Aparta el labio de los dientes. Pon ahí la punta de la lengua y sopla.
fix-DH-D = No golpees con la lengua. Pon la punta entre los dientes y deja que vibre un momento.
fix-DH-Z = Adelanta la lengua hasta que la punta toque los dientes, y deja que vibre suavemente.
fix-P-B = Añade un soplo de aire, sin voz. Un papel delante de los labios debería moverse.
fix-B-P = Empieza la voz antes de abrir los labios, y sin soplo de aire.
fix-P-F = Junta los dos labios y ábrelos de golpe. No toques el labio con los dientes.
fix-F-P = No cierres los labios. Apoya los dientes de arriba en el labio de abajo y sigue soplando.
fix-V-F = Deja los dientes sobre el labio y usa la voz. Notarás cosquillas en el labio.
fix-V-W = No redondees los labios. Toca el labio de abajo con los dientes de arriba y haz que vibre.
fix-V-B = No cierres los labios. Toca el labio de abajo con los dientes de arriba y mantén la vibración.
fix-W-V = No toques el labio con los dientes. Forma un círculo pequeño con los labios y ábrelo.
fix-R-L = No dejes que la lengua toque el paladar. Llévala atrás y redondea un poco los labios.
fix-L-R = Apoya la punta de la lengua justo detrás de los dientes de arriba y déjala ahí. No redondees los labios.
fix-L-N = Deja pasar el aire por los lados de la lengua. Tápate la nariz: el sonido no debe cambiar.
fix-IH-IY = Hazlo más corto y relaja la sonrisa. Baja un poco la mandíbula.
fix-IY-IH = Hazlo más largo y sonríe. Acerca la lengua al paladar.
fix-AE-EH = Baja más la mandíbula, como para morder una manzana, y alarga un poco el sonido.
fix-UH-UW = Hazlo más corto y afloja los labios.
fix-SH-S = Adelanta los labios y lleva la lengua un poco atrás, como al pedir silencio.
fix-S-SH = Estira los labios y acerca la punta de la lengua a los dientes, para un silbido fino y agudo.
fix-CH-SH = Empieza con la lengua en el paladar, como para /t/, y suelta el aire de golpe.
fix-Z-S = Usa la voz y zumba como una abeja. Siéntelo con una mano en la garganta.
fix-NG-N = Deja abajo la punta de la lengua. Sube la parte de atrás, como para /k/, y saca la voz por la nariz.
fix-JH-Y = Empieza con la lengua en el paladar, como para /d/, y suéltala con un zumbido.

tip-AA = Baja la mandíbula y deja la lengua baja y atrás.
tip-AE = Abre mucho la boca, estira los labios y deja la lengua baja y adelante.
tip-AH = Relaja los labios y la lengua, abre un poco y hazlo corto.
tip-AO = Abre la mandíbula, lleva la lengua atrás y redondea un poco los labios.
tip-AW = Empieza con la boca abierta, luego ciérrala y redondea los labios.
tip-AY = Empieza con la boca abierta y deslízate hacia una sonrisa.
tip-B = Cierra los labios y ábrelos con voz y sin soplo de aire.
tip-CH = Detén el aire como para /t/ y suéltalo como /ʃ/, en un solo movimiento rápido.
tip-D = Toca con la punta de la lengua detrás de los dientes de arriba, con voz.
tip-DH = Apoya la punta de la lengua en los dientes de arriba y deja que vibre. No detengas el aire.
tip-EH = Abre la boca a medias, con la lengua adelante, y hazlo corto.
tip-ER = Recoge la lengua en el centro de la boca sin tocar el paladar.
tip-EY = Empieza con la boca medio abierta y deslízate hacia una sonrisa.
tip-F = Toca el labio de abajo con los dientes de arriba y sopla, sin voz.
tip-G = Aprieta la parte de atrás de la lengua contra el paladar y suéltala con voz.
tip-HH = Suelta el aire con suavidad, como para empañar un espejo.
tip-IH = Hazlo corto y relajado, con la lengua un poco más baja que para /i/.
tip-IY = Sonríe, sube la lengua hacia adelante y mantenlo.
tip-JH = Detén el aire como para /d/ y suéltalo con un zumbido, con los labios hacia afuera.
tip-K = Aprieta la parte de atrás de la lengua contra el paladar y suéltala con un soplo de aire.
tip-L = Toca con la punta de la lengua detrás de los dientes de arriba y deja que la voz pase por los lados.
tip-M = Cierra los labios y saca la voz por la nariz.
tip-N = Mantén la punta de la lengua detrás de los dientes de arriba y saca la voz por la nariz.
tip-NG = Mantén la parte de atrás de la lengua en el paladar, con la punta abajo, y saca la voz por la nariz.
tip-OW = Empieza con la boca medio abierta y redondea los labios cada vez más.
tip-OY = Empieza con los labios redondos y deslízate hacia una sonrisa.
tip-P = Cierra los labios y ábrelos con un soplo de aire.
tip-R = Lleva la lengua atrás sin tocar el paladar y redondea un poco los labios.
tip-S = Pon la lengua justo detrás de los dientes y deja silbar el aire, sin voz.
tip-SH = Adelanta los labios como al pedir silencio, con la lengua más atrás que para /s/.
tip-T = Toca con la punta de la lengua detrás de los dientes de arriba, con un soplo de aire.
tip-TH = Pon la punta de la lengua entre los dientes y sopla suavemente, sin voz.
tip-UH = Redondea los labios sin apretarlos y hazlo corto.
tip-UW = Redondea bien los labios y mantenlo.
tip-V = Toca el labio de abajo con los dientes de arriba y deja que vibre.
tip-W = Empieza con los labios muy redondos y ábrelos. No toques el labio con los dientes.
tip-Y = Empieza como para /i/ y deslízate directamente al sonido siguiente.
tip-Z = Haz como para /s/, pero con voz, para que zumbe.
tip-ZH = Haz como para /ʃ/, pero con voz.

## Tune and timing

details-title = Melodía y ritmo
timeline-picture = Tu grabación: su tono y su onda, con las palabras y los sonidos marcados
legend-you = tu tono
legend-model = tono del modelo
stress-right = { $word }: el acento está bien puesto.
stress-unsure = { $word }: la sílaba fuerte es la número { $expected }.
stress-wrong = { $word }: acentúa la sílaba { $expected }, no la { $heard }. Hazla más larga, más fuerte y más aguda.
ending-rise = Tu voz sube al final.
ending-fall = Tu voz baja al final.
ending-level = Tu voz se mantiene igual al final.
ending-wants-rise = Una pregunta como esta suele subir.
ending-wants-fall = Una frase como esta suele bajar.
pace-slow = Tu ritmo es lento: { $rate } palabras por minuto.
pace-natural = Tu ritmo es natural: { $rate } palabras por minuto.
pace-fast = Tu ritmo es rápido: { $rate } palabras por minuto.
words-correct = Palabras correctas por minuto: { $rate }
pause-misplaced = Hiciste una pausa antes de { $words }. Intenta unir ahí las palabras.

## Lessons

lessons-lead = Escucha, dilo y vuelve a intentarlo. Empieza donde quieras.
lessons-for-track = En el orden que más ayuda para tu lengua materna: { $track }
level-1 = Nivel 1: primeros pasos
level-2 = Nivel 2: sonidos más difíciles
level-3 = Nivel 3: los detalles
topic-sound = { $count ->
    [one] El sonido { $sounds }
   *[other] Los sonidos { $sounds }
}
topic-contrast = { $first } o { $second }
topic-contrast-alone = Con o sin { $first }
topic-clusters = Grupos de consonantes
topic-s_endings = Finales: -s
topic-ed_endings = Finales: -ed
topic-stress = La sílaba fuerte
topic-intonation = Preguntas
topic-everyday = Inglés cotidiano
kind-words = Palabras
kind-pairs = Pares
kind-sentences = Frases
kind-passage = Lectura
lesson-tried = { $done } de { $count }
list-position = { $position } de { $count }
list-back = Volver
list-previous = Anterior
list-next = Siguiente
list-finish = Terminar
list-finished = Has dicho { $done } de { $count }
list-skipped = sin intentar
all-lessons = Todas las lecciones
drill-open = Ejercicio de escucha
drill-title = Escucha: { $lesson }
drill-question = ¿Qué palabra oyes?
drill-play = Oír la palabra
drill-right = ¡Correcto! Era { $word }.
drill-wrong = Era { $word }. Toca cada palabra para compararlas.
drill-finished = Has acertado { $right } de { $count }
drill-say = Ahora dilas tú

## The chart of sounds

sounds-lead = Toca un sonido para oírlo y ver cómo se hace.
group-vowel = Vocales
group-gliding = Vocales que se mueven
group-stop = Detén el aire
group-fricative = Deja rozar el aire
group-affricate = Detén y deja rozar
group-nasal = Por la nariz
group-approximant = Sonidos suaves

## Progress

progress-empty = Di unas palabras y aquí aparecerá tu progreso.
stat-attempts = Intentos
stat-days = Días de práctica
stat-distance = Del acento que buscas
distance-title = Tu distancia con el tiempo
distance-lead = Cuanto menos, mejor: 0° significa que todos los sonidos fueron correctos.
distance-waiting = Di algunas palabras más para verla.
distance-point = { $day }: { $degrees }
habits-title = Tus hábitos
habits-none = Aún no destaca ningún hábito. Solo se muestra cuando ha ocurrido varias veces, en palabras distintas.
habit-substituted = { $expected } se convirtió en { $heard } en { $count } de { $tries } intentos
habit-deleted = { $expected } faltó en { $count } de { $tries } intentos
habit-inserted = { $heard } se añadió en { $count } de { $tries } palabras
mostly-start = sobre todo al principio de palabra
mostly-middle = sobre todo en medio de palabra
mostly-end = sobre todo al final de palabra
reviews-title = Sonidos en repaso
review-due = { $days ->
    [0] hoy
    [one] mañana
   *[other] dentro de { $days } días
}

## Settings

learners-title = Estudiantes
learner-unnamed = Estudiante { $number }
setting-learner = ¿Quién practica?
setting-name = Nombre
learner-add = Añadir estudiante
practice-title = Idioma y acento
setting-locale = Idioma de la aplicación
model-translated = Traducido del inglés por un modelo de IA, sin revisión de una persona.
setting-track = Tu lengua materna
setting-track-hint = Pone primero las lecciones que necesitas y ayuda a Saywell a notar los errores típicos.
track-none = Otra, o sin elegir
track-ar-SA = Árabe (saudí)
track-ar-EG = Árabe (egipcio)
track-zh = Chino mandarín
track-es = Español
track-hi = Hindi
track-vi = Vietnamita
track-ko = Coreano
track-ja = Japonés
setting-accent = Acento que buscas
accent-any = Cualquiera
accent-american = Americano
accent-british = Británico
setting-strictness = Exigencia
strictness-lenient = Baja
strictness-normal = Normal
strictness-strict = Alta
by-hand-hint = Para fijar una pronunciación, escríbela tras la palabra en AFI o ARPAbet:
by-hand-example = read /rɛd/

check-title = Prueba del micrófono
setting-microphone = Micrófono
check-default = El que elija el navegador
check-start = Probar el micrófono
check-speak = Di «uno, dos, tres» con tu voz normal.
check-silent = No se oyó nada. Elige otro micrófono o comprueba que no esté silenciado.
check-level-good = Tu voz se oye bien.
check-level-bad = Tu voz se oye débil. Acércate o habla más alto.
check-noise-good = Hay suficiente silencio.
check-noise-bad = Hay demasiado ruido. Acércate o busca un lugar más tranquilo.
check-clipping-good = El sonido no está distorsionado.
check-clipping-bad = El sonido está distorsionado. Aléjate o baja el volumen del micrófono.

data-title = Tus datos
data-lead = Todo se guarda solo en este dispositivo. Expórtalo para tener una copia o pasarlo a otro.
data-persistent = El navegador se ha comprometido a conservarlo.
data-evictable = El navegador puede borrarlo si falta espacio, así que expórtalo de vez en cuando.
setting-keep = Guardar mis grabaciones en este dispositivo
recordings-kept = Grabaciones guardadas: { $count }
export = Exportar todo
export-corpus = Exportar grabaciones (WAV y TextGrid)
import = Importar
delete-recordings = Borrar mis grabaciones
delete-learner = Borrar este estudiante
delete-everything = Borrar todo
confirm-recordings = ¿Borrar todas las grabaciones de { $name }? No se puede deshacer.
confirm-learner = ¿Borrar a { $name }, con todo su progreso y sus grabaciones? No se puede deshacer.
confirm-everything = ¿Borrar a todos los estudiantes de este dispositivo, con su progreso y sus grabaciones, y las tareas y los resultados del docente? No se puede deshacer.
deleted = Borrado.
imported = Importado. Intentos nuevos: { $detail }.
export-partial = No se pudo leer el almacenamiento del navegador, así que esta exportación solo tiene lo que hiciste en esta pestaña.
export-too-large = Esta exportación supera los { $detail } MB y no se podrá importar. Borra algunas grabaciones y exporta de nuevo.
import-too-large = El archivo supera los { $detail } MB, así que no se importó.
import-foreign = Este archivo no es una exportación de Saywell, o se volvió a comprimir. No se cambió nada.
import-broken = Este archivo está dañado o incompleto. No se cambió nada.
import-damaged = Una parte de este archivo está dañada ({ $detail }). No se cambió nada.
import-newer = Este archivo viene de un Saywell más nuevo. Recarga la página para actualizar e inténtalo de nuevo. No se cambió nada.
store-full = El almacenamiento de este dispositivo está lleno. Puedes seguir practicando, pero los resultados nuevos solo duran hasta que cierres esta pestaña. Libera espacio o expórtalos en Ajustes.
store-refused = Este navegador no deja que Saywell guarde nada. Puedes seguir practicando, pero los resultados solo duran hasta que cierres esta pestaña. Puedes exportarlos en Ajustes.
store-newer = Un Saywell más nuevo ha abierto tus datos. Exporta los resultados nuevos en Ajustes y recarga esta página.
store-not-deleted = No se pudo borrar, porque el almacenamiento del navegador no respondió.
learner-gone = Ese estudiante se borró en otra pestaña.

## Assignments

link = Enlace
link-send = Enviar el enlace
link-copy = Copiar el enlace
link-copied = Copiado. Pégalo en un mensaje.
link-not-copied = Este navegador no lo ha copiado. Selecciona el enlace de arriba y cópialo tú.
file-send = Enviar el archivo
file-save = Guardar como archivo
link-damaged = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo y cópialo entero.
link-newer = Este enlace es de un Saywell más nuevo. Conéctate a internet, cierra Saywell y abre el enlace otra vez.
link-too-large = Este enlace contiene más de { $detail } MB de texto, y es demasiado.
too-many-items = Una tarea admite como máximo { $detail } elementos. Divídela en varias.
item-too-long = El elemento { $detail } tiene más de 1000 caracteres. Divídelo en otros más cortos.
for-teachers = Para docentes
assignment = Tarea
assignments-title = Tus tareas
assignment-best = Tu mejor intento: { $score }
hand-in = Entregar
hand-in-title = Entrega tu tarea
hand-in-lead = Envía a tu docente el enlace o el archivo. Lleva tu nombre y tu mejor intento en cada elemento.
hand-in-nothing = Di primero al menos un elemento.
hand-in-nameless = Escribe tu nombre para que tu docente sepa de quién es el trabajo.
setting-recordings = Incluir mis grabaciones
hand-in-recordings = Las grabaciones van en un archivo, porque no caben en un enlace. Este lleva { $count }.
hand-in-kept = Tus mejores grabaciones se quedan en este dispositivo, salvo que las incluyas. Puedes borrarlas en Ajustes.
hand-in-too-large = Con las grabaciones, el archivo pasa de { $detail } MB. Entrégalo sin ellas.
hand-in-file = Resultados de Saywell. Docente: suelta este archivo en la pantalla Resultados, o abre el enlace de abajo.
hand-in-next = Le toca a otra persona
self-reported = Los resultados son autodeclarados: se generan en el dispositivo del estudiante y nadie comprueba quién habló. Sirven para practicar, no para examinar.
