# Spanish. Model-translated from en.ftl, and not checked by a person.

## The frame

nav-make = Nueva
nav-assignments = Tareas
nav-results = Resultados
teacher-private = Las tareas y los resultados se guardan solo en este navegador.
teacher-unsaved = Este navegador no está guardando tu trabajo, así que solo durará hasta que cierres esta pestaña. Conserva los enlaces y exporta los resultados.
file-unreadable = No se pudo leer «{ $detail }».

## Making an assignment

make-title = Pon una tarea de pronunciación
make-lead = Escribe las palabras, comparte un enlace y descubre qué le cuesta a tu clase. Nadie necesita una cuenta.
make-add-title = 1. Añade palabras o frases
make-paste = Escríbelas o pégalas, una por línea
make-add = Añadir a la lista
make-open = Abrir un archivo
make-open-hint = Un archivo .txt, .csv o .tsv. Puede tener columnas para la pronunciación y una nota.
make-lessons = Elegir de las lecciones
setting-lesson = Lección
make-lesson-all = Añadirlas todas
make-added = Elementos añadidos: { $detail }.
make-passed-over = Se omitieron por ser títulos o encabezados. Toca uno para añadirlo:
make-check-title = 2. Revisa la pronunciación
make-check-empty = Aquí aparecerá tu lista, con los sonidos de cada palabra.
make-check-lead = Elementos: { $count }. Toca una palabra para elegir o escribir su pronunciación.
make-clear = Vaciar la lista
confirm-clear = ¿Quitar todos los elementos de la lista que estás preparando?
item-edit = Editar el elemento { $number }
item-remove = Quitar el elemento { $number }
setting-item-text = Texto
setting-item-note = Nota para el estudiante
item-split = Separar en varios elementos
item-done = Listo
word-ways = { $count } formas
word-chosen = tu elección
word-check = deducida: revísala
ways-title = ¿Cómo debe decirse { $word }?
ways-any = Aceptar cualquiera
setting-way = O escríbela en AFI o ARPAbet
way-use = Usar esta
make-finish-title = 3. Ponle título y compártela
setting-title = Título
make-untitled = Tarea de pronunciación
make-link = Crear el enlace
make-faulty = El elemento { $detail } no se puede practicar. Edítalo o quítalo.
list-empty = En esta lista no hay palabras ni frases.
list-too-large = Esta lista pasa de { $detail } MB, mucho más de lo que ocupan 500 elementos.
list-not-text = «{ $detail }» no es un archivo de texto. En Excel o Word, guárdalo como CSV o texto sin formato, o copia la lista y pégala.
list-column-unused = Se omitió la columna «{ $detail }». Llámala «Nota» para que la vean los estudiantes.
list-pronunciation-unused = «{ $detail }» no es una pronunciación por palabra en AFI o ARPAbet, así que pasó a ser una nota.
list-passed-over = Omitido por ser un título o un encabezado: { $detail }
remarks-more = Y { $count } más.

## Sharing

share-title = Envíala a tu clase
share-lead = El enlace contiene toda la tarea. Al terminar, cada estudiante te envía un enlace o un archivo, que añades en Resultados.
share-long = Este enlace tiene { $count } caracteres, y algunas aplicaciones de chat cortan los enlaces largos. Envíalo por correo o haz tareas más cortas.
share-local = Saywell se está ejecutando solo en este ordenador, así que el enlace solo se abre aquí. Tu clase necesita un Saywell publicado en la web.
share-project = Mostrar el código en grande
share-print = Imprimir una hoja
share-try = Probarla como estudiante
share-edit = Editar una copia
share-results = Ver los resultados
qr-picture = Código QR del enlace de la tarea
qr-dense = Este código es denso: se escanea en papel o en una pantalla cercana, pero difícilmente desde un proyector.
qr-none = Esta tarea es demasiado larga para un código QR. Envía el enlace o haz tareas más cortas.
sheet-steps = Escanea el código con la cámara del móvil.
    Escucha cada elemento y grábate.
    Al terminar, envíame tu enlace o tu archivo.
assignments-none = Aún no has creado ninguna tarea en este navegador.
assignment-facts = Elementos: { $items } · Resultados: { $results }
assignment-share = Compartir
assignment-delete = Borrar
confirm-assignment = ¿Borrar «{ $title }» de este navegador, con sus resultados y grabaciones? No se puede deshacer.

## Gathering results

setting-assignment = Tarea
gather-title = Añadir resultados
gather-paste = Pega los enlaces de tus estudiantes, o un chat entero. O suelta sus archivos en cualquier parte de esta página.
gather-add = Añadir
gather-open = Abrir archivos
gather-busy = Leyendo…
gather-new = Resultados añadidos: { $count } ({ $names })
gather-newer = Sustituidos por un resultado más reciente: { $count } ({ $names })
gather-same = Duplicados, contados una sola vez: { $count } ({ $names })
gather-older = Anteriores al resultado que ya tienes, y no usados: { $count } ({ $names })
gather-recordings = Grabaciones añadidas: { $count }
gather-other = De otra tarea, «{ $title }», y guardados con ella: { $count } ({ $names })
gather-assignment = Ese es el enlace de la propia tarea «{ $title }», no un resultado. Está entre tus tareas.
gather-nothing = Aquí no se encontró ningún resultado de Saywell.
gather-too-large = Esto pasa de { $detail } MB, más que cualquier resultado.
gather-line = línea { $line }
recording-damaged = Una grabación estaba cortada o alterada, y se omitió.
class-unknown = Tarea que no está en este navegador
class-unknown-lead = Resultados en espera: { $count }. Su tarea se creó en otro sitio. Pega arriba su enlace para verlos.
class-empty = Aún no hay resultados. Aparecerán aquí al añadirlos, o al abrir el enlace de un estudiante.

## The class

stat-learners = Estudiantes
stat-finished = Terminaron
stat-mean = Nota media
confusions-title = Lo que le cuesta a la clase
confusions-none = Nadie falló ningún sonido.
confusion-substituted = { $expected } dicho como { $heard }
confusion-deleted = { $expected } omitido
confusion-inserted = { $heard } añadido
confusion-learners = { $count } de { $total }
follow-up = Crear una tarea de repaso
follow-up-hint = Lleva los elementos que más se fallaron, y práctica nueva de estos sonidos.
follow-up-title = Repaso: { $title }
table-title = Todos los estudiantes
table-lead = Cada nota es el mejor intento, sobre 100. Toca un nombre para ver detalles y grabaciones, o un encabezado para ordenar.
table-export = Exportar para Excel (CSV)
table-class = Toda la clase
table-recorded = tiene grabaciones
column-name = Nombre
column-done = Hechos
column-mean = Media
column-weak = Sonidos débiles
column-faults = Errores
column-tries = Intentos
column-time = Último intento
slip-omitted = sin decir
slip-stress = acento
learner-facts = Hechos: { $done } de { $count } · Último intento: { $time }
learner-weak = Sonidos débiles, con los fallos sobre las veces que se dijeron:
learner-tries = Intentos: { $count }
learner-play = Reproducir el elemento { $number }
learner-remove = Quitar este resultado
confirm-result = ¿Quitar el resultado de { $name }, con sus grabaciones?
