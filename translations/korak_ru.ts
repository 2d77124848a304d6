<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Ball</name>
    <message>
        <source>Horizontal position</source>
        <translation>Положение по x</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Скорость по x</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Скорость по y</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Отскоки</translation>
    </message>
    <message>
        <source>Depth in the floor</source>
        <translation>Погружение в пол</translation>
    </message>
    <message>
        <source>It needs a hard floor, and the penalty floor is a spring.</source>
        <translation>Нужен твёрдый пол, а упругий пол (метод штрафов) — это пружина.</translation>
    </message>
    <message>
        <source>With quadratic drag the flight has no closed form.</source>
        <translation>При квадратичном сопротивлении у полёта нет аналитического решения.</translation>
    </message>
    <message>
        <source>With drag the times of the bounces have no closed form. Events can still find them one by one.</source>
        <translation>При сопротивлении воздуха нет формулы для моментов отскоков. Метод событий может найти их по одному.</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Возврат на пол</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Поиск удара</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Упругий пол</translation>
    </message>
    <message>
        <source>The initial height of the ball&apos;s lowest point.</source>
        <translation>Начальная высота нижней точки мячика.</translation>
    </message>
    <message>
        <source>The initial velocity to the right.</source>
        <translation>Начальная скорость вправо.</translation>
    </message>
    <message>
        <source>The initial velocity upwards.</source>
        <translation>Начальная скорость вверх.</translation>
    </message>
    <message>
        <source>Only for drawing: it does not change the motion.</source>
        <translation>Только для рисунка: на движение не влияет.</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Линейное сопр.</translation>
    </message>
    <message>
        <source>c in the force −c·u, where u is the velocity through the air.</source>
        <translation>c в силе сопротивления −c·u, где u — скорость относительно воздуха.</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Квадратичное сопр.</translation>
    </message>
    <message>
        <source>c in the force −c·u·|u|, where u is the velocity through the air.</source>
        <translation>c в силе сопротивления −c·u·|u|, где u — скорость относительно воздуха.</translation>
    </message>
    <message>
        <source>The air&apos;s velocity to the right. It acts through the drag.</source>
        <translation>Скорость воздуха вправо. Действует через сопротивление.</translation>
    </message>
    <message>
        <source>Floor on ticks</source>
        <translation>Удар о пол</translation>
    </message>
    <message>
        <source>Floor test</source>
        <translation>Проверка пола</translation>
    </message>
    <message>
        <source>Whether a tick tests the floor after it moves the ball, or before.</source>
        <translation>Когда тик проверяет пол: после перемещения мячика или до него.</translation>
    </message>
    <message>
        <source>After the move</source>
        <translation>После сдвига</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>До сдвига</translation>
    </message>
    <message>
        <source>Rest speed</source>
        <translation>Порог покоя</translation>
    </message>
    <message>
        <source>A slower rebound leaves the ball at rest. “auto” is g·h for a lossy ball on ticks, and otherwise 0.</source>
        <translation>После более медленного отскока мячик остаётся в покое. «авто» — это g·h для мячика с потерями в расчёте по тикам, иначе 0.</translation>
    </message>
    <message>
        <source>Floor stiffness</source>
        <translation>Жёсткость пола</translation>
    </message>
    <message>
        <source>How hard the penalty floor pushes back for each metre of depth.</source>
        <translation>С какой силой упругий пол выталкивает мячик на каждый метр погружения.</translation>
    </message>
    <message>
        <source>Floor damping</source>
        <translation>Сопротивление пола</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Прыгающий мячик</translation>
    </message>
    <message>
        <source>A ball under gravity and air drag, over a floor.</source>
        <translation>Мячик над полом под действием силы тяжести и сопротивления воздуха.</translation>
    </message>
    <message>
        <source>Reflect only turns the velocity; clamp also lifts the ball out; locate finds the impact inside the step; penalty makes the floor a spring with a damper.</source>
        <translation>В расчёте по тикам: отражение лишь разворачивает скорость; возврат ещё и поднимает мячик; поиск находит удар внутри шага; упругий пол действует как пружина с сопротивлением (метод штрафов).</translation>
    </message>
    <message>
        <source>c in the penalty floor&apos;s force −k·y − c·v. It resists both ways, so it also pulls down on a ball that is leaving.</source>
        <translation>Коэффициент c в силе упругого пола −k·y − c·v. Сопротивление действует в обе стороны, поэтому и тянет вниз отлетающий мячик.</translation>
    </message>
    <message>
        <source>A short program cannot locate the impacts inside a step. Choose another contact.</source>
        <translation>Короткая программа не может находить удары внутри шага. Выберите другой контакт.</translation>
    </message>
    <message>
        <source>Give either “vx” and “vy”, or “speed” and “direction”, not both.</source>
        <translation>Укажите либо «vx» и «vy», либо «speed» и «direction», но не обе пары.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Скорость броска</translation>
    </message>
    <message>
        <source>The size of the initial velocity.</source>
        <translation>Модуль начальной скорости.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Угол броска</translation>
    </message>
    <message>
        <source>The angle of the initial velocity above the horizontal. You may type 45°.</source>
        <translation>Угол начальной скорости к горизонту. Можно ввести 45°.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Drag from a body to another, or to a fixed point</source>
        <translation>Протяните от тела к другому телу или к неподвижной точке</translation>
    </message>
    <message>
        <source>Click to place a box, or drag from corner to corner</source>
        <translation>Щёлкните, чтобы поставить брусок, или протяните от угла к углу</translation>
    </message>
    <message>
        <source>Click to place a disc, or drag from its centre</source>
        <translation>Щёлкните, чтобы поставить диск, или протяните от его центра</translation>
    </message>
    <message>
        <source>Click to place a point mass</source>
        <translation>Щёлкните, чтобы поставить материальную точку</translation>
    </message>
    <message>
        <source>Click each corner, and the first again</source>
        <translation>Щёлкните каждую вершину и снова первую</translation>
    </message>
    <message>
        <source>Ground or slope</source>
        <translation>Земля или наклонная плоскость</translation>
    </message>
    <message>
        <source>Drag a slope, or click each point and the last twice</source>
        <translation>Протяните склон или щёлкните каждую точку, а последнюю дважды</translation>
    </message>
    <message>
        <source>Click at the top, or drag from top to bottom</source>
        <translation>Щёлкните у верха или протяните сверху вниз</translation>
    </message>
    <message>
        <source>Drag from one body to the other; the wheels place themselves</source>
        <translation>Протяните от одного тела к другому; блоки встанут сами</translation>
    </message>
    <message>
        <source>Click on a body, or where two overlap</source>
        <translation>Щёлкните по телу или там, где два тела перекрываются</translation>
    </message>
    <message>
        <source>Click on the axle of a wheel</source>
        <translation>Щёлкните по оси колеса</translation>
    </message>
    <message>
        <source>A hinge goes on a body that can move.</source>
        <translation>Шарнир ставится на тело, которое может двигаться.</translation>
    </message>
    <message>
        <source>A pulley needs two bodies. Draw them first, then drag from one to the other.</source>
        <translation>Для блока нужны два тела. Сначала нарисуйте их, затем протяните от одного к другому.</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Выбрано: %1</translation>
    </message>
    <message>
        <source>Choose a shape below, and click to place it</source>
        <translation>Выберите фигуру ниже и щёлкните, чтобы поставить её</translation>
    </message>
    <message>
        <source>Click a body for its forces; drag to move it</source>
        <translation>Щелчок по телу покажет силы; тяните, чтобы сдвинуть</translation>
    </message>
    <message>
        <source>Drag to pull a body, with Shift to push it</source>
        <translation>Тяните тело мышью; с Shift — толчок</translation>
    </message>
    <message>
        <source>Put on a chart</source>
        <translation>Показать на графике</translation>
    </message>
    <message>
        <source>nothing selected</source>
        <translation>ничего не выбрано</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Выбрать и переместить</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Ball</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Distribution of speeds</source>
        <translation>Распределение скоростей</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Столкновения</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>Удары о стенки</translation>
    </message>
    <message>
        <source>Overlapping pairs</source>
        <translation>Перекрытия шаров</translation>
    </message>
    <message>
        <source>Temperature kT</source>
        <translation>Температура kT</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <translation>Среднее давление</translation>
    </message>
    <message>
        <source>Pressure as PV/NkT</source>
        <translation>Давление как PV/NkT</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Полный импульс</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Импульс по %1</translation>
    </message>
    <message>
        <source>%1 of ball %2</source>
        <translation>%1 шара %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>share of the box that is filled</source>
        <translation>заполненная доля ящика</translation>
    </message>
    <message>
        <source>Carnahan–Starling law</source>
        <translation>закон Карнахана — Старлинга</translation>
    </message>
    <message>
        <source>Henderson&apos;s law</source>
        <translation>закон Хендерсона</translation>
    </message>
    <message>
        <source>With both drag and gravity, the time of a wall hit has no formula.</source>
        <translation>Когда есть и сопротивление, и тяжесть, для момента удара о стенку нет формулы.</translation>
    </message>
    <message>
        <source>Drag slows unequal masses at different rates, so the time of a collision has no formula.</source>
        <translation>Сопротивление тормозит разные массы по-разному, поэтому для момента столкновения нет формулы.</translation>
    </message>
    <message>
        <source>off the scale: %1</source>
        <translation>вне шкалы: %1</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>Максвелл</translation>
    </message>
    <message>
        <source>State of ball %1</source>
        <translation>Состояние шара %1</translation>
    </message>
    <message>
        <source>normal, from ball %1 to ball %2</source>
        <translation>нормаль, от шара %1 к шару %2</translation>
    </message>
    <message>
        <source>before</source>
        <translation>до</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>ударный импульс</translation>
    </message>
    <message>
        <source>after</source>
        <translation>после</translation>
    </message>
    <message>
        <source>ball %1 hits a wall</source>
        <translation>шар %1 ударяется о стенку</translation>
    </message>
    <message>
        <source>ball %1 leaves its cell</source>
        <translation>шар %1 покидает свою ячейку</translation>
    </message>
    <message>
        <source>stale: ball %1 expects ball %2, which has turned</source>
        <translation>устарело: шар %1 ждёт шар %2, а тот свернул</translation>
    </message>
    <message>
        <source>ball %1 hits ball %2</source>
        <translation>шар %1 ударяется о шар %2</translation>
    </message>
    <message>
        <source>The last collision: balls %1 and %2 at t = %3</source>
        <translation>Последнее столкновение: шары %1 и %2 при t = %3</translation>
    </message>
    <message>
        <source>Its balls are wedged, and would collide for ever within one instant.</source>
        <translation>Шары заклинило: они сталкивались бы без конца в один и тот же миг.</translation>
    </message>
    <message>
        <source>This makes %1 balls. A box has from 1 to %2.</source>
        <translation>Шаров получается %1. В ящике их может быть от 1 до %2.</translation>
    </message>
    <message>
        <source>Random balls</source>
        <translation>Случайные шары</translation>
    </message>
    <message>
        <source>How many equal balls are placed from the seed, around the listed ones. “auto” is 50 if none are listed.</source>
        <translation>Сколько одинаковых шаров расставить по зерну генератора вокруг заданных. «авто» — это 50, если заданных нет.</translation>
    </message>
    <message>
        <source>Of each random ball.</source>
        <translation>Для каждого случайного шара.</translation>
    </message>
    <message>
        <source>Twice the mean kinetic energy of a random ball along one axis, at the start.</source>
        <translation>Удвоенная средняя кинетическая энергия случайного шара вдоль одной оси в начальный момент.</translation>
    </message>
    <message>
        <source>Starting speeds</source>
        <translation>Нач. скорости</translation>
    </message>
    <message>
        <source>Equal speeds show how collisions bring about Maxwell&apos;s distribution.</source>
        <translation>При равных скоростях видно, как столкновения приводят к распределению Максвелла.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Все равны</translation>
    </message>
    <message>
        <source>Listed balls</source>
        <translation>Заданные шары</translation>
    </message>
    <message>
        <source>Each ball&apos;s mass and radius, and the position and velocity of its centre.</source>
        <translation>Масса и радиус каждого шара, положение и скорость его центра.</translation>
    </message>
    <message>
        <source>Restitution at walls</source>
        <translation>Восст. у стенок</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Время контакта</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Размер ящика</translation>
    </message>
    <message>
        <source>The box reaches from 0 to this along each axis.</source>
        <translation>По каждой оси ящик простирается от 0 до этого значения.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Размерность</translation>
    </message>
    <message>
        <source>2 for discs in a square, 3 for spheres in a cube.</source>
        <translation>2 — диски в квадрате, 3 — шары в кубе.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стенки</translation>
    </message>
    <message>
        <source>A ball that leaves through a periodic wall comes back through the opposite one.</source>
        <translation>Шар, ушедший сквозь периодическую стенку, возвращается через противоположную.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдые</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>Периодические</translation>
    </message>
    <message>
        <source>Box of balls</source>
        <translation>Ящик с шарами</translation>
    </message>
    <message>
        <source>Hard balls that collide with each other and with the walls.</source>
        <translation>Твёрдые шары, которые сталкиваются друг с другом и со стенками.</translation>
    </message>
    <message>
        <source>Ball %1 is not inside the box: its centre has %2 = %3, which must be from %4 to %5.</source>
        <translation>Шар %1 не внутри ящика: у его центра %2 = %3, а должно быть от %4 до %5.</translation>
    </message>
    <message>
        <source>Balls %1 and %2 overlap: their centres are %3 apart, and their radii add up to %4.</source>
        <translation>Шары %1 и %2 перекрываются: расстояние между центрами — %3, а сумма радиусов — %4.</translation>
    </message>
    <message>
        <source>A box of size %1 is too small for a ball of radius %2. It needs at least %3.</source>
        <translation>Ящик размером %1 мал для шара радиусом %2. Нужно не меньше %3.</translation>
    </message>
    <message>
        <source>A ball of radius %2 is lost in the rounding of a box of size %1. The limit is %3.</source>
        <translation>Шар радиусом %2 теряется в округлении в ящике размером %1. Предел — %3.</translation>
    </message>
    <message>
        <source>There is no room to place %1 balls of radius %2 in a box of size %3: they would fill %4% of it.</source>
        <translation>В ящике размером %3 не разместить шары радиусом %2 (всего %1): они заняли бы %4% его объёма.</translation>
    </message>
    <message>
        <source>Its speeds grow without bound. The step is too long for this drag.</source>
        <translation>Скорости неограниченно растут. Шаг слишком велик для такого сопротивления.</translation>
    </message>
    <message>
        <source>turned back by a wall</source>
        <translation>отражён стенкой</translation>
    </message>
    <message>
        <source>Move every ball</source>
        <translation>Перемещение всех шаров</translation>
    </message>
    <message>
        <source>Find the contacts</source>
        <translation>Поиск контактов</translation>
    </message>
    <message>
        <source>pairs overlap</source>
        <translation>число перекрывающихся пар</translation>
    </message>
    <message>
        <source>of them approach, and collide</source>
        <translation>из них сближаются и сталкиваются</translation>
    </message>
    <message>
        <source>Balls %1 and %2 collide</source>
        <translation>Столкновение шаров %1 и %2</translation>
    </message>
    <message>
        <source>Bounces made elastic by the contact time: %1</source>
        <translation>Отскоков, ставших упругими из-за времени контакта: %1</translation>
    </message>
    <message>
        <source>In events, a bounce is elastic if the ball&apos;s previous one was less than this long ago. That prevents inelastic collapse. Its first hundred bounces of one instant are spared.</source>
        <translation>В методе событий отскок упругий, если с прошлого отскока шара прошло меньше этого времени. Это предотвращает неупругий коллапс. Первые сто его отскоков в один и тот же момент — исключение.</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Look from outside</source>
        <translation>Вид снаружи</translation>
    </message>
    <message>
        <source>Ride a ball</source>
        <translation>Вид с шара</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Повернуть влево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Повернуть вправо</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Повернуть вверх</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Повернуть вниз</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Previous ball</source>
        <translation>Предыдущий шар</translation>
    </message>
    <message>
        <source>Next ball</source>
        <translation>Следующий шар</translation>
    </message>
    <message>
        <source>Push the ball forwards</source>
        <translation>Толкнуть шар вперёд</translation>
    </message>
    <message>
        <source>Arrows: look around</source>
        <translation>Стрелки: осмотреться</translation>
    </message>
    <message>
        <source>PgUp, PgDn: ball %1</source>
        <translation>PgUp, PgDn: шар %1</translation>
    </message>
    <message>
        <source>Space: push</source>
        <translation>Пробел: толчок</translation>
    </message>
    <message>
        <source>F1: outside</source>
        <translation>F1: снаружи</translation>
    </message>
    <message>
        <source>Esc: playback keys</source>
        <translation>Esc: клавиши воспроизведения</translation>
    </message>
    <message>
        <source>Arrows: orbit</source>
        <translation>Стрелки: облёт</translation>
    </message>
    <message>
        <source>Arrows: pan</source>
        <translation>Стрелки: сдвиг</translation>
    </message>
    <message>
        <source>PgUp, PgDn: zoom</source>
        <translation>PgUp, PgDn: масштаб</translation>
    </message>
    <message>
        <source>F2: ride a ball</source>
        <translation>F2: вид с шара</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Погрешность</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Шаг по времени</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Число вычислений</translation>
    </message>
    <message>
        <source>Rejected steps</source>
        <translation>Отклонённые шаги</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Полная энергия</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Кинетическая энергия</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Потенциальная энергия</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Момент импульса</translation>
    </message>
    <message>
        <source>The channel “%1” no longer fits, and was dropped. Undo brings it back.</source>
        <translation>Канал «%1» больше не подходит и удалён. Отмена вернёт его.</translation>
    </message>
    <message>
        <source>Under [channels] stand up to %1 lines such as pace = &quot;sqrt(vx^2 + vy^2)&quot;.</source>
        <translation>В разделе [channels] может быть до %1 строк вида pace = &quot;sqrt(vx^2 + vy^2)&quot;.</translation>
    </message>
    <message>
        <source>A channel needs a name, without a comma.</source>
        <translation>Каналу нужно имя без запятой.</translation>
    </message>
    <message>
        <source>These channels depend on each other in a circle: %1.</source>
        <translation>Эти каналы зависят друг от друга по кругу: %1.</translation>
    </message>
    <message>
        <source>New own channel…</source>
        <translation>Новый свой канал…</translation>
    </message>
    <message>
        <source>Change an own channel</source>
        <translation>Изменить свой канал</translation>
    </message>
    <message>
        <source>It may use: %1.</source>
        <translation>Можно использовать: %1.</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>Введите формулу.</translation>
    </message>
    <message>
        <source>Own channel</source>
        <translation>Свой канал</translation>
    </message>
    <message>
        <source>%1 An empty formula removes the channel.</source>
        <translation>%1 Пустая формула удаляет канал.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Formula of the channel</source>
        <translation>Формула канала</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>against a numerical reference</source>
        <translation>по числ. эталону</translation>
    </message>
    <message>
        <source>no reference solution</source>
        <translation>нет эталонного решения</translation>
    </message>
    <message>
        <source>against the exact solution</source>
        <translation>по точн. решению</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Fit the curves</source>
        <translation>Вписать кривые</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>Настройки графика</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Логарифмическая шкала</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Copy as an image</source>
        <translation>Копировать как изображение</translation>
    </message>
    <message>
        <source>Export this chart…</source>
        <translation>Экспорт этого графика…</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Фазовый портрет</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Что показывает график</translation>
    </message>
    <message>
        <source>× marks a rejected try</source>
        <translation>× — отклонённая попытка</translation>
    </message>
    <message>
        <source>Compute the study</source>
        <translation>Выполнить анализ</translation>
    </message>
    <message>
        <source>against events, until chaos takes over</source>
        <translation>по событиям, до хаоса</translation>
    </message>
    <message>
        <source>grey: %1</source>
        <translation>серым: %1</translation>
    </message>
    <message>
        <source>too large to measure in the window; “korak run” can</source>
        <translation>слишком велика для измерения в окне; это может «korak run»</translation>
    </message>
    <message>
        <source>Title and axis names…</source>
        <translation>Заголовок и названия осей…</translation>
    </message>
    <message>
        <source>Show also</source>
        <translation>Показать также</translation>
    </message>
    <message>
        <source>Measure with two cursors</source>
        <translation>Измерить двумя курсорами</translation>
    </message>
    <message>
        <source>Freeze the selected run in grey</source>
        <translation>Заморозить выбранный расчёт серым</translation>
    </message>
    <message>
        <source>Remove the frozen curves</source>
        <translation>Убрать замороженные кривые</translation>
    </message>
    <message>
        <source>Δ across: %1   Δ up: %2   slope: %3</source>
        <translation>Δ по гориз.: %1   Δ по верт.: %2   наклон: %3</translation>
    </message>
    <message>
        <source>Title and axis names</source>
        <translation>Заголовок и названия осей</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикальная ось</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>This option takes no value.</source>
        <translation>Эта опция не принимает значения.</translation>
    </message>
    <message>
        <source>This option needs a value: %1.</source>
        <translation>Этой опции нужно значение: %1.</translation>
    </message>
    <message>
        <source>Lists what there is, or a model&apos;s parameters with their units, defaults and ranges.</source>
        <translation>Перечисляет всё, что есть, или параметры модели с единицами, значениями по умолчанию и диапазонами.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Показывает эту справку.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Показывает версию.</translation>
    </message>
    <message>
        <source>Draws the viewport without OpenGL.</source>
        <translation>Рисует сцену без OpenGL.</translation>
    </message>
    <message>
        <source>Every command that takes a FILE:</source>
        <translation>Все команды, принимающие FILE:</translation>
    </message>
    <message>
        <source>Everywhere:</source>
        <translation>Везде:</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a file could not be read or written; 2 bad input; 3 a run stopped early.</source>
        <translation>Код завершения: 0 — готово; 1 — не удалось прочитать или записать файл; 2 — неверный ввод; 3 — расчёт остановился досрочно.</translation>
    </message>
    <message>
        <source>There is no display for the window. “korak --help” lists the commands that need none.</source>
        <translation>Нет дисплея для окна. «korak --help» перечисляет команды, которым он не нужен.</translation>
    </message>
    <message>
        <source>Draws a chart as PNG, SVG or PDF, by the extension of OUT.</source>
        <translation>Рисует график в PNG, SVG или PDF, в зависимости от расширения OUT.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Файл для записи.</translation>
    </message>
    <message>
        <source>%1, or any channel.</source>
        <translation>%1 или любой канал.</translation>
    </message>
    <message>
        <source>A channel for the horizontal axis, in place of time.</source>
        <translation>Канал для горизонтальной оси вместо времени.</translation>
    </message>
    <message>
        <source>Give only one of --wide, --events and --time.</source>
        <translation>Укажите только одну из опций --wide, --events и --time.</translation>
    </message>
    <message>
        <source>Runs a scenario and writes its steps as CSV.</source>
        <translation>Рассчитывает сценарий и записывает его шаги в CSV.</translation>
    </message>
    <message>
        <source>Keeps every N-th row and the last.</source>
        <translation>Оставляет каждую N-ю строку и последнюю.</translation>
    </message>
    <message>
        <source>Computes only these channels.</source>
        <translation>Вычисляет только эти каналы.</translation>
    </message>
    <message>
        <source>Lists the events instead of the steps.</source>
        <translation>Выводит события вместо шагов.</translation>
    </message>
    <message>
        <source>Puts the runs side by side.</source>
        <translation>Располагает расчёты рядом.</translation>
    </message>
    <message>
        <source>Gives one row for each run, at this time. The formula answers for any time.</source>
        <translation>Выводит по одной строке на расчёт для этого момента. Формула даёт ответ для любого момента.</translation>
    </message>
    <message>
        <source>There is no such file or example. %1</source>
        <translation>Нет такого файла или примера. %1</translation>
    </message>
    <message>
        <source>Found “%1”. Write it as key=value.</source>
        <translation>Найдено «%1». Запишите в виде ключ=значение.</translation>
    </message>
    <message>
        <source>Changes a parameter. It may be given several times.</source>
        <translation>Изменяет параметр. Можно указать несколько раз.</translation>
    </message>
    <message>
        <source>Replaces the runs with one for each of these methods.</source>
        <translation>Заменяет расчёты новыми, по одному на каждый из этих методов.</translation>
    </message>
    <message>
        <source>The step of every run.</source>
        <translation>Шаг всех расчётов.</translation>
    </message>
    <message>
        <source>Give one FILE: a scenario&apos;s path, or the name of an example.</source>
        <translation>Укажите один FILE: путь к сценарию или имя примера.</translation>
    </message>
    <message>
        <source>Halves the step of each fixed-step run seven times, and writes cost, error and order as CSV.</source>
        <translation>Семь раз делит пополам шаг каждого расчёта с постоянным шагом и записывает затраты, погрешность и порядок в CSV.</translation>
    </message>
    <message>
        <source>The run “%1” has no step %2: its last is %3.</source>
        <translation>В расчёте «%1» нет шага %2: последний — %3.</translation>
    </message>
    <message>
        <source>Prints the arithmetic of one step of each run, as the inspector shows it.</source>
        <translation>Выводит вычисления одного шага каждого расчёта, как на панели «Внутри шага».</translation>
    </message>
    <message>
        <source>The step that leads from state N − 1 to state N.</source>
        <translation>Шаг, ведущий из состояния N − 1 в состояние N.</translation>
    </message>
    <message>
        <source>The body or variable to follow in a large system.</source>
        <translation>Тело или переменная, за которой нужно следить в большой системе.</translation>
    </message>
    <message>
        <source>Significant digits; 10 by default.</source>
        <translation>Число значащих цифр; по умолчанию 10.</translation>
    </message>
    <message>
        <source>Give a scenario&apos;s FILE, and then the DATA: a file or a folder.</source>
        <translation>Укажите FILE сценария, а затем DATA: файл или папку.</translation>
    </message>
    <message>
        <source>%1 Say which with the option %2.</source>
        <translation>%1 Уточните опцией %2.</translation>
    </message>
    <message>
        <source>Answers in JSON.</source>
        <translation>Выводит ответ в JSON.</translation>
    </message>
    <message>
        <source>What the columns hold: t, step, a channel, or - to leave one out.</source>
        <translation>Что в столбцах: t, step, канал или -, чтобы пропустить столбец.</translation>
    </message>
    <message>
        <source>The decimal mark: %1.</source>
        <translation>Десятичный разделитель: %1.</translation>
    </message>
    <message>
        <source>How many variants the worksheet has.</source>
        <translation>Число вариантов рабочего листа.</translation>
    </message>
    <message>
        <source>The name of a handout must end in .pdf.</source>
        <translation>Имя файла раздаточного материала должно оканчиваться на .pdf.</translation>
    </message>
    <message>
        <source>The size in pixels; %1 by default.</source>
        <translation>Размер в пикселях; по умолчанию %1.</translation>
    </message>
    <message>
        <source>Writes a handout with the parameters, equations, charts and first steps.</source>
        <translation>Создаёт раздаточный материал с параметрами, уравнениями, графиками и первыми шагами.</translation>
    </message>
    <message>
        <source>Writes a worksheet with blank cells instead, for the selected run.</source>
        <translation>Создаёт вместо него рабочий лист с пустыми ячейками для выбранного расчёта.</translation>
    </message>
    <message>
        <source>Writes the worksheet&apos;s answer key instead.</source>
        <translation>Создаёт вместо него ответы к рабочему листу.</translation>
    </message>
    <message>
        <source>How many steps a table has; 10 by default.</source>
        <translation>Число шагов в таблице; по умолчанию 10.</translation>
    </message>
    <message>
        <source>Films the viewport with its charts as MP4, GIF or numbered PNG files, by the extension of OUT.</source>
        <translation>Записывает сцену с графиками в MP4, GIF или нумерованные файлы PNG, в зависимости от расширения OUT.</translation>
    </message>
    <message>
        <source>How long the film is.</source>
        <translation>Длительность ролика.</translation>
    </message>
    <message>
        <source>Frames in a second; 25 by default.</source>
        <translation>Кадров в секунду; по умолчанию 25.</translation>
    </message>
    <message>
        <source>Give one LESSON: a file&apos;s path, or the name of a built-in one.</source>
        <translation>Укажите один LESSON: путь к файлу или имя встроенного урока.</translation>
    </message>
    <message>
        <source>Prints a lesson with its numbers filled in, and checks what it claims.</source>
        <translation>Выводит урок с подставленными числами и проверяет его утверждения.</translation>
    </message>
    <message>
        <source>Opens the window. FILE is the path of a scenario or a lesson, or the name of a built-in one.</source>
        <translation>Открывает окно. FILE — путь к сценарию или уроку либо имя встроенного.</translation>
    </message>
    <message>
        <source>Writing this would replace the input “%1”. Choose another name.</source>
        <translation>Запись заменила бы входной файл «%1». Выберите другое имя.</translation>
    </message>
    <message>
        <source>Writes a run as a short, complete program that prints its table.</source>
        <translation>Записывает расчёт в виде короткой законченной программы, которая печатает его таблицу.</translation>
    </message>
    <message>
        <source>python, javascript or cpp.</source>
        <translation>python, javascript или cpp.</translation>
    </message>
    <message>
        <source>The run to write; by default the first that can be.</source>
        <translation>Какой расчёт записать; по умолчанию первый подходящий.</translation>
    </message>
    <message>
        <source>Found “%1”. Write it as KEY=FROM:TO:COUNT, or as KEY=a;b;c.</source>
        <translation>Найдено «%1». Запишите как КЛЮЧ=ОТ:ДО:ЧИСЛО или КЛЮЧ=a;b;c.</translation>
    </message>
    <message>
        <source>Give --vary and --measure, or a scenario with a [sweep].</source>
        <translation>Укажите --vary и --measure либо сценарий с разделом [sweep].</translation>
    </message>
    <message>
        <source>Runs a scenario for many values of one key, and writes a measure of each as CSV.</source>
        <translation>Считает сценарий для многих значений одного ключа и выводит измерение для каждого в CSV.</translation>
    </message>
    <message>
        <source>The key, with N values from A to B; or K=a;b;c for a list.</source>
        <translation>Ключ и N значений от A до B; или K=a;b;c для списка.</translation>
    </message>
    <message>
        <source>Spaces the values evenly in their logarithm.</source>
        <translation>Располагает значения равномерно по логарифму.</translation>
    </message>
    <message>
        <source>The parameters and initial values to find.</source>
        <translation>Искомые параметры и начальные значения.</translation>
    </message>
    <message>
        <source>Fits a scenario to measurements: those in DATA, or else its own.</source>
        <translation>Подгоняет сценарий под измерения: из DATA или его собственные.</translation>
    </message>
    <message>
        <source>Also writes a page of feedback for each student.</source>
        <translation>Также записывает страницу с отзывом для каждого студента.</translation>
    </message>
    <message>
        <source>Says which method and step made a student&apos;s table. A folder or a zip file gives CSV, with a row for each file.</source>
        <translation>Определяет, каким методом и с каким шагом получена таблица студента. Для папки или zip-архива выдаёт CSV со строкой на каждый файл.</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Steps per frame</source>
        <translation>Шагов на кадр</translation>
    </message>
    <message>
        <source>Another way to give the step: h = 1 / (frame rate · steps per frame).</source>
        <translation>Другой способ задать шаг: h = 1 / (частота кадров · шагов на кадр).</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Частота кадров</translation>
    </message>
    <message>
        <source>How many frames the imagined game draws in a second.</source>
        <translation>Сколько кадров в секунду рисует воображаемая игра.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>How the steps follow the frames. Only the fixed clock gives one answer at every frame rate.</source>
        <translation>Как шаги следуют за кадрами. Только постоянный шаг даёт один и тот же ответ при любой частоте кадров.</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Постоянный шаг</translation>
    </message>
    <message>
        <source>One step a frame</source>
        <translation>Один шаг на кадр</translation>
    </message>
    <message>
        <source>Step of the frame&apos;s length</source>
        <translation>Шаг длиной в кадр</translation>
    </message>
    <message>
        <source>Frame jitter</source>
        <translation>Разброс кадров</translation>
    </message>
    <message>
        <source>The largest share by which a frame is longer or shorter, at random from the seed.</source>
        <translation>Наибольшая доля, на которую кадр длиннее или короче; выбирается случайно по зерну генератора.</translation>
    </message>
    <message>
        <source>Frame lengths</source>
        <translation>Длины кадров</translation>
    </message>
    <message>
        <source>A list of frame lengths that repeats, in place of the frame rate and its jitter.</source>
        <translation>Повторяющийся список длин кадров вместо частоты кадров и её разброса.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>This code never changes the state. A step must set x and v, or y.</source>
        <translation>Этот код не меняет состояние. Шаг должен задать x и v или y.</translation>
    </message>
    <message>
        <source>“%1” calls itself, or lies more than %2 calls deep. Use a loop.</source>
        <translation>«%1» вызывает саму себя или лежит глубже %2 вызовов. Используйте цикл.</translation>
    </message>
    <message>
        <source>A function cannot be defined inside a block. Move it to the top.</source>
        <translation>Функцию нельзя определить внутри блока. Перенесите её в начало.</translation>
    </message>
    <message>
        <source>This belongs inside a loop.</source>
        <translation>Это может стоять только внутри цикла.</translation>
    </message>
    <message>
        <source>The x of a rigid body holds a quaternion, to which v cannot be added. Write drift(x, v, h).</source>
        <translation>У твёрдого тела x содержит кватернион, к которому нельзя прибавить v. Напишите drift(x, v, h).</translation>
    </message>
    <message>
        <source>Only a name, or one element of it, can be assigned.</source>
        <translation>Присвоить значение можно только имени или одному его элементу.</translation>
    </message>
    <message>
        <source>The model&apos;s parameters can only be read.</source>
        <translation>Параметры модели можно только читать.</translation>
    </message>
    <message>
        <source>Words in quotes can only be printed.</source>
        <translation>Текст в кавычках можно только печатать.</translation>
    </message>
    <message>
        <source>Values cannot be given by name. Leave out “%1”.</source>
        <translation>Значения нельзя передавать по имени. Уберите «%1».</translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation>Функции «%1» нет.</translation>
    </message>
    <message>
        <source>A function cannot be passed under another name. Call “%1” directly.</source>
        <translation>Функцию нельзя передать под другим именем. Вызовите «%1» напрямую.</translation>
    </message>
    <message>
        <source>The model has no number “%1”. It has: %2.</source>
        <translation>У модели нет числа «%1». Есть: %2.</translation>
    </message>
    <message>
        <source>A system of first order has no “%1”. Use y and f(t, y).</source>
        <translation>У системы первого порядка нет «%1». Используйте y и f(t, y).</translation>
    </message>
    <message>
        <source>“%1” is not known here. The model&apos;s own is “model.%2”.</source>
        <translation>Имя «%1» здесь неизвестно. Значение из модели — «model.%2».</translation>
    </message>
    <message>
        <source>“%1” is not known here. Give it a value first, with “static” if it is to last from step to step.</source>
        <translation>Имя «%1» здесь неизвестно. Сначала задайте ему значение, со словом «static», если оно должно сохраняться между шагами.</translation>
    </message>
    <message>
        <source>Korak keeps only the present “%1” and the next. Hold an older one in a “static”.</source>
        <translation>Korak хранит только текущее и следующее «%1». Более старое держите в переменной «static».</translation>
    </message>
    <message>
        <source>Once, before the first step</source>
        <translation>Один раз, перед первым шагом</translation>
    </message>
    <message>
        <source>The program leaves its loop here.</source>
        <translation>Здесь программа выходит из своего цикла.</translation>
    </message>
    <message>
        <source>One step has taken more than %1 instructions. Does this loop ever end?</source>
        <translation>Один шаг занял больше %1 инструкций. Заканчивается ли этот цикл?</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>%1 numbers cannot be shared out among %2 names.</source>
        <translation>Числа нельзя разделить поровну: чисел %1, а имён %2.</translation>
    </message>
    <message>
        <source>There is no index %1. The list has %2 numbers, from index 0.</source>
        <translation>Индекса %1 нет. Длина списка равна %2, а индексы начинаются с 0.</translation>
    </message>
    <message>
        <source>Only a list of the code&apos;s own can grow.</source>
        <translation>Расти может только собственный список кода.</translation>
    </message>
    <message>
        <source>The code would hold more than %1 numbers.</source>
        <translation>Код хранил бы больше %1 чисел.</translation>
    </message>
    <message>
        <source>“%1” has no value yet in this step. Declare it “static” if it is to last from step to step.</source>
        <translation>У «%1» в этом шаге ещё нет значения. Объявите его как «static», если оно должно сохраняться между шагами.</translation>
    </message>
    <message>
        <source>One number is needed here, and this is a vector of %1. Take a part of it, as in v.y or v[0].</source>
        <translation>Здесь нужно одно число, а это вектор длины %1. Возьмите его часть, например v.y или v[0].</translation>
    </message>
    <message>
        <source>Vectors of different lengths meet here: %1 and %2.</source>
        <translation>Здесь встречаются векторы разной длины: %1 и %2.</translation>
    </message>
    <message>
        <source>“.%1” is for a single body. Here a vector has the numbers of all, so take an index.</source>
        <translation>«.%1» годится для одного тела. Здесь в векторе числа всех тел, поэтому укажите индекс.</translation>
    </message>
    <message>
        <source>There is no “.%1”: the number of coordinates is %2.</source>
        <translation>«.%1» не существует: число координат равно %2.</translation>
    </message>
    <message>
        <source>A vector has .x, .y and .z, but no “.%1”.</source>
        <translation>У вектора есть .x, .y и .z, но нет «.%1».</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>положение</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>the step of time; also h</source>
        <translation>шаг по времени; также h</translation>
    </message>
    <message>
        <source>the acceleration at the start of the step</source>
        <translation>ускорение в начале шага</translation>
    </message>
    <message>
        <source>the force at the start of the step</source>
        <translation>сила в начале шага</translation>
    </message>
    <message>
        <source>the mass</source>
        <translation>масса</translation>
    </message>
    <message>
        <source>gravity, as a vector that points down</source>
        <translation>ускорение свободного падения, вектор вниз</translation>
    </message>
    <message>
        <source>the acceleration now; a(t, x, v) at a trial point</source>
        <translation>ускорение сейчас; a(t, x, v) — в пробной точке</translation>
    </message>
    <message>
        <source>the force now; F(t, x, v) at a trial point</source>
        <translation>сила сейчас; F(t, x, v) — в пробной точке</translation>
    </message>
    <message>
        <source>the whole state</source>
        <translation>всё состояние</translation>
    </message>
    <message>
        <source>the derivative of a state</source>
        <translation>производная состояния</translation>
    </message>
    <message>
        <source>the time at the start of the step</source>
        <translation>время в начале шага</translation>
    </message>
    <message>
        <source>the number of the step, from 0</source>
        <translation>номер шага, с 0</translation>
    </message>
    <message>
        <source>true for one step after an input or a bounce</source>
        <translation>истинно один шаг после действия или отскока</translation>
    </message>
    <message>
        <source>declares a variable that lasts from step to step</source>
        <translation>объявляет переменную, которая сохраняется между шагами</translation>
    </message>
    <message>
        <source>shows values in the inspector</source>
        <translation>показывает значения на вкладке «Внутри шага»</translation>
    </message>
    <message>
        <source>moves and turns the body, in place of x += v * h</source>
        <translation>сдвигает и поворачивает тело, вместо x += v * h</translation>
    </message>
    <message>
        <source>The code has %1 = %2, but the scenario&apos;s %3 is used.</source>
        <translation>В коде %1 = %2, но используется %3 из сценария.</translation>
    </message>
    <message>
        <source>The function “%1” is the step.</source>
        <translation>Шагом служит функция «%1».</translation>
    </message>
    <message>
        <source>What follows the loop, from line %1 on, is left out.</source>
        <translation>Всё, что после цикла, начиная со строки %1, пропущено.</translation>
    </message>
    <message>
        <source>Lines that draw or wait are left out: %1.</source>
        <translation>Строки, которые рисуют или ждут, пропущены: %1.</translation>
    </message>
    <message>
        <source>A whole program: each pass of the loop in line %1 is a step.</source>
        <translation>Целая программа: каждый проход цикла в строке %1 — один шаг.</translation>
    </message>
    <message>
        <source>These lines are one step.</source>
        <translation>Эти строки — один шаг.</translation>
    </message>
    <message>
        <source>x has moved, but this is still the force from the start of the step; F() and a() give it now</source>
        <translation>x уже сдвинулось, но это всё ещё сила из начала шага; текущую дают F() и a()</translation>
    </message>
    <message>
        <source>The primed values take effect</source>
        <translation>Значения со штрихом вступают в силу</translation>
    </message>
    <message>
        <source>true</source>
        <translation>истина</translation>
    </message>
    <message>
        <source>false</source>
        <translation>ложь</translation>
    </message>
    <message>
        <source>passes: %1, of which the first %2 are shown</source>
        <translation>проходов: %1, показаны первые %2</translation>
    </message>
    <message>
        <source>passes: %1</source>
        <translation>проходов: %1</translation>
    </message>
    <message>
        <source>%1 changes by as much however short the step is. Is a factor dt missing, or is dt a number of the code&apos;s own?</source>
        <translation>%1 меняется одинаково при любом шаге. Не пропущен ли множитель dt, и не задаёт ли код dt сам?</translation>
    </message>
    <message>
        <source>%1 does not move on. Is it never changed, or is dt there twice?</source>
        <translation>%1 стоит на месте. Оно нигде не меняется или dt взято дважды?</translation>
    </message>
    <message>
        <source>%1 changes in the wrong direction. Check the signs.</source>
        <translation>%1 меняется не в ту сторону. Проверьте знаки.</translation>
    </message>
    <message>
        <source>The force is not divided by the mass.</source>
        <translation>Сила не разделена на массу.</translation>
    </message>
    <message>
        <source>%1 changes %2 times as fast as it should.</source>
        <translation>Скорость изменения %1 равна правильной, умноженной на %2.</translation>
    </message>
    <message>
        <source>%1 does not change as this system has it.</source>
        <translation>%1 меняется не так, как требует эта система.</translation>
    </message>
    <message>
        <source>It does not approach the solution of this system, however short the step.</source>
        <translation>Код не приближается к решению этой системы, как бы мал ни был шаг.</translation>
    </message>
    <message>
        <source>No known method</source>
        <translation>Неизвестный метод</translation>
    </message>
    <message>
        <source>no error could be measured</source>
        <translation>погрешность измерить не удалось</translation>
    </message>
    <message>
        <source>measured order %1</source>
        <translation>измеренный порядок %1</translation>
    </message>
    <message>
        <source>the energy of an oscillator grows</source>
        <translation>энергия осциллятора растёт</translation>
    </message>
    <message>
        <source>the energy of an oscillator falls</source>
        <translation>энергия осциллятора убывает</translation>
    </message>
    <message>
        <source>the energy of an oscillator stays bounded</source>
        <translation>энергия осциллятора остаётся ограниченной</translation>
    </message>
    <message>
        <source>With a force that depends on the position alone, this would be %1. Check the time and the velocity at which the force is taken.</source>
        <translation>При силе, зависящей только от положения, получился бы метод: %1. Проверьте, в какой момент и при какой скорости берётся сила.</translation>
    </message>
    <message>
        <source>In its positions, but not its velocities, this is %1.</source>
        <translation>По положениям, но не по скоростям это %1.</translation>
    </message>
    <message>
        <source>This system is too large to judge code that has forces of its own.</source>
        <translation>Эта система слишком велика, чтобы оценить код с собственными силами.</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Это %1.</translation>
    </message>
    <message>
        <source>On this system it is the same as: %1.</source>
        <translation>На этой системе он даёт то же, что: %1.</translation>
    </message>
    <message>
        <source>Line %1 reads the force after x has moved, but it is still the one from before the move. F() and a() give it now.</source>
        <translation>Строка %1 читает силу после сдвига x, но это всё ещё сила до сдвига. Текущую дают F() и a().</translation>
    </message>
    <message>
        <source>It stops too early to be judged.</source>
        <translation>Код останавливается слишком рано, чтобы его оценить.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>One step, which sets x and v, or y.</source>
        <translation>Один шаг, который задаёт x и v или y.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Контакты</translation>
    </message>
    <message>
        <source>Whether the model bounces the body after each step, or the code does.</source>
        <translation>Кто отражает тело после каждого шага: модель или код.</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>Обрабатывает модель</translation>
    </message>
    <message>
        <source>By the code</source>
        <translation>Обрабатывает код</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>Свой код</translation>
    </message>
    <message>
        <source>A step that you write as a few lines of code, or a whole program with its own loop.</source>
        <translation>Шаг, который вы пишете в нескольких строках кода, или целая программа со своим циклом.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Здесь не хватает «%1».</translation>
    </message>
    <message>
        <source>There is nothing to import or include. Delete this line: the mathematical functions are there already.</source>
        <translation>Импортировать и подключать ничего не нужно. Удалите эту строку: математические функции уже есть.</translation>
    </message>
    <message>
        <source>Classes and structs are not supported. Keep only the lines that move the body, with x and v for its state.</source>
        <translation>Классы и структуры не поддерживаются. Оставьте только строки, которые двигают тело, а состояние назовите x и v.</translation>
    </message>
    <message>
        <source>Functions without a name are not supported. Write it with “def” or “function”.</source>
        <translation>Безымянные функции не поддерживаются. Запишите её через «def» или «function».</translation>
    </message>
    <message>
        <source>“%1” is not supported. There are “if”, “for” and “while”.</source>
        <translation>«%1» не поддерживается. Есть «if», «for» и «while».</translation>
    </message>
    <message>
        <source>Code has no decimal comma. Write %1.%2.</source>
        <translation>В коде нет десятичной запятой. Напишите %1.%2.</translation>
    </message>
    <message>
        <source>Languages read a chain of comparisons differently. Join two with “and”.</source>
        <translation>Языки по-разному читают цепочку сравнений. Соедините два сравнения через «and».</translation>
    </message>
    <message>
        <source>A list takes one index. Slices and tables are not supported.</source>
        <translation>У списка один индекс. Срезы и матрицы не поддерживаются.</translation>
    </message>
    <message>
        <source>A list cannot be made by a loop inside it. Arithmetic on lists goes element by element.</source>
        <translation>Список нельзя построить циклом внутри него. Действия со списками выполняются поэлементно.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Этот комментарий не закрыт.</translation>
    </message>
    <message>
        <source>“#define” is not supported. Write “const name = value”.</source>
        <translation>«#define» не поддерживается. Напишите «const имя = значение».</translation>
    </message>
    <message>
        <source>“//” could begin a comment or divide. Write “#” for a comment, or floor(a / b).</source>
        <translation>«//» может означать комментарий или деление. Для комментария пишите «#», для деления — floor(a / b).</translation>
    </message>
    <message>
        <source>The lines under a colon must be indented.</source>
        <translation>Строки после двоеточия должны быть с отступом.</translation>
    </message>
    <message>
        <source>This line is not indented like the others of its block.</source>
        <translation>Отступ этой строки не такой, как у остальных в её блоке.</translation>
    </message>
    <message>
        <source>Several lines need braces around them, or a colon before them.</source>
        <translation>Нескольким строкам нужны фигурные скобки вокруг или двоеточие перед ними.</translation>
    </message>
    <message>
        <source>This line computes a value and does nothing with it. Assign it with “=” or “+=”.</source>
        <translation>Эта строка вычисляет значение и ничего с ним не делает. Присвойте его через «=» или «+=».</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 lines or %2 characters.</source>
        <translation>Код длиннее предела в %1 строк или %2 символов.</translation>
    </message>
    <message>
        <source>Use the code&apos;s values</source>
        <translation>Взять значения из кода</translation>
    </message>
    <message>
        <source>The given names</source>
        <translation>Готовые имена</translation>
    </message>
    <message>
        <source>Tried out: %1.</source>
        <translation>Проверено на деле: %1.</translation>
    </message>
    <message>
        <source>Are its constants exactly those of the scenario?</source>
        <translation>Точно ли его константы те же, что в сценарии?</translation>
    </message>
    <message>
        <source>The charts show the last code that ran.</source>
        <translation>Графики показывают последний работавший код.</translation>
    </message>
</context>
<context>
    <name>CodeName</name>
    <message>
        <source>time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>position</source>
        <translation>положение</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>ускорение</translation>
    </message>
    <message>
        <source>state</source>
        <translation>состояние</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>done</source>
        <translation>пройдено</translation>
    </message>
    <message>
        <source>a task is open</source>
        <translation>осталось задание</translation>
    </message>
    <message>
        <source>pages seen: %1 of %2</source>
        <translation>просмотрено страниц: %1 из %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Export my progress…</source>
        <translation>Экспорт моего прогресса…</translation>
    </message>
    <message>
        <source>Erase it…</source>
        <translation>Стереть прогресс…</translation>
    </message>
    <message>
        <source>Forget all that has been done in the course on this computer?</source>
        <translation>Забыть всё, что пройдено в курсе на этом компьютере?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Begin: %1</source>
        <translation>Начать: %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Продолжить: %1</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2. This is kept only on this computer.</source>
        <translation>Пройдено уроков: %1 из %2. Это хранится только на этом компьютере.</translation>
    </message>
    <message>
        <source>The course and my progress…</source>
        <translation>Курс и мой прогресс…</translation>
    </message>
    <message>
        <source>Start with an empty page</source>
        <translation>Начать с чистого листа</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Пройти курс</translation>
    </message>
    <message>
        <source>Look through the examples</source>
        <translation>Посмотреть примеры</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Close the editor</source>
        <translation>Закрыть редактор</translation>
    </message>
    <message>
        <source>Click a curve on a chart, or a cell of the table.</source>
        <translation>Щёлкните по кривой на графике или по ячейке таблицы.</translation>
    </message>
    <message>
        <source>The language of the words that you type</source>
        <translation>Язык текста, который вы вводите</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Export the lesson as a handout…</source>
        <translation>Экспорт урока как раздаточного материала…</translation>
    </message>
    <message>
        <source>Undo the last change to the list of pages</source>
        <translation>Отменить последнее изменение списка страниц</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Добавить страницу</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Переместить выше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Переместить ниже</translation>
    </message>
    <message>
        <source>This is the lesson that you had not saved.</source>
        <translation>Это урок, который вы не сохранили.</translation>
    </message>
    <message>
        <source>The lesson that you were writing has not been saved.</source>
        <translation>Урок, который вы писали, не сохранён.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продолжить его</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Отбросить его</translation>
    </message>
    <message>
        <source>The lesson is not saved yet. Lessons → Write a lesson brings it back.</source>
        <translation>Урок ещё не сохранён. Его вернёт команда «Уроки → Написать урок».</translation>
    </message>
    <message>
        <source>Page %1 is not finished. %2</source>
        <translation>Страница %1 не закончена. %2</translation>
    </message>
    <message>
        <source>The lesson is saved as %1.</source>
        <translation>Урок сохранён как %1.</translation>
    </message>
    <message>
        <source>What the page says</source>
        <translation>Текст страницы</translation>
    </message>
    <message>
        <source>Claims to be checked</source>
        <translation>Проверяемые утверждения</translation>
    </message>
    <message>
        <source>Formulas under the text</source>
        <translation>Формулы под текстом</translation>
    </message>
    <message>
        <source>Play when it opens</source>
        <translation>Запускать при открытии</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Показывать таблицу</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>вопрос</translation>
    </message>
    <message>
        <source>something to watch</source>
        <translation>наблюдение</translation>
    </message>
    <message>
        <source>the reason</source>
        <translation>объяснение</translation>
    </message>
    <message>
        <source>a task</source>
        <translation>задание</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>Живое значение</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Emphasis</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Strong emphasis</source>
        <translation>Полужирный</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>Нумерованный список</translation>
    </message>
    <message>
        <source>Code listing</source>
        <translation>Фрагмент кода</translation>
    </message>
    <message>
        <source>Point at it on a chart or in the table</source>
        <translation>Указать его на графике или в таблице</translation>
    </message>
    <message>
        <source>Of the selected run, at the cursor</source>
        <translation>В выбранном расчёте, у курсора</translation>
    </message>
    <message>
        <source>Of its whole run: %1</source>
        <translation>За весь расчёт: %1</translation>
    </message>
    <message>
        <source>Ask for the next step by hand</source>
        <translation>Предложить сделать следующий шаг вручную</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Варианты ответа</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Вариант ответа</translation>
    </message>
    <message>
        <source>Or numbers to fill in</source>
        <translation>Или числа, которые нужно вписать</translation>
    </message>
    <message>
        <source>The right one, such as v1 or 2*v1</source>
        <translation>Верное число, например v1 или 2*v1</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Обозначение</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Fresh values at each attempt</source>
        <translation>Новые значения при каждой попытке</translation>
    </message>
    <message>
        <source>Key of a parameter, such as mass</source>
        <translation>Ключ параметра, например mass</translation>
    </message>
    <message>
        <source>from</source>
        <translation>от</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>с шагом</translation>
    </message>
    <message>
        <source>Why these numbers are right</source>
        <translation>Почему эти числа верны</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>что угодно</translation>
    </message>
    <message>
        <source>The student changes</source>
        <translation>Студент меняет</translation>
    </message>
    <message>
        <source>A value that solves it</source>
        <translation>Значение, которое его решает</translation>
    </message>
    <message>
        <source>The task. Its live values follow the student&apos;s changes.</source>
        <translation>Задание. Его живые значения следуют за изменениями студента.</translation>
    </message>
    <message>
        <source>It is solved when</source>
        <translation>Оно решено, когда</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>Написать урок</translation>
    </message>
    <message>
        <source>Start a new lesson from this view</source>
        <translation>Начать новый урок с этого вида</translation>
    </message>
    <message>
        <source>Edit the open lesson</source>
        <translation>Изменить открытый урок</translation>
    </message>
    <message>
        <source>✓ The page&apos;s claims and task have been checked.</source>
        <translation>✓ Утверждения и задание этой страницы проверены.</translation>
    </message>
    <message>
        <source>Say when the task is solved: insert a live value, and compare it, as in v1 &lt; 0.01.</source>
        <translation>Укажите, когда задание решено: вставьте живое значение и сравните его, например v1 &lt; 0,01.</translation>
    </message>
    <message>
        <source>Give two to eight choices and tick the right one, or else numbers to fill in.</source>
        <translation>Дайте от двух до восьми вариантов и отметьте верный либо задайте числа, которые нужно вписать.</translation>
    </message>
    <message>
        <source>First insert a live value on this page. Claims call the first one v1, and the next v2.</source>
        <translation>Сначала вставьте на эту страницу живое значение. В утверждениях первое называется v1, следующее — v2.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“%1” has flown off. A spring or the drag may be too stiff for this step.</source>
        <translation>Тело «%1» улетело. Возможно, пружина или сопротивление слишком жёстки для этого шага.</translation>
    </message>
    <message>
        <source>Before the step</source>
        <translation>До шага</translation>
    </message>
    <message>
        <source>Its bodies are too fast, or too many lie on top of each other, for their contacts to be found.</source>
        <translation>Тела слишком быстры или слишком многие лежат друг на друге, чтобы найти контакты.</translation>
    </message>
    <message>
        <source>Gravity, springs and drag</source>
        <translation>Тяжесть, пружины и сопротивление</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>It is made for the scenes of the sandbox.</source>
        <translation>Он предназначен для сцен песочницы.</translation>
    </message>
    <message>
        <source>The accumulated impulse of a contact or a joint</source>
        <translation>Накопленный импульс контакта или соединения</translation>
    </message>
    <message>
        <source>What is still wrong with it</source>
        <translation>Оставшееся нарушение</translation>
    </message>
    <message>
        <source>The gap; negative for an overlap</source>
        <translation>Зазор; отрицателен при перекрытии</translation>
    </message>
    <message>
        <source>The direction in which it pushes</source>
        <translation>Направление, в котором он толкает</translation>
    </message>
    <message>
        <source>residual: the largest correction in the whole scene</source>
        <translation>невязка: наибольшая поправка во всей сцене</translation>
    </message>
    <message>
        <source>How many times it goes through all the contacts and joints.</source>
        <translation>Сколько раз он проходит по всем контактам и соединениям.</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>Тёплый старт</translation>
    </message>
    <message>
        <source>Begins with the impulses that the last step found.</source>
        <translation>Начинает с импульсов, найденных на прошлом шаге.</translation>
    </message>
    <message>
        <source>Baumgarte&apos;s factor</source>
        <translation>Коэффициент Баумгарте</translation>
    </message>
    <message>
        <source>The share of an overlap, or of a joint&apos;s error, that one step undoes.</source>
        <translation>Доля перекрытия или ошибки соединения, устраняемая за шаг.</translation>
    </message>
    <message>
        <source>Slop</source>
        <translation>Допуск перекрытия</translation>
    </message>
    <message>
        <source>An overlap up to this is left alone, so that a contact lasts.</source>
        <translation>Такое перекрытие не исправляется, чтобы контакт сохранялся.</translation>
    </message>
    <message>
        <source>Sequential impulses</source>
        <translation>Последовательные импульсы</translation>
    </message>
    <message>
        <source>Mends the velocities at one contact or joint after another, many times over, and then moves the bodies.</source>
        <translation>Много раз по очереди исправляет скорости в каждом контакте и соединении, затем перемещает тела.</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Подшаги</translation>
    </message>
    <message>
        <source>Into how many parts it cuts each step.</source>
        <translation>На сколько частей делится каждый шаг.</translation>
    </message>
    <message>
        <source>Contact frequency</source>
        <translation>Частота контакта</translation>
    </message>
    <message>
        <source>Of the spring that a contact acts as. “auto” is an eighth of the rate of substeps.</source>
        <translation>Частота пружины, которой служит контакт. «авто» — восьмая часть частоты подшагов.</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>Относительное демпфирование</translation>
    </message>
    <message>
        <source>Of that spring; 1 is critical.</source>
        <translation>Для этой пружины; 1 — критическое.</translation>
    </message>
    <message>
        <source>Soft sweep</source>
        <translation>Мягкий проход</translation>
    </message>
    <message>
        <source>Rigid sweep</source>
        <translation>Жёсткий проход</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Отскок</translation>
    </message>
    <message>
        <source>Soft step</source>
        <translation>Мягкий шаг</translation>
    </message>
    <message>
        <source>Short substeps, in which contacts and joints act as stiff, damped springs.</source>
        <translation>Короткие подшаги, в которых контакты и соединения действуют как жёсткие пружины с демпфированием.</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1, точка %2</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>Проход %1</translation>
    </message>
    <message>
        <source>Substep %1 of %2</source>
        <translation>Подшаг %1 из %2</translation>
    </message>
    <message>
        <source>Candidate pairs</source>
        <translation>Возможные пары</translation>
    </message>
    <message>
        <source>Pairs whose boxes overlap: %1 of %2.</source>
        <translation>Пары с перекрывающимися рамками: %1 из %2.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Контакты</translation>
    </message>
    <message>
        <source>Points that touch, or may within the step: %1.</source>
        <translation>Точки, которые касаются или могут коснуться за шаг: %1.</translation>
    </message>
    <message>
        <source>Warm start: the last impulses again</source>
        <translation>Тёплый старт: снова прежние импульсы</translation>
    </message>
    <message>
        <source>%1, clamped</source>
        <translation>%1, ограничено</translation>
    </message>
    <message>
        <source>%1, motor</source>
        <translation>%1, мотор</translation>
    </message>
    <message>
        <source>The residual, sweep by sweep</source>
        <translation>Невязка по проходам</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Податливость</translation>
    </message>
    <message>
        <source>One over the stiffness of contacts and joints; 0 is rigid.</source>
        <translation>Величина, обратная жёсткости контактов и соединений; 0 — абсолютно жёстко.</translation>
    </message>
    <message>
        <source>Normal speeds</source>
        <translation>Нормальные скорости</translation>
    </message>
    <message>
        <source>XPBD</source>
        <translation>XPBD</translation>
    </message>
    <message>
        <source>Very short substeps, in which the bodies are moved until their contacts and joints hold.</source>
        <translation>Очень короткие подшаги, в которых тела сдвигаются, пока не выполнятся условия контактов и соединений.</translation>
    </message>
    <message>
        <source>the gap in m, the direction, and the mass that a push there meets</source>
        <translation>зазор в м, направление и эффективная масса для толчка в этой точке</translation>
    </message>
    <message>
        <source>each λ is an impulse, in N·s</source>
        <translation>каждое λ — импульс силы, в Н·с</translation>
    </message>
    <message>
        <source>The impulse along the normal, and that of friction</source>
        <translation>Импульс силы вдоль нормали и импульс трения</translation>
    </message>
    <message>
        <source>The mass that a push meets there</source>
        <translation>Эффективная масса для толчка в этой точке</translation>
    </message>
    <message>
        <source>The speed at which the two bodies part there</source>
        <translation>Скорость, с которой два тела здесь расходятся</translation>
    </message>
    <message>
        <source>The speed that is aimed at; in a bounce, the speed before it</source>
        <translation>Требуемая скорость; при отскоке — скорость до него</translation>
    </message>
    <message>
        <source>The rate at which an error is removed, and the rigidity from 0 to 1</source>
        <translation>Быстрота устранения ошибки и жёсткость от 0 до 1</translation>
    </message>
    <message>
        <source>Changes of the position, the angle and the impulse</source>
        <translation>Изменения положения, угла и импульса силы</translation>
    </message>
</context>
<context>
    <name>Equations</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» задано дважды.</translation>
    </message>
    <message>
        <source>The name “%1” already has a meaning. Choose another.</source>
        <translation>Имя «%1» уже занято. Выберите другое.</translation>
    </message>
    <message>
        <source>“%1” is of too high an order. Write it as several equations of first or second order.</source>
        <translation>У «%1» слишком высокий порядок. Запишите это как несколько уравнений первого или второго порядка.</translation>
    </message>
    <message>
        <source>There is no equation. Write one such as y&apos; = -y, with its initial value y(0) = 1.</source>
        <translation>Нет ни одного уравнения. Напишите, например, y&apos; = -y с начальным значением y(0) = 1.</translation>
    </message>
    <message>
        <source>“%1” is defined through itself.</source>
        <translation>«%1» определено через само себя.</translation>
    </message>
    <message>
        <source>Only numbers and constants can stand here.</source>
        <translation>Здесь допустимы только числа и константы.</translation>
    </message>
    <message>
        <source>This has no value between %1 and %2.</source>
        <translation>У этого выражения нет значения в пределах от %1 до %2.</translation>
    </message>
    <message>
        <source>“%1” is not a part of the state: it has no equation for its derivative.</source>
        <translation>«%1» не входит в состояние: нет уравнения для производной.</translation>
    </message>
    <message>
        <source>All initial values must be at one time, and an earlier one is at %1.</source>
        <translation>Все начальные значения должны относиться к одному моменту, а одно уже задано в момент %1.</translation>
    </message>
    <message>
        <source>“%1” needs an initial value: add a line %1(%2) = …</source>
        <translation>Для «%1» нужно начальное значение: добавьте строку %1(%2) = …</translation>
    </message>
    <message>
        <source>An exact solution may use only t and constants.</source>
        <translation>В точном решении допустимы только t и константы.</translation>
    </message>
    <message>
        <source>It needs a line “exact x = …” for every variable.</source>
        <translation>Для каждой переменной нужна строка «exact x = …».</translation>
    </message>
    <message>
        <source>A constant of the equations.</source>
        <translation>Константа из уравнений.</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Свои уравнения</translation>
    </message>
    <message>
        <source>Any system of first or second order, typed as on a blackboard.</source>
        <translation>Любая система первого или второго порядка, записанная как на доске.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Уравнения</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 lines.</source>
        <translation>В тексте больше допустимого числа строк (%1).</translation>
    </message>
    <message>
        <source>The exact solution is not used, because it is not given for every variable.</source>
        <translation>Точное решение не используется: оно задано не для всех переменных.</translation>
    </message>
    <message>
        <source>The exact solution starts with %1 = %2, but the initial value is %3.</source>
        <translation>Точное решение начинается с %1 = %2, а начальное значение равно %3.</translation>
    </message>
    <message>
        <source>The exact solution does not satisfy the equation for %1 at t = %2.</source>
        <translation>Точное решение не удовлетворяет уравнению для %1 при t = %2.</translation>
    </message>
    <message>
        <source>In line %1, %2 has no value at t = %3: it is %4.</source>
        <translation>В строке %1 выражение %2 не определено при t = %3: получается %4.</translation>
    </message>
    <message>
        <source>%1 For the cube root of a negative number, write cbrt(…).</source>
        <translation>%1 Для кубического корня из отрицательного числа пишите cbrt(…).</translation>
    </message>
    <message>
        <source>A short program cannot find the events of “when” inside its steps.</source>
        <translation>Короткая программа не может находить события «when» внутри шагов.</translation>
    </message>
    <message>
        <source>Derivatives are taken by both %1 and %2. There can be only one.</source>
        <translation>Производные берутся и по %1, и по %2. Независимая переменная может быть только одна.</translation>
    </message>
    <message>
        <source>A formula knows nothing of “when”.</source>
        <translation>Формула не учитывает «when».</translation>
    </message>
    <message>
        <source>An initial value.</source>
        <translation>Начальное значение.</translation>
    </message>
    <message>
        <source>As in a textbook: m x&apos;&apos; = -k x, k = 2, x(0) = 1. If you like, add exact x = …, energy = …, when x &lt; 0: stop, or draw point(x, 0).</source>
        <translation>Как в учебнике: m x&apos;&apos; = -k x, k = 2, x(0) = 1. По желанию добавьте exact x = …, energy = …, when x &lt; 0: stop или draw point(x, 0).</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 statements.</source>
        <translation>Число записей в тексте превышает допустимое (%1).</translation>
    </message>
    <message>
        <source>Line %1: %2(%3) is read as the product %2·(%3), and not as %2 at another time. A delay is not supported.</source>
        <translation>Строка %1: %2(%3) читается как произведение %2·(%3), а не как %2 в другой момент. Запаздывание не поддерживается.</translation>
    </message>
    <message>
        <source>Line %1: %2(%3) is read as the product %2·%3. For its value, write %2 alone.</source>
        <translation>Строка %1: %2(%3) читается как произведение %2·%3. Для значения пишите просто %2.</translation>
    </message>
    <message>
        <source>Solved for their derivatives, these equations grow too long. Write them as x&apos;&apos; = …</source>
        <translation>После разрешения относительно производных эти уравнения слишком длинны. Запишите их как x&apos;&apos; = …</translation>
    </message>
    <message>
        <source>The equation must be linear in its highest derivative, %1.</source>
        <translation>Уравнение должно быть линейным по старшей производной %1.</translation>
    </message>
    <message>
        <source>A statement is an equation with a derivative, or has one of these forms: x(0) = …, x&apos;(0) = …, k = …, exact x = …, energy = …, when …: …, draw …</source>
        <translation>Здесь ожидается уравнение с производной или одна из форм: x(0) = …, x&apos;(0) = …, k = …, exact x = …, energy = …, when …: …, draw …</translation>
    </message>
    <message>
        <source>Line %1: the range of %2 is not used. The duration sets it.</source>
        <translation>Строка %1: диапазон %2 не используется. Его задаёт длительность.</translation>
    </message>
    <message>
        <source>Line %1 can be read two ways: it is taken as %2, and not as %3.</source>
        <translation>Строку %1 можно прочесть двояко: принято %2, а не %3.</translation>
    </message>
    <message>
        <source>The condition must be a comparison with &lt; or &gt;, such as y &lt; 0.</source>
        <translation>Условие должно быть сравнением с &lt; или &gt;, например y &lt; 0.</translation>
    </message>
    <message>
        <source>After the colon comes stop, mark, or new values such as y&apos; = -0.8 y&apos;.</source>
        <translation>После двоеточия идёт stop, mark или новые значения, например y&apos; = -0.8 y&apos;.</translation>
    </message>
    <message>
        <source>The events of line %1 come ever faster, and infinitely many would fit before this time. End them with a “stop”, or take a shorter duration.</source>
        <translation>События строки %1 следуют всё чаще, и до этого момента их уместилось бы бесконечно много. Завершите их через «stop» или сократите длительность.</translation>
    </message>
    <message>
        <source>The condition of line %1 turns true</source>
        <translation>Условие строки %1 становится истинным</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>%1 is read as the inverse function, and not as a·%2. For the product, put a space after a.</source>
        <translation>%1 читается как обратная функция, а не как a·%2. Для произведения поставьте пробел после a.</translation>
    </message>
    <message>
        <source>A function of your own can be used only as it was defined: %1.</source>
        <translation>Собственную функцию можно использовать только так, как она определена: %1.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>450, 550 or 500 metres</source>
        <translation>450, 550 или 500 метров</translation>
    </message>
    <message>
        <source>A constant force and a long step. Euler falls short, semi-implicit Euler overshoots, and Verlet is exact.</source>
        <translation>Постоянная сила и большой шаг. У метода Эйлера недолёт, у полунеявного — перелёт, а метод Верле точен.</translation>
    </message>
    <message>
        <source>Euler&apos;s ball and the steps per frame</source>
        <translation>Мячик Эйлера и число шагов на кадр</translation>
    </message>
    <message>
        <source>Euler&apos;s ball climbs higher with every bounce. More steps per frame slow the gain, but never stop it.</source>
        <translation>Мячик Эйлера с каждым отскоком взлетает выше. Чем больше шагов на кадр, тем медленнее рост, но он не прекращается.</translation>
    </message>
    <message>
        <source>Four kinds of floor</source>
        <translation>Четыре вида пола</translation>
    </message>
    <message>
        <source>A tick finds the ball already inside the floor. What it does next decides the error and the energy.</source>
        <translation>Тик застаёт мячик уже внутри пола. От того, что он сделает дальше, зависят погрешность и энергия.</translation>
    </message>
    <message>
        <source>The ball that jitters and the one that rests</source>
        <translation>Один мячик дрожит, другой покоится</translation>
    </message>
    <message>
        <source>On ticks a lossy ball never quite stops, unless a slow rebound counts as rest. Zoom in on the end of the height chart.</source>
        <translation>В расчёте по тикам мячик с потерями не замирает, если не считать медленный отскок покоем. Увеличьте конец графика высоты.</translation>
    </message>
    <message>
        <source>A raindrop in the wind</source>
        <translation>Капля дождя на ветру</translation>
    </message>
    <message>
        <source>Drag grows until it balances the weight, and the drop falls on at its terminal speed. There is no formula for this flight.</source>
        <translation>Сопротивление растёт, пока не уравновесит вес, и дальше капля падает с предельной скоростью. Формулы для этого полёта нет.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Резонанс</translation>
    </message>
    <message>
        <source>Driven at its own frequency, a spring swings ever wider, unless damping takes out what the drive puts in.</source>
        <translation>На собственной частоте пружина раскачивается всё сильнее, если сопротивление не забирает то, что даёт вынуждающая сила.</translation>
    </message>
    <message>
        <source>The spring that gains energy</source>
        <translation>Пружина, набирающая энергию</translation>
    </message>
    <message>
        <source>Nothing drives this spring, yet Euler swings ever wider. Swapping two lines of the method keeps the energy bounded.</source>
        <translation>Пружину ничто не раскачивает, но у Эйлера размах растёт. Переставьте две строки метода — и энергия останется ограниченной.</translation>
    </message>
    <message>
        <source>Three ways to bounce</source>
        <translation>Три способа рассчитать отскок</translation>
    </message>
    <message>
        <source>One ball by formula, by events and by ticks. The first two coincide, while the ticks drift away. Press Space.</source>
        <translation>Один мячик: по формуле, по событиям и по тикам. Первые два совпадают, а расчёт по тикам от них отклоняется. Нажмите пробел.</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>Двойной маятник</translation>
    </message>
    <message>
        <source>Every error grows exponentially, so good methods part ways too, and at last no reference can be trusted.</source>
        <translation>Любая погрешность растёт экспоненциально: расходятся даже хорошие методы, и в конце нельзя верить ни одному эталону.</translation>
    </message>
    <message>
        <source>The circle: error</source>
        <translation>Окружность: погрешность</translation>
    </message>
    <message>
        <source>Euler spirals out at any step, implicit Euler spirals in, and the trapezoid rule stays on the circle.</source>
        <translation>При любом шаге Эйлер уходит по спирали наружу, неявный Эйлер — внутрь, а метод трапеций остаётся на окружности.</translation>
    </message>
    <message>
        <source>A star cluster</source>
        <translation>Звёздное скопление</translation>
    </message>
    <message>
        <source>Many stars from one seed. Softening tames their close encounters, and the energy shows how well.</source>
        <translation>Звёзды расставлены по зерну генератора. Сглаживание смягчает их сближения, а энергия показывает, насколько удачно.</translation>
    </message>
    <message>
        <source>An eccentric comet</source>
        <translation>Комета на вытянутой орбите</translation>
    </message>
    <message>
        <source>An adaptive method takes short steps near the Sun and long ones far away. A fixed step of the same cost fails.</source>
        <translation>Адаптивный метод делает короткие шаги у Солнца и длинные вдали. Постоянный шаг при тех же затратах не справляется.</translation>
    </message>
    <message>
        <source>The Earth and the Moon</source>
        <translation>Земля и Луна</translation>
    </message>
    <message>
        <source>Real masses and distances, at one day a second, in steps of six hours.</source>
        <translation>Настоящие массы и расстояния, сутки за секунду, с шагом в шесть часов.</translation>
    </message>
    <message>
        <source>The feather: instability</source>
        <translation>Перо: неустойчивость</translation>
    </message>
    <message>
        <source>Past the edge of its stability region Euler zigzags away. Shorten the step and watch the dot come inside.</source>
        <translation>За границей области устойчивости Эйлер уходит зигзагом. Уменьшите шаг и посмотрите, как точка войдёт в область.</translation>
    </message>
    <message>
        <source>The figure eight</source>
        <translation>Восьмёрка</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve (Moore 1993; Chenciner and Montgomery 2000).</source>
        <translation>Три равные массы догоняют друг друга по одной кривой (Мур, 1993; Шенсине и Монтгомери, 2000).</translation>
    </message>
    <message>
        <source>One game on three screens</source>
        <translation>Одна игра на трёх экранах</translation>
    </message>
    <message>
        <source>With one step a frame, the ball is slow at 30 frames a second and fast at 144.</source>
        <translation>При одном шаге на кадр мячик медленный на 30 кадрах в секунду и быстрый на 144.</translation>
    </message>
    <message>
        <source>Euler&apos;s method by hand</source>
        <translation>Метод Эйлера вручную</translation>
    </message>
    <message>
        <source>On y&apos; = y each step follows the tangent. The table has every step, to check with a pencil.</source>
        <translation>Для y&apos; = y каждый шаг идёт по касательной. В таблице есть все шаги: проверьте их с карандашом.</translation>
    </message>
    <message>
        <source>A pendulum released near the top</source>
        <translation>Маятник, отпущенный почти сверху</translation>
    </message>
    <message>
        <source>Far from small angles the swing is no sine, but it still has an exact solution to measure against.</source>
        <translation>При больших углах колебание уже не синусоида, но точное решение для сравнения всё же есть.</translation>
    </message>
    <message>
        <source>The Lorenz attractor</source>
        <translation>Аттрактор Лоренца</translation>
    </message>
    <message>
        <source>Two good methods start together and end on different wings of the butterfly. Drag to turn the view.</source>
        <translation>Два хороших метода стартуют вместе, а оказываются на разных крыльях бабочки. Перетаскивание вращает вид.</translation>
    </message>
    <message>
        <source>Inside one step</source>
        <translation>Внутри одного шага</translation>
    </message>
    <message>
        <source>Press the down arrow to build the step stage by stage. Then choose another run, or the next step.</source>
        <translation>Нажимайте стрелку вниз, чтобы строить шаг стадия за стадией. Затем выберите другой расчёт или следующий шаг.</translation>
    </message>
    <message>
        <source>The order of a method</source>
        <translation>Порядок метода</translation>
    </message>
    <message>
        <source>Halving the step halves Euler&apos;s error, quarters the midpoint&apos;s and cuts RK4&apos;s sixteenfold, until rounding takes over.</source>
        <translation>Вдвое меньший шаг снижает погрешность Эйлера в 2 раза, средней точки — в 4, RK4 — в 16, пока не помешает округление.</translation>
    </message>
    <message>
        <source>The outer planets</source>
        <translation>Внешние планеты</translation>
    </message>
    <message>
        <source>The Sun and four giants over three centuries, in years and astronomical units. Drag to turn the view.</source>
        <translation>Солнце и четыре гиганта за три века, в годах и астрономических единицах. Перетаскивание вращает вид.</translation>
    </message>
    <message>
        <source>A method of your own</source>
        <translation>Свой метод</translation>
    </message>
    <message>
        <source>Type a Runge–Kutta table and see which order conditions hold, what order it shows, and where it is stable.</source>
        <translation>Введите таблицу метода Рунге — Кутты и узнайте, какие условия порядка выполнены, каков его порядок и где он устойчив.</translation>
    </message>
    <message>
        <source>A stiff equation</source>
        <translation>Жёсткое уравнение</translation>
    </message>
    <message>
        <source>The solution is a plain cosine, yet stability holds the explicit method to tiny steps. Compare the costs.</source>
        <translation>Решение — обычный косинус, но ради устойчивости явный метод делает крошечные шаги. Сравните затраты.</translation>
    </message>
    <message>
        <source>Frames against ticks</source>
        <translation>Кадры и тики</translation>
    </message>
    <message>
        <source>Three ways to tie steps to frames. Move the frame rate and the jitter: only the fixed clock keeps its answer.</source>
        <translation>Три способа связать шаги с кадрами. Меняйте частоту и разброс кадров: ответ сохраняет только постоянный шаг.</translation>
    </message>
    <message>
        <source>Uneven frames</source>
        <translation>Неравные кадры</translation>
    </message>
    <message>
        <source>Two frames of 0.016 s last as long as one of 0.015 s and one of 0.017 s, yet the two balls part.</source>
        <translation>Два кадра по 0,016 с длятся столько же, сколько кадры в 0,015 с и 0,017 с вместе, но два мячика расходятся.</translation>
    </message>
    <message>
        <source>The Van der Pol oscillator</source>
        <translation>Осциллятор Ван дер Поля</translation>
    </message>
    <message>
        <source>Every start winds onto one cycle. Raise μ, and the adaptive step has to follow ever sharper turns.</source>
        <translation>При любых начальных условиях траектория выходит на один и тот же предельный цикл. Увеличьте μ — и адаптивному шагу придётся проходить всё более крутые повороты.</translation>
    </message>
    <message>
        <source>A cloth in the wind</source>
        <translation>Ткань на ветру</translation>
    </message>
    <message>
        <source>Structural, shear and bending springs. Drag the cloth while it plays, and double-click a node to pin or release it.</source>
        <translation>Структурные, сдвиговые и изгибные пружины. Тяните ткань на ходу; двойной щелчок закрепляет или отпускает узел.</translation>
    </message>
    <message>
        <source>A cloth over a sphere</source>
        <translation>Ткань на шаре</translation>
    </message>
    <message>
        <source>Pinned at its middle, the cloth folds as far as its shear and bending springs allow.</source>
        <translation>Закреплённая в середине ткань ложится складками, насколько позволяют сдвиговые и изгибные пружины.</translation>
    </message>
    <message>
        <source>A box dropped on the floor</source>
        <translation>Брусок падает на пол</translation>
    </message>
    <message>
        <source>Impulses with restitution and friction make it bounce, tumble, and come to rest.</source>
        <translation>Ударные импульсы с восстановлением и трением заставляют его отскакивать, кувыркаться и замирать.</translation>
    </message>
    <message>
        <source>The flip about the middle axis</source>
        <translation>Кувырок вокруг средней оси</translation>
    </message>
    <message>
        <source>Nothing touches the handle, yet it turns over again and again. Its angular momentum L never moves.</source>
        <translation>Рукоятки ничто не касается, но она переворачивается снова и снова. Её момент импульса L неизменен.</translation>
    </message>
    <message>
        <source>A force off centre</source>
        <translation>Сила не по центру</translation>
    </message>
    <message>
        <source>The centre moves as if the force acted there, and the torque turns the body too. In a plane one angle is enough.</source>
        <translation>Центр движется так, будто сила приложена к нему, а её момент ещё и вращает тело. На плоскости хватает одного угла.</translation>
    </message>
    <message>
        <source>Springs against constraints</source>
        <translation>Пружины и связи</translation>
    </message>
    <message>
        <source>Constraints hold the rope&apos;s length at a long step, and pay for it in energy. Fewer iterations let it stretch.</source>
        <translation>Связи держат длину верёвки при большом шаге, но ценой энергии. Чем меньше итераций, тем сильнее она тянется.</translation>
    </message>
    <message>
        <source>A rope three ways</source>
        <translation>Верёвка тремя способами</translation>
    </message>
    <message>
        <source>Euler flies away, semi-implicit Euler holds, and damped Verlet settles: the faster, the more steps a frame has.</source>
        <translation>Эйлер разлетается, полунеявный Эйлер держится, а Верле с затуханием успокаивается: тем быстрее, чем больше шагов на кадр.</translation>
    </message>
    <message>
        <source>The falling slinky</source>
        <translation>Падающая пружинка-слинки</translation>
    </message>
    <message>
        <source>Let go, its top rushes down while its bottom hangs still, until the news has travelled there.</source>
        <translation>Пружину отпустили: верх мчится вниз, а низ висит на месте, пока до него не дойдёт волна.</translation>
    </message>
    <message>
        <source>A vibrating bar</source>
        <translation>Колеблющийся стержень</translation>
    </message>
    <message>
        <source>The bar&apos;s first mode has a formula, with a period of 10 s. Material points follow it, and slowly lose energy.</source>
        <translation>Для первой моды стержня есть формула, период — 10 с. Материальные точки следуют ей, понемногу теряя энергию.</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Броуновское движение</translation>
    </message>
    <message>
        <source>A heavy ball wanders under the blows of light ones, though nothing in the motion is left to chance.</source>
        <translation>Тяжёлый шар блуждает под ударами лёгких, хотя в движении нет ничего случайного.</translation>
    </message>
    <message>
        <source>The driven cavity</source>
        <translation>Каверна с подвижной крышкой</translation>
    </message>
    <message>
        <source>A sliding lid winds up a vortex. Its profiles settle on those of Ghia, Ghia and Shin, at a Reynolds number of 100.</source>
        <translation>Скользящая крышка раскручивает вихрь. Его профили выходят на данные Гиа, Гиа и Шина при числе Рейнольдса 100.</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Колыбель Ньютона</translation>
    </message>
    <message>
        <source>Events hand the impulse along the touching balls in one instant. Ticks need a step for each pair.</source>
        <translation>Метод событий мгновенно передаёт импульс по цепочке шаров. Расчёту по тикам нужен шаг на каждую пару.</translation>
    </message>
    <message>
        <source>Ten thousand balls in real time</source>
        <translation>Десять тысяч шаров в реальном времени</translation>
    </message>
    <message>
        <source>The solver and the window have a thread each. Slow either one with its slider: the result stays the same.</source>
        <translation>У решателя и окна свои потоки. Замедлите любой из них ползунком: результат не изменится.</translation>
    </message>
    <message>
        <source>A dam break in space</source>
        <translation>Прорыв плотины в трёх измерениях</translation>
    </message>
    <message>
        <source>Position Based Fluids needs no grid, so a third dimension costs only more neighbours.</source>
        <translation>Позиционному методу для жидкостей не нужна сетка, так что третье измерение лишь добавляет соседей.</translation>
    </message>
    <message>
        <source>One dam break, three ways</source>
        <translation>Один прорыв плотины, три способа</translation>
    </message>
    <message>
        <source>Particles, a grid, and both, against the front that Martin and Moyce measured. Drag in a tank to stir.</source>
        <translation>Частицы, сетка и их гибрид в сравнении с фронтом, измеренным Мартином и Мойсом. Перемешивайте воду мышью.</translation>
    </message>
    <message>
        <source>A dozen balls</source>
        <translation>Дюжина шаров</translation>
    </message>
    <message>
        <source>Events and 50 ticks a second start alike and then part. Press F2 to ride a ball, and Space to push it.</source>
        <translation>Метод событий и расчёт с 50 тиками в секунду начинают одинаково, а потом расходятся. F2 — вид с шара, пробел — толкнуть его.</translation>
    </message>
    <message>
        <source>Two balls head on</source>
        <translation>Два шара лоб в лоб</translation>
    </message>
    <message>
        <source>Short ticks find the contact a little late. Long ticks never see it, and the balls pass through each other.</source>
        <translation>Короткие тики находят контакт с небольшим опозданием. Длинные его не видят, и шары проходят друг сквозь друга.</translation>
    </message>
    <message>
        <source>A gas finds Maxwell&apos;s curve</source>
        <translation>Газ приходит к кривой Максвелла</translation>
    </message>
    <message>
        <source>All balls start equally fast. A few collisions each give them Maxwell&apos;s speeds and the pressure of hard spheres.</source>
        <translation>Вначале все шары одинаково быстры. Несколько столкновений на шар дают максвелловские скорости и давление твёрдых сфер.</translation>
    </message>
    <message>
        <source>A block that melts</source>
        <translation>Тающий брусок</translation>
    </message>
    <message>
        <source>The floor heats the block. Each particle that passes the melting point forgets its shape and flows away.</source>
        <translation>Пол нагревает брусок. Каждая частица, нагретая выше точки плавления, забывает форму и утекает.</translation>
    </message>
    <message>
        <source>Digits of π from collisions</source>
        <translation>Цифры числа π из столкновений</translation>
    </message>
    <message>
        <source>With a mass ratio of 10,000, collisions and wall hits add up to 314 (Galperin 2003). Ticks lose count.</source>
        <translation>При отношении масс 10 000 столкновений и ударов о стенку всего 314 (Гальперин, 2003). Расчёт по тикам сбивается со счёта.</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>Поднимающийся дым</translation>
    </message>
    <message>
        <source>The same smoke on the same grid. Second-order advection keeps the curls that first order blurs. Drag to stir.</source>
        <translation>Тот же дым на той же сетке. Адвекция второго порядка сохраняет завитки, а первого — размывает. Перемешивайте мышью.</translation>
    </message>
    <message>
        <source>Numerical diffusion</source>
        <translation>Численная диффузия</translation>
    </message>
    <message>
        <source>These vortices should decay only by their viscosity. First-order advection smears them away much sooner.</source>
        <translation>Эти вихри должны затухать только из-за вязкости. Адвекция первого порядка размывает их гораздо раньше.</translation>
    </message>
    <message>
        <source>Water, jelly and snow</source>
        <translation>Вода, желе и снег</translation>
    </message>
    <message>
        <source>One method moves all three. They differ only in how a particle turns its deformation into stress.</source>
        <translation>Все три движет один метод. Разница лишь в том, как частица превращает деформацию в напряжение.</translation>
    </message>
    <message>
        <source>The Courant limit</source>
        <translation>Предел Куранта</translation>
    </message>
    <message>
        <source>At c·h = Δx Verlet moves the true string exactly. With a step only a thousandth longer, a zigzag grows until it explodes.</source>
        <translation>При c·h = Δx метод Верле точно воспроизводит настоящую струну. Если шаг длиннее всего на тысячную, зигзаг растёт до взрыва.</translation>
    </message>
    <message>
        <source>A standing wave</source>
        <translation>Стоячая волна</translation>
    </message>
    <message>
        <source>The third mode of a string. Semi-implicit Euler and RK4 keep its shape; the error shows which keeps its time.</source>
        <translation>Третья мода струны. Полунеявный Эйлер и RK4 сохраняют её форму; ошибка показывает, кто из них не сбивается с такта.</translation>
    </message>
    <message>
        <source>A plucked string</source>
        <translation>Щипок струны</translation>
    </message>
    <message>
        <source>A pulse reflects</source>
        <translation>Отражение импульса</translation>
    </message>
    <message>
        <source>A hump runs to the fixed end and comes back upside down. On few points its short waves fall behind as ripples.</source>
        <translation>Горб бежит к закреплённому концу и возвращается перевёрнутым. Когда точек мало, его короткие волны отстают в виде ряби.</translation>
    </message>
    <message>
        <source>Two corners run out from the pluck. Verlet keeps the energy and blurs them slowly, while implicit Euler rounds them off and loses it.</source>
        <translation>От места щипка разбегаются два излома. Метод Верле сохраняет энергию и размывает их медленно, а неявный метод Эйлера сглаживает их и теряет энергию.</translation>
    </message>
    <message>
        <source>Adams–Bashforth</source>
        <translation>Адамс — Башфорт</translation>
    </message>
    <message>
        <source>It keeps the last slope, and so reaches second order at half the cost of the midpoint method, but is stable in less of the plane.</source>
        <translation>Метод помнит прошлый наклон и получает второй порядок вдвое дешевле метода средней точки, но его область устойчивости меньше.</translation>
    </message>
    <message>
        <source>A bounce that sticks</source>
        <translation>Отскок, который залипает</translation>
    </message>
    <message>
        <source>The first ball is turned back in every step that it spends in the floor, and sticks. The second, only while it falls.</source>
        <translation>Первый мяч разворачивается на каждом шаге, проведённом в полу, и залипает. Второй — только пока падает.</translation>
    </message>
    <message>
        <source>RK4 by hand</source>
        <translation>RK4 своими руками</translation>
    </message>
    <message>
        <source>Four slopes, and their weighted mean. Spoil one weight or one half, and watch the order fall.</source>
        <translation>Четыре наклона и их взвешенное среднее. Испортите один вес или одну половину и посмотрите, как упадёт порядок.</translation>
    </message>
    <message>
        <source>Two lines of code</source>
        <translation>Две строки кода</translation>
    </message>
    <message>
        <source>The same two lines in both orders. One gains energy without end, and the other keeps it. Swap them yourself.</source>
        <translation>Одни и те же две строки в разном порядке. В одном энергия растёт без конца, в другом сохраняется. Переставьте их сами.</translation>
    </message>
    <message>
        <source>Verlet with a memory</source>
        <translation>Верле с памятью</translation>
    </message>
    <message>
        <source>A static variable keeps the old position from step to step. After a push it has to start again.</source>
        <translation>Переменная static хранит старое положение между шагами. После толчка её нужно задать заново.</translation>
    </message>
    <message>
        <source>A bead on a spinning hoop</source>
        <translation>Бусинка на вращающемся обруче</translation>
    </message>
    <message>
        <source>Spun faster than √(g/R), the hoop lifts the bead to where cos θ = g/(Rω²). Each rise past that place is an event.</source>
        <translation>Вращаясь быстрее √(g/R), обруч поднимает бусинку туда, где cos θ = g/(Rω²). Каждый подъём выше этого места — событие.</translation>
    </message>
    <message>
        <source>Which angle throws furthest?</source>
        <translation>Под каким углом бросок дальше всего?</translation>
    </message>
    <message>
        <source>Without air the range is v² sin 2α / g, and 45° wins. With drag a flatter throw does. Click a point to watch that throw.</source>
        <translation>Без воздуха дальность равна v² sin 2α / g, и лучше всего 45°. С сопротивлением — более пологий бросок. Щёлкните точку, чтобы увидеть его.</translation>
    </message>
    <message>
        <source>A pendulum on a cart</source>
        <translation>Маятник на тележке</translation>
    </message>
    <message>
        <source>Lagrange&apos;s two equations as they are printed, and three lines that draw them. The centre of mass stays where it is.</source>
        <translation>Два уравнения Лагранжа, как их печатают, и три строки, которые их рисуют. Центр масс остаётся на месте.</translation>
    </message>
    <message>
        <source>Fit a spring to measurements</source>
        <translation>Подгонка пружины под измерения</translation>
    </message>
    <message>
        <source>The points are simulated, with noise. Tick the stiffness and the damping, and fit: they were made with 6 and 0.4.</source>
        <translation>Точки смоделированы, с шумом. Отметьте жёсткость и затухание и выполните подгонку: они получены при 6 и 0,4.</translation>
    </message>
    <message>
        <source>Period against swing</source>
        <translation>Период и размах</translation>
    </message>
    <message>
        <source>Only small swings all take the same time. The formula, with its elliptic integral, grows without bound towards 180°.</source>
        <translation>Только малые колебания длятся одинаково. Формула с эллиптическим интегралом неограниченно растёт к 180°.</translation>
    </message>
    <message>
        <source>The resonance curve</source>
        <translation>Резонансная кривая</translation>
    </message>
    <message>
        <source>The swing that remains is greatest just below the spring&apos;s own frequency. More damping lowers the peak, and moves it left.</source>
        <translation>Установившаяся амплитуда максимальна чуть ниже собственной частоты. Большее затухание снижает пик и сдвигает его влево.</translation>
    </message>
    <message>
        <source>The greatest stable step</source>
        <translation>Наибольший устойчивый шаг</translation>
    </message>
    <message>
        <source>With ω = 1, theory lets Verlet take steps up to 2, and RK4 up to 2.83. Just past those, the swing explodes.</source>
        <translation>При ω = 1 теория допускает для Верле шаг до 2, а для RK4 — до 2,83. Чуть дальше колебания взрываются.</translation>
    </message>
    <message>
        <source>Draw your own obstacle</source>
        <translation>Нарисуйте своё препятствие</translation>
    </message>
    <message>
        <source>Drag in the wind tunnel to draw a shape, and watch its wake. Which shape of the same height has the least drag?</source>
        <translation>Нарисуйте мышью фигуру в аэродинамической трубе и наблюдайте за её следом. У какой фигуры той же высоты сопротивление наименьшее?</translation>
    </message>
    <message>
        <source>Drizzle and downpour</source>
        <translation>Морось и ливень</translation>
    </message>
    <message>
        <source>Both start from rest and tend to their terminal speeds. Small drops have more drag for their mass, so they fall slowly and follow every gust.</source>
        <translation>Оба дождя начинают из покоя и стремятся к своим предельным скоростям. У мелких капель сопротивление на единицу массы больше, поэтому они падают медленно и следуют за каждым порывом.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Fuel turns into heat, and heat rises. This is a graphics model, not combustion: it has no oxygen and no chemistry. Drag to stir.</source>
        <translation>Топливо превращается в теплоту, и она поднимается. Это модель из компьютерной графики, а не горение: в ней нет ни кислорода, ни химии. Проведите мышью, чтобы перемешать.</translation>
    </message>
    <message>
        <source>Hair by springs and by constraints</source>
        <translation>Волосы на пружинах и на связях</translation>
    </message>
    <message>
        <source>The head shakes, and then the wind rises. Springs stretch and need a short step; constraints keep the length at a longer one. Drag the head while it plays.</source>
        <translation>Голова качается, затем поднимается ветер. Пружины растягиваются и требуют малого шага; связи сохраняют длину и при большем. Перетаскивайте голову во время воспроизведения.</translation>
    </message>
    <message>
        <source>Order against noise</source>
        <translation>Порядок против шума</translation>
    </message>
    <message>
        <source>These birds only align. With a little noise they all come to fly one way, and with much they never agree.</source>
        <translation>Эти птицы только выравниваются. При слабом шуме все они в итоге летят в одну сторону, а при сильном согласия не наступает.</translation>
    </message>
    <message>
        <source>One bird and one cell</source>
        <translation>Одна птица и одна ячейка</translation>
    </message>
    <message>
        <source>Three rules and no leader make flocks. Following the ringed bird is the Lagrangian view of their flow, and watching the square is the Eulerian view.</source>
        <translation>Три правила создают стаи без вожака. Следить за обведённой птицей — это лагранжев подход к их потоку, а наблюдать за квадратом — эйлеров.</translation>
    </message>
    <message>
        <source>An umbrella in the rain</source>
        <translation>Зонт под дождём</translation>
    </message>
    <message>
        <source>Four thousand drops in gusts of wind. Drag the umbrella while it plays, and watch the dry patch swing with the wind.</source>
        <translation>Четыре тысячи капель в порывах ветра. Перетаскивайте зонт во время воспроизведения и смотрите, как сухое место смещается вслед за ветром.</translation>
    </message>
    <message>
        <source>A vortex street</source>
        <translation>Вихревая дорожка</translation>
    </message>
    <message>
        <source>At a Reynolds number of 100 a cylinder sheds vortices from each side in turn. The lift swings with them, and the drag twice as fast.</source>
        <translation>При числе Рейнольдса 100 вихри срываются с цилиндра поочерёдно с двух сторон. Подъёмная сила колеблется вместе с ними, а сопротивление вдвое чаще.</translation>
    </message>
    <message>
        <source>A wing in the wind</source>
        <translation>Крыло в потоке</translation>
    </message>
    <message>
        <source>A symmetric wing has no lift until it is tilted. It turns to 8° after 2 s, and to 25° after 5 s, where the flow breaks away.</source>
        <translation>У симметричного крыла нет подъёмной силы, пока оно не наклонено. Через 2 с оно поворачивается на 8°, а через 5 с на 25°, и поток срывается.</translation>
    </message>
    <message>
        <source>Atwood&apos;s machine</source>
        <translation>Машина Атвуда</translation>
    </message>
    <message>
        <source>Masses of 3 and 2 kg gain g/5 = 1.96 m/s², and the rope pulls each with 23.5 N: more than the one weighs, and less than the other.</source>
        <translation>Грузы 3 и 2 кг получают ускорение g/5 = 1,96 м/с², а верёвка тянет каждый с силой 23,5 Н: больше веса одного и меньше веса другого.</translation>
    </message>
    <message>
        <source>A car on a bridge</source>
        <translation>Машина на мосту</translation>
    </message>
    <message>
        <source>Two motors drive a car over ten hinged planks. Click a hinge, and put its force on a chart.</source>
        <translation>Два мотора везут машину по десяти доскам на шарнирах. Щёлкните шарнир и выведите его силу на график.</translation>
    </message>
    <message>
        <source>A chain with a weight</source>
        <translation>Цепь с грузом</translation>
    </message>
    <message>
        <source>Twenty rods hold 100 kg. The pull must travel through every light link, one link a sweep, so the chain stretches. XPBD wins with its short substeps, and sequential impulses lose by metres.</source>
        <translation>Двадцать стержней держат 100 кг. Натяжение должно пройти через каждое лёгкое звено, по звену за проход, поэтому цепь растягивается. XPBD выигрывает благодаря коротким подшагам, а последовательные импульсы ошибаются на метры.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Связанные маятники</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>The first is pushed at its top, and a wave runs down the row. Each domino gives up more energy in falling than it takes to tip the next.</source>
        <translation>Первую костяшку толкают сверху, и по ряду бежит волна. Падая, каждая отдаёт больше энергии, чем нужно, чтобы опрокинуть следующую.</translation>
    </message>
    <message>
        <source>A heavy box on a light one</source>
        <translation>Тяжёлый брусок на лёгком</translation>
    </message>
    <message>
        <source>100 kg on 1 kg. Each sweep passes only a hundredth of the weight through the light box. XPBD wins: its twenty substeps give an error no time to grow.</source>
        <translation>100 кг на 1 кг. Каждый проход передаёт через лёгкий брусок лишь сотую часть веса. Выигрывает XPBD: его двадцать подшагов не дают ошибке вырасти.</translation>
    </message>
    <message>
        <source>A ladder at a wall</source>
        <translation>Лестница у стены</translation>
    </message>
    <message>
        <source>The wall is smooth, and the floor has μ = 0.4. A ladder then holds down to about 50°: the one at 55° stays, and the one at 47° slips.</source>
        <translation>Стена гладкая, а у пола μ = 0,4. Тогда лестница держится примерно до 50°: под 55° она стоит, а под 47° соскальзывает.</translation>
    </message>
    <message>
        <source>A pyramid of boxes</source>
        <translation>Пирамида из брусков</translation>
    </message>
    <message>
        <source>Nothing should move. With a warm start, each step goes on from the impulses of the last. Without it, ten sweeps do not carry the weight down ten rows, and the pile sags and spreads.</source>
        <translation>Ничто не должно двигаться. С тёплым стартом каждый шаг продолжает с импульсов предыдущего. Без него десять проходов не передают вес через десять рядов, и пирамида оседает и расползается.</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>Гонка скатывающихся тел</translation>
    </message>
    <message>
        <source>A sphere, a cylinder and a hoop of one mass and radius. The hoop comes last, since half of its energy goes into turning.</source>
        <translation>Шар, цилиндр и обруч одной массы и радиуса. Обруч приходит последним: половина его энергии уходит на вращение.</translation>
    </message>
    <message>
        <source>A slinky on the stairs</source>
        <translation>Пружинка-слинки на лестнице</translation>
    </message>
    <message>
        <source>Nobody pushes it. Each stair takes about √(M/K) = 0.63 s, the time of a wave along the spring. On the stairs of a house, with a tread of 0.28 m, it stops.</source>
        <translation>Её никто не толкает. Одна ступень занимает около √(M/K) = 0,63 с — время пробега волны по пружине. На обычной лестнице с проступью 0,28 м она останавливается.</translation>
    </message>
    <message>
        <source>A block on a slope</source>
        <translation>Брусок на наклонной плоскости</translation>
    </message>
    <message>
        <source>On 30° with μ = 0.3 it gains g·(sin α − μ·cos α) = 2.36 m/s². Raise the friction above tan α = 0.577, and it sticks.</source>
        <translation>При 30° и μ = 0,3 его ускорение g·(sin α − μ·cos α) = 2,36 м/с². Поднимите трение выше tg α = 0,577, и он останется на месте.</translation>
    </message>
    <message>
        <source>A weak spring hands the swing from one to the other and back. Nothing collides, so there is a true solution. RK4 wins by far: it is of fourth order, and the two engines are of first.</source>
        <translation>Слабая пружина передаёт колебания от одного маятника другому и обратно. Столкновений нет, поэтому истинное решение существует. RK4 выигрывает с большим отрывом: у него четвёртый порядок, а у двух движков первый.</translation>
    </message>
    <message>
        <source>A race between threads</source>
        <translation>Гонка потоков</translation>
    </message>
    <message>
        <source>Without locks one thread overwrites what another has just written, and the momentum drifts. Choose locks or snapshots, and compare.</source>
        <translation>Без блокировок один поток затирает то, что только что записал другой, и импульс уплывает. Выберите блокировки или снимки и сравните.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>“%1” has more than %2 events in one step, and only those are listed.</source>
        <translation>У расчёта «%1» слишком много событий за один шаг; перечислены только первые %2.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ширина в пикселях</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Высота в пикселях</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Экспорт изображения</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Steps, run after run</source>
        <translation>Шаги, расчёт за расчётом</translation>
    </message>
    <message>
        <source>Steps, with the runs side by side</source>
        <translation>Шаги, расчёты рядом</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Plain, for programs</source>
        <translation>Простой, для программ</translation>
    </message>
    <message>
        <source>Spreadsheet with decimal points</source>
        <translation>Таблица с десятичными точками</translation>
    </message>
    <message>
        <source>Spreadsheet with decimal commas</source>
        <translation>Таблица с десятичными запятыми</translation>
    </message>
    <message>
        <source>Keep every N-th step</source>
        <translation>Оставить каждый N-й шаг</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Экспорт данных</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Запись %1</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>Имя изображения должно оканчиваться на .png, .svg или .pdf.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>Ошибка ffmpeg: %1</translation>
    </message>
    <message>
        <source>The name of an animation must end in .mp4, .gif or .png.</source>
        <translation>Имя анимации должно оканчиваться на .mp4, .gif или .png.</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>Длительность, с</translation>
    </message>
    <message>
        <source>Frames in a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Экспорт анимации</translation>
    </message>
    <message>
        <source>The frames from %1 on are left over from a longer animation.</source>
        <translation>Кадры начиная с %1 остались от более длинной анимации.</translation>
    </message>
    <message>
        <source>The GIF has %1 frames in a second, the most that browsers can play.</source>
        <translation>Частота кадров GIF — %1 в секунду: быстрее браузеры не воспроизводят.</translation>
    </message>
    <message>
        <source>This ffmpeg lacks libx264, so the film is in an older format, which browsers may not play.</source>
        <translation>В этой сборке ffmpeg нет libx264, поэтому видео записано в более старом формате, который браузеры могут не воспроизвести.</translation>
    </message>
    <message>
        <source>There are already frames with these names, such as “%1”. Replace them?</source>
        <translation>Кадры с такими именами уже есть, например «%1». Заменить их?</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which was not found. Install it, or export a GIF or PNG frames.</source>
        <translation>Для MP4 нужна программа ffmpeg, но она не найдена. Установите её либо экспортируйте GIF или кадры PNG.</translation>
    </message>
    <message>
        <source>Exported as “%1”.</source>
        <translation>Экспортировано как «%1».</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>«%1» не является конечным числом.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>«%1» здесь не ожидается.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Не хватает закрывающей скобки.</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of %1 levels.</source>
        <translation>Вложенность выражения превышает допустимое число уровней (%1).</translation>
    </message>
    <message>
        <source>A number, a name or a bracket is missing here.</source>
        <translation>Здесь не хватает числа, имени или скобки.</translation>
    </message>
    <message>
        <source>The argument of %1 goes in brackets: %1(x).</source>
        <translation>Аргумент функции %1 пишется в скобках: %1(x).</translation>
    </message>
    <message>
        <source>Wrong number of arguments for %1: found %2, needed %3.</source>
        <translation>Неверное число аргументов для %1: найдено %2, нужно %3.</translation>
    </message>
    <message>
        <source>This can be read two ways: as one number, %1(%2.%3), or as two arguments, %1(%2; %3). Put “;” between arguments.</source>
        <translation>Это можно прочитать двояко: как одно число, %1(%2.%3), или как два аргумента, %1(%2; %3). Разделяйте аргументы знаком «;».</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 characters.</source>
        <translation>В строке больше допустимого числа символов (%1).</translation>
    </message>
    <message>
        <source>“%1” is outside the range of numbers.</source>
        <translation>«%1» выходит за диапазон чисел.</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>«%1» здесь не имеет смысла.</translation>
    </message>
    <message>
        <source>This can be read two ways: as 1/%1(x), or as the inverse function. Write the one that you mean.</source>
        <translation>Это можно прочесть двояко: как 1/%1(x) или как обратную функцию. Запишите то, что имеете в виду.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways: as %2, or as %3. Put spaces between the names.</source>
        <translation>«%1» можно прочесть двояко: как %2 или как %3. Поставьте пробелы между именами.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>%1, yours</source>
        <translation>%1, у вас</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, верно</translation>
    </message>
    <message>
        <source>Your rows beside those of “%1”</source>
        <translation>Ваши строки рядом с теми, что даёт «%1»</translation>
    </message>
    <message>
        <source>How that step should go</source>
        <translation>Как должен выглядеть этот шаг</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Initial %1</source>
        <translation>Начальное %1</translation>
    </message>
    <message>
        <source>Where the particle starts. A click in the viewport sets it too.</source>
        <translation>Откуда частица начинает движение. Можно задать и щелчком по сцене.</translation>
    </message>
    <message>
        <source>Velocity field</source>
        <translation>Поле скоростей</translation>
    </message>
    <message>
        <source>A particle that always moves with the field&apos;s velocity at its place.</source>
        <translation>Частица, которая всегда движется со скоростью поля в своей точке.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>The circle is k·(−y, x), and the feather is (1, −k·y).</source>
        <translation>Окружность — это k·(−y, x), а перо — (1, −k·y).</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Окружность</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Rate k</source>
        <translation>Коэффициент k</translation>
    </message>
    <message>
        <source>How fast the circle turns, or the feather pulls towards its axis.</source>
        <translation>Как быстро вращается окружность или перо притягивает к своей оси.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Нет такого файла или папки.</translation>
    </message>
    <message>
        <source>Permission was denied, or another program has it open.</source>
        <translation>Доступ запрещён, или файл открыт в другой программе.</translation>
    </message>
    <message>
        <source>There is no room on the disk.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>The program that was reading it has stopped.</source>
        <translation>Программа, которая его читала, завершилась.</translation>
    </message>
    <message>
        <source>Cannot write the file. %1</source>
        <translation>Не удаётся записать файл. %1</translation>
    </message>
    <message>
        <source>Cannot read the file. %1</source>
        <translation>Не удаётся прочитать файл. %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Размер файла превышает предел в %1 МБ.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Сценарии</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Korak was not closed properly. Your unsaved work is back.</source>
        <translation>Работа Korak была прервана. Несохранённые изменения восстановлены.</translation>
    </message>
    <message>
        <source>Scenarios and lessons</source>
        <translation>Сценарии и уроки</translation>
    </message>
    <message>
        <source>“%1” is a lesson. Replacing it with this scenario loses all its pages.</source>
        <translation>«%1» — это урок. Если заменить его этим сценарием, все его страницы пропадут.</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>Файл с именем «%1» уже существует.</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replacing it loses those changes.</source>
        <translation>Файл «%1» изменился с тех пор, как был здесь открыт. При замене эти изменения пропадут.</translation>
    </message>
    <message>
        <source>“%1” has comments, which Korak does not keep. Replacing it loses them.</source>
        <translation>В файле «%1» есть комментарии, а Korak их не сохраняет. При замене они пропадут.</translation>
    </message>
    <message>
        <source>“%1” is open in Korak, so it cannot be replaced.</source>
        <translation>Файл «%1» открыт в Korak, поэтому заменить его нельзя.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Nothing was saved, because another scenario was opened meanwhile.</source>
        <translation>Ничего не сохранено: за это время был открыт другой сценарий.</translation>
    </message>
    <message>
        <source>Your changes to “%1” are kept under File → Unsaved work.</source>
        <translation>Ваши изменения в «%1» доступны в меню «Файл → Несохранённое».</translation>
    </message>
    <message>
        <source>The text that is marked as wrong will not be saved. Cancel to correct it.</source>
        <translation>Текст, отмеченный как ошибочный, не будет сохранён. Чтобы исправить его, нажмите «Отмена».</translation>
    </message>
    <message>
        <source>Other scenarios with unsaved changes: %1.</source>
        <translation>Других сценариев с несохранёнными изменениями: %1.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Ничего не сохранять</translation>
    </message>
    <message>
        <source>%1, before Undo</source>
        <translation>%1, до отмены</translation>
    </message>
    <message>
        <source>Korak was not closed properly. Your work is kept under File → Unsaved work.</source>
        <translation>Работа Korak была прервана. Ваши изменения доступны в меню «Файл → Несохранённое».</translation>
    </message>
    <message>
        <source>An export is still being written. Quitting now cancels it.</source>
        <translation>Экспорт ещё не завершён. Если выйти сейчас, он будет отменён.</translation>
    </message>
    <message>
        <source>The file has the last version that worked, and none of the field that is marked as wrong. Correct it and save again.</source>
        <translation>В файле сохранена последняя работавшая версия, а содержимого поля с ошибкой в нём нет. Исправьте его и сохраните снова.</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>The solution has no value at the times of some measurements.</source>
        <translation>У решения нет значения в моменты некоторых измерений.</translation>
    </message>
    <message>
        <source>“%1” is at the end of its range.</source>
        <translation>«%1» — на границе своего диапазона.</translation>
    </message>
    <message>
        <source>The fit did not settle. Start from values that are nearer, or free fewer of them.</source>
        <translation>Подгонка не сошлась. Начните с более близких значений или освободите меньше параметров.</translation>
    </message>
    <message>
        <source>These measurements say nothing about “%1”.</source>
        <translation>Эти измерения ничего не говорят о «%1».</translation>
    </message>
    <message>
        <source>These measurements cannot tell apart: %1. Free fewer of them.</source>
        <translation>По этим измерениям нельзя различить: %1. Освободите меньше параметров.</translation>
    </message>
    <message>
        <source>Points: %1. Root mean square of the residuals: %2.</source>
        <translation>Точек: %1. Среднеквадратичная невязка: %2.</translation>
    </message>
    <message>
        <source>There are no measurements.</source>
        <translation>Измерений нет.</translation>
    </message>
    <message>
        <source>There are fewer points than unknowns: %1 against %2.</source>
        <translation>Точек меньше, чем неизвестных: %1 против %2.</translation>
    </message>
    <message>
        <source>Measurements need one column of time, and at least one of a channel.</source>
        <translation>Измерениям нужен один столбец времени и хотя бы один столбец канала.</translation>
    </message>
    <message>
        <source>There are more measurements than the limit of %1.</source>
        <translation>Измерений больше допустимых %1.</translation>
    </message>
    <message>
        <source>Some measurements are not shown. %1</source>
        <translation>Некоторые измерения не показаны. %1</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>A measurement is at t = %1, before the system starts at t = %2.</source>
        <translation>Одно измерение сделано при t = %1, раньше начала при t = %2.</translation>
    </message>
    <message>
        <source>This system has no exact solution and no numerical reference to set beside measurements.</source>
        <translation>У этой системы нет ни точного решения, ни численного эталона для сравнения с измерениями.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Невязки</translation>
    </message>
    <message>
        <source>measured less computed</source>
        <translation>измеренное минус расчётное</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>Удалить измерения</translation>
    </message>
    <message>
        <source>Say what each column holds.</source>
        <translation>Укажите, что в каждом столбце.</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>Отсчитывать время от первой строки</translation>
    </message>
    <message>
        <source>Fit the ticked values</source>
        <translation>Подогнать отмеченное</translation>
    </message>
    <message>
        <source>Add measurements from a file…</source>
        <translation>Добавить измерения из файла…</translation>
    </message>
    <message>
        <source>What is in this table?</source>
        <translation>Что в этой таблице?</translation>
    </message>
    <message>
        <source>A student&apos;s program</source>
        <translation>Программа студента</translation>
    </message>
    <message>
        <source>Zero of the measurements</source>
        <translation>Нуль измерений</translation>
    </message>
    <message>
        <source>The model follows these measurements poorly. Free the initial values or the zero of the measurements too, or start from nearer values.</source>
        <translation>Модель плохо описывает эти измерения. Освободите также начальные значения или нуль измерений либо начните с более близких значений.</translation>
    </message>
    <message>
        <source>The model accounts for %1% of their variance.</source>
        <translation>Модель объясняет %1% их дисперсии.</translation>
    </message>
</context>
<context>
    <name>Flock</name>
    <message>
        <source>Order of the flock</source>
        <translation>Упорядоченность стаи</translation>
    </message>
    <message>
        <source>Birds in the cell</source>
        <translation>Птиц в ячейке</translation>
    </message>
    <message>
        <source>%1 of the marked bird</source>
        <translation>%1 меченой птицы</translation>
    </message>
    <message>
        <source>Mean %1 in the cell</source>
        <translation>Среднее %1 в ячейке</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Птица</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Соседи</translation>
    </message>
    <message>
        <source>There is no bird %1. The birds are numbered from 1 to %2.</source>
        <translation>Птицы %1 нет. Птицы пронумерованы от 1 до %2.</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Птицы</translation>
    </message>
    <message>
        <source>How many birds there are.</source>
        <translation>Сколько всего птиц.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Разделение</translation>
    </message>
    <message>
        <source>How hard a bird turns away from one that is too close.</source>
        <translation>Насколько резко птица отворачивает от слишком близкой соседки.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Выравнивание</translation>
    </message>
    <message>
        <source>How fast a bird takes on the mean velocity of those that it sees.</source>
        <translation>Как быстро птица перенимает среднюю скорость тех, кого видит.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Сплочённость</translation>
    </message>
    <message>
        <source>How hard a bird turns towards the middle of those that it sees.</source>
        <translation>Насколько резко птица поворачивает к центру тех, кого видит.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>How far a bird sees, in all directions.</source>
        <translation>Как далеко птица видит во всех направлениях.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>The standard deviation of the angle by which a lone bird strays in one second.</source>
        <translation>Стандартное отклонение угла, на который одинокая птица уклоняется за секунду.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Дистанция</translation>
    </message>
    <message>
        <source>A bird that is seen nearer than this is too close.</source>
        <translation>Птица, замеченная ближе этого расстояния, слишком близка.</translation>
    </message>
    <message>
        <source>All birds fly at this speed.</source>
        <translation>Все птицы летят с этой скоростью.</translation>
    </message>
    <message>
        <source>Marked bird</source>
        <translation>Меченая птица</translation>
    </message>
    <message>
        <source>The number of the bird that is followed. It is shown by a ring.</source>
        <translation>Номер птицы, за которой следят. Она показана кольцом.</translation>
    </message>
    <message>
        <source>The middle of the square that is watched. Left out, it is the middle of the sky.</source>
        <translation>Центр наблюдаемого квадрата. Если не задан, это середина неба.</translation>
    </message>
    <message>
        <source>Size of the cell</source>
        <translation>Размер ячейки</translation>
    </message>
    <message>
        <source>The side of the marked cell.</source>
        <translation>Сторона меченой ячейки.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Стая</translation>
    </message>
    <message>
        <source>Birds that keep apart, fly alike and stay together, with no leader.</source>
        <translation>Птицы без вожака держат дистанцию, летят согласованно и остаются вместе.</translation>
    </message>
    <message>
        <source>A bird and those that it sees</source>
        <translation>Птица и те, кого она видит</translation>
    </message>
    <message>
        <source>State of bird %1</source>
        <translation>Состояние птицы %1</translation>
    </message>
    <message>
        <source>Turn, and fly on</source>
        <translation>Поворот и полёт дальше</translation>
    </message>
    <message>
        <source>a random turn</source>
        <translation>случайный поворот</translation>
    </message>
    <message>
        <source>Look into the nine cells around</source>
        <translation>Осмотр девяти ячеек вокруг</translation>
    </message>
    <message>
        <source>birds in sight</source>
        <translation>птиц в поле зрения</translation>
    </message>
    <message>
        <source>their mean velocity</source>
        <translation>их средняя скорость</translation>
    </message>
    <message>
        <source>the way to their middle</source>
        <translation>вектор к их центру</translation>
    </message>
    <message>
        <source>The three rules</source>
        <translation>Три правила</translation>
    </message>
</context>
<context>
    <name>Fluid</name>
    <message>
        <source>Front</source>
        <translation>Фронт</translation>
    </message>
    <message>
        <source>Height at the wall</source>
        <translation>Высота у стенки</translation>
    </message>
    <message>
        <source>Density error</source>
        <translation>Погрешность плотности</translation>
    </message>
    <message>
        <source>The column %1 and the tank %2 must both have two numbers, or both three.</source>
        <translation>У столба %1 и бака %2 должно быть либо по два числа, либо по три.</translation>
    </message>
    <message>
        <source>The column %1 is larger than the tank %2.</source>
        <translation>Столб %1 больше бака %2.</translation>
    </message>
    <message>
        <source>A spacing of %1 is too coarse. The column needs at least 1 particle across, and the tank room for 4.</source>
        <translation>Расстояние %1 слишком велико. Поперёк столба нужна хотя бы 1 частица, а в баке — место для 4.</translation>
    </message>
    <message>
        <source>This makes %1 particles, and the limit is %2.</source>
        <translation>Частиц получается %1, а предел — %2.</translation>
    </message>
    <message>
        <source>This makes %1 cells a side, and the limit is %2.</source>
        <translation>Ячеек на сторону получается %1, а предел — %2.</translation>
    </message>
    <message>
        <source>It works only in two dimensions.</source>
        <translation>Он работает только в двух измерениях.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Шаг частиц</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столб</translation>
    </message>
    <message>
        <source>The water&apos;s width and height. A third number, here and in the tank, is a depth.</source>
        <translation>Ширина и высота воды. Третье число, здесь и у бака, — глубина.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Бак</translation>
    </message>
    <message>
        <source>Its width and height. The water slips along its walls.</source>
        <translation>Его ширина и высота. Вода скользит вдоль стенок.</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Прорыв плотины</translation>
    </message>
    <message>
        <source>A column of water collapses and runs along the floor of a tank.</source>
        <translation>Столб воды обрушивается и растекается по дну бака.</translation>
    </message>
    <message>
        <source>To the grid, with gravity and viscosity</source>
        <translation>На сетку, с тяжестью и вязкостью</translation>
    </message>
    <message>
        <source>cell (%1; %2)</source>
        <translation>ячейка (%1; %2)</translation>
    </message>
    <message>
        <source>Advect: the particles move with the grid</source>
        <translation>Адвекция: сетка переносит частицы</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Завихренность</translation>
    </message>
    <message>
        <source>Density of smoke</source>
        <translation>Плотность дыма</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Ячейка</translation>
    </message>
    <message>
        <source>Mean kinetic energy</source>
        <translation>Средняя кин. энергия</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Дивергенция</translation>
    </message>
    <message>
        <source>%1 at probe %2</source>
        <translation>%1 в датчике %2</translation>
    </message>
    <message>
        <source>u on the vertical centre line</source>
        <translation>u на вертикальной оси</translation>
    </message>
    <message>
        <source>v on the horizontal centre line</source>
        <translation>v на горизонтальной оси</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Течение</translation>
    </message>
    <message>
        <source>Driven cavity</source>
        <translation>Каверна</translation>
    </message>
    <message>
        <source>Taylor–Green vortex</source>
        <translation>Вихрь Тейлора — Грина</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>Дым</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>Адвекция</translation>
    </message>
    <message>
        <source>How the flow carries itself along. First order smears it, like a viscosity that is not there.</source>
        <translation>Как течение переносит само себя. Первый порядок размывает его, как вязкость, которой нет.</translation>
    </message>
    <message>
        <source>Second order</source>
        <translation>Второй порядок</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Первый порядок</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Плавучесть</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Датчики</translation>
    </message>
    <message>
        <source>Points x; y at which the velocity is charted, one in each row.</source>
        <translation>Точки x; y, для которых строится график скорости, по одной в строке.</translation>
    </message>
    <message>
        <source>Flow on a grid</source>
        <translation>Течение на сетке</translation>
    </message>
    <message>
        <source>State of cell (%1; %2)</source>
        <translation>Состояние ячейки (%1; %2)</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>Ячеек на сторону</translation>
    </message>
    <message>
        <source>The resolution of the grid. A finer one needs a shorter step.</source>
        <translation>Разрешение сетки. Чем она мельче, тем короче нужен шаг.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Вязкость</translation>
    </message>
    <message>
        <source>The kinematic viscosity ν. Water has about 0.000001.</source>
        <translation>Кинематическая вязкость ν. У воды около 0,000001.</translation>
    </message>
    <message>
        <source>Marked particle</source>
        <translation>Меченая частица</translation>
    </message>
    <message>
        <source>Where the particle starts whose speed is charted. It is shown by a ring.</source>
        <translation>Откуда стартует частица, для которой строится график скорости. Она отмечена кольцом.</translation>
    </message>
    <message>
        <source>Marked cell</source>
        <translation>Меченая ячейка</translation>
    </message>
    <message>
        <source>A point in the cell whose speed is charted. It is shown by a square.</source>
        <translation>Точка в ячейке, для которой строится график скорости. Ячейка отмечена квадратом.</translation>
    </message>
    <message>
        <source>The point %1 is outside the region, which reaches from 0 to %2.</source>
        <translation>Точка %1 лежит вне области, которая простирается от 0 до %2.</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Частица</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Давление</translation>
    </message>
    <message>
        <source>Speed of the marked particle</source>
        <translation>Скорость меченой частицы</translation>
    </message>
    <message>
        <source>Speed in the marked cell</source>
        <translation>Скорость в меченой ячейке</translation>
    </message>
    <message>
        <source>Stable step</source>
        <translation>Устойчивый шаг</translation>
    </message>
    <message>
        <source>The step is %1, and the stable step at this resolution is about %2.</source>
        <translation>Шаг равен %1, а устойчивый шаг при этом разрешении — около %2.</translation>
    </message>
    <message>
        <source>The viscosity would amplify the flow instead of calming it.</source>
        <translation>Вязкость усиливала бы течение, а не гасила его.</translation>
    </message>
    <message>
        <source>The flow would cross more than %1 cells in one step.</source>
        <translation>Течение прошло бы за один шаг больше %1 ячеек.</translation>
    </message>
    <message>
        <source>iterations of the solver: %1</source>
        <translation>итераций решателя: %1</translation>
    </message>
    <message>
        <source>what is left</source>
        <translation>остаток</translation>
    </message>
    <message>
        <source>The bar&apos;s formula needs a Poisson&apos;s ratio of 0 and no gravity.</source>
        <translation>Формула для стержня верна лишь при коэффициенте Пуассона 0 и без тяжести.</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>Вещество</translation>
    </message>
    <message>
        <source>Mean velocity along x</source>
        <translation>Средняя скорость по x</translation>
    </message>
    <message>
        <source>Mean velocity along y</source>
        <translation>Средняя скорость по y</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>Melted share</source>
        <translation>Доля расплава</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>Средняя температура</translation>
    </message>
    <message>
        <source>Floor temperature</source>
        <translation>Температура пола</translation>
    </message>
    <message>
        <source>The block starts at 20 °C, and the floor heats it.</source>
        <translation>Начальная температура бруска — 20 °C, пол нагревает его.</translation>
    </message>
    <message>
        <source>Melting point</source>
        <translation>Точка плавления</translation>
    </message>
    <message>
        <source>Above it a particle turns liquid for good. There is no latent heat.</source>
        <translation>Выше неё частица навсегда становится жидкой. Скрытой теплоты нет.</translation>
    </message>
    <message>
        <source>Thermal diffusivity</source>
        <translation>Температуропров.</translation>
    </message>
    <message>
        <source>How fast heat spreads. Real solids are far slower than the default.</source>
        <translation>Как быстро распространяется тепло. В настоящих твёрдых телах — гораздо медленнее, чем по умолчанию.</translation>
    </message>
    <message>
        <source>Positive is down. “auto” is none for the bar, and otherwise 9.81.</source>
        <translation>Положительное направлено вниз. «авто» — это 0 для стержня, иначе 9,81.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>A bar that is held at its left end, blocks that fall, or a block on a hot floor.</source>
        <translation>Стержень, закреплённый за левый конец, падающие бруски или брусок на горячем полу.</translation>
    </message>
    <message>
        <source>Vibrating bar</source>
        <translation>Колебания стержня</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Падение</translation>
    </message>
    <message>
        <source>Melting</source>
        <translation>Плавление</translation>
    </message>
    <message>
        <source>Water keeps no shape, jelly springs back, and snow packs and breaks.</source>
        <translation>Вода не держит форму, желе пружинит, а снег уплотняется и ломается.</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Все три</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Желе</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Young&apos;s modulus</source>
        <translation>Модуль Юнга</translation>
    </message>
    <message>
        <source>The stiffness of the solids. The liquid resists compression four times as hard.</source>
        <translation>Жёсткость твёрдых веществ. Жидкость сопротивляется сжатию вчетверо сильнее.</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>Коэф. Пуассона</translation>
    </message>
    <message>
        <source>How much a solid narrows as it is stretched.</source>
        <translation>Насколько твёрдое тело сужается при растяжении.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>Of all substances.</source>
        <translation>Для всех веществ.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Of the bar, or of the floor.</source>
        <translation>Длина стержня или пола.</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Нач. скорость</translation>
    </message>
    <message>
        <source>Of the bar&apos;s free end, or downwards of the blocks.</source>
        <translation>Скорость свободного конца стержня или скорость брусков вниз.</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Elastic, plastic and liquid matter, made of material points.</source>
        <translation>Упругие, пластичные и жидкие вещества из материальных точек.</translation>
    </message>
    <message>
        <source>A particle would cross more than one cell in a step.</source>
        <translation>Частица прошла бы за шаг больше одной ячейки.</translation>
    </message>
    <message>
        <source>To the particles</source>
        <translation>На частицы</translation>
    </message>
    <message>
        <source>volume over the volume at rest</source>
        <translation>отношение объёма к объёму в покое</translation>
    </message>
    <message>
        <source>Heat would spread further than a cell in one step.</source>
        <translation>Тепло распространилось бы за шаг дальше одной ячейки.</translation>
    </message>
    <message>
        <source>Update the grid: gravity and walls</source>
        <translation>Обновление сетки: тяжесть и стенки</translation>
    </message>
    <message>
        <source>the nearest node</source>
        <translation>ближайший узел</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>На сетку</translation>
    </message>
    <message>
        <source>the particle&apos;s stress</source>
        <translation>напряжение частицы</translation>
    </message>
    <message>
        <source>its momentum</source>
        <translation>его импульс</translation>
    </message>
    <message>
        <source>Relative density</source>
        <translation>Отн. плотность</translation>
    </message>
    <message>
        <source>State of particle %1</source>
        <translation>Состояние частицы %1</translation>
    </message>
    <message>
        <source>A particle would jump past all its neighbours in one step.</source>
        <translation>Частица за один шаг проскочила бы всех своих соседей.</translation>
    </message>
    <message>
        <source>Predict, as if there were no pressure</source>
        <translation>Прогноз, как если бы давления не было</translation>
    </message>
    <message>
        <source>Density, iteration %1</source>
        <translation>Плотность, итерация %1</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Сжатие</translation>
    </message>
    <message>
        <source>Correction, iteration %1</source>
        <translation>Поправка, итерация %1</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Поправка</translation>
    </message>
    <message>
        <source>Martin and Moyce (1952)</source>
        <translation>Мартин и Мойс (1952)</translation>
    </message>
    <message>
        <source>Ghia, Ghia and Shin (1982)</source>
        <translation>Гиа, Гиа и Шин (1982)</translation>
    </message>
    <message>
        <source>Advect: each place takes what flows to it</source>
        <translation>Адвекция: каждая точка берёт то, что к ней притекает</translation>
    </message>
    <message>
        <source>with MacCormack&apos;s correction</source>
        <translation>с поправкой Маккормака</translation>
    </message>
    <message>
        <source>Viscosity and forces</source>
        <translation>Вязкость и силы</translation>
    </message>
    <message>
        <source>The distance between particles at the start. A cell of the grid is about twice that.</source>
        <translation>Начальное расстояние между частицами. Ячейка сетки примерно вдвое больше.</translation>
    </message>
    <message>
        <source>Fuel supply</source>
        <translation>Подача топлива</translation>
    </message>
    <message>
        <source>Fuel is measured by the heat that it holds. This is a graphics model, not combustion.</source>
        <translation>Топливо измеряется запасённой в нём теплотой. Это модель из компьютерной графики, а не горение.</translation>
    </message>
    <message>
        <source>Burn rate</source>
        <translation>Скорость сгорания</translation>
    </message>
    <message>
        <source>How fast fuel turns into heat.</source>
        <translation>Как быстро топливо превращается в теплоту.</translation>
    </message>
    <message>
        <source>Cooling rate</source>
        <translation>Скорость остывания</translation>
    </message>
    <message>
        <source>How fast heat is lost. Less gives taller flames.</source>
        <translation>Как быстро теряется теплота. Чем меньше, тем выше пламя.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Подкрутка вихрей</translation>
    </message>
    <message>
        <source>An artificial force that spins up the small eddies which the grid smears away.</source>
        <translation>Искусственная сила, раскручивающая мелкие вихри, которые размывает сетка.</translation>
    </message>
    <message>
        <source>Calming of the air</source>
        <translation>Успокоение воздуха</translation>
    </message>
    <message>
        <source>How fast all motion dies away. Without it a draught builds up in the closed box.</source>
        <translation>Как быстро затухает любое движение. Без этого в закрытом ящике разгоняется сквозняк.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Теплота</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Топливо</translation>
    </message>
    <message>
        <source>Fuel burnt</source>
        <translation>Сгоревшее топливо</translation>
    </message>
    <message>
        <source>Heat released</source>
        <translation>Выделившаяся теплота</translation>
    </message>
    <message>
        <source>Fuel in the box</source>
        <translation>Топливо в ящике</translation>
    </message>
    <message>
        <source>Heat in the box</source>
        <translation>Теплота в ящике</translation>
    </message>
    <message>
        <source>Burn: fuel c turns into heat q</source>
        <translation>Сгорание: топливо c превращается в теплоту q</translation>
    </message>
    <message>
        <source>Cool: some heat is lost</source>
        <translation>Остывание: часть теплоты теряется</translation>
    </message>
    <message>
        <source>A box whose lid slides, vortices that decay by a known law, warm smoke, a wind tunnel, or a fire.</source>
        <translation>Полость со скользящей крышкой, вихри, затухающие по известному закону, тёплый дым, аэродинамическая труба или огонь.</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>Аэродинамическая труба</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>The upward acceleration of pure smoke, or of a heat of 1 J/kg.</source>
        <translation>Ускорение вверх для чистого дыма или при теплоте 1 Дж/кг.</translation>
    </message>
    <message>
        <source>An incompressible fluid that fills a box or a wind tunnel.</source>
        <translation>Несжимаемая жидкость, заполняющая ящик или аэродинамическую трубу.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Препятствие</translation>
    </message>
    <message>
        <source>What stands in a wind of 1 m/s. Drag in the tunnel to draw more.</source>
        <translation>Что стоит в потоке со скоростью 1 м/с. Проведите мышью в трубе, чтобы нарисовать ещё.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Крыло</translation>
    </message>
    <message>
        <source>Empty tunnel</source>
        <translation>Пустая труба</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Диаметр</translation>
    </message>
    <message>
        <source>The tunnel is 1 m high and 2 m long.</source>
        <translation>Высота трубы 1 м, длина 2 м.</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>Угол атаки</translation>
    </message>
    <message>
        <source>Positive turns the nose up. You may type 10°.</source>
        <translation>Положительный поднимает носок. Можно ввести 10°.</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Хорда</translation>
    </message>
    <message>
        <source>The length of the wing from nose to tail.</source>
        <translation>Длина крыла от передней кромки до задней.</translation>
    </message>
    <message>
        <source>Relative thickness</source>
        <translation>Относительная толщина</translation>
    </message>
    <message>
        <source>As a share of the chord: 0.12 gives the wing NACA 0012.</source>
        <translation>В долях хорды: 0,12 даёт профиль NACA 0012.</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Краситель</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Коэффициент сопротивления</translation>
    </message>
    <message>
        <source>Lift coefficient</source>
        <translation>Коэффициент подъёмной силы</translation>
    </message>
    <message>
        <source>Wind at the inlet</source>
        <translation>Скорость на входе</translation>
    </message>
    <message>
        <source>Reynolds number and stable step</source>
        <translation>Число Рейнольдса и устойчивый шаг</translation>
    </message>
    <message>
        <source>The way is narrow or closed, so the wind has dropped.</source>
        <translation>Проход узок или закрыт, поэтому поток ослаб.</translation>
    </message>
    <message>
        <source>Force on the obstacles</source>
        <translation>Сила, действующая на препятствия</translation>
    </message>
    <message>
        <source>the momentum that they took, over the step h</source>
        <translation>полученный ими импульс, делённый на шаг h</translation>
    </message>
    <message>
        <source>the coefficients of drag and lift</source>
        <translation>коэффициенты сопротивления и подъёмной силы</translation>
    </message>
</context>
<context>
    <name>Force</name>
    <message>
        <source>Constant force</source>
        <translation>Постоянная сила</translation>
    </message>
    <message>
        <source>A mass pulled along a line by a force that never changes.</source>
        <translation>Тело, которое тянет вдоль прямой неизменная сила.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>The force on the body; positive is to the right.</source>
        <translation>Сила, действующая на тело; положительное направление — вправо.</translation>
    </message>
</context>
<context>
    <name>Forces</name>
    <message>
        <source>weight</source>
        <translation>тяжесть</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>реакция</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>трение</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>натяжение</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>стержень</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>шарнир</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>сопротивление</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>рука</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>сцепление</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>скольжение</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>упругость</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Back to the default</source>
        <translation>Вернуть значение по умолчанию</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё параметры</translation>
    </message>
    <message>
        <source>Forget the recorded inputs</source>
        <translation>Удалить записанные действия</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>of all runs</source>
        <translation>всех расчётов</translation>
    </message>
    <message>
        <source>of this run</source>
        <translation>этого расчёта</translation>
    </message>
    <message>
        <source>Change from now on</source>
        <translation>Менять с этого момента</translation>
    </message>
    <message>
        <source>An edit acts from the cursor on and is recorded, instead of restarting the runs.</source>
        <translation>Изменение действует начиная с курсора и записывается, а расчёты не начинаются заново.</translation>
    </message>
    <message>
        <source>Common step</source>
        <translation>Общий шаг</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Frames of all runs</source>
        <translation>Кадры всех расчётов</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>adaptive step</source>
        <translation>адаптивный шаг</translation>
    </message>
    <message>
        <source>A step whose length the method chooses itself, so that its estimated local error stays within a tolerance.</source>
        <translation>Шаг, длину которого метод выбирает сам, чтобы оценка локальной погрешности не превышала допуска.</translation>
    </message>
    <message>
        <source>advection</source>
        <translation>адвекция</translation>
    </message>
    <message>
        <source>The carrying of a quantity, such as smoke or the velocity itself, along with a flow.</source>
        <translation>Перенос течением какой-либо величины, например дыма или самой скорости.</translation>
    </message>
    <message>
        <source>analytic solution</source>
        <translation>аналитическое решение</translation>
    </message>
    <message>
        <source>A formula that gives the exact state at any time, without computing the times in between.</source>
        <translation>Формула, которая даёт точное состояние в любой момент без расчёта промежуточных.</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>момент импульса</translation>
    </message>
    <message>
        <source>The measure of rotation that stays constant when no outside torque acts; for a particle, position × momentum.</source>
        <translation>Мера вращения, которая сохраняется, пока нет момента внешних сил; для частицы — радиус-вектор × импульс.</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>истинное состояние</translation>
    </message>
    <message>
        <source>How the system really looks at an instant, as against the state that the program has stored.</source>
        <translation>То, как система на самом деле выглядит в данный момент, в отличие от состояния, которое хранит программа.</translation>
    </message>
    <message>
        <source>chaos</source>
        <translation>хаос</translation>
    </message>
    <message>
        <source>Motion in which a small difference in the state grows exponentially, so that it cannot be predicted for long.</source>
        <translation>Движение, при котором малое различие в состоянии растёт экспоненциально, так что долгий прогноз невозможен.</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>связь (ограничение)</translation>
    </message>
    <message>
        <source>A condition that the positions must satisfy, such as a fixed length, imposed directly and not through a spring.</source>
        <translation>Условие на положения, например постоянная длина, наложенное напрямую, а не через пружину.</translation>
    </message>
    <message>
        <source>convergence</source>
        <translation>сходимость</translation>
    </message>
    <message>
        <source>The approach of a method&apos;s result to the true solution as the step goes to zero.</source>
        <translation>Приближение результата метода к истинному решению, когда шаг стремится к нулю.</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>затраты</translation>
    </message>
    <message>
        <source>The number of times that a run evaluates the derivative f, which stands for its computing time.</source>
        <translation>Число вычислений производной f за расчёт; служит мерой времени счёта.</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>затухание</translation>
    </message>
    <message>
        <source>A loss of energy that makes an oscillation die away, usually through a force against the velocity.</source>
        <translation>Потеря энергии, из-за которой колебания ослабевают; обычно её вызывает сила, направленная против скорости.</translation>
    </message>
    <message>
        <source>data race</source>
        <translation>гонка данных</translation>
    </message>
    <message>
        <source>A fault in which one thread writes data while another uses it, with nothing to settle their order.</source>
        <translation>Ошибка, при которой один поток пишет данные, пока другой ими пользуется, и их очерёдность ничем не задана.</translation>
    </message>
    <message>
        <source>determinism</source>
        <translation>детерминизм</translation>
    </message>
    <message>
        <source>The property that the same initial state, inputs and seed always give exactly the same states.</source>
        <translation>Свойство давать в точности те же состояния при тех же начальном состоянии, действиях пользователя и зерне генератора.</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>дивергенция</translation>
    </message>
    <message>
        <source>The net outflow from a small region per unit of its volume; it is zero in a fluid that does not compress.</source>
        <translation>Суммарный поток из малой области на единицу её объёма; в несжимаемой жидкости дивергенция равна нулю.</translation>
    </message>
    <message>
        <source>event</source>
        <translation>событие</translation>
    </message>
    <message>
        <source>An instant at which the motion changes abruptly, such as a collision.</source>
        <translation>Момент, когда движение резко меняется, например столкновение.</translation>
    </message>
    <message>
        <source>event-based simulation</source>
        <translation>событийная симуляция</translation>
    </message>
    <message>
        <source>A simulation that predicts the next event, follows a formula until then, handles the event and predicts again.</source>
        <translation>Симуляция, которая предсказывает ближайшее событие, до него следует формуле, обрабатывает его и предсказывает снова.</translation>
    </message>
    <message>
        <source>explicit Euler method</source>
        <translation>явный метод Эйлера</translation>
    </message>
    <message>
        <source>The first-order method that moves the whole state along the slope at the start of the step.</source>
        <translation>Метод первого порядка, который сдвигает всё состояние по наклону в начале шага.</translation>
    </message>
    <message>
        <source>explicit method</source>
        <translation>явный метод</translation>
    </message>
    <message>
        <source>A method that computes the new state directly from known values, with no equation to solve.</source>
        <translation>Метод, который вычисляет новое состояние прямо по известным значениям, не решая уравнений.</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>кадр</translation>
    </message>
    <message>
        <source>One picture on the screen; any number of ticks may lie between two frames.</source>
        <translation>Одно изображение на экране; между двумя кадрами может быть сколько угодно тиков.</translation>
    </message>
    <message>
        <source>global error</source>
        <translation>глобальная погрешность</translation>
    </message>
    <message>
        <source>The distance between the computed and the true solution at a given time, after all the steps up to it.</source>
        <translation>Расстояние между вычисленным и истинным решениями в данный момент, после всех сделанных шагов.</translation>
    </message>
    <message>
        <source>grid method</source>
        <translation>сеточный метод</translation>
    </message>
    <message>
        <source>A method that stores a fluid&apos;s velocity at fixed places, past which the fluid moves.</source>
        <translation>Метод, который хранит скорость жидкости в неподвижных точках, мимо которых она течёт.</translation>
    </message>
    <message>
        <source>implicit method</source>
        <translation>неявный метод</translation>
    </message>
    <message>
        <source>A method whose step uses slopes that depend on its own result, so that each step has to solve an equation.</source>
        <translation>Метод, в котором наклоны зависят от результата самого шага, так что на каждом шаге нужно решать уравнение.</translation>
    </message>
    <message>
        <source>initial value problem</source>
        <translation>задача Коши</translation>
    </message>
    <message>
        <source>A differential equation together with the state at one time, from which the later states are to be found.</source>
        <translation>Дифференциальное уравнение вместе с состоянием в один момент, по которому нужно найти последующие.</translation>
    </message>
    <message>
        <source>instability</source>
        <translation>неустойчивость</translation>
    </message>
    <message>
        <source>The growth of errors from step to step, caused by the method and its step and not by the system.</source>
        <translation>Рост погрешностей от шага к шагу, вызванный методом и его шагом, а не самой системой.</translation>
    </message>
    <message>
        <source>jitter</source>
        <translation>дрожание (разброс)</translation>
    </message>
    <message>
        <source>Small endless hops of a body that should be at rest; of frames, the random variation of their length.</source>
        <translation>Бесконечные мелкие подскоки тела, которое должно покоиться; разброс кадров — случайные колебания их длины.</translation>
    </message>
    <message>
        <source>local error</source>
        <translation>локальная погрешность</translation>
    </message>
    <message>
        <source>The error that a single step makes when it starts from the true state.</source>
        <translation>Погрешность одного шага, сделанного из истинного состояния.</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>блокировка</translation>
    </message>
    <message>
        <source>A device that lets only one thread at a time use some shared data, while the others wait.</source>
        <translation>Механизм, который допускает к общим данным только один поток, пока остальные ждут.</translation>
    </message>
    <message>
        <source>material point method</source>
        <translation>метод материальных точек</translation>
    </message>
    <message>
        <source>A method in which particles carry the material, and a grid computes the forces in each step.</source>
        <translation>Метод, в котором вещество несут частицы, а силы на каждом шаге вычисляются на сетке.</translation>
    </message>
    <message>
        <source>midpoint method</source>
        <translation>метод средней точки</translation>
    </message>
    <message>
        <source>The second-order method that takes a trial half step, then the whole step with the slope found there.</source>
        <translation>Метод второго порядка: пробный полушаг, затем целый шаг с найденным там наклоном.</translation>
    </message>
    <message>
        <source>model</source>
        <translation>модель</translation>
    </message>
    <message>
        <source>The equations and rules that describe a system, leaving out whatever is judged not to matter.</source>
        <translation>Уравнения и правила, описывающие систему без всего, что сочли несущественным.</translation>
    </message>
    <message>
        <source>moment of inertia</source>
        <translation>момент инерции</translation>
    </message>
    <message>
        <source>A body&apos;s resistance to angular acceleration about an axis: the sum of each mass times its squared distance from it.</source>
        <translation>Мера сопротивления тела угловому ускорению вокруг оси: сумма произведений масс на квадраты их расстояний до неё.</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>метод Ньютона</translation>
    </message>
    <message>
        <source>A way to solve an equation by replacing it, again and again, with its linear approximation at the latest guess.</source>
        <translation>Способ решить уравнение, раз за разом заменяя его линейным приближением в последней найденной точке.</translation>
    </message>
    <message>
        <source>numerical diffusion</source>
        <translation>численная диффузия</translation>
    </message>
    <message>
        <source>Smoothing that comes from a method&apos;s interpolation, and acts like a viscosity that the model does not have.</source>
        <translation>Сглаживание, которое вносит интерполяция в методе; действует как вязкость, которой нет в модели.</translation>
    </message>
    <message>
        <source>numerical reference</source>
        <translation>численный эталон</translation>
    </message>
    <message>
        <source>A much more accurate numerical solution, against which error is measured when there is no exact one.</source>
        <translation>Намного более точное численное решение, по которому измеряют погрешность, когда точного решения нет.</translation>
    </message>
    <message>
        <source>order of accuracy</source>
        <translation>порядок точности</translation>
    </message>
    <message>
        <source>The power p for which the global error is proportional to the p-th power of a small step.</source>
        <translation>Такой показатель p, что при малом шаге глобальная погрешность пропорциональна p-й степени шага.</translation>
    </message>
    <message>
        <source>phase portrait</source>
        <translation>фазовый портрет</translation>
    </message>
    <message>
        <source>A chart of velocity against position, on which a periodic motion is a closed curve.</source>
        <translation>График зависимости скорости от положения; периодическому движению на нём отвечает замкнутая кривая.</translation>
    </message>
    <message>
        <source>position-based fluids</source>
        <translation>позиционный метод для жидкостей</translation>
    </message>
    <message>
        <source>A particle method that keeps a fluid from compressing by moving particles apart where they are too dense.</source>
        <translation>Метод частиц, который не даёт жидкости сжиматься, раздвигая частицы там, где они лежат слишком плотно.</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>кватернион</translation>
    </message>
    <message>
        <source>A number with four components; one of unit length describes an orientation in space.</source>
        <translation>Число из четырёх компонент; кватернион единичной длины задаёт ориентацию в пространстве.</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>коэффициент восстановления</translation>
    </message>
    <message>
        <source>The speed at which two bodies part after an impact over that at which they met, both along the normal.</source>
        <translation>Отношение скорости разлёта двух тел после удара к скорости их сближения; обе берутся вдоль нормали.</translation>
    </message>
    <message>
        <source>rigid body</source>
        <translation>абсолютно твёрдое тело</translation>
    </message>
    <message>
        <source>A body whose points keep their distances, so that a position and an orientation place all of it.</source>
        <translation>Тело с неизменными расстояниями между точками, так что положение и ориентация задают его целиком.</translation>
    </message>
    <message>
        <source>rounding error</source>
        <translation>погрешность округления</translation>
    </message>
    <message>
        <source>The error that comes from storing numbers with a limited number of digits, about 16 in Korak.</source>
        <translation>Погрешность из-за того, что числа хранятся с ограниченным числом цифр; в Korak их около 16.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>расчёт</translation>
    </message>
    <message>
        <source>One model computed by one method with its settings, shown in one colour everywhere.</source>
        <translation>Одна модель, рассчитанная одним методом с его настройками; везде показывается одним цветом.</translation>
    </message>
    <message>
        <source>Runge–Kutta method</source>
        <translation>метод Рунге — Кутты</translation>
    </message>
    <message>
        <source>A method that steps by a weighted mean of slopes at trial points; the classic RK4 uses four and has order 4.</source>
        <translation>Метод, который делает шаг по взвешенному среднему наклонов в пробных точках; у классического RK4 их четыре, а порядок равен 4.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>зерно генератора</translation>
    </message>
    <message>
        <source>The number from which a generator makes its random numbers; the same seed gives the same numbers.</source>
        <translation>Число, из которого генератор получает случайные числа; одно и то же зерно даёт одни и те же числа.</translation>
    </message>
    <message>
        <source>semi-implicit Euler method</source>
        <translation>полунеявный метод Эйлера</translation>
    </message>
    <message>
        <source>The first-order method that updates the velocity first, and then the position with the new velocity.</source>
        <translation>Метод первого порядка, который сначала обновляет скорость, а затем положение по новой скорости.</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>симуляция</translation>
    </message>
    <message>
        <source>The computation of how a model&apos;s state changes with time.</source>
        <translation>Вычисление того, как состояние модели меняется со временем.</translation>
    </message>
    <message>
        <source>snapshot</source>
        <translation>снимок</translation>
    </message>
    <message>
        <source>A copy of the state that is never changed, so that one thread can read it while another computes on.</source>
        <translation>Копия состояния, которую никогда не меняют, так что один поток может её читать, пока другой считает дальше.</translation>
    </message>
    <message>
        <source>stability region</source>
        <translation>область устойчивости</translation>
    </message>
    <message>
        <source>The values of hλ in the complex plane for which a method&apos;s solution of y′ = λy does not grow.</source>
        <translation>Значения hλ на комплексной плоскости, при которых полученное методом решение y′ = λy не растёт.</translation>
    </message>
    <message>
        <source>state</source>
        <translation>состояние</translation>
    </message>
    <message>
        <source>The numbers that, with the model, determine the future; in mechanics, all positions and velocities.</source>
        <translation>Числа, которые вместе с моделью определяют будущее; в механике — все положения и скорости.</translation>
    </message>
    <message>
        <source>step size</source>
        <translation>шаг по времени</translation>
    </message>
    <message>
        <source>The simulated time h from one computed state to the next.</source>
        <translation>Модельное время h от одного вычисленного состояния до следующего.</translation>
    </message>
    <message>
        <source>stiff equation</source>
        <translation>жёсткое уравнение</translation>
    </message>
    <message>
        <source>An equation whose fastest processes force an explicit method to take far shorter steps than accuracy needs.</source>
        <translation>Уравнение, самые быстрые процессы которого вынуждают явный метод делать шаги намного короче, чем требует точность.</translation>
    </message>
    <message>
        <source>symplectic method</source>
        <translation>симплектический метод</translation>
    </message>
    <message>
        <source>A method that keeps areas in phase space, so that at a small fixed step its energy error stays bounded for very long.</source>
        <translation>Метод, сохраняющий площади в фазовом пространстве; при малом постоянном шаге его погрешность энергии очень долго остаётся ограниченной.</translation>
    </message>
    <message>
        <source>system</source>
        <translation>система</translation>
    </message>
    <message>
        <source>The part of the world that is to be simulated.</source>
        <translation>Часть мира, которую нужно смоделировать.</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>поток</translation>
    </message>
    <message>
        <source>A sequence of instructions that runs alongside others in one program and shares its memory.</source>
        <translation>Последовательность команд, которая выполняется наряду с другими в одной программе и делит с ними её память.</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>тик</translation>
    </message>
    <message>
        <source>One step of a simulation that advances in steps of time, whether or not anything happens in them.</source>
        <translation>Один шаг симуляции, которая идёт шагами по времени независимо от того, происходит ли в них что-нибудь.</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>допуск</translation>
    </message>
    <message>
        <source>The largest estimated error that an adaptive method accepts in one step; it does not bound the global error.</source>
        <translation>Наибольшая оценка погрешности, с которой адаптивный метод принимает шаг; глобальную погрешность допуск не ограничивает.</translation>
    </message>
    <message>
        <source>tunnelling</source>
        <translation>туннелирование</translation>
    </message>
    <message>
        <source>The passing of a body through an obstacle because the whole contact falls between two ticks.</source>
        <translation>Прохождение тела сквозь препятствие из-за того, что весь контакт пришёлся между двумя тиками.</translation>
    </message>
    <message>
        <source>Verlet integration</source>
        <translation>метод Верле</translation>
    </message>
    <message>
        <source>The second-order symplectic method that changes the velocity by half a step, moves, and changes it by the other half.</source>
        <translation>Симплектический метод второго порядка: полшага по скорости, шаг по положению и ещё полшага по скорости.</translation>
    </message>
    <message>
        <source>broad phase</source>
        <translation>широкая фаза</translation>
    </message>
    <message>
        <source>The part of a step that quickly finds the few pairs of bodies that are near enough to touch.</source>
        <translation>Часть шага, которая быстро находит те немногие пары тел, что достаточно близки для касания.</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>число Куранта</translation>
    </message>
    <message>
        <source>The distance that a wave goes in one step, as a share of the spacing of the grid.</source>
        <translation>Путь, который волна проходит за один шаг, в долях шага сетки.</translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation>взаимная блокировка</translation>
    </message>
    <message>
        <source>A state in which threads wait for locks that only the others can give back, so that none goes on.</source>
        <translation>Состояние, в котором каждый из потоков ждёт блокировку, которую может освободить только другой, так что ни один не может продолжить работу.</translation>
    </message>
    <message>
        <source>friction cone</source>
        <translation>конус трения</translation>
    </message>
    <message>
        <source>The directions that a contact force can have: within the angle atan μ of the normal.</source>
        <translation>Направления, которые может иметь сила в контакте: в пределах угла arctg μ от нормали.</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>тёплый старт</translation>
    </message>
    <message>
        <source>Beginning a solver&apos;s iterations from the result of the step before.</source>
        <translation>Начало итераций решателя с результата предыдущего шага.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Korak computes one system in several ways at once. Each way is a **run**, with a colour and a marker of its own.

- On the left are the runs and the parameters. Every change is computed at once, and Ctrl+Z takes it back.
- In the middle is the motion, and under it the table of steps.
- On the right are the charts. Click a chart&apos;s title to choose what it shows.

The **Library** has ready examples, and File → New starts from any model.</source>
        <translation>Korak считает одну систему сразу несколькими способами. Каждый способ — это **расчёт** со своим цветом и маркером.

- Слева — расчёты и параметры. Любое изменение сразу пересчитывается, а Ctrl+Z его отменяет.
- В середине — движение, под ним — таблица шагов.
- Справа — графики. Щёлкните по заголовку графика, чтобы выбрать, что он показывает.

**Библиотека** содержит готовые примеры, а «Файл → Создать» начинает с любой модели.</translation>
    </message>
    <message>
        <source>Moving through time</source>
        <translation>Перемещение во времени</translation>
    </message>
    <message>
        <source>- Space plays and pauses.
- The left and right arrows go one step back and forward.
- A click on a chart or on the time bar goes to that instant.

The tab **Inside the step** shows the arithmetic of the step at the cursor, with all its numbers.</source>
        <translation>- Пробел запускает и приостанавливает.
- Стрелки влево и вправо делают шаг назад и вперёд.
- Щелчок по графику или по шкале времени переносит в этот момент.

Вкладка **Внутри шага** показывает вычисления шага у курсора, со всеми числами.</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>Сравнение методов</translation>
    </message>
    <message>
        <source>1. Press + beside **Runs**, and choose a method.
2. Give it a step. A short step is more accurate and costs more.
3. Read the chart of the error: the distance from the exact solution.

Among the charts there are also studies of convergence, of cost and of the stability region. The tab **Scores** sets the runs side by side.</source>
        <translation>1. Нажмите + рядом с заголовком **Расчёты** и выберите метод.
2. Задайте ему шаг. Короткий шаг точнее, но обходится дороже.
3. Посмотрите на график погрешности: это расстояние до точного решения.

Среди графиков есть также исследования сходимости, затрат и области устойчивости. Вкладка **Итоги** ставит расчёты рядом.</translation>
    </message>
    <message>
        <source>Your own problem</source>
        <translation>Своя задача</translation>
    </message>
    <message>
        <source>- To type equations, choose File → New → Your own equations, and write them as on a blackboard: `x&apos;&apos; = -k x`.
- To draw bodies, ropes and pulleys, choose the sandbox in the same menu.
- To write a method yourself, add a run of your own code.

The small chart button beside a number shows how a result depends on it. Drop a table of measurements on the window to fit the model to them.</source>
        <translation>- Чтобы ввести уравнения, выберите «Файл → Создать → Свои уравнения» и пишите их как на доске: `x&apos;&apos; = -k x`.
- Чтобы рисовать тела, верёвки и блоки, выберите в том же меню песочницу.
- Чтобы написать метод самому, добавьте расчёт с собственным кодом.

Кнопка с маленьким графиком рядом с числом показывает, как результат от него зависит. Перетащите таблицу измерений в окно, чтобы подогнать к ним модель.</translation>
    </message>
    <message>
        <source>Taking the course</source>
        <translation>Прохождение курса</translation>
    </message>
    <message>
        <source>The **Lessons** menu opens the course. A page asks a question, shows something, explains it or sets a task. Page Down and Page Up turn the pages.

A task is checked after each of your changes, and gives hints. A word with a dotted line opens the glossary. What you have done is kept only on this computer.</source>
        <translation>Меню **Уроки** открывает курс. Страница задаёт вопрос, что-то показывает, объясняет или даёт задание. Клавиши Page Down и Page Up листают страницы.

Задание проверяется после каждого вашего изменения и даёт подсказки. Слово, подчёркнутое пунктиром, открывает словарь терминов. Пройденное хранится только на этом компьютере.</translation>
    </message>
    <message>
        <source>Giving a lecture</source>
        <translation>Чтение лекции</translation>
    </message>
    <message>
        <source>- F11 fills the screen. With two screens, the class gets the second and you keep the forms and your notes.
- The digits hide and show the runs, 0 the exact solution, and Ctrl with a digit the charts.
- G lets the curves grow with the cursor. F enlarges the pane under the pointer.
- M bookmarks the instant with what is on show. A clicker goes through the bookmarks.
- P takes the pen, E erases, and B blanks the screen.

All of this is in the **Lecture** menu, and is saved with the scenario. Lessons → Write a lesson makes pages of your own.</source>
        <translation>- F11 разворачивает на весь экран. Если экранов два, аудитория видит второй, а у вас остаются формы и заметки.
- Цифры скрывают и показывают расчёты, 0 — точное решение, а Ctrl с цифрой — графики.
- С клавишей G кривые растут вслед за курсором. F увеличивает панель под указателем.
- M ставит закладку на момент и на то, что показано. Кликер идёт по закладкам.
- P берёт перо, E стирает, B гасит экран.

Всё это есть в меню **Лекция** и сохраняется со сценарием. Свои страницы создаёт команда «Уроки → Написать урок».</translation>
    </message>
    <message>
        <source>Saving and exporting</source>
        <translation>Сохранение и экспорт</translation>
    </message>
    <message>
        <source>Ctrl+S saves the scenario: the model, the runs and the view, in one small text file. Work that you leave unsaved stays under File → Unsaved work.

**Export** writes a chart, the data as CSV, a handout or a film. The Tools menu checks the table that a student&apos;s own program has printed.</source>
        <translation>Ctrl+S сохраняет сценарий: модель, расчёты и вид, в одном небольшом текстовом файле. Работа, которую вы не сохранили, остаётся в меню «Файл → Несохранённое».

**Экспорт** записывает график, данные в CSV, раздаточный материал или анимацию. Меню «Инструменты» проверяет таблицу, которую напечатала программа студента.</translation>
    </message>
    <message>
        <source>Writing equations</source>
        <translation>Запись уравнений</translation>
    </message>
    <message>
        <source>Write one statement on each line. The words are English in every language.

- `x&apos;&apos; = -k x` is an equation, of first or second order.
- `x(0) = 1` and `x&apos;(0) = 0` give the start, and `k = 4` a constant.
- `exact x = cos(2 t)` gives the solution, if you know it. The run by formula needs one for each variable.
- `energy = …` gives the chart of the energy.
- `when x &lt; 0: stop` ends the run, and `when x &lt; 0: x&apos; = -x&apos;` makes a bounce.
- `draw point(x, 0)` shows a body in place of the phase plane.

Among the functions are `sin`, `cos`, `tan`, `asin`, `acos`, `atan`, `sinh`, `cosh`, `tanh`, `exp`, `ln`, `sqrt` and `abs`.</source>
        <translation>Пишите по одной записи в строке. Ключевые слова — английские при любом языке программы.

- `x&apos;&apos; = -k x` — уравнение первого или второго порядка.
- `x(0) = 1` и `x&apos;(0) = 0` задают начальные условия, а `k = 4` — константу.
- `exact x = cos(2 t)` задаёт точное решение, если оно известно. Для расчёта по формуле оно нужно для каждой переменной.
- `energy = …` даёт график энергии.
- `when x &lt; 0: stop` завершает расчёт, а `when x &lt; 0: x&apos; = -x&apos;` задаёт отскок.
- `draw point(x, 0)` показывает тело вместо фазовой плоскости.

Среди функций есть `sin`, `cos`, `tan`, `asin`, `acos`, `atan`, `sinh`, `cosh`, `tanh`, `exp`, `ln`, `sqrt` и `abs`.</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>В терминале</translation>
    </message>
    <message>
        <source>Korak also works without its window. On Windows, the installer puts a terminal for it in the Start menu: **Korak (cmd)**.

- `korak run my.toml -o my.csv` writes the table. For a spreadsheet with decimal commas, add `--dialect excel-semicolon`.
- `korak plot my.toml -o my.png` draws a chart.
- `korak --help` lists the other commands.</source>
        <translation>Korak работает и без окна. В Windows установщик добавляет терминал для него в меню «Пуск»: **Korak (cmd)**.

- `korak run my.toml -o my.csv` записывает таблицу. Для электронной таблицы с десятичными запятыми добавьте `--dialect excel-semicolon`.
- `korak plot my.toml -o my.png` строит график.
- `korak --help` перечисляет остальные команды.</translation>
    </message>
</context>
<context>
    <name>Hair</name>
    <message>
        <source>the head, from which x and v are measured</source>
        <translation>голова, относительно которой измеряются x и v</translation>
    </message>
    <message>
        <source>inertial force</source>
        <translation>сила инерции</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>stretch of a strand that hangs free on springs</source>
        <translation>растяжение пряди, свободно висящей на пружинах</translation>
    </message>
    <message>
        <source>Links that are longer than the head&apos;s radius can cut through it. Take more nodes.</source>
        <translation>Звенья длиннее радиуса головы могут пройти сквозь неё. Возьмите больше узлов.</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>Пряди</translation>
    </message>
    <message>
        <source>How many strands grow on the head.</source>
        <translation>Сколько прядей растёт на голове.</translation>
    </message>
    <message>
        <source>How many masses each strand has, with its root.</source>
        <translation>Сколько масс в каждой пряди, включая корень.</translation>
    </message>
    <message>
        <source>Of each strand, with its springs at rest.</source>
        <translation>Каждой пряди при нерастянутых пружинах.</translation>
    </message>
    <message>
        <source>The air&apos;s velocity along x, into the face. It acts through the drag.</source>
        <translation>Скорость воздуха вдоль x, в лицо. Действует через сопротивление.</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Качание</translation>
    </message>
    <message>
        <source>How far the head swings to each side.</source>
        <translation>Насколько голова отклоняется в каждую сторону.</translation>
    </message>
    <message>
        <source>Frequency of the shake</source>
        <translation>Частота качания</translation>
    </message>
    <message>
        <source>The angular frequency ω of the head&apos;s swing.</source>
        <translation>Угловая частота ω качания головы.</translation>
    </message>
    <message>
        <source>Head&apos;s radius</source>
        <translation>Радиус головы</translation>
    </message>
    <message>
        <source>The head is a smooth sphere that keeps the strands out.</source>
        <translation>Голова — гладкая сфера, которая не пускает пряди внутрь.</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Волосы</translation>
    </message>
    <message>
        <source>Strands of rope on a head that can be shaken, in a wind.</source>
        <translation>Пряди-верёвки на ветру, на голове, которую можно качать.</translation>
    </message>
    <message>
        <source>The head&apos;s centre, from which r is measured</source>
        <translation>Центр головы, от которого отсчитывается r</translation>
    </message>
</context>
<context>
    <name>Halt</name>
    <message>
        <source>Its step shrank to the rounding of time. The solution may have no value beyond here.</source>
        <translation>Шаг уменьшился до погрешности округления времени. Возможно, дальше решения не существует.</translation>
    </message>
    <message>
        <source>Its state or energy is no longer a finite number.</source>
        <translation>Состояние или энергия больше не выражается конечным числом.</translation>
    </message>
    <message>
        <source>It has more than %1 impacts in one step.</source>
        <translation>Число ударов за один шаг превысило %1.</translation>
    </message>
    <message>
        <source>It has used up the work allowed to it.</source>
        <translation>Исчерпан допустимый объём вычислений.</translation>
    </message>
    <message>
        <source>It has reached the limit of %1 steps.</source>
        <translation>Достигнуто предельное число шагов (%1).</translation>
    </message>
    <message>
        <source>The run “%1” (method %2) stopped at t = %3. %4</source>
        <translation>Расчёт «%1» (метод %2) остановился при t = %3. %4</translation>
    </message>
    <message>
        <source>It makes no headway: at this pace it needs about %1 more steps. Take a looser tolerance or a shorter duration, or Radau in place of an explicit method if the system is stiff.</source>
        <translation>Счёт почти не продвигается: при таком темпе нужно ещё около %1 шагов. Увеличьте допуск, сократите длительность или, если система жёсткая, возьмите метод Радо вместо явного.</translation>
    </message>
    <message>
        <source>The absolute tolerance of %1 is too coarse for %2, which never exceeds %3, so even the sign may be wrong. Choose a far smaller one.</source>
        <translation>Абсолютный допуск %1 слишком велик для величины «%2», которая не превышает %3, так что неверным может быть даже знак. Выберите допуск намного меньше.</translation>
    </message>
    <message>
        <source>%1 It came there at a trial point inside the step. %2</source>
        <translation>%1 Это произошло в пробной точке внутри шага. %2</translation>
    </message>
    <message>
        <source>The right side jumps here, as dry friction does, and throws the method from side to side. A smaller step does not help. Take an explicit method with a fixed step, or smooth the jump, as with tanh(100 v) for sign(v).</source>
        <translation>Правая часть здесь терпит разрыв, как при сухом трении, и бросает метод из стороны в сторону. Уменьшение шага не поможет. Возьмите явный метод с постоянным шагом или сгладьте разрыв, например заменив sign(v) на tanh(100 v).</translation>
    </message>
    <message>
        <source>Newton&apos;s method did not find a solution of the implicit equation, which may have none. Try a smaller step.</source>
        <translation>Метод Ньютона не нашёл решения неявного уравнения; возможно, его и нет. Попробуйте уменьшить шаг.</translation>
    </message>
    <message>
        <source>The right side jumps there, and holds the solution from both sides.</source>
        <translation>Правая часть там терпит разрыв и с обеих сторон удерживает на нём решение.</translation>
    </message>
    <message>
        <source>It has stepped over something that the run has met.</source>
        <translation>Оно перешагнуло через что-то, с чем встретился расчёт.</translation>
    </message>
    <message>
        <source>The run “%1” stopped at t = %2. %3</source>
        <translation>Расчёт «%1» остановился при t = %2. %3</translation>
    </message>
    <message>
        <source>Note on the run “%1”. %2</source>
        <translation>Примечание к расчёту «%1». %2</translation>
    </message>
    <message>
        <source>Its state or energy is no longer a finite number. If the true motion stays finite, try a smaller step.</source>
        <translation>Состояние или энергия больше не выражается конечным числом. Если точное решение остаётся конечным, уменьшите шаг.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Document</source>
        <translation>Документ</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Раздаточный материал</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Рабочий лист</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Steps in a table</source>
        <translation>Шагов в таблице</translation>
    </message>
    <message>
        <source>Recorded inputs</source>
        <translation>Записанные действия</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Методы</translation>
    </message>
    <message>
        <source>At t = %1</source>
        <translation>При t = %1</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, вариант %2</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>Фамилия, имя</translation>
    </message>
    <message>
        <source>Fill in the table, to six significant digits.</source>
        <translation>Заполните таблицу с точностью до шести значащих цифр.</translation>
    </message>
    <message>
        <source>If you hand in a file, put “variant %1” in its name.</source>
        <translation>Если сдаёте файл, укажите в его имени «вариант %1».</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>Drag a body to move it. Drag it with Shift or the right button to push it. Drag the background to pan, turn the wheel to zoom, and double-click to see everything.</source>
        <translation>Перетащите тело, чтобы переместить его, а с Shift или правой кнопкой — чтобы толкнуть. Перетаскивание фона сдвигает вид, колесо меняет масштаб, двойной щелчок показывает всё.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Click to move the cursor. Drag to pan, turn the wheel to zoom in time or, with Shift, in value, and double-click to fit.</source>
        <translation>Щелчок переносит курсор. Перетаскивание сдвигает вид, колесо меняет масштаб по времени, а с Shift — по значению; двойной щелчок вписывает кривые.</translation>
    </message>
    <message>
        <source>About Korak</source>
        <translation>О программе Korak</translation>
    </message>
    <message>
        <source>Korak shows how physics simulation works, step by step. It is free software under the GNU GPL, version 3 or later. Its translations are model-translated.</source>
        <translation>Korak шаг за шагом показывает, как устроена симуляция физики. Это свободная программа под лицензией GNU GPL версии 3 или новее. Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>About this model</source>
        <translation>Об этой модели</translation>
    </message>
    <message>
        <source>About this method</source>
        <translation>Об этом методе</translation>
    </message>
    <message>
        <source>At first: %1.</source>
        <translation>Исходно: %1.</translation>
    </message>
    <message>
        <source>What can be charted</source>
        <translation>Что можно вывести на график</translation>
    </message>
    <message>
        <source>Examples in the library</source>
        <translation>Примеры в библиотеке</translation>
    </message>
    <message>
        <source>You choose its step.</source>
        <translation>Его шаг выбираете вы.</translation>
    </message>
    <message>
        <source>It chooses its steps itself, from an estimate of its error.</source>
        <translation>Он сам выбирает шаги по оценке своей погрешности.</translation>
    </message>
    <message>
        <source>It is exact. The step only says when it is looked at.</source>
        <translation>Он точен. Шаг определяет лишь моменты наблюдения.</translation>
    </message>
    <message>
        <source>Its order of accuracy is %1: half the step divides the error by about %2.</source>
        <translation>Его порядок точности — %1: вдвое меньший шаг делит погрешность примерно на %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>As code</source>
        <translation>В виде кода</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Руководство</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Variant %1.</source>
        <translation>Вариант %1.</translation>
    </message>
    <message>
        <source>Columns that were not compared: %1.</source>
        <translation>Не сравнивались столбцы: %1.</translation>
    </message>
    <message>
        <source>The table needs at least two rows.</source>
        <translation>В таблице нужны хотя бы две строки.</translation>
    </message>
    <message>
        <source>%1 columns were named, but the table has %2.</source>
        <translation>Названо столбцов: %1, а в таблице их %2.</translation>
    </message>
    <message>
        <source>The columns were taken to be %1.</source>
        <translation>Столбцы истолкованы так: %1.</translation>
    </message>
    <message>
        <source>It is not clear what the table&apos;s %1 columns hold.</source>
        <translation>Неясно, что содержат столбцы таблицы (всего их %1).</translation>
    </message>
    <message>
        <source>The file has more than %1 runs.</source>
        <translation>Число расчётов в файле превышает %1.</translation>
    </message>
    <message>
        <source>This line has %1 cells, but the table has %2 columns. Between numbers with decimal commas, put semicolons or tabs.</source>
        <translation>Ячеек в этой строке: %1, а столбцов в таблице: %2. Числа с десятичной запятой разделяйте точкой с запятой или табуляцией.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» не является числом.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns.</source>
        <translation>Число столбцов в таблице превышает %1.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>Число ячеек в таблице превышает %1.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the table as CSV, or copy its cells and paste them.</source>
        <translation>Это не текстовый файл. Сохраните таблицу в CSV или скопируйте и вставьте её ячейки.</translation>
    </message>
    <message>
        <source>There is no table of numbers here.</source>
        <translation>Здесь нет таблицы чисел.</translation>
    </message>
    <message>
        <source>The times are not a whole number of steps apart, and this system has no exact solution to compare them with.</source>
        <translation>Моменты времени отстоят друг от друга не на целое число шагов, а точного решения для сравнения у этой системы нет.</translation>
    </message>
    <message>
        <source>Only one step in %1 is printed.</source>
        <translation>Выведен лишь один шаг из %1.</translation>
    </message>
    <message>
        <source>It agrees only as far as single precision goes.</source>
        <translation>Совпадение есть лишь в пределах одинарной точности.</translation>
    </message>
    <message>
        <source>the student&apos;s numbers</source>
        <translation>числа студента</translation>
    </message>
    <message>
        <source>The table has %1 = %2 there, and the method gives %3.</source>
        <translation>В таблице там %1 = %2, а метод даёт %3.</translation>
    </message>
    <message>
        <source>The state moves by a step of %1, but the time column by %2.</source>
        <translation>Состояние меняется с шагом %1, а столбец времени — с шагом %2.</translation>
    </message>
    <message>
        <source>The data begin at step 1.</source>
        <translation>Данные начинаются с шага 1.</translation>
    </message>
    <message>
        <source>It matches “%1” with the step %2.</source>
        <translation>Совпадает с методом «%1» при шаге %2.</translation>
    </message>
    <message>
        <source>It matches “%1”.</source>
        <translation>Совпадает с методом «%1».</translation>
    </message>
    <message>
        <source>These give the same digits here: %1.</source>
        <translation>Те же цифры здесь дают: %1.</translation>
    </message>
    <message>
        <source>It first departs at t = %1, in row %2 of the table.</source>
        <translation>Первое расхождение — при t = %1, в строке %2 таблицы.</translation>
    </message>
    <message>
        <source>A ball below the floor is put back on it.</source>
        <translation>Мячик, оказавшийся ниже пола, возвращается на пол.</translation>
    </message>
    <message>
        <source>The ball never comes to rest.</source>
        <translation>Мячик никогда не переходит в покой.</translation>
    </message>
    <message>
        <source>Position and velocity are updated in the other order.</source>
        <translation>Положение и скорость обновляются в обратном порядке.</translation>
    </message>
    <message>
        <source>A factor of 1/2 is missing.</source>
        <translation>Пропущен множитель 1/2.</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the old velocity.</source>
        <translation>В методе Верле новая сила взята при старой скорости.</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the velocity of the half step.</source>
        <translation>В методе Верле новая сила взята при скорости на полушаге.</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the velocity that Euler predicts.</source>
        <translation>В методе Верле новая сила взята при скорости, предсказанной по Эйлеру.</translation>
    </message>
    <message>
        <source>The velocity uses only the old force, and not the mean of the old and the new.</source>
        <translation>Скорость вычислена только по старой силе, а не по среднему старой и новой.</translation>
    </message>
    <message>
        <source>The time is off by one step: each row holds the state of the next step.</source>
        <translation>Время сдвинуто на шаг: в каждой строке — состояние следующего шага.</translation>
    </message>
    <message>
        <source>The time is off by one step: each row holds the state of the step before.</source>
        <translation>Время сдвинуто на шаг: в каждой строке — состояние предыдущего шага.</translation>
    </message>
    <message>
        <source>Gravity has the wrong sign.</source>
        <translation>У силы тяжести неверный знак.</translation>
    </message>
    <message>
        <source>The force has the wrong sign.</source>
        <translation>У силы неверный знак.</translation>
    </message>
    <message>
        <source>The table has both “%1” and “%2”, so the decimal mark is not clear.</source>
        <translation>В таблице есть и «%1», и «%2», поэтому десятичный разделитель неясен.</translation>
    </message>
    <message>
        <source>“%1” may be two numbers, or one with a decimal comma.</source>
        <translation>«%1» — это либо два числа, либо одно с десятичной запятой.</translation>
    </message>
    <message>
        <source>The column “%1” must rise from row to row, and in row %2 of the table it does not.</source>
        <translation>Значения столбца «%1» должны расти от строки к строке, а в строке %2 таблицы это не так.</translation>
    </message>
    <message>
        <source>Close the check</source>
        <translation>Закрыть проверку</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашняя работа</translation>
    </message>
    <message>
        <source>Variants of the worksheet</source>
        <translation>Число вариантов</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>вставленный текст</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>The decimal mark is a comma</source>
        <translation>Десятичная запятая</translation>
    </message>
    <message>
        <source>The decimal mark is a point</source>
        <translation>Десятичная точка</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Number of the step</source>
        <translation>Номер шага</translation>
    </message>
    <message>
        <source>Check with these columns</source>
        <translation>Проверить с этими столбцами</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>В этой папке нет файлов.</translation>
    </message>
    <message>
        <source>Check a student&apos;s file…</source>
        <translation>Проверить файл студента…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Mark a folder of files…</source>
        <translation>Проверить папку с работами…</translation>
    </message>
    <message>
        <source>Empty cells that were not compared: %1.</source>
        <translation>Пустые ячейки, которые не сравнивались: %1.</translation>
    </message>
    <message>
        <source>This work tests the floor after the move.</source>
        <translation>В этой работе пол проверяется после сдвига.</translation>
    </message>
    <message>
        <source>This work tests the floor before the move.</source>
        <translation>В этой работе пол проверяется до сдвига.</translation>
    </message>
    <message>
        <source>The headings were read as %1, which is a guess: %2. If they look wrong, the verdict may be wrong too. Then save the table as UTF-8, or paste its cells.</source>
        <translation>Заголовки прочитаны как %1, но это лишь догадка: %2. Если они выглядят неверно, неверным может быть и вывод. Тогда сохраните таблицу в UTF-8 или вставьте её ячейки.</translation>
    </message>
    <message>
        <source>Paste a table…</source>
        <translation>Вставить таблицу…</translation>
    </message>
    <message>
        <source>“%1” is in degrees.</source>
        <translation>«%1» дано в градусах.</translation>
    </message>
    <message>
        <source>“%1” is in another unit: its numbers are %2 times the model&apos;s.</source>
        <translation>«%1» дано в других единицах: числа равны числам модели, умноженным на %2.</translation>
    </message>
    <message>
        <source>“%1” is counted the other way.</source>
        <translation>«%1» отсчитывается в обратную сторону.</translation>
    </message>
    <message>
        <source>“%1” is counted from another origin.</source>
        <translation>«%1» отсчитывается от другого начала.</translation>
    </message>
    <message>
        <source>This is right for %1 = %2, but the assignment has %1 = %3.</source>
        <translation>Это верно при %1 = %2, но в задании %1 = %3.</translation>
    </message>
    <message>
        <source>Its times are so many steps apart that checking it would take too long.</source>
        <translation>Моменты времени отстоят на столько шагов, что проверка заняла бы слишком много времени.</translation>
    </message>
    <message>
        <source>An adaptive method chooses its own steps, so a right program need not give Korak&apos;s numbers.</source>
        <translation>Адаптивный метод сам выбирает шаги, поэтому верная программа не обязана давать те же числа, что и Korak.</translation>
    </message>
    <message>
        <source>Its times are not a whole number of steps apart.</source>
        <translation>Моменты времени отстоят не на целое число шагов.</translation>
    </message>
    <message>
        <source>This is about the column “%1”.</source>
        <translation>Это относится к столбцу «%1».</translation>
    </message>
    <message>
        <source>The column “%1” matches “%2”.</source>
        <translation>Столбец «%1» совпадает с методом «%2».</translation>
    </message>
    <message>
        <source>The other columns match “%1”, but it is not clear what these hold: %2.</source>
        <translation>Остальные столбцы совпадают с методом «%1», но неясно, что в этих: %2.</translation>
    </message>
    <message>
        <source>The column “%1” has no number in row %2 of the table.</source>
        <translation>В столбце «%1» нет числа в строке %2 таблицы.</translation>
    </message>
    <message>
        <source>It moves the position first and then takes the new force, which is the other symplectic Euler.</source>
        <translation>Сначала сдвигается положение, а затем берётся новая сила: это другой симплектический метод Эйлера.</translation>
    </message>
    <message>
        <source>Verlet starts from the old position x − h·v.</source>
        <translation>Метод Верле начинает с прежнего положения x − h·v.</translation>
    </message>
    <message>
        <source>Verlet takes its first step by Euler&apos;s method.</source>
        <translation>В методе Верле первый шаг сделан методом Эйлера.</translation>
    </message>
    <message>
        <source>The velocity is worked out in another way, from positions that all match.</source>
        <translation>Скорость вычислена иначе, по положениям, которые все совпадают.</translation>
    </message>
    <message>
        <source>The position lacks the term a·h²/2.</source>
        <translation>В положении не хватает слагаемого a·h²/2.</translation>
    </message>
    <message>
        <source>The velocity uses only the new force, and not the mean of the old and the new.</source>
        <translation>В скорости учтена только новая сила, а не среднее старой и новой.</translation>
    </message>
    <message>
        <source>A change is not multiplied by the step h.</source>
        <translation>Приращение не умножено на шаг h.</translation>
    </message>
    <message>
        <source>The later slopes are taken at the time at which the step began.</source>
        <translation>Последующие наклоны взяты в момент начала шага.</translation>
    </message>
    <message>
        <source>The fourth slope is taken after half a step, and not after a whole one.</source>
        <translation>Четвёртый наклон взят после половины шага, а не после целого.</translation>
    </message>
    <message>
        <source>The slopes are not weighted by 1/6, 2/6, 2/6 and 1/6.</source>
        <translation>Наклоны взяты не с весами 1/6, 2/6, 2/6 и 1/6.</translation>
    </message>
    <message>
        <source>The ball sticks: it is turned round in the floor even when it is already moving up.</source>
        <translation>Мяч застревает: в полу он разворачивается, даже когда уже движется вверх.</translation>
    </message>
    <message>
        <source>The ball falls through the floor.</source>
        <translation>Мяч проваливается сквозь пол.</translation>
    </message>
    <message>
        <source>The steps are counted from 1.</source>
        <translation>Шаги нумеруются с 1.</translation>
    </message>
    <message>
        <source>Its digits are cut off, and not rounded.</source>
        <translation>Цифры отброшены, а не округлены.</translation>
    </message>
    <message>
        <source>It agrees as far as chaos lets two right programs agree.</source>
        <translation>Совпадает настолько, насколько хаос позволяет совпасть двум верным программам.</translation>
    </message>
    <message>
        <source>Each step goes on from the rounded digits, as in work by hand.</source>
        <translation>Каждый шаг начинается с округлённых чисел, как при счёте вручную.</translation>
    </message>
    <message>
        <source>The angle is kept within one turn.</source>
        <translation>Угол приведён к одному обороту.</translation>
    </message>
    <message>
        <source>The table has no number for %1 there, and the method gives %2.</source>
        <translation>В таблице здесь нет числа для %1, а метод даёт %2.</translation>
    </message>
    <message>
        <source>Most cells are blank.</source>
        <translation>Большинство ячеек пусты.</translation>
    </message>
    <message>
        <source>Most cells are blank. Those that are filled in agree with “%1”.</source>
        <translation>Большинство ячеек пусты. Заполненные совпадают с методом «%1».</translation>
    </message>
    <message>
        <source>It departs from “%1” with the step %2.</source>
        <translation>Расходится с методом «%1» при шаге %2.</translation>
    </message>
    <message>
        <source>This is another method than was set (%1).</source>
        <translation>Это не тот метод, который был задан (%1).</translation>
    </message>
    <message>
        <source>“%1” gives these digits too, if only one step in %2 is printed.</source>
        <translation>Метод «%1» тоже даёт эти цифры, если печатается лишь один шаг из %2.</translation>
    </message>
    <message>
        <source>Other tables in the file that were set aside: %1.</source>
        <translation>Других таблиц в файле, которые не учитывались: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Для этого файла не хватает памяти.</translation>
    </message>
    <message>
        <source>Another method than was set.</source>
        <translation>Не тот метод, который был задан.</translation>
    </message>
    <message>
        <source>A mistake that Korak does not know.</source>
        <translation>Ошибка, которой Korak не знает.</translation>
    </message>
    <message>
        <source>Another value of “%1”.</source>
        <translation>Другое значение «%1».</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>Книга повреждена.</translation>
    </message>
    <message>
        <source>The zip file is damaged, or needs a password.</source>
        <translation>Zip-архив повреждён или защищён паролем.</translation>
    </message>
    <message>
        <source>The zip file unpacks to more than the limit of %1 MB.</source>
        <translation>Zip-архив в распакованном виде превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>Файлов больше предела в %1.</translation>
    </message>
    <message>
        <source>Save this verdict as a page of feedback</source>
        <translation>Сохранить это заключение как страницу с отзывом</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>The commonest mistakes:</source>
        <translation>Самые частые ошибки:</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>Сохранить оценки…</translation>
    </message>
    <message>
        <source>Feedback for everybody…</source>
        <translation>Отзывы для всех…</translation>
    </message>
    <message>
        <source>Mark a zip file…</source>
        <translation>Проверить zip-архив…</translation>
    </message>
    <message>
        <source>Degrees were taken for radians.</source>
        <translation>Градусы приняты за радианы.</translation>
    </message>
    <message>
        <source>It takes θ for sin θ, which holds only for small swings.</source>
        <translation>Вместо sin θ взято θ, а это верно лишь при малых колебаниях.</translation>
    </message>
    <message>
        <source>It ends at t = %1, and the scenario at %2.</source>
        <translation>Таблица кончается при t = %1, а сценарий — при %2.</translation>
    </message>
    <message>
        <source>Departs at</source>
        <translation>Расходится при</translation>
    </message>
    <message>
        <source>Set, at any step: %1. These are the scenario&apos;s runs.</source>
        <translation>Задано, с любым шагом: %1. Это расчёты сценария.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Предыдущая стадия</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Следующая стадия</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Копировать как текст</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>Внутри шага</translation>
    </message>
</context>
<context>
    <name>Known</name>
    <message>
        <source>explicit Euler</source>
        <translation>явный метод Эйлера</translation>
    </message>
    <message>
        <source>semi-implicit Euler</source>
        <translation>полунеявный метод Эйлера</translation>
    </message>
    <message>
        <source>semi-implicit Euler with the position first</source>
        <translation>полунеявный метод Эйлера, сначала положение</translation>
    </message>
    <message>
        <source>velocity Verlet</source>
        <translation>скоростной метод Верле</translation>
    </message>
    <message>
        <source>position Verlet</source>
        <translation>позиционный метод Верле</translation>
    </message>
    <message>
        <source>leapfrog: drift, kick, drift</source>
        <translation>метод чехарды: положение, скорость, положение</translation>
    </message>
    <message>
        <source>Euler with the mean velocity</source>
        <translation>метод Эйлера со средней скоростью</translation>
    </message>
    <message>
        <source>Yoshida&apos;s method</source>
        <translation>метод Иосиды</translation>
    </message>
    <message>
        <source>the midpoint method</source>
        <translation>метод средней точки</translation>
    </message>
    <message>
        <source>Heun&apos;s method</source>
        <translation>метод Хойна</translation>
    </message>
    <message>
        <source>Ralston&apos;s method</source>
        <translation>метод Ралстона</translation>
    </message>
    <message>
        <source>Kutta&apos;s method of third order</source>
        <translation>метод Кутты третьего порядка</translation>
    </message>
    <message>
        <source>the 3/8 rule</source>
        <translation>метод 3/8</translation>
    </message>
    <message>
        <source>two-step Adams–Bashforth</source>
        <translation>двухшаговый метод Адамса — Башфорта</translation>
    </message>
    <message>
        <source>This would be RK4 if its middle slopes were taken half a step ahead.</source>
        <translation>Это был бы RK4, если бы средние наклоны брались на полшага вперёд.</translation>
    </message>
    <message>
        <source>This would be RK4 with the weights 1, 2, 2, 1, divided by 6.</source>
        <translation>Это был бы RK4 с весами 1, 2, 2, 1, делёнными на 6.</translation>
    </message>
    <message>
        <source>This would be velocity Verlet with a half before a·dt².</source>
        <translation>Это был бы скоростной метод Верле с множителем ½ перед a·dt².</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>Notes that the class does not see</source>
        <translation>Заметки, которых аудитория не видит</translation>
    </message>
    <message>
        <source>A click on its marker hides or shows it.</source>
        <translation>Щелчок по маркеру скрывает или показывает расчёт.</translation>
    </message>
    <message>
        <source>What the class sees</source>
        <translation>Что видит аудитория</translation>
    </message>
    <message>
        <source>Enlarge to the whole screen, and back</source>
        <translation>Развернуть на весь экран и обратно</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Закладки</translation>
    </message>
    <message>
        <source>Bookmark this instant</source>
        <translation>Поставить закладку на этот момент</translation>
    </message>
    <message>
        <source>Let it show what is on show now</source>
        <translation>Пусть показывает то, что показано сейчас</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Play up to it</source>
        <translation>Проигрывать до неё</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Расчёт %1</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Точное решение</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>График %1</translation>
    </message>
    <message>
        <source>Curves grow with the cursor</source>
        <translation>Кривые растут вслед за курсором</translation>
    </message>
    <message>
        <source>Enlarge the pane under the pointer, and back</source>
        <translation>Увеличить панель под указателем и обратно</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Erase the pen&apos;s marks</source>
        <translation>Стереть пометки пера</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Погасить экран</translation>
    </message>
    <message>
        <source>Sliders on the projector</source>
        <translation>Ползунки на проекторе</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Лекция</translation>
    </message>
    <message>
        <source>Bookmarks and notes</source>
        <translation>Закладки и заметки</translation>
    </message>
    <message>
        <source>The class&apos;s view in a second window</source>
        <translation>Вид для аудитории во втором окне</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The claim “%1” does not hold. The page&apos;s values are: %2.</source>
        <translation>Утверждение «%1» неверно. Значения на странице: %2.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объяснение</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>A claim is two expressions joined by =, &lt; or &gt;.</source>
        <translation>Утверждение — это два выражения, соединённые знаком =, &lt; или &gt;.</translation>
    </message>
    <message>
        <source>A formula has at most %1 characters, and all its brackets and quotes are closed.</source>
        <translation>Число символов в формуле не должно превышать %1, а все скобки и кавычки должны быть закрыты.</translation>
    </message>
    <message>
        <source>A page&apos;s scenario is a table, under a line [page.scenario].</source>
        <translation>Сценарий страницы — это таблица под строкой [page.scenario].</translation>
    </message>
    <message>
        <source>The first page needs an “example”, or a “scenario” with a “model”.</source>
        <translation>Первой странице нужен ключ «example» или «scenario» с ключом «model».</translation>
    </message>
    <message>
        <source>A page of the kind “predict” has from 2 to 8 choices, of which exactly one is right. Other pages have none.</source>
        <translation>На странице вида «predict» должно быть от 2 до 8 ответов, из них ровно один верный. На других страницах ответов нет.</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 pages, each under a line [[page]].</source>
        <translation>Число страниц в уроке — от 1 до %1, каждая под строкой [[page]].</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Название урока</translation>
    </message>
    <message>
        <source>Kind of page</source>
        <translation>Тип страницы</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верный</translation>
    </message>
    <message>
        <source>Its explanation</source>
        <translation>Пояснение</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Уравнения</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь терминов</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>Поиск на любом языке</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Закрыть урок</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>Задание:</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Подсказка:</translation>
    </message>
    <message>
        <source>The answer “%1” has no value.</source>
        <translation>У ответа «%1» нет значения.</translation>
    </message>
    <message>
        <source>The task is solved before the student has done anything.</source>
        <translation>Задание решено ещё до того, как студент что-либо сделал.</translation>
    </message>
    <message>
        <source>The solution does not reach the task&apos;s goal.</source>
        <translation>Решение не достигает цели задания.</translation>
    </message>
    <message>
        <source>Only a page of the kind “predict” asks for numbers, and for 12 at most.</source>
        <translation>Числа запрашивает только страница вида «predict», и не более 12.</translation>
    </message>
    <message>
        <source>A task stands on a page of the kind “try”, and needs a goal.</source>
        <translation>Задание должно быть на странице вида «try», и ему нужна цель.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Решено</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Put “%1” back as it was</source>
        <translation>Верните прежнее значение «%1»</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>With other numbers</source>
        <translation>С другими числами</translation>
    </message>
    <message>
        <source>still empty</source>
        <translation>пока пусто</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>не число</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>слишком мало</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>слишком много</translation>
    </message>
    <message>
        <source>wrong sign</source>
        <translation>не тот знак</translation>
    </message>
    <message>
        <source>Next page or bookmark</source>
        <translation>Следующая страница или закладка</translation>
    </message>
    <message>
        <source>Previous page or bookmark</source>
        <translation>Предыдущая страница или закладка</translation>
    </message>
    <message>
        <source>The end of the lesson</source>
        <translation>Конец урока</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Adaptive steps</source>
        <translation>Адаптивный шаг</translation>
    </message>
    <message>
        <source>A comet swings between distances of 1.9 and 0.1 from its sun. An adaptive method chooses each step so that all steps make about the same error. Where will its steps be shortest in time?</source>
        <translation>Расстояние от кометы до её солнца меняется от 1,9 до 0,1. Адаптивный метод выбирает шаги так, чтобы погрешность у всех была примерно одинаковой. Где шаги по времени будут самыми короткими?</translation>
    </message>
    <message>
        <source>Far from the sun</source>
        <translation>Вдали от солнца</translation>
    </message>
    <message>
        <source>There the comet is slow and the force is weak and almost constant, so even a long step makes little error.</source>
        <translation>Там комета движется медленно, а сила мала и почти постоянна, так что даже длинный шаг даёт малую погрешность.</translation>
    </message>
    <message>
        <source>Close to the sun</source>
        <translation>Вблизи солнца</translation>
    </message>
    <message>
        <source>There the comet is 19 times as fast and the force is 361 times as strong. The step falls from %1 to %2.</source>
        <translation>Там скорость кометы больше в 19 раз, а сила — в 361 раз. Шаг падает с %1 до %2.</translation>
    </message>
    <message>
        <source>They will be the same everywhere</source>
        <translation>Они везде будут одинаковы</translation>
    </message>
    <message>
        <source>Equal errors do not mean equal steps. A step&apos;s error depends on how quickly the motion changes during it.</source>
        <translation>Равные погрешности — не значит равные шаги. Погрешность шага зависит от того, как быстро за это время меняется движение.</translation>
    </message>
    <message>
        <source>How can a method know its error without the true solution? It takes the step in two ways, and uses their difference ε as an estimate. Dormand–Prince gets results of fifth and fourth order from the same slopes.

If ε is above the tolerance δ, the step is rejected and tried again. Either way, ε goes as h⁵, which tells the method what h to try next. The 0.9 is a safety margin.</source>
        <translation>Как методу узнать свою погрешность без истинного решения? Он делает шаг двумя способами и берёт разность ε за оценку. Метод Дорманда — Принса получает результаты пятого и четвёртого порядков из одних и тех же наклонов.

Если ε больше допуска δ, шаг отклоняется и делается заново. В любом случае ε растёт как h⁵, и отсюда ясно, какой h пробовать дальше. Множитель 0,9 даёт запас.</translation>
    </message>
    <message>
        <source>For three orbits, Dormand–Prince evaluates the force %1 times. We give RK4 about the same budget, %2 evaluations, in equal steps. How does RK4 do?</source>
        <translation>Число вычислений силы у метода Дорманда — Принса за три оборота равно %1. Дадим RK4 примерно столько же (%2), но с равными шагами. Как справится RK4?</translation>
    </message>
    <message>
        <source>It loses the orbit</source>
        <translation>Потеряет орбиту</translation>
    </message>
    <message>
        <source>At the closest pass, one step covers nearly three times the distance to the sun. RK4 ends with an error of %3, and Dormand–Prince with %4.</source>
        <translation>При наибольшем сближении один шаг покрывает почти три расстояния до солнца. В конце погрешность RK4 равна %3, а у Дорманда — Принса — %4.</translation>
    </message>
    <message>
        <source>A little worse, as its order is lower</source>
        <translation>Чуть хуже: его порядок ниже</translation>
    </message>
    <message>
        <source>The order is not the trouble. Most of its steps are spent where little happens, and too few are left for the sharp turn.</source>
        <translation>Дело не в порядке. Большая часть шагов уходит туда, где почти ничего не происходит, а на крутой поворот их не хватает.</translation>
    </message>
    <message>
        <source>Better, as it wastes no rejected steps</source>
        <translation>Лучше: у него нет отклонённых шагов</translation>
    </message>
    <message>
        <source>Dormand–Prince does throw away %5 tries. But it spends the rest where they matter, and its error is only %4.</source>
        <translation>Метод Дорманда — Принса и правда отбрасывает часть попыток (%5). Зато остальные он тратит там, где нужно, и его погрешность — всего %4.</translation>
    </message>
    <message>
        <source>The step dips at each pass of the sun, and each × is a rejected try. Now look at the error: it ends at %1, though the tolerance is 0.000001.

A tolerance limits the error of one step, not of the run. Small errors change the period, and the comet drifts out of phase. To check a result, repeat it with a tighter tolerance: a thousand times tighter gives %2 here.</source>
        <translation>Вблизи солнца шаг каждый раз уменьшается; × — отклонённая попытка. Теперь взгляните на погрешность: в конце она равна %1, хотя допуск — 0,000001.

Допуск ограничивает погрешность шага, а не всего расчёта. Малые погрешности меняют период, и комета всё больше уходит по фазе. Чтобы проверить результат, повторите расчёт с меньшим допуском: здесь допуск в тысячу раз строже даёт %2.</translation>
    </message>
    <message>
        <source>In the table of bodies, change the comet&apos;s velocity along y to −0.725, which makes the orbit almost a circle. What becomes of the steps? Then try −0.05.</source>
        <translation>В таблице «Тела» задайте комете скорость по y, равную −0,725: орбита станет почти круговой. Что будет с шагами? Затем попробуйте −0,05.</translation>
    </message>
    <message>
        <source>Error is not instability</source>
        <translation>Погрешность — не неустойчивость</translation>
    </message>
    <message>
        <source>This field carries a particle round a circle of radius 1. Euler&apos;s method follows the field&apos;s arrow for one step at a time. With a very short step, where is the particle after one turn?</source>
        <translation>Это поле несёт частицу по окружности радиуса 1. Метод Эйлера на каждом шаге идёт по стрелке поля. Где окажется частица через оборот, если шаг очень мал?</translation>
    </message>
    <message>
        <source>Back on the circle</source>
        <translation>Снова на окружности</translation>
    </message>
    <message>
        <source>A step along a tangent always ends outside the circle, however short it is. A shorter step makes the miss smaller, but never zero.</source>
        <translation>Шаг по касательной, даже самый короткий, кончается вне окружности. Чем он короче, тем меньше промах, но нулём тот не станет.</translation>
    </message>
    <message>
        <source>A little inside the circle</source>
        <translation>Чуть внутри окружности</translation>
    </message>
    <message>
        <source>A chord would cut inside. But Euler&apos;s method follows the tangent, and all of a tangent but one point lies outside.</source>
        <translation>Внутрь вела бы хорда. Но метод Эйлера идёт по касательной, а она вся, кроме одной точки, лежит снаружи.</translation>
    </message>
    <message>
        <source>A little outside the circle</source>
        <translation>Чуть снаружи окружности</translation>
    </message>
    <message>
        <source>By Pythagoras, each step multiplies the radius by √(1 + h²). With h = 0.01 the particle misses its true place by %1.</source>
        <translation>По теореме Пифагора каждый шаг умножает радиус на √(1 + h²). При h = 0,01 частица отклонится от истинного положения на %1.</translation>
    </message>
    <message>
        <source>Steps of 0.1, 0.05 and 0.025 miss by %1, %2 and %3 after one turn.

This is error. All three runs go round as they should, each halving of the step about halves the miss, and there is no step at which the behaviour suddenly changes.</source>
        <translation>Шаги 0,1; 0,05 и 0,025 дают за оборот промахи %1; %2 и %3.

Это погрешность. Все три расчёта идут по кругу, как и должны; вдвое меньший шаг даёт примерно вдвое меньший промах, и ни при каком шаге поведение не меняется скачком.</translation>
    </message>
    <message>
        <source>A feather drifts sideways and settles towards y = 0 by the law y′ = −5y. It starts at y = 1. What does Euler&apos;s method do with h = 0.5?</source>
        <translation>Перо сносит вбок, и оно оседает к y = 0 по закону y′ = −5y. Вначале y = 1. Что даст метод Эйлера при h = 0,5?</translation>
    </message>
    <message>
        <source>It settles, but too slowly</source>
        <translation>Перо осядет, но слишком медленно</translation>
    </message>
    <message>
        <source>Take one step: 1 − 0.5·5·1 = %1. That is past zero, and farther from it than the start.</source>
        <translation>Сделайте шаг: 1 − 0,5·5·1 = %1. Это уже по другую сторону от нуля и дальше от него, чем вначале.</translation>
    </message>
    <message>
        <source>It zigzags ever wider</source>
        <translation>Всё более широкий зигзаг</translation>
    </message>
    <message>
        <source>Each step multiplies y by 1 − 5h. That gives %1, then %2, then %3: every correction overshoots by more.</source>
        <translation>Каждый шаг умножает y на 1 − 5h. Выходит %1, затем %2, затем %3: с каждой поправкой перелёт всё больше.</translation>
    </message>
    <message>
        <source>It zigzags, and then settles</source>
        <translation>Зигзаг, который затем затухнет</translation>
    </message>
    <message>
        <source>That needs a factor between −1 and 0. Here the factor 1 − 5h is %1, so each swing is wider than the last.</source>
        <translation>Для этого нужен множитель между −1 и 0. Здесь же 1 − 5h = %1, так что каждый размах шире прежнего.</translation>
    </message>
    <message>
        <source>With h = 0.1 the feather settles. With h = 0.3 it zigzags and still settles. With h = 0.5 it is at y = %1 after 3 s, when it should be almost at zero.

This is instability. Past a sharp threshold, each step magnifies the error of the step before, and the result has nothing to do with the true motion.</source>
        <translation>При h = 0,1 перо оседает. При h = 0,3 оно идёт зигзагом, но всё же оседает. При h = 0,5 через 3 с выходит y = %1, а должен быть почти нуль.

Это неустойчивость. За чётким порогом каждый шаг усиливает погрешность предыдущего, и результат не имеет ничего общего с истинным движением.</translation>
    </message>
    <message>
        <source>On y′ = λy, an Euler step multiplies y by R = 1 + hλ. Nothing grows while hλ lies in the shaded disc, the stability region.

The feather has λ = −5, so its dot leaves the disc at h = 0.4.

The circle has λ = ±i, just outside the disc at any step. But there |R| exceeds 1 by only about h²/2, so the growth in one turn fades away with h.</source>
        <translation>Для y′ = λy шаг Эйлера умножает y на R = 1 + hλ. Роста нет, пока hλ лежит в закрашенном круге — области устойчивости.

У пера λ = −5, и его точка покидает круг при h = 0,4.

У окружности λ = ±i, и при любом шаге точки лежат чуть вне круга. Но там |R| больше 1 лишь примерно на h²/2, так что рост за оборот исчезает вместе с h.</translation>
    </message>
    <message>
        <source>At h = 0.4 the zigzag neither grows nor fades. Try 0.39 and 0.41, and watch the dot. Then set the rate to 20: what is the longest stable step now?</source>
        <translation>При h = 0,4 зигзаг не растёт и не затухает. Попробуйте 0,39 и 0,41, следя за точкой. Затем задайте «Коэффициент k» равным 20: каков теперь наибольший устойчивый шаг?</translation>
    </message>
    <message>
        <source>Euler&apos;s method by hand</source>
        <translation>Метод Эйлера вручную</translation>
    </message>
    <message>
        <source>A differential equation gives the slope at every point, and an initial value says where to start. Euler&apos;s method follows the slope for a step h, then asks for the slope again.

Take y′ = y with y(0) = 1, and h = 0.5. The slope at the start is 1, so the first step leads to 1 + 0.5·1 = %1.</source>
        <translation>Дифференциальное уравнение задаёт наклон в каждой точке, а начальное значение — откуда начать. Метод Эйлера делает по наклону шаг h и снова узнаёт наклон.

Возьмём y′ = y, y(0) = 1 и h = 0,5. Наклон в начале равен 1, так что первый шаг даёт 1 + 0,5·1 = %1.</translation>
    </message>
    <message>
        <source>At t = 0.5 the method has y = %1. Take the second step with a pencil, still with y′ = y and h = 0.5. What does it give at t = 1?</source>
        <translation>При t = 0,5 метод дал y = %1. Сделайте второй шаг на бумаге, по-прежнему для y′ = y и h = 0,5. Что получится при t = 1?</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>That keeps the first slope, 1. Each step takes a new slope at its own start, and here that is y = %1.</source>
        <translation>Так выйдет, если оставить первый наклон, 1. Но каждый шаг берёт новый наклон в своём начале, а здесь это y = %1.</translation>
    </message>
    <message>
        <source>%2</source>
        <translation>%2</translation>
    </message>
    <message>
        <source>The slope is now %1, so the step gives %1 + 0.5·%1 = %2.</source>
        <translation>Наклон теперь равен %1, и шаг даёт %1 + 0,5·%1 = %2.</translation>
    </message>
    <message>
        <source>%3</source>
        <translation>%3</translation>
    </message>
    <message>
        <source>That is e, the true value. The method does not know the solution; it only follows straight lines.</source>
        <translation>Это e, истинное значение. Метод не знает решения: он лишь идёт по прямым.</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>That adds the whole slope. A slope is a change per unit of time, so it must be multiplied by h.</source>
        <translation>Так выйдет, если прибавить наклон целиком. Но наклон — это изменение за единицу времени, его нужно умножить на h.</translation>
    </message>
    <message>
        <source>Take two more steps, and check them against the table. At t = 2 Euler has %1 where the true value is %2, an error of %3.

It falls short for two reasons. The true curve bends upwards, away from each tangent. And every step after the first starts too low, where the slope is too small as well.</source>
        <translation>Сделайте ещё два шага и сверьтесь с таблицей. При t = 2 метод Эйлера даёт %1, а истинное значение — %2; погрешность равна %3.

Причин отставания две. Истинная кривая загибается вверх, уходя от каждой касательной. А каждый шаг после первого начинается слишком низко, где и наклон занижен.</translation>
    </message>
    <message>
        <source>With h = 0.1, the error at t = 1 is %1. What happens to it with h = 0.05?</source>
        <translation>При h = 0,1 погрешность в момент t = 1 равна %1. Что с ней станет при h = 0,05?</translation>
    </message>
    <message>
        <source>It falls to about a half</source>
        <translation>Уменьшится примерно вдвое</translation>
    </message>
    <message>
        <source>It is %2. Each step makes about a quarter of the error, but there are twice as many steps.</source>
        <translation>Она равна %2. Погрешность каждого шага примерно вчетверо меньше, но шагов вдвое больше.</translation>
    </message>
    <message>
        <source>It falls to about a quarter</source>
        <translation>Уменьшится примерно вчетверо</translation>
    </message>
    <message>
        <source>That is true of one step&apos;s error. But it now takes twice as many steps to reach t = 1, and the error there is %2.</source>
        <translation>Это верно для погрешности одного шага. Но до t = 1 теперь вдвое больше шагов, и погрешность там равна %2.</translation>
    </message>
    <message>
        <source>It grows, since there are more steps</source>
        <translation>Вырастет: ведь шагов больше</translation>
    </message>
    <message>
        <source>There are twice as many, but each is about four times as accurate. The error falls to %2.</source>
        <translation>Их вдвое больше, но каждый примерно вчетверо точнее. Погрешность падает до %2.</translation>
    </message>
    <message>
        <source>On this equation each step multiplies y by 1 + h, while the true solution is multiplied by exp(h). The method keeps the first two terms of the series and drops the rest, about h²/2.

It takes 1/h steps to reach t = 1, so the error there is proportional to h. Euler&apos;s method is of first order: one more correct digit costs ten times the work.</source>
        <translation>В этом уравнении каждый шаг умножает y на 1 + h, а истинное решение умножается на exp(h). Метод оставляет два первых члена ряда и отбрасывает остаток, около h²/2.

До t = 1 нужно 1/h шагов, поэтому погрешность там пропорциональна h. Метод Эйлера имеет первый порядок: ещё одна верная цифра требует вдесятеро больше работы.</translation>
    </message>
    <message>
        <source>Which step brings the error at t = 1 down to 0.01? Estimate it from error ≈ e·h/2, then set the step and read the table. Choose a step that divides 1.</source>
        <translation>При каком шаге погрешность в момент t = 1 снизится до 0,01? Оцените его из условия: погрешность ≈ e·h/2. Затем задайте шаг и сверьтесь с таблицей. Шаг должен укладываться в 1 целое число раз.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Between two bounces the ball flies by a simple formula. Only at a bounce does anything new happen. Such an instant is an event.

So the program solves for the time τ until the next impact, jumps there, reverses the velocity and multiplies it by the restitution e. Then it predicts again. Its work depends on the number of events, and not on the time between them.</source>
        <translation>Между отскоками мячик летит по простой формуле. Что-то новое происходит только при отскоке. Такой момент называют событием.

Поэтому программа находит время τ до следующего удара, сразу переходит к нему, разворачивает скорость и умножает её на коэффициент восстановления e. Затем предсказывает снова. Объём работы зависит от числа событий, а не от времени между ними.</translation>
    </message>
    <message>
        <source>With e = 0.5, the ball left the floor at %1 m/s, half the speed at which it landed. Now it is at the top of that hop, at %2 m.

The inspector shows how the next impact was predicted. The quadratic has two roots: one is the bounce that has just happened, and the other is the one to come.</source>
        <translation>При e = 0,5 мячик отскочил со скоростью %1 м/с — вдвое меньшей, чем при падении. Сейчас он в верхней точке прыжка, на высоте %2 м.

На панели «Внутри шага» видно, как предсказан следующий удар. У квадратного уравнения два корня: один — только что случившийся отскок, другой — предстоящий.</translation>
    </message>
    <message>
        <source>The first fall takes 1 s, and so does the first hop. Each bounce halves the speed, and with it the duration of the next hop. When does the ball stop bouncing?</source>
        <translation>Первое падение длится 1 с, первый прыжок — тоже. Каждый отскок вдвое уменьшает скорость, а с ней и время следующего прыжка. Когда мячик перестанет прыгать?</translation>
    </message>
    <message>
        <source>At 3 s, after infinitely many bounces</source>
        <translation>Через 3 с, после бесконечного числа отскоков</translation>
    </message>
    <message>
        <source>The times add up to 1 + 1 + 1/2 + 1/4 + … = 3 s. There are %1 bounces by 2.9 s, %2 by 2.999 s and %3 by 2.99999 s.</source>
        <translation>Сумма времён: 1 + 1 + 1/2 + 1/4 + … = 3 с. Число отскоков к 2,9 с равно %1, к 2,999 с — %2, к 2,99999 с — %3.</translation>
    </message>
    <message>
        <source>Never: half of a speed is never zero</source>
        <translation>Никогда: половина скорости — не нуль</translation>
    </message>
    <message>
        <source>There is indeed no last bounce. But infinitely many hops can fit into a finite time, if their times form a convergent series.</source>
        <translation>Последнего отскока и правда нет. Но бесконечно много прыжков умещаются в конечное время, если их длительности образуют сходящийся ряд.</translation>
    </message>
    <message>
        <source>After a few bounces, when its energy is spent</source>
        <translation>Через несколько отскоков, когда иссякнет энергия</translation>
    </message>
    <message>
        <source>A bounce takes three quarters of the energy of the hop, never all of it. By 2.99999 s there have been %3 bounces, and more follow.</source>
        <translation>Отскок отнимает три четверти энергии прыжка, но не всю. К 2,99999 с отскоков уже %3, и будут ещё.</translation>
    </message>
    <message>
        <source>The hops form a geometric series, so they end at a finite time. A program that insisted on handling every event would never get past it.

It needs one more rule. Korak puts the ball to rest once a hop is too short to show in the digits of t. From then on the ball only slides.</source>
        <translation>Прыжки образуют геометрическую прогрессию и потому кончаются за конечное время. Программа, которая обрабатывала бы все события до единого, никогда не прошла бы этот момент.

Нужно ещё одно правило. Korak переводит мячик в покой, когда прыжок так краток, что не меняет цифр t. Дальше мячик только скользит.</translation>
    </message>
    <message>
        <source>The first fall still takes 1 s. Work out when the ball will come to rest with a restitution of 0.8, then set it and check. Which restitution gives exactly 7 s?</source>
        <translation>Первое падение по-прежнему длится 1 с. Вычислите, когда мячик перестанет прыгать при коэффициенте восстановления 0,8, затем задайте его и проверьте. Какой коэффициент даст ровно 7 с?</translation>
    </message>
    <message>
        <source>Fluids: particles, grids and both</source>
        <translation>Жидкости: частицы, сетки и их гибрид</translation>
    </message>
    <message>
        <source>A column of water collapses, computed in three ways: by particles that move with the water, by a grid that stands still while the water passes, and by both.

The chart compares the front with an experiment by Martin and Moyce. At 0.108 s they measured about 0.13 m; the runs give %1, %2 and %3 m. The methods agree on the bulk of the flow, and differ in the splashes.</source>
        <translation>Обрушение столба воды рассчитано тремя способами: частицами, которые движутся с водой; неподвижной сеткой, сквозь которую вода течёт; и их гибридом.

График сравнивает фронт с опытом Мартина и Мойса. В момент 0,108 с они измерили около 0,13 м; расчёты дают %1; %2 и %3 м. Основное течение у методов совпадает, различаются брызги.</translation>
    </message>
    <message>
        <source>Particles carry the mass, so none is lost, and the surface is simply where they end. The hard part is to keep water from compressing.

Each particle estimates its density ρ from its neighbours, with a weight W that falls with distance. Position-based fluids treat that density like the length of a rope&apos;s link: let the particles fly, then move them apart where they are too dense.</source>
        <translation>Массу несут частицы, поэтому она не теряется, а поверхность — просто там, где они кончаются. Трудно другое: не дать воде сжиматься.

Каждая частица оценивает свою плотность ρ по соседям, с весом W, убывающим с расстоянием. Позиционный метод обращается с плотностью как с длиной звена верёвки: даёт частицам пролететь, а затем раздвигает их там, где слишком плотно.</translation>
    </message>
    <message>
        <source>A grid stores the velocity u at fixed places. A step first carries the velocity along with the flow: each place looks back to where its fluid came from, and interpolates there. This is advection.

Then it solves for the pressure p that makes as much leave each cell as enters it. Neighbours are known in advance, and the fluid does not compress.</source>
        <translation>Сетка хранит скорость u в неподвижных точках. Сначала шаг переносит скорость по течению: для каждой точки находят, откуда пришла её жидкость, и там интерполируют. Это адвекция.

Затем находят давление p, при котором из каждой ячейки вытекает столько же, сколько втекает. Соседи известны заранее, а жидкость не сжимается.</translation>
    </message>
    <message>
        <source>These vortices have no viscosity, so they should spin for ever with an energy of %1 J/kg. What happens to their energy on a grid of 32 by 32 cells?</source>
        <translation>Вязкости здесь нет, так что вихри должны вращаться вечно с энергией %1 Дж/кг. Что станет с их энергией на сетке 32 на 32 ячейки?</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Не изменится</translation>
    </message>
    <message>
        <source>It does in the model. But the grid only keeps the flow from compressing; nothing in the method keeps its energy.</source>
        <translation>В модели — да. Но сетка лишь не даёт жидкости сжиматься; энергию в этом методе ничто не сохраняет.</translation>
    </message>
    <message>
        <source>It grows, as with Euler&apos;s spring</source>
        <translation>Вырастет, как у пружины в методе Эйлера</translation>
    </message>
    <message>
        <source>An interpolated value lies between its neighbours, so advection cannot make a new peak. It can only wear peaks down.</source>
        <translation>Интерполированное значение лежит между соседними, поэтому адвекция не создаёт новых пиков. Она может их только сглаживать.</translation>
    </message>
    <message>
        <source>It drains away</source>
        <translation>Будет убывать</translation>
    </message>
    <message>
        <source>Each interpolation averages neighbours, which acts like viscosity. After 5 s, %2 J/kg is left. This is numerical diffusion.</source>
        <translation>Каждая интерполяция усредняет соседей и действует как вязкость. Через 5 с остаётся %2 Дж/кг. Это численная диффузия.</translation>
    </message>
    <message>
        <source>The material point method uses both. Particles p carry mass, velocity and deformation, so nothing has to be advected on a grid. In each step they hand mass and momentum to the nearby nodes i, with weights w. The grid applies the forces, and hands the velocity back.

Water, jelly and snow differ only in how a particle turns its deformation into stress.</source>
        <translation>Метод материальных точек сочетает оба подхода. Частицы p несут массу, скорость и деформацию, так что адвекция на сетке не нужна. На каждом шаге они передают массу и импульс ближайшим узлам i с весами w. Сетка прикладывает силы и возвращает скорость частицам.

Вода, желе и снег различаются лишь тем, как частица превращает деформацию в напряжение.</translation>
    </message>
    <message>
        <source>The formula: jump to any time</source>
        <translation>Формула: сразу в любой момент</translation>
    </message>
    <message>
        <source>A ball is let go from H = 5 m, with g = 10 m/s². Its equation can be solved on paper, so the program only has to put t into the solution.

At 0.6 s the height is %1 m and the velocity is %2 m/s. No earlier instant was computed on the way. The height chart is one parabola, repeated after each elastic bounce.</source>
        <translation>Мячик отпускают с высоты H = 5 м при g = 10 м/с². Его уравнение решается на бумаге, и программе остаётся подставить t в решение.

В момент 0,6 с высота равна %1 м, а скорость — %2 м/с. Ни одного более раннего момента вычислять не пришлось. График высоты — одна парабола, повторяющаяся после каждого упругого отскока.</translation>
    </message>
    <message>
        <source>The fall from 5 m takes 1 s, and a bounce loses nothing. Where is the ball at t = 1001.5 s?</source>
        <translation>Падение с 5 м длится 1 с, а отскок идёт без потерь. Где мячик при t = 1001,5 с?</translation>
    </message>
    <message>
        <source>At %1 m, on the way down</source>
        <translation>На высоте %1 м, летит вниз</translation>
    </message>
    <message>
        <source>That is half a second after a top, as at 1000.5 s. The ball lands at 1001 s, so by 1001.5 s it is rising.</source>
        <translation>Так бывает через полсекунды после верхней точки, например в 1000,5 с. В 1001 с мячик ударяется о пол и в 1001,5 с уже поднимается.</translation>
    </message>
    <message>
        <source>At %1 m, on the way up</source>
        <translation>На высоте %1 м, летит вверх</translation>
    </message>
    <message>
        <source>The motion repeats every 2 s, so there is a top at 1002 s. Half a second before it the ball is rising at %2 m/s.</source>
        <translation>Движение повторяется каждые 2 с, значит, в 1002 с мячик в верхней точке. За полсекунды до неё он поднимается со скоростью %2 м/с.</translation>
    </message>
    <message>
        <source>At 2.5 m, half way up</source>
        <translation>На высоте 2,5 м, на полпути вверх</translation>
    </message>
    <message>
        <source>Half the time is not half the height. The ball is fastest near the floor, and climbs three quarters of the way in the first half second.</source>
        <translation>Половина времени — не половина высоты. У пола мячик быстрее всего и за первые полсекунды проходит три четверти подъёма.</translation>
    </message>
    <message>
        <source>Here is that instant, after %1 bounces. The formula gives %2 m, for the same work as at any other time.

The second run gets there by ticks of 0.01 s. It finds %3 m too, but only after %4 steps, because each state comes from the one before. Twice as far would cost it twice as much.</source>
        <translation>Вот этот момент; число отскоков — %1. Формула даёт %2 м, и работы на это уходит столько же, сколько для любого другого момента.

Второй расчёт идёт сюда тиками по 0,01 с. Он тоже получает %3 м, но лишь на шаге %4: каждое состояние вычисляется из предыдущего. Вдвое дальше — вдвое дороже.</translation>
    </message>
    <message>
        <source>The bounces are folded into the formula. With the period T, find the number n of the nearest top and the time τ from that top. The rest is one free fall.

A formula has no step, so no error piles up. But few models have one: a double pendulum has none, and neither have three bodies under gravity. We use the formulas that exist to test the methods that work without them.</source>
        <translation>Отскоки учтены в самой формуле. Зная период T, найдём номер n ближайшей верхней точки и время τ от неё. Остаётся одно свободное падение.

У формулы нет шага, и погрешность не копится. Но формулы есть у немногих моделей: их нет ни для двойного маятника, ни для трёх тяготеющих тел. На известных формулах мы проверяем методы, которые обходятся без них.</translation>
    </message>
    <message>
        <source>Frames are not ticks</source>
        <translation>Кадры — не тики</translation>
    </message>
    <message>
        <source>A frame is one picture on the screen. A tick is one step of the physics.

A game takes one tick of 1/60 s in each frame. At 60 frames a second its ball moves %1 m sideways in a second. How far does it move in a second at 144 frames a second?</source>
        <translation>Кадр — одно изображение на экране. Тик — один шаг физики.

Игра делает в каждом кадре один тик в 1/60 с. При 60 кадрах в секунду её мячик за секунду смещается вбок на %1 м. На сколько он сместится за секунду при 144 кадрах в секунду?</translation>
    </message>
    <message>
        <source>%1 m, only more smoothly</source>
        <translation>На %1 м, только плавнее</translation>
    </message>
    <message>
        <source>That is what should happen. But this loop counts frames and never looks at the clock, so more frames mean more ticks.</source>
        <translation>Так должно быть. Но этот цикл считает кадры и не смотрит на часы: больше кадров — больше тиков.</translation>
    </message>
    <message>
        <source>%2 m</source>
        <translation>На %2 м</translation>
    </message>
    <message>
        <source>In one real second it takes 144 ticks of 1/60 s, which is 2.4 s of simulated time. The whole game runs too fast.</source>
        <translation>За реальную секунду проходит 144 тика по 1/60 с, то есть 2,4 с модельного времени. Вся игра идёт слишком быстро.</translation>
    </message>
    <message>
        <source>Less than %1 m</source>
        <translation>Меньше чем на %1 м</translation>
    </message>
    <message>
        <source>Each frame is shorter, but its tick is still 1/60 s. The ball moves as far in each frame as before, and there are more frames.</source>
        <translation>Кадр стал короче, но его тик — всё те же 1/60 с. За кадр мячик проходит прежний путь, а кадров больше.</translation>
    </message>
    <message>
        <source>An easy repair: let each step be as long as its frame. The speed is now right on every screen.

One computer has frames of 16 ms. On another they alternate between 8 ms and 24 ms. Both use Euler&apos;s method. After 0.32 s, are the two balls at the same height?</source>
        <translation>Простое решение: пусть шаг длится столько же, сколько кадр. Теперь скорость верна на любом экране.

На одном компьютере кадры длятся по 16 мс, на другом — попеременно 8 мс и 24 мс. На обоих работает метод Эйлера. Будут ли мячики через 0,32 с на одной высоте?</translation>
    </message>
    <message>
        <source>Yes: the same time has passed</source>
        <translation>Да: прошло одно и то же время</translation>
    </message>
    <message>
        <source>The true height depends only on the time, but the error depends on the steps. The balls are at %1 m and %2 m.</source>
        <translation>Истинная высота зависит только от времени, но погрешность — от шагов. Мячики окажутся на высотах %1 м и %2 м.</translation>
    </message>
    <message>
        <source>Yes: short and long steps cancel</source>
        <translation>Да: короткие шаги возместят длинные</translation>
    </message>
    <message>
        <source>A step&apos;s error grows as h², so a long step adds more than a short one saves: 8² + 24² is more than 16² + 16².</source>
        <translation>Погрешность шага растёт как h², и длинный шаг добавляет больше, чем сберегает короткий: 8² + 24² больше, чем 16² + 16².</translation>
    </message>
    <message>
        <source>No: the steps change the result</source>
        <translation>Нет: результат зависит от шагов</translation>
    </message>
    <message>
        <source>They are at %1 m and %2 m. The result now depends on how busy the computer was, so no run can be repeated exactly.</source>
        <translation>Их высоты — %1 м и %2 м. Результат теперь зависит от загрузки компьютера, и ни один расчёт нельзя повторить в точности.</translation>
    </message>
    <message>
        <source>The sound repair keeps h fixed. Each frame adds its length Δt to a store A of time still to be simulated. Take as many whole ticks n as fit, and carry the rest over.

A frame may get several ticks or none, as the chart shows for 25 and 144 frames a second. Both runs go through the same states. They keep up with real time as long as a tick takes less than h to compute.</source>
        <translation>Надёжное решение — постоянный шаг h. Каждый кадр добавляет свою длину Δt в запас A ещё не рассчитанного времени. Делаем столько целых тиков n, сколько в нём уместится, а остаток переносим.

На кадр может прийтись несколько тиков или ни одного: это видно на графике для 25 и 144 кадров в секунду. Оба расчёта проходят одни и те же состояния. Они успевают за реальным временем, пока тик вычисляется быстрее, чем за h.</translation>
    </message>
    <message>
        <source>A simulation is deterministic if the same start and inputs always give the same states. Even these random balls are: their places come from a generator that starts from one number, the seed.

All three runs have uneven frames. The first two use a fixed step, and agree to the last bit. The third steps by its frames, and collisions magnify the difference until it is another motion.</source>
        <translation>Симуляция детерминирована, если одни и те же начальное состояние и действия пользователя всегда дают те же состояния. Это верно даже для случайных шаров: их расставляет генератор, который начинает с одного числа — зерна.

Во всех трёх расчётах кадры неравные. У первых двух шаг постоянный, и они совпадают до последнего бита. У третьего шаг длиной в кадр, и столкновения усиливают различие, пока движение не станет совсем другим.</translation>
    </message>
    <message>
        <source>Note where the balls end up. Change the seed to 2, then back to 1: does the same picture return? Now change the temperature from 3 to 3.001 and compare again.</source>
        <translation>Запомните, где оказались шары. Смените зерно генератора на 2, затем снова на 1: вернётся ли прежняя картина? Теперь измените температуру с 3 на 3,001 и сравните ещё раз.</translation>
    </message>
    <message>
        <source>A box of balls in real time</source>
        <translation>Ящик с шарами в реальном времени</translation>
    </message>
    <message>
        <source>Ten thousand balls, on ticks of 5 ms. To keep up with real time, the computer must finish 200 ticks in every second, and draw as well.

The real-time figures show how yours is doing: ticks and frames in a second, and the time spent on moving, colliding and drawing. Whatever they say, the collisions are elastic and the energy stays at %1 J.</source>
        <translation>Десять тысяч шаров, тики по 5 мс. Чтобы успевать за реальным временем, компьютер должен делать 200 тиков в секунду, да ещё и рисовать.

Как справляется ваш, видно по показателям реального времени: тики и кадры в секунду, время на движение, удары и отрисовку. При любых показателях столкновения упруги, а энергия остаётся равной %1 Дж.</translation>
    </message>
    <message>
        <source>Moving N balls is cheap. Finding those that touch is not: testing every pair would take 50 million tests in each tick.

So the box is cut into cells at least one diameter wide. A ball can touch only those in its own cell and the 26 around it. At a given density that is a fixed number of tests for each ball, and the work grows as N rather than N².</source>
        <translation>Сдвинуть N шаров дёшево. Найти соприкасающиеся — нет: перебор всех пар потребовал бы 50 миллионов проверок на тик.

Поэтому ящик делят на ячейки шириной не меньше диаметра. Шар может коснуться лишь шаров из своей ячейки и 26 соседних. При заданной плотности число проверок на шар постоянно, и работа растёт как N, а не как N².</translation>
    </message>
    <message>
        <source>The solver takes fixed ticks in one thread, and the window draws in another. On a weak graphics card the window manages 5 frames a second instead of 60. How does that change the state at t = 2 s?</source>
        <translation>Решатель делает постоянные тики в одном потоке, а окно рисует в другом. На слабой видеокарте окно выдаёт 5 кадров в секунду вместо 60. Как это изменит состояние при t = 2 с?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Никак</translation>
    </message>
    <message>
        <source>The ticks are the same, and drawing only reads their result. These two runs, at 60 and 5 frames a second, agree to the last bit.</source>
        <translation>Тики те же, а отрисовка лишь читает их результат. Эти два расчёта, при 60 и 5 кадрах в секунду, совпадают до последнего бита.</translation>
    </message>
    <message>
        <source>More collisions are missed</source>
        <translation>Будет пропущено больше столкновений</translation>
    </message>
    <message>
        <source>Contacts are tested at every tick, not at every frame. You see fewer of the states, but all of them are computed.</source>
        <translation>Контакты проверяются на каждом тике, а не в каждом кадре. Вы видите меньше состояний, но вычисляются они все.</translation>
    </message>
    <message>
        <source>The balls have gone a twelfth as far</source>
        <translation>Шары пройдут в 12 раз меньший путь</translation>
    </message>
    <message>
        <source>That happens with one tick in each frame. Here the solver does not wait for the window, and takes its %1 ticks either way.</source>
        <translation>Так бывает при одном тике на кадр. Здесь решатель не ждёт окна, и число тиков в обоих случаях равно %1.</translation>
    </message>
    <message>
        <source>If the window reads the balls while the solver writes them, it may draw half from one tick and half from the next: a state that never existed. This is a data race.

A lock lets only one thread at the balls at a time. The picture is now whole, but the threads take turns. With S the time to compute a frame&apos;s ticks and D the time to draw it, a frame takes their sum, as it would with one thread.</source>
        <translation>Если окно читает данные шаров, пока решатель их пишет, оно может взять половину из одного тика, а половину из следующего и нарисовать состояние, которого не было. Это гонка данных.

Блокировка допускает к шарам только один поток за раз. Картинка теперь цельная, но потоки работают по очереди. Если тики кадра вычисляются за время S, а рисуется он за D, то кадр займёт их сумму, как и с одним потоком.</translation>
    </message>
    <message>
        <source>Better: between two ticks the solver copies what the window needs, at a small cost C, and hands it over. Nobody changes this snapshot again, so it needs no lock, and both threads work at once.

Korak does this, and sends a new snapshot only when the last has been taken. A slow window skips states. A slow solver falls behind real time, but never lengthens its step.</source>
        <translation>Лучше так: между тиками решатель за малое время C копирует то, что нужно окну, и передаёт ему. Этот снимок уже никто не меняет, поэтому блокировка не нужна и потоки работают одновременно.

Korak так и делает, причём новый снимок отправляет, лишь когда забран прежний. Медленное окно пропускает состояния. Медленный решатель отстаёт от реального времени, но шаг не удлиняет никогда.</translation>
    </message>
    <message>
        <source>Use the two sliders by the real-time figures. Slow each frame by 100 ms, and watch the ticks in a second. Then slow each tick instead. Which of the two makes the run fall behind?</source>
        <translation>Возле показателей реального времени есть два ползунка. Замедлите отрисовку на 100 мс на кадр и следите за числом тиков в секунду. Затем вместо этого замедлите решатель. В каком случае расчёт отстаёт?</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Твёрдые тела</translation>
    </message>
    <message>
        <source>Two equal blocks of 1 kg float at rest. The same constant force of 0.5 N acts on each: on the first at its centre of mass, on the second at a point on its edge. Whose centre has gone farther after 2 s?</source>
        <translation>Два одинаковых бруска по 1 кг покоятся в невесомости. На каждый действует одна и та же постоянная сила 0,5 Н: на первый — в центре масс, на второй — в точке на краю. Чей центр уйдёт дальше за 2 с?</translation>
    </message>
    <message>
        <source>The first: the second spends force on turning</source>
        <translation>Первого: у второго сила тратится на вращение</translation>
    </message>
    <message>
        <source>A force is not shared between moving and turning. It does both in full, and each centre goes %1 m.</source>
        <translation>Сила не делится между перемещением и вращением. Она целиком идёт и на то и на другое, и каждый центр проходит %1 м.</translation>
    </message>
    <message>
        <source>The second: it has leverage</source>
        <translation>Второго: у силы есть плечо</translation>
    </message>
    <message>
        <source>The lever arm gives a torque, which turns the block. It adds nothing to the total force, and each centre goes %1 m.</source>
        <translation>Плечо даёт момент, который вращает брусок. К суммарной силе он ничего не добавляет, и каждый центр проходит %1 м.</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Оба уйдут одинаково</translation>
    </message>
    <message>
        <source>The centre of mass obeys F = m·a wherever the force acts. The first goes %1 m, and the second %2 m.</source>
        <translation>Центр масс подчиняется закону F = m·a, где бы ни была приложена сила. Первый проходит %1 м, второй — %2 м.</translation>
    </message>
    <message>
        <source>The centres keep level, but the second block also turns. After 2 s it has a kinetic energy of %2 J, against %1 J for the first.

The extra energy is not free. As the block turns, the point where the force acts moves farther than the centre does, so the same force does more work.</source>
        <translation>Центры идут вровень, но второй брусок ещё и вращается. Через 2 с его кинетическая энергия равна %2 Дж против %1 Дж у первого.

Лишняя энергия не даётся даром. Брусок поворачивается, точка приложения силы проходит больший путь, чем центр, и та же сила совершает больше работы.</translation>
    </message>
    <message>
        <source>A rigid body adds two things to a particle&apos;s state: an orientation, kept as a unit quaternion q, and an angular velocity ω. That makes 13 numbers.

The torque τ turns the body as the force moves it. But the inertia I differs from axis to axis, and the axes turn with the body. Written along those axes, the law gains a term by which ω can change with no torque at all.</source>
        <translation>У абсолютно твёрдого тела к состоянию частицы добавляются ориентация — единичный кватернион q — и угловая скорость ω. Всего 13 чисел.

Момент τ вращает тело так же, как сила его движет. Но момент инерции I у разных осей разный, а оси поворачиваются вместе с телом. В этих осях в законе появляется член, из-за которого ω может меняться и без всякого момента сил.</translation>
    </message>
    <message>
        <source>A block shaped like a book spins freely at 6 rad/s, almost exactly about one of its three axes. No force acts on it. About which axis does it fail to keep spinning steadily?</source>
        <translation>Брусок в форме книги свободно вращается со скоростью 6 рад/с почти точно вокруг одной из трёх своих осей. Силы на него не действуют. Вокруг какой оси он не сможет вращаться ровно?</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>Вокруг самой длинной</translation>
    </message>
    <message>
        <source>That axis has the least inertia, and the spin about it is stable. In the first run it is still %1 rad/s after 3.5 s.</source>
        <translation>У этой оси момент инерции наименьший, и вращение устойчиво. В первом расчёте через 3,5 с его скорость всё ещё %1 рад/с.</translation>
    </message>
    <message>
        <source>The middle one</source>
        <translation>Вокруг средней</translation>
    </message>
    <message>
        <source>A small wobble grows exponentially until the block turns over. In the second run the spin about that axis is %2 rad/s after 3.5 s.</source>
        <translation>Малое покачивание растёт экспоненциально, пока брусок не перевернётся. Во втором расчёте через 3,5 с угловая скорость вокруг этой оси равна %2 рад/с.</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>Вокруг самой короткой</translation>
    </message>
    <message>
        <source>That axis has the most inertia, and the spin about it is stable. In the third run it is still %3 rad/s after 3.5 s.</source>
        <translation>У этой оси момент инерции наибольший, и вращение устойчиво. В третьем расчёте через 3,5 с его скорость всё ещё %3 рад/с.</translation>
    </message>
    <message>
        <source>None: nothing acts on it</source>
        <translation>Такой оси нет: на него ничто не действует</translation>
    </message>
    <message>
        <source>That keeps the angular momentum fixed in space, but not the body. About the middle axis it turns over again and again.</source>
        <translation>Поэтому в пространстве неподвижен момент импульса, но не само тело. Вращаясь вокруг средней оси, оно переворачивается снова и снова.</translation>
    </message>
    <message>
        <source>Watch the arrow L, the angular momentum. It never moves, while the block turns over around it. Its length stays at %1 J·s, and the energy at %2 J.

This looks like a numerical instability, but this run is the exact solution. When a simulation surprises you, check what it should conserve and shorten the step. What survives both may well be physics.</source>
        <translation>Следите за стрелкой L — моментом импульса. Она неподвижна, а брусок кувыркается вокруг неё. Её длина остаётся равной %1 Дж·с, а энергия — %2 Дж.

Похоже на численную неустойчивость, но этот расчёт — точное решение. Если симуляция вас удивила, проверьте величины, которые должны сохраняться, и уменьшите шаг. То, что выдержит обе проверки, вполне может быть физикой.</translation>
    </message>
    <message>
        <source>Cut the wobble in the angular velocity from 0.05 to 0.005, then to 0.0005. How much later does the first flip come each time? Then make two edges of the block equal.</source>
        <translation>Уменьшите малую составляющую угловой скорости с 0,05 до 0,005, затем до 0,0005. Насколько позже каждый раз наступает первый кувырок? Потом сделайте два ребра бруска равными.</translation>
    </message>
    <message>
        <source>Midpoint, RK4 and order</source>
        <translation>Средняя точка, RK4 и порядок</translation>
    </message>
    <message>
        <source>Euler&apos;s slope is right only at the start of the step. The midpoint method uses it for a trial half step, measures the slope there, and takes the whole step from the start with that better slope.

Click the stages in the inspector to see the step built. On this circle, with h = 1, Euler misses by %1 and the midpoint method by %2.</source>
        <translation>В методе Эйлера наклон верен только в начале шага. Метод средней точки делает по нему пробный полушаг, находит наклон там и с этим, более точным наклоном делает целый шаг из начала.

Щёлкайте стадии на панели «Внутри шага», чтобы увидеть, как строится шаг. На этой окружности при h = 1 метод Эйлера промахивается на %1, а метод средней точки — на %2.</translation>
    </message>
    <message>
        <source>RK4 measures four slopes: one at the start, two in the middle and one at the end. Each trial point is reached with the slope before it.

The weights are chosen so that the step matches the Taylor series of the solution up to h⁴. The same step now misses by %1.</source>
        <translation>RK4 находит четыре наклона: один в начале, два в середине и один в конце. К каждой пробной точке ведёт предыдущий наклон.

Веса подобраны так, чтобы шаг совпадал с рядом Тейлора для решения вплоть до h⁴. Промах того же шага теперь равен %1.</translation>
    </message>
    <message>
        <source>Back to y′ = y. One step of RK4 makes an error proportional to h⁵. We halve the step from 0.1 to 0.05. By about what factor does the error at t = 1 fall?</source>
        <translation>Вернёмся к y′ = y. Погрешность одного шага RK4 пропорциональна h⁵. Уменьшим шаг вдвое, с 0,1 до 0,05. Примерно во сколько раз упадёт погрешность при t = 1?</translation>
    </message>
    <message>
        <source>That is Euler&apos;s factor. RK4 does much better: its error falls from %1 to %2.</source>
        <translation>Так у метода Эйлера. RK4 гораздо лучше: его погрешность падает с %1 до %2.</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>That is the midpoint method&apos;s factor. The 4 in RK4 is the power of h, and the error falls from %1 to %2.</source>
        <translation>Так у метода средней точки. Четвёрка в названии RK4 — это степень h, и погрешность падает с %1 до %2.</translation>
    </message>
    <message>
        <source>16</source>
        <translation>16</translation>
    </message>
    <message>
        <source>Each step is 32 times as accurate, but there are twice as many. The error falls from %1 to %2.</source>
        <translation>Каждый шаг в 32 раза точнее, но шагов вдвое больше. Погрешность падает с %1 до %2.</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>That holds for a single step: %3 against %4. But it takes twice as many steps to reach t = 1.</source>
        <translation>Это верно для одного шага: %3 против %4. Но до t = 1 шагов теперь вдвое больше.</translation>
    </message>
    <message>
        <source>The local error ε is that of one step from the true state. The global error E is what has built up by a fixed time T. That takes T/h steps, so one power of h is lost. The power p that remains is the order.

On logarithmic axes a power is a slope. Read off 1, 2 and 4 for the global errors, and 2, 3 and 5 for the local ones. At the bottom, rounding takes over.</source>
        <translation>Локальную погрешность ε даёт один шаг из истинного состояния. Глобальная погрешность E накапливается к заданному моменту T. На это уходит T/h шагов, и одна степень h теряется. Оставшаяся степень p и есть порядок.

В логарифмических осях степень — это наклон. У глобальных погрешностей он равен 1, 2 и 4, у локальных — 2, 3 и 5. Внизу графика всё решает округление.</translation>
    </message>
    <message>
        <source>A step of RK4 costs four evaluations of f, so equal steps are not a fair race. Here each method gets %1 evaluations: 40 steps of Euler, 20 of midpoint, or 10 of RK4.

Their errors are %2, %3 and %4. On the chart of error against cost, the lowest line is the best buy. High order wins, provided that the motion is smooth.</source>
        <translation>Шаг RK4 стоит четырёх вычислений f, так что сравнивать при равных шагах нечестно. Здесь число вычислений у всех равно %1: это 40 шагов Эйлера, 20 шагов средней точки или 10 шагов RK4.

Их погрешности — %2; %3 и %4. На графике «Погрешность и затраты» выгоднее тот метод, чья линия ниже. Высокий порядок выигрывает, если движение гладкое.</translation>
    </message>
    <message>
        <source>Order needs smooth motion. Late bounces cut RK4 to a ragged first order. Set “Floor on ticks” to Locate, which finds each impact inside its step, and watch the error.</source>
        <translation>Для порядка нужна гладкость. Из-за запоздалых отскоков у RK4 остаётся лишь неровный первый порядок. В поле «Удар о пол» выберите «Поиск удара», чтобы находить каждый удар внутри шага, и следите за погрешностью.</translation>
    </message>
    <message>
        <source>The rope: springs against constraints</source>
        <translation>Верёвка: пружины и связи</translation>
    </message>
    <message>
        <source>The simplest rope is a chain of masses m, joined by springs of stiffness k and rest length L. Each spring pulls along itself, in proportion to its extension.

A spring must stretch to carry a load. This rope of 16 nodes is 2 m long, but it hangs down to y = %1 m under its own weight. A real rope would hardly stretch at all.</source>
        <translation>Простейшая верёвка — цепочка масс m, соединённых пружинами с жёсткостью k и длиной в покое L. Каждая пружина тянет вдоль себя пропорционально удлинению.

Чтобы держать груз, пружина должна растянуться. Длина этой верёвки из 16 узлов — 2 м, но под своим весом она свисает до y = %1 м. Настоящая верёвка почти не растянулась бы.</translation>
    </message>
    <message>
        <source>Now the rope is let go from the horizontal. Semi-implicit Euler swings it well with h = 0.004 s. To cure the stretch, we make the springs ten times as stiff and keep the step. What happens?</source>
        <translation>Теперь отпустим верёвку из горизонтального положения. Полунеявный Эйлер при h = 0,004 с хорошо передаёт её качание. Чтобы убрать растяжение, сделаем пружины вдесятеро жёстче, не меняя шага. Что будет с верёвкой?</translation>
    </message>
    <message>
        <source>It swings as before, with a tenth of the stretch</source>
        <translation>Качается как прежде, растягиваясь вдесятеро меньше</translation>
    </message>
    <message>
        <source>The exact solution would. But stiffer springs also vibrate faster, and this step is now too long for them.</source>
        <translation>В точном решении — да. Но более жёсткие пружины и колеблются быстрее, и этот шаг для них уже слишком велик.</translation>
    </message>
    <message>
        <source>It flies apart</source>
        <translation>Разлетается</translation>
    </message>
    <message>
        <source>The fastest vibration has ω ≈ 2√(k/m), and the method needs h·ω &lt; 2. We have raised h·ω from 0.8 to 2.5.</source>
        <translation>У самых быстрых колебаний ω ≈ 2√(k/m), а методу нужно h·ω &lt; 2. Мы же увеличили h·ω с 0,8 до 2,5.</translation>
    </message>
    <message>
        <source>It swings faster</source>
        <translation>Качается быстрее</translation>
    </message>
    <message>
        <source>Gravity and length set the pace of the swing. Stiffness sets that of the vibrations along the rope, and those outrun the step.</source>
        <translation>Темп качания задают тяжесть и длина. Жёсткость задаёт темп колебаний вдоль верёвки, и шаг за ними не поспевает.</translation>
    </message>
    <message>
        <source>With a step of 0.001 s the stiff rope holds, and stretches far less than the soft one. But it costs %1 evaluations against %2.

The stable step shrinks as 1/√k, so a hundredth of the stretch costs ten times the work. A rope that does not stretch at all is out of reach this way. We pay to follow vibrations that nobody wants to see.</source>
        <translation>При шаге 0,001 с жёсткая верёвка держится и растягивается куда меньше мягкой. Но число вычислений — %1 против %2.

Устойчивый шаг убывает как 1/√k: чтобы уменьшить растяжение в сто раз, нужно вдесятеро больше работы. Совсем нерастяжимую верёвку так не получить. Мы платим за расчёт колебаний, которые никому не нужны.</translation>
    </message>
    <message>
        <source>A constraint states the result in place of the force: each link has the length L.

First let every node fly freely to a point p. Then move the two ends of each link, half the way each, until its length is right. That disturbs the next link, so go over them all several times. Last, take the velocity from how far the node really moved. No stiffness appears, so none limits the step.</source>
        <translation>Связь задаёт не силу, а результат: длина каждого звена равна L.

Сначала каждый узел свободно летит в точку p. Затем концы каждого звена сдвигаем поровну, пока его длина не станет верной. Это портит соседнее звено, поэтому обходим их все несколько раз. Наконец, находим скорость по действительному смещению узла. Жёсткости здесь нет, и шаг она не ограничивает.</translation>
    </message>
    <message>
        <source>The first run is the stiff springs. The other two use constraints, at a step eight times as long, with 3 and 40 iterations. Both are stable, and more iterations leave less stretch.

The price is on the energy chart. The corrections take energy away, so these ropes calm down with no friction in the model. A game may welcome that; a measurement cannot.</source>
        <translation>В первом расчёте — жёсткие пружины. В двух других — связи, с шагом в восемь раз длиннее, при 3 и 40 итерациях. Оба устойчивы, и чем больше итераций, тем меньше растяжение.

Цена видна на графике энергии. Поправки отнимают энергию, и эти верёвки успокаиваются, хотя трения в модели нет. Игре это может быть на руку, измерению — нет.</translation>
    </message>
    <message>
        <source>Drag the rope while it plays, and try to break it. Then raise the number of nodes from 16 to 60. Why do the same 10 iterations now leave more stretch?</source>
        <translation>Потяните верёвку на ходу и попробуйте вызвать неустойчивость. Затем увеличьте число узлов с 16 до 60. Почему при тех же 10 итерациях растяжение теперь больше?</translation>
    </message>
    <message>
        <source>One state vector: the Earth and the Moon</source>
        <translation>Один вектор состояния: Земля и Луна</translation>
    </message>
    <message>
        <source>Write all positions and velocities in one list y, the state vector. For two bodies in a plane it has eight numbers.

The derivative of a position is a velocity, which is already in the list. That of a velocity is an acceleration, which the positions give. So the whole system is one equation of first order, and a method needs to know nothing about it but f.</source>
        <translation>Запишем все положения и скорости в один список y — вектор состояния. Для двух тел на плоскости в нём восемь чисел.

Производная положения — скорость, и она уже есть в списке. Производная скорости — ускорение, а его дают положения. Значит, вся система — одно уравнение первого порядка, и методу достаточно знать о ней только f.</translation>
    </message>
    <message>
        <source>Here is one Euler step of six hours. All of f is computed from the old state, and only then does anything move. If the Earth moved first, the Moon would be pulled towards a place from another instant.

Along x, the Moon&apos;s velocity changes by %1 m/s and the Earth&apos;s by %2 m/s. The forces are equal and opposite, but the Earth has 81 times the mass.</source>
        <translation>Вот один шаг Эйлера длиной шесть часов. Вся f вычисляется по старому состоянию, и лишь потом что-то сдвигается. Сдвинься Земля первой, Луну тянуло бы к её положению в другой момент.

Скорость Луны по x меняется на %1 м/с, а Земли — на %2 м/с. Силы равны и противоположны, но Земля в 81 раз массивнее.</translation>
    </message>
    <message>
        <source>The true motion keeps its energy, its momentum and its angular momentum. Which of them does Euler&apos;s method keep over 56 days, apart from rounding?</source>
        <translation>В истинном движении сохраняются энергия, импульс и момент импульса. Что из этого метод Эйлера сохранит за 56 суток с точностью до округления?</translation>
    </message>
    <message>
        <source>The energy</source>
        <translation>Энергию</translation>
    </message>
    <message>
        <source>Each step leaves the orbit along a tangent, to the outside. The Moon climbs, and the energy rises.</source>
        <translation>Каждый шаг уводит с орбиты по касательной, наружу. Луна поднимается, и энергия растёт.</translation>
    </message>
    <message>
        <source>The momentum</source>
        <translation>Импульс</translation>
    </message>
    <message>
        <source>The angular momentum</source>
        <translation>Момент импульса</translation>
    </message>
    <message>
        <source>Each step moves the Moon outwards without slowing it enough, so the angular momentum grows.</source>
        <translation>Каждый шаг сдвигает Луну наружу, недостаточно её замедляя, и момент импульса растёт.</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>The orbit does go wrong. But the two kicks of a step cancel exactly, however long the step is, so the momentum stays.</source>
        <translation>Орбита и правда портится. Но два толчка за шаг в точности гасят друг друга при любой его длине, так что импульс сохраняется.</translation>
    </message>
    <message>
        <source>Euler&apos;s Moon spirals away and falls behind, with its momentum in perfect order. A conserved quantity can expose a wrong result, but cannot prove a right one.

Verlet gets the same f and the same step, and also evaluates f once a step. It keeps the angular momentum too, and its energy stays within half a percent.</source>
        <translation>По методу Эйлера Луна уходит по спирали и отстаёт, хотя импульс в полном порядке. Сохраняющаяся величина может выдать неверный результат, но не докажет, что он верен.

У метода Верле та же f, тот же шаг и тоже одно вычисление f за шаг. Он сохраняет ещё и момент импульса, а энергию держит в пределах половины процента.</translation>
    </message>
    <message>
        <source>The Moon is the second of the bodies, and starts at 1076 m/s. At what speed would it never come back? Find it from the energy, which must reach zero, and then try it.</source>
        <translation>Луна — второе тело в таблице, её начальная скорость — 1076 м/с. При какой скорости она уже не вернётся? Найдите её из условия, что энергия достигает нуля, и проверьте.</translation>
    </message>
    <message>
        <source>Implicit methods and stiffness</source>
        <translation>Неявные методы и жёсткость</translation>
    </message>
    <message>
        <source>The feather now settles by y′ = −18y, from y = 1. With h = 0.5, Euler&apos;s method would multiply y by −8 in every step.

Implicit Euler uses the slope at the end of the step, at the point that it is about to reach. What does its first step give?</source>
        <translation>Теперь перо оседает из y = 1 по закону y′ = −18y. При h = 0,5 метод Эйлера умножал бы y на −8 на каждом шаге.

Неявный Эйлер берёт наклон в конце шага — в точке, куда он только собирается прийти. Что даст его первый шаг?</translation>
    </message>
    <message>
        <source>−8 again</source>
        <translation>Снова −8</translation>
    </message>
    <message>
        <source>That uses the slope at the start, −18. At the end of the step y is small, and so is the slope.</source>
        <translation>Так выйдет с наклоном в начале, −18. В конце шага значение y мало, мал и наклон.</translation>
    </message>
    <message>
        <source>Nothing: the end is not known yet</source>
        <translation>Ничего: конец шага ещё неизвестен</translation>
    </message>
    <message>
        <source>It is unknown, but it obeys an equation, y = 1 − 9y, and that can be solved.</source>
        <translation>Он неизвестен, но подчиняется уравнению y = 1 − 9y, а его можно решить.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The new y must satisfy y = 1 − 0.5·18·y, so y = %1. The next step gives %2. It settles without overshooting.</source>
        <translation>Для нового y должно выполняться y = 1 − 0,5·18·y, откуда y = %1. Следующий шаг даёт %2. Перо оседает без перелёта.</translation>
    </message>
    <message>
        <source>The new state stands on both sides, so each step is an equation. In general Newton&apos;s method solves it, which takes the derivatives of f and a linear system.

In return, a decaying solution of y′ = λy also decays in the method, at any step: the stability region holds the whole left half of the plane. Stable is not accurate, though. After this step y is %1, and the true value is %2.</source>
        <translation>Новое состояние стоит в обеих частях, так что каждый шаг — уравнение. В общем случае его решают методом Ньютона, для чего нужны производные f и линейная система.

Зато затухающее решение y′ = λy затухает и в расчёте, при любом шаге: область устойчивости содержит всю левую полуплоскость. Но устойчивость — ещё не точность. После этого шага y = %1, а истинное значение — %2.</translation>
    </message>
    <message>
        <source>Here y is pulled towards cos t at a rate of k = 300. After a brief start the solution is a plain cosine. Yet Dormand–Prince, which is explicit, needs %1 steps to reach t = 6.

We loosen its tolerance a hundredfold. How many steps does it need now?</source>
        <translation>Здесь y притягивается к cos t с коэффициентом k = 300. После краткого начального участка решение — обычный косинус. Но явному методу Дорманда — Принса до t = 6 нужно много шагов: %1.

Ослабим его допуск в сто раз. Сколько шагов понадобится теперь?</translation>
    </message>
    <message>
        <source>About a hundredth as many</source>
        <translation>Примерно в сто раз меньше</translation>
    </message>
    <message>
        <source>No method of fifth order gains that much, and here accuracy does not set the step at all. It takes %2.</source>
        <translation>Столько не выиграет ни один метод пятого порядка, а здесь шаг задаёт вовсе не точность. Число шагов — %2.</translation>
    </message>
    <message>
        <source>Almost as many</source>
        <translation>Почти столько же</translation>
    </message>
    <message>
        <source>It takes %2. Stability holds h near 3.3/k whatever the tolerance, because a longer step would magnify the fast part.</source>
        <translation>Число шагов — %2. При любом допуске устойчивость держит h около 3,3/k: более длинный шаг усиливал бы быструю составляющую.</translation>
    </message>
    <message>
        <source>About 40 percent as many</source>
        <translation>Около 40 % от прежнего</translation>
    </message>
    <message>
        <source>That would be right if accuracy set the step, since the fifth root of 100 is about 2.5. Here stability sets it, and it takes %2.</source>
        <translation>Так было бы, если бы шаг задавала точность: корень пятой степени из 100 примерно равен 2,5. Но здесь его задаёт устойчивость, и число шагов — %2.</translation>
    </message>
    <message>
        <source>This is stiffness: a fast process that has long died out still limits the step of an explicit method.

Radau is implicit. Look at its step: short while the fast part is alive, then a hundred times the explicit one. At the same tolerance it takes %1 steps against %2, and evaluates f %3 times against %4.</source>
        <translation>Это и есть жёсткость: давно затухший быстрый процесс всё ещё ограничивает шаг явного метода.

Метод Радо — неявный. Взгляните на его шаг: он короткий, пока жива быстрая составляющая, а потом в сто раз длиннее, чем у явного. При том же допуске число шагов — %1 против %2, а вычислений f — %3 против %4.</translation>
    </message>
    <message>
        <source>Implicit Euler also damps what should not decay. This spring has no friction, yet its energy falls from %1 J to %2 J in five periods. The motion looks natural, which makes the error easy to miss.

The trapezoid method is implicit too, but takes the mean of the slopes at both ends of the step. It ends with %3 J.</source>
        <translation>Неявный Эйлер гасит и то, что затухать не должно. У этой пружины нет трения, но за пять периодов её энергия падает с %1 Дж до %2 Дж. Движение выглядит естественно, и погрешность легко проглядеть.

Метод трапеций тоже неявный, но берёт среднее наклонов на обоих концах шага. У него в конце %3 Дж.</translation>
    </message>
    <message>
        <source>Raise k to 3000, then lower it to 30 and to 3. Predict the cost of both methods each time. At which k has the implicit method lost its advantage?</source>
        <translation>Увеличьте k до 3000, затем уменьшите до 30 и до 3. Каждый раз предскажите затраты обоих методов. При каком k неявный метод теряет преимущество?</translation>
    </message>
    <message>
        <source>450, 550 or 500</source>
        <translation>450, 550 или 500</translation>
    </message>
    <message>
        <source>A force of 10 N pulls a mass of 1 kg from rest. After 10 s it has truly gone %3 m.

A program takes ten steps of 1 s. In each it first moves the mass by its velocity, then raises the velocity by 10 m/s. This is Euler&apos;s method. Where does the mass end up?</source>
        <translation>Сила 10 Н разгоняет из покоя тело массой 1 кг. За 10 с оно на самом деле проходит %3 м.

Программа делает десять шагов по 1 с. На каждом она сначала сдвигает тело согласно его скорости, а затем увеличивает скорость на 10 м/с. Это метод Эйлера. Где окажется тело?</translation>
    </message>
    <message>
        <source>At %1 m</source>
        <translation>На отметке %1 м</translation>
    </message>
    <message>
        <source>Each step uses the velocity at its start, the lowest of that second: 0 + 10 + … + 90 = %1.</source>
        <translation>Каждый шаг берёт скорость в своём начале, наименьшую за эту секунду: 0 + 10 + … + 90 = %1.</translation>
    </message>
    <message>
        <source>At %3 m</source>
        <translation>На отметке %3 м</translation>
    </message>
    <message>
        <source>The velocity comes out exactly right. But it rises during each step, and the program moves the mass as if it did not.</source>
        <translation>Скорость получается точной. Но в течение шага она растёт, а программа сдвигает тело так, будто она постоянна.</translation>
    </message>
    <message>
        <source>At %2 m</source>
        <translation>На отметке %2 м</translation>
    </message>
    <message>
        <source>That is 10 + 20 + … + 100, which the other order gives: velocity first. Here the first step does not move the mass at all.</source>
        <translation>Это 10 + 20 + … + 100: так выходит при обратном порядке, когда сначала меняют скорость. Здесь же первый шаг вовсе не сдвигает тело.</translation>
    </message>
    <message>
        <source>Euler ends at %1 m. Swap its two lines, so that the velocity changes first, and you have semi-implicit Euler, which ends at %2 m. Verlet moves by the velocity at the middle of the step, and ends at %3 m.

All three have the same velocity at every tick. The distance is the area under that line, and they differ only in how they add it up.</source>
        <translation>Метод Эйлера даёт %1 м. Переставьте две его строки, чтобы сначала менялась скорость, — получится полунеявный Эйлер, который даёт %2 м. Метод Верле берёт скорость в середине шага и даёт %3 м.

На каждом тике скорость у всех трёх одна и та же. Путь — это площадь под её графиком, и методы различаются лишь тем, как её суммируют.</translation>
    </message>
    <message>
        <source>The three formulas are those of Euler, semi-implicit Euler and Verlet.

Under a constant acceleration a, the true move in a step is h·v + a·h²/2. Euler leaves out the last term, and loses %1 m in each step. Semi-implicit Euler counts it twice. Verlet counts it once, so here it is exact. When the force varies, Verlet has an error too, but of second order.</source>
        <translation>Вот формулы трёх методов: Эйлера, полунеявного Эйлера и Верле.

При постоянном ускорении a истинное перемещение за шаг равно h·v + a·h²/2. Эйлер опускает последний член и теряет %1 м на каждом шаге. Полунеявный Эйлер учитывает его дважды. Верле — один раз, и потому здесь он точен. При переменной силе погрешность есть и у Верле, но второго порядка.</translation>
    </message>
    <message>
        <source>So far the two Euler methods look equally bad. Now give them a mass on a spring, with no friction and an energy of %1 J. What happens to the energy over five periods?</source>
        <translation>Пока оба метода Эйлера выглядят одинаково плохо. Теперь дадим им груз на пружине, без трения и с энергией %1 Дж. Что станет с энергией за пять периодов?</translation>
    </message>
    <message>
        <source>Euler loses energy, semi-implicit Euler gains it</source>
        <translation>У Эйлера убудет, у полунеявного вырастет</translation>
    </message>
    <message>
        <source>Falling short does not carry over. Euler&apos;s force is always out of date, so the mass overshoots every turn and ends with %2 J.</source>
        <translation>Недолёт здесь не повторится. Сила у Эйлера всегда запаздывает, поэтому груз проскакивает каждую точку поворота, и в конце его энергия — %2 Дж.</translation>
    </message>
    <message>
        <source>Both gain about the same</source>
        <translation>У обоих вырастет примерно одинаково</translation>
    </message>
    <message>
        <source>Their errors had the same size only under a constant force. Here Euler ends with %2 J, and semi-implicit Euler with %3 J.</source>
        <translation>Их погрешности были равны по величине только при постоянной силе. Здесь в конце у Эйлера %2 Дж, а у полунеявного — %3 Дж.</translation>
    </message>
    <message>
        <source>Euler gains, semi-implicit Euler stays close</source>
        <translation>У Эйлера вырастет, у полунеявного почти не изменится</translation>
    </message>
    <message>
        <source>Euler ends with %2 J, and semi-implicit Euler with %3 J, for exactly the same work.</source>
        <translation>В конце у Эйлера %2 Дж, а у полунеявного — %3 Дж, при точно тех же затратах.</translation>
    </message>
    <message>
        <source>Watch the phase portrait, velocity against position. Euler spirals out: with ω² = k/m, each step multiplies its energy by 1 + h²ω².

Semi-implicit Euler and Verlet stay on closed curves. They are symplectic: a step keeps areas in this plane, so they cannot spiral in or out. Their energy wobbles, but does not drift.</source>
        <translation>Следите за фазовым портретом — зависимостью скорости от положения. Эйлер уходит по спирали наружу: каждый шаг умножает энергию на 1 + h²ω², где ω² = k/m.

Полунеявный Эйлер и Верле остаются на замкнутых кривых. Эти методы симплектические: шаг сохраняет площади на этой плоскости, так что спираль невозможна ни внутрь, ни наружу. Их энергия колеблется, но не дрейфует.</translation>
    </message>
    <message>
        <source>Even symplectic methods have a limit. Here ω = 1 rad/s. Raise the step to 1, then 1.9, then 2.1. What happens to the closed curves, and at which h·ω do they break open?</source>
        <translation>Предел есть и у симплектических методов. Здесь ω = 1 рад/с. Увеличьте шаг до 1, затем до 1,9 и до 2,1. Что происходит с замкнутыми кривыми и при каком h·ω они размыкаются?</translation>
    </message>
    <message>
        <source>Ticks, contacts and coming to rest</source>
        <translation>Тики, контакты и переход в покой</translation>
    </message>
    <message>
        <source>A simulation on ticks predicts nothing. It moves the ball by one step, then tests whether it has hit the floor.

This ball should land at 1 s. The ticks are 0.15 s apart. Where is the ball when the test first finds a contact?</source>
        <translation>Симуляция по тикам ничего не предсказывает. Она сдвигает мячик на шаг, а затем проверяет, не ударился ли он о пол.

Этот мячик должен упасть в момент 1 с. Тики идут через 0,15 с. Где будет мячик, когда проверка впервые обнаружит контакт?</translation>
    </message>
    <message>
        <source>Exactly on the floor</source>
        <translation>Точно на полу</translation>
    </message>
    <message>
        <source>That needs a tick at exactly 1 s. The tick at 0.9 s finds the ball at %1 m, and the next comes only at 1.05 s.</source>
        <translation>Для этого нужен тик ровно в 1 с. Тик в 0,9 с застаёт мячик на высоте %1 м, а следующий будет лишь в 1,05 с.</translation>
    </message>
    <message>
        <source>Inside the floor</source>
        <translation>Внутри пола</translation>
    </message>
    <message>
        <source>At 0.9 s it is still %1 m up, and at 1.05 s it is %2 m deep. The impact fell between two ticks, and nothing saw it.</source>
        <translation>В 0,9 с он ещё на высоте %1 м, а в 1,05 с уже на глубине %2 м. Удар пришёлся между тиками и остался незамеченным.</translation>
    </message>
    <message>
        <source>Just above the floor</source>
        <translation>Чуть выше пола</translation>
    </message>
    <message>
        <source>Above the floor the test has nothing to find. At 0.9 s the ball is at %1 m, so it takes another whole step down.</source>
        <translation>Над полом проверке нечего обнаружить. В 0,9 с мячик на высоте %1 м, и он делает ещё целый шаг вниз.</translation>
    </message>
    <message>
        <source>Three responses to that contact, for a ball that had %1 J.

The first run reverses the velocity where the ball is. It keeps %2 J, but bounces late.

The second also lifts the ball to the floor. Lifting adds energy: it now has %3 J.

The third finds the impact inside the step and bounces there. It keeps %4 J and is on time.</source>
        <translation>Три ответа на этот контакт; до него энергия мячика — %1 Дж.

Первый расчёт разворачивает скорость на месте. Он сохраняет %2 Дж, но отскок запаздывает.

Второй ещё и возвращает мячик на пол. Подъём добавляет энергию: теперь она равна %3 Дж.

Третий находит удар внутри шага и делает отскок там. Он сохраняет %4 Дж и не опаздывает.</translation>
    </message>
    <message>
        <source>The test has two parts: the ball is in the floor, and it is moving down. Without the second, a ball that is still inside at the next tick would be turned back down.

The depth d can reach a whole step&apos;s travel. Anything thinner than that can be jumped over, which is called tunnelling. Here the balls meet on ticks of 0.1 s, but pass through each other on ticks of 0.5 s.</source>
        <translation>В проверке два условия: мячик внутри пола и движется вниз. Без второго мячик, не успевший выйти к следующему тику, снова развернуло бы вниз.

Глубина d может достигать пути за целый шаг. Всё, что тоньше, можно проскочить — это называют туннелированием. Здесь с тиками по 0,1 с шары сталкиваются, а с тиками по 0,5 с проходят друг сквозь друга.</translation>
    </message>
    <message>
        <source>This ball loses half its speed at each bounce, and by events it rests from 1.5 s on. The second run moves it by Euler&apos;s method on ticks of 0.05 s, and lifts it out of the floor at each contact. What does that run do?</source>
        <translation>При каждом отскоке этот мячик теряет половину скорости и в методе событий покоится с момента 1,5 с. Второй расчёт ведёт его методом Эйлера с тиками по 0,05 с и при каждом контакте возвращает на пол. Что будет с мячиком в этом расчёте?</translation>
    </message>
    <message>
        <source>It comes to rest too, a little later</source>
        <translation>Тоже замрёт, но чуть позже</translation>
    </message>
    <message>
        <source>Rest needs a velocity of zero, but each tick adds g·h downwards and a bounce returns half of it. At 6 s the ball is still bouncing.</source>
        <translation>Для покоя нужна нулевая скорость, но каждый тик добавляет g·h вниз, а отскок возвращает половину. В момент 6 с мячик всё ещё прыгает.</translation>
    </message>
    <message>
        <source>It bounces ever higher</source>
        <translation>Будет прыгать всё выше</translation>
    </message>
    <message>
        <source>Euler&apos;s method does add energy, but a high hop loses far more in the bounce. Gain and loss balance at a small hop.</source>
        <translation>Метод Эйлера и правда добавляет энергию, но высокий прыжок теряет при отскоке куда больше. Приток и потери равны при малом прыжке.</translation>
    </message>
    <message>
        <source>It makes small hops for ever</source>
        <translation>Будет вечно мелко подпрыгивать</translation>
    </message>
    <message>
        <source>The steps and the lift add a little energy to each hop, and at some small size that makes up for the bounce. This is jitter.</source>
        <translation>Шаги и подъём добавляют каждому прыжку немного энергии, и при некоторой малой высоте это возмещает потери на отскок. Это дрожание.</translation>
    </message>
    <message>
        <source>On ticks, rest has to be a rule: a rebound slower than the rest speed counts as no rebound, and the ball stays on the floor.

The third run has a rest speed of 1.1 m/s. Its count of bounces levels off, while that of the second run climbs on. The natural scale for this threshold is g·h, the speed that gravity adds in one tick.</source>
        <translation>В расчёте по тикам покой приходится вводить правилом: отскок медленнее порога покоя не считается, и мячик остаётся на полу.

В третьем расчёте порог покоя — 1,1 м/с. Число отскоков в нём перестаёт расти, а во втором растёт и дальше. Естественный масштаб порога — g·h, скорость, которую тяжесть добавляет за один тик.</translation>
    </message>
    <message>
        <source>Find the smallest rest speed that ends the jitter. Then halve the step and find it again. What does a rest speed that is too large do to the real bounces?</source>
        <translation>Найдите наименьший порог покоя, который убирает дрожание. Затем уменьшите шаг вдвое и найдите его снова. Что слишком высокий порог делает с настоящими отскоками?</translation>
    </message>
    <message>
        <source>What a simulation is</source>
        <translation>Что такое симуляция</translation>
    </message>
    <message>
        <source>The system is the piece of the world that we care about: here, a ball over a floor.

The model is what we keep of it: a point with a mass, constant gravity, and a floor that reverses the vertical velocity. Spin, air and the squash of the rubber are left out.

A simulation computes what the model does as time passes. It can be right about the model and still wrong about the ball.</source>
        <translation>Система — интересующая нас часть мира: здесь это мячик над полом.

Модель — то, что мы от неё оставляем: точка с массой, постоянная тяжесть и пол, разворачивающий вертикальную скорость. Вращение, воздух и сжатие резины отброшены.

Симуляция вычисляет, как модель ведёт себя со временем. Она может быть верна для модели и всё же неверна для мячика.</translation>
    </message>
    <message>
        <source>The ball is 5 m above the floor, and g is 10 m/s². What else must we know to say how high it will be half a second later?</source>
        <translation>Мячик в 5 м над полом, g = 10 м/с². Что ещё нужно знать, чтобы найти его высоту через полсекунды?</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Больше ничего</translation>
    </message>
    <message>
        <source>Gravity fixes only the acceleration. Let go from rest, the ball will be at %1 m; thrown up at 5 m/s, at %2 m.</source>
        <translation>Тяжесть задаёт только ускорение. Отпущенный из покоя мячик окажется на высоте %1 м, а брошенный вверх со скоростью 5 м/с — на %2 м.</translation>
    </message>
    <message>
        <source>Its mass</source>
        <translation>Его массу</translation>
    </message>
    <message>
        <source>The mass cancels out of this model. Let go from rest, a ball of 1 kg will be at %1 m, and one of 10 kg at %3 m.</source>
        <translation>В этой модели масса сокращается. Отпущенный из покоя мячик в 1 кг окажется на высоте %1 м, а в 10 кг — на %3 м.</translation>
    </message>
    <message>
        <source>Its velocity</source>
        <translation>Его скорость</translation>
    </message>
    <message>
        <source>From rest it will be at %1 m; thrown up at 5 m/s, at %2 m. Position and velocity together fix the whole future. They are the state.</source>
        <translation>Из покоя он окажется на высоте %1 м, а после броска вверх со скоростью 5 м/с — на %2 м. Положение и скорость вместе определяют всё будущее. Это и есть состояние.</translation>
    </message>
    <message>
        <source>The appearance is how the system really looks at an instant. The stored state is what the program holds in memory. The two need not agree.

The second run renews its state only every 0.25 s. Now, at 0.7 s, the ball is at %1 m, but that run still holds %2 m, the height at %3 s. Move the cursor: one ball glides and the other jumps.</source>
        <translation>Истинное состояние — то, как система на самом деле выглядит в данный момент. Хранимое — то, что программа держит в памяти. Совпадать они не обязаны.

Второй расчёт обновляет состояние лишь раз в 0,25 с. Сейчас, в 0,7 с, мячик на высоте %1 м, а этот расчёт всё ещё хранит %2 м — высоту в момент %3 с. Подвигайте курсор: один мячик движется плавно, другой — скачками.</translation>
    </message>
    <message>
        <source>There are three ways to get the appearance from a stored state s.

A formula keeps the initial state and computes any instant from it.

Events keep the state at the last bounce, and use a formula until the next one.

Ticks replace the state after every step h. They need no formula for the motion, only the forces, and they pay for that with error.</source>
        <translation>Получить истинное состояние из хранимого s можно тремя способами.

Формула хранит начальное состояние и вычисляет по нему любой момент.

События хранят состояние при последнем отскоке и до следующего пользуются формулой.

Тики заменяют состояние после каждого шага h. Им нужна не формула движения, а только силы, и платят они за это погрешностью.</translation>
    </message>
    <message>
        <source>Balls of 1 kg and 10 kg move as one. Put the air into the model: raise the linear drag from 0. Which ball feels it more, and why does the mass no longer cancel?</source>
        <translation>Мячики в 1 кг и 10 кг движутся одинаково. Добавьте в модель воздух: сделайте «Линейное сопр.» больше 0. На какой мячик он влияет сильнее и почему масса больше не сокращается?</translation>
    </message>
    <message>
        <source>With many balls, the predictions wait in a queue, the earliest first. Up to three of the next collisions are marked. Watch the marks change: a collision spoils the other predictions for both of its balls.

No contact is missed or found late, and the energy stays at %1 J. But the method needs a formula for the flight, and it slows down as collisions grow frequent.</source>
        <translation>Когда шаров много, предсказания ждут в очереди, начиная с самого раннего. Отмечены ближайшие столкновения, не больше трёх. Следите за метками: столкновение отменяет прочие предсказания для обоих своих шаров.

Ни один контакт не пропущен и не найден с опозданием, а энергия остаётся равной %1 Дж. Но методу нужна формула полёта, и чем чаще столкновения, тем он медленнее.</translation>
    </message>
    <message>
        <source>Press Ctrl+G and go to 1000000.5 s, then to −0.5 s. Work out each height first. Then add a little drag, and read why the formula rests.</source>
        <translation>Нажмите Ctrl+G и перейдите к 1000000,5 с, затем к −0,5 с. Каждую высоту сначала вычислите сами. Потом добавьте немного сопротивления и прочтите, почему расчёт по формуле неактивен.</translation>
    </message>
    <message>
        <source>Force at the centre</source>
        <translation>Сила в центре</translation>
    </message>
    <message>
        <source>Force at the edge</source>
        <translation>Сила на краю</translation>
    </message>
    <message>
        <source>Both forces come from the same state, so they are equal and opposite. What one body gains in a step, the other loses. So on the last chart, the Earth&apos;s velocity against the Moon&apos;s stays on one straight line.</source>
        <translation>Обе силы вычислены по одному состоянию, поэтому равны и противоположны. Что одно тело за шаг получает, то другое теряет. Поэтому на последнем графике зависимость скорости Земли от скорости Луны остаётся на одной прямой.</translation>
    </message>
    <message>
        <source>Find an orbit that takes fewer than 40 steps, with a comet that does not escape. It now takes %1.</source>
        <translation>Найдите орбиту, на которую уходит меньше 40 шагов, а комета не улетает. Сейчас шагов: %1.</translation>
    </message>
    <message>
        <source>Short steps are needed only near the sun. Which orbit never comes near it?</source>
        <translation>Короткие шаги нужны только вблизи Солнца. Какая орбита к нему не приближается?</translation>
    </message>
    <message>
        <source>Contacts, friction and stacks</source>
        <translation>Контакты, трение и стопки</translation>
    </message>
    <message>
        <source>A game&apos;s engine has no formula for the force of a floor. It finds the **impulse** $λ$ that stops the box from moving into it. Each step goes:
1. Find the points of contact.
2. Let gravity change the velocities.
3. At each contact, add the impulse that cancels the approach.
4. Move.

A floor can push but never pull, so $λ$ is clamped at 0. Divided by the step, it is the normal force: %1 N under this box of 2 kg.</source>
        <translation>У игрового движка нет формулы для силы со стороны пола. Он находит **импульс силы** $λ$, который не даёт ящику войти в пол. Каждый шаг таков:
1. Найти точки контакта.
2. Дать силе тяжести изменить скорости.
3. В каждом контакте добавить импульс силы, который гасит сближение.
4. Переместить.

Пол может толкать, но не тянуть, поэтому $λ$ ограничен снизу нулём. Делённый на шаг, он даёт нормальную силу: %1 Н под этим ящиком массой 2 кг.</translation>
    </message>
    <message>
        <source>Friction is one more impulse, along the surface. It tries to stop the sliding, but is clamped at $μ$ times the normal one.

This slope has 30°, and g is 10 m/s². With μ = %1, what is the block&apos;s acceleration?</source>
        <translation>Трение — ещё один импульс силы, вдоль поверхности. Он стремится остановить скольжение, но не может превысить нормальный, умноженный на $μ$.

Угол этой наклонной плоскости 30°, а g равно 10 м/с². Каково ускорение бруска при μ = %1?</translation>
    </message>
    <message>
        <source>The impulse is at its clamp, so $a = g·(&quot;sin&quot; α - μ·&quot;cos&quot; α)$. The engine was never told this formula, and gives %2 m/s².</source>
        <translation>Импульс силы достиг своего предела, поэтому $a = g·(&quot;sin&quot; α - μ·&quot;cos&quot; α)$. Движок этой формулы не знает, а даёт %2 м/с².</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>Each contact shows its friction cone. A force inside the cone sticks, and one on its edge slides.</source>
        <translation>У каждого контакта показан конус трения. Сила внутри конуса означает сцепление, а на его границе — скольжение.</translation>
    </message>
    <message>
        <source>Make the block hold, with a friction below 0.6. After 1 s its speed is %1 m/s.</source>
        <translation>Удержите брусок при коэффициенте трения меньше 0,6. Через 1 с его скорость равна %1 м/с.</translation>
    </message>
    <message>
        <source>The cone must be wide enough to hold the vertical.</source>
        <translation>Конус должен быть настолько широк, чтобы вместить вертикаль.</translation>
    </message>
    <message>
        <source>It holds from $μ = &quot;tan&quot; α$ on.</source>
        <translation>Брусок держится начиная с $μ = &quot;tan&quot; α$.</translation>
    </message>
    <message>
        <source>In a stack, mending one contact spoils the next. So the engine sweeps over all of them again and again, ten times in each step here.

Both stacks have a box of 1 kg below. On the first lies 1 kg, and on the second 100 kg. What happens?</source>
        <translation>В стопке исправление одного контакта портит соседний. Поэтому движок проходит по всем снова и снова, здесь по десять раз на каждом шаге.

В обеих стопках внизу ящик массой 1 кг. На первом лежит 1 кг, на втором — 100 кг. Что произойдёт?</translation>
    </message>
    <message>
        <source>1 kg</source>
        <translation>1 кг</translation>
    </message>
    <message>
        <source>100 kg</source>
        <translation>100 кг</translation>
    </message>
    <message>
        <source>Both stand: the boxes are rigid</source>
        <translation>Обе устоят: ящики твёрдые</translation>
    </message>
    <message>
        <source>They are in the model. But ten sweeps find only a part of the impulse that the heavy box needs.</source>
        <translation>В модели — да. Но десять проходов находят лишь часть импульса силы, нужного тяжёлому ящику.</translation>
    </message>
    <message>
        <source>The heavy box sinks into the light one</source>
        <translation>Тяжёлый ящик провалится в лёгкий</translation>
    </message>
    <message>
        <source>A sweep hands on only as much impulse as stops the light box, a hundredth of what is needed. After 1 s the heavy box is at %2 m, and the other at %1 m.</source>
        <translation>Один проход передаёт лишь такой импульс силы, какой останавливает лёгкий ящик, — сотую долю нужного. Через 1 с тяжёлый ящик на высоте %2 м, а ящик в другой стопке — на %1 м.</translation>
    </message>
    <message>
        <source>The light stack falls, since it has less friction</source>
        <translation>Лёгкая стопка упадёт: трение в ней меньше</translation>
    </message>
    <message>
        <source>Nothing pushes it sideways. With equal masses, each sweep halves what is still wrong, and ten are plenty.</source>
        <translation>Вбок её ничто не толкает. При равных массах каждый проход вдвое уменьшает оставшуюся ошибку, и десяти вполне хватает.</translation>
    </message>
    <message>
        <source>Engines have two remedies, shown here with 10 kg on 1 kg.

- A **warm start** begins each step with the impulses of the last. A stack at rest needs the same ones again, so the sweeps of many steps add up.
- **Substeps** spend the same work on shorter steps, in which an error has less time to grow.

After 3 s the overlap is %1 m with neither, %2 m with a warm start, and %3 m with substeps.</source>
        <translation>У движков есть два средства; здесь они показаны для 10 кг на 1 кг.

- **Тёплый старт** начинает каждый шаг с импульсов предыдущего. Покоящейся стопке снова нужны те же, так что проходы многих шагов складываются.
- **Подшаги** тратят ту же работу на более короткие шаги, за которые ошибка успевает вырасти меньше.

Через 3 с перекрытие равно %1 м без этих средств, %2 м с тёплым стартом и %3 м с подшагами.</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>Тёплый старт</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Подшаги</translation>
    </message>
    <message>
        <source>The third remedy is plain work. This run has no warm start.</source>
        <translation>Третье средство — просто больше работы. В этом расчёте тёплого старта нет.</translation>
    </message>
    <message>
        <source>Keep the overlap below 0.003 m with 100 iterations at most. It now reaches %1 m.</source>
        <translation>Удержите перекрытие меньше 0,003 м, сделав не более 100 итераций. Сейчас оно достигает %1 м.</translation>
    </message>
    <message>
        <source>Each sweep removes about a tenth of what is still wrong. It takes several times ten.</source>
        <translation>Каждый проход убирает около десятой доли оставшейся ошибки. Их нужно несколько десятков.</translation>
    </message>
    <message>
        <source>With a rate of 20, set the longest stable step, or up to 5% less.</source>
        <translation>При коэффициенте k = 20 задайте наибольший устойчивый шаг или шаг короче него не более чем на 5%.</translation>
    </message>
    <message>
        <source>The factor $1 - 20h$ must not fall below −1.</source>
        <translation>Множитель $1 - 20h$ не должен опускаться ниже −1.</translation>
    </message>
    <message>
        <source>Bring the error at t = 1 below 0.01, in 200 steps at most. It is %1, after %2 steps.</source>
        <translation>Сделайте погрешность при t = 1 меньше 0,01 не более чем за 200 шагов. Сейчас она равна %1, а шагов — %2.</translation>
    </message>
    <message>
        <source>The estimate gives $h ≈ 0.02/e$, which is about 1/136.</source>
        <translation>Оценка даёт $h ≈ 0.02/e$, то есть около 1/136.</translation>
    </message>
    <message>
        <source>Now alone, and with other numbers each time. Take two steps of Euler&apos;s method with $h = 0.1$ on $y&apos; = -k·y$, where k = %1 and $y_0 = 1$. Fill in each slope $f$ and each new $y$.</source>
        <translation>Теперь сами, и каждый раз с другими числами. Сделайте два шага метода Эйлера с $h = 0.1$ для $y&apos; = -k·y$, где k = %1 и $y_0 = 1$. Впишите каждый наклон $f$ и каждое новое $y$.</translation>
    </message>
    <message>
        <source>Each slope is $-k·y$ at the start of its step, and each step adds $h·f$.</source>
        <translation>Каждый наклон — это $-k·y$ в начале своего шага, а каждый шаг добавляет $h·f$.</translation>
    </message>
    <message>
        <source>Make the ball come to rest at 7 s.</source>
        <translation>Сделайте так, чтобы мячик остановился в момент 7 с.</translation>
    </message>
    <message>
        <source>Solve $(1 + e)/(1 - e) = 7$ for $e$.</source>
        <translation>Решите $(1 + e)/(1 - e) = 7$ относительно $e$.</translation>
    </message>
    <message>
        <source>A flock shows the two ways to describe a flow.

- Follow the ringed bird. That is the **Lagrangian** view, and the view of particles. Its speed is always %1 m/s.
- Watch the square, whoever flies through it. That is the **Eulerian** view, and the view of a grid.

The first chart has the velocity along x in both views.</source>
        <translation>Стая показывает два способа описать течение.

- Следите за птицей в кружке. Это **лагранжев** подход, подход частиц. Её скорость всегда равна %1 м/с.
- Смотрите на квадрат, кто бы сквозь него ни пролетал. Это **эйлеров** подход, подход сетки.

На первом графике — скорость вдоль x в обоих подходах.</translation>
    </message>
    <message>
        <source>There are two cures for numerical diffusion: more cells, and a better advection.</source>
        <translation>От численной диффузии есть два средства: больше ячеек и более точная адвекция.</translation>
    </message>
    <message>
        <source>Keep more than 0.2 of the 0.25 J/kg for 5 s, with at most 48 cells a side. Now %1 J/kg is left.</source>
        <translation>Из 0,25 Дж/кг сохраните больше 0,2 Дж/кг в течение 5 с, взяв не более 48 ячеек на сторону. Сейчас остаётся %1 Дж/кг.</translation>
    </message>
    <message>
        <source>More cells alone help too little.</source>
        <translation>Одно лишь увеличение числа ячеек помогает слишком мало.</translation>
    </message>
    <message>
        <source>Advection of second order estimates its own error, and takes it out.</source>
        <translation>Адвекция второго порядка оценивает собственную погрешность и вычитает её.</translation>
    </message>
    <message>
        <source>A grid suits a flow past a body: the cells inside the body are simply closed. The pressure on its sides then gives the force.

This wing is symmetric, so at first it has no lift. After 2 s it is tilted by 8°, and turns the air downwards. After 5 s it is tilted too far, and the flow breaks away.</source>
        <translation>Сетка хороша для обтекания тела: ячейки внутри тела просто закрыты. Давление на его стороны тогда даёт силу.

Это крыло симметрично, поэтому сначала подъёмной силы нет. Через 2 с оно наклоняется на 8° и отклоняет воздух вниз. Через 5 с оно наклоняется слишком сильно, и поток срывается.</translation>
    </message>
    <message>
        <source>With no drag, find a starting height of more than 1 m from which the ball touches the floor at exactly 1002 s. It is then at %3 m.</source>
        <translation>Без сопротивления воздуха найдите начальную высоту больше 1 м, при которой мячик касается пола ровно в момент 1002 с. Пока что в этот момент он на высоте %3 м.</translation>
    </message>
    <message>
        <source>The ball lands after one fall, after three, after five, and so on.</source>
        <translation>Мячик касается пола, когда проходит время одного падения, трёх, пяти и так далее.</translation>
    </message>
    <message>
        <source>1002 s is 501 falls of 2 s. From which height does a fall take 2 s?</source>
        <translation>1002 с — это 501 падение по 2 с. С какой высоты падение длится 2 с?</translation>
    </message>
    <message>
        <source>Only the screen with 144 frames a second is left. The loop still takes one tick in each frame.</source>
        <translation>Остался только экран со 144 кадрами в секунду. Цикл по-прежнему делает один тик за кадр.</translation>
    </message>
    <message>
        <source>Find the step at which the ball moves 0.4 m in a second. It now moves %1 m.</source>
        <translation>Найдите шаг, при котором мячик проходит 0,4 м за секунду. Сейчас он проходит %1 м.</translation>
    </message>
    <message>
        <source>The ticks of one second must add up to one second. A field takes a fraction as you type it.</source>
        <translation>Тики одной секунды должны в сумме давать одну секунду. В поле можно ввести и обыкновенную дробь.</translation>
    </message>
    <message>
        <source>Change the temperature by 0.01 at most. The first ball now ends at x = %2 m.</source>
        <translation>Измените температуру не более чем на 0,01. Сейчас конечная координата первого шара x = %2 м.</translation>
    </message>
    <message>
        <source>Type the number into the field. The slider moves it too far.</source>
        <translation>Введите число в поле. Ползунок сдвигает его слишком сильно.</translation>
    </message>
    <message>
        <source>Write your own integrator</source>
        <translation>Напишите свой интегратор</translation>
    </message>
    <message>
        <source>An integrator is the piece of code that takes one step. This is a whole one:
```
v += F/m * dt
x += v * dt
```
- `x` and `v` are the state. The code changes them.
- `F` is the force at the start of the step, and `m` is the mass.
- `dt` is the step.

Korak calls it again and again. Here it moves a mass on a spring, beside the exact solution.</source>
        <translation>Интегратор — это фрагмент кода, который делает один шаг. Вот он целиком:
```
v += F/m * dt
x += v * dt
```
- `x` и `v` — состояние. Код их изменяет.
- `F` — сила в начале шага, `m` — масса.
- `dt` — шаг.

Korak вызывает его снова и снова. Здесь он движет груз на пружине, рядом с точным решением.</translation>
    </message>
    <message>
        <source>Be the computer for one step. The force is $F = -k·x$, with k = %1 N/m. The mass of 1 kg starts at rest at x = %2 m, and `dt` is 0.5 s.
```
v += F/m * dt
x += v * dt
```</source>
        <translation>Выполните один шаг вместо компьютера. Сила равна $F = -k·x$, где k = %1 Н/м. Груз массой 1 кг вначале покоится при x = %2 м, а `dt` равно 0,5 с.
```
v += F/m * dt
x += v * dt
```</translation>
    </message>
    <message>
        <source>The second line already uses the *new* velocity, %3 m/s.</source>
        <translation>Вторая строка уже использует *новую* скорость, %3 м/с.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>Н</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>The commonest slip is a forgotten `dt`. The step is 0.1 s, and the true period is 6.28 s. What does this code do?
```
v += F/m
x += v * dt
```</source>
        <translation>Самая частая оплошность — забытое `dt`. Шаг равен 0,1 с, а истинный период — 6,28 с. Что делает этот код?
```
v += F/m
x += v * dt
```</translation>
    </message>
    <message>
        <source>It blows up at once</source>
        <translation>Сразу идёт вразнос</translation>
    </message>
    <message>
        <source>It would with a much longer step. Here it moves smoothly, which is what makes the slip hard to see.</source>
        <translation>Так было бы при гораздо большем шаге. Здесь движение плавное, потому оплошность и трудно заметить.</translation>
    </message>
    <message>
        <source>It swings too fast</source>
        <translation>Колеблется слишком быстро</translation>
    </message>
    <message>
        <source>The force acts ten times too strongly, as if the spring were ten times as stiff. The period is %1 s, and it changes with the step.</source>
        <translation>Сила действует в десять раз сильнее, чем нужно, будто пружина в десять раз жёстче. Период равен %1 с и меняется вместе с шагом.</translation>
    </message>
    <message>
        <source>It swings too slowly</source>
        <translation>Колеблется слишком медленно</translation>
    </message>
    <message>
        <source>Leaving out a factor of 0.1 makes each kick larger, not smaller.</source>
        <translation>Без множителя 0,1 каждый толчок становится больше, а не меньше.</translation>
    </message>
    <message>
        <source>This code has no slip, and yet its spring swings ever wider. Edit it: the charts follow as you type.</source>
        <translation>В этом коде нет оплошности, и всё же пружина раскачивается всё сильнее. Измените его: графики следуют за вводом.</translation>
    </message>
    <message>
        <source>Keep the energy between 0.45 J and 0.55 J. It now lies between %1 J and %2 J.</source>
        <translation>Удержите энергию между 0,45 Дж и 0,55 Дж. Сейчас она между %1 Дж и %2 Дж.</translation>
    </message>
    <message>
        <source>Nothing needs to be added.</source>
        <translation>Добавлять ничего не нужно.</translation>
    </message>
    <message>
        <source>Let the second line use what the first has just computed.</source>
        <translation>Пусть вторая строка использует то, что только что вычислила первая.</translation>
    </message>
    <message>
        <source>A better method asks for the force at other places. `accel(x, v)` gives the acceleration at any state. This is Verlet&apos;s method:
```
v += a * dt/2
x += v * dt
v += accel(x, v) * dt/2
```
How do you know that your code is right? Measure its **order**. Halving the step cuts this error from %1 m to %2 m: to a quarter, as second order must.</source>
        <translation>Более точный метод запрашивает силу и в других точках. `accel(x, v)` даёт ускорение в любом состоянии. Вот метод Верле:
```
v += a * dt/2
x += v * dt
v += accel(x, v) * dt/2
```
Как узнать, что код верен? Измерьте его **порядок точности**. Вдвое меньший шаг уменьшает эту погрешность с %1 м до %2 м: вчетверо, как и положено при втором порядке.</translation>
    </message>
    <message>
        <source>Now write one yourself. Verlet&apos;s method, the midpoint method and RK4 will all do.</source>
        <translation>Теперь напишите свой. Подойдут и метод Верле, и метод средней точки, и RK4.</translation>
    </message>
    <message>
        <source>Keep the error below 0.02 m, with the same step. It now reaches %1 m.</source>
        <translation>Удержите погрешность меньше 0,02 м при том же шаге. Сейчас она достигает %1 м.</translation>
    </message>
    <message>
        <source>Give half of the kick before the move, and half after it.</source>
        <translation>Дайте половину толчка до перемещения и половину после.</translation>
    </message>
    <message>
        <source>The second half needs the force at the new place: `accel(x, v)`.</source>
        <translation>Для второй половины нужна сила в новой точке: `accel(x, v)`.</translation>
    </message>
    <message>
        <source>Then put 8000 balls into a box of the same density, and see that a tick takes about 8 times as long, not 64.</source>
        <translation>Затем поместите в ящик 8000 шаров при той же плотности и убедитесь, что тик длится примерно в 8 раз дольше, а не в 64.</translation>
    </message>
    <message>
        <source>The box is a cube. By what factor must its side grow, for 8 times the volume?</source>
        <translation>Ящик — это куб. Во сколько раз нужно увеличить ребро, чтобы объём вырос в 8 раз?</translation>
    </message>
    <message>
        <source>Let the block spin steadily for 2.5 s, and still turn over before the end.</source>
        <translation>Пусть брусок ровно вращается 2,5 с и всё же перевернётся до конца расчёта.</translation>
    </message>
    <message>
        <source>The wobble grows by the same factor in each second. So each tenth of it buys the same delay.</source>
        <translation>Покачивание каждую секунду растёт в одно и то же число раз. Поэтому каждое его уменьшение в десять раз даёт одну и ту же отсрочку.</translation>
    </message>
    <message>
        <source>With no wobble at all, it never turns over.</source>
        <translation>Совсем без покачивания он никогда не перевернётся.</translation>
    </message>
    <message>
        <source>Keep the error below 0.000001 m without changing the step. It now reaches %3 m.</source>
        <translation>Удержите погрешность меньше 0,000001 м, не меняя шага. Сейчас она достигает %3 м.</translation>
    </message>
    <message>
        <source>RK4 is exact on a parabola. All of its error here comes from bouncing too late.</source>
        <translation>RK4 точен на параболе. Вся его погрешность здесь — от запоздалого отскока.</translation>
    </message>
    <message>
        <source>With 60 nodes, keep the stretch at 0.8 s below 0.01 by iterations alone. It is now %1.</source>
        <translation>При 60 узлах одними итерациями сделайте растяжение в момент 0,8 с меньше 0,01. Сейчас оно равно %1.</translation>
    </message>
    <message>
        <source>One pass carries a correction only a few links along the rope.</source>
        <translation>Один проход переносит поправку лишь на несколько звеньев вдоль верёвки.</translation>
    </message>
    <message>
        <source>It takes hundreds of iterations.</source>
        <translation>Нужны сотни итераций.</translation>
    </message>
    <message>
        <source>Springs are right where the stretch is what we came to see. This slinky is 30 coils and the springs between them, and nothing tells it to walk.

It takes a stair in about the time that a wave needs to run along it, $\sqrt{M/K} ≈ 0.63$ s. After 3 s it has reached stair %1. Its coils are hard, so the step is only 0.1 ms.</source>
        <translation>Пружины уместны там, где растяжение и есть то, на что мы смотрим. Эта пружинка-слинки — 30 витков и пружины между ними, и ничто не велит ей шагать.

Ступеньку она проходит примерно за то время, за какое по ней пробегает волна, $\sqrt{M/K} ≈ 0.63$ с. Через 3 с она доходит до ступеньки %1. Витки твёрдые, поэтому шаг всего 0,1 мс.</translation>
    </message>
    <message>
        <source>Give the Moon the least speed at which it escapes, or up to 1% more.</source>
        <translation>Придайте Луне наименьшую скорость, при которой она улетает, или превышающую её не более чем на 1%.</translation>
    </message>
    <message>
        <source>The speed of escape is $\sqrt{2G·(m_1 + m_2)/r}$, measured from the Earth.</source>
        <translation>Скорость убегания равна $\sqrt{2G·(m_1 + m_2)/r}$ относительно Земли.</translation>
    </message>
    <message>
        <source>That is 1497 m/s. The Earth already moves the other way at 13 m/s.</source>
        <translation>Это 1497 м/с. Земля уже движется в обратную сторону со скоростью 13 м/с.</translation>
    </message>
    <message>
        <source>Find a positive k at which Dormand–Prince is the cheaper one. It evaluates f %1 times, and Radau %2 times.</source>
        <translation>Найдите положительное k, при котором метод Дорманда — Принса дешевле. Число вычислений f у него — %1, а у метода Радо — %2.</translation>
    </message>
    <message>
        <source>The problem is stiff only while the pull is much faster than the cosine.</source>
        <translation>Задача жёсткая, лишь пока притяжение намного быстрее косинуса.</translation>
    </message>
    <message>
        <source>Threads and locks</source>
        <translation>Потоки и блокировки</translation>
    </message>
    <message>
        <source>A **thread** is a part of a program that runs beside the others. Here three share the balls on a ring:
- the mover advances each ball;
- the collider lets neighbours bounce;
- the painter draws them.

Each reads a ball, works on its own copy, and writes the whole ball back. The strip shows who works in each slice of time. The threads are only simulated, and take turns by lot, so you can step through a race and rewind it.</source>
        <translation>**Поток** — это часть программы, которая выполняется одновременно с другими. Здесь три потока работают с общими шарами на кольце:
- перемещатель сдвигает каждый шар;
- сталкиватель отражает соседей друг от друга;
- художник их рисует.

Каждый читает шар, работает со своей копией и записывает весь шар обратно. Полоса показывает, кто работает в каждый квант времени. Потоки лишь моделируются и чередуются по жребию, поэтому гонку можно пройти по шагам и перемотать назад.</translation>
    </message>
    <message>
        <source>The code of each thread is right: a move changes no velocity, and a collision keeps the momentum. The total momentum starts at 0. What does it do when the three run together?</source>
        <translation>Код каждого потока верен: перемещение не меняет скорость, а столкновение сохраняет импульс. Полный импульс вначале равен 0. Что с ним будет, когда все три работают вместе?</translation>
    </message>
    <message>
        <source>It stays at 0</source>
        <translation>Останется равным 0</translation>
    </message>
    <message>
        <source>It would if each piece of work were done in one go. But another thread can write between a read and its write.</source>
        <translation>Остался бы, если бы каждая работа делалась за один приём. Но между чтением и записью другой поток может успеть записать своё.</translation>
    </message>
    <message>
        <source>It jumps now and then</source>
        <translation>Будет время от времени скакать</translation>
    </message>
    <message>
        <source>The mover reads a ball, the collider changes its velocity, and the mover writes the old velocity back. Half of a collision is gone. By the end, %1 updates have been lost.</source>
        <translation>Перемещатель читает шар, сталкиватель меняет его скорость, а перемещатель записывает обратно старую. Половина столкновения пропала. Потеряно обновлений к концу: %1.</translation>
    </message>
    <message>
        <source>It drifts slowly, by rounding</source>
        <translation>Будет медленно уплывать из-за округления</translation>
    </message>
    <message>
        <source>Rounding changes the sixteenth digit. Here whole velocities are overwritten.</source>
        <translation>Округление меняет шестнадцатую цифру. Здесь же скорости затираются целиком.</translation>
    </message>
    <message>
        <source>Now each ball has a **lock**. A thread takes it before it reads, and gives it back after it writes:
```
lock(ball)
copy = ball
copy.x += copy.v * dt
ball = copy
unlock(ball)
```
The strip shows which locks each thread holds. Lost updates: %1. The price is waiting: the mover now finishes %2 rounds, where it finished %3.</source>
        <translation>Теперь у каждого шара есть **блокировка**. Поток захватывает её перед чтением и освобождает после записи:
```
lock(ball)
copy = ball
copy.x += copy.v * dt
ball = copy
unlock(ball)
```
Полоса показывает, какие блокировки держит каждый поток. Потеряно обновлений: %1. Плата — ожидание: кругов у перемещателя теперь %2, а было %3.</translation>
    </message>
    <message>
        <source>With locks</source>
        <translation>С блокировками</translation>
    </message>
    <message>
        <source>Without locks</source>
        <translation>Без блокировок</translation>
    </message>
    <message>
        <source>The collider needs two locks, and takes the lower number first. The painter needs all four. Somebody rewrites it to take them from the highest number down. What changes?</source>
        <translation>Сталкивателю нужны две блокировки, и первой он берёт ту, чей номер меньше. Художнику нужны все четыре. Кто-то переписал его так, чтобы он брал их от большего номера к меньшему. Что изменится?</translation>
    </message>
    <message>
        <source>Nothing: it takes the same locks</source>
        <translation>Ничего: блокировки те же</translation>
    </message>
    <message>
        <source>It does, but not at once. While it holds some, another thread can take one of the rest.</source>
        <translation>Те же, но берёт он их не разом. Пока он держит одни, другой поток может взять одну из остальных.</translation>
    </message>
    <message>
        <source>Updates are lost again</source>
        <translation>Обновления снова будут теряться</translation>
    </message>
    <message>
        <source>Every read and write is still under a lock, so none is lost.</source>
        <translation>Каждое чтение и запись по-прежнему идут под блокировкой, так что ничего не теряется.</translation>
    </message>
    <message>
        <source>Sooner or later everything stops</source>
        <translation>Рано или поздно всё остановится</translation>
    </message>
    <message>
        <source>The collider holds one ball and waits for the next, which the painter holds while it waits for the first. Neither gives way. This is a **deadlock**. The cure is one order for all.</source>
        <translation>Сталкиватель держит один шар и ждёт следующий, а его держит художник, который ждёт первый. Никто не уступает. Это **взаимная блокировка**. Лекарство — один порядок для всех.</translation>
    </message>
    <message>
        <source>Better still is to share nothing that changes. The mover and the collider hand the next state to each other, and then publish a copy that nobody will change again: a **snapshot**.

The painter takes the latest one and needs no lock. It paints %1 pictures, against %2 with locks. Korak&apos;s own solver and window work this way.</source>
        <translation>Ещё лучше вовсе не иметь общих изменяемых данных. Перемещатель и сталкиватель передают друг другу следующее состояние, а затем публикуют копию, которую никто больше не изменит: **снимок**.

Художник берёт последний снимок, и блокировка ему не нужна. Нарисовано картинок: %1 против %2 с блокировками. Так работают решатель и окно самой программы Korak.</translation>
    </message>
    <message>
        <source>With snapshots</source>
        <translation>Со снимками</translation>
    </message>
    <message>
        <source>A race depends on luck. Change the seed, and see the losses come at other times; change it back, and the same race returns. A real program gives you no such second look.</source>
        <translation>Гонка зависит от случая. Измените зерно — и потери придутся на другие моменты; верните его — и повторится та же гонка. Настоящая программа второго раза не даёт.</translation>
    </message>
    <message>
        <source>Lose no update, and paint more than 500 pictures. Now %1 are lost, and %2 are painted.</source>
        <translation>Не потеряйте ни одного обновления и нарисуйте больше 500 картинок. Сейчас потеряно: %1, нарисовано: %2.</translation>
    </message>
    <message>
        <source>Locks save the updates, but make the painter wait.</source>
        <translation>Блокировки спасают обновления, но заставляют художника ждать.</translation>
    </message>
    <message>
        <source>In a program the two Euler methods are the same two lines. This order gives %1 m:
```
x += v * dt
v += F/m * dt
```
And this one gives %2 m:
```
v += F/m * dt
x += v * dt
```
The two runs on the screen are just this code.</source>
        <translation>В программе два метода Эйлера — это одни и те же две строки. Такой порядок даёт %1 м:
```
x += v * dt
v += F/m * dt
```
А такой — %2 м:
```
v += F/m * dt
x += v * dt
```
Два расчёта на экране — именно этот код.</translation>
    </message>
    <message>
        <source>x, v</source>
        <translation>x, v</translation>
    </message>
    <message>
        <source>v, x</source>
        <translation>v, x</translation>
    </message>
    <message>
        <source>Now the force is %1 N. The mass is still 1 kg, and the program still takes ten steps of 1 s. Where does each order of the lines leave it?</source>
        <translation>Теперь сила равна %1 Н. Масса по-прежнему 1 кг, и программа по-прежнему делает десять шагов по 1 с. Где окажется тело при каждом порядке строк?</translation>
    </message>
    <message>
        <source>The first order adds up 0 + 1 + … + 9 = 45 times $a·h^2$, and the second 1 + 2 + … + 10 = 55 times.</source>
        <translation>При первом порядке строк $a·h^2$ набирается 0 + 1 + … + 9 = 45 раз, а при втором — 1 + 2 + … + 10 = 55 раз.</translation>
    </message>
    <message>
        <source>Then go the other way. Find a step above 0.01 at which the energy of semi-implicit Euler stays within 1% of its 0.5 J. It now reaches %1 J.</source>
        <translation>Затем пойдите в обратную сторону. Найдите шаг больше 0,01, при котором энергия полунеявного метода Эйлера отклоняется от своих 0,5 Дж не более чем на 1%. Сейчас она достигает %1 Дж.</translation>
    </message>
    <message>
        <source>The wobble of the energy is proportional to the step.</source>
        <translation>Колебания энергии пропорциональны шагу.</translation>
    </message>
    <message>
        <source>Its share of the energy is about $h·ω/2$.</source>
        <translation>Их доля от энергии — около $h·ω/2$.</translation>
    </message>
    <message>
        <source>The cure for tunnelling is to test a body&apos;s *whole way* during the tick, and not only its end. These drops fall at %1 m/s, and the umbrella has no thickness at all. Yet none gets through.

Drag the umbrella while it rains.</source>
        <translation>Средство от туннелирования — проверять *весь путь* тела за тик, а не только его конец. Эти капли падают со скоростью %1 м/с, а у зонта вовсе нет толщины. И всё же ни одна не проходит насквозь.

Подвигайте зонт мышью, пока идёт дождь.</translation>
    </message>
    <message>
        <source>End the jitter with a rest speed below 1.5 m/s. There are %1 bounces by 4 s, and %2 by 6 s.</source>
        <translation>Прекратите дрожание, задав порог покоя меньше 1,5 м/с. Отскоков к 4 с: %1, а к 6 с: %2.</translation>
    </message>
    <message>
        <source>Gravity adds $g·h$ to the speed in each tick. The rest speed must be about twice that.</source>
        <translation>Сила тяжести за каждый тик добавляет к скорости $g·h$. Порог покоя должен быть примерно вдвое больше.</translation>
    </message>
    <message>
        <source>Waves, and the largest step of a grid</source>
        <translation>Волны и наибольший шаг на сетке</translation>
    </message>
    <message>
        <source>A computer keeps a string as a row of points, $Δx$ apart. Each point is pulled towards the mean of its two neighbours, and knows of no other.

Nothing in this rule speaks of travelling. Yet the hump runs at the speed $c$, and comes back from the fixed end upside down: after 1 s the middle is at %1 m.</source>
        <translation>Компьютер хранит струну как ряд точек на расстоянии $Δx$ друг от друга. Каждую точку тянет к среднему двух её соседей, а о других она не знает.

В этом правиле нет ни слова о распространении. И всё же горб бежит со скоростью $c$ и возвращается от закреплённого конца перевёрнутым: через 1 с середина находится на %1 м.</translation>
    </message>
    <message>
        <source>In one step, news travels from a point to its neighbours and no farther. So the grid has a top speed, $Δx/h$. If the true wave is faster, the method cannot know what it would need to know.

The ratio $C$ of the two speeds is the **Courant number**. The same limit follows from stability: the fastest vibration is a zigzag with $ω ≈ 2c/Δx$, and Verlet needs $h·ω ≤ 2$.</source>
        <translation>За один шаг информация доходит от точки до её соседей, и не дальше. Значит, у сетки есть предельная скорость, $Δx/h$. Если настоящая волна быстрее, метод не может знать того, что ему нужно знать.

Отношение $C$ этих двух скоростей — **число Куранта**. Тот же предел следует из устойчивости: самое быстрое колебание — зигзаг с $ω ≈ 2c/Δx$, а методу Верле нужно $h·ω ≤ 2$.</translation>
    </message>
    <message>
        <source>A string of 1 m has %1 points, with both ends. Waves run along it at %2 m/s. What is the longest step that the grid allows?</source>
        <translation>Число точек на струне длиной 1 м, считая оба конца, — %1. Волны бегут по ней со скоростью %2 м/с. Какой наибольший шаг допускает сетка?</translation>
    </message>
    <message>
        <source>There is one gap fewer than there are points, and the step is the time in which the wave crosses one gap.</source>
        <translation>Промежутков на один меньше, чем точек, а шаг — это время, за которое волна проходит один промежуток.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>The string is plucked by 0.1 m. After 2 s a true string is exactly back in that shape. One run has $C = 1$, right at the limit, and the other a step ten times shorter. Which comes closer?</source>
        <translation>Струну оттянули на 0,1 м. Через 2 с настоящая струна принимает в точности ту же форму. В одном расчёте $C = 1$, на самом пределе, а в другом шаг в десять раз короче. Какой окажется ближе?</translation>
    </message>
    <message>
        <source>The one with the short step</source>
        <translation>Тот, где шаг короткий</translation>
    </message>
    <message>
        <source>It follows the row of points well. But on that row short waves are too slow, so the corner blurs and reaches only %2 m.</source>
        <translation>Он хорошо следует ряду точек. Но на этом ряду короткие волны слишком медленны, поэтому излом размывается и достигает лишь %2 м.</translation>
    </message>
    <message>
        <source>The one at the limit</source>
        <translation>Тот, что на пределе</translation>
    </message>
    <message>
        <source>At $C = 1$ each value moves on by exactly one point in each step, as on the true string. It gives %1 m, and the short step %2 m.</source>
        <translation>При $C = 1$ каждое значение за шаг сдвигается ровно на одну точку, как на настоящей струне. Этот расчёт даёт %1 м, а короткий шаг — %2 м.</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>Они одинаково хороши</translation>
    </message>
    <message>
        <source>They give %1 m and %2 m. The error of the step and that of the grid have opposite signs, and cancel only at the limit.</source>
        <translation>Они дают %1 м и %2 м. Погрешности шага и сетки имеют разные знаки и гасят друг друга только на пределе.</translation>
    </message>
    <message>
        <source>Now the second run has $C = 1.001$. For a while it looks as good as the first. But each step multiplies the zigzag by about 1.04, and at the end nothing else is left.

The limit is sharp: the best step and a useless one lie a thousandth apart.</source>
        <translation>Теперь во втором расчёте $C = 1.001$. Какое-то время он выглядит не хуже первого. Но каждый шаг умножает зигзаг примерно на 1,04, и в конце не остаётся ничего другого.

Предел резкий: лучший шаг и негодный различаются на одну тысячную.</translation>
    </message>
    <message>
        <source>For a sharper picture the string now has 81 points, and it explodes. Twice the points cost *four* times the work; in three dimensions, halving $Δx$ costs 16 times.</source>
        <translation>Ради более чёткой картинки на струне теперь 81 точка, и расчёт идёт вразнос. Вдвое больше точек — это *вчетверо* больше работы; в трёх измерениях вдвое меньшее $Δx$ обходится в 16 раз дороже.</translation>
    </message>
    <message>
        <source>Make it stable again, with a step of more than 0.01 s.</source>
        <translation>Верните устойчивость при шаге больше 0,01 с.</translation>
    </message>
    <message>
        <source>Here $Δx$ is 1/80 m, and $c$ is 1 m/s.</source>
        <translation>Здесь $Δx$ равно 1/80 м, а $c$ — 1 м/с.</translation>
    </message>
    <message>
        <source>Find a drag at which, after 0.8 s, the light ball is half a metre or more above the heavy one. They are now at %3 m and %4 m.</source>
        <translation>Найдите сопротивление, при котором через 0,8 с лёгкий мячик выше тяжёлого на полметра или больше. Сейчас они на высотах %3 м и %4 м.</translation>
    </message>
    <message>
        <source>The drag is a force, the same for both at the same speed. The acceleration is that force divided by the mass.</source>
        <translation>Сопротивление — это сила, при одной скорости одинаковая для обоих. Ускорение — это сила, делённая на массу.</translation>
    </message>
    <message>
        <source>Try a drag near 1 kg/s.</source>
        <translation>Попробуйте сопротивление около 1 кг/с.</translation>
    </message>
    <message>
        <source>No remedy</source>
        <translation>Без этих средств</translation>
    </message>
    <message>
        <source>Hot smoke rises and curls. Advection of first order wears the curls away, and their energy with them.</source>
        <translation>Горячий дым поднимается и клубится. Адвекция первого порядка сглаживает завитки, а с ними уходит и их энергия.</translation>
    </message>
    <message>
        <source>Let the flow have more than 0.035 J/kg after 6 s. It now has %1 J/kg.</source>
        <translation>Добейтесь, чтобы через 6 с энергия течения была больше 0,035 Дж/кг. Сейчас она равна %1 Дж/кг.</translation>
    </message>
    <message>
        <source>What saved the vortex saves the curls too.</source>
        <translation>То, что сохранило вихрь, сохранит и завитки.</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Show as code…</source>
        <translation>Показать код…</translation>
    </message>
    <message>
        <source>%1 as code</source>
        <translation>%1 в виде кода</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Словами</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Править копию</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Export as a program…</source>
        <translation>Экспорт программы…</translation>
    </message>
    <message>
        <source>The exported program prints this run&apos;s table. Choose its language above; Python is the default.</source>
        <translation>Экспортированная программа печатает таблицу этого расчёта. Язык выберите выше; по умолчанию — Python.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Воспроизведение</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Chart…</source>
        <translation>График…</translation>
    </message>
    <message>
        <source>Viewport…</source>
        <translation>Сцена…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>Данные в CSV…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Добавить график</translation>
    </message>
    <message>
        <source>Remove the last chart</source>
        <translation>Удалить последний график</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Тёмная тема</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Handout or worksheet…</source>
        <translation>Раздаточный материал или рабочий лист…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>Анимация…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Несохранённое</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>This system is not a set of ordinary differential equations.</source>
        <translation>Эта система не описывается обыкновенными дифференциальными уравнениями.</translation>
    </message>
    <message>
        <source>It tells position from velocity, so it needs equations of second order.</source>
        <translation>Метод различает положение и скорость, поэтому ему нужны уравнения второго порядка.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>The error allowed in one step, as a share of each value.</source>
        <translation>Допустимая погрешность за один шаг, в долях каждого значения.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Абс. допуск</translation>
    </message>
    <message>
        <source>The error allowed in one step near zero. “auto” takes the same number as the tolerance.</source>
        <translation>Допустимая погрешность за один шаг вблизи нуля. «авто» берёт то же число, что и допуск.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>The analytic solution: it jumps to any time without taking steps.</source>
        <translation>Аналитическое решение: переходит к любому моменту, не делая шагов.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Predicts the next collision and follows a formula until then.</source>
        <translation>Предсказывает следующее столкновение и до него следует формуле.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Эйлер</translation>
    </message>
    <message>
        <source>Explicit Euler: position and velocity both move by the old state.</source>
        <translation>Явный метод Эйлера: и положение, и скорость меняются по старому состоянию.</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Полунеявный Эйлер</translation>
    </message>
    <message>
        <source>Velocity first, then position from the new velocity.</source>
        <translation>Сначала скорость, затем положение по новой скорости.</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Верле</translation>
    </message>
    <message>
        <source>Velocity Verlet: half a kick, a drift, and half a kick.</source>
        <translation>Скоростной метод Верле: полшага по скорости, шаг по положению и ещё полшага по скорости.</translation>
    </message>
    <message>
        <source>Position Verlet</source>
        <translation>Позиционный Верле</translation>
    </message>
    <message>
        <source>Keeps the previous position in place of a velocity.</source>
        <translation>Хранит предыдущее положение вместо скорости.</translation>
    </message>
    <message>
        <source>Damping per step</source>
        <translation>Затухание за шаг</translation>
    </message>
    <message>
        <source>The share of the last displacement that each step drops.</source>
        <translation>Доля последнего перемещения, которую отбрасывает каждый шаг.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Средняя точка</translation>
    </message>
    <message>
        <source>A trial half step, then the whole step with the slope found there.</source>
        <translation>Пробный полушаг, затем целый шаг с найденным там наклоном.</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Хойн</translation>
    </message>
    <message>
        <source>The mean of the slopes at the start and at the end of an Euler step.</source>
        <translation>Метод Эйлера с пересчётом: среднее наклонов в начале и в конце шага Эйлера.</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>Рунге — Кутта (RK4)</translation>
    </message>
    <message>
        <source>The classic Runge–Kutta method: a weighted mean of four slopes.</source>
        <translation>Классический метод Рунге — Кутты: взвешенное среднее четырёх наклонов.</translation>
    </message>
    <message>
        <source>Dormand–Prince</source>
        <translation>Дорманд — Принс</translation>
    </message>
    <message>
        <source>Chooses its own step by comparing results of fifth and fourth order.</source>
        <translation>Сам выбирает шаг, сравнивая результаты пятого и четвёртого порядков.</translation>
    </message>
    <message>
        <source>An implicit step would have %1 unknowns here, and the limit is %2.</source>
        <translation>Число неизвестных в неявном шаге здесь было бы %1, а предел — %2.</translation>
    </message>
    <message>
        <source>Yoshida</source>
        <translation>Иосида</translation>
    </message>
    <message>
        <source>Three Verlet steps, the middle one backwards, whose errors cancel to fourth order.</source>
        <translation>Три шага Верле, средний — назад; их погрешности сокращаются, давая четвёртый порядок.</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>Неявный Эйлер</translation>
    </message>
    <message>
        <source>Steps with the slope at the end of the step, which Newton&apos;s method finds.</source>
        <translation>Использует наклон в конце шага, найденный методом Ньютона.</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>Метод трапеций</translation>
    </message>
    <message>
        <source>Implicit: the mean of the slopes at both ends of the step.</source>
        <translation>Неявный: среднее наклонов на обоих концах шага.</translation>
    </message>
    <message>
        <source>Step doubling</source>
        <translation>Правило Рунге</translation>
    </message>
    <message>
        <source>Compares one Euler step with two half steps, and halves or doubles the step.</source>
        <translation>Сравнивает один шаг Эйлера с двумя полушагами и уменьшает или увеличивает шаг вдвое.</translation>
    </message>
    <message>
        <source>Radau</source>
        <translation>Радо</translation>
    </message>
    <message>
        <source>Radau IIA: implicit and adaptive, for stiff equations.</source>
        <translation>Радо IIA: неявный и адаптивный, для жёстких уравнений.</translation>
    </message>
    <message>
        <source>Resting and sliding contacts need a fixed step.</source>
        <translation>Для контактов с покоем и скольжением нужен постоянный шаг.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Position-based: moves the nodes until the links have their lengths. It ignores the stiffness.</source>
        <translation>Позиционный метод: сдвигает узлы, пока звенья не примут свою длину. Жёсткость не учитывается.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Итерации</translation>
    </message>
    <message>
        <source>How many times each step goes through all the links.</source>
        <translation>Сколько раз за шаг перебираются все звенья.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Тики</translation>
    </message>
    <message>
        <source>Moves every ball by one step, then finds the contacts and resolves them.</source>
        <translation>Сдвигает каждый шар на один шаг, затем находит контакты и обрабатывает их.</translation>
    </message>
    <message>
        <source>Particles (PBF)</source>
        <translation>Частицы (PBF)</translation>
    </message>
    <message>
        <source>Position Based Fluids: moves the particles apart until they are no denser than water.</source>
        <translation>Позиционный метод для жидкостей: раздвигает частицы, пока они плотнее воды.</translation>
    </message>
    <message>
        <source>How many times each step corrects the densities.</source>
        <translation>Сколько раз каждый шаг исправляет плотности.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>The share of its neighbours&apos; velocity that a particle takes on in each step (XSPH).</source>
        <translation>Доля скорости соседей, которую частица перенимает на каждом шаге (XSPH).</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Keeps the velocity on a staggered grid, and finds the pressure that leaves it no divergence.</source>
        <translation>Хранит скорость на разнесённой сетке и находит давление, при котором её дивергенция равна нулю.</translation>
    </message>
    <message>
        <source>FLIP share</source>
        <translation>Доля FLIP</translation>
    </message>
    <message>
        <source>In a dam, 1 gives the particles only the grid&apos;s change of velocity, and 0 the velocity itself (PIC).</source>
        <translation>В задаче о плотине 1 передаёт частицам лишь изменение скорости на сетке, а 0 — саму скорость (PIC).</translation>
    </message>
    <message>
        <source>Hybrid (MPM)</source>
        <translation>Гибрид (MPM)</translation>
    </message>
    <message>
        <source>The material point method: from the particles to a grid, and back.</source>
        <translation>Метод материальных точек: с частиц на сетку и обратно.</translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation>Скорость звука</translation>
    </message>
    <message>
        <source>In a dam&apos;s water. “auto” is ten times the speed of a fall from the top of the column.</source>
        <translation>В воде за плотиной. «авто» — в десять раз больше скорости падения с вершины столба.</translation>
    </message>
    <message>
        <source>Finds each bird&apos;s neighbours on a grid, then turns and moves all birds by one step.</source>
        <translation>Находит соседей каждой птицы по сетке, затем поворачивает и сдвигает всех птиц на один шаг.</translation>
    </message>
    <message>
        <source>Moves every drop by one step, then finds those that have landed.</source>
        <translation>Сдвигает каждую каплю на один шаг, затем находит упавшие.</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>Where the body starts.</source>
        <translation>Откуда тело начинает движение.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>Масса тела.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Ускорение g</translation>
    </message>
    <message>
        <source>The gravitational acceleration; positive is down.</source>
        <translation>Ускорение свободного падения; положительное направление — вниз.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Коэф. восстановления</translation>
    </message>
    <message>
        <source>The share of the impact speed that a bounce gives back.</source>
        <translation>Коэффициент восстановления: доля скорости удара, которую возвращает отскок.</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Нач. положение</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Нач. скорость</translation>
    </message>
    <message>
        <source>How fast the body moves at the start.</source>
        <translation>С какой скоростью тело движется в начале.</translation>
    </message>
    <message>
        <source>This system has no solution in closed form.</source>
        <translation>У этой системы нет аналитического решения.</translation>
    </message>
    <message>
        <source>This system has no events that can be predicted.</source>
        <translation>В этой системе нет событий, которые можно предсказать.</translation>
    </message>
    <message>
        <source>It is made for another kind of system.</source>
        <translation>Он предназначен для систем другого вида.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Last node&apos;s x</source>
        <translation>x последнего узла</translation>
    </message>
    <message>
        <source>Last node&apos;s height</source>
        <translation>Высота последнего узла</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Растяжение</translation>
    </message>
    <message>
        <source>First node&apos;s height</source>
        <translation>Высота первого узла</translation>
    </message>
    <message>
        <source>One node in %1 along each line is drawn</source>
        <translation>Вдоль каждой линии показан 1 узел из %1</translation>
    </message>
    <message>
        <source>this node is pinned: pick another</source>
        <translation>этот узел закреплён: выберите другой</translation>
    </message>
    <message>
        <source>spring to node %1</source>
        <translation>пружина к узлу %1</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Predict, as if there were no links</source>
        <translation>Прогноз, как если бы звеньев не было</translation>
    </message>
    <message>
        <source>Projection %1</source>
        <translation>Проекция %1</translation>
    </message>
    <message>
        <source>link to node %1</source>
        <translation>звено к узлу %1</translation>
    </message>
    <message>
        <source>This makes %1 nodes, and the limit is %2.</source>
        <translation>Узлов получается %1, а предел — %2.</translation>
    </message>
    <message>
        <source>There is no node %1 to pin. The nodes are numbered from 1 to %2.</source>
        <translation>Узла %1 нет, закрепить его нельзя. Узлы нумеруются от 1 до %2.</translation>
    </message>
    <message>
        <source>The springs are too weak to hang from.</source>
        <translation>Пружины слишком слабы, чтобы удержать вес верёвки.</translation>
    </message>
    <message>
        <source>Node mass</source>
        <translation>Масса узла</translation>
    </message>
    <message>
        <source>Of each spring between neighbours.</source>
        <translation>Каждой пружины между соседями.</translation>
    </message>
    <message>
        <source>Pinned nodes</source>
        <translation>Закреплённые узлы</translation>
    </message>
    <message>
        <source>The numbers of the nodes that are held still, counted from 1 and row by row.</source>
        <translation>Номера неподвижных узлов, считая с 1, ряд за рядом.</translation>
    </message>
    <message>
        <source>First node</source>
        <translation>Первый узел</translation>
    </message>
    <message>
        <source>Where the first node starts.</source>
        <translation>Начальное положение первого узла.</translation>
    </message>
    <message>
        <source>Last node</source>
        <translation>Последний узел</translation>
    </message>
    <message>
        <source>Where the last node starts. The others lie evenly between, with the springs at rest.</source>
        <translation>Начальное положение последнего узла. Остальные лежат равномерно между ними, пружины не натянуты.</translation>
    </message>
    <message>
        <source>Starts hanging</source>
        <translation>Сразу висит</translation>
    </message>
    <message>
        <source>The rope starts straight down from its first node, already stretched by its own weight.</source>
        <translation>Вначале верёвка висит отвесно под первым узлом, уже растянутая своим весом.</translation>
    </message>
    <message>
        <source>Drawn as a coil</source>
        <translation>В виде спирали</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>How many masses the rope has.</source>
        <translation>Сколько масс в верёвке.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Верёвка</translation>
    </message>
    <message>
        <source>A chain of masses and springs.</source>
        <translation>Цепочка масс и пружин.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>The rows of nodes follow each other in y and z.</source>
        <translation>Ряды узлов следуют друг за другом по y и z.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Each row runs along x and has this many nodes.</source>
        <translation>Каждый ряд идёт вдоль x и содержит столько узлов.</translation>
    </message>
    <message>
        <source>The air&apos;s velocity along z. It acts through the drag.</source>
        <translation>Скорость воздуха вдоль z. Действует через сопротивление.</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>The stiffness of the diagonal springs, as a share of the main one.</source>
        <translation>Жёсткость диагональных пружин в долях основной.</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Изгиб</translation>
    </message>
    <message>
        <source>The stiffness of the springs that skip a node, as a share of the main one.</source>
        <translation>Жёсткость пружин, соединяющих узлы через один, в долях основной.</translation>
    </message>
    <message>
        <source>Sphere&apos;s radius</source>
        <translation>Радиус шара</translation>
    </message>
    <message>
        <source>Sphere&apos;s centre</source>
        <translation>Центр шара</translation>
    </message>
    <message>
        <source>Where the sphere stands.</source>
        <translation>Где находится шар.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Ткань</translation>
    </message>
    <message>
        <source>A grid of masses with structural, shear and bending springs.</source>
        <translation>Сетка масс со структурными, сдвиговыми и изгибными пружинами.</translation>
    </message>
    <message>
        <source>A smooth sphere that pushes nodes out like a stiff spring; 0 for none.</source>
        <translation>Гладкая сфера, выталкивающая узлы как жёсткая пружина; 0 — без сферы.</translation>
    </message>
    <message>
        <source>Last node&apos;s vertical velocity</source>
        <translation>Скорость последнего узла по y</translation>
    </message>
    <message>
        <source>coil %1 presses on it</source>
        <translation>на него давит виток %1</translation>
    </message>
    <message>
        <source>The rope starts %1 m long, and cannot be shorter than its closed length.</source>
        <translation>Начальная длина верёвки — %1 м, а она не может быть меньше длины в сжатом виде.</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Длина в сжатом виде</translation>
    </message>
    <message>
        <source>The rope&apos;s length when all its coils touch. With 0 they pass through each other.</source>
        <translation>Длина верёвки, когда все её витки соприкасаются. При 0 они проходят друг сквозь друга.</translation>
    </message>
    <message>
        <source>Contact stiffness</source>
        <translation>Жёсткость контакта</translation>
    </message>
    <message>
        <source>How hard two coils that touch push each other apart. A stiffer contact needs a shorter step.</source>
        <translation>Насколько сильно отталкиваются два соприкасающихся витка. Чем жёстче контакт, тем меньший нужен шаг.</translation>
    </message>
</context>
<context>
    <name>Orbits</name>
    <message>
        <source>Bodies %1 and %2 have met.</source>
        <translation>Тела %1 и %2 столкнулись.</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation</source>
        <translation>Уравнение Кеплера</translation>
    </message>
    <message>
        <source>an ellipse</source>
        <translation>эллипс</translation>
    </message>
    <message>
        <source>a hyperbola</source>
        <translation>гипербола</translation>
    </message>
    <message>
        <source>a parabola</source>
        <translation>парабола</translation>
    </message>
    <message>
        <source>the period, and the time less whole periods</source>
        <translation>период и время за вычетом целых периодов</translation>
    </message>
    <message>
        <source>Kepler&apos;s solution holds only for two bodies without softening.</source>
        <translation>Решение Кеплера верно только для двух тел без сглаживания.</translation>
    </message>
    <message>
        <source>Bodies %1 and %2 are at one point, where their force has no value. Move one, or set a softening.</source>
        <translation>Тела %1 и %2 находятся в одной точке, где сила между ними не определена. Сдвиньте одно или задайте сглаживание.</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Орбиты</translation>
    </message>
    <message>
        <source>Any number of bodies under their own gravity, in two or three dimensions.</source>
        <translation>Любое число тел под действием взаимного тяготения, в двух или трёх измерениях.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Тела</translation>
    </message>
    <message>
        <source>Each body&apos;s mass, and its position and velocity as two or three numbers. At the start they can be dragged too.</source>
        <translation>Масса каждого тела, его положение и скорость (по два или три числа). В начале тела можно и перетаскивать.</translation>
    </message>
    <message>
        <source>Constant of gravity</source>
        <translation>Грав. постоянная</translation>
    </message>
    <message>
        <source>G. The default is in SI units; with 1 a scenario has units of its own.</source>
        <translation>G. По умолчанию — в единицах СИ; при 1 у сценария свои единицы.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>A length whose square is added to each squared distance, which tames close encounters.</source>
        <translation>Длина, квадрат которой прибавляется к квадрату каждого расстояния; это смягчает тесные сближения.</translation>
    </message>
    <message>
        <source>Bodies in a cluster</source>
        <translation>Тел в скоплении</translation>
    </message>
    <message>
        <source>Above 0, a random cluster of mass 1 and radius 1 takes the place of the table.</source>
        <translation>Если больше 0, таблицу заменяет случайное скопление массы 1 и радиуса 1.</translation>
    </message>
    <message>
        <source>The two bodies meet at t = %1.</source>
        <translation>Два тела сталкиваются при t = %1.</translation>
    </message>
    <message>
        <source>Bodies %1 and %2 meet within the next step.</source>
        <translation>Тела %1 и %2 сталкиваются на следующем шаге.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Не закончено</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>This key is given twice.</source>
        <translation>Этот ключ указан дважды.</translation>
    </message>
    <message>
        <source>Found “%1”. Allowed: %2.</source>
        <translation>Найдено «%1». Допустимо: %2.</translation>
    </message>
    <message>
        <source>Cannot read “%1” as a number. %2 Allowed: %3.</source>
        <translation>Не удаётся прочитать «%1» как число. %2 Допустимо: %3.</translation>
    </message>
    <message>
        <source>Found a list of length %1. Allowed: %2.</source>
        <translation>Найден список длины %1. Допустимо: %2.</translation>
    </message>
    <message>
        <source>Found “%1” where a table of keys and values belongs.</source>
        <translation>Найдено «%1» там, где должна быть таблица ключей и значений.</translation>
    </message>
    <message>
        <source>This key is missing. Allowed: %1.</source>
        <translation>Этот ключ не указан. Допустимо: %1.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a list of length %1, each item %2</source>
        <translation>список длины %1, каждый элемент — %2</translation>
    </message>
    <message>
        <source>a list of length %1, each item an equally long list of numbers</source>
        <translation>список длины %1, элементы которого — списки чисел одинаковой длины</translation>
    </message>
    <message>
        <source>a table with the keys %1</source>
        <translation>таблица с ключами %1</translation>
    </message>
    <message>
        <source>a list of length %1, each item a table with the keys %2</source>
        <translation>список длины %1, каждый элемент — таблица с ключами %2</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>a list of length %1, each item a text</source>
        <translation>список длины %1, каждый элемент — текст</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>Pendulum</name>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Угловая скорость</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Двойной маятник</translation>
    </message>
    <message>
        <source>One pendulum hanging from another: the simplest chaos.</source>
        <translation>Один маятник подвешен к другому: простейший хаос.</translation>
    </message>
    <message>
        <source>Jacobi&apos;s elliptic functions</source>
        <translation>Эллиптические функции Якоби</translation>
    </message>
    <message>
        <source>With damping the swing has no closed form.</source>
        <translation>У затухающих колебаний маятника нет аналитического решения.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Маятник</translation>
    </message>
    <message>
        <source>A mass on a rod, at any swing.</source>
        <translation>Груз на стержне, при любом размахе.</translation>
    </message>
    <message>
        <source>The initial angle from straight down. Degrees can be typed too: 90°.</source>
        <translation>Начальный угол от направления вниз. Можно вводить и градусы: 90°.</translation>
    </message>
    <message>
        <source>How fast the angle grows at the start.</source>
        <translation>Как быстро растёт угол в начале.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>The length of the weightless rod.</source>
        <translation>Длина невесомого стержня.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>There is not enough memory for this scenario.</source>
        <translation>Для этого сценария не хватает памяти.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Перейти к моменту</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Скорость воспроизведения</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Предыдущее событие</translation>
    </message>
    <message>
        <source>Frame back</source>
        <translation>Кадр назад</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Frame forward</source>
        <translation>Кадр вперёд</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Следующее событие</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>ожидание: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>“%1” is not known here.</source>
        <translation>Имя «%1» здесь неизвестно.</translation>
    </message>
    <message>
        <source>“%1” is not known here. The nearest is “%2”. Allowed: %3.</source>
        <translation>Имя «%1» здесь неизвестно. Ближайшее — «%2». Допустимо: %3.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>расчёт %1</translation>
    </message>
    <message>
        <source>line %1 of the text</source>
        <translation>строка %1 текста</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>позиция %1</translation>
    </message>
    <message>
        <source>“%1” is typed with a Cyrillic letter, and only looks like the Latin “%2”.</source>
        <translation>«%1» набрано кириллической буквой и лишь похоже на латинское «%2».</translation>
    </message>
    <message>
        <source>“%1” is typed with a Latin letter, and only looks like the Cyrillic “%2”.</source>
        <translation>«%1» набрано латинской буквой и лишь похоже на кириллическое «%2».</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Only the built-in explicit methods with a fixed step are written as programs.</source>
        <translation>В виде программ записываются только встроенные явные методы с постоянным шагом.</translation>
    </message>
    <message>
        <source>Programs are written for a point mass, the pendulums and typed equations.</source>
        <translation>Программы пишутся для материальной точки, маятников и введённых уравнений.</translation>
    </message>
    <message>
        <source>A program has equal steps and no recorded inputs.</source>
        <translation>В программе шаги равные, и в ней нет записанных действий.</translation>
    </message>
</context>
<context>
    <name>Rain</name>
    <message>
        <source>Drops that have landed</source>
        <translation>Упавшие капли</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Средняя скорость</translation>
    </message>
    <message>
        <source>Drops that hit the umbrella</source>
        <translation>Капли, попавшие на зонт</translation>
    </message>
    <message>
        <source>Wind at the umbrella</source>
        <translation>Ветер у зонта</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>Капля</translation>
    </message>
    <message>
        <source>terminal speed</source>
        <translation>предельная скорость</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Капли</translation>
    </message>
    <message>
        <source>How many drops are in the air at once.</source>
        <translation>Сколько капель одновременно находится в воздухе.</translation>
    </message>
    <message>
        <source>The air&apos;s mean velocity along x. It acts through the drag.</source>
        <translation>Средняя скорость воздуха вдоль x. Действует через сопротивление.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Порывы</translation>
    </message>
    <message>
        <source>The most by which the wind departs from its mean.</source>
        <translation>Наибольшее отклонение ветра от среднего.</translation>
    </message>
    <message>
        <source>c in the acceleration −c·u, where u is the velocity through the air.</source>
        <translation>c в ускорении −c·u, где u — скорость относительно воздуха.</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Зонт</translation>
    </message>
    <message>
        <source>The width of the umbrella; 0 for none.</source>
        <translation>Ширина зонта; 0 — без зонта.</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Отскок</translation>
    </message>
    <message>
        <source>The share of its speed with which a drop leaps off the umbrella. With 0 it ends there.</source>
        <translation>Доля скорости, с которой капля отскакивает от зонта. При 0 её путь там и кончается.</translation>
    </message>
    <message>
        <source>c₂ in the acceleration −c₂·u·|u|.</source>
        <translation>c₂ в ускорении −c₂·u·|u|.</translation>
    </message>
    <message>
        <source>A drop that lands starts again at this height.</source>
        <translation>Упавшая капля начинает снова с этой высоты.</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Дождь</translation>
    </message>
    <message>
        <source>Drops fall through gusts of wind, and splash on an umbrella.</source>
        <translation>Капли падают сквозь порывы ветра и разбиваются о зонт.</translation>
    </message>
    <message>
        <source>Three waves, together between −1 and 1</source>
        <translation>Три волны, в сумме от −1 до 1</translation>
    </message>
    <message>
        <source>An umbrella of %1 m does not fit into a sky of %2 m by %3 m.</source>
        <translation>Зонт шириной %1 м не помещается в небе размером %2 м на %3 м.</translation>
    </message>
    <message>
        <source>State of drop %1</source>
        <translation>Состояние капли %1</translation>
    </message>
    <message>
        <source>Weight and drag</source>
        <translation>Вес и сопротивление</translation>
    </message>
    <message>
        <source>velocity through the air</source>
        <translation>скорость относительно воздуха</translation>
    </message>
    <message>
        <source>Move every drop</source>
        <translation>Сдвиг каждой капли</translation>
    </message>
    <message>
        <source>What it meets on the way</source>
        <translation>Что она встречает на пути</translation>
    </message>
    <message>
        <source>it hits the umbrella</source>
        <translation>попадает на зонт</translation>
    </message>
    <message>
        <source>it reaches the ground</source>
        <translation>достигает земли</translation>
    </message>
    <message>
        <source>nothing: it falls on</source>
        <translation>ничего: падает дальше</translation>
    </message>
    <message>
        <source>it leaps off</source>
        <translation>отскакивает</translation>
    </message>
    <message>
        <source>it starts again at the top</source>
        <translation>начинает снова сверху</translation>
    </message>
    <message>
        <source>terminal speed with the wind</source>
        <translation>предельная скорость с ветром</translation>
    </message>
</context>
<context>
    <name>RealTime</name>
    <message>
        <source>Slow the solver</source>
        <translation>Замедлить решатель</translation>
    </message>
    <message>
        <source>Slow the drawing</source>
        <translation>Замедлить отрисовку</translation>
    </message>
    <message>
        <source>Solver: %1 ticks/s, %2 s behind
moving %3 ms/s, colliding %4 ms/s</source>
        <translation>Решатель: %1 тик/с, отстаёт на %2 с
движение %3 мс/с, удары %4 мс/с</translation>
    </message>
    <message>
        <source>Window: %1 frames/s
drawing %2 ms/s</source>
        <translation>Окно: %1 кадр/с
отрисовка %2 мс/с</translation>
    </message>
    <message>
        <source>+%1 ms a tick</source>
        <translation>+%1 мс на тик</translation>
    </message>
    <message>
        <source>+%1 ms a frame</source>
        <translation>+%1 мс на кадр</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>From t = %2 on, the error of “%1” is unknown, because the reference solution stopped. %3</source>
        <translation>Начиная с t = %2 погрешность «%1» неизвестна: эталонное решение остановилось. %3</translation>
    </message>
    <message>
        <source>From t = %2 on, the error of “%1” is unknown, because the numerical reference cannot be trusted to 1% of it.</source>
        <translation>Начиная с t = %2 погрешность «%1» неизвестна: численный эталон не позволяет измерить её с точностью 1%.</translation>
    </message>
    <message>
        <source>At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.</source>
        <translation>На некоторых шагах начиная с t = %2 погрешность «%1» слишком мала, чтобы измерить её по численному эталону.</translation>
    </message>
    <message>
        <source>From t = %2 on, the error of “%1” means nothing: chaos has made its motion unrelated to the exact one.</source>
        <translation>Начиная с t = %2 погрешность «%1» теряет смысл: из-за хаоса это движение уже не связано с точным.</translation>
    </message>
</context>
<context>
    <name>Rigid</name>
    <message>
        <source>Angle turned</source>
        <translation>Угол поворота</translation>
    </message>
    <message>
        <source>From the shape</source>
        <translation>Из формы следует</translation>
    </message>
    <message>
        <source>centre of mass</source>
        <translation>центр масс</translation>
    </message>
    <message>
        <source>at rest on the floor</source>
        <translation>покоится на полу</translation>
    </message>
    <message>
        <source>Forces and their torques</source>
        <translation>Силы и их моменты</translation>
    </message>
    <message>
        <source>the torque is in the body&apos;s frame</source>
        <translation>момент — в системе тела</translation>
    </message>
    <message>
        <source>Linear and angular acceleration</source>
        <translation>Линейное и угловое ускорение</translation>
    </message>
    <message>
        <source>How the orientation changes</source>
        <translation>Как меняется ориентация</translation>
    </message>
    <message>
        <source>It holds only for a body with no torque and no floor.</source>
        <translation>Годится только для тела без момента сил и без пола.</translation>
    </message>
    <message>
        <source>a touching point and its impulse</source>
        <translation>точка касания и её импульс</translation>
    </message>
    <message>
        <source>in the world&apos;s frame</source>
        <translation>в неподвижной системе</translation>
    </message>
    <message>
        <source>turned about the angular momentum</source>
        <translation>поворот вокруг момента импульса</translation>
    </message>
    <message>
        <source>Found two numbers. Give one for a turn about z, or three.</source>
        <translation>Найдено два числа. Задайте одно для поворота вокруг z или три.</translation>
    </message>
    <message>
        <source>A quaternion of four zeros is no orientation. No turn at all is [1, 0, 0, 0].</source>
        <translation>Кватернион из четырёх нулей не задаёт ориентацию. Без поворота — это [1, 0, 0, 0].</translation>
    </message>
    <message>
        <source>No body has the moments %1: each must be at most the sum of the other two.</source>
        <translation>Тела с моментами %1 не бывает: каждый должен быть не больше суммы двух других.</translation>
    </message>
    <message>
        <source>The body starts %1 deep in the floor. Its centre must be at y = %2 or higher.</source>
        <translation>Вначале тело погружено в пол на %1. Его центр должен быть на y = %2 или выше.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>A uniform solid. The T-handle is a bar along x with a stem along y.</source>
        <translation>Однородное тело. Т-рукоятка — перекладина вдоль x с ножкой вдоль y.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Брусок</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>T-handle</source>
        <translation>Т-рукоятка</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>A box&apos;s edges; a cylinder&apos;s diameter and height; a sphere&apos;s diameter; a T-handle&apos;s bar, stem and thickness.</source>
        <translation>Рёбра бруска; диаметр и высота цилиндра; диаметр шара; перекладина, ножка и толщина Т-рукоятки.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>If it is given, the mass follows from the shape&apos;s volume.</source>
        <translation>Если она задана, масса следует из объёма тела.</translation>
    </message>
    <message>
        <source>Moments of inertia</source>
        <translation>Моменты инерции</translation>
    </message>
    <message>
        <source>Three principal moments, in place of a shape. The body is drawn as the box that has them.</source>
        <translation>Три главных момента вместо формы. Тело рисуется как брусок с такими моментами.</translation>
    </message>
    <message>
        <source>At the start, about the body&apos;s own x, y and z. One number is about z.</source>
        <translation>В начале, вокруг собственных осей тела x, y и z. Одно число — вокруг z.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ориентация</translation>
    </message>
    <message>
        <source>A quaternion w, x, y, z; or three numbers for an axis as long as the angle; or one angle about z.</source>
        <translation>Кватернион w, x, y, z; или три числа — ось, длина которой равна углу; или один угол вокруг z.</translation>
    </message>
    <message>
        <source>Of the centre of mass; y is up. If it is left out, the body starts at the origin or on the floor.</source>
        <translation>Центра масс; ось y направлена вверх. Если не задано, тело стартует из начала координат или с пола.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Силы</translation>
    </message>
    <message>
        <source>Each is constant in the world, and acts at a point of the body, counted from its centre of mass.</source>
        <translation>Каждая постоянна в пространстве и приложена к точке тела, отсчитанной от центра масс.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>A hard plane at y = 0.</source>
        <translation>Твёрдая плоскость y = 0.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Трение</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient: the floor holds sideways with at most this share of its upward force.</source>
        <translation>Коэффициент Кулона: боковая сила пола не превышает этой доли его силы, направленной вверх.</translation>
    </message>
    <message>
        <source>Rigid body</source>
        <translation>Твёрдое тело</translation>
    </message>
    <message>
        <source>A body that has an orientation as well as a position.</source>
        <translation>Тело, у которого есть не только положение, но и ориентация.</translation>
    </message>
    <message>
        <source>so that the floor adds no energy</source>
        <translation>чтобы пол не добавлял энергии</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Your own name for this run, in the legend and in exported tables.</source>
        <translation>Название на ваш выбор: оно появится в легенде и экспортируемых таблицах.</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Добавить расчёт</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>Удалить расчёт</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Расчёты</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Give all runs the cost of this one</source>
        <translation>Уравнять затраты всех расчётов с этим</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>затраты</translation>
    </message>
    <message>
        <source>How many times the whole run evaluates f(t, y).</source>
        <translation>Сколько раз за весь расчёт вычисляется f(t, y).</translation>
    </message>
    <message>
        <source>%1 rests. %2</source>
        <translation>%1: расчёт неактивен. %2</translation>
    </message>
    <message>
        <source>It comes back as soon as it fits again.</source>
        <translation>Он вернётся сам, как только снова станет применим.</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>Motor</source>
        <translation>Мотор</translation>
    </message>
    <message>
        <source>Its points enclose no area.</source>
        <translation>Его точки не ограничивают никакой площади.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>угол</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>нормальная сила</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>трение</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>force</source>
        <translation>сила</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>Импульс вдоль x</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>Импульс вдоль y</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Момент импульса</translation>
    </message>
    <message>
        <source>Points of contact</source>
        <translation>Точки контакта</translation>
    </message>
    <message>
        <source>Deepest overlap</source>
        <translation>Наибольшее перекрытие</translation>
    </message>
    <message>
        <source>Largest error of a joint</source>
        <translation>Наибольшая ошибка соединения</translation>
    </message>
    <message>
        <source>More than %1 pairs of bodies lie on top of each other.</source>
        <translation>Пар тел, лежащих друг на друге, больше чем %1.</translation>
    </message>
    <message>
        <source>At t = %3, “%1” passed through “%2” without a collision. Take a smaller step, or make it thicker.</source>
        <translation>При t = %3 тело «%1» прошло сквозь «%2» без столкновения. Уменьшите шаг или сделайте преграду толще.</translation>
    </message>
    <message>
        <source>It needs “%1”.</source>
        <translation>Не хватает «%1».</translation>
    </message>
    <message>
        <source>“%1” has no meaning for “%2”.</source>
        <translation>«%1» не имеет смысла для «%2».</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, запись %2</translation>
    </message>
    <message>
        <source>Each of “%1” is a pair [x, y].</source>
        <translation>Каждый элемент «%1» — пара [x, y].</translation>
    </message>
    <message>
        <source>It has %1 points, and the limit is %2.</source>
        <translation>Число точек — %1, а предел — %2.</translation>
    </message>
    <message>
        <source>The outline through its points crosses itself.</source>
        <translation>Контур через его точки пересекает сам себя.</translation>
    </message>
    <message>
        <source>The points of a ground go from left to right.</source>
        <translation>Точки земли идут слева направо.</translation>
    </message>
    <message>
        <source>A name cannot have a comma.</source>
        <translation>В имени не может быть запятой.</translation>
    </message>
    <message>
        <source>This name is used twice.</source>
        <translation>Это имя использовано дважды.</translation>
    </message>
    <message>
        <source>Give either “mass” or “density”, not both.</source>
        <translation>Задайте либо «mass», либо «density», но не оба.</translation>
    </message>
    <message>
        <source>With it the scene has more than %1 convex pieces, which is the limit.</source>
        <translation>С ним число выпуклых частей сцены превышает предел %1.</translation>
    </message>
    <message>
        <source>No body is called “%1”.</source>
        <translation>Нет тела с именем «%1».</translation>
    </message>
    <message>
        <source>It joins a body to itself.</source>
        <translation>Оно соединяет тело с ним самим.</translation>
    </message>
    <message>
        <source>Its length is 0. Use a hinge to keep two points together.</source>
        <translation>Длина равна 0. Чтобы удержать две точки вместе, возьмите шарнир.</translation>
    </message>
    <message>
        <source>By this name joints, inputs and charts find it.</source>
        <translation>По этому имени его находят соединения, воздействия и графики.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Диск</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Брусок</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Ступени</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Its x and y at the start.</source>
        <translation>Координаты x и y в начале.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation>Положительное направление — против часовой стрелки.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The width and the height of a box, or of one stair.</source>
        <translation>Ширина и высота бруска или одной ступени.</translation>
    </message>
    <message>
        <source>Number of stairs</source>
        <translation>Число ступеней</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Коэф. трения</translation>
    </message>
    <message>
        <source>In place of the scene&apos;s. If both bodies have their own, the smaller holds.</source>
        <translation>Вместо значения для сцены. Если своё есть у обоих тел, действует меньшее.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>A fixed body never moves, as a wall does not.</source>
        <translation>Закреплённое тело никогда не движется, как стена.</translation>
    </message>
    <message>
        <source>Along x and y, at the start.</source>
        <translation>Вдоль x и y, в начале.</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Угловая скорость</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>The mass of a square metre, in place of the mass.</source>
        <translation>Масса квадратного метра, вместо массы.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Момент инерции</translation>
    </message>
    <message>
        <source>About the centre of mass. Unless it is given, that of the uniform shape.</source>
        <translation>Относительно центра масс. Если не задан, берётся для однородной фигуры.</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>Скорость ленты</translation>
    </message>
    <message>
        <source>Its surface runs like a belt. Positive moves the top to the right.</source>
        <translation>Поверхность бежит, как лента конвейера. При положительной скорости верх идёт вправо.</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Сталкивается</translation>
    </message>
    <message>
        <source>Otherwise it passes through the others.</source>
        <translation>Иначе проходит сквозь другие тела.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Вершины</translation>
    </message>
    <message>
        <source>In the body&apos;s own frame.</source>
        <translation>В системе координат тела.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Пружина</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Стержень</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Верёвка</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Шарнир</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>First body</source>
        <translation>Первое тело</translation>
    </message>
    <message>
        <source>Second body</source>
        <translation>Второе тело</translation>
    </message>
    <message>
        <source>Without one, it is fastened to the world.</source>
        <translation>Без него конец закреплён неподвижно.</translation>
    </message>
    <message>
        <source>Unless it is given, that at the start.</source>
        <translation>Если не задана, берётся начальная.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Жёсткость</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Демпфирование</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Скорость мотора</translation>
    </message>
    <message>
        <source>Of the first body against the second. Positive is anticlockwise.</source>
        <translation>Первого тела относительно второго. Положительное направление — против часовой стрелки.</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Наибольший момент</translation>
    </message>
    <message>
        <source>First end</source>
        <translation>Первый конец</translation>
    </message>
    <message>
        <source>Second end</source>
        <translation>Второй конец</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Friction is at most this times the normal force, at rest and in sliding alike.</source>
        <translation>Сила трения не больше нормальной силы, умноженной на это число, и в покое, и при скольжении.</translation>
    </message>
    <message>
        <source>Slowest bounce</source>
        <translation>Порог отскока</translation>
    </message>
    <message>
        <source>A slower impact does not bounce. “auto” is 2·g·h.</source>
        <translation>Более медленный удар не даёт отскока. «авто» — это 2·g·h.</translation>
    </message>
    <message>
        <source>Contact stiffness</source>
        <translation>Жёсткость контакта</translation>
    </message>
    <message>
        <source>For the general methods, to which a contact is a stiff spring.</source>
        <translation>Для общих методов, для которых контакт — жёсткая пружина.</translation>
    </message>
    <message>
        <source>Slip speed</source>
        <translation>Скорость скольжения</translation>
    </message>
    <message>
        <source>For the general methods: friction reaches its full size at this speed.</source>
        <translation>Для общих методов: при этой скорости трение достигает полной величины.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Тела</translation>
    </message>
    <message>
        <source>The shapes of the scene.</source>
        <translation>Фигуры сцены.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Соединения</translation>
    </message>
    <message>
        <source>What ties them together.</source>
        <translation>То, что их связывает.</translation>
    </message>
    <message>
        <source>Sandbox: draw a scene</source>
        <translation>Песочница: нарисуйте сцену</translation>
    </message>
    <message>
        <source>Draw bodies, join them, and see how a physics engine moves them.</source>
        <translation>Нарисуйте тела, соедините их и посмотрите, как их движет физический движок.</translation>
    </message>
    <message>
        <source>The force of all contacts and joints</source>
        <translation>Сила всех контактов и соединений</translation>
    </message>
    <message>
        <source>Their torque about the centre of mass</source>
        <translation>Их момент относительно центра масс</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Нормальная сила</translation>
    </message>
    <message>
        <source>The joints contradict each other: “%1” cannot hold together with the others.</source>
        <translation>Соединения противоречат друг другу: «%1» не может выполняться вместе с остальными.</translation>
    </message>
    <message>
        <source>“%1” does not have its length as drawn, so its bodies start where it does.</source>
        <translation>На чертеже длина «%1» не равна заданной, поэтому тела стартуют там, где она равна.</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start. They are parted gently.</source>
        <translation>«%1» и «%2» в начале перекрываются. Они будут плавно разведены.</translation>
    </message>
    <message>
        <source>Nothing in the scene can move yet.</source>
        <translation>В сцене пока нечему двигаться.</translation>
    </message>
    <message>
        <source>Its joints make %1 conditions, and the limit for a general method is %2.</source>
        <translation>Число условий от соединений — %1, а предел для общего метода — %2.</translation>
    </message>
    <message>
        <source>Bodies touch there, or a rope is slack. Rigid contact has no single true solution.</source>
        <translation>Там тела касаются или верёвка провисает. У жёсткого контакта нет единственного истинного решения.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>How much time is simulated.</source>
        <translation>Сколько времени охватывает симуляция.</translation>
    </message>
    <message>
        <source>This system has no bodies to act on.</source>
        <translation>В этой системе нет тел, на которые можно воздействовать.</translation>
    </message>
    <message>
        <source>Found “%1”, but the number of dimensions of this system is %2.</source>
        <translation>Найдено «%1», но размерность этой системы равна %2.</translation>
    </message>
    <message>
        <source>This parameter cannot change in the middle of a run.</source>
        <translation>Этот параметр нельзя менять посреди расчёта.</translation>
    </message>
    <message>
        <source>An input has a “time” and exactly one of: %1.</source>
        <translation>У действия должен быть ключ «time» и ровно один из ключей: %1.</translation>
    </message>
    <message>
        <source>A body cannot be put at %1.</source>
        <translation>Тело нельзя поместить в %1.</translation>
    </message>
    <message>
        <source>Another run is already named “%1”.</source>
        <translation>Другой расчёт уже называется «%1».</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>The step h of time. Exact methods are only sampled at it, and adaptive ones start from it.</source>
        <translation>Шаг по времени h. Точные методы лишь выводят значения с этим шагом, а адаптивные с него начинают.</translation>
    </message>
    <message>
        <source>Found %1 runs. A scenario has from 1 to %2, each under a line [[run]].</source>
        <translation>Найдено расчётов: %1. В сценарии их может быть от 1 до %2, каждый под строкой [[run]].</translation>
    </message>
    <message>
        <source>The method “%1” cannot run this system. %2</source>
        <translation>Метод «%1» не может рассчитать эту систему. %2</translation>
    </message>
    <message>
        <source>Give either “step” or “steps_per_frame”, not both.</source>
        <translation>Укажите либо «step», либо «steps_per_frame», но не оба.</translation>
    </message>
    <message>
        <source>This makes %1 steps, and the limit is %2. Take a longer step or a shorter duration.</source>
        <translation>Шагов получается %1, а предел — %2. Увеличьте шаг или сократите длительность.</translation>
    </message>
    <message>
        <source>The step or the duration is lost in the rounding of the start time %1.</source>
        <translation>Шаг или длительность теряется при округлении начального времени %1.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Зерно генератора</translation>
    </message>
    <message>
        <source>All randomness comes from this number, so the same seed gives the same result.</source>
        <translation>Вся случайность определяется этим числом, поэтому одно и то же зерно даёт один и тот же результат.</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Korak. This one reads up to format %2.</source>
        <translation>У этого файла формат %1, из более новой версии Korak. Эта версия читает форматы до %2 включительно.</translation>
    </message>
    <message>
        <source>Each one is a table of its own, under a line [[%1]].</source>
        <translation>Каждый элемент — отдельная таблица под строкой [[%1]].</translation>
    </message>
    <message>
        <source>Found “%1”. The first number must be below the second.</source>
        <translation>Найдено «%1». Первое число должно быть меньше второго.</translation>
    </message>
    <message>
        <source>This system has nothing to pin.</source>
        <translation>В этой системе нечего закреплять.</translation>
    </message>
    <message>
        <source>The bodies of this system can be pushed, but not moved.</source>
        <translation>Тела этой системы можно толкать, но не переносить.</translation>
    </message>
    <message>
        <source>This system has no fluid to stir.</source>
        <translation>В этой системе нет жидкости, которую можно перемешивать.</translation>
    </message>
    <message>
        <source>The formula does not hold after an input.</source>
        <translation>После действия пользователя формула неверна.</translation>
    </message>
    <message>
        <source>These runs would take about %1 GB of memory, and the limit is 2 GB. Take fewer runs or a smaller system.</source>
        <translation>Эти расчёты заняли бы около %1 ГБ памяти, а предел — 2 ГБ. Сократите число расчётов или уменьшите систему.</translation>
    </message>
    <message>
        <source>No run fits any more, so “%1” was added.</source>
        <translation>Ни один расчёт больше не применим, поэтому добавлен расчёт «%1».</translation>
    </message>
    <message>
        <source>Recorded inputs that no longer fit were dropped: %1. Undo brings them back.</source>
        <translation>Удалены записанные действия, которые больше не применимы (всего %1). Их вернёт команда «Отменить».</translation>
    </message>
    <message>
        <source>A pin takes “within” or “tow”, but not both, and only with a “position”.</source>
        <translation>У закрепления может быть ключ «within» или «tow», но не оба сразу и только вместе с «position».</translation>
    </message>
    <message>
        <source>“%1” has no effect on this system.</source>
        <translation>Параметр «%1» не влияет на эту систему.</translation>
    </message>
    <message>
        <source>%1 Errors are measured against a numerical reference.</source>
        <translation>%1 Погрешности измеряются по численному эталону.</translation>
    </message>
    <message>
        <source>The optional run “%1” rests. %2</source>
        <translation>Необязательный расчёт «%1» неактивен. %2</translation>
    </message>
    <message>
        <source>This scenario has nothing to show on the chart “%1”.</source>
        <translation>В этом сценарии нечего показать на графике «%1».</translation>
    </message>
    <message>
        <source>A difference needs the run %1 and another.</source>
        <translation>Для разности нужны расчёт %1 и ещё один.</translation>
    </message>
    <message>
        <source>A chart has either a “channel” or a list of “channels”.</source>
        <translation>У графика либо «channel», либо список «channels».</translation>
    </message>
    <message>
        <source>Nothing can be drawn into this system.</source>
        <translation>В этой системе нельзя рисовать.</translation>
    </message>
    <message>
        <source>No moving body is called “%1”.</source>
        <translation>Нет подвижного тела с именем «%1».</translation>
    </message>
    <message>
        <source>Contacts are stiff springs to “%1”. If bodies meet, it needs a step of about 1/%2.</source>
        <translation>Для метода «%1» контакты — жёсткие пружины. Если тела встретятся, ему нужен шаг около 1/%2.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>да</translation>
    </message>
    <message>
        <source>off</source>
        <translation>нет</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Chart the differences from the selected run</source>
        <translation>Показать разности с выбранным расчётом</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>остановлен досрочно</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>Погрешность в конце</translation>
    </message>
    <message>
        <source>Drift of energy</source>
        <translation>Дрейф энергии</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
</context>
<context>
    <name>Sky</name>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Меркурий</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Венера</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Марс</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Юпитер</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Сатурн</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Уран</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Нептун</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>What leaves at one side comes in at the other.</source>
        <translation>Что уходит с одной стороны, входит с другой.</translation>
    </message>
    <message>
        <source>Width of the sky</source>
        <translation>Ширина неба</translation>
    </message>
    <message>
        <source>Height of the sky</source>
        <translation>Высота неба</translation>
    </message>
</context>
<context>
    <name>Slinky</name>
    <message>
        <source>Of the whole spring.</source>
        <translation>Всей пружины.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Высота ступени</translation>
    </message>
    <message>
        <source>The height of one stair.</source>
        <translation>Высота одной ступени.</translation>
    </message>
    <message>
        <source>Tread</source>
        <translation>Проступь</translation>
    </message>
    <message>
        <source>The depth of one stair.</source>
        <translation>Глубина одной ступени.</translation>
    </message>
    <message>
        <source>Between the coils and the stairs.</source>
        <translation>Между витками и ступенями.</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Витки</translation>
    </message>
    <message>
        <source>Each is one rigid bar.</source>
        <translation>Каждый — один жёсткий стержень.</translation>
    </message>
    <message>
        <source>Of a coil.</source>
        <translation>Одного витка.</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Длина в сжатом виде</translation>
    </message>
    <message>
        <source>With all its coils touching.</source>
        <translation>Когда все витки соприкасаются.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Виток</translation>
    </message>
    <message>
        <source>seconds for a wave along it</source>
        <translation>секунд на пробег волны</translation>
    </message>
    <message>
        <source>Centre of mass: x</source>
        <translation>Центр масс: x</translation>
    </message>
    <message>
        <source>Centre of mass: y</source>
        <translation>Центр масс: y</translation>
    </message>
    <message>
        <source>Lowest stair touched</source>
        <translation>Нижняя задетая ступень</translation>
    </message>
    <message>
        <source>Slinky on the stairs</source>
        <translation>Слинки на лестнице</translation>
    </message>
    <message>
        <source>A soft spring that walks down the stairs by itself.</source>
        <translation>Мягкая пружина, которая сама шагает вниз по лестнице.</translation>
    </message>
    <message>
        <source>The energy between two neighbouring coils</source>
        <translation>Энергия между двумя соседними витками</translation>
    </message>
    <message>
        <source>The stiffness between them</source>
        <translation>Жёсткость между ними</translation>
    </message>
    <message>
        <source>Their distance along the axis</source>
        <translation>Расстояние между ними вдоль оси</translation>
    </message>
    <message>
        <source>Their distance across it</source>
        <translation>Расстояние между ними поперёк оси</translation>
    </message>
    <message>
        <source>The angle between them</source>
        <translation>Угол между ними</translation>
    </message>
    <message>
        <source>The distance at which the spring would be slack</source>
        <translation>Расстояние, при котором пружина не была бы деформирована</translation>
    </message>
</context>
<context>
    <name>Spring</name>
    <message>
        <source>Mass on a spring</source>
        <translation>Груз на пружине</translation>
    </message>
    <message>
        <source>The harmonic oscillator, with damping and a periodic drive.</source>
        <translation>Гармонический осциллятор с затуханием и периодической вынуждающей силой.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Жёсткость</translation>
    </message>
    <message>
        <source>k in the spring&apos;s force −k·x.</source>
        <translation>k в силе упругости −k·x.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Коэф. сопротивления</translation>
    </message>
    <message>
        <source>c in the damping force −c·v.</source>
        <translation>c в силе сопротивления −c·v.</translation>
    </message>
    <message>
        <source>Drive force</source>
        <translation>Амплитуда вынужд. силы</translation>
    </message>
    <message>
        <source>F in the driving force F·cos(ω·t).</source>
        <translation>Амплитуда F вынуждающей силы F·cos(ω·t).</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Частота вынужд. силы</translation>
    </message>
    <message>
        <source>ω in the driving force F·cos(ω·t).</source>
        <translation>Частота ω вынуждающей силы F·cos(ω·t).</translation>
    </message>
    <message>
        <source>it oscillates</source>
        <translation>колебания</translation>
    </message>
    <message>
        <source>critically damped</source>
        <translation>критическое затухание</translation>
    </message>
    <message>
        <source>overdamped</source>
        <translation>апериодический режим</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>slope %1</source>
        <translation>наклон %1</translation>
    </message>
    <message>
        <source>needs a run with a fixed step, and a reference</source>
        <translation>нужны постоянный шаг и эталон</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>округление</translation>
    </message>
    <message>
        <source>No run has a fixed step, so there is nothing to halve.</source>
        <translation>Нет расчётов с постоянным шагом, поэтому делить пополам нечего.</translation>
    </message>
    <message>
        <source>Error at the end</source>
        <translation>Погрешность в конце</translation>
    </message>
    <message>
        <source>Error of one step</source>
        <translation>Погрешность шага</translation>
    </message>
    <message>
        <source>%1: speed ×%2</source>
        <translation>%1: скорость ×%2</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>тики</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>кадры</translation>
    </message>
    <message>
        <source>Frames and ticks</source>
        <translation>Кадры и тики</translation>
    </message>
    <message>
        <source>needs a run with a fixed step</source>
        <translation>нужен постоянный шаг</translation>
    </message>
    <message>
        <source>dots: h times the eigenvalues</source>
        <translation>точки: h·λ</translation>
    </message>
    <message>
        <source>Global error against step</source>
        <translation>Глоб. погрешность и шаг</translation>
    </message>
    <message>
        <source>Local error against step</source>
        <translation>Лок. погрешность и шаг</translation>
    </message>
    <message>
        <source>Error against cost</source>
        <translation>Погрешность и затраты</translation>
    </message>
    <message>
        <source>Stability regions</source>
        <translation>Области устойчивости</translation>
    </message>
    <message>
        <source>“%1” has no exact solution or numerical reference to measure its error against.</source>
        <translation>Для «%1» нет ни точного решения, ни численного эталона, чтобы измерить погрешность.</translation>
    </message>
    <message>
        <source>The finer steps of “%1” were not computed, since their error cannot be measured.</source>
        <translation>Расчёт «%1» с более мелкими шагами не выполнялся: их погрешность нельзя измерить.</translation>
    </message>
    <message>
        <source>code has a region only if it is linear in the given a, F or f</source>
        <translation>у кода есть область, только если он линеен по готовым a, F или f</translation>
    </message>
    <message>
        <source>less that of “%1”</source>
        <translation>минус «%1»</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>Vary</source>
        <translation>Менять</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Число значений</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Измерение</translation>
    </message>
    <message>
        <source>A sweep has either “from”, “to” and “count”, or a list of “values”.</source>
        <translation>У развёртки либо «from», «to» и «count», либо список «values».</translation>
    </message>
    <message>
        <source>On a logarithmic scale all values must be above 0.</source>
        <translation>На логарифмической шкале все значения должны быть больше 0.</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Последнее значение</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>Наибольшее значение</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>Наименьшее значение</translation>
    </message>
    <message>
        <source>Time of the greatest value</source>
        <translation>Момент наибольшего значения</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Root mean square</source>
        <translation>Среднеквадратичное</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Amplitude at the end</source>
        <translation>Амплитуда в конце</translation>
    </message>
    <message>
        <source>At the first event, such as a landing</source>
        <translation>При первом событии, напр. падении</translation>
    </message>
    <message>
        <source>A measure is written like max(x). Allowed: %1.</source>
        <translation>Измерение записывается как max(x). Допустимо: %1.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Развёртка по параметру</translation>
    </message>
    <message>
        <source>Say what to vary and what to measure.</source>
        <translation>Укажите, что менять и что измерять.</translation>
    </message>
    <message>
        <source>No event comes within the duration.</source>
        <translation>За время расчёта нет ни одного события.</translation>
    </message>
    <message>
        <source>It does not swing through its mean twice within the duration.</source>
        <translation>За время расчёта нет двух проходов через среднее снизу вверх.</translation>
    </message>
    <message>
        <source>The channel has no value there.</source>
        <translation>У канала там нет значения.</translation>
    </message>
    <message>
        <source>“%1” has no result for %2 of the values, such as %3. %4</source>
        <translation>У «%1» нет результата для стольких значений: %2, например для %3. %4</translation>
    </message>
    <message>
        <source>Show the family of paths</source>
        <translation>Показать семейство траекторий</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Развёртка по параметру…</translation>
    </message>
    <message>
        <source>Vary this…</source>
        <translation>Варьировать…</translation>
    </message>
    <message>
        <source>Of the channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>The amplitude has not settled for %1 of the values. Try a longer duration.</source>
        <translation>Амплитуда не установилась для части значений (%1). Попробуйте увеличить длительность.</translation>
    </message>
    <message>
        <source>least: %1 near %2</source>
        <translation>наименьшее: %1 около %2</translation>
    </message>
    <message>
        <source>greatest: %1 near %2</source>
        <translation>наибольшее: %1 около %2</translation>
    </message>
</context>
<context>
    <name>Symbols</name>
    <message>
        <source>Number of the step</source>
        <translation>Номер шага</translation>
    </message>
    <message>
        <source>State after n steps</source>
        <translation>Состояние после n шагов</translation>
    </message>
    <message>
        <source>Derivative of the state</source>
        <translation>Производная состояния</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>A node and its neighbours</source>
        <translation>Узел и его соседи</translation>
    </message>
    <message>
        <source>Length at rest</source>
        <translation>Длина без нагрузки</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Lever arm</source>
        <translation>Плечо силы</translation>
    </message>
    <message>
        <source>Height of the lowest point</source>
        <translation>Высота нижней точки</translation>
    </message>
    <message>
        <source>Rate of change along the flow</source>
        <translation>Скорость изменения вдоль течения</translation>
    </message>
    <message>
        <source>Force on a unit of mass</source>
        <translation>Сила на единицу массы</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Напряжение</translation>
    </message>
    <message>
        <source>Deformation gradient and its rotation</source>
        <translation>Градиент деформации и его поворот</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Транспонирование</translation>
    </message>
    <message>
        <source>Identity matrix</source>
        <translation>Единичная матрица</translation>
    </message>
    <message>
        <source>Time since the flight began</source>
        <translation>Время с начала полёта</translation>
    </message>
    <message>
        <source>Height and vertical velocity at its start</source>
        <translation>Высота и скорость по y в начале полёта</translation>
    </message>
    <message>
        <source>Constants that the start fixes</source>
        <translation>Постоянные из начальных условий</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>Ширина ячейки</translation>
    </message>
    <message>
        <source>Weight that falls with distance</source>
        <translation>Вес, убывающий с расстоянием</translation>
    </message>
    <message>
        <source>1 for a free node, 0 for a pinned one</source>
        <translation>1 для свободного узла, 0 для закреплённого</translation>
    </message>
    <message>
        <source>Density at rest</source>
        <translation>Плотность в покое</translation>
    </message>
    <message>
        <source>Neighbouring particles</source>
        <translation>Соседние частицы</translation>
    </message>
    <message>
        <source>Change of the grid&apos;s velocity</source>
        <translation>Изменение скорости на сетке</translation>
    </message>
    <message>
        <source>Velocities at the faces of a cell</source>
        <translation>Скорости на гранях ячейки</translation>
    </message>
    <message>
        <source>From the particle to a node</source>
        <translation>От частицы к узлу</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>%1 reference</source>
        <translation>%1, эталон</translation>
    </message>
    <message>
        <source>%1 exact</source>
        <translation>%1, точно</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Копировать таблицу</translation>
    </message>
    <message>
        <source>Only the steps from %1 to %2 were copied. Export → Data as CSV gives them all.</source>
        <translation>Скопированы только шаги с %1 по %2. Все шаги даёт команда «Экспорт → Данные в CSV».</translation>
    </message>
</context>
<context>
    <name>Tableau</name>
    <message>
        <source>The matrix must be square, but it is %1 by %2.</source>
        <translation>Матрица должна быть квадратной, а её размер — %1 × %2.</translation>
    </message>
    <message>
        <source>There must be one weight for each row of “a”: found %1, needed %2.</source>
        <translation>На каждую строку «a» нужен один вес: найдено %1, нужно %2.</translation>
    </message>
    <message>
        <source>Ralston</source>
        <translation>Ралстон</translation>
    </message>
    <message>
        <source>Kutta&apos;s third order</source>
        <translation>Кутта, 3-й порядок</translation>
    </message>
    <message>
        <source>The 3/8 rule</source>
        <translation>Правило 3/8</translation>
    </message>
    <message>
        <source>Implicit midpoint</source>
        <translation>Неявная средняя точка</translation>
    </message>
    <message>
        <source>Gauss–Legendre</source>
        <translation>Гаусс — Лежандр</translation>
    </message>
    <message>
        <source>Order 4 or higher</source>
        <translation>Порядок 4 или выше</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Порядок %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>порядок %1</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>Своя таблица</translation>
    </message>
    <message>
        <source>A Runge–Kutta method from a Butcher table that you type, explicit or implicit.</source>
        <translation>Метод Рунге — Кутты по введённой вами таблице Бутчера, явный или неявный.</translation>
    </message>
    <message>
        <source>Row i weighs the slopes that lead to trial point i. Its sum is the node c.</source>
        <translation>Строка i задаёт веса наклонов, ведущих к пробной точке i. Её сумма — узел c.</translation>
    </message>
    <message>
        <source>The weights of the slopes in the step itself.</source>
        <translation>Веса наклонов в самом шаге.</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>Добавить стадию</translation>
    </message>
    <message>
        <source>Remove the last stage</source>
        <translation>Удалить последнюю стадию</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Взять за основу…</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Threads</name>
    <message>
        <source>This slice of time, in the order that the lot gave</source>
        <translation>Этот квант времени, в порядке, выпавшем по жребию</translation>
    </message>
    <message>
        <source>The shared memory</source>
        <translation>Общая память</translation>
    </message>
    <message>
        <source>ball %1, locked by: %2</source>
        <translation>шар %1, блокировку держит: %2</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>шар %1</translation>
    </message>
    <message>
        <source>locks ball %1</source>
        <translation>блокирует шар %1</translation>
    </message>
    <message>
        <source>unlocks ball %1</source>
        <translation>освобождает шар %1</translation>
    </message>
    <message>
        <source>reads ball %1</source>
        <translation>читает шар %1</translation>
    </message>
    <message>
        <source>moves its copy of ball %1</source>
        <translation>перемещает свою копию шара %1</translation>
    </message>
    <message>
        <source>collides its copy of ball %1 with the next</source>
        <translation>сталкивает свою копию шара %1 со следующим</translation>
    </message>
    <message>
        <source>writes ball %1 back, if it has changed it</source>
        <translation>записывает шар %1 обратно, если изменил его</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>рисует</translation>
    </message>
    <message>
        <source>takes the next state</source>
        <translation>берёт следующее состояние</translation>
    </message>
    <message>
        <source>hands the next state on</source>
        <translation>передаёт следующее состояние</translation>
    </message>
    <message>
        <source>takes the last snapshot</source>
        <translation>берёт последний снимок</translation>
    </message>
    <message>
        <source>publishes a snapshot</source>
        <translation>публикует снимок</translation>
    </message>
    <message>
        <source>sleeps</source>
        <translation>спит</translation>
    </message>
    <message>
        <source>waits for the lock of ball %1</source>
        <translation>ждёт блокировку шара %1</translation>
    </message>
    <message>
        <source>writes its stale copy over ball %1</source>
        <translation>затирает шар %1 своей устаревшей копией</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Планировщик</translation>
    </message>
    <message>
        <source>Gives the simulated threads their turns by lot. Each step is one slice of time.</source>
        <translation>По жребию даёт ход моделируемым потокам. Каждый шаг — один квант времени.</translation>
    </message>
    <message>
        <source>Sharing the balls</source>
        <translation>Доступ к шарам</translation>
    </message>
    <message>
        <source>How the threads keep out of each other&apos;s way.</source>
        <translation>Как потоки избегают помех друг другу.</translation>
    </message>
    <message>
        <source>No locks</source>
        <translation>Без блокировок</translation>
    </message>
    <message>
        <source>Locks in one order</source>
        <translation>Блокировки в одном порядке</translation>
    </message>
    <message>
        <source>Locks in two orders</source>
        <translation>Блокировки в двух порядках</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Снимки</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Шары</translation>
    </message>
    <message>
        <source>Each has a lock of its own.</source>
        <translation>У каждого своя блокировка.</translation>
    </message>
    <message>
        <source>Share of time awake</source>
        <translation>Доля активного времени</translation>
    </message>
    <message>
        <source>The chance that a thread gets the processor in a slice.</source>
        <translation>Вероятность того, что поток получит процессор в данном кванте.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Перемещатель</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Сталкиватель</translation>
    </message>
    <message>
        <source>Painter</source>
        <translation>Художник</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Импульс</translation>
    </message>
    <message>
        <source>Lost updates</source>
        <translation>Потерянные обновления</translation>
    </message>
    <message>
        <source>Slices spent waiting</source>
        <translation>Кванты в ожидании</translation>
    </message>
    <message>
        <source>Rounds of the mover</source>
        <translation>Круги перемещателя</translation>
    </message>
    <message>
        <source>Pictures painted</source>
        <translation>Нарисовано картинок</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Взаимная блокировка</translation>
    </message>
    <message>
        <source>Threads and locks</source>
        <translation>Потоки и блокировки</translation>
    </message>
    <message>
        <source>Three simulated threads move, collide and paint the same balls.</source>
        <translation>Три моделируемых потока перемещают, сталкивают и рисуют одни и те же шары.</translation>
    </message>
</context>
<context>
    <name>Toml</name>
    <message>
        <source>A date or a time of day has no meaning here. Put text in quotes.</source>
        <translation>Дата или время суток здесь не имеет смысла. Заключите текст в кавычки.</translation>
    </message>
    <message>
        <source>A line has the form key = value. Texts and expressions such as &quot;1/60&quot; go in quotes, and every quote and bracket is closed.</source>
        <translation>Строка должна иметь вид ключ = значение. Тексты и выражения вроде &quot;1/60&quot; пишутся в кавычках, а все кавычки и скобки должны быть закрыты.</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Не удаётся прочитать «%1». %2</translation>
    </message>
    <message>
        <source>This is not text in UTF-8 or UTF-16. Save the file again with the encoding UTF-8.</source>
        <translation>Это не текст в UTF-8 или UTF-16. Сохраните файл заново в кодировке UTF-8.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Вложенность в файле превышает допустимое число уровней (%1).</translation>
    </message>
    <message>
        <source>A decimal comma needs quotes: write &quot;%1&quot;, or %2 with a point.</source>
        <translation>Для десятичной запятой нужны кавычки: напишите &quot;%1&quot; или %2 с точкой.</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Methods and errors</source>
        <translation>Методы и погрешности</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>Собственный код</translation>
    </message>
    <message>
        <source>Frames and clocks</source>
        <translation>Кадры и часы</translation>
    </message>
    <message>
        <source>Pendulums and orbits</source>
        <translation>Маятники и орбиты</translation>
    </message>
    <message>
        <source>Typed equations</source>
        <translation>Введённые уравнения</translation>
    </message>
    <message>
        <source>Sweeps and fits</source>
        <translation>Развёртка и подгонка</translation>
    </message>
    <message>
        <source>Ropes, cloth and hair</source>
        <translation>Верёвки, ткань и волосы</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Твёрдые тела</translation>
    </message>
    <message>
        <source>Crowds of particles</source>
        <translation>Множество частиц</translation>
    </message>
    <message>
        <source>Fluids and materials</source>
        <translation>Жидкости и материалы</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Все примеры</translation>
    </message>
    <message>
        <source>Scenes from the sandbox</source>
        <translation>Сцены из песочницы</translation>
    </message>
    <message>
        <source>Ways to simulate</source>
        <translation>Способы симуляции</translation>
    </message>
    <message>
        <source>Bodies, waves and fluids</source>
        <translation>Тела, волны и жидкости</translation>
    </message>
    <message>
        <source>Inside a program</source>
        <translation>Внутри программы</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>the next step to try</source>
        <translation>шаг для следующей попытки</translation>
    </message>
    <message>
        <source>The step is accepted</source>
        <translation>Шаг принят</translation>
    </message>
    <message>
        <source>A try is rejected</source>
        <translation>Попытка отклонена</translation>
    </message>
    <message>
        <source>estimated error over tolerated error</source>
        <translation>отношение оценки погрешности к допуску</translation>
    </message>
    <message>
        <source>The equation to solve: the unknown is on both sides</source>
        <translation>Уравнение шага: неизвестное в обеих частях</translation>
    </message>
    <message>
        <source>Trial step to the midpoint</source>
        <translation>Пробный шаг до средней точки</translation>
    </message>
    <message>
        <source>Trial step</source>
        <translation>Пробный шаг</translation>
    </message>
    <message>
        <source>Slope at the start</source>
        <translation>Наклон в начале</translation>
    </message>
    <message>
        <source>Slope there</source>
        <translation>Наклон в этой точке</translation>
    </message>
    <message>
        <source>The step itself</source>
        <translation>Сам шаг</translation>
    </message>
    <message>
        <source>Kick: the velocity changes</source>
        <translation>Толчок: меняется скорость</translation>
    </message>
    <message>
        <source>Drift: the position changes</source>
        <translation>Сдвиг: меняется положение</translation>
    </message>
    <message>
        <source>Newton&apos;s first guess</source>
        <translation>Начальное приближение Ньютона</translation>
    </message>
    <message>
        <source>Newton&apos;s iterate %1</source>
        <translation>Итерация Ньютона %1</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>невязка</translation>
    </message>
    <message>
        <source>The state and its derivative</source>
        <translation>Состояние и его производная</translation>
    </message>
    <message>
        <source>One whole step</source>
        <translation>Один целый шаг</translation>
    </message>
    <message>
        <source>The first half step</source>
        <translation>Первый полушаг</translation>
    </message>
    <message>
        <source>The second half step</source>
        <translation>Второй полушаг</translation>
    </message>
    <message>
        <source>Verlet step %1 of 3</source>
        <translation>Шаг Верле %1 из 3</translation>
    </message>
    <message>
        <source>The position, from the last two</source>
        <translation>Положение по двум последним</translation>
    </message>
    <message>
        <source>The velocity that this implies</source>
        <translation>Скорость, которая из этого следует</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>сила тяжести</translation>
    </message>
    <message>
        <source>air drag</source>
        <translation>сопротивление воздуха</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>пол</translation>
    </message>
    <message>
        <source>The queue of events</source>
        <translation>Очередь событий</translation>
    </message>
    <message>
        <source>empty: nothing more will happen</source>
        <translation>пуста: больше ничего не произойдёт</translation>
    </message>
    <message>
        <source>The flight since then</source>
        <translation>Полёт с того момента</translation>
    </message>
    <message>
        <source>Predicting the next impact</source>
        <translation>Предсказание следующего удара</translation>
    </message>
    <message>
        <source>with drag the root is found by iteration</source>
        <translation>при сопротивлении корень ищется итерациями</translation>
    </message>
    <message>
        <source>here it would be rising</source>
        <translation>здесь он бы поднимался</translation>
    </message>
    <message>
        <source>chosen: here it is falling</source>
        <translation>выбрано: здесь он падает</translation>
    </message>
    <message>
        <source>too slow to rebound: it rests</source>
        <translation>слишком медленно для отскока: покой</translation>
    </message>
    <message>
        <source>The contact test</source>
        <translation>Проверка контакта</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>контакт</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>нет контакта</translation>
    </message>
    <message>
        <source>The floor is met inside the step</source>
        <translation>Удар о пол внутри шага</translation>
    </message>
    <message>
        <source>Reduction to the current bounce</source>
        <translation>Сведение к текущему отскоку</translation>
    </message>
    <message>
        <source>the first impact and its speed</source>
        <translation>первый удар и его скорость</translation>
    </message>
    <message>
        <source>past the last bounce: it rests</source>
        <translation>после последнего отскока: покой</translation>
    </message>
    <message>
        <source>impacts so far</source>
        <translation>ударов до сих пор</translation>
    </message>
    <message>
        <source>torques of weight and damping</source>
        <translation>моменты силы тяжести и сопротивления</translation>
    </message>
    <message>
        <source>torques of each arm&apos;s whirl on the other</source>
        <translation>моменты от вращения каждого звена на другое</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>towards body %1</source>
        <translation>к телу %1</translation>
    </message>
    <message>
        <source>towards all the others</source>
        <translation>ко всем остальным</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>вынуждающая сила</translation>
    </message>
    <message>
        <source>weight along the arc</source>
        <translation>сила тяжести вдоль дуги</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>сопротивление</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>пружина</translation>
    </message>
    <message>
        <source>%1, step %2: from t = %3 to t = %4</source>
        <translation>%1, шаг %2: от t = %3 до t = %4</translation>
    </message>
    <message>
        <source>An input acts after this step</source>
        <translation>После этого шага применяется действие пользователя</translation>
    </message>
    <message>
        <source>Result and error</source>
        <translation>Результат и погрешность</translation>
    </message>
    <message>
        <source>result</source>
        <translation>результат</translation>
    </message>
    <message>
        <source>numerical reference</source>
        <translation>численный эталон</translation>
    </message>
    <message>
        <source>local error: made in this step alone</source>
        <translation>локальная погрешность: только этого шага</translation>
    </message>
    <message>
        <source>global error: of all steps so far</source>
        <translation>глобальная погрешность: всех пройденных шагов</translation>
    </message>
    <message>
        <source>no reference can be trusted here</source>
        <translation>здесь нет надёжного эталона</translation>
    </message>
    <message>
        <source>One stored state serves for all time</source>
        <translation>Одно хранимое состояние на всё время</translation>
    </message>
    <message>
        <source>One stored state for each event</source>
        <translation>Одно хранимое состояние на событие</translation>
    </message>
    <message>
        <source>One stored state for each tick</source>
        <translation>Одно хранимое состояние на тик</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>хранится</translation>
    </message>
    <message>
        <source>appearance at the cursor</source>
        <translation>истинное состояние в выбранный момент</translation>
    </message>
    <message>
        <source>the floor pulls it down</source>
        <translation>пол тянет его вниз</translation>
    </message>
    <message>
        <source>the reference is still being computed</source>
        <translation>эталон ещё вычисляется</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>1/s</source>
        <translation>1/с</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>рад/с</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>kg/s</source>
        <translation>кг/с</translation>
    </message>
    <message>
        <source>kg/m</source>
        <translation>кг/м</translation>
    </message>
    <message>
        <source>N</source>
        <translation>Н</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>Н/м</translation>
    </message>
    <message>
        <source>J</source>
        <translation>Дж</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>рад</translation>
    </message>
    <message>
        <source>J·s</source>
        <translation>Дж·с</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>кг/м³</translation>
    </message>
    <message>
        <source>kg·m²</source>
        <translation>кг·м²</translation>
    </message>
    <message>
        <source>N·s</source>
        <translation>Н·с</translation>
    </message>
    <message>
        <source>Pa</source>
        <translation>Па</translation>
    </message>
    <message>
        <source>m²/s</source>
        <translation>м²/с</translation>
    </message>
    <message>
        <source>s/m</source>
        <translation>с/м</translation>
    </message>
    <message>
        <source>J/m</source>
        <translation>Дж/м</translation>
    </message>
    <message>
        <source>J/kg</source>
        <translation>Дж/кг</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>years</source>
        <translation>г.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>сут</translation>
    </message>
    <message>
        <source>h</source>
        <translation>ч</translation>
    </message>
    <message>
        <source>au</source>
        <translation>а. е.</translation>
    </message>
    <message>
        <source>1000 km</source>
        <translation>тыс. км</translation>
    </message>
    <message>
        <source>km</source>
        <translation>км</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>1/s²</source>
        <translation>1/с²</translation>
    </message>
    <message>
        <source>W/m</source>
        <translation>Вт/м</translation>
    </message>
    <message>
        <source>1/m</source>
        <translation>1/м</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Гц</translation>
    </message>
    <message>
        <source>m/N</source>
        <translation>м/Н</translation>
    </message>
    <message>
        <source>kg/m²</source>
        <translation>кг/м²</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>Н·м</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Runs side by side</source>
        <translation>Расчёты рядом</translation>
    </message>
    <message>
        <source>Exact solution as a ghost</source>
        <translation>Точное решение как тень</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Следы</translation>
    </message>
    <message>
        <source>Velocity and force arrows</source>
        <translation>Стрелки скорости и силы</translation>
    </message>
    <message>
        <source>Show the whole motion</source>
        <translation>Показать всё движение</translation>
    </message>
    <message>
        <source>Drag a body to move it, with Shift to push it</source>
        <translation>Тяните тело; с Shift — толчок</translation>
    </message>
    <message>
        <source>Click to move the starting point</source>
        <translation>Щелчок переносит начальную точку</translation>
    </message>
    <message>
        <source>Drag to turn, with Shift to pan</source>
        <translation>Тяните для поворота, с Shift — для сдвига</translation>
    </message>
    <message>
        <source>Drag to pan, and turn the wheel to zoom</source>
        <translation>Тяните для сдвига, колесо — масштаб</translation>
    </message>
    <message>
        <source>Draw the inspected step</source>
        <translation>Рисовать разбираемый шаг</translation>
    </message>
    <message>
        <source>grid: %1</source>
        <translation>сетка: %1</translation>
    </message>
    <message>
        <source>strain ±%1 %</source>
        <translation>деформация ±%1 %</translation>
    </message>
    <message>
        <source>Drag a node; a double click pins it</source>
        <translation>Тяните узел; двойной щелчок закрепит</translation>
    </message>
    <message>
        <source>%1 of %2 are shown</source>
        <translation>Показано %1 из %2</translation>
    </message>
    <message>
        <source>Click a ball; F2 rides it</source>
        <translation>Щёлкните шар; F2 — вид с шара</translation>
    </message>
    <message>
        <source>Drag to stir</source>
        <translation>Перемешивайте мышью</translation>
    </message>
    <message>
        <source>Next predicted collisions</source>
        <translation>Ближайшие ожидаемые столкновения</translation>
    </message>
    <message>
        <source>Real-time figures</source>
        <translation>Показатели реального времени</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Раскраска</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Вычисление…</translation>
    </message>
    <message>
        <source>Drag to carry it along</source>
        <translation>Перетаскивайте, чтобы нести его</translation>
    </message>
    <message>
        <source>Drag to draw an obstacle</source>
        <translation>Проведите мышью, чтобы нарисовать препятствие</translation>
    </message>
    <message>
        <source>What the solver sees: particles, cells and arrows</source>
        <translation>Что видит метод: частицы, ячейки и стрелки</translation>
    </message>
    <message>
        <source>Follow the chosen body</source>
        <translation>Следовать за выбранным телом</translation>
    </message>
    <message>
        <source>Drag the head to move it, and elsewhere to turn</source>
        <translation>Тяните голову, чтобы сдвинуть её, а фон — чтобы повернуть вид</translation>
    </message>
    <message>
        <source>Drag with Shift to push it</source>
        <translation>Тяните с Shift, чтобы толкнуть</translation>
    </message>
    <message>
        <source>Forces on the selected body</source>
        <translation>Силы, действующие на выбранное тело</translation>
    </message>
    <message>
        <source>Contacts with their friction cones</source>
        <translation>Контакты с конусами трения</translation>
    </message>
</context>
<context>
    <name>Wave</name>
    <message>
        <source>At the start: a sine at rest, a triangle at rest, or a hump that runs to the right.</source>
        <translation>В начале: покоящаяся синусоида, покоящийся треугольник или горб, бегущий вправо.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Мода</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>Щипок</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Импульс</translation>
    </message>
    <message>
        <source>How many half waves lie on the string.</source>
        <translation>Сколько полуволн укладывается на струне.</translation>
    </message>
    <message>
        <source>Place of the peak</source>
        <translation>Место вершины</translation>
    </message>
    <message>
        <source>As a share of the length.</source>
        <translation>В долях длины.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Амплитуда</translation>
    </message>
    <message>
        <source>The height of the peak at the start.</source>
        <translation>Высота вершины в начале.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Число точек</translation>
    </message>
    <message>
        <source>How many points stand for the string, with its two fixed ends.</source>
        <translation>Сколько точек представляет струну, включая два закреплённых конца.</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>Скорость волны</translation>
    </message>
    <message>
        <source>How fast a long wave runs along the string.</source>
        <translation>С какой скоростью длинная волна бежит по струне.</translation>
    </message>
    <message>
        <source>γ in the deceleration −γ·v of each point.</source>
        <translation>γ в замедлении −γ·v каждой точки.</translation>
    </message>
    <message>
        <source>the sum of all modes</source>
        <translation>сумма всех мод</translation>
    </message>
    <message>
        <source>%1 points have only the modes 1 to %2.</source>
        <translation>При таком числе точек (%1) есть только моды от 1 до %2.</translation>
    </message>
    <message>
        <source>Height in the middle</source>
        <translation>Высота в середине</translation>
    </message>
    <message>
        <source>Velocity in the middle</source>
        <translation>Скорость в середине</translation>
    </message>
    <message>
        <source>Wave on a string</source>
        <translation>Волна на струне</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>The distance between the ends.</source>
        <translation>Расстояние между концами.</translation>
    </message>
    <message>
        <source>Mass of a metre</source>
        <translation>Масса метра струны</translation>
    </message>
    <message>
        <source>It sets the energies, and how much a push does.</source>
        <translation>Задаёт энергии и действие толчка.</translation>
    </message>
    <message>
        <source>the lowest tone, in Hz</source>
        <translation>основной тон, в Гц</translation>
    </message>
    <message>
        <source>On these points Verlet is stable up to a step of %1.</source>
        <translation>На этих точках метод Верле устойчив до шага %1.</translation>
    </message>
    <message>
        <source>A string with fixed ends, as a row of points. The formula is exact for these points.</source>
        <translation>Струна с закреплёнными концами в виде ряда точек. Формула точна для этих точек.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Закрыть сообщение</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Korak could not finish this: %1</source>
        <translation>Программе Korak не удалось это завершить: %1</translation>
    </message>
</context>
</TS>
