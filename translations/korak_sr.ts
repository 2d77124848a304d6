<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sr_RS">
<context>
    <name>Ball</name>
    <message>
        <source>Horizontal position</source>
        <translation>Хоризонтални положај</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Висина</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Хоризонтална брзина</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Вертикална брзина</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Одскоци</translation>
    </message>
    <message>
        <source>Depth in the floor</source>
        <translation>Дубина у поду</translation>
    </message>
    <message>
        <source>It needs a hard floor, and the penalty floor is a spring.</source>
        <translation>Потребан је тврд под, а еластични под (метод казнених функција) је опруга.</translation>
    </message>
    <message>
        <source>With quadratic drag the flight has no closed form.</source>
        <translation>Уз квадратни отпор лет нема аналитичко решење.</translation>
    </message>
    <message>
        <source>With drag the times of the bounces have no closed form. Events can still find them one by one.</source>
        <translation>Уз отпор ваздуха нема формуле за тренутке одскока. Догађаји их ипак могу наћи један по један.</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Одбијање</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Враћање на под</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Тражење удара</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Еластични под</translation>
    </message>
    <message>
        <source>The initial height of the ball&apos;s lowest point.</source>
        <translation>Почетна висина најниже тачке лоптице.</translation>
    </message>
    <message>
        <source>The initial velocity to the right.</source>
        <translation>Почетна брзина удесно.</translation>
    </message>
    <message>
        <source>The initial velocity upwards.</source>
        <translation>Почетна брзина навише.</translation>
    </message>
    <message>
        <source>Only for drawing: it does not change the motion.</source>
        <translation>Само за цртање: не мења кретање.</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Линеарни отпор</translation>
    </message>
    <message>
        <source>c in the force −c·u, where u is the velocity through the air.</source>
        <translation>Коефицијент c у сили отпора −c·u (u: брзина у односу на ваздух).</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Квадратни отпор</translation>
    </message>
    <message>
        <source>c in the force −c·u·|u|, where u is the velocity through the air.</source>
        <translation>Коефицијент c у сили отпора −c·u·|u| (u: брзина у односу на ваздух).</translation>
    </message>
    <message>
        <source>The air&apos;s velocity to the right. It acts through the drag.</source>
        <translation>Брзина ваздуха удесно. Делује преко отпора.</translation>
    </message>
    <message>
        <source>Floor on ticks</source>
        <translation>Удар о под</translation>
    </message>
    <message>
        <source>Floor test</source>
        <translation>Провера пода</translation>
    </message>
    <message>
        <source>Whether a tick tests the floor after it moves the ball, or before.</source>
        <translation>Да ли откуцај проверава под после померања лоптице или пре њега.</translation>
    </message>
    <message>
        <source>After the move</source>
        <translation>После померања</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>Пре померања</translation>
    </message>
    <message>
        <source>Rest speed</source>
        <translation>Праг мировања</translation>
    </message>
    <message>
        <source>A slower rebound leaves the ball at rest. “auto” is g·h for a lossy ball on ticks, and otherwise 0.</source>
        <translation>После споријег одскока лоптица мирује. „ауто“ је g·h за лоптицу с губицима у симулацији откуцајима, а иначе 0.</translation>
    </message>
    <message>
        <source>Floor stiffness</source>
        <translation>Крутост пода</translation>
    </message>
    <message>
        <source>How hard the penalty floor pushes back for each metre of depth.</source>
        <translation>Коликом силом еластични под узвраћа по метру дубине.</translation>
    </message>
    <message>
        <source>Floor damping</source>
        <translation>Пригушење пода</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Лоптица скочица</translation>
    </message>
    <message>
        <source>A ball under gravity and air drag, over a floor.</source>
        <translation>Лоптица изнад пода, под дејством гравитације и отпора ваздуха.</translation>
    </message>
    <message>
        <source>Reflect only turns the velocity; clamp also lifts the ball out; locate finds the impact inside the step; penalty makes the floor a spring with a damper.</source>
        <translation>У симулацији откуцајима: одбијање само окреће брзину; враћање на под уз то подиже лоптицу; тражење налази удар унутар корака; еластични под делује као опруга с пригушивачем (метод казнених функција).</translation>
    </message>
    <message>
        <source>c in the penalty floor&apos;s force −k·y − c·v. It resists both ways, so it also pulls down on a ball that is leaving.</source>
        <translation>Коефицијент c у сили еластичног пода −k·y − c·v. Отпор делује у оба смера, па и вуче надоле лоптицу која се одваја.</translation>
    </message>
    <message>
        <source>A short program cannot locate the impacts inside a step. Choose another contact.</source>
        <translation>Кратак програм не може да пронађе ударе унутар корака. Изаберите други контакт.</translation>
    </message>
    <message>
        <source>Give either “vx” and “vy”, or “speed” and “direction”, not both.</source>
        <translation>Наведите или „vx“ и „vy“, или „speed“ и „direction“, а не оба пара.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Почетна брзина</translation>
    </message>
    <message>
        <source>The size of the initial velocity.</source>
        <translation>Интензитет почетне брзине.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Угао избацивања</translation>
    </message>
    <message>
        <source>The angle of the initial velocity above the horizontal. You may type 45°.</source>
        <translation>Угао почетне брзине изнад хоризонтале. Можете уписати 45°.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Drag from a body to another, or to a fixed point</source>
        <translation>Превуците од тела до другог тела или до непокретне тачке</translation>
    </message>
    <message>
        <source>Click to place a box, or drag from corner to corner</source>
        <translation>Кликните да поставите блок или превуците од угла до угла</translation>
    </message>
    <message>
        <source>Click to place a disc, or drag from its centre</source>
        <translation>Кликните да поставите диск или превуците од његовог центра</translation>
    </message>
    <message>
        <source>Click to place a point mass</source>
        <translation>Кликните да поставите материјалну тачку</translation>
    </message>
    <message>
        <source>Click each corner, and the first again</source>
        <translation>Кликните на свако теме, па поново на прво</translation>
    </message>
    <message>
        <source>Ground or slope</source>
        <translation>Тло или стрма раван</translation>
    </message>
    <message>
        <source>Drag a slope, or click each point and the last twice</source>
        <translation>Превуците стрму раван или кликните на сваку тачку, а на последњу двапут</translation>
    </message>
    <message>
        <source>Click at the top, or drag from top to bottom</source>
        <translation>Кликните на врх или превуците од врха до дна</translation>
    </message>
    <message>
        <source>Drag from one body to the other; the wheels place themselves</source>
        <translation>Превуците од једног тела до другог; котурови се постављају сами</translation>
    </message>
    <message>
        <source>Click on a body, or where two overlap</source>
        <translation>Кликните на тело или тамо где се два преклапају</translation>
    </message>
    <message>
        <source>Click on the axle of a wheel</source>
        <translation>Кликните на осовину точка</translation>
    </message>
    <message>
        <source>A hinge goes on a body that can move.</source>
        <translation>Зглоб се ставља на тело које може да се креће.</translation>
    </message>
    <message>
        <source>A pulley needs two bodies. Draw them first, then drag from one to the other.</source>
        <translation>За котур су потребна два тела. Прво их нацртајте, па превуците од једног до другог.</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Изабрано: %1</translation>
    </message>
    <message>
        <source>Choose a shape below, and click to place it</source>
        <translation>Изаберите облик испод и кликните да га поставите</translation>
    </message>
    <message>
        <source>Click a body for its forces; drag to move it</source>
        <translation>Клик на тело показује силе; превлачење га помера</translation>
    </message>
    <message>
        <source>Drag to pull a body, with Shift to push it</source>
        <translation>Превуците да повучете тело, уз Shift да га гурнете</translation>
    </message>
    <message>
        <source>Put on a chart</source>
        <translation>Прикажи на графику</translation>
    </message>
    <message>
        <source>nothing selected</source>
        <translation>ништа није изабрано</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Избор и померање</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Удвостручи</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Обриши</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Ball</source>
        <translation>Лоптица</translation>
    </message>
    <message>
        <source>Distribution of speeds</source>
        <translation>Расподела брзина</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Судари</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>Удари о зид</translation>
    </message>
    <message>
        <source>Overlapping pairs</source>
        <translation>Преклопљени парови</translation>
    </message>
    <message>
        <source>Temperature kT</source>
        <translation>Температура kT</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <translation>Средњи притисак</translation>
    </message>
    <message>
        <source>Pressure as PV/NkT</source>
        <translation>Притисак као PV/NkT</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Укупни импулс</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Импулс дуж %1</translation>
    </message>
    <message>
        <source>%1 of ball %2</source>
        <translation>%1 лоптице %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Брзина</translation>
    </message>
    <message>
        <source>share of the box that is filled</source>
        <translation>попуњени део кутије</translation>
    </message>
    <message>
        <source>Carnahan–Starling law</source>
        <translation>Карнахан–Старлингов закон</translation>
    </message>
    <message>
        <source>Henderson&apos;s law</source>
        <translation>Хендерсонов закон</translation>
    </message>
    <message>
        <source>With both drag and gravity, the time of a wall hit has no formula.</source>
        <translation>Уз отпор и гравитацију заједно, за време удара о зид нема формуле.</translation>
    </message>
    <message>
        <source>Drag slows unequal masses at different rates, so the time of a collision has no formula.</source>
        <translation>Отпор различито успорава неједнаке масе, па за време судара нема формуле.</translation>
    </message>
    <message>
        <source>off the scale: %1</source>
        <translation>ван скале: %1</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>Максвел</translation>
    </message>
    <message>
        <source>State of ball %1</source>
        <translation>Стање лоптице %1</translation>
    </message>
    <message>
        <source>normal, from ball %1 to ball %2</source>
        <translation>нормала, од лоптице %1 ка лоптици %2</translation>
    </message>
    <message>
        <source>before</source>
        <translation>пре</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>ударни импулс</translation>
    </message>
    <message>
        <source>after</source>
        <translation>после</translation>
    </message>
    <message>
        <source>ball %1 hits a wall</source>
        <translation>лоптица %1 удара о зид</translation>
    </message>
    <message>
        <source>ball %1 leaves its cell</source>
        <translation>лоптица %1 напушта своју ћелију</translation>
    </message>
    <message>
        <source>stale: ball %1 expects ball %2, which has turned</source>
        <translation>застарело: лоптица %1 очекује лоптицу %2, која је скренула</translation>
    </message>
    <message>
        <source>ball %1 hits ball %2</source>
        <translation>лоптица %1 удара у лоптицу %2</translation>
    </message>
    <message>
        <source>The last collision: balls %1 and %2 at t = %3</source>
        <translation>Последњи судар: лоптице %1 и %2 у t = %3</translation>
    </message>
    <message>
        <source>Its balls are wedged, and would collide for ever within one instant.</source>
        <translation>Лоптице су заглављене и сударале би се без краја у истом тренутку.</translation>
    </message>
    <message>
        <source>This makes %1 balls. A box has from 1 to %2.</source>
        <translation>Број лоптица био би %1. У кутији их може бити од 1 до %2.</translation>
    </message>
    <message>
        <source>Random balls</source>
        <translation>Насумичне лоптице</translation>
    </message>
    <message>
        <source>How many equal balls are placed from the seed, around the listed ones. “auto” is 50 if none are listed.</source>
        <translation>Колико се једнаких лоптица распоређује према семену генератора, око задатих. „ауто“ је 50 ако задатих нема.</translation>
    </message>
    <message>
        <source>Of each random ball.</source>
        <translation>За сваку насумичну лоптицу.</translation>
    </message>
    <message>
        <source>Twice the mean kinetic energy of a random ball along one axis, at the start.</source>
        <translation>Двострука средња кинетичка енергија насумичне лоптице дуж једне осе, на почетку.</translation>
    </message>
    <message>
        <source>Starting speeds</source>
        <translation>Почетне брзине</translation>
    </message>
    <message>
        <source>Equal speeds show how collisions bring about Maxwell&apos;s distribution.</source>
        <translation>Једнаке брзине показују како судари доводе до Максвелове расподеле.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Све једнаке</translation>
    </message>
    <message>
        <source>Listed balls</source>
        <translation>Задате лоптице</translation>
    </message>
    <message>
        <source>Each ball&apos;s mass and radius, and the position and velocity of its centre.</source>
        <translation>Маса и полупречник сваке лоптице, и положај и брзина њеног центра.</translation>
    </message>
    <message>
        <source>Restitution at walls</source>
        <translation>Реституција зида</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Трајање додира</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Величина кутије</translation>
    </message>
    <message>
        <source>The box reaches from 0 to this along each axis.</source>
        <translation>Кутија се дуж сваке осе простире од 0 до ове вредности.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Димензије</translation>
    </message>
    <message>
        <source>2 for discs in a square, 3 for spheres in a cube.</source>
        <translation>2 за дискове у квадрату, 3 за лопте у коцки.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Зидови</translation>
    </message>
    <message>
        <source>A ball that leaves through a periodic wall comes back through the opposite one.</source>
        <translation>Лоптица која изађе кроз периодични зид враћа се кроз наспрамни.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Чврсти</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>Периодични</translation>
    </message>
    <message>
        <source>Box of balls</source>
        <translation>Кутија с лоптицама</translation>
    </message>
    <message>
        <source>Hard balls that collide with each other and with the walls.</source>
        <translation>Тврде лоптице које се сударају међусобно и са зидовима.</translation>
    </message>
    <message>
        <source>Ball %1 is not inside the box: its centre has %2 = %3, which must be from %4 to %5.</source>
        <translation>Лоптица %1 није у кутији: њен центар има %2 = %3, а мора бити од %4 до %5.</translation>
    </message>
    <message>
        <source>Balls %1 and %2 overlap: their centres are %3 apart, and their radii add up to %4.</source>
        <translation>Лоптице %1 и %2 се преклапају: растојање њихових центара је %3, а збир полупречника %4.</translation>
    </message>
    <message>
        <source>A box of size %1 is too small for a ball of radius %2. It needs at least %3.</source>
        <translation>Кутија величине %1 премала је за лоптицу полупречника %2. Потребно је бар %3.</translation>
    </message>
    <message>
        <source>A ball of radius %2 is lost in the rounding of a box of size %1. The limit is %3.</source>
        <translation>Лоптица полупречника %2 губи се у заокруживању у кутији величине %1. Граница је %3.</translation>
    </message>
    <message>
        <source>There is no room to place %1 balls of radius %2 in a box of size %3: they would fill %4% of it.</source>
        <translation>У кутији величине %3 нема места за лоптице полупречника %2 (укупно %1): заузеле би %4% кутије.</translation>
    </message>
    <message>
        <source>Its speeds grow without bound. The step is too long for this drag.</source>
        <translation>Брзине неограничено расту. Корак је предуг за овај отпор.</translation>
    </message>
    <message>
        <source>turned back by a wall</source>
        <translation>одбијена од зида</translation>
    </message>
    <message>
        <source>Move every ball</source>
        <translation>Померање свих лоптица</translation>
    </message>
    <message>
        <source>Find the contacts</source>
        <translation>Тражење додира</translation>
    </message>
    <message>
        <source>pairs overlap</source>
        <translation>број парова који се преклапају</translation>
    </message>
    <message>
        <source>of them approach, and collide</source>
        <translation>од њих се приближава и судара</translation>
    </message>
    <message>
        <source>Balls %1 and %2 collide</source>
        <translation>Судар лоптица %1 и %2</translation>
    </message>
    <message>
        <source>Bounces made elastic by the contact time: %1</source>
        <translation>Одскоци еластични због трајања додира: %1</translation>
    </message>
    <message>
        <source>In events, a bounce is elastic if the ball&apos;s previous one was less than this long ago. That prevents inelastic collapse. Its first hundred bounces of one instant are spared.</source>
        <translation>У симулацији догађајима одскок је еластичан ако је од претходног одскока те лоптице прошло мање од овог времена. То спречава нееластични колапс. Изузето је њених првих сто одскока у истом тренутку.</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Look from outside</source>
        <translation>Поглед споља</translation>
    </message>
    <message>
        <source>Ride a ball</source>
        <translation>Поглед из лоптице</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Окрени лево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Окрени десно</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Окрени горе</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Окрени доле</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увећај</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Умањи</translation>
    </message>
    <message>
        <source>Previous ball</source>
        <translation>Претходна лоптица</translation>
    </message>
    <message>
        <source>Next ball</source>
        <translation>Следећа лоптица</translation>
    </message>
    <message>
        <source>Push the ball forwards</source>
        <translation>Гурни лоптицу напред</translation>
    </message>
    <message>
        <source>Arrows: look around</source>
        <translation>Стрелице: разгледање</translation>
    </message>
    <message>
        <source>PgUp, PgDn: ball %1</source>
        <translation>PgUp, PgDn: лоптица %1</translation>
    </message>
    <message>
        <source>Space: push</source>
        <translation>Размакница: гурање</translation>
    </message>
    <message>
        <source>F1: outside</source>
        <translation>F1: споља</translation>
    </message>
    <message>
        <source>Esc: playback keys</source>
        <translation>Esc: тастери репродукције</translation>
    </message>
    <message>
        <source>Arrows: orbit</source>
        <translation>Стрелице: кружење</translation>
    </message>
    <message>
        <source>Arrows: pan</source>
        <translation>Стрелице: померање</translation>
    </message>
    <message>
        <source>PgUp, PgDn: zoom</source>
        <translation>PgUp, PgDn: зум</translation>
    </message>
    <message>
        <source>F2: ride a ball</source>
        <translation>F2: поглед из лоптице</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>Position</source>
        <translation>Положај</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Брзина</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Грешка</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Временски корак</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Број израчунавања</translation>
    </message>
    <message>
        <source>Rejected steps</source>
        <translation>Одбачени кораци</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Укупна енергија</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Кинетичка енергија</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Потенцијална енергија</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Момент импулса</translation>
    </message>
    <message>
        <source>The channel “%1” no longer fits, and was dropped. Undo brings it back.</source>
        <translation>Канал „%1“ више не одговара и уклоњен је. Опозив га враћа.</translation>
    </message>
    <message>
        <source>Under [channels] stand up to %1 lines such as pace = &quot;sqrt(vx^2 + vy^2)&quot;.</source>
        <translation>Под [channels] стоји до %1 редова као што је pace = &quot;sqrt(vx^2 + vy^2)&quot;.</translation>
    </message>
    <message>
        <source>A channel needs a name, without a comma.</source>
        <translation>Каналу треба име, без запете.</translation>
    </message>
    <message>
        <source>These channels depend on each other in a circle: %1.</source>
        <translation>Ови канали зависе један од другог укруг: %1.</translation>
    </message>
    <message>
        <source>New own channel…</source>
        <translation>Нови сопствени канал…</translation>
    </message>
    <message>
        <source>Change an own channel</source>
        <translation>Измени сопствени канал</translation>
    </message>
    <message>
        <source>It may use: %1.</source>
        <translation>Може да користи: %1.</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>Упишите формулу.</translation>
    </message>
    <message>
        <source>Own channel</source>
        <translation>Сопствени канал</translation>
    </message>
    <message>
        <source>%1 An empty formula removes the channel.</source>
        <translation>%1 Празна формула уклања канал.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Име</translation>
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
        <translation>према референтном решењу</translation>
    </message>
    <message>
        <source>no reference solution</source>
        <translation>нема референтног решења</translation>
    </message>
    <message>
        <source>against the exact solution</source>
        <translation>према тачном решењу</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>тачно</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>Fit the curves</source>
        <translation>Уклопи криве</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>Опције графика</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Логаритамска скала</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Хоризонтална оса</translation>
    </message>
    <message>
        <source>Copy as an image</source>
        <translation>Копирај као слику</translation>
    </message>
    <message>
        <source>Export this chart…</source>
        <translation>Извези овај график…</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Фазни портрет</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Шта график приказује</translation>
    </message>
    <message>
        <source>× marks a rejected try</source>
        <translation>× је одбачен покушај</translation>
    </message>
    <message>
        <source>Compute the study</source>
        <translation>Израчунај анализу</translation>
    </message>
    <message>
        <source>against events, until chaos takes over</source>
        <translation>према догађајима, до хаоса</translation>
    </message>
    <message>
        <source>grey: %1</source>
        <translation>сиво: %1</translation>
    </message>
    <message>
        <source>too large to measure in the window; “korak run” can</source>
        <translation>превелико за мерење у прозору; „korak run“ то може</translation>
    </message>
    <message>
        <source>Title and axis names…</source>
        <translation>Наслов и називи оса…</translation>
    </message>
    <message>
        <source>Show also</source>
        <translation>Прикажи и</translation>
    </message>
    <message>
        <source>Measure with two cursors</source>
        <translation>Мери са два курсора</translation>
    </message>
    <message>
        <source>Freeze the selected run in grey</source>
        <translation>Замрзни изабрану симулацију у сивом</translation>
    </message>
    <message>
        <source>Remove the frozen curves</source>
        <translation>Уклони замрзнуте криве</translation>
    </message>
    <message>
        <source>Δ across: %1   Δ up: %2   slope: %3</source>
        <translation>Δ водоравно: %1   Δ усправно: %2   нагиб: %3</translation>
    </message>
    <message>
        <source>Title and axis names</source>
        <translation>Наслов и називи оса</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Наслов</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикална оса</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>This option takes no value.</source>
        <translation>Ова опција не прима вредност.</translation>
    </message>
    <message>
        <source>This option needs a value: %1.</source>
        <translation>Овој опцији је потребна вредност: %1.</translation>
    </message>
    <message>
        <source>Lists what there is, or a model&apos;s parameters with their units, defaults and ranges.</source>
        <translation>Наводи шта све постоји, или параметре модела с јединицама, подразумеваним вредностима и опсезима.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Приказује ову помоћ.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Приказује верзију.</translation>
    </message>
    <message>
        <source>Draws the viewport without OpenGL.</source>
        <translation>Црта сцену без OpenGL-а.</translation>
    </message>
    <message>
        <source>Every command that takes a FILE:</source>
        <translation>Свака команда која прима FILE:</translation>
    </message>
    <message>
        <source>Everywhere:</source>
        <translation>Свуда:</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a file could not be read or written; 2 bad input; 3 a run stopped early.</source>
        <translation>Излазни статус: 0 готово; 1 читање или упис датотеке није успео; 2 неисправан унос; 3 симулација је стала пре краја.</translation>
    </message>
    <message>
        <source>There is no display for the window. “korak --help” lists the commands that need none.</source>
        <translation>Нема екрана за прозор. „korak --help“ наводи команде којима он није потребан.</translation>
    </message>
    <message>
        <source>Draws a chart as PNG, SVG or PDF, by the extension of OUT.</source>
        <translation>Црта график као PNG, SVG или PDF, према екстензији датотеке OUT.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Датотека у коју се уписује.</translation>
    </message>
    <message>
        <source>%1, or any channel.</source>
        <translation>%1 или било који канал.</translation>
    </message>
    <message>
        <source>A channel for the horizontal axis, in place of time.</source>
        <translation>Канал за хоризонталну осу, уместо времена.</translation>
    </message>
    <message>
        <source>Give only one of --wide, --events and --time.</source>
        <translation>Наведите само једну од опција --wide, --events и --time.</translation>
    </message>
    <message>
        <source>Runs a scenario and writes its steps as CSV.</source>
        <translation>Покреће сценарио и исписује његове кораке као CSV.</translation>
    </message>
    <message>
        <source>Keeps every N-th row and the last.</source>
        <translation>Задржава сваки N-ти ред и последњи.</translation>
    </message>
    <message>
        <source>Computes only these channels.</source>
        <translation>Рачуна само ове канале.</translation>
    </message>
    <message>
        <source>Lists the events instead of the steps.</source>
        <translation>Наводи догађаје уместо корака.</translation>
    </message>
    <message>
        <source>Puts the runs side by side.</source>
        <translation>Ставља симулације једну поред друге.</translation>
    </message>
    <message>
        <source>Gives one row for each run, at this time. The formula answers for any time.</source>
        <translation>Даје по један ред за сваку симулацију, у овом тренутку. Формула даје одговор за било који тренутак.</translation>
    </message>
    <message>
        <source>There is no such file or example. %1</source>
        <translation>Нема такве датотеке ни примера. %1</translation>
    </message>
    <message>
        <source>Found “%1”. Write it as key=value.</source>
        <translation>Нађено је „%1“. Напишите у облику кључ=вредност.</translation>
    </message>
    <message>
        <source>Changes a parameter. It may be given several times.</source>
        <translation>Мења параметар. Може се навести више пута.</translation>
    </message>
    <message>
        <source>Replaces the runs with one for each of these methods.</source>
        <translation>Замењује симулације новим, по једном за сваки од ових метода.</translation>
    </message>
    <message>
        <source>The step of every run.</source>
        <translation>Корак свих симулација.</translation>
    </message>
    <message>
        <source>Give one FILE: a scenario&apos;s path, or the name of an example.</source>
        <translation>Наведите један FILE: путању сценарија или име примера.</translation>
    </message>
    <message>
        <source>Halves the step of each fixed-step run seven times, and writes cost, error and order as CSV.</source>
        <translation>Седам пута полови корак сваке симулације с фиксним кораком и исписује број израчунавања, грешку и ред тачности као CSV.</translation>
    </message>
    <message>
        <source>The run “%1” has no step %2: its last is %3.</source>
        <translation>Симулација „%1“ нема корак %2: последњи је %3.</translation>
    </message>
    <message>
        <source>Prints the arithmetic of one step of each run, as the inspector shows it.</source>
        <translation>Исписује рачун једног корака сваке симулације, као на панелу „Унутар корака“.</translation>
    </message>
    <message>
        <source>The step that leads from state N − 1 to state N.</source>
        <translation>Корак који води из стања N − 1 у стање N.</translation>
    </message>
    <message>
        <source>The body or variable to follow in a large system.</source>
        <translation>Тело или променљива која се прати у великом систему.</translation>
    </message>
    <message>
        <source>Significant digits; 10 by default.</source>
        <translation>Број значајних цифара; подразумевано 10.</translation>
    </message>
    <message>
        <source>Give a scenario&apos;s FILE, and then the DATA: a file or a folder.</source>
        <translation>Наведите FILE са сценаријем, па DATA: датотеку или фасциклу.</translation>
    </message>
    <message>
        <source>%1 Say which with the option %2.</source>
        <translation>%1 Прецизирајте опцијом %2.</translation>
    </message>
    <message>
        <source>Answers in JSON.</source>
        <translation>Одговара у формату JSON.</translation>
    </message>
    <message>
        <source>What the columns hold: t, step, a channel, or - to leave one out.</source>
        <translation>Шта колоне садрже: t, step, канал, или - да се колона изостави.</translation>
    </message>
    <message>
        <source>The decimal mark: %1.</source>
        <translation>Децимални знак: %1.</translation>
    </message>
    <message>
        <source>How many variants the worksheet has.</source>
        <translation>Колико варијанти има радни лист.</translation>
    </message>
    <message>
        <source>The name of a handout must end in .pdf.</source>
        <translation>Име материјала за час мора да се завршава са .pdf.</translation>
    </message>
    <message>
        <source>The size in pixels; %1 by default.</source>
        <translation>Величина у пикселима; подразумевано %1.</translation>
    </message>
    <message>
        <source>Writes a handout with the parameters, equations, charts and first steps.</source>
        <translation>Прави материјал за час с параметрима, једначинама, графицима и првим корацима.</translation>
    </message>
    <message>
        <source>Writes a worksheet with blank cells instead, for the selected run.</source>
        <translation>Уместо тога прави радни лист с празним пољима, за изабрану симулацију.</translation>
    </message>
    <message>
        <source>Writes the worksheet&apos;s answer key instead.</source>
        <translation>Уместо тога прави решења радног листа.</translation>
    </message>
    <message>
        <source>How many steps a table has; 10 by default.</source>
        <translation>Колико корака има табела; подразумевано 10.</translation>
    </message>
    <message>
        <source>Films the viewport with its charts as MP4, GIF or numbered PNG files, by the extension of OUT.</source>
        <translation>Снима сцену с графицима као MP4, GIF или нумерисане PNG датотеке, према екстензији датотеке OUT.</translation>
    </message>
    <message>
        <source>How long the film is.</source>
        <translation>Трајање снимка.</translation>
    </message>
    <message>
        <source>Frames in a second; 25 by default.</source>
        <translation>Број фрејмова у секунди; подразумевано 25.</translation>
    </message>
    <message>
        <source>Give one LESSON: a file&apos;s path, or the name of a built-in one.</source>
        <translation>Наведите један LESSON: путању датотеке или име уграђене лекције.</translation>
    </message>
    <message>
        <source>Prints a lesson with its numbers filled in, and checks what it claims.</source>
        <translation>Исписује лекцију с уписаним бројевима и проверава њене тврдње.</translation>
    </message>
    <message>
        <source>Opens the window. FILE is the path of a scenario or a lesson, or the name of a built-in one.</source>
        <translation>Отвара прозор. FILE је путања сценарија или лекције, или име уграђеног примера или лекције.</translation>
    </message>
    <message>
        <source>Writing this would replace the input “%1”. Choose another name.</source>
        <translation>Упис би заменио улазну датотеку „%1“. Изаберите други назив.</translation>
    </message>
    <message>
        <source>Writes a run as a short, complete program that prints its table.</source>
        <translation>Исписује симулацију као кратак, потпун програм који штампа њену табелу.</translation>
    </message>
    <message>
        <source>python, javascript or cpp.</source>
        <translation>python, javascript или cpp.</translation>
    </message>
    <message>
        <source>The run to write; by default the first that can be.</source>
        <translation>Симулација која се исписује; подразумевано прва за коју је то могуће.</translation>
    </message>
    <message>
        <source>Found “%1”. Write it as KEY=FROM:TO:COUNT, or as KEY=a;b;c.</source>
        <translation>Нађено је „%1“. Напишите КЉУЧ=ОД:ДО:БРОЈ или КЉУЧ=a;b;c.</translation>
    </message>
    <message>
        <source>Give --vary and --measure, or a scenario with a [sweep].</source>
        <translation>Наведите --vary и --measure, или сценарио са одељком [sweep].</translation>
    </message>
    <message>
        <source>Runs a scenario for many values of one key, and writes a measure of each as CSV.</source>
        <translation>Покреће сценарио за много вредности једног кључа и меру сваке исписује као CSV.</translation>
    </message>
    <message>
        <source>The key, with N values from A to B; or K=a;b;c for a list.</source>
        <translation>Кључ, са N вредности од A до B; или K=a;b;c за списак.</translation>
    </message>
    <message>
        <source>Spaces the values evenly in their logarithm.</source>
        <translation>Распоређује вредности равномерно по логаритму.</translation>
    </message>
    <message>
        <source>The parameters and initial values to find.</source>
        <translation>Параметри и почетне вредности који се траже.</translation>
    </message>
    <message>
        <source>Fits a scenario to measurements: those in DATA, or else its own.</source>
        <translation>Фитује сценарио на мерења: она из DATA, или његова сопствена.</translation>
    </message>
    <message>
        <source>Also writes a page of feedback for each student.</source>
        <translation>Пише и по једну страну коментара за сваког студента.</translation>
    </message>
    <message>
        <source>Says which method and step made a student&apos;s table. A folder or a zip file gives CSV, with a row for each file.</source>
        <translation>Каже којим методом и кораком је направљена табела студента. За фасциклу или zip датотеку даје CSV, с редом за сваку датотеку.</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Steps per frame</source>
        <translation>Корака по фрејму</translation>
    </message>
    <message>
        <source>Another way to give the step: h = 1 / (frame rate · steps per frame).</source>
        <translation>Други начин да се зада корак: h = 1 / (учесталост фрејмова · број корака по фрејму).</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Учесталост фрејмова</translation>
    </message>
    <message>
        <source>How many frames the imagined game draws in a second.</source>
        <translation>Колико фрејмова замишљена игра исцрта у секунди.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Сат</translation>
    </message>
    <message>
        <source>How the steps follow the frames. Only the fixed clock gives one answer at every frame rate.</source>
        <translation>Како кораци прате фрејмове. Само фиксни корак даје исти резултат при свакој учесталости фрејмова.</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Фиксни корак</translation>
    </message>
    <message>
        <source>One step a frame</source>
        <translation>Корак по фрејму</translation>
    </message>
    <message>
        <source>Step of the frame&apos;s length</source>
        <translation>Корак дужине фрејма</translation>
    </message>
    <message>
        <source>Frame jitter</source>
        <translation>Колебање фрејмова</translation>
    </message>
    <message>
        <source>The largest share by which a frame is longer or shorter, at random from the seed.</source>
        <translation>Највећи удео за који је фрејм дужи или краћи, насумично према семену генератора.</translation>
    </message>
    <message>
        <source>Frame lengths</source>
        <translation>Трајања фрејмова</translation>
    </message>
    <message>
        <source>A list of frame lengths that repeats, in place of the frame rate and its jitter.</source>
        <translation>Листа трајања фрејмова која се понавља, уместо учесталости фрејмова и њеног колебања.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>This code never changes the state. A step must set x and v, or y.</source>
        <translation>Овај код не мења стање. Корак мора да постави x и v, или y.</translation>
    </message>
    <message>
        <source>“%1” calls itself, or lies more than %2 calls deep. Use a loop.</source>
        <translation>„%1“ позива саму себе или је дубља од %2 позива. Употребите петљу.</translation>
    </message>
    <message>
        <source>A function cannot be defined inside a block. Move it to the top.</source>
        <translation>Функција се не може дефинисати унутар блока. Преместите је на почетак.</translation>
    </message>
    <message>
        <source>This belongs inside a loop.</source>
        <translation>Ово може да стоји само у петљи.</translation>
    </message>
    <message>
        <source>The x of a rigid body holds a quaternion, to which v cannot be added. Write drift(x, v, h).</source>
        <translation>Код крутог тела x садржи кватернион, коме се v не може додати. Напишите drift(x, v, h).</translation>
    </message>
    <message>
        <source>Only a name, or one element of it, can be assigned.</source>
        <translation>Вредност се може доделити само имену или једном његовом елементу.</translation>
    </message>
    <message>
        <source>The model&apos;s parameters can only be read.</source>
        <translation>Параметри модела могу само да се читају.</translation>
    </message>
    <message>
        <source>Words in quotes can only be printed.</source>
        <translation>Текст под наводницима може само да се испише.</translation>
    </message>
    <message>
        <source>Values cannot be given by name. Leave out “%1”.</source>
        <translation>Вредности се не могу задавати по имену. Изоставите „%1“.</translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation>Не постоји функција „%1“.</translation>
    </message>
    <message>
        <source>A function cannot be passed under another name. Call “%1” directly.</source>
        <translation>Функција се не може проследити под другим именом. Позовите „%1“ директно.</translation>
    </message>
    <message>
        <source>The model has no number “%1”. It has: %2.</source>
        <translation>Модел нема број „%1“. Има: %2.</translation>
    </message>
    <message>
        <source>A system of first order has no “%1”. Use y and f(t, y).</source>
        <translation>Систем првог реда нема „%1“. Употребите y и f(t, y).</translation>
    </message>
    <message>
        <source>“%1” is not known here. The model&apos;s own is “model.%2”.</source>
        <translation>„%1“ овде није познато. Вредност из модела је „model.%2“.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Give it a value first, with “static” if it is to last from step to step.</source>
        <translation>„%1“ овде није познато. Прво му доделите вредност, уз „static“ ако треба да траје из корака у корак.</translation>
    </message>
    <message>
        <source>Korak keeps only the present “%1” and the next. Hold an older one in a “static”.</source>
        <translation>Korak чува само садашње и следеће „%1“. Старије сачувајте у променљивој „static“.</translation>
    </message>
    <message>
        <source>Once, before the first step</source>
        <translation>Једном, пре првог корака</translation>
    </message>
    <message>
        <source>The program leaves its loop here.</source>
        <translation>Програм овде излази из своје петље.</translation>
    </message>
    <message>
        <source>One step has taken more than %1 instructions. Does this loop ever end?</source>
        <translation>Један корак је потрошио више од %1 инструкција. Да ли се ова петља икад завршава?</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ред %1: %2</translation>
    </message>
    <message>
        <source>%1 numbers cannot be shared out among %2 names.</source>
        <translation>Бројеви се не могу равномерно поделити: бројева је %1, а имена %2.</translation>
    </message>
    <message>
        <source>There is no index %1. The list has %2 numbers, from index 0.</source>
        <translation>Не постоји индекс %1. Дужина листе је %2, а индекси почињу од 0.</translation>
    </message>
    <message>
        <source>Only a list of the code&apos;s own can grow.</source>
        <translation>Може да расте само листа коју је код сам направио.</translation>
    </message>
    <message>
        <source>The code would hold more than %1 numbers.</source>
        <translation>Код би чувао више од %1 бројева.</translation>
    </message>
    <message>
        <source>“%1” has no value yet in this step. Declare it “static” if it is to last from step to step.</source>
        <translation>„%1“ у овом кораку још нема вредност. Означите га са „static“ ако треба да траје из корака у корак.</translation>
    </message>
    <message>
        <source>One number is needed here, and this is a vector of %1. Take a part of it, as in v.y or v[0].</source>
        <translation>Овде треба један број, а ово је вектор дужине %1. Узмите његов део, као v.y или v[0].</translation>
    </message>
    <message>
        <source>Vectors of different lengths meet here: %1 and %2.</source>
        <translation>Овде се срећу вектори различитих дужина: %1 и %2.</translation>
    </message>
    <message>
        <source>“.%1” is for a single body. Here a vector has the numbers of all, so take an index.</source>
        <translation>„.%1“ важи за једно тело. Овде вектор садржи бројеве свих тела, па употребите индекс.</translation>
    </message>
    <message>
        <source>There is no “.%1”: the number of coordinates is %2.</source>
        <translation>Не постоји „.%1“: број координата је %2.</translation>
    </message>
    <message>
        <source>A vector has .x, .y and .z, but no “.%1”.</source>
        <translation>Вектор има .x, .y и .z, али не и „.%1“.</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>положај</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>брзина</translation>
    </message>
    <message>
        <source>the step of time; also h</source>
        <translation>временски корак; такође h</translation>
    </message>
    <message>
        <source>the acceleration at the start of the step</source>
        <translation>убрзање на почетку корака</translation>
    </message>
    <message>
        <source>the force at the start of the step</source>
        <translation>сила на почетку корака</translation>
    </message>
    <message>
        <source>the mass</source>
        <translation>маса</translation>
    </message>
    <message>
        <source>gravity, as a vector that points down</source>
        <translation>гравитација, као вектор усмерен надоле</translation>
    </message>
    <message>
        <source>the acceleration now; a(t, x, v) at a trial point</source>
        <translation>убрзање сада; a(t, x, v) у пробној тачки</translation>
    </message>
    <message>
        <source>the force now; F(t, x, v) at a trial point</source>
        <translation>сила сада; F(t, x, v) у пробној тачки</translation>
    </message>
    <message>
        <source>the whole state</source>
        <translation>цело стање</translation>
    </message>
    <message>
        <source>the derivative of a state</source>
        <translation>извод стања</translation>
    </message>
    <message>
        <source>the time at the start of the step</source>
        <translation>време на почетку корака</translation>
    </message>
    <message>
        <source>the number of the step, from 0</source>
        <translation>редни број корака, од 0</translation>
    </message>
    <message>
        <source>true for one step after an input or a bounce</source>
        <translation>тачно током једног корака после акције или одскока</translation>
    </message>
    <message>
        <source>declares a variable that lasts from step to step</source>
        <translation>уводи променљиву која траје из корака у корак</translation>
    </message>
    <message>
        <source>shows values in the inspector</source>
        <translation>приказује вредности на картици „Унутар корака“</translation>
    </message>
    <message>
        <source>moves and turns the body, in place of x += v * h</source>
        <translation>помера и обрће тело, уместо x += v * h</translation>
    </message>
    <message>
        <source>The code has %1 = %2, but the scenario&apos;s %3 is used.</source>
        <translation>У коду је %1 = %2, али се користи %3 из сценарија.</translation>
    </message>
    <message>
        <source>The function “%1” is the step.</source>
        <translation>Корак је функција „%1“.</translation>
    </message>
    <message>
        <source>What follows the loop, from line %1 on, is left out.</source>
        <translation>Оно што следи после петље, од реда %1, изостављено је.</translation>
    </message>
    <message>
        <source>Lines that draw or wait are left out: %1.</source>
        <translation>Редови који цртају или чекају су изостављени: %1.</translation>
    </message>
    <message>
        <source>A whole program: each pass of the loop in line %1 is a step.</source>
        <translation>Цео програм: сваки пролаз петље у реду %1 је један корак.</translation>
    </message>
    <message>
        <source>These lines are one step.</source>
        <translation>Ови редови су један корак.</translation>
    </message>
    <message>
        <source>x has moved, but this is still the force from the start of the step; F() and a() give it now</source>
        <translation>x се померило, али ово је и даље сила с почетка корака; садашњу дају F() и a()</translation>
    </message>
    <message>
        <source>The primed values take effect</source>
        <translation>Вредности са примом ступају на снагу</translation>
    </message>
    <message>
        <source>true</source>
        <translation>тачно</translation>
    </message>
    <message>
        <source>false</source>
        <translation>нетачно</translation>
    </message>
    <message>
        <source>passes: %1, of which the first %2 are shown</source>
        <translation>пролаза: %1, приказано је првих %2</translation>
    </message>
    <message>
        <source>passes: %1</source>
        <translation>пролаза: %1</translation>
    </message>
    <message>
        <source>%1 changes by as much however short the step is. Is a factor dt missing, or is dt a number of the code&apos;s own?</source>
        <translation>%1 се мења исто ма колико корак био кратак. Да ли недостаје множење са dt, или код сам задаје dt?</translation>
    </message>
    <message>
        <source>%1 does not move on. Is it never changed, or is dt there twice?</source>
        <translation>%1 се не помера. Да ли се уопште мења, или је dt употребљено двапут?</translation>
    </message>
    <message>
        <source>%1 changes in the wrong direction. Check the signs.</source>
        <translation>%1 се мења у погрешном смеру. Проверите знаке.</translation>
    </message>
    <message>
        <source>The force is not divided by the mass.</source>
        <translation>Сила није подељена масом.</translation>
    </message>
    <message>
        <source>%1 changes %2 times as fast as it should.</source>
        <translation>Брзина промене %1 је права брзина помножена са %2.</translation>
    </message>
    <message>
        <source>%1 does not change as this system has it.</source>
        <translation>%1 се не мења онако како овај систем налаже.</translation>
    </message>
    <message>
        <source>It does not approach the solution of this system, however short the step.</source>
        <translation>Не приближава се решењу овог система, ма колико корак био кратак.</translation>
    </message>
    <message>
        <source>No known method</source>
        <translation>Није познат метод</translation>
    </message>
    <message>
        <source>no error could be measured</source>
        <translation>грешка се не може измерити</translation>
    </message>
    <message>
        <source>measured order %1</source>
        <translation>измерени ред %1</translation>
    </message>
    <message>
        <source>the energy of an oscillator grows</source>
        <translation>енергија осцилатора расте</translation>
    </message>
    <message>
        <source>the energy of an oscillator falls</source>
        <translation>енергија осцилатора опада</translation>
    </message>
    <message>
        <source>the energy of an oscillator stays bounded</source>
        <translation>енергија осцилатора остаје ограничена</translation>
    </message>
    <message>
        <source>With a force that depends on the position alone, this would be %1. Check the time and the velocity at which the force is taken.</source>
        <translation>Са силом која зависи само од положаја ово би био %1. Проверите у ком тренутку и при којој брзини се узима сила.</translation>
    </message>
    <message>
        <source>In its positions, but not its velocities, this is %1.</source>
        <translation>По положајима, али не и по брзинама, ово је %1.</translation>
    </message>
    <message>
        <source>This system is too large to judge code that has forces of its own.</source>
        <translation>Овај систем је превелик да би се оценио код са сопственим силама.</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Ово је %1.</translation>
    </message>
    <message>
        <source>On this system it is the same as: %1.</source>
        <translation>На овом систему даје исто што и: %1.</translation>
    </message>
    <message>
        <source>Line %1 reads the force after x has moved, but it is still the one from before the move. F() and a() give it now.</source>
        <translation>Ред %1 чита силу пошто се x померило, али то је и даље сила од пре померања. Садашњу дају F() и a().</translation>
    </message>
    <message>
        <source>It stops too early to be judged.</source>
        <translation>Зауставља се прерано да би се могао оценити.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>One step, which sets x and v, or y.</source>
        <translation>Један корак, који поставља x и v, или y.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Контакти</translation>
    </message>
    <message>
        <source>Whether the model bounces the body after each step, or the code does.</source>
        <translation>Да ли тело после сваког корака одбија модел или код.</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>Обрађује модел</translation>
    </message>
    <message>
        <source>By the code</source>
        <translation>Обрађује код</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>Ваш код</translation>
    </message>
    <message>
        <source>A step that you write as a few lines of code, or a whole program with its own loop.</source>
        <translation>Корак који пишете у неколико редова кода, или цео програм са сопственом петљом.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Овде недостаје „%1“.</translation>
    </message>
    <message>
        <source>There is nothing to import or include. Delete this line: the mathematical functions are there already.</source>
        <translation>Ништа не треба увозити ни укључивати. Обришите овај ред: математичке функције већ постоје.</translation>
    </message>
    <message>
        <source>Classes and structs are not supported. Keep only the lines that move the body, with x and v for its state.</source>
        <translation>Класе и структуре нису подржане. Задржите само редове који померају тело, са x и v као стањем.</translation>
    </message>
    <message>
        <source>Functions without a name are not supported. Write it with “def” or “function”.</source>
        <translation>Функције без имена нису подржане. Напишите је помоћу „def“ или „function“.</translation>
    </message>
    <message>
        <source>“%1” is not supported. There are “if”, “for” and “while”.</source>
        <translation>„%1“ није подржано. Постоје „if“, „for“ и „while“.</translation>
    </message>
    <message>
        <source>Code has no decimal comma. Write %1.%2.</source>
        <translation>У коду нема децималног зареза. Напишите %1.%2.</translation>
    </message>
    <message>
        <source>Languages read a chain of comparisons differently. Join two with “and”.</source>
        <translation>Језици различито тумаче низ поређења. Спојите два поређења са „and“.</translation>
    </message>
    <message>
        <source>A list takes one index. Slices and tables are not supported.</source>
        <translation>Листа прима један индекс. Исечци и матрице нису подржани.</translation>
    </message>
    <message>
        <source>A list cannot be made by a loop inside it. Arithmetic on lists goes element by element.</source>
        <translation>Листа се не може направити петљом унутар ње. Рачун са листама иде елемент по елемент.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Овај коментар није затворен.</translation>
    </message>
    <message>
        <source>“#define” is not supported. Write “const name = value”.</source>
        <translation>„#define“ није подржано. Напишите „const име = вредност“.</translation>
    </message>
    <message>
        <source>“//” could begin a comment or divide. Write “#” for a comment, or floor(a / b).</source>
        <translation>„//“ може да значи коментар или дељење. За коментар напишите „#“, а за дељење floor(a / b).</translation>
    </message>
    <message>
        <source>The lines under a colon must be indented.</source>
        <translation>Редови испод двотачке морају бити увучени.</translation>
    </message>
    <message>
        <source>This line is not indented like the others of its block.</source>
        <translation>Овај ред није увучен као остали у његовом блоку.</translation>
    </message>
    <message>
        <source>Several lines need braces around them, or a colon before them.</source>
        <translation>Више редова тражи витичасте заграде око себе или двотачку испред.</translation>
    </message>
    <message>
        <source>This line computes a value and does nothing with it. Assign it with “=” or “+=”.</source>
        <translation>Овај ред рачуна вредност и ништа с њом не ради. Доделите је помоћу „=“ или „+=“.</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 lines or %2 characters.</source>
        <translation>Код је дужи од границе од %1 редова или %2 знакова.</translation>
    </message>
    <message>
        <source>Use the code&apos;s values</source>
        <translation>Преузми вредности из кода</translation>
    </message>
    <message>
        <source>The given names</source>
        <translation>Задата имена</translation>
    </message>
    <message>
        <source>Tried out: %1.</source>
        <translation>Испробано: %1.</translation>
    </message>
    <message>
        <source>Are its constants exactly those of the scenario?</source>
        <translation>Да ли су његове константе тачно оне из сценарија?</translation>
    </message>
    <message>
        <source>The charts show the last code that ran.</source>
        <translation>Графици приказују последњи код који је радио.</translation>
    </message>
</context>
<context>
    <name>CodeName</name>
    <message>
        <source>time</source>
        <translation>време</translation>
    </message>
    <message>
        <source>position</source>
        <translation>положај</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>брзина</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>убрзање</translation>
    </message>
    <message>
        <source>state</source>
        <translation>стање</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>done</source>
        <translation>завршено</translation>
    </message>
    <message>
        <source>a task is open</source>
        <translation>задатак није решен</translation>
    </message>
    <message>
        <source>pages seen: %1 of %2</source>
        <translation>прегледано страна: %1 од %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Export my progress…</source>
        <translation>Извези мој напредак…</translation>
    </message>
    <message>
        <source>Erase it…</source>
        <translation>Обриши га…</translation>
    </message>
    <message>
        <source>Forget all that has been done in the course on this computer?</source>
        <translation>Да се заборави све што је на овом рачунару урађено у курсу?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Обриши</translation>
    </message>
    <message>
        <source>Begin: %1</source>
        <translation>Почни: %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Настави: %1</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2. This is kept only on this computer.</source>
        <translation>Завршених лекција: %1 од %2. Ово се чува само на овом рачунару.</translation>
    </message>
    <message>
        <source>The course and my progress…</source>
        <translation>Курс и мој напредак…</translation>
    </message>
    <message>
        <source>Start with an empty page</source>
        <translation>Почни од празне стране</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Прођи курс</translation>
    </message>
    <message>
        <source>Look through the examples</source>
        <translation>Прегледај примере</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Затвори</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Close the editor</source>
        <translation>Затвори уређивач</translation>
    </message>
    <message>
        <source>Click a curve on a chart, or a cell of the table.</source>
        <translation>Кликните на криву на графику или на ћелију табеле.</translation>
    </message>
    <message>
        <source>The language of the words that you type</source>
        <translation>Језик текста који куцате</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Стране</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарио</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Преглед</translation>
    </message>
    <message>
        <source>Export the lesson as a handout…</source>
        <translation>Извези лекцију као материјал за час…</translation>
    </message>
    <message>
        <source>Undo the last change to the list of pages</source>
        <translation>Опозови последњу измену списка страна</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Додај страну</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Помери нагоре</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Помери надоле</translation>
    </message>
    <message>
        <source>This is the lesson that you had not saved.</source>
        <translation>Ово је лекција коју нисте сачували.</translation>
    </message>
    <message>
        <source>The lesson that you were writing has not been saved.</source>
        <translation>Лекција коју сте писали није сачувана.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Настави је</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Одбаци је</translation>
    </message>
    <message>
        <source>The lesson is not saved yet. Lessons → Write a lesson brings it back.</source>
        <translation>Лекција још није сачувана. Враћа је команда Лекције → Напиши лекцију.</translation>
    </message>
    <message>
        <source>Page %1 is not finished. %2</source>
        <translation>Страна %1 није довршена. %2</translation>
    </message>
    <message>
        <source>The lesson is saved as %1.</source>
        <translation>Лекција је сачувана као %1.</translation>
    </message>
    <message>
        <source>What the page says</source>
        <translation>Текст стране</translation>
    </message>
    <message>
        <source>Claims to be checked</source>
        <translation>Тврдње које се проверавају</translation>
    </message>
    <message>
        <source>Formulas under the text</source>
        <translation>Формуле испод текста</translation>
    </message>
    <message>
        <source>Play when it opens</source>
        <translation>Покрени при отварању</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Прикажи табелу</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>питање</translation>
    </message>
    <message>
        <source>something to watch</source>
        <translation>посматрање</translation>
    </message>
    <message>
        <source>the reason</source>
        <translation>објашњење</translation>
    </message>
    <message>
        <source>a task</source>
        <translation>задатак</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>Жива вредност</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Emphasis</source>
        <translation>Курзив</translation>
    </message>
    <message>
        <source>Strong emphasis</source>
        <translation>Подебљано</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Списак</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>Нумерисани списак</translation>
    </message>
    <message>
        <source>Code listing</source>
        <translation>Исечак кода</translation>
    </message>
    <message>
        <source>Point at it on a chart or in the table</source>
        <translation>Покажите је на графику или у табели</translation>
    </message>
    <message>
        <source>Of the selected run, at the cursor</source>
        <translation>За изабрану симулацију, на курсору</translation>
    </message>
    <message>
        <source>Of its whole run: %1</source>
        <translation>За целу симулацију: %1</translation>
    </message>
    <message>
        <source>Ask for the next step by hand</source>
        <translation>Тражи да се следећи корак уради ручно</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Понуђени одговори</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Понуђени одговор</translation>
    </message>
    <message>
        <source>Or numbers to fill in</source>
        <translation>Или бројеви који се уписују</translation>
    </message>
    <message>
        <source>The right one, such as v1 or 2*v1</source>
        <translation>Тачан број, на пример v1 или 2*v1</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Ознака</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Јединица</translation>
    </message>
    <message>
        <source>Fresh values at each attempt</source>
        <translation>Нове вредности при сваком покушају</translation>
    </message>
    <message>
        <source>Key of a parameter, such as mass</source>
        <translation>Кључ параметра, на пример mass</translation>
    </message>
    <message>
        <source>from</source>
        <translation>од</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>с кораком</translation>
    </message>
    <message>
        <source>Why these numbers are right</source>
        <translation>Зашто су ови бројеви тачни</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>било шта</translation>
    </message>
    <message>
        <source>The student changes</source>
        <translation>Студент мења</translation>
    </message>
    <message>
        <source>A value that solves it</source>
        <translation>Вредност која га решава</translation>
    </message>
    <message>
        <source>The task. Its live values follow the student&apos;s changes.</source>
        <translation>Задатак. Његове живе вредности прате измене студента.</translation>
    </message>
    <message>
        <source>It is solved when</source>
        <translation>Решен је када</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Савети</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>Напиши лекцију</translation>
    </message>
    <message>
        <source>Start a new lesson from this view</source>
        <translation>Почни нову лекцију од овог приказа</translation>
    </message>
    <message>
        <source>Edit the open lesson</source>
        <translation>Уреди отворену лекцију</translation>
    </message>
    <message>
        <source>✓ The page&apos;s claims and task have been checked.</source>
        <translation>✓ Тврдње и задатак на овој страни су проверени.</translation>
    </message>
    <message>
        <source>Say when the task is solved: insert a live value, and compare it, as in v1 &lt; 0.01.</source>
        <translation>Наведите када је задатак решен: уметните живу вредност и упоредите је, на пример v1 &lt; 0,01.</translation>
    </message>
    <message>
        <source>Give two to eight choices and tick the right one, or else numbers to fill in.</source>
        <translation>Понудите од два до осам одговора и означите тачан, или задајте бројеве који се уписују.</translation>
    </message>
    <message>
        <source>First insert a live value on this page. Claims call the first one v1, and the next v2.</source>
        <translation>Прво уметните живу вредност на ову страну. У тврдњама се прва зове v1, а следећа v2.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“%1” has flown off. A spring or the drag may be too stiff for this step.</source>
        <translation>Тело „%1“ је одлетело. Опруга или отпор су можда превише крути за овај корак.</translation>
    </message>
    <message>
        <source>Before the step</source>
        <translation>Пре корака</translation>
    </message>
    <message>
        <source>Its bodies are too fast, or too many lie on top of each other, for their contacts to be found.</source>
        <translation>Тела су пребрза или их превише лежи једно преко другог да би се нашли контакти.</translation>
    </message>
    <message>
        <source>Gravity, springs and drag</source>
        <translation>Гравитација, опруге и отпор</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Померање</translation>
    </message>
    <message>
        <source>It is made for the scenes of the sandbox.</source>
        <translation>Намењен је сценама са радне табле.</translation>
    </message>
    <message>
        <source>The accumulated impulse of a contact or a joint</source>
        <translation>Нагомилани импулс контакта или везе</translation>
    </message>
    <message>
        <source>What is still wrong with it</source>
        <translation>Колико још одступа</translation>
    </message>
    <message>
        <source>The gap; negative for an overlap</source>
        <translation>Зазор; негативан при преклапању</translation>
    </message>
    <message>
        <source>The direction in which it pushes</source>
        <translation>Правац у коме гура</translation>
    </message>
    <message>
        <source>residual: the largest correction in the whole scene</source>
        <translation>резидуал: највећа исправка у целој сцени</translation>
    </message>
    <message>
        <source>How many times it goes through all the contacts and joints.</source>
        <translation>Колико пута пролази кроз све контакте и везе.</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>Топли старт</translation>
    </message>
    <message>
        <source>Begins with the impulses that the last step found.</source>
        <translation>Почиње од импулса које је нашао претходни корак.</translation>
    </message>
    <message>
        <source>Baumgarte&apos;s factor</source>
        <translation>Баумгартеов фактор</translation>
    </message>
    <message>
        <source>The share of an overlap, or of a joint&apos;s error, that one step undoes.</source>
        <translation>Део преклапања или грешке везе који један корак уклања.</translation>
    </message>
    <message>
        <source>Slop</source>
        <translation>Дозвољени продор</translation>
    </message>
    <message>
        <source>An overlap up to this is left alone, so that a contact lasts.</source>
        <translation>Оволико преклапање се не исправља, да би контакт трајао.</translation>
    </message>
    <message>
        <source>Sequential impulses</source>
        <translation>Узастопни импулси</translation>
    </message>
    <message>
        <source>Mends the velocities at one contact or joint after another, many times over, and then moves the bodies.</source>
        <translation>Исправља брзине на једном по једном контакту или вези, више пута, па помера тела.</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Поткораци</translation>
    </message>
    <message>
        <source>Into how many parts it cuts each step.</source>
        <translation>На колико делова дели сваки корак.</translation>
    </message>
    <message>
        <source>Contact frequency</source>
        <translation>Фреквенција контакта</translation>
    </message>
    <message>
        <source>Of the spring that a contact acts as. “auto” is an eighth of the rate of substeps.</source>
        <translation>Фреквенција опруге којом се контакт замењује. „ауто“ је осмина учестаности поткорака.</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>Фактор пригушења</translation>
    </message>
    <message>
        <source>Of that spring; 1 is critical.</source>
        <translation>За ту опругу; 1 је критично.</translation>
    </message>
    <message>
        <source>Soft sweep</source>
        <translation>Меки пролаз</translation>
    </message>
    <message>
        <source>Rigid sweep</source>
        <translation>Крути пролаз</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Одскок</translation>
    </message>
    <message>
        <source>Soft step</source>
        <translation>Меки корак</translation>
    </message>
    <message>
        <source>Short substeps, in which contacts and joints act as stiff, damped springs.</source>
        <translation>Кратки поткораци у којима контакти и везе делују као круте пригушене опруге.</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1, тачка %2</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>Пролаз %1</translation>
    </message>
    <message>
        <source>Substep %1 of %2</source>
        <translation>Поткорак %1 од %2</translation>
    </message>
    <message>
        <source>Candidate pairs</source>
        <translation>Могући парови</translation>
    </message>
    <message>
        <source>Pairs whose boxes overlap: %1 of %2.</source>
        <translation>Парови чији се оквири преклапају: %1 од %2.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Контакти</translation>
    </message>
    <message>
        <source>Points that touch, or may within the step: %1.</source>
        <translation>Тачке које се додирују или би могле током корака: %1.</translation>
    </message>
    <message>
        <source>Warm start: the last impulses again</source>
        <translation>Топли старт: поново претходни импулси</translation>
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
        <translation>Резидуал по пролазима</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Попустљивост</translation>
    </message>
    <message>
        <source>One over the stiffness of contacts and joints; 0 is rigid.</source>
        <translation>Реципрочна крутост контаката и веза; 0 је круто.</translation>
    </message>
    <message>
        <source>Normal speeds</source>
        <translation>Нормалне брзине</translation>
    </message>
    <message>
        <source>XPBD</source>
        <translation>XPBD</translation>
    </message>
    <message>
        <source>Very short substeps, in which the bodies are moved until their contacts and joints hold.</source>
        <translation>Врло кратки поткораци у којима се тела померају док контакти и везе не буду задовољени.</translation>
    </message>
    <message>
        <source>the gap in m, the direction, and the mass that a push there meets</source>
        <translation>зазор у m, правац и ефективна маса за удар у тој тачки</translation>
    </message>
    <message>
        <source>each λ is an impulse, in N·s</source>
        <translation>свако λ је импулс силе, у N·s</translation>
    </message>
    <message>
        <source>The impulse along the normal, and that of friction</source>
        <translation>Импулс силе дуж нормале и импулс трења</translation>
    </message>
    <message>
        <source>The mass that a push meets there</source>
        <translation>Ефективна маса за удар у тој тачки</translation>
    </message>
    <message>
        <source>The speed at which the two bodies part there</source>
        <translation>Брзина којом се два тела ту раздвајају</translation>
    </message>
    <message>
        <source>The speed that is aimed at; in a bounce, the speed before it</source>
        <translation>Циљна брзина; код одскока, брзина пре удара</translation>
    </message>
    <message>
        <source>The rate at which an error is removed, and the rigidity from 0 to 1</source>
        <translation>Брзина отклањања грешке и крутост од 0 до 1</translation>
    </message>
    <message>
        <source>Changes of the position, the angle and the impulse</source>
        <translation>Промене положаја, угла и импулса силе</translation>
    </message>
</context>
<context>
    <name>Equations</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ је наведено двапут.</translation>
    </message>
    <message>
        <source>The name “%1” already has a meaning. Choose another.</source>
        <translation>Име „%1“ већ има значење. Изаберите друго.</translation>
    </message>
    <message>
        <source>“%1” is of too high an order. Write it as several equations of first or second order.</source>
        <translation>„%1“ је превисоког реда. Напишите то као више једначина првог или другог реда.</translation>
    </message>
    <message>
        <source>There is no equation. Write one such as y&apos; = -y, with its initial value y(0) = 1.</source>
        <translation>Нема ниједне једначине. Напишите, на пример, y&apos; = -y, с почетном вредношћу y(0) = 1.</translation>
    </message>
    <message>
        <source>“%1” is defined through itself.</source>
        <translation>„%1“ је дефинисано преко самог себе.</translation>
    </message>
    <message>
        <source>Only numbers and constants can stand here.</source>
        <translation>Овде могу стајати само бројеви и константе.</translation>
    </message>
    <message>
        <source>This has no value between %1 and %2.</source>
        <translation>Овај израз нема вредност између %1 и %2.</translation>
    </message>
    <message>
        <source>“%1” is not a part of the state: it has no equation for its derivative.</source>
        <translation>„%1“ није део стања: нема једначину за свој извод.</translation>
    </message>
    <message>
        <source>All initial values must be at one time, and an earlier one is at %1.</source>
        <translation>Све почетне вредности морају бити у истом тренутку, а једна је већ задата у %1.</translation>
    </message>
    <message>
        <source>“%1” needs an initial value: add a line %1(%2) = …</source>
        <translation>За „%1“ је потребна почетна вредност: додајте ред %1(%2) = …</translation>
    </message>
    <message>
        <source>An exact solution may use only t and constants.</source>
        <translation>Тачно решење сме да користи само t и константе.</translation>
    </message>
    <message>
        <source>It needs a line “exact x = …” for every variable.</source>
        <translation>За сваку променљиву потребан је ред „exact x = …“.</translation>
    </message>
    <message>
        <source>A constant of the equations.</source>
        <translation>Константа из једначина.</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Ваше једначине</translation>
    </message>
    <message>
        <source>Any system of first or second order, typed as on a blackboard.</source>
        <translation>Било који систем првог или другог реда, записан као на табли.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Једначине</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 lines.</source>
        <translation>Текст има више од дозвољеног броја редова (%1).</translation>
    </message>
    <message>
        <source>The exact solution is not used, because it is not given for every variable.</source>
        <translation>Тачно решење се не користи, јер није задато за сваку променљиву.</translation>
    </message>
    <message>
        <source>The exact solution starts with %1 = %2, but the initial value is %3.</source>
        <translation>Тачно решење почиње са %1 = %2, а почетна вредност је %3.</translation>
    </message>
    <message>
        <source>The exact solution does not satisfy the equation for %1 at t = %2.</source>
        <translation>Тачно решење не задовољава једначину за %1 у t = %2.</translation>
    </message>
    <message>
        <source>In line %1, %2 has no value at t = %3: it is %4.</source>
        <translation>У реду %1 израз %2 нема вредност у t = %3: своди се на %4.</translation>
    </message>
    <message>
        <source>%1 For the cube root of a negative number, write cbrt(…).</source>
        <translation>%1 За кубни корен негативног броја пишите cbrt(…).</translation>
    </message>
    <message>
        <source>A short program cannot find the events of “when” inside its steps.</source>
        <translation>Кратак програм не може да нађе догађаје „when“ унутар својих корака.</translation>
    </message>
    <message>
        <source>Derivatives are taken by both %1 and %2. There can be only one.</source>
        <translation>Изводи се узимају и по %1 и по %2. Независна променљива може бити само једна.</translation>
    </message>
    <message>
        <source>A formula knows nothing of “when”.</source>
        <translation>Формула не зна за „when“.</translation>
    </message>
    <message>
        <source>An initial value.</source>
        <translation>Почетна вредност.</translation>
    </message>
    <message>
        <source>As in a textbook: m x&apos;&apos; = -k x, k = 2, x(0) = 1. If you like, add exact x = …, energy = …, when x &lt; 0: stop, or draw point(x, 0).</source>
        <translation>Као у уџбенику: m x&apos;&apos; = -k x, k = 2, x(0) = 1. По жељи додајте exact x = …, energy = …, when x &lt; 0: stop или draw point(x, 0).</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 statements.</source>
        <translation>Текст има више исказа од дозвољених %1.</translation>
    </message>
    <message>
        <source>Line %1: %2(%3) is read as the product %2·(%3), and not as %2 at another time. A delay is not supported.</source>
        <translation>Ред %1: %2(%3) се чита као производ %2·(%3), а не као %2 у другом тренутку. Кашњење није подржано.</translation>
    </message>
    <message>
        <source>Line %1: %2(%3) is read as the product %2·%3. For its value, write %2 alone.</source>
        <translation>Ред %1: %2(%3) се чита као производ %2·%3. За вредност напишите само %2.</translation>
    </message>
    <message>
        <source>Solved for their derivatives, these equations grow too long. Write them as x&apos;&apos; = …</source>
        <translation>Решене по изводима, ове једначине постају предугачке. Напишите их као x&apos;&apos; = …</translation>
    </message>
    <message>
        <source>The equation must be linear in its highest derivative, %1.</source>
        <translation>Једначина мора бити линеарна по свом највишем изводу, %1.</translation>
    </message>
    <message>
        <source>A statement is an equation with a derivative, or has one of these forms: x(0) = …, x&apos;(0) = …, k = …, exact x = …, energy = …, when …: …, draw …</source>
        <translation>Исказ је једначина са изводом или има један од ових облика: x(0) = …, x&apos;(0) = …, k = …, exact x = …, energy = …, when …: …, draw …</translation>
    </message>
    <message>
        <source>Line %1: the range of %2 is not used. The duration sets it.</source>
        <translation>Ред %1: опсег за %2 се не користи. Одређује га трајање.</translation>
    </message>
    <message>
        <source>Line %1 can be read two ways: it is taken as %2, and not as %3.</source>
        <translation>Ред %1 се може читати на два начина: узето је %2, а не %3.</translation>
    </message>
    <message>
        <source>The condition must be a comparison with &lt; or &gt;, such as y &lt; 0.</source>
        <translation>Услов мора бити поређење са &lt; или &gt;, на пример y &lt; 0.</translation>
    </message>
    <message>
        <source>After the colon comes stop, mark, or new values such as y&apos; = -0.8 y&apos;.</source>
        <translation>После двотачке долази stop, mark или нове вредности, као y&apos; = -0.8 y&apos;.</translation>
    </message>
    <message>
        <source>The events of line %1 come ever faster, and infinitely many would fit before this time. End them with a “stop”, or take a shorter duration.</source>
        <translation>Догађаји из реда %1 долазе све брже, и до овог тренутка би их стало бесконачно много. Окончајте их са „stop“ или скратите трајање.</translation>
    </message>
    <message>
        <source>The condition of line %1 turns true</source>
        <translation>Услов из реда %1 постаје тачан</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Додај %1</translation>
    </message>
    <message>
        <source>%1 is read as the inverse function, and not as a·%2. For the product, put a space after a.</source>
        <translation>%1 се чита као инверзна функција, а не као a·%2. За производ ставите размак после a.</translation>
    </message>
    <message>
        <source>A function of your own can be used only as it was defined: %1.</source>
        <translation>Сопствена функција може да се користи само онако како је дефинисана: %1.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>450, 550 or 500 metres</source>
        <translation>450, 550 или 500 метара</translation>
    </message>
    <message>
        <source>A constant force and a long step. Euler falls short, semi-implicit Euler overshoots, and Verlet is exact.</source>
        <translation>Стална сила и дуг корак. Ојлеров метод подбацује, полуимплицитни пребацује, а Верле је тачан.</translation>
    </message>
    <message>
        <source>Euler&apos;s ball and the steps per frame</source>
        <translation>Ојлерова лоптица и број корака по фрејму</translation>
    </message>
    <message>
        <source>Euler&apos;s ball climbs higher with every bounce. More steps per frame slow the gain, but never stop it.</source>
        <translation>Ојлерова лоптица се сваким одскоком пење више. Више корака по фрејму успорава раст, али га никад не зауставља.</translation>
    </message>
    <message>
        <source>Four kinds of floor</source>
        <translation>Четири врсте пода</translation>
    </message>
    <message>
        <source>A tick finds the ball already inside the floor. What it does next decides the error and the energy.</source>
        <translation>Откуцај затиче лоптицу већ у поду. Од онога што затим уради зависе грешка и енергија.</translation>
    </message>
    <message>
        <source>The ball that jitters and the one that rests</source>
        <translation>Лоптица која подрхтава и она која мирује</translation>
    </message>
    <message>
        <source>On ticks a lossy ball never quite stops, unless a slow rebound counts as rest. Zoom in on the end of the height chart.</source>
        <translation>У симулацији откуцајима лоптица с губицима никад не стане, осим ако се спор одскок рачуна као мировање. Увећајте крај графика висине.</translation>
    </message>
    <message>
        <source>A raindrop in the wind</source>
        <translation>Кап кише на ветру</translation>
    </message>
    <message>
        <source>Drag grows until it balances the weight, and the drop falls on at its terminal speed. There is no formula for this flight.</source>
        <translation>Отпор расте док не уравнотежи тежину, па кап даље пада граничном брзином. За овај лет нема формуле.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Резонанција</translation>
    </message>
    <message>
        <source>Driven at its own frequency, a spring swings ever wider, unless damping takes out what the drive puts in.</source>
        <translation>Побуђена сопственом фреквенцијом, опруга осцилује све јаче, осим ако пригушење не однесе оно што побуда унесе.</translation>
    </message>
    <message>
        <source>The spring that gains energy</source>
        <translation>Опруга која добија енергију</translation>
    </message>
    <message>
        <source>Nothing drives this spring, yet Euler swings ever wider. Swapping two lines of the method keeps the energy bounded.</source>
        <translation>Ништа не побуђује опругу, а по Ојлеру она осцилује све јаче. Замена места два реда метода држи енергију ограниченом.</translation>
    </message>
    <message>
        <source>Three ways to bounce</source>
        <translation>Три начина да се израчуна одскок</translation>
    </message>
    <message>
        <source>One ball by formula, by events and by ticks. The first two coincide, while the ticks drift away. Press Space.</source>
        <translation>Иста лоптица по формули, догађајима и откуцајима. Прва два начина се поклапају, а симулација откуцајима одступа. Притисните размакницу.</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>Двоструко клатно</translation>
    </message>
    <message>
        <source>Every error grows exponentially, so good methods part ways too, and at last no reference can be trusted.</source>
        <translation>Свака грешка расте експоненцијално, па се и добри методи разилазе, а на крају ниједно референтно решење није поуздано.</translation>
    </message>
    <message>
        <source>The circle: error</source>
        <translation>Кружница: грешка</translation>
    </message>
    <message>
        <source>Euler spirals out at any step, implicit Euler spirals in, and the trapezoid rule stays on the circle.</source>
        <translation>Уз било који корак Ојлер иде спиралом ка споља, имплицитни Ојлер ка унутра, а трапезно правило остаје на кружници.</translation>
    </message>
    <message>
        <source>A star cluster</source>
        <translation>Звездано јато</translation>
    </message>
    <message>
        <source>Many stars from one seed. Softening tames their close encounters, and the energy shows how well.</source>
        <translation>Много звезда, распоређених према семену генератора. Ублажавање силе смирује њихове блиске сусрете, а енергија показује колико успешно.</translation>
    </message>
    <message>
        <source>An eccentric comet</source>
        <translation>Комета на издуженој орбити</translation>
    </message>
    <message>
        <source>An adaptive method takes short steps near the Sun and long ones far away. A fixed step of the same cost fails.</source>
        <translation>Адаптивни метод прави кратке кораке близу Сунца, а дуге далеко од њега. Фиксни корак уз исти број израчунавања не успева.</translation>
    </message>
    <message>
        <source>The Earth and the Moon</source>
        <translation>Земља и Месец</translation>
    </message>
    <message>
        <source>Real masses and distances, at one day a second, in steps of six hours.</source>
        <translation>Стварне масе и растојања, један дан у секунди, у корацима од шест сати.</translation>
    </message>
    <message>
        <source>The feather: instability</source>
        <translation>Перо: нестабилност</translation>
    </message>
    <message>
        <source>Past the edge of its stability region Euler zigzags away. Shorten the step and watch the dot come inside.</source>
        <translation>Ван своје области стабилности Ојлер бежи у цикцак. Скратите корак и гледајте како тачка улази у област.</translation>
    </message>
    <message>
        <source>The figure eight</source>
        <translation>Осмица</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve (Moore 1993; Chenciner and Montgomery 2000).</source>
        <translation>Три једнаке масе јуре једна другу по истој кривој (Мур 1993; Шенсине и Монтгомери 2000).</translation>
    </message>
    <message>
        <source>One game on three screens</source>
        <translation>Једна игра на три екрана</translation>
    </message>
    <message>
        <source>With one step a frame, the ball is slow at 30 frames a second and fast at 144.</source>
        <translation>Уз један корак по фрејму, лоптица је спора при 30 фрејмова у секунди, а брза при 144.</translation>
    </message>
    <message>
        <source>Euler&apos;s method by hand</source>
        <translation>Ојлеров метод ручно</translation>
    </message>
    <message>
        <source>On y&apos; = y each step follows the tangent. The table has every step, to check with a pencil.</source>
        <translation>За y&apos; = y сваки корак прати тангенту. У табели су сви кораци, да их проверите оловком.</translation>
    </message>
    <message>
        <source>A pendulum released near the top</source>
        <translation>Клатно пуштено близу врха</translation>
    </message>
    <message>
        <source>Far from small angles the swing is no sine, but it still has an exact solution to measure against.</source>
        <translation>Далеко од малих углова њихање није синусоида, али и даље има тачно решење за поређење.</translation>
    </message>
    <message>
        <source>The Lorenz attractor</source>
        <translation>Лоренцов атрактор</translation>
    </message>
    <message>
        <source>Two good methods start together and end on different wings of the butterfly. Drag to turn the view.</source>
        <translation>Два добра метода полазе заједно, а завршавају на различитим крилима лептира. Превлачењем окрећете поглед.</translation>
    </message>
    <message>
        <source>Inside one step</source>
        <translation>Унутар једног корака</translation>
    </message>
    <message>
        <source>Press the down arrow to build the step stage by stage. Then choose another run, or the next step.</source>
        <translation>Притискајте стрелицу надоле да градите корак етапу по етапу. Затим изаберите другу симулацију или следећи корак.</translation>
    </message>
    <message>
        <source>The order of a method</source>
        <translation>Ред тачности метода</translation>
    </message>
    <message>
        <source>Halving the step halves Euler&apos;s error, quarters the midpoint&apos;s and cuts RK4&apos;s sixteenfold, until rounding takes over.</source>
        <translation>Упола краћи корак смањује грешку Ојлера 2 пута, средње тачке 4, а RK4 16 пута, док не превлада заокруживање.</translation>
    </message>
    <message>
        <source>The outer planets</source>
        <translation>Спољашње планете</translation>
    </message>
    <message>
        <source>The Sun and four giants over three centuries, in years and astronomical units. Drag to turn the view.</source>
        <translation>Сунце и четири џина током три века, у годинама и астрономским јединицама. Превлачењем окрећете поглед.</translation>
    </message>
    <message>
        <source>A method of your own</source>
        <translation>Ваш сопствени метод</translation>
    </message>
    <message>
        <source>Type a Runge–Kutta table and see which order conditions hold, what order it shows, and where it is stable.</source>
        <translation>Унесите таблицу метода Рунге–Кута и видите који услови реда важе, који ред показује и где је стабилан.</translation>
    </message>
    <message>
        <source>A stiff equation</source>
        <translation>Крута једначина</translation>
    </message>
    <message>
        <source>The solution is a plain cosine, yet stability holds the explicit method to tiny steps. Compare the costs.</source>
        <translation>Решење је обичан косинус, али стабилност држи експлицитни метод на сићушним корацима. Упоредите број израчунавања.</translation>
    </message>
    <message>
        <source>Frames against ticks</source>
        <translation>Фрејмови наспрам откуцаја</translation>
    </message>
    <message>
        <source>Three ways to tie steps to frames. Move the frame rate and the jitter: only the fixed clock keeps its answer.</source>
        <translation>Три начина да се кораци вежу за фрејмове. Мењајте учесталост и колебање фрејмова: само фиксни корак чува резултат.</translation>
    </message>
    <message>
        <source>Uneven frames</source>
        <translation>Неједнаки фрејмови</translation>
    </message>
    <message>
        <source>Two frames of 0.016 s last as long as one of 0.015 s and one of 0.017 s, yet the two balls part.</source>
        <translation>Два фрејма од 0,016 s трају колико један од 0,015 s и један од 0,017 s, а две лоптице се ипак разилазе.</translation>
    </message>
    <message>
        <source>The Van der Pol oscillator</source>
        <translation>Ван дер Полов осцилатор</translation>
    </message>
    <message>
        <source>Every start winds onto one cycle. Raise μ, and the adaptive step has to follow ever sharper turns.</source>
        <translation>Из сваког почетног стања путања тежи истом граничном циклусу. Повећајте μ и адаптивни корак мораће да прати све оштрије заокрете.</translation>
    </message>
    <message>
        <source>A cloth in the wind</source>
        <translation>Тканина на ветру</translation>
    </message>
    <message>
        <source>Structural, shear and bending springs. Drag the cloth while it plays, and double-click a node to pin or release it.</source>
        <translation>Структурне опруге и опруге за смицање и савијање. Вуците тканину док се креће; двоклик причвршћује или пушта чвор.</translation>
    </message>
    <message>
        <source>A cloth over a sphere</source>
        <translation>Тканина преко лопте</translation>
    </message>
    <message>
        <source>Pinned at its middle, the cloth folds as far as its shear and bending springs allow.</source>
        <translation>Причвршћена у средини, тканина се набира колико јој допуштају опруге за смицање и савијање.</translation>
    </message>
    <message>
        <source>A box dropped on the floor</source>
        <translation>Кутија пада на под</translation>
    </message>
    <message>
        <source>Impulses with restitution and friction make it bounce, tumble, and come to rest.</source>
        <translation>Због ударних импулса с реституцијом и трењем она одскаче, преврће се и смирује.</translation>
    </message>
    <message>
        <source>The flip about the middle axis</source>
        <translation>Превртање око средње осе</translation>
    </message>
    <message>
        <source>Nothing touches the handle, yet it turns over again and again. Its angular momentum L never moves.</source>
        <translation>Ништа не додирује ручку, а она се стално преврће. Њен момент импулса L се не мења.</translation>
    </message>
    <message>
        <source>A force off centre</source>
        <translation>Сила ван центра</translation>
    </message>
    <message>
        <source>The centre moves as if the force acted there, and the torque turns the body too. In a plane one angle is enough.</source>
        <translation>Центар се креће као да сила делује у њему, а момент силе још и обрће тело. У равни је довољан један угао.</translation>
    </message>
    <message>
        <source>Springs against constraints</source>
        <translation>Опруге и ограничења</translation>
    </message>
    <message>
        <source>Constraints hold the rope&apos;s length at a long step, and pay for it in energy. Fewer iterations let it stretch.</source>
        <translation>Ограничења чувају дужину ужета и при дугом кораку, али по цену енергије. С мање итерација уже се истеже.</translation>
    </message>
    <message>
        <source>A rope three ways</source>
        <translation>Уже на три начина</translation>
    </message>
    <message>
        <source>Euler flies away, semi-implicit Euler holds, and damped Verlet settles: the faster, the more steps a frame has.</source>
        <translation>Ојлер одлеће, полуимплицитни Ојлер се држи, а пригушени Верле се смирује: тим брже што је више корака по фрејму.</translation>
    </message>
    <message>
        <source>The falling slinky</source>
        <translation>Слинки у паду</translation>
    </message>
    <message>
        <source>Let go, its top rushes down while its bottom hangs still, until the news has travelled there.</source>
        <translation>Кад се опруга пусти, врх јури надоле, а дно мирује док поремећај не стигне до њега.</translation>
    </message>
    <message>
        <source>A vibrating bar</source>
        <translation>Штап који осцилује</translation>
    </message>
    <message>
        <source>The bar&apos;s first mode has a formula, with a period of 10 s. Material points follow it, and slowly lose energy.</source>
        <translation>Први мод штапа има формулу, с периодом од 10 s. Материјалне тачке га прате и полако губе енергију.</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Брауново кретање</translation>
    </message>
    <message>
        <source>A heavy ball wanders under the blows of light ones, though nothing in the motion is left to chance.</source>
        <translation>Тешка лоптица лута под ударцима лаких, иако у кретању ништа није препуштено случају.</translation>
    </message>
    <message>
        <source>The driven cavity</source>
        <translation>Шупљина с покретним поклопцем</translation>
    </message>
    <message>
        <source>A sliding lid winds up a vortex. Its profiles settle on those of Ghia, Ghia and Shin, at a Reynolds number of 100.</source>
        <translation>Поклопац клизи и ствара вртлог. Профили теже онима које су дали Гија, Гија и Шин, за Рејнолдсов број 100.</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Њутново клатно</translation>
    </message>
    <message>
        <source>Events hand the impulse along the touching balls in one instant. Ticks need a step for each pair.</source>
        <translation>Симулација догађајима у трену преноси импулс низ лоптице које се додирују. Симулацији откуцајима треба корак за сваки пар.</translation>
    </message>
    <message>
        <source>Ten thousand balls in real time</source>
        <translation>Десет хиљада лоптица у реалном времену</translation>
    </message>
    <message>
        <source>The solver and the window have a thread each. Slow either one with its slider: the result stays the same.</source>
        <translation>Решавач и прозор имају свако своју нит. Успорите било који клизачем: резултат остаје исти.</translation>
    </message>
    <message>
        <source>A dam break in space</source>
        <translation>Пробој бране у три димензије</translation>
    </message>
    <message>
        <source>Position Based Fluids needs no grid, so a third dimension costs only more neighbours.</source>
        <translation>Флуидима заснованим на положајима не треба мрежа, па трећа димензија доноси само више суседа.</translation>
    </message>
    <message>
        <source>One dam break, three ways</source>
        <translation>Један пробој бране на три начина</translation>
    </message>
    <message>
        <source>Particles, a grid, and both, against the front that Martin and Moyce measured. Drag in a tank to stir.</source>
        <translation>Честице, мрежа и обоје, наспрам фронта који су измерили Мартин и Мојс. Превлачењем мешате воду.</translation>
    </message>
    <message>
        <source>A dozen balls</source>
        <translation>Дванаест лоптица</translation>
    </message>
    <message>
        <source>Events and 50 ticks a second start alike and then part. Press F2 to ride a ball, and Space to push it.</source>
        <translation>Симулација догађајима и она са 50 откуцаја у секунди крећу исто, па се разилазе. F2 даје поглед из лоптице, а размакница је гура.</translation>
    </message>
    <message>
        <source>Two balls head on</source>
        <translation>Чеони судар две лоптице</translation>
    </message>
    <message>
        <source>Short ticks find the contact a little late. Long ticks never see it, and the balls pass through each other.</source>
        <translation>Кратки откуцаји налазе додир мало касније. Дуги га уопште не виде, па лоптице пролазе једна кроз другу.</translation>
    </message>
    <message>
        <source>A gas finds Maxwell&apos;s curve</source>
        <translation>Гас налази Максвелову криву</translation>
    </message>
    <message>
        <source>All balls start equally fast. A few collisions each give them Maxwell&apos;s speeds and the pressure of hard spheres.</source>
        <translation>Све лоптице крећу једнако брзо. По неколико судара даје им Максвелове брзине и притисак тврдих сфера.</translation>
    </message>
    <message>
        <source>A block that melts</source>
        <translation>Блок који се топи</translation>
    </message>
    <message>
        <source>The floor heats the block. Each particle that passes the melting point forgets its shape and flows away.</source>
        <translation>Под греје блок. Свака честица која пређе тачку топљења заборавља свој облик и отиче.</translation>
    </message>
    <message>
        <source>Digits of π from collisions</source>
        <translation>Цифре броја π из судара</translation>
    </message>
    <message>
        <source>With a mass ratio of 10,000, collisions and wall hits add up to 314 (Galperin 2003). Ticks lose count.</source>
        <translation>Уз однос маса 10.000, судара и удара о зид има укупно 314 (Гаљперин 2003). Симулација откуцајима греши у бројању.</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>Дим који се диже</translation>
    </message>
    <message>
        <source>The same smoke on the same grid. Second-order advection keeps the curls that first order blurs. Drag to stir.</source>
        <translation>Исти дим на истој мрежи. Адвекција другог реда чува вртлоге које први ред замућује. Превлачењем мешате.</translation>
    </message>
    <message>
        <source>Numerical diffusion</source>
        <translation>Нумеричка дифузија</translation>
    </message>
    <message>
        <source>These vortices should decay only by their viscosity. First-order advection smears them away much sooner.</source>
        <translation>Ови вртлози би требало да слабе само због вискозности. Адвекција првог реда их размаже много раније.</translation>
    </message>
    <message>
        <source>Water, jelly and snow</source>
        <translation>Вода, желе и снег</translation>
    </message>
    <message>
        <source>One method moves all three. They differ only in how a particle turns its deformation into stress.</source>
        <translation>Један метод покреће све три супстанце. Разликују се само по томе како честица деформацију претвара у напон.</translation>
    </message>
    <message>
        <source>The Courant limit</source>
        <translation>Курантова граница</translation>
    </message>
    <message>
        <source>At c·h = Δx Verlet moves the true string exactly. With a step only a thousandth longer, a zigzag grows until it explodes.</source>
        <translation>При c·h = Δx Верлеов метод тачно помера праву жицу. Уз корак дужи за само хиљадити део, цик-цак расте док не експлодира.</translation>
    </message>
    <message>
        <source>A standing wave</source>
        <translation>Стојећи талас</translation>
    </message>
    <message>
        <source>The third mode of a string. Semi-implicit Euler and RK4 keep its shape; the error shows which keeps its time.</source>
        <translation>Трећи мод жице. Полуимплицитни Ојлер и RK4 чувају његов облик; грешка показује који од њих држи ритам.</translation>
    </message>
    <message>
        <source>A plucked string</source>
        <translation>Окинута жица</translation>
    </message>
    <message>
        <source>A pulse reflects</source>
        <translation>Одбијање импулса</translation>
    </message>
    <message>
        <source>A hump runs to the fixed end and comes back upside down. On few points its short waves fall behind as ripples.</source>
        <translation>Брег путује до учвршћеног краја и враћа се преврнут. Са мало тачака његови кратки таласи заостају као набори.</translation>
    </message>
    <message>
        <source>Two corners run out from the pluck. Verlet keeps the energy and blurs them slowly, while implicit Euler rounds them off and loses it.</source>
        <translation>Од места трзаја полазе два прелома. Верле чува енергију и споро их замућује, а имплицитни Ојлер их заобљава и губи енергију.</translation>
    </message>
    <message>
        <source>Adams–Bashforth</source>
        <translation>Адамс–Башфорт</translation>
    </message>
    <message>
        <source>It keeps the last slope, and so reaches second order at half the cost of the midpoint method, but is stable in less of the plane.</source>
        <translation>Памти последњи нагиб, па достиже други ред уз упола мању цену од метода средње тачке, али је стабилан у мањем делу равни.</translation>
    </message>
    <message>
        <source>A bounce that sticks</source>
        <translation>Одскок који се лепи</translation>
    </message>
    <message>
        <source>The first ball is turned back in every step that it spends in the floor, and sticks. The second, only while it falls.</source>
        <translation>Прва лопта мења смер у сваком кораку који проведе у поду, па се залепи. Друга само док пада.</translation>
    </message>
    <message>
        <source>RK4 by hand</source>
        <translation>RK4 својом руком</translation>
    </message>
    <message>
        <source>Four slopes, and their weighted mean. Spoil one weight or one half, and watch the order fall.</source>
        <translation>Четири нагиба и њихова тежинска средина. Покварите једну тежину или једну половину и гледајте како ред опада.</translation>
    </message>
    <message>
        <source>Two lines of code</source>
        <translation>Два реда кода</translation>
    </message>
    <message>
        <source>The same two lines in both orders. One gains energy without end, and the other keeps it. Swap them yourself.</source>
        <translation>Иста два реда у оба редоследа. Један без краја добија енергију, а други је чува. Замените их и сами.</translation>
    </message>
    <message>
        <source>Verlet with a memory</source>
        <translation>Верле са памћењем</translation>
    </message>
    <message>
        <source>A static variable keeps the old position from step to step. After a push it has to start again.</source>
        <translation>Променљива static чува стари положај из корака у корак. После гурања мора да почне испочетка.</translation>
    </message>
    <message>
        <source>A bead on a spinning hoop</source>
        <translation>Перла на обручу који се врти</translation>
    </message>
    <message>
        <source>Spun faster than √(g/R), the hoop lifts the bead to where cos θ = g/(Rω²). Each rise past that place is an event.</source>
        <translation>Када се врти брже од √(g/R), обруч подиже перлу до места где је cos θ = g/(Rω²). Сваки улазак изнад тог места је догађај.</translation>
    </message>
    <message>
        <source>Which angle throws furthest?</source>
        <translation>Под којим углом је домет највећи?</translation>
    </message>
    <message>
        <source>Without air the range is v² sin 2α / g, and 45° wins. With drag a flatter throw does. Click a point to watch that throw.</source>
        <translation>Без ваздуха домет је v² sin 2α / g и побеђује 45°. Са отпором побеђује положенији хитац. Кликните на тачку да видите тај хитац.</translation>
    </message>
    <message>
        <source>A pendulum on a cart</source>
        <translation>Клатно на колицима</translation>
    </message>
    <message>
        <source>Lagrange&apos;s two equations as they are printed, and three lines that draw them. The centre of mass stays where it is.</source>
        <translation>Две Лагранжове једначине онако како се штампају, и три реда који их цртају. Центар масе остаје на месту.</translation>
    </message>
    <message>
        <source>Fit a spring to measurements</source>
        <translation>Фитовање опруге на мерења</translation>
    </message>
    <message>
        <source>The points are simulated, with noise. Tick the stiffness and the damping, and fit: they were made with 6 and 0.4.</source>
        <translation>Тачке су симулиране, са шумом. Означите крутост и пригушење и фитујте: направљене су са 6 и 0,4.</translation>
    </message>
    <message>
        <source>Period against swing</source>
        <translation>Период у зависности од отклона</translation>
    </message>
    <message>
        <source>Only small swings all take the same time. The formula, with its elliptic integral, grows without bound towards 180°.</source>
        <translation>Само мали отклони трају једнако. Формула, са елиптичким интегралом, неограничено расте ка 180°.</translation>
    </message>
    <message>
        <source>The resonance curve</source>
        <translation>Резонантна крива</translation>
    </message>
    <message>
        <source>The swing that remains is greatest just below the spring&apos;s own frequency. More damping lowers the peak, and moves it left.</source>
        <translation>Устаљена амплитуда је највећа мало испод сопствене учестаности опруге. Веће пригушење снижава врх и помера га улево.</translation>
    </message>
    <message>
        <source>The greatest stable step</source>
        <translation>Највећи стабилан корак</translation>
    </message>
    <message>
        <source>With ω = 1, theory lets Verlet take steps up to 2, and RK4 up to 2.83. Just past those, the swing explodes.</source>
        <translation>За ω = 1 теорија Верлеу допушта кораке до 2, а методи RK4 до 2,83. Одмах иза тога осцилација експлодира.</translation>
    </message>
    <message>
        <source>Draw your own obstacle</source>
        <translation>Нацртајте своју препреку</translation>
    </message>
    <message>
        <source>Drag in the wind tunnel to draw a shape, and watch its wake. Which shape of the same height has the least drag?</source>
        <translation>Превуците мишем по аеротунелу да нацртате облик, и посматрајте његов траг. Који облик исте висине има најмањи отпор?</translation>
    </message>
    <message>
        <source>Drizzle and downpour</source>
        <translation>Ромињање и пљусак</translation>
    </message>
    <message>
        <source>Both start from rest and tend to their terminal speeds. Small drops have more drag for their mass, so they fall slowly and follow every gust.</source>
        <translation>Обе кише крећу из мировања и теже својим граничним брзинама. Мале капи имају већи отпор у односу на масу, па падају споро и прате сваки налет ветра.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ватра</translation>
    </message>
    <message>
        <source>Fuel turns into heat, and heat rises. This is a graphics model, not combustion: it has no oxygen and no chemistry. Drag to stir.</source>
        <translation>Гориво прелази у топлоту, а топлота се диже. Ово је модел из рачунарске графике, а не сагоревање: нема ни кисеоника ни хемије. Превуците да промешате.</translation>
    </message>
    <message>
        <source>Hair by springs and by constraints</source>
        <translation>Коса помоћу опруга и помоћу ограничења</translation>
    </message>
    <message>
        <source>The head shakes, and then the wind rises. Springs stretch and need a short step; constraints keep the length at a longer one. Drag the head while it plays.</source>
        <translation>Глава се тресе, а затим се диже ветар. Опруге се истежу и траже кратак корак; ограничења чувају дужину и при дужем. Превлачите главу док симулација тече.</translation>
    </message>
    <message>
        <source>Order against noise</source>
        <translation>Ред против шума</translation>
    </message>
    <message>
        <source>These birds only align. With a little noise they all come to fly one way, and with much they never agree.</source>
        <translation>Ове птице се само усклађују. Уз мало шума све на крају лете у истом смеру, а уз много се никада не сложе.</translation>
    </message>
    <message>
        <source>One bird and one cell</source>
        <translation>Једна птица и једна ћелија</translation>
    </message>
    <message>
        <source>Three rules and no leader make flocks. Following the ringed bird is the Lagrangian view of their flow, and watching the square is the Eulerian view.</source>
        <translation>Три правила стварају јата без вође. Праћење заокружене птице је Лагранжов приступ њиховом току, а посматрање квадрата Ојлеров.</translation>
    </message>
    <message>
        <source>An umbrella in the rain</source>
        <translation>Кишобран на киши</translation>
    </message>
    <message>
        <source>Four thousand drops in gusts of wind. Drag the umbrella while it plays, and watch the dry patch swing with the wind.</source>
        <translation>Четири хиљаде капи у налетима ветра. Превлачите кишобран док симулација тече и гледајте како се суво место помера с ветром.</translation>
    </message>
    <message>
        <source>A vortex street</source>
        <translation>Вртложна улица</translation>
    </message>
    <message>
        <source>At a Reynolds number of 100 a cylinder sheds vortices from each side in turn. The lift swings with them, and the drag twice as fast.</source>
        <translation>При Рејнолдсовом броју 100 вртлози се одвајају наизменично са обе стране ваљка. Узгон осцилује с њима, а отпор двоструко брже.</translation>
    </message>
    <message>
        <source>A wing in the wind</source>
        <translation>Крило на ветру</translation>
    </message>
    <message>
        <source>A symmetric wing has no lift until it is tilted. It turns to 8° after 2 s, and to 25° after 5 s, where the flow breaks away.</source>
        <translation>Симетрично крило нема узгон док се не нагне. После 2 s окреће се на 8°, а после 5 s на 25°, када се струја одваја.</translation>
    </message>
    <message>
        <source>Atwood&apos;s machine</source>
        <translation>Атвудова машина</translation>
    </message>
    <message>
        <source>Masses of 3 and 2 kg gain g/5 = 1.96 m/s², and the rope pulls each with 23.5 N: more than the one weighs, and less than the other.</source>
        <translation>Масе од 3 и 2 kg добијају убрзање g/5 = 1,96 m/s², а уже сваку вуче са 23,5 N: више од тежине једне, а мање од тежине друге.</translation>
    </message>
    <message>
        <source>A car on a bridge</source>
        <translation>Ауто на мосту</translation>
    </message>
    <message>
        <source>Two motors drive a car over ten hinged planks. Click a hinge, and put its force on a chart.</source>
        <translation>Два мотора возе аутомобил преко десет зглобно везаних дасака. Кликните на зглоб и прикажите његову силу на графику.</translation>
    </message>
    <message>
        <source>A chain with a weight</source>
        <translation>Ланац са тегом</translation>
    </message>
    <message>
        <source>Twenty rods hold 100 kg. The pull must travel through every light link, one link a sweep, so the chain stretches. XPBD wins with its short substeps, and sequential impulses lose by metres.</source>
        <translation>Двадесет штапова држи 100 kg. Сила мора да прође кроз сваку лаку карику, по једну у сваком пролазу, па се ланац истеже. XPBD побеђује својим кратким поткорацима, а узастопни импулси греше за више метара.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Спрегнута клатна</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Домине</translation>
    </message>
    <message>
        <source>The first is pushed at its top, and a wave runs down the row. Each domino gives up more energy in falling than it takes to tip the next.</source>
        <translation>Прва је гурнута при врху и талас се шири низ ред. Свака домина падом ослобађа више енергије него што треба да се обори следећа.</translation>
    </message>
    <message>
        <source>A heavy box on a light one</source>
        <translation>Тежак блок на лаком</translation>
    </message>
    <message>
        <source>100 kg on 1 kg. Each sweep passes only a hundredth of the weight through the light box. XPBD wins: its twenty substeps give an error no time to grow.</source>
        <translation>100 kg на 1 kg. Сваки пролаз преноси кроз лаки блок само стоти део тежине. XPBD побеђује: његових двадесет поткорака не даје грешци времена да нарасте.</translation>
    </message>
    <message>
        <source>A ladder at a wall</source>
        <translation>Мердевине уз зид</translation>
    </message>
    <message>
        <source>The wall is smooth, and the floor has μ = 0.4. A ladder then holds down to about 50°: the one at 55° stays, and the one at 47° slips.</source>
        <translation>Зид је гладак, а под има μ = 0,4. Мердевине тада стоје до око 50°: оне под 55° остају, а оне под 47° склизну.</translation>
    </message>
    <message>
        <source>A pyramid of boxes</source>
        <translation>Пирамида од блокова</translation>
    </message>
    <message>
        <source>Nothing should move. With a warm start, each step goes on from the impulses of the last. Without it, ten sweeps do not carry the weight down ten rows, and the pile sags and spreads.</source>
        <translation>Ништа не би требало да се помери. Уз топли старт сваки корак наставља од импулса претходног. Без њега десет пролаза не пренесе тежину кроз десет редова, па се гомила слеже и шири.</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>Трка котрљањем</translation>
    </message>
    <message>
        <source>A sphere, a cylinder and a hoop of one mass and radius. The hoop comes last, since half of its energy goes into turning.</source>
        <translation>Лопта, ваљак и обруч исте масе и полупречника. Обруч стиже последњи, јер половина његове енергије одлази на обртање.</translation>
    </message>
    <message>
        <source>A slinky on the stairs</source>
        <translation>Слинки на степеницама</translation>
    </message>
    <message>
        <source>Nobody pushes it. Each stair takes about √(M/K) = 0.63 s, the time of a wave along the spring. On the stairs of a house, with a tread of 0.28 m, it stops.</source>
        <translation>Нико га не гура. Један степеник траје око √(M/K) = 0,63 s, колико талас путује дуж опруге. На кућним степеницама, са газиштем од 0,28 m, стаје.</translation>
    </message>
    <message>
        <source>A block on a slope</source>
        <translation>Блок на стрмој равни</translation>
    </message>
    <message>
        <source>On 30° with μ = 0.3 it gains g·(sin α − μ·cos α) = 2.36 m/s². Raise the friction above tan α = 0.577, and it sticks.</source>
        <translation>На 30° уз μ = 0,3 добија убрзање g·(sin α − μ·cos α) = 2,36 m/s². Повећајте трење изнад tg α = 0,577 и остаће да мирује.</translation>
    </message>
    <message>
        <source>A weak spring hands the swing from one to the other and back. Nothing collides, so there is a true solution. RK4 wins by far: it is of fourth order, and the two engines are of first.</source>
        <translation>Слаба опруга преноси њихање с једног клатна на друго и назад. Нема судара, па постоји тачно решење. RK4 убедљиво побеђује: четвртог је реда, а друга два метода првог.</translation>
    </message>
    <message>
        <source>A race between threads</source>
        <translation>Утркивање нити</translation>
    </message>
    <message>
        <source>Without locks one thread overwrites what another has just written, and the momentum drifts. Choose locks or snapshots, and compare.</source>
        <translation>Без брава једна нит пише преко онога што је друга управо уписала, па импулс одлута. Изаберите браве или снимке и упоредите.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>“%1” has more than %2 events in one step, and only those are listed.</source>
        <translation>„%1“ има превише догађаја у једном кораку; наведено је само првих %2.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Откажи</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Слика</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ширина у пикселима</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Висина у пикселима</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Извоз слике</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Редови</translation>
    </message>
    <message>
        <source>Steps, run after run</source>
        <translation>Кораци, симулације редом</translation>
    </message>
    <message>
        <source>Steps, with the runs side by side</source>
        <translation>Кораци, симулације упоредо</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Догађаји</translation>
    </message>
    <message>
        <source>Plain, for programs</source>
        <translation>Обичан, за програме</translation>
    </message>
    <message>
        <source>Spreadsheet with decimal points</source>
        <translation>Табела с децималним тачкама</translation>
    </message>
    <message>
        <source>Spreadsheet with decimal commas</source>
        <translation>Табела с децималним зарезима</translation>
    </message>
    <message>
        <source>Keep every N-th step</source>
        <translation>Задржи сваки N-ти корак</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Извоз података</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Уписује се %1</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>Име слике мора да се завршава са .png, .svg или .pdf.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>Грешка програма ffmpeg: %1</translation>
    </message>
    <message>
        <source>The name of an animation must end in .mp4, .gif or .png.</source>
        <translation>Име анимације мора да се завршава са .mp4, .gif или .png.</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>Трајање у секундама</translation>
    </message>
    <message>
        <source>Frames in a second</source>
        <translation>Фрејмова у секунди</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Извоз анимације</translation>
    </message>
    <message>
        <source>The frames from %1 on are left over from a longer animation.</source>
        <translation>Фрејмови од %1 надаље остали су од дуже анимације.</translation>
    </message>
    <message>
        <source>The GIF has %1 frames in a second, the most that browsers can play.</source>
        <translation>Број фрејмова у секунди за овај GIF је %1: више прегледачи не могу да прикажу.</translation>
    </message>
    <message>
        <source>This ffmpeg lacks libx264, so the film is in an older format, which browsers may not play.</source>
        <translation>Овај ffmpeg нема libx264, па је видео у старијем формату, који прегледачи можда неће приказати.</translation>
    </message>
    <message>
        <source>There are already frames with these names, such as “%1”. Replace them?</source>
        <translation>Већ постоје фрејмови с овим називима, на пример „%1“. Заменити их?</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which was not found. Install it, or export a GIF or PNG frames.</source>
        <translation>За MP4 је потребан програм ffmpeg, који није нађен. Инсталирајте га, или извезите GIF или PNG фрејмове.</translation>
    </message>
    <message>
        <source>Exported as “%1”.</source>
        <translation>Извезено као „%1“.</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>„%1“ није коначан број.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>„%1“ се не очекује овде.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Недостаје затворена заграда.</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of %1 levels.</source>
        <translation>Израз је угнежђен преко дозвољеног броја нивоа (%1).</translation>
    </message>
    <message>
        <source>A number, a name or a bracket is missing here.</source>
        <translation>Овде недостаје број, име или заграда.</translation>
    </message>
    <message>
        <source>The argument of %1 goes in brackets: %1(x).</source>
        <translation>Аргумент функције %1 пише се у заградама: %1(x).</translation>
    </message>
    <message>
        <source>Wrong number of arguments for %1: found %2, needed %3.</source>
        <translation>Погрешан број аргумената за %1: нађено %2, потребно %3.</translation>
    </message>
    <message>
        <source>This can be read two ways: as one number, %1(%2.%3), or as two arguments, %1(%2; %3). Put “;” between arguments.</source>
        <translation>Ово се може прочитати двојако: као један број, %1(%2.%3), или као два аргумента, %1(%2; %3). Између аргумената ставите „;“.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 characters.</source>
        <translation>Ред има више од дозвољеног броја знакова (%1).</translation>
    </message>
    <message>
        <source>“%1” is outside the range of numbers.</source>
        <translation>„%1“ је ван опсега бројева.</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>„%1“ овде нема значење.</translation>
    </message>
    <message>
        <source>This can be read two ways: as 1/%1(x), or as the inverse function. Write the one that you mean.</source>
        <translation>Ово се може читати на два начина: као 1/%1(x) или као инверзна функција. Напишите оно на шта мислите.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways: as %2, or as %3. Put spaces between the names.</source>
        <translation>„%1“ се може читати на два начина: као %2 или као %3. Ставите размаке између имена.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Row</source>
        <translation>Ред</translation>
    </message>
    <message>
        <source>%1, yours</source>
        <translation>%1, ваше</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, тачно</translation>
    </message>
    <message>
        <source>Your rows beside those of “%1”</source>
        <translation>Ваши редови поред оних које даје „%1“</translation>
    </message>
    <message>
        <source>How that step should go</source>
        <translation>Како тај корак треба да изгледа</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Initial %1</source>
        <translation>Почетно %1</translation>
    </message>
    <message>
        <source>Where the particle starts. A click in the viewport sets it too.</source>
        <translation>Одакле честица полази. Задаје се и кликом на сцену.</translation>
    </message>
    <message>
        <source>Velocity field</source>
        <translation>Поље брзина</translation>
    </message>
    <message>
        <source>A particle that always moves with the field&apos;s velocity at its place.</source>
        <translation>Честица која се увек креће брзином поља на свом месту.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поље</translation>
    </message>
    <message>
        <source>The circle is k·(−y, x), and the feather is (1, −k·y).</source>
        <translation>Кружница је k·(−y, x), а перо је (1, −k·y).</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Кружница</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Rate k</source>
        <translation>Коефицијент k</translation>
    </message>
    <message>
        <source>How fast the circle turns, or the feather pulls towards its axis.</source>
        <translation>Колико брзо се кружница окреће, односно перо привлачи ка својој оси.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Нема такве датотеке ни фасцикле.</translation>
    </message>
    <message>
        <source>Permission was denied, or another program has it open.</source>
        <translation>Приступ није дозвољен или је датотека отворена у другом програму.</translation>
    </message>
    <message>
        <source>There is no room on the disk.</source>
        <translation>Нема места на диску.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>То је фасцикла.</translation>
    </message>
    <message>
        <source>The program that was reading it has stopped.</source>
        <translation>Програм који ју је читао је стао.</translation>
    </message>
    <message>
        <source>Cannot write the file. %1</source>
        <translation>Упис у датотеку није могућ. %1</translation>
    </message>
    <message>
        <source>Cannot read the file. %1</source>
        <translation>Читање датотеке није могуће. %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Датотека је већа од дозвољених %1 MB.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Све датотеке</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Сценарији</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сачувати измене у „%1“?</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Још их нема</translation>
    </message>
    <message>
        <source>Korak was not closed properly. Your unsaved work is back.</source>
        <translation>Korak није правилно затворен. Ваш несачувани рад је враћен.</translation>
    </message>
    <message>
        <source>Scenarios and lessons</source>
        <translation>Сценарији и лекције</translation>
    </message>
    <message>
        <source>“%1” is a lesson. Replacing it with this scenario loses all its pages.</source>
        <translation>„%1“ је лекција. Ако је замените овим сценаријем, губе се све њене стране.</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>Већ постоји датотека с називом „%1“.</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replacing it loses those changes.</source>
        <translation>Датотека „%1“ је измењена откако је овде отворена. Заменом се те измене губе.</translation>
    </message>
    <message>
        <source>“%1” has comments, which Korak does not keep. Replacing it loses them.</source>
        <translation>Датотека „%1“ има коментаре, које Korak не чува. Заменом се они губе.</translation>
    </message>
    <message>
        <source>“%1” is open in Korak, so it cannot be replaced.</source>
        <translation>Датотека „%1“ је отворена у програму Korak, па се не може заменити.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замени</translation>
    </message>
    <message>
        <source>Nothing was saved, because another scenario was opened meanwhile.</source>
        <translation>Ништа није сачувано, јер је у међувремену отворен други сценарио.</translation>
    </message>
    <message>
        <source>Your changes to “%1” are kept under File → Unsaved work.</source>
        <translation>Ваше измене у „%1“ чувају се у менију Датотека → Несачувани рад.</translation>
    </message>
    <message>
        <source>The text that is marked as wrong will not be saved. Cancel to correct it.</source>
        <translation>Текст који је означен као погрешан неће бити сачуван. Откажите да бисте га исправили.</translation>
    </message>
    <message>
        <source>Other scenarios with unsaved changes: %1.</source>
        <translation>Број других сценарија с несачуваним изменама: %1.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не чувај</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Не чувај ништа</translation>
    </message>
    <message>
        <source>%1, before Undo</source>
        <translation>%1, пре опозива</translation>
    </message>
    <message>
        <source>Korak was not closed properly. Your work is kept under File → Unsaved work.</source>
        <translation>Korak није правилно затворен. Ваш рад се чува у менију Датотека → Несачувани рад.</translation>
    </message>
    <message>
        <source>An export is still being written. Quitting now cancels it.</source>
        <translation>Извоз је још у току. Ако сада изађете, биће отказан.</translation>
    </message>
    <message>
        <source>The file has the last version that worked, and none of the field that is marked as wrong. Correct it and save again.</source>
        <translation>У датотеци је последња исправна верзија, без ичега из поља које је означено као погрешно. Исправите га и сачувајте поново.</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>The solution has no value at the times of some measurements.</source>
        <translation>Решење нема вредност у тренуцима неких мерења.</translation>
    </message>
    <message>
        <source>“%1” is at the end of its range.</source>
        <translation>„%1“ је на крају свог опсега.</translation>
    </message>
    <message>
        <source>The fit did not settle. Start from values that are nearer, or free fewer of them.</source>
        <translation>Фит није конвергирао. Крените од ближих вредности или их ослободите мање.</translation>
    </message>
    <message>
        <source>These measurements say nothing about “%1”.</source>
        <translation>Ова мерења не говоре ништа о „%1“.</translation>
    </message>
    <message>
        <source>These measurements cannot tell apart: %1. Free fewer of them.</source>
        <translation>Ова мерења не могу да раздвоје: %1. Ослободите их мање.</translation>
    </message>
    <message>
        <source>Points: %1. Root mean square of the residuals: %2.</source>
        <translation>Тачака: %1. Квадратна средина резидуала: %2.</translation>
    </message>
    <message>
        <source>There are no measurements.</source>
        <translation>Нема мерења.</translation>
    </message>
    <message>
        <source>There are fewer points than unknowns: %1 against %2.</source>
        <translation>Тачака је мање него непознатих: %1 према %2.</translation>
    </message>
    <message>
        <source>Measurements need one column of time, and at least one of a channel.</source>
        <translation>Мерењима треба једна колона времена и бар једна колона канала.</translation>
    </message>
    <message>
        <source>There are more measurements than the limit of %1.</source>
        <translation>Мерења има више од дозвољених %1.</translation>
    </message>
    <message>
        <source>Some measurements are not shown. %1</source>
        <translation>Нека мерења нису приказана. %1</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Мерења</translation>
    </message>
    <message>
        <source>A measurement is at t = %1, before the system starts at t = %2.</source>
        <translation>Једно мерење је у t = %1, пре него што систем крене у t = %2.</translation>
    </message>
    <message>
        <source>This system has no exact solution and no numerical reference to set beside measurements.</source>
        <translation>Овај систем нема ни тачно ни референтно решење са којим би се мерења упоредила.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Резидуали</translation>
    </message>
    <message>
        <source>measured less computed</source>
        <translation>измерено минус израчунато</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>Уклони мерења</translation>
    </message>
    <message>
        <source>Say what each column holds.</source>
        <translation>Реците шта садржи свака колона.</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>Рачунај време од првог реда</translation>
    </message>
    <message>
        <source>Fit the ticked values</source>
        <translation>Фитуј означене вредности</translation>
    </message>
    <message>
        <source>Add measurements from a file…</source>
        <translation>Додај мерења из датотеке…</translation>
    </message>
    <message>
        <source>What is in this table?</source>
        <translation>Шта је у овој табели?</translation>
    </message>
    <message>
        <source>A student&apos;s program</source>
        <translation>Студентски програм</translation>
    </message>
    <message>
        <source>Zero of the measurements</source>
        <translation>Нула мерења</translation>
    </message>
    <message>
        <source>The model follows these measurements poorly. Free the initial values or the zero of the measurements too, or start from nearer values.</source>
        <translation>Модел лоше прати ова мерења. Ослободите и почетне вредности или нулу мерења, или пођите од ближих вредности.</translation>
    </message>
    <message>
        <source>The model accounts for %1% of their variance.</source>
        <translation>Модел објашњава %1% њихове варијансе.</translation>
    </message>
</context>
<context>
    <name>Flock</name>
    <message>
        <source>Order of the flock</source>
        <translation>Уређеност јата</translation>
    </message>
    <message>
        <source>Birds in the cell</source>
        <translation>Птице у ћелији</translation>
    </message>
    <message>
        <source>%1 of the marked bird</source>
        <translation>%1 означене птице</translation>
    </message>
    <message>
        <source>Mean %1 in the cell</source>
        <translation>Средње %1 у ћелији</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Птица</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Суседи</translation>
    </message>
    <message>
        <source>There is no bird %1. The birds are numbered from 1 to %2.</source>
        <translation>Не постоји птица %1. Птице су нумерисане од 1 до %2.</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Птице</translation>
    </message>
    <message>
        <source>How many birds there are.</source>
        <translation>Колико има птица.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Раздвајање</translation>
    </message>
    <message>
        <source>How hard a bird turns away from one that is too close.</source>
        <translation>Колико јако птица скреће од оне која јој је преблизу.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Усклађивање</translation>
    </message>
    <message>
        <source>How fast a bird takes on the mean velocity of those that it sees.</source>
        <translation>Колико брзо птица преузима средњу брзину оних које види.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Окупљање</translation>
    </message>
    <message>
        <source>How hard a bird turns towards the middle of those that it sees.</source>
        <translation>Колико јако птица скреће ка средишту оних које види.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Домет вида</translation>
    </message>
    <message>
        <source>How far a bird sees, in all directions.</source>
        <translation>Колико далеко птица види, у свим правцима.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>The standard deviation of the angle by which a lone bird strays in one second.</source>
        <translation>Стандардна девијација угла за који усамљена птица скрене у једној секунди.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Лични простор</translation>
    </message>
    <message>
        <source>A bird that is seen nearer than this is too close.</source>
        <translation>Птица која се види ближе од овога је преблизу.</translation>
    </message>
    <message>
        <source>All birds fly at this speed.</source>
        <translation>Све птице лете овом брзином.</translation>
    </message>
    <message>
        <source>Marked bird</source>
        <translation>Означена птица</translation>
    </message>
    <message>
        <source>The number of the bird that is followed. It is shown by a ring.</source>
        <translation>Број птице која се прати. Означена је прстеном.</translation>
    </message>
    <message>
        <source>The middle of the square that is watched. Left out, it is the middle of the sky.</source>
        <translation>Средиште квадрата који се посматра. Ако се изостави, то је средина неба.</translation>
    </message>
    <message>
        <source>Size of the cell</source>
        <translation>Величина ћелије</translation>
    </message>
    <message>
        <source>The side of the marked cell.</source>
        <translation>Страница означене ћелије.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Јато</translation>
    </message>
    <message>
        <source>Birds that keep apart, fly alike and stay together, with no leader.</source>
        <translation>Птице које држе размак, лете усклађено и остају заједно, без вође.</translation>
    </message>
    <message>
        <source>A bird and those that it sees</source>
        <translation>Птица и оне које види</translation>
    </message>
    <message>
        <source>State of bird %1</source>
        <translation>Стање птице %1</translation>
    </message>
    <message>
        <source>Turn, and fly on</source>
        <translation>Скретање и даљи лет</translation>
    </message>
    <message>
        <source>a random turn</source>
        <translation>случајно скретање</translation>
    </message>
    <message>
        <source>Look into the nine cells around</source>
        <translation>Преглед девет околних ћелија</translation>
    </message>
    <message>
        <source>birds in sight</source>
        <translation>птице на видику</translation>
    </message>
    <message>
        <source>their mean velocity</source>
        <translation>њихова средња брзина</translation>
    </message>
    <message>
        <source>the way to their middle</source>
        <translation>вектор до њиховог средишта</translation>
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
        <translation>Висина уз зид</translation>
    </message>
    <message>
        <source>Density error</source>
        <translation>Грешка густине</translation>
    </message>
    <message>
        <source>The column %1 and the tank %2 must both have two numbers, or both three.</source>
        <translation>Стуб %1 и резервоар %2 морају имати или по два или по три броја.</translation>
    </message>
    <message>
        <source>The column %1 is larger than the tank %2.</source>
        <translation>Стуб %1 је већи од резервоара %2.</translation>
    </message>
    <message>
        <source>A spacing of %1 is too coarse. The column needs at least 1 particle across, and the tank room for 4.</source>
        <translation>Размак %1 је превелик. Стуб мора бити широк бар 1 честицу, а у резервоару мора бити места за 4.</translation>
    </message>
    <message>
        <source>This makes %1 particles, and the limit is %2.</source>
        <translation>Број честица био би %1, а граница је %2.</translation>
    </message>
    <message>
        <source>This makes %1 cells a side, and the limit is %2.</source>
        <translation>Број ћелија по страници био би %1, а граница је %2.</translation>
    </message>
    <message>
        <source>It works only in two dimensions.</source>
        <translation>Ради само у две димензије.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Размак честица</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Стуб</translation>
    </message>
    <message>
        <source>The water&apos;s width and height. A third number, here and in the tank, is a depth.</source>
        <translation>Ширина и висина воде. Трећи број, овде и код резервоара, јесте дубина.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Резервоар</translation>
    </message>
    <message>
        <source>Its width and height. The water slips along its walls.</source>
        <translation>Његова ширина и висина. Вода клизи уз зидове.</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Пробој бране</translation>
    </message>
    <message>
        <source>A column of water collapses and runs along the floor of a tank.</source>
        <translation>Стуб воде се руши и разлива по дну резервоара.</translation>
    </message>
    <message>
        <source>To the grid, with gravity and viscosity</source>
        <translation>На мрежу, уз гравитацију и вискозност</translation>
    </message>
    <message>
        <source>cell (%1; %2)</source>
        <translation>ћелија (%1; %2)</translation>
    </message>
    <message>
        <source>Advect: the particles move with the grid</source>
        <translation>Адвекција: мрежа носи честице</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Вртложност</translation>
    </message>
    <message>
        <source>Density of smoke</source>
        <translation>Густина дима</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Ћелија</translation>
    </message>
    <message>
        <source>Mean kinetic energy</source>
        <translation>Средња кин. енергија</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Дивергенција</translation>
    </message>
    <message>
        <source>%1 at probe %2</source>
        <translation>%1 на сонди %2</translation>
    </message>
    <message>
        <source>u on the vertical centre line</source>
        <translation>Брзина u на верт. оси</translation>
    </message>
    <message>
        <source>v on the horizontal centre line</source>
        <translation>Брзина v на хориз. оси</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Струјање</translation>
    </message>
    <message>
        <source>Driven cavity</source>
        <translation>Шупљина</translation>
    </message>
    <message>
        <source>Taylor–Green vortex</source>
        <translation>Тејлор–Гринов вртлог</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>Дим</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>Адвекција</translation>
    </message>
    <message>
        <source>How the flow carries itself along. First order smears it, like a viscosity that is not there.</source>
        <translation>Како струјање носи само себе. Први ред га размазује, као вискозност које нема.</translation>
    </message>
    <message>
        <source>Second order</source>
        <translation>Други ред</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Први ред</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Потисак</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Сонде</translation>
    </message>
    <message>
        <source>Points x; y at which the velocity is charted, one in each row.</source>
        <translation>Тачке x; y у којима се брзина приказује на графику, по једна у реду.</translation>
    </message>
    <message>
        <source>Flow on a grid</source>
        <translation>Струјање на мрежи</translation>
    </message>
    <message>
        <source>State of cell (%1; %2)</source>
        <translation>Стање ћелије (%1; %2)</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>Ћелија по страни</translation>
    </message>
    <message>
        <source>The resolution of the grid. A finer one needs a shorter step.</source>
        <translation>Резолуција мреже. Финија тражи краћи корак.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Вискозност</translation>
    </message>
    <message>
        <source>The kinematic viscosity ν. Water has about 0.000001.</source>
        <translation>Кинематичка вискозност ν. За воду је око 0,000001.</translation>
    </message>
    <message>
        <source>Marked particle</source>
        <translation>Означена честица</translation>
    </message>
    <message>
        <source>Where the particle starts whose speed is charted. It is shown by a ring.</source>
        <translation>Одакле полази честица чија се брзина приказује на графику. Означена је прстеном.</translation>
    </message>
    <message>
        <source>Marked cell</source>
        <translation>Означена ћелија</translation>
    </message>
    <message>
        <source>A point in the cell whose speed is charted. It is shown by a square.</source>
        <translation>Тачка у ћелији чија се брзина приказује на графику. Ћелија је означена квадратом.</translation>
    </message>
    <message>
        <source>The point %1 is outside the region, which reaches from 0 to %2.</source>
        <translation>Тачка %1 је ван области, која се простире од 0 до %2.</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Честица</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Притисак</translation>
    </message>
    <message>
        <source>Speed of the marked particle</source>
        <translation>Брзина означене честице</translation>
    </message>
    <message>
        <source>Speed in the marked cell</source>
        <translation>Брзина у означеној ћелији</translation>
    </message>
    <message>
        <source>Stable step</source>
        <translation>Стабилан корак</translation>
    </message>
    <message>
        <source>The step is %1, and the stable step at this resolution is about %2.</source>
        <translation>Корак је %1, а стабилан корак при овој резолуцији је око %2.</translation>
    </message>
    <message>
        <source>The viscosity would amplify the flow instead of calming it.</source>
        <translation>Вискозност би појачавала струјање уместо да га смирује.</translation>
    </message>
    <message>
        <source>The flow would cross more than %1 cells in one step.</source>
        <translation>Струјање би у једном кораку прешло више од %1 ћелија.</translation>
    </message>
    <message>
        <source>iterations of the solver: %1</source>
        <translation>итерација решавача: %1</translation>
    </message>
    <message>
        <source>what is left</source>
        <translation>остатак</translation>
    </message>
    <message>
        <source>The bar&apos;s formula needs a Poisson&apos;s ratio of 0 and no gravity.</source>
        <translation>Формула за штап важи само уз Поасонов коефицијент 0 и без гравитације.</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>Супстанца</translation>
    </message>
    <message>
        <source>Mean velocity along x</source>
        <translation>Средња брзина дуж x</translation>
    </message>
    <message>
        <source>Mean velocity along y</source>
        <translation>Средња брзина дуж y</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>Melted share</source>
        <translation>Истопљени део</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>Средња температура</translation>
    </message>
    <message>
        <source>Floor temperature</source>
        <translation>Температура пода</translation>
    </message>
    <message>
        <source>The block starts at 20 °C, and the floor heats it.</source>
        <translation>Блок на почетку има 20 °C, а под га греје.</translation>
    </message>
    <message>
        <source>Melting point</source>
        <translation>Тачка топљења</translation>
    </message>
    <message>
        <source>Above it a particle turns liquid for good. There is no latent heat.</source>
        <translation>Изнад ње честица трајно постаје течна. Латентне топлоте нема.</translation>
    </message>
    <message>
        <source>Thermal diffusivity</source>
        <translation>Топл. дифузивност</translation>
    </message>
    <message>
        <source>How fast heat spreads. Real solids are far slower than the default.</source>
        <translation>Колико се брзо топлота шири. У стварним чврстим телима то је много спорије него подразумевано.</translation>
    </message>
    <message>
        <source>Positive is down. “auto” is none for the bar, and otherwise 9.81.</source>
        <translation>Позитивно је надоле. „ауто“ је 0 за штап, а иначе 9,81.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Оглед</translation>
    </message>
    <message>
        <source>A bar that is held at its left end, blocks that fall, or a block on a hot floor.</source>
        <translation>Штап учвршћен на левом крају, блокови који падају или блок на врелом поду.</translation>
    </message>
    <message>
        <source>Vibrating bar</source>
        <translation>Осцилације штапа</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Пад</translation>
    </message>
    <message>
        <source>Melting</source>
        <translation>Топљење</translation>
    </message>
    <message>
        <source>Water keeps no shape, jelly springs back, and snow packs and breaks.</source>
        <translation>Вода не држи облик, желе се враћа у свој, а снег се сабија и ломи.</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Све три</translation>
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
        <translation>Јангов модул</translation>
    </message>
    <message>
        <source>The stiffness of the solids. The liquid resists compression four times as hard.</source>
        <translation>Крутост чврстих тела. Течност се сабијању опире четири пута јаче.</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>Поасонов коеф.</translation>
    </message>
    <message>
        <source>How much a solid narrows as it is stretched.</source>
        <translation>Колико се чврсто тело сужава при истезању.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Густина</translation>
    </message>
    <message>
        <source>Of all substances.</source>
        <translation>За све супстанце.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Дужина</translation>
    </message>
    <message>
        <source>Of the bar, or of the floor.</source>
        <translation>Дужина штапа или пода.</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Почетна брзина</translation>
    </message>
    <message>
        <source>Of the bar&apos;s free end, or downwards of the blocks.</source>
        <translation>Брзина слободног краја штапа, или брзина блокова надоле.</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материјали</translation>
    </message>
    <message>
        <source>Elastic, plastic and liquid matter, made of material points.</source>
        <translation>Еластична, пластична и течна материја, од материјалних тачака.</translation>
    </message>
    <message>
        <source>A particle would cross more than one cell in a step.</source>
        <translation>Честица би у једном кораку прешла више од једне ћелије.</translation>
    </message>
    <message>
        <source>To the particles</source>
        <translation>На честице</translation>
    </message>
    <message>
        <source>volume over the volume at rest</source>
        <translation>однос запремине и запремине у мировању</translation>
    </message>
    <message>
        <source>Heat would spread further than a cell in one step.</source>
        <translation>Топлота би се у једном кораку проширила даље од једне ћелије.</translation>
    </message>
    <message>
        <source>Update the grid: gravity and walls</source>
        <translation>Ажурирање мреже: гравитација и зидови</translation>
    </message>
    <message>
        <source>the nearest node</source>
        <translation>најближи чвор</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>На мрежу</translation>
    </message>
    <message>
        <source>the particle&apos;s stress</source>
        <translation>напон честице</translation>
    </message>
    <message>
        <source>its momentum</source>
        <translation>његов импулс</translation>
    </message>
    <message>
        <source>Relative density</source>
        <translation>Релативна густина</translation>
    </message>
    <message>
        <source>State of particle %1</source>
        <translation>Стање честице %1</translation>
    </message>
    <message>
        <source>A particle would jump past all its neighbours in one step.</source>
        <translation>Честица би у једном кораку прескочила све своје суседе.</translation>
    </message>
    <message>
        <source>Predict, as if there were no pressure</source>
        <translation>Предвиђање, као да нема притиска</translation>
    </message>
    <message>
        <source>Density, iteration %1</source>
        <translation>Густина, итерација %1</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Сабијеност</translation>
    </message>
    <message>
        <source>Correction, iteration %1</source>
        <translation>Поправка, итерација %1</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Поправка</translation>
    </message>
    <message>
        <source>Martin and Moyce (1952)</source>
        <translation>Мартин и Мојс (1952)</translation>
    </message>
    <message>
        <source>Ghia, Ghia and Shin (1982)</source>
        <translation>Гија, Гија и Шин (1982)</translation>
    </message>
    <message>
        <source>Advect: each place takes what flows to it</source>
        <translation>Адвекција: свако место узима оно што до њега дотече</translation>
    </message>
    <message>
        <source>with MacCormack&apos;s correction</source>
        <translation>уз Макормакову поправку</translation>
    </message>
    <message>
        <source>Viscosity and forces</source>
        <translation>Вискозност и силе</translation>
    </message>
    <message>
        <source>The distance between particles at the start. A cell of the grid is about twice that.</source>
        <translation>Растојање између честица на почетку. Ћелија мреже је око два пута већа.</translation>
    </message>
    <message>
        <source>Fuel supply</source>
        <translation>Доток горива</translation>
    </message>
    <message>
        <source>Fuel is measured by the heat that it holds. This is a graphics model, not combustion.</source>
        <translation>Гориво се мери топлотом коју садржи. Ово је модел из рачунарске графике, а не сагоревање.</translation>
    </message>
    <message>
        <source>Burn rate</source>
        <translation>Брзина горења</translation>
    </message>
    <message>
        <source>How fast fuel turns into heat.</source>
        <translation>Колико брзо гориво прелази у топлоту.</translation>
    </message>
    <message>
        <source>Cooling rate</source>
        <translation>Брзина хлађења</translation>
    </message>
    <message>
        <source>How fast heat is lost. Less gives taller flames.</source>
        <translation>Колико брзо се топлота губи. Мања вредност даје виши пламен.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Ковитлање</translation>
    </message>
    <message>
        <source>An artificial force that spins up the small eddies which the grid smears away.</source>
        <translation>Вештачка сила која појачава мале вртлоге које мрежа размазује.</translation>
    </message>
    <message>
        <source>Calming of the air</source>
        <translation>Смиривање ваздуха</translation>
    </message>
    <message>
        <source>How fast all motion dies away. Without it a draught builds up in the closed box.</source>
        <translation>Колико брзо замире свако кретање. Без тога у затвореној кутији настаје промаја.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Топлота</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Гориво</translation>
    </message>
    <message>
        <source>Fuel burnt</source>
        <translation>Сагорело гориво</translation>
    </message>
    <message>
        <source>Heat released</source>
        <translation>Ослобођена топлота</translation>
    </message>
    <message>
        <source>Fuel in the box</source>
        <translation>Гориво у кутији</translation>
    </message>
    <message>
        <source>Heat in the box</source>
        <translation>Топлота у кутији</translation>
    </message>
    <message>
        <source>Burn: fuel c turns into heat q</source>
        <translation>Горење: гориво c прелази у топлоту q</translation>
    </message>
    <message>
        <source>Cool: some heat is lost</source>
        <translation>Хлађење: део топлоте се губи</translation>
    </message>
    <message>
        <source>A box whose lid slides, vortices that decay by a known law, warm smoke, a wind tunnel, or a fire.</source>
        <translation>Кутија чији поклопац клизи, вртлози који слабе по познатом закону, топао дим, аеротунел или ватра.</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>Аеротунел</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ватра</translation>
    </message>
    <message>
        <source>The upward acceleration of pure smoke, or of a heat of 1 J/kg.</source>
        <translation>Убрзање навише чистог дима, или при топлоти од 1 J/kg.</translation>
    </message>
    <message>
        <source>An incompressible fluid that fills a box or a wind tunnel.</source>
        <translation>Нестишљив флуид који испуњава кутију или аеротунел.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Препрека</translation>
    </message>
    <message>
        <source>What stands in a wind of 1 m/s. Drag in the tunnel to draw more.</source>
        <translation>Шта стоји на ветру од 1 m/s. Превуците мишем по тунелу да нацртате још.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Ваљак</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Крило</translation>
    </message>
    <message>
        <source>Empty tunnel</source>
        <translation>Празан тунел</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Пречник</translation>
    </message>
    <message>
        <source>The tunnel is 1 m high and 2 m long.</source>
        <translation>Тунел је висок 1 m и дуг 2 m.</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>Нападни угао</translation>
    </message>
    <message>
        <source>Positive turns the nose up. You may type 10°.</source>
        <translation>Позитиван подиже нос. Можете уписати 10°.</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Тетива</translation>
    </message>
    <message>
        <source>The length of the wing from nose to tail.</source>
        <translation>Дужина крила од нападне до излазне ивице.</translation>
    </message>
    <message>
        <source>Relative thickness</source>
        <translation>Релативна дебљина</translation>
    </message>
    <message>
        <source>As a share of the chord: 0.12 gives the wing NACA 0012.</source>
        <translation>Као део тетиве: 0,12 даје крило NACA 0012.</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Боја</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Коефицијент отпора</translation>
    </message>
    <message>
        <source>Lift coefficient</source>
        <translation>Коефицијент узгона</translation>
    </message>
    <message>
        <source>Wind at the inlet</source>
        <translation>Ветар на улазу</translation>
    </message>
    <message>
        <source>Reynolds number and stable step</source>
        <translation>Рејнолдсов број и стабилан корак</translation>
    </message>
    <message>
        <source>The way is narrow or closed, so the wind has dropped.</source>
        <translation>Пролаз је узак или затворен, па је ветар ослабио.</translation>
    </message>
    <message>
        <source>Force on the obstacles</source>
        <translation>Сила на препреке</translation>
    </message>
    <message>
        <source>the momentum that they took, over the step h</source>
        <translation>импулс који су преузеле, подељен кораком h</translation>
    </message>
    <message>
        <source>the coefficients of drag and lift</source>
        <translation>коефицијенти отпора и узгона</translation>
    </message>
</context>
<context>
    <name>Force</name>
    <message>
        <source>Constant force</source>
        <translation>Стална сила</translation>
    </message>
    <message>
        <source>A mass pulled along a line by a force that never changes.</source>
        <translation>Тело које дуж праве вуче сила која се не мења.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>The force on the body; positive is to the right.</source>
        <translation>Сила на тело; позитиван смер је удесно.</translation>
    </message>
</context>
<context>
    <name>Forces</name>
    <message>
        <source>weight</source>
        <translation>тежина</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>реакција</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>трење</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>затезање</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>штап</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>зглоб</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>отпор</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>рука</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>мирује</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>клизи</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>еластична</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Back to the default</source>
        <translation>Врати подразумевано</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Сажми</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Још параметара</translation>
    </message>
    <message>
        <source>Forget the recorded inputs</source>
        <translation>Обриши снимљене акције</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>of all runs</source>
        <translation>свих симулација</translation>
    </message>
    <message>
        <source>of this run</source>
        <translation>ове симулације</translation>
    </message>
    <message>
        <source>Change from now on</source>
        <translation>Мењај од овог тренутка</translation>
    </message>
    <message>
        <source>An edit acts from the cursor on and is recorded, instead of restarting the runs.</source>
        <translation>Измена важи од изабраног тренутка надаље и снима се, уместо да врати симулације на почетак.</translation>
    </message>
    <message>
        <source>Common step</source>
        <translation>Заједнички корак</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Додај ред</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Уклони ред</translation>
    </message>
    <message>
        <source>Frames of all runs</source>
        <translation>Фрејмови свих симулација</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>adaptive step</source>
        <translation>адаптивни корак</translation>
    </message>
    <message>
        <source>A step whose length the method chooses itself, so that its estimated local error stays within a tolerance.</source>
        <translation>Корак чију дужину метод сам бира, тако да процењена локална грешка остане у оквиру толеранције.</translation>
    </message>
    <message>
        <source>advection</source>
        <translation>адвекција</translation>
    </message>
    <message>
        <source>The carrying of a quantity, such as smoke or the velocity itself, along with a flow.</source>
        <translation>Преношење неке величине струјањем, на пример дима или саме брзине.</translation>
    </message>
    <message>
        <source>analytic solution</source>
        <translation>аналитичко решење</translation>
    </message>
    <message>
        <source>A formula that gives the exact state at any time, without computing the times in between.</source>
        <translation>Формула која даје тачно стање у било ком тренутку, без рачунања тренутака између.</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>момент импулса</translation>
    </message>
    <message>
        <source>The measure of rotation that stays constant when no outside torque acts; for a particle, position × momentum.</source>
        <translation>Мера обртања која остаје стална кад нема спољашњег момента силе; за честицу, положај × импулс.</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>изглед</translation>
    </message>
    <message>
        <source>How the system really looks at an instant, as against the state that the program has stored.</source>
        <translation>Како систем заиста изгледа у неком тренутку, за разлику од стања које је програм сачувао.</translation>
    </message>
    <message>
        <source>chaos</source>
        <translation>хаос</translation>
    </message>
    <message>
        <source>Motion in which a small difference in the state grows exponentially, so that it cannot be predicted for long.</source>
        <translation>Кретање у коме мала разлика у стању расте експоненцијално, па се оно не може дугорочно предвидети.</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>ограничење</translation>
    </message>
    <message>
        <source>A condition that the positions must satisfy, such as a fixed length, imposed directly and not through a spring.</source>
        <translation>Услов који положаји морају да задовоље, на пример стална дужина, наметнут непосредно, а не преко опруге.</translation>
    </message>
    <message>
        <source>convergence</source>
        <translation>конвергенција</translation>
    </message>
    <message>
        <source>The approach of a method&apos;s result to the true solution as the step goes to zero.</source>
        <translation>Приближавање резултата метода тачном решењу кад корак тежи нули.</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>број израчунавања</translation>
    </message>
    <message>
        <source>The number of times that a run evaluates the derivative f, which stands for its computing time.</source>
        <translation>Колико пута једна симулација израчуна извод f; служи као мера времена рачунања.</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>пригушење</translation>
    </message>
    <message>
        <source>A loss of energy that makes an oscillation die away, usually through a force against the velocity.</source>
        <translation>Губитак енергије због кога осцилације замиру, обично услед силе супротне брзини.</translation>
    </message>
    <message>
        <source>data race</source>
        <translation>трка за подацима</translation>
    </message>
    <message>
        <source>A fault in which one thread writes data while another uses it, with nothing to settle their order.</source>
        <translation>Грешка при којој једна нит уписује податке док их друга користи, а ништа не одређује њихов редослед.</translation>
    </message>
    <message>
        <source>determinism</source>
        <translation>детерминизам</translation>
    </message>
    <message>
        <source>The property that the same initial state, inputs and seed always give exactly the same states.</source>
        <translation>Својство да исто почетно стање, корисникове акције и семе генератора увек дају потпуно иста стања.</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>дивергенција</translation>
    </message>
    <message>
        <source>The net outflow from a small region per unit of its volume; it is zero in a fluid that does not compress.</source>
        <translation>Нето истицање из мале области по јединици њене запремине; у нестишљивом флуиду једнака је нули.</translation>
    </message>
    <message>
        <source>event</source>
        <translation>догађај</translation>
    </message>
    <message>
        <source>An instant at which the motion changes abruptly, such as a collision.</source>
        <translation>Тренутак у коме се кретање нагло мења, на пример судар.</translation>
    </message>
    <message>
        <source>event-based simulation</source>
        <translation>симулација базирана на догађајима</translation>
    </message>
    <message>
        <source>A simulation that predicts the next event, follows a formula until then, handles the event and predicts again.</source>
        <translation>Симулација која предвиди следећи догађај, до њега прати формулу, обради га, па поново предвиђа.</translation>
    </message>
    <message>
        <source>explicit Euler method</source>
        <translation>експлицитни Ојлеров метод</translation>
    </message>
    <message>
        <source>The first-order method that moves the whole state along the slope at the start of the step.</source>
        <translation>Метод првог реда који цело стање помера по нагибу с почетка корака.</translation>
    </message>
    <message>
        <source>explicit method</source>
        <translation>експлицитни метод</translation>
    </message>
    <message>
        <source>A method that computes the new state directly from known values, with no equation to solve.</source>
        <translation>Метод који ново стање рачуна непосредно из познатих вредности, без решавања једначине.</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>фрејм</translation>
    </message>
    <message>
        <source>One picture on the screen; any number of ticks may lie between two frames.</source>
        <translation>Једна слика на екрану; између два фрејма може бити произвољно много откуцаја.</translation>
    </message>
    <message>
        <source>global error</source>
        <translation>глобална грешка</translation>
    </message>
    <message>
        <source>The distance between the computed and the true solution at a given time, after all the steps up to it.</source>
        <translation>Растојање између израчунатог и тачног решења у датом тренутку, после свих корака до њега.</translation>
    </message>
    <message>
        <source>grid method</source>
        <translation>мрежни метод</translation>
    </message>
    <message>
        <source>A method that stores a fluid&apos;s velocity at fixed places, past which the fluid moves.</source>
        <translation>Метод који брзину флуида чува на непокретним местима, поред којих флуид протиче.</translation>
    </message>
    <message>
        <source>implicit method</source>
        <translation>имплицитни метод</translation>
    </message>
    <message>
        <source>A method whose step uses slopes that depend on its own result, so that each step has to solve an equation.</source>
        <translation>Метод чији корак користи нагибе који зависе од резултата тог корака, па се у сваком кораку решава једначина.</translation>
    </message>
    <message>
        <source>initial value problem</source>
        <translation>Кошијев проблем</translation>
    </message>
    <message>
        <source>A differential equation together with the state at one time, from which the later states are to be found.</source>
        <translation>Диференцијална једначина заједно са стањем у једном тренутку, из кога треба наћи каснија стања.</translation>
    </message>
    <message>
        <source>instability</source>
        <translation>нестабилност</translation>
    </message>
    <message>
        <source>The growth of errors from step to step, caused by the method and its step and not by the system.</source>
        <translation>Раст грешака из корака у корак, чији су узрок метод и његов корак, а не систем.</translation>
    </message>
    <message>
        <source>jitter</source>
        <translation>подрхтавање (колебање)</translation>
    </message>
    <message>
        <source>Small endless hops of a body that should be at rest; of frames, the random variation of their length.</source>
        <translation>Ситни непрестани скокови тела које би требало да мирује; код фрејмова, насумично колебање њиховог трајања.</translation>
    </message>
    <message>
        <source>local error</source>
        <translation>локална грешка</translation>
    </message>
    <message>
        <source>The error that a single step makes when it starts from the true state.</source>
        <translation>Грешка коју направи један корак кад пође од тачног стања.</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>брава</translation>
    </message>
    <message>
        <source>A device that lets only one thread at a time use some shared data, while the others wait.</source>
        <translation>Механизам који допушта да заједничке податке користи само по једна нит, док остале чекају.</translation>
    </message>
    <message>
        <source>material point method</source>
        <translation>метод материјалних тачака</translation>
    </message>
    <message>
        <source>A method in which particles carry the material, and a grid computes the forces in each step.</source>
        <translation>Метод у коме честице носе материјал, а мрежа у сваком кораку рачуна силе.</translation>
    </message>
    <message>
        <source>midpoint method</source>
        <translation>метод средње тачке</translation>
    </message>
    <message>
        <source>The second-order method that takes a trial half step, then the whole step with the slope found there.</source>
        <translation>Метод другог реда који направи пробни полукорак, па цео корак с нагибом нађеним у тој тачки.</translation>
    </message>
    <message>
        <source>model</source>
        <translation>модел</translation>
    </message>
    <message>
        <source>The equations and rules that describe a system, leaving out whatever is judged not to matter.</source>
        <translation>Једначине и правила који описују систем, без свега што се сматра небитним.</translation>
    </message>
    <message>
        <source>moment of inertia</source>
        <translation>момент инерције</translation>
    </message>
    <message>
        <source>A body&apos;s resistance to angular acceleration about an axis: the sum of each mass times its squared distance from it.</source>
        <translation>Мера опирања тела угаоном убрзању око осе: збир производа сваке масе и квадрата њеног растојања од осе.</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>Њутнов метод</translation>
    </message>
    <message>
        <source>A way to solve an equation by replacing it, again and again, with its linear approximation at the latest guess.</source>
        <translation>Поступак којим се једначина решава тако што се изнова замењује линеарном апроксимацијом око последње процене.</translation>
    </message>
    <message>
        <source>numerical diffusion</source>
        <translation>нумеричка дифузија</translation>
    </message>
    <message>
        <source>Smoothing that comes from a method&apos;s interpolation, and acts like a viscosity that the model does not have.</source>
        <translation>Углађивање које потиче од интерполације у методу, а делује као вискозност које у моделу нема.</translation>
    </message>
    <message>
        <source>numerical reference</source>
        <translation>референтно нумеричко решење</translation>
    </message>
    <message>
        <source>A much more accurate numerical solution, against which error is measured when there is no exact one.</source>
        <translation>Много тачније нумеричко решење, према коме се мери грешка кад тачног решења нема.</translation>
    </message>
    <message>
        <source>order of accuracy</source>
        <translation>ред тачности</translation>
    </message>
    <message>
        <source>The power p for which the global error is proportional to the p-th power of a small step.</source>
        <translation>Изложилац p за који је глобална грешка сразмерна p-том степену малог корака.</translation>
    </message>
    <message>
        <source>phase portrait</source>
        <translation>фазни портрет</translation>
    </message>
    <message>
        <source>A chart of velocity against position, on which a periodic motion is a closed curve.</source>
        <translation>График брзине у зависности од положаја, на коме је периодично кретање затворена крива.</translation>
    </message>
    <message>
        <source>position-based fluids</source>
        <translation>флуиди засновани на положајима</translation>
    </message>
    <message>
        <source>A particle method that keeps a fluid from compressing by moving particles apart where they are too dense.</source>
        <translation>Честични метод који спречава сабијање флуида тако што размиче честице тамо где су прегусте.</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>кватернион</translation>
    </message>
    <message>
        <source>A number with four components; one of unit length describes an orientation in space.</source>
        <translation>Број с четири компоненте; кад је јединичне дужине, описује оријентацију у простору.</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>коефицијент реституције</translation>
    </message>
    <message>
        <source>The speed at which two bodies part after an impact over that at which they met, both along the normal.</source>
        <translation>Однос брзине којом се два тела разилазе после удара и брзине којом су се срела, обе дуж нормале.</translation>
    </message>
    <message>
        <source>rigid body</source>
        <translation>круто тело</translation>
    </message>
    <message>
        <source>A body whose points keep their distances, so that a position and an orientation place all of it.</source>
        <translation>Тело чије тачке не мењају међусобна растојања, па га положај и оријентација потпуно одређују.</translation>
    </message>
    <message>
        <source>rounding error</source>
        <translation>грешка заокруживања</translation>
    </message>
    <message>
        <source>The error that comes from storing numbers with a limited number of digits, about 16 in Korak.</source>
        <translation>Грешка која настаје јер се бројеви чувају с ограниченим бројем цифара, у програму Korak око 16.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>симулација (једним методом)</translation>
    </message>
    <message>
        <source>One model computed by one method with its settings, shown in one colour everywhere.</source>
        <translation>Један модел израчунат једним методом с његовим подешавањима, свуда приказан истом бојом.</translation>
    </message>
    <message>
        <source>Runge–Kutta method</source>
        <translation>метод Рунге–Кута</translation>
    </message>
    <message>
        <source>A method that steps by a weighted mean of slopes at trial points; the classic RK4 uses four and has order 4.</source>
        <translation>Метод који прави корак с пондерисаном средином нагиба у пробним тачкама; класични RK4 користи четири и има ред 4.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>семе генератора</translation>
    </message>
    <message>
        <source>The number from which a generator makes its random numbers; the same seed gives the same numbers.</source>
        <translation>Број од кога генератор прави случајне бројеве; исто семе даје исте бројеве.</translation>
    </message>
    <message>
        <source>semi-implicit Euler method</source>
        <translation>полуимплицитни Ојлеров метод</translation>
    </message>
    <message>
        <source>The first-order method that updates the velocity first, and then the position with the new velocity.</source>
        <translation>Метод првог реда који прво мења брзину, а затим положај, помоћу нове брзине.</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>симулација</translation>
    </message>
    <message>
        <source>The computation of how a model&apos;s state changes with time.</source>
        <translation>Израчунавање промене стања модела током времена.</translation>
    </message>
    <message>
        <source>snapshot</source>
        <translation>снимак стања</translation>
    </message>
    <message>
        <source>A copy of the state that is never changed, so that one thread can read it while another computes on.</source>
        <translation>Копија стања која се никад не мења, па једна нит може да је чита док друга рачуна даље.</translation>
    </message>
    <message>
        <source>stability region</source>
        <translation>област стабилности</translation>
    </message>
    <message>
        <source>The values of hλ in the complex plane for which a method&apos;s solution of y′ = λy does not grow.</source>
        <translation>Вредности hλ у комплексној равни за које решење једначине y′ = λy добијено методом не расте.</translation>
    </message>
    <message>
        <source>state</source>
        <translation>стање</translation>
    </message>
    <message>
        <source>The numbers that, with the model, determine the future; in mechanics, all positions and velocities.</source>
        <translation>Бројеви који, уз модел, одређују будућност; у механици, сви положаји и брзине.</translation>
    </message>
    <message>
        <source>step size</source>
        <translation>временски корак</translation>
    </message>
    <message>
        <source>The simulated time h from one computed state to the next.</source>
        <translation>Симулирано време h од једног израчунатог стања до следећег.</translation>
    </message>
    <message>
        <source>stiff equation</source>
        <translation>крута једначина</translation>
    </message>
    <message>
        <source>An equation whose fastest processes force an explicit method to take far shorter steps than accuracy needs.</source>
        <translation>Једначина чији најбржи процеси терају експлицитни метод на много краће кораке него што тачност захтева.</translation>
    </message>
    <message>
        <source>symplectic method</source>
        <translation>симплектички метод</translation>
    </message>
    <message>
        <source>A method that keeps areas in phase space, so that at a small fixed step its energy error stays bounded for very long.</source>
        <translation>Метод који чува површине у фазном простору, па му уз мали фиксни корак грешка енергије веома дуго остаје ограничена.</translation>
    </message>
    <message>
        <source>system</source>
        <translation>систем</translation>
    </message>
    <message>
        <source>The part of the world that is to be simulated.</source>
        <translation>Део света који се симулира.</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>нит</translation>
    </message>
    <message>
        <source>A sequence of instructions that runs alongside others in one program and shares its memory.</source>
        <translation>Низ наредби који се извршава упоредо с другима у истом програму и с њима дели меморију.</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>откуцај</translation>
    </message>
    <message>
        <source>One step of a simulation that advances in steps of time, whether or not anything happens in them.</source>
        <translation>Један корак симулације која напредује у временским корацима, без обзира на то да ли се у њима ишта дешава.</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>толеранција</translation>
    </message>
    <message>
        <source>The largest estimated error that an adaptive method accepts in one step; it does not bound the global error.</source>
        <translation>Највећа процењена грешка коју адаптивни метод прихвата у једном кораку; не ограничава глобалну грешку.</translation>
    </message>
    <message>
        <source>tunnelling</source>
        <translation>тунеловање</translation>
    </message>
    <message>
        <source>The passing of a body through an obstacle because the whole contact falls between two ticks.</source>
        <translation>Пролазак тела кроз препреку зато што цео додир падне између два откуцаја.</translation>
    </message>
    <message>
        <source>Verlet integration</source>
        <translation>Верле интеграција</translation>
    </message>
    <message>
        <source>The second-order symplectic method that changes the velocity by half a step, moves, and changes it by the other half.</source>
        <translation>Симплектички метод другог реда који промени брзину за пола корака, помери тело, па је промени за другу половину.</translation>
    </message>
    <message>
        <source>broad phase</source>
        <translation>груба фаза</translation>
    </message>
    <message>
        <source>The part of a step that quickly finds the few pairs of bodies that are near enough to touch.</source>
        <translation>Део корака који брзо налази оно мало парова тела која су довољно близу да се додирну.</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>Курантов број</translation>
    </message>
    <message>
        <source>The distance that a wave goes in one step, as a share of the spacing of the grid.</source>
        <translation>Пут који талас пређе у једном кораку, као удео размака мреже.</translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation>узајамно блокирање</translation>
    </message>
    <message>
        <source>A state in which threads wait for locks that only the others can give back, so that none goes on.</source>
        <translation>Стање у коме нити чекају браве које само оне друге могу да врате, па ниједна не наставља.</translation>
    </message>
    <message>
        <source>friction cone</source>
        <translation>конус трења</translation>
    </message>
    <message>
        <source>The directions that a contact force can have: within the angle atan μ of the normal.</source>
        <translation>Правци које сила у контакту може да има: унутар угла arctg μ од нормале.</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>топли старт</translation>
    </message>
    <message>
        <source>Beginning a solver&apos;s iterations from the result of the step before.</source>
        <translation>Започињање итерација решавача од резултата претходног корака.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The window</source>
        <translation>Прозор</translation>
    </message>
    <message>
        <source>Korak computes one system in several ways at once. Each way is a **run**, with a colour and a marker of its own.

- On the left are the runs and the parameters. Every change is computed at once, and Ctrl+Z takes it back.
- In the middle is the motion, and under it the table of steps.
- On the right are the charts. Click a chart&apos;s title to choose what it shows.

The **Library** has ready examples, and File → New starts from any model.</source>
        <translation>Korak рачуна један систем на више начина одједном. Сваки начин је једна **симулација**, са својом бојом и ознаком.

- Лево су симулације и параметри. Свака измена се одмах рачуна, а Ctrl+Z је опозива.
- У средини је кретање, а испод њега табела корака.
- Десно су графици. Кликните на наслов графика да изаберете шта приказује.

**Библиотека** има готове примере, а Датотека → Ново почиње од било ког модела.</translation>
    </message>
    <message>
        <source>Moving through time</source>
        <translation>Кретање кроз време</translation>
    </message>
    <message>
        <source>- Space plays and pauses.
- The left and right arrows go one step back and forward.
- A click on a chart or on the time bar goes to that instant.

The tab **Inside the step** shows the arithmetic of the step at the cursor, with all its numbers.</source>
        <translation>- Размакница покреће и паузира.
- Стрелице лево и десно иду корак назад и напред.
- Клик на график или на временску траку води у тај тренутак.

Картица **Унутар корака** показује рачун корака на курсору, са свим бројевима.</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>Поређење метода</translation>
    </message>
    <message>
        <source>1. Press + beside **Runs**, and choose a method.
2. Give it a step. A short step is more accurate and costs more.
3. Read the chart of the error: the distance from the exact solution.

Among the charts there are also studies of convergence, of cost and of the stability region. The tab **Scores** sets the runs side by side.</source>
        <translation>1. Притисните + поред наслова **Симулације** и изаберите метод.
2. Задајте му корак. Кратак корак је тачнији, али више кошта.
3. Прочитајте график грешке: растојање од тачног решења.

Међу графицима су и испитивања конвергенције, броја израчунавања и области стабилности. Картица **Резултати** ставља симулације једну уз другу.</translation>
    </message>
    <message>
        <source>Your own problem</source>
        <translation>Ваш проблем</translation>
    </message>
    <message>
        <source>- To type equations, choose File → New → Your own equations, and write them as on a blackboard: `x&apos;&apos; = -k x`.
- To draw bodies, ropes and pulleys, choose the sandbox in the same menu.
- To write a method yourself, add a run of your own code.

The small chart button beside a number shows how a result depends on it. Drop a table of measurements on the window to fit the model to them.</source>
        <translation>- Да бисте откуцали једначине, изаберите Датотека → Ново → Ваше једначине и пишите их као на табли: `x&apos;&apos; = -k x`.
- Да бисте цртали тела, ужад и котурове, у истом менију изаберите радну таблу.
- Да бисте сами написали метод, додајте симулацију са сопственим кодом.

Мало дугме са графиком поред броја показује како резултат зависи од њега. Превуците табелу мерења на прозор да бисте модел прилагодили мерењима.</translation>
    </message>
    <message>
        <source>Taking the course</source>
        <translation>Пролазак кроз курс</translation>
    </message>
    <message>
        <source>The **Lessons** menu opens the course. A page asks a question, shows something, explains it or sets a task. Page Down and Page Up turn the pages.

A task is checked after each of your changes, and gives hints. A word with a dotted line opens the glossary. What you have done is kept only on this computer.</source>
        <translation>Мени **Лекције** отвара курс. Страна поставља питање, нешто показује, објашњава или задаје задатак. Тастери Page Down и Page Up окрећу стране.

Задатак се проверава после сваке ваше измене и даје савете. Реч подвучена тачкицама отвара појмовник. Оно што сте урадили чува се само на овом рачунару.</translation>
    </message>
    <message>
        <source>Giving a lecture</source>
        <translation>Држање предавања</translation>
    </message>
    <message>
        <source>- F11 fills the screen. With two screens, the class gets the second and you keep the forms and your notes.
- The digits hide and show the runs, 0 the exact solution, and Ctrl with a digit the charts.
- G lets the curves grow with the cursor. F enlarges the pane under the pointer.
- M bookmarks the instant with what is on show. A clicker goes through the bookmarks.
- P takes the pen, E erases, and B blanks the screen.

All of this is in the **Lecture** menu, and is saved with the scenario. Lessons → Write a lesson makes pages of your own.</source>
        <translation>- F11 попуњава цео екран. Са два екрана студенти гледају други, а вама остају обрасци и белешке.
- Цифре скривају и приказују симулације, 0 тачно решење, а Ctrl са цифром графике.
- Уз G криве расту са курсором. F увећава окно испод показивача.
- M ставља обележивач на тренутак и на оно што је приказано. Даљински за презентације иде кроз обележиваче.
- P узима оловку, E брише, а B затамњује екран.

Све је то у менију **Предавање** и чува се са сценаријем. Своје стране правите командом Лекције → Напиши лекцију.</translation>
    </message>
    <message>
        <source>Saving and exporting</source>
        <translation>Чување и извоз</translation>
    </message>
    <message>
        <source>Ctrl+S saves the scenario: the model, the runs and the view, in one small text file. Work that you leave unsaved stays under File → Unsaved work.

**Export** writes a chart, the data as CSV, a handout or a film. The Tools menu checks the table that a student&apos;s own program has printed.</source>
        <translation>Ctrl+S чува сценарио: модел, симулације и приказ, у једној малој текстуалној датотеци. Рад који не сачувате остаје под Датотека → Несачувани рад.

**Извези** записује график, податке као CSV, материјал за час или анимацију. Мени Алатке проверава табелу коју је исписао студентов програм.</translation>
    </message>
    <message>
        <source>Writing equations</source>
        <translation>Писање једначина</translation>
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
        <translation>Пишите по један исказ у сваком реду. Кључне речи су на енглеском, без обзира на језик програма.

- `x&apos;&apos; = -k x` је једначина, првог или другог реда.
- `x(0) = 1` и `x&apos;(0) = 0` задају почетне услове, а `k = 4` константу.
- `exact x = cos(2 t)` задаје тачно решење, ако га знате. За рачун формулом потребно је по једно за сваку променљиву.
- `energy = …` даје график енергије.
- `when x &lt; 0: stop` завршава симулацију, а `when x &lt; 0: x&apos; = -x&apos;` прави одскок.
- `draw point(x, 0)` приказује тело уместо фазне равни.

Међу функцијама су `sin`, `cos`, `tan`, `asin`, `acos`, `atan`, `sinh`, `cosh`, `tanh`, `exp`, `ln`, `sqrt` и `abs`.</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>У терминалу</translation>
    </message>
    <message>
        <source>Korak also works without its window. On Windows, the installer puts a terminal for it in the Start menu: **Korak (cmd)**.

- `korak run my.toml -o my.csv` writes the table. For a spreadsheet with decimal commas, add `--dialect excel-semicolon`.
- `korak plot my.toml -o my.png` draws a chart.
- `korak --help` lists the other commands.</source>
        <translation>Korak ради и без прозора. На систему Windows инсталациони програм ставља терминал за њега у мени Старт: **Korak (cmd)**.

- `korak run my.toml -o my.csv` записује табелу. За табеларни програм с децималним зарезима додајте `--dialect excel-semicolon`.
- `korak plot my.toml -o my.png` црта график.
- `korak --help` наводи остале команде.</translation>
    </message>
</context>
<context>
    <name>Hair</name>
    <message>
        <source>the head, from which x and v are measured</source>
        <translation>глава, у односу на коју се мере x и v</translation>
    </message>
    <message>
        <source>inertial force</source>
        <translation>инерцијална сила</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Чвор</translation>
    </message>
    <message>
        <source>stretch of a strand that hangs free on springs</source>
        <translation>истезање прамена који слободно виси на опругама</translation>
    </message>
    <message>
        <source>Links that are longer than the head&apos;s radius can cut through it. Take more nodes.</source>
        <translation>Карике дуже од полупречника главе могу да прођу кроз њу. Узмите више чворова.</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>Праменови</translation>
    </message>
    <message>
        <source>How many strands grow on the head.</source>
        <translation>Колико праменова расте на глави.</translation>
    </message>
    <message>
        <source>How many masses each strand has, with its root.</source>
        <translation>Колико маса има сваки прамен, заједно с кореном.</translation>
    </message>
    <message>
        <source>Of each strand, with its springs at rest.</source>
        <translation>Сваког прамена, са неистегнутим опругама.</translation>
    </message>
    <message>
        <source>The air&apos;s velocity along x, into the face. It acts through the drag.</source>
        <translation>Брзина ваздуха дуж x, у лице. Делује преко отпора.</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Тресење</translation>
    </message>
    <message>
        <source>How far the head swings to each side.</source>
        <translation>Колико се глава отклања на сваку страну.</translation>
    </message>
    <message>
        <source>Frequency of the shake</source>
        <translation>Учестаност тресења</translation>
    </message>
    <message>
        <source>The angular frequency ω of the head&apos;s swing.</source>
        <translation>Кружна учестаност ω њихања главе.</translation>
    </message>
    <message>
        <source>Head&apos;s radius</source>
        <translation>Полупречник главе</translation>
    </message>
    <message>
        <source>The head is a smooth sphere that keeps the strands out.</source>
        <translation>Глава је глатка сфера у коју праменови не улазе.</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Коса</translation>
    </message>
    <message>
        <source>Strands of rope on a head that can be shaken, in a wind.</source>
        <translation>Праменови од ужади на глави која може да се тресе, на ветру.</translation>
    </message>
    <message>
        <source>The head&apos;s centre, from which r is measured</source>
        <translation>Центар главе, од кога се мери r</translation>
    </message>
</context>
<context>
    <name>Halt</name>
    <message>
        <source>Its step shrank to the rounding of time. The solution may have no value beyond here.</source>
        <translation>Корак се смањио до грешке заокруживања времена. Решење можда не постоји после ове тачке.</translation>
    </message>
    <message>
        <source>Its state or energy is no longer a finite number.</source>
        <translation>Стање или енергија више није коначан број.</translation>
    </message>
    <message>
        <source>It has more than %1 impacts in one step.</source>
        <translation>Број удара у једном кораку већи је од %1.</translation>
    </message>
    <message>
        <source>It has used up the work allowed to it.</source>
        <translation>Потрошен је дозвољени обим рачунања.</translation>
    </message>
    <message>
        <source>It has reached the limit of %1 steps.</source>
        <translation>Достигнут је највећи број корака (%1).</translation>
    </message>
    <message>
        <source>The run “%1” (method %2) stopped at t = %3. %4</source>
        <translation>Симулација „%1“ (метод %2) стала је у t = %3. %4</translation>
    </message>
    <message>
        <source>It makes no headway: at this pace it needs about %1 more steps. Take a looser tolerance or a shorter duration, or Radau in place of an explicit method if the system is stiff.</source>
        <translation>Рачун једва напредује: овим темпом треба још око %1 корака. Узмите већу толеранцију или краће трајање, или метод Радо уместо експлицитног ако је систем крут.</translation>
    </message>
    <message>
        <source>The absolute tolerance of %1 is too coarse for %2, which never exceeds %3, so even the sign may be wrong. Choose a far smaller one.</source>
        <translation>Апсолутна толеранција %1 је прегруба за величину „%2“, која никад не прелази %3, па и знак може бити погрешан. Изаберите много мању.</translation>
    </message>
    <message>
        <source>%1 It came there at a trial point inside the step. %2</source>
        <translation>%1 До тога је дошло у пробној тачки унутар корака. %2</translation>
    </message>
    <message>
        <source>The right side jumps here, as dry friction does, and throws the method from side to side. A smaller step does not help. Take an explicit method with a fixed step, or smooth the jump, as with tanh(100 v) for sign(v).</source>
        <translation>Десна страна овде има скок, као код сувог трења, и баца метод с једне стране на другу. Мањи корак не помаже. Узмите експлицитни метод с фиксним кораком или изгладите скок, на пример са tanh(100 v) уместо sign(v).</translation>
    </message>
    <message>
        <source>Newton&apos;s method did not find a solution of the implicit equation, which may have none. Try a smaller step.</source>
        <translation>Њутнов метод није нашао решење имплицитне једначине, које можда и не постоји. Покушајте с мањим кораком.</translation>
    </message>
    <message>
        <source>The right side jumps there, and holds the solution from both sides.</source>
        <translation>Десна страна ту има скок и с обе стране држи решење на њему.</translation>
    </message>
    <message>
        <source>It has stepped over something that the run has met.</source>
        <translation>Оно је прескочило нешто на шта је симулација наишла.</translation>
    </message>
    <message>
        <source>The run “%1” stopped at t = %2. %3</source>
        <translation>Симулација „%1“ стала је у t = %2. %3</translation>
    </message>
    <message>
        <source>Note on the run “%1”. %2</source>
        <translation>Напомена о симулацији „%1“. %2</translation>
    </message>
    <message>
        <source>Its state or energy is no longer a finite number. If the true motion stays finite, try a smaller step.</source>
        <translation>Стање или енергија више није коначан број. Ако тачно решење остаје коначно, покушајте с мањим кораком.</translation>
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
        <translation>Материјал за час</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Радни лист</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Решења</translation>
    </message>
    <message>
        <source>Steps in a table</source>
        <translation>Корака у табели</translation>
    </message>
    <message>
        <source>Recorded inputs</source>
        <translation>Снимљене акције</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Методи</translation>
    </message>
    <message>
        <source>At t = %1</source>
        <translation>У тренутку t = %1</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, варијанта %2</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>Име и презиме</translation>
    </message>
    <message>
        <source>Fill in the table, to six significant digits.</source>
        <translation>Попуните табелу, на шест значајних цифара.</translation>
    </message>
    <message>
        <source>If you hand in a file, put “variant %1” in its name.</source>
        <translation>Ако предајете датотеку, нека у њеном имену стоји „варијанта %1“.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Миш и тастери</translation>
    </message>
    <message>
        <source>Drag a body to move it. Drag it with Shift or the right button to push it. Drag the background to pan, turn the wheel to zoom, and double-click to see everything.</source>
        <translation>Превуците тело да га померите. Превуците га уз Shift или десним тастером да га гурнете. Превлачењем позадине померате поглед, точкићем зумирате, а двоклик приказује све.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графици</translation>
    </message>
    <message>
        <source>Click to move the cursor. Drag to pan, turn the wheel to zoom in time or, with Shift, in value, and double-click to fit.</source>
        <translation>Кликните да померите курсор. Превлачењем померате поглед, точкићем зумирате по времену или, уз Shift, по вредности, а двоклик уклапа криве.</translation>
    </message>
    <message>
        <source>About Korak</source>
        <translation>О програму Korak</translation>
    </message>
    <message>
        <source>Korak shows how physics simulation works, step by step. It is free software under the GNU GPL, version 3 or later. Its translations are model-translated.</source>
        <translation>Korak показује како ради симулација физике, корак по корак. То је слободан софтвер под лиценцом GNU GPL, верзија 3 или новија. Преводе је урадио језички модел.</translation>
    </message>
    <message>
        <source>About this model</source>
        <translation>О овом моделу</translation>
    </message>
    <message>
        <source>About this method</source>
        <translation>О овом методу</translation>
    </message>
    <message>
        <source>At first: %1.</source>
        <translation>Подразумевано: %1.</translation>
    </message>
    <message>
        <source>What can be charted</source>
        <translation>Шта може на график</translation>
    </message>
    <message>
        <source>Examples in the library</source>
        <translation>Примери у библиотеци</translation>
    </message>
    <message>
        <source>You choose its step.</source>
        <translation>Корак му бирате ви.</translation>
    </message>
    <message>
        <source>It chooses its steps itself, from an estimate of its error.</source>
        <translation>Сам бира кораке, према процени своје грешке.</translation>
    </message>
    <message>
        <source>It is exact. The step only says when it is looked at.</source>
        <translation>Тачан је. Корак одређује само када се посматра.</translation>
    </message>
    <message>
        <source>Its order of accuracy is %1: half the step divides the error by about %2.</source>
        <translation>Ред тачности му је %1: упола краћи корак дели грешку приближно са %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Један корак</translation>
    </message>
    <message>
        <source>As code</source>
        <translation>Као код</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Подешавања</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Водич</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Variant %1.</source>
        <translation>Варијанта %1.</translation>
    </message>
    <message>
        <source>Columns that were not compared: %1.</source>
        <translation>Колоне које нису поређене: %1.</translation>
    </message>
    <message>
        <source>The table needs at least two rows.</source>
        <translation>Табела мора имати бар два реда.</translation>
    </message>
    <message>
        <source>%1 columns were named, but the table has %2.</source>
        <translation>Број наведених колона је %1, а табела их има %2.</translation>
    </message>
    <message>
        <source>The columns were taken to be %1.</source>
        <translation>Колоне су протумачене као %1.</translation>
    </message>
    <message>
        <source>It is not clear what the table&apos;s %1 columns hold.</source>
        <translation>Није јасно шта садрже колоне табеле (има их %1).</translation>
    </message>
    <message>
        <source>The file has more than %1 runs.</source>
        <translation>Број симулација у датотеци већи је од %1.</translation>
    </message>
    <message>
        <source>This line has %1 cells, but the table has %2 columns. Between numbers with decimal commas, put semicolons or tabs.</source>
        <translation>Број ћелија у овом реду је %1, а број колона табеле %2. Бројеве с децималним зарезом раздвојте тачком и зарезом или табулатором.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ није број.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns.</source>
        <translation>Број колона у табели већи је од %1.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>Број ћелија у табели већи је од %1.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the table as CSV, or copy its cells and paste them.</source>
        <translation>Ово није текстуална датотека. Сачувајте табелу као CSV, или копирајте њене ћелије и налепите их.</translation>
    </message>
    <message>
        <source>There is no table of numbers here.</source>
        <translation>Овде нема табеле бројева.</translation>
    </message>
    <message>
        <source>The times are not a whole number of steps apart, and this system has no exact solution to compare them with.</source>
        <translation>Тренуци нису размакнути за цео број корака, а овај систем нема тачно решење за поређење.</translation>
    </message>
    <message>
        <source>Only one step in %1 is printed.</source>
        <translation>Исписан је само сваки %1. корак.</translation>
    </message>
    <message>
        <source>It agrees only as far as single precision goes.</source>
        <translation>Слаже се само у границама једноструке прецизности.</translation>
    </message>
    <message>
        <source>the student&apos;s numbers</source>
        <translation>студентови бројеви</translation>
    </message>
    <message>
        <source>The table has %1 = %2 there, and the method gives %3.</source>
        <translation>У табели је ту %1 = %2, а метод даје %3.</translation>
    </message>
    <message>
        <source>The state moves by a step of %1, but the time column by %2.</source>
        <translation>Стање напредује кораком %1, а колона времена кораком %2.</translation>
    </message>
    <message>
        <source>The data begin at step 1.</source>
        <translation>Подаци почињу од корака 1.</translation>
    </message>
    <message>
        <source>It matches “%1” with the step %2.</source>
        <translation>Одговара методу „%1“ с кораком %2.</translation>
    </message>
    <message>
        <source>It matches “%1”.</source>
        <translation>Одговара методу „%1“.</translation>
    </message>
    <message>
        <source>These give the same digits here: %1.</source>
        <translation>Исте цифре овде дају и: %1.</translation>
    </message>
    <message>
        <source>It first departs at t = %1, in row %2 of the table.</source>
        <translation>Прво одступање је у t = %1, у реду %2 табеле.</translation>
    </message>
    <message>
        <source>A ball below the floor is put back on it.</source>
        <translation>Лоптица испод пода враћа се на под.</translation>
    </message>
    <message>
        <source>The ball never comes to rest.</source>
        <translation>Лоптица се никад не умири.</translation>
    </message>
    <message>
        <source>Position and velocity are updated in the other order.</source>
        <translation>Положај и брзина мењају се обрнутим редом.</translation>
    </message>
    <message>
        <source>A factor of 1/2 is missing.</source>
        <translation>Недостаје чинилац 1/2.</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the old velocity.</source>
        <translation>Верле рачуна нову силу са старом брзином.</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the velocity of the half step.</source>
        <translation>Верле рачуна нову силу с брзином на половини корака.</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the velocity that Euler predicts.</source>
        <translation>Верле рачуна нову силу с брзином коју предвиђа Ојлер.</translation>
    </message>
    <message>
        <source>The velocity uses only the old force, and not the mean of the old and the new.</source>
        <translation>Брзина се рачуна само из старе силе, а не из средње вредности старе и нове.</translation>
    </message>
    <message>
        <source>The time is off by one step: each row holds the state of the next step.</source>
        <translation>Време је померено за један корак: сваки ред садржи стање следећег корака.</translation>
    </message>
    <message>
        <source>The time is off by one step: each row holds the state of the step before.</source>
        <translation>Време је померено за један корак: сваки ред садржи стање претходног корака.</translation>
    </message>
    <message>
        <source>Gravity has the wrong sign.</source>
        <translation>Гравитација има погрешан знак.</translation>
    </message>
    <message>
        <source>The force has the wrong sign.</source>
        <translation>Сила има погрешан знак.</translation>
    </message>
    <message>
        <source>The table has both “%1” and “%2”, so the decimal mark is not clear.</source>
        <translation>У табели се јављају и „%1“ и „%2“, па децимални знак није јасан.</translation>
    </message>
    <message>
        <source>“%1” may be two numbers, or one with a decimal comma.</source>
        <translation>„%1“ могу бити два броја, или један с децималним зарезом.</translation>
    </message>
    <message>
        <source>The column “%1” must rise from row to row, and in row %2 of the table it does not.</source>
        <translation>Колона „%1“ мора да расте из реда у ред, а у реду %2 табеле не расте.</translation>
    </message>
    <message>
        <source>Close the check</source>
        <translation>Затвори проверу</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домаћи задатак</translation>
    </message>
    <message>
        <source>Variants of the worksheet</source>
        <translation>Број варијанти</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>налепљени текст</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Датотека</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Варијанта</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Пропуст</translation>
    </message>
    <message>
        <source>The decimal mark is a comma</source>
        <translation>Децимални знак је зарез</translation>
    </message>
    <message>
        <source>The decimal mark is a point</source>
        <translation>Децимални знак је тачка</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Изостави</translation>
    </message>
    <message>
        <source>Number of the step</source>
        <translation>Редни број корака</translation>
    </message>
    <message>
        <source>Check with these columns</source>
        <translation>Провери с овим колонама</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>У овој фасцикли нема датотека.</translation>
    </message>
    <message>
        <source>Check a student&apos;s file…</source>
        <translation>Провери студентову датотеку…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Табеле</translation>
    </message>
    <message>
        <source>Mark a folder of files…</source>
        <translation>Прегледај фасциклу радова…</translation>
    </message>
    <message>
        <source>Empty cells that were not compared: %1.</source>
        <translation>Празне ћелије које нису упоређене: %1.</translation>
    </message>
    <message>
        <source>This work tests the floor after the move.</source>
        <translation>У овом раду под се проверава после померања.</translation>
    </message>
    <message>
        <source>This work tests the floor before the move.</source>
        <translation>У овом раду под се проверава пре померања.</translation>
    </message>
    <message>
        <source>The headings were read as %1, which is a guess: %2. If they look wrong, the verdict may be wrong too. Then save the table as UTF-8, or paste its cells.</source>
        <translation>Заглавља су прочитана као %1, што је само претпоставка: %2. Ако изгледају погрешно, и оцена може бити погрешна. Тада сачувајте табелу као UTF-8 или налепите њене ћелије.</translation>
    </message>
    <message>
        <source>Paste a table…</source>
        <translation>Налепи табелу…</translation>
    </message>
    <message>
        <source>“%1” is in degrees.</source>
        <translation>„%1“ је у степенима.</translation>
    </message>
    <message>
        <source>“%1” is in another unit: its numbers are %2 times the model&apos;s.</source>
        <translation>„%1“ је у другој јединици: бројеви су једнаки онима из модела пута %2.</translation>
    </message>
    <message>
        <source>“%1” is counted the other way.</source>
        <translation>„%1“ се рачуна у супротном смеру.</translation>
    </message>
    <message>
        <source>“%1” is counted from another origin.</source>
        <translation>„%1“ се рачуна од другог почетка.</translation>
    </message>
    <message>
        <source>This is right for %1 = %2, but the assignment has %1 = %3.</source>
        <translation>Ово је тачно за %1 = %2, али у задатку је %1 = %3.</translation>
    </message>
    <message>
        <source>Its times are so many steps apart that checking it would take too long.</source>
        <translation>Тренуци су удаљени толико корака да би провера трајала предуго.</translation>
    </message>
    <message>
        <source>An adaptive method chooses its own steps, so a right program need not give Korak&apos;s numbers.</source>
        <translation>Адаптивни метод сам бира кораке, па тачан програм не мора да да исте бројеве као Корак.</translation>
    </message>
    <message>
        <source>Its times are not a whole number of steps apart.</source>
        <translation>Тренуци нису удаљени цео број корака.</translation>
    </message>
    <message>
        <source>This is about the column “%1”.</source>
        <translation>Ово се односи на колону „%1“.</translation>
    </message>
    <message>
        <source>The column “%1” matches “%2”.</source>
        <translation>Колона „%1“ одговара методу „%2“.</translation>
    </message>
    <message>
        <source>The other columns match “%1”, but it is not clear what these hold: %2.</source>
        <translation>Остале колоне одговарају методу „%1“, али није јасно шта је у овим: %2.</translation>
    </message>
    <message>
        <source>The column “%1” has no number in row %2 of the table.</source>
        <translation>Колона „%1“ нема број у реду %2 табеле.</translation>
    </message>
    <message>
        <source>It moves the position first and then takes the new force, which is the other symplectic Euler.</source>
        <translation>Прво се помера положај, па се рачуна нова сила, што је други симплектички Ојлеров метод.</translation>
    </message>
    <message>
        <source>Verlet starts from the old position x − h·v.</source>
        <translation>Верле полази од старог положаја x − h·v.</translation>
    </message>
    <message>
        <source>Verlet takes its first step by Euler&apos;s method.</source>
        <translation>Верле први корак прави Ојлеровим методом.</translation>
    </message>
    <message>
        <source>The velocity is worked out in another way, from positions that all match.</source>
        <translation>Брзина је израчуната на други начин, из положаја који се сви слажу.</translation>
    </message>
    <message>
        <source>The position lacks the term a·h²/2.</source>
        <translation>У положају недостаје члан a·h²/2.</translation>
    </message>
    <message>
        <source>The velocity uses only the new force, and not the mean of the old and the new.</source>
        <translation>Брзина користи само нову силу, а не средину старе и нове.</translation>
    </message>
    <message>
        <source>A change is not multiplied by the step h.</source>
        <translation>Прираштај није помножен кораком h.</translation>
    </message>
    <message>
        <source>The later slopes are taken at the time at which the step began.</source>
        <translation>Каснији нагиби су узети у тренутку у ком је корак почео.</translation>
    </message>
    <message>
        <source>The fourth slope is taken after half a step, and not after a whole one.</source>
        <translation>Четврти нагиб је узет после пола корака, а не после целог.</translation>
    </message>
    <message>
        <source>The slopes are not weighted by 1/6, 2/6, 2/6 and 1/6.</source>
        <translation>Нагиби немају тежине 1/6, 2/6, 2/6 и 1/6.</translation>
    </message>
    <message>
        <source>The ball sticks: it is turned round in the floor even when it is already moving up.</source>
        <translation>Лопта се заглављује: у поду се окреће и кад већ иде навише.</translation>
    </message>
    <message>
        <source>The ball falls through the floor.</source>
        <translation>Лопта пропада кроз под.</translation>
    </message>
    <message>
        <source>The steps are counted from 1.</source>
        <translation>Кораци се броје од 1.</translation>
    </message>
    <message>
        <source>Its digits are cut off, and not rounded.</source>
        <translation>Цифре су одсечене, а не заокружене.</translation>
    </message>
    <message>
        <source>It agrees as far as chaos lets two right programs agree.</source>
        <translation>Слаже се онолико колико хаос допушта да се сложе два тачна програма.</translation>
    </message>
    <message>
        <source>Each step goes on from the rounded digits, as in work by hand.</source>
        <translation>Сваки корак полази од заокружених цифара, као при рачуну руком.</translation>
    </message>
    <message>
        <source>The angle is kept within one turn.</source>
        <translation>Угао је сведен на један обртај.</translation>
    </message>
    <message>
        <source>The table has no number for %1 there, and the method gives %2.</source>
        <translation>Табела ту нема број за %1, а метод даје %2.</translation>
    </message>
    <message>
        <source>Most cells are blank.</source>
        <translation>Већина ћелија је празна.</translation>
    </message>
    <message>
        <source>Most cells are blank. Those that are filled in agree with “%1”.</source>
        <translation>Већина ћелија је празна. Попуњене се слажу с методом „%1“.</translation>
    </message>
    <message>
        <source>It departs from “%1” with the step %2.</source>
        <translation>Одступа од метода „%1“ с кораком %2.</translation>
    </message>
    <message>
        <source>This is another method than was set (%1).</source>
        <translation>Ово није метод који је задат (%1).</translation>
    </message>
    <message>
        <source>“%1” gives these digits too, if only one step in %2 is printed.</source>
        <translation>И „%1“ даје ове цифре, ако се штампа само један корак од %2.</translation>
    </message>
    <message>
        <source>Other tables in the file that were set aside: %1.</source>
        <translation>Остале табеле у датотеци које нису узете у обзир: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Нема довољно меморије за ову датотеку.</translation>
    </message>
    <message>
        <source>Another method than was set.</source>
        <translation>Није метод који је задат.</translation>
    </message>
    <message>
        <source>A mistake that Korak does not know.</source>
        <translation>Грешка коју Корак не познаје.</translation>
    </message>
    <message>
        <source>Another value of “%1”.</source>
        <translation>Друга вредност за „%1“.</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>Радна свеска је оштећена.</translation>
    </message>
    <message>
        <source>The zip file is damaged, or needs a password.</source>
        <translation>Zip датотека је оштећена или тражи лозинку.</translation>
    </message>
    <message>
        <source>The zip file unpacks to more than the limit of %1 MB.</source>
        <translation>Распакована zip датотека је већа од границе од %1 MB.</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>Датотека има више од границе од %1.</translation>
    </message>
    <message>
        <source>Save this verdict as a page of feedback</source>
        <translation>Сачувај овај налаз као страну коментара</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>The commonest mistakes:</source>
        <translation>Најчешће грешке:</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>Сачувај оцене…</translation>
    </message>
    <message>
        <source>Feedback for everybody…</source>
        <translation>Коментари за све…</translation>
    </message>
    <message>
        <source>Mark a zip file…</source>
        <translation>Оцени zip датотеку…</translation>
    </message>
    <message>
        <source>Degrees were taken for radians.</source>
        <translation>Степени су узети као радијани.</translation>
    </message>
    <message>
        <source>It takes θ for sin θ, which holds only for small swings.</source>
        <translation>Узето је θ уместо sin θ, што важи само за мале отклоне.</translation>
    </message>
    <message>
        <source>It ends at t = %1, and the scenario at %2.</source>
        <translation>Завршава се у t = %1, а сценарио у %2.</translation>
    </message>
    <message>
        <source>Departs at</source>
        <translation>Одступа у</translation>
    </message>
    <message>
        <source>Set, at any step: %1. These are the scenario&apos;s runs.</source>
        <translation>Задато, с било којим кораком: %1. То су симулације из сценарија.</translation>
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
        <translation>Претходна етапа</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Следећа етапа</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Копирај као текст</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>Унутар корака</translation>
    </message>
</context>
<context>
    <name>Known</name>
    <message>
        <source>explicit Euler</source>
        <translation>експлицитни Ојлеров метод</translation>
    </message>
    <message>
        <source>semi-implicit Euler</source>
        <translation>полуимплицитни Ојлеров метод</translation>
    </message>
    <message>
        <source>semi-implicit Euler with the position first</source>
        <translation>полуимплицитни Ојлеров метод, прво положај</translation>
    </message>
    <message>
        <source>velocity Verlet</source>
        <translation>брзински Верлеов метод</translation>
    </message>
    <message>
        <source>position Verlet</source>
        <translation>положајни Верлеов метод</translation>
    </message>
    <message>
        <source>leapfrog: drift, kick, drift</source>
        <translation>метод прескока: положај, брзина, положај</translation>
    </message>
    <message>
        <source>Euler with the mean velocity</source>
        <translation>Ојлеров метод са средњом брзином</translation>
    </message>
    <message>
        <source>Yoshida&apos;s method</source>
        <translation>Јошидин метод</translation>
    </message>
    <message>
        <source>the midpoint method</source>
        <translation>метод средње тачке</translation>
    </message>
    <message>
        <source>Heun&apos;s method</source>
        <translation>Хојнов метод</translation>
    </message>
    <message>
        <source>Ralston&apos;s method</source>
        <translation>Ралстонов метод</translation>
    </message>
    <message>
        <source>Kutta&apos;s method of third order</source>
        <translation>Кутин метод трећег реда</translation>
    </message>
    <message>
        <source>the 3/8 rule</source>
        <translation>метод 3/8</translation>
    </message>
    <message>
        <source>two-step Adams–Bashforth</source>
        <translation>двокорачни Адамс–Башфортов метод</translation>
    </message>
    <message>
        <source>This would be RK4 if its middle slopes were taken half a step ahead.</source>
        <translation>Ово би био RK4 када би се средњи нагиби узимали пола корака унапред.</translation>
    </message>
    <message>
        <source>This would be RK4 with the weights 1, 2, 2, 1, divided by 6.</source>
        <translation>Ово би био RK4 са тежинама 1, 2, 2, 1 подељеним са 6.</translation>
    </message>
    <message>
        <source>This would be velocity Verlet with a half before a·dt².</source>
        <translation>Ово би био брзински Верле са половином испред a·dt².</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>Notes that the class does not see</source>
        <translation>Белешке које студенти не виде</translation>
    </message>
    <message>
        <source>A click on its marker hides or shows it.</source>
        <translation>Клик на ознаку скрива или приказује симулацију.</translation>
    </message>
    <message>
        <source>What the class sees</source>
        <translation>Шта студенти виде</translation>
    </message>
    <message>
        <source>Enlarge to the whole screen, and back</source>
        <translation>Увећај на цео екран и врати</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Обележивачи</translation>
    </message>
    <message>
        <source>Bookmark this instant</source>
        <translation>Обележи овај тренутак</translation>
    </message>
    <message>
        <source>Let it show what is on show now</source>
        <translation>Нека приказује оно што је сада приказано</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>Натпис</translation>
    </message>
    <message>
        <source>Play up to it</source>
        <translation>Репродукуј до њега</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Симулација %1</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Тачно решење</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>График %1</translation>
    </message>
    <message>
        <source>Curves grow with the cursor</source>
        <translation>Криве расту са курсором</translation>
    </message>
    <message>
        <source>Enlarge the pane under the pointer, and back</source>
        <translation>Увећај окно испод показивача и врати</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Оловка</translation>
    </message>
    <message>
        <source>Erase the pen&apos;s marks</source>
        <translation>Обриши трагове оловке</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Затамни екран</translation>
    </message>
    <message>
        <source>Sliders on the projector</source>
        <translation>Клизачи на пројектору</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Предавање</translation>
    </message>
    <message>
        <source>Bookmarks and notes</source>
        <translation>Обележивачи и белешке</translation>
    </message>
    <message>
        <source>The class&apos;s view in a second window</source>
        <translation>Приказ за студенте у другом прозору</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The claim “%1” does not hold. The page&apos;s values are: %2.</source>
        <translation>Тврдња „%1“ не важи. Вредности на страни су: %2.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Предвидите</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Покрените</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Објашњење</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Пробајте</translation>
    </message>
    <message>
        <source>A claim is two expressions joined by =, &lt; or &gt;.</source>
        <translation>Тврдњу чине два израза повезана знаком =, &lt; или &gt;.</translation>
    </message>
    <message>
        <source>A formula has at most %1 characters, and all its brackets and quotes are closed.</source>
        <translation>Највећи број знакова у формули је %1, а све њене заграде и наводници морају бити затворени.</translation>
    </message>
    <message>
        <source>A page&apos;s scenario is a table, under a line [page.scenario].</source>
        <translation>Сценарио стране је табела, испод реда [page.scenario].</translation>
    </message>
    <message>
        <source>The first page needs an “example”, or a “scenario” with a “model”.</source>
        <translation>Прва страна мора имати „example“, или „scenario“ у коме је „model“.</translation>
    </message>
    <message>
        <source>A page of the kind “predict” has from 2 to 8 choices, of which exactly one is right. Other pages have none.</source>
        <translation>Страна врсте „predict“ има од 2 до 8 понуђених одговора, од којих је само један тачан. Остале стране их немају.</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 pages, each under a line [[page]].</source>
        <translation>Лекција може имати од 1 до %1 страна, сваку испод реда [[page]].</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Наслов лекције</translation>
    </message>
    <message>
        <source>Kind of page</source>
        <translation>Врста стране</translation>
    </message>
    <message>
        <source>right</source>
        <translation>тачан</translation>
    </message>
    <message>
        <source>Its explanation</source>
        <translation>Објашњење</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Лекције</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Једначине</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Појмовник</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>Тражите на било ком језику</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Претходна страна</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Даље</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Затвори лекцију</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Одговор</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>Задатак:</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Савет:</translation>
    </message>
    <message>
        <source>The answer “%1” has no value.</source>
        <translation>Одговор „%1“ нема вредност.</translation>
    </message>
    <message>
        <source>The task is solved before the student has done anything.</source>
        <translation>Задатак је решен пре него што је студент ишта урадио.</translation>
    </message>
    <message>
        <source>The solution does not reach the task&apos;s goal.</source>
        <translation>Решење не достиже циљ задатка.</translation>
    </message>
    <message>
        <source>Only a page of the kind “predict” asks for numbers, and for 12 at most.</source>
        <translation>Бројеве тражи само страна врсте „predict“, и то највише 12.</translation>
    </message>
    <message>
        <source>A task stands on a page of the kind “try”, and needs a goal.</source>
        <translation>Задатак мора бити на страни врсте „try“ и мора имати циљ.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Савет</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Решено</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Још не</translation>
    </message>
    <message>
        <source>Put “%1” back as it was</source>
        <translation>Вратите „%1“ како је било</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решење</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Провери</translation>
    </message>
    <message>
        <source>With other numbers</source>
        <translation>Са другим бројевима</translation>
    </message>
    <message>
        <source>still empty</source>
        <translation>још празно</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>није број</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>премало</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>превише</translation>
    </message>
    <message>
        <source>wrong sign</source>
        <translation>погрешан знак</translation>
    </message>
    <message>
        <source>Next page or bookmark</source>
        <translation>Следећа страна или обележивач</translation>
    </message>
    <message>
        <source>Previous page or bookmark</source>
        <translation>Претходна страна или обележивач</translation>
    </message>
    <message>
        <source>The end of the lesson</source>
        <translation>Крај лекције</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Adaptive steps</source>
        <translation>Адаптивни кораци</translation>
    </message>
    <message>
        <source>A comet swings between distances of 1.9 and 0.1 from its sun. An adaptive method chooses each step so that all steps make about the same error. Where will its steps be shortest in time?</source>
        <translation>Растојање комете од њеног сунца мења се између 1,9 и 0,1. Адаптивни метод бира кораке тако да сви праве приближно исту грешку. Где ће кораци најкраће трајати?</translation>
    </message>
    <message>
        <source>Far from the sun</source>
        <translation>Далеко од сунца</translation>
    </message>
    <message>
        <source>There the comet is slow and the force is weak and almost constant, so even a long step makes little error.</source>
        <translation>Тамо је комета спора, а сила слаба и скоро стална, па и дуг корак прави малу грешку.</translation>
    </message>
    <message>
        <source>Close to the sun</source>
        <translation>Близу сунца</translation>
    </message>
    <message>
        <source>There the comet is 19 times as fast and the force is 361 times as strong. The step falls from %1 to %2.</source>
        <translation>Тамо је комета 19 пута бржа, а сила 361 пут јача. Корак пада са %1 на %2.</translation>
    </message>
    <message>
        <source>They will be the same everywhere</source>
        <translation>Свуда ће бити исти</translation>
    </message>
    <message>
        <source>Equal errors do not mean equal steps. A step&apos;s error depends on how quickly the motion changes during it.</source>
        <translation>Једнаке грешке не значе једнаке кораке. Грешка корака зависи од тога колико се брзо кретање мења током њега.</translation>
    </message>
    <message>
        <source>How can a method know its error without the true solution? It takes the step in two ways, and uses their difference ε as an estimate. Dormand–Prince gets results of fifth and fourth order from the same slopes.

If ε is above the tolerance δ, the step is rejected and tried again. Either way, ε goes as h⁵, which tells the method what h to try next. The 0.9 is a safety margin.</source>
        <translation>Како метод може да зна своју грешку без тачног решења? Направи корак на два начина и њихову разлику ε узме као процену. Дорманд–Принс из истих нагиба добија резултате петог и четвртог реда.

Ако је ε изнад толеранције δ, корак се одбацује и понавља. У оба случаја ε је сразмерно h⁵, па метод зна које h следеће да проба. Чинилац 0,9 је сигурносна резерва.</translation>
    </message>
    <message>
        <source>For three orbits, Dormand–Prince evaluates the force %1 times. We give RK4 about the same budget, %2 evaluations, in equal steps. How does RK4 do?</source>
        <translation>За три обиласка Дорманд–Принс израчуна силу %1 пута. Методу RK4 дајемо приближно исти буџет, %2 израчунавања, у једнаким корацима. Како ће проћи RK4?</translation>
    </message>
    <message>
        <source>It loses the orbit</source>
        <translation>Изгубиће орбиту</translation>
    </message>
    <message>
        <source>At the closest pass, one step covers nearly three times the distance to the sun. RK4 ends with an error of %3, and Dormand–Prince with %4.</source>
        <translation>У најближем пролазу један корак пређе скоро троструко растојање до сунца. RK4 завршава с грешком %3, а Дорманд–Принс с грешком %4.</translation>
    </message>
    <message>
        <source>A little worse, as its order is lower</source>
        <translation>Мало горе, јер је нижег реда</translation>
    </message>
    <message>
        <source>The order is not the trouble. Most of its steps are spent where little happens, and too few are left for the sharp turn.</source>
        <translation>Није невоља у реду тачности. Већину корака троши тамо где се мало тога дешава, па их премало остаје за оштар заокрет.</translation>
    </message>
    <message>
        <source>Better, as it wastes no rejected steps</source>
        <translation>Боље, јер нема одбачених корака</translation>
    </message>
    <message>
        <source>Dormand–Prince does throw away %5 tries. But it spends the rest where they matter, and its error is only %4.</source>
        <translation>Дорманд–Принс заиста одбацује покушаје, укупно %5. Али остале троши тамо где су важни, па му је грешка само %4.</translation>
    </message>
    <message>
        <source>The step dips at each pass of the sun, and each × is a rejected try. Now look at the error: it ends at %1, though the tolerance is 0.000001.

A tolerance limits the error of one step, not of the run. Small errors change the period, and the comet drifts out of phase. To check a result, repeat it with a tighter tolerance: a thousand times tighter gives %2 here.</source>
        <translation>Корак се скраћује при сваком пролазу поред сунца, а сваки × је одбачен покушај. Погледајте сада грешку: на крају је %1, иако је толеранција 0,000001.

Толеранција ограничава грешку једног корака, а не целе симулације. Мале грешке мењају период, па комета све више одступа у фази. Резултат проверите тако што ћете га поновити са строжом толеранцијом: хиљаду пута строжа овде даје %2.</translation>
    </message>
    <message>
        <source>In the table of bodies, change the comet&apos;s velocity along y to −0.725, which makes the orbit almost a circle. What becomes of the steps? Then try −0.05.</source>
        <translation>У табели „Тела“ промените y-компоненту брзине комете на −0,725, чиме орбита постаје скоро кружна. Шта бива с корацима? Затим пробајте −0,05.</translation>
    </message>
    <message>
        <source>Error is not instability</source>
        <translation>Грешка није нестабилност</translation>
    </message>
    <message>
        <source>This field carries a particle round a circle of radius 1. Euler&apos;s method follows the field&apos;s arrow for one step at a time. With a very short step, where is the particle after one turn?</source>
        <translation>Ово поље носи честицу по кружници полупречника 1. Ојлеров метод прати стрелицу поља, корак по корак. Где је честица после једног обиласка, ако је корак веома кратак?</translation>
    </message>
    <message>
        <source>Back on the circle</source>
        <translation>Поново на кружници</translation>
    </message>
    <message>
        <source>A step along a tangent always ends outside the circle, however short it is. A shorter step makes the miss smaller, but never zero.</source>
        <translation>Корак дуж тангенте увек се завршава ван кружнице, ма колико био кратак. Краћи корак смањује промашај, али никад до нуле.</translation>
    </message>
    <message>
        <source>A little inside the circle</source>
        <translation>Мало унутар кружнице</translation>
    </message>
    <message>
        <source>A chord would cut inside. But Euler&apos;s method follows the tangent, and all of a tangent but one point lies outside.</source>
        <translation>Тетива би зашла унутра. Али Ојлеров метод прати тангенту, а она је, осим једне тачке, цела споља.</translation>
    </message>
    <message>
        <source>A little outside the circle</source>
        <translation>Мало изван кружнице</translation>
    </message>
    <message>
        <source>By Pythagoras, each step multiplies the radius by √(1 + h²). With h = 0.01 the particle misses its true place by %1.</source>
        <translation>По Питагориној теореми, сваки корак множи полупречник са √(1 + h²). За h = 0,01 честица промашује тачан положај за %1.</translation>
    </message>
    <message>
        <source>Steps of 0.1, 0.05 and 0.025 miss by %1, %2 and %3 after one turn.

This is error. All three runs go round as they should, each halving of the step about halves the miss, and there is no step at which the behaviour suddenly changes.</source>
        <translation>Кораци 0,1; 0,05 и 0,025 после једног обиласка промашују за %1; %2 и %3.

То је грешка. Све три симулације круже како треба, упола краћи корак даје приближно упола мањи промашај, и ни при једном кораку понашање се не мења нагло.</translation>
    </message>
    <message>
        <source>A feather drifts sideways and settles towards y = 0 by the law y′ = −5y. It starts at y = 1. What does Euler&apos;s method do with h = 0.5?</source>
        <translation>Перо плови у страну и смирује се ка y = 0 по закону y′ = −5y. Полази од y = 1. Шта даје Ојлеров метод за h = 0,5?</translation>
    </message>
    <message>
        <source>It settles, but too slowly</source>
        <translation>Смирује се, али преспоро</translation>
    </message>
    <message>
        <source>Take one step: 1 − 0.5·5·1 = %1. That is past zero, and farther from it than the start.</source>
        <translation>Направите један корак: 1 − 0,5·5·1 = %1. То је с друге стране нуле, и даље од ње него на почетку.</translation>
    </message>
    <message>
        <source>It zigzags ever wider</source>
        <translation>Иде у све шири цикцак</translation>
    </message>
    <message>
        <source>Each step multiplies y by 1 − 5h. That gives %1, then %2, then %3: every correction overshoots by more.</source>
        <translation>Сваки корак множи y са 1 − 5h. То даје %1, па %2, па %3: свака поправка пребацује све више.</translation>
    </message>
    <message>
        <source>It zigzags, and then settles</source>
        <translation>Иде у цикцак, па се смири</translation>
    </message>
    <message>
        <source>That needs a factor between −1 and 0. Here the factor 1 − 5h is %1, so each swing is wider than the last.</source>
        <translation>За то чинилац мора бити између −1 и 0. Овде је чинилац 1 − 5h једнак %1, па је сваки отклон већи од претходног.</translation>
    </message>
    <message>
        <source>With h = 0.1 the feather settles. With h = 0.3 it zigzags and still settles. With h = 0.5 it is at y = %1 after 3 s, when it should be almost at zero.

This is instability. Past a sharp threshold, each step magnifies the error of the step before, and the result has nothing to do with the true motion.</source>
        <translation>За h = 0,1 перо се смирује. За h = 0,3 иде у цикцак, али се ипак смирује. За h = 0,5 после 3 s је на y = %1, а требало би да је скоро на нули.

То је нестабилност. Преко оштрог прага сваки корак увећава грешку претходног, и резултат више нема везе с правим кретањем.</translation>
    </message>
    <message>
        <source>On y′ = λy, an Euler step multiplies y by R = 1 + hλ. Nothing grows while hλ lies in the shaded disc, the stability region.

The feather has λ = −5, so its dot leaves the disc at h = 0.4.

The circle has λ = ±i, just outside the disc at any step. But there |R| exceeds 1 by only about h²/2, so the growth in one turn fades away with h.</source>
        <translation>За y′ = λy Ојлеров корак множи y са R = 1 + hλ. Ништа не расте док је hλ у осенченом кругу, области стабилности.

За перо је λ = −5, па његова тачка излази из круга при h = 0,4.

За кружницу је λ = ±i, што је при сваком кораку тик изван круга. Али ту |R| премашује 1 само за око h²/2, па раст током једног обиласка ишчезава заједно са h.</translation>
    </message>
    <message>
        <source>At h = 0.4 the zigzag neither grows nor fades. Try 0.39 and 0.41, and watch the dot. Then set the rate to 20: what is the longest stable step now?</source>
        <translation>За h = 0,4 цикцак нити расте нити слаби. Пробајте 0,39 и 0,41 и пратите тачку. Затим поставите „Коефицијент k“ на 20: који је сада најдужи стабилан корак?</translation>
    </message>
    <message>
        <source>Euler&apos;s method by hand</source>
        <translation>Ојлеров метод ручно</translation>
    </message>
    <message>
        <source>A differential equation gives the slope at every point, and an initial value says where to start. Euler&apos;s method follows the slope for a step h, then asks for the slope again.

Take y′ = y with y(0) = 1, and h = 0.5. The slope at the start is 1, so the first step leads to 1 + 0.5·1 = %1.</source>
        <translation>Диференцијална једначина даје нагиб у свакој тачки, а почетна вредност каже одакле се полази. Ојлеров метод прати нагиб током корака h, па га поново рачуна.

Узмимо y′ = y, y(0) = 1 и h = 0,5. Нагиб на почетку је 1, па први корак води у 1 + 0,5·1 = %1.</translation>
    </message>
    <message>
        <source>At t = 0.5 the method has y = %1. Take the second step with a pencil, still with y′ = y and h = 0.5. What does it give at t = 1?</source>
        <translation>У t = 0,5 метод има y = %1. Израчунајте други корак оловком, и даље за y′ = y и h = 0,5. Шта се добија у t = 1?</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>That keeps the first slope, 1. Each step takes a new slope at its own start, and here that is y = %1.</source>
        <translation>Тако се задржава први нагиб, 1. Сваки корак узима нов нагиб на свом почетку, а овде је то y = %1.</translation>
    </message>
    <message>
        <source>%2</source>
        <translation>%2</translation>
    </message>
    <message>
        <source>The slope is now %1, so the step gives %1 + 0.5·%1 = %2.</source>
        <translation>Нагиб је сада %1, па корак даје %1 + 0,5·%1 = %2.</translation>
    </message>
    <message>
        <source>%3</source>
        <translation>%3</translation>
    </message>
    <message>
        <source>That is e, the true value. The method does not know the solution; it only follows straight lines.</source>
        <translation>То је e, тачна вредност. Метод не зна решење; он само прати праве линије.</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>That adds the whole slope. A slope is a change per unit of time, so it must be multiplied by h.</source>
        <translation>Тако се додаје цео нагиб. Нагиб је промена у јединици времена, па се мора помножити са h.</translation>
    </message>
    <message>
        <source>Take two more steps, and check them against the table. At t = 2 Euler has %1 where the true value is %2, an error of %3.

It falls short for two reasons. The true curve bends upwards, away from each tangent. And every step after the first starts too low, where the slope is too small as well.</source>
        <translation>Направите још два корака и упоредите их с табелом. У t = 2 Ојлер даје %1, а тачна вредност је %2, па је грешка %3.

Подбацује из два разлога. Тачна крива се повија навише, даље од сваке тангенте. Уз то, сваки корак после првог полази прениско, где је и нагиб премали.</translation>
    </message>
    <message>
        <source>With h = 0.1, the error at t = 1 is %1. What happens to it with h = 0.05?</source>
        <translation>За h = 0,1 грешка у t = 1 износи %1. Шта бива с њом за h = 0,05?</translation>
    </message>
    <message>
        <source>It falls to about a half</source>
        <translation>Пада отприлике на половину</translation>
    </message>
    <message>
        <source>It is %2. Each step makes about a quarter of the error, but there are twice as many steps.</source>
        <translation>Износи %2. Сваки корак прави око четири пута мању грешку, али корака има двоструко више.</translation>
    </message>
    <message>
        <source>It falls to about a quarter</source>
        <translation>Пада отприлике на четвртину</translation>
    </message>
    <message>
        <source>That is true of one step&apos;s error. But it now takes twice as many steps to reach t = 1, and the error there is %2.</source>
        <translation>То важи за грешку једног корака. Али до t = 1 сада треба двоструко више корака, па је грешка тамо %2.</translation>
    </message>
    <message>
        <source>It grows, since there are more steps</source>
        <translation>Расте, јер има више корака</translation>
    </message>
    <message>
        <source>There are twice as many, but each is about four times as accurate. The error falls to %2.</source>
        <translation>Има их двоструко више, али је сваки око четири пута тачнији. Грешка пада на %2.</translation>
    </message>
    <message>
        <source>On this equation each step multiplies y by 1 + h, while the true solution is multiplied by exp(h). The method keeps the first two terms of the series and drops the rest, about h²/2.

It takes 1/h steps to reach t = 1, so the error there is proportional to h. Euler&apos;s method is of first order: one more correct digit costs ten times the work.</source>
        <translation>У овој једначини сваки корак множи y са 1 + h, док се тачно решење множи са exp(h). Метод задржава прва два члана реда, а остатак, око h²/2, одбацује.

До t = 1 треба 1/h корака, па је грешка тамо сразмерна h. Ојлеров метод је првог реда: још једна тачна цифра кошта десет пута више рада.</translation>
    </message>
    <message>
        <source>Which step brings the error at t = 1 down to 0.01? Estimate it from error ≈ e·h/2, then set the step and read the table. Choose a step that divides 1.</source>
        <translation>Који корак спушта грешку у t = 1 на 0,01? Процените га из односа грешка ≈ e·h/2, па га задајте и погледајте табелу. Изаберите корак који се у 1 садржи цео број пута.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Догађаји</translation>
    </message>
    <message>
        <source>Between two bounces the ball flies by a simple formula. Only at a bounce does anything new happen. Such an instant is an event.

So the program solves for the time τ until the next impact, jumps there, reverses the velocity and multiplies it by the restitution e. Then it predicts again. Its work depends on the number of events, and not on the time between them.</source>
        <translation>Између два одскока лоптица лети по једноставној формули. Нешто ново дешава се само при одскоку. Такав тренутак је догађај.

Зато програм израчуна време τ до следећег удара, скочи на тај тренутак, окрене брзину и помножи је коефицијентом реституције e. Затим поново предвиђа. Посао зависи од броја догађаја, а не од времена између њих.</translation>
    </message>
    <message>
        <source>With e = 0.5, the ball left the floor at %1 m/s, half the speed at which it landed. Now it is at the top of that hop, at %2 m.

The inspector shows how the next impact was predicted. The quadratic has two roots: one is the bounce that has just happened, and the other is the one to come.</source>
        <translation>Уз e = 0,5 лоптица је одскочила брзином %1 m/s, упола мањом од оне којом је пала. Сада је на врху тог скока, на %2 m.

Панел „Унутар корака“ показује како је предвиђен следећи удар. Квадратна једначина има два корена: један је одскок који се управо десио, а други онај који следи.</translation>
    </message>
    <message>
        <source>The first fall takes 1 s, and so does the first hop. Each bounce halves the speed, and with it the duration of the next hop. When does the ball stop bouncing?</source>
        <translation>Први пад траје 1 s, колико и први скок. Сваки одскок преполови брзину, а с њом и трајање следећег скока. Када лоптица престаје да скаче?</translation>
    </message>
    <message>
        <source>At 3 s, after infinitely many bounces</source>
        <translation>У 3 s, после бесконачно много одскока</translation>
    </message>
    <message>
        <source>The times add up to 1 + 1 + 1/2 + 1/4 + … = 3 s. There are %1 bounces by 2.9 s, %2 by 2.999 s and %3 by 2.99999 s.</source>
        <translation>Збир времена је 1 + 1 + 1/2 + 1/4 + … = 3 s. Број одскока до 2,9 s је %1, до 2,999 s је %2, а до 2,99999 s је %3.</translation>
    </message>
    <message>
        <source>Never: half of a speed is never zero</source>
        <translation>Никад: половина брзине никад није нула</translation>
    </message>
    <message>
        <source>There is indeed no last bounce. But infinitely many hops can fit into a finite time, if their times form a convergent series.</source>
        <translation>Последњег одскока заиста нема. Али бесконачно много скокова може да стане у коначно време, ако њихова трајања чине конвергентан ред.</translation>
    </message>
    <message>
        <source>After a few bounces, when its energy is spent</source>
        <translation>После неколико одскока, кад потроши енергију</translation>
    </message>
    <message>
        <source>A bounce takes three quarters of the energy of the hop, never all of it. By 2.99999 s there have been %3 bounces, and more follow.</source>
        <translation>Одскок односи три четвртине енергије скока, никад сву. До 2,99999 s било је %3 одскока, а следи их још.</translation>
    </message>
    <message>
        <source>The hops form a geometric series, so they end at a finite time. A program that insisted on handling every event would never get past it.

It needs one more rule. Korak puts the ball to rest once a hop is too short to show in the digits of t. From then on the ball only slides.</source>
        <translation>Скокови чине геометријски ред, па се завршавају у коначном тренутку. Програм који би упорно обрађивао сваки догађај никад не би прошао тај тренутак.

Треба му још једно правило. Korak умири лоптицу чим скок постане прекратак да би се видео у цифрама времена t. Од тада лоптица само клизи.</translation>
    </message>
    <message>
        <source>The first fall still takes 1 s. Work out when the ball will come to rest with a restitution of 0.8, then set it and check. Which restitution gives exactly 7 s?</source>
        <translation>Први пад и даље траје 1 s. Израчунајте када ће се лоптица умирити уз коефицијент реституције 0,8, па га задајте и проверите. Који коефицијент даје тачно 7 s?</translation>
    </message>
    <message>
        <source>Fluids: particles, grids and both</source>
        <translation>Флуиди: честице, мреже и обоје</translation>
    </message>
    <message>
        <source>A column of water collapses, computed in three ways: by particles that move with the water, by a grid that stands still while the water passes, and by both.

The chart compares the front with an experiment by Martin and Moyce. At 0.108 s they measured about 0.13 m; the runs give %1, %2 and %3 m. The methods agree on the bulk of the flow, and differ in the splashes.</source>
        <translation>Рушење стуба воде рачунамо на три начина: честицама које се крећу с водом, мрежом која мирује док вода пролази, и спојем та два.

График пореди фронт с огледом Мартина и Мојса. У 0,108 s они су измерили око 0,13 m; симулације дају %1; %2 и %3 m. Методи се слажу у главнини тока, а разликују у прскању.</translation>
    </message>
    <message>
        <source>Particles carry the mass, so none is lost, and the surface is simply where they end. The hard part is to keep water from compressing.

Each particle estimates its density ρ from its neighbours, with a weight W that falls with distance. Position-based fluids treat that density like the length of a rope&apos;s link: let the particles fly, then move them apart where they are too dense.</source>
        <translation>Честице носе масу, па се она не губи, а површина је просто тамо где честица више нема. Тешко је спречити да се вода сабија.

Свака честица процењује своју густину ρ из суседа, с тежином W која опада с растојањем. Флуиди засновани на положајима поступају с том густином као с дужином везе у ужету: пусте честице да лете, па их размакну где су прегусте.</translation>
    </message>
    <message>
        <source>A grid stores the velocity u at fixed places. A step first carries the velocity along with the flow: each place looks back to where its fluid came from, and interpolates there. This is advection.

Then it solves for the pressure p that makes as much leave each cell as enters it. Neighbours are known in advance, and the fluid does not compress.</source>
        <translation>Мрежа на непокретним местима чува брзину u. Корак најпре преноси брзину струјањем: свако место гледа одакле је његов флуид дошао и тамо интерполира. То је адвекција.

Затим налази притисак p при коме из сваке ћелије истиче онолико колико у њу утиче. Суседи су унапред познати, а флуид се не сабија.</translation>
    </message>
    <message>
        <source>These vortices have no viscosity, so they should spin for ever with an energy of %1 J/kg. What happens to their energy on a grid of 32 by 32 cells?</source>
        <translation>Ови вртлози немају вискозност, па би требало да се врте вечно, с енергијом %1 J/kg. Шта бива с њиховом енергијом на мрежи од 32 × 32 ћелије?</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Остаје иста</translation>
    </message>
    <message>
        <source>It does in the model. But the grid only keeps the flow from compressing; nothing in the method keeps its energy.</source>
        <translation>У моделу, да. Али мрежа само спречава сабијање флуида; ништа у методу не чува енергију.</translation>
    </message>
    <message>
        <source>It grows, as with Euler&apos;s spring</source>
        <translation>Расте, као код Ојлерове опруге</translation>
    </message>
    <message>
        <source>An interpolated value lies between its neighbours, so advection cannot make a new peak. It can only wear peaks down.</source>
        <translation>Интерполирана вредност лежи између суседних, па адвекција не може да створи нов врх. Може само да снизи постојеће.</translation>
    </message>
    <message>
        <source>It drains away</source>
        <translation>Постепено нестаје</translation>
    </message>
    <message>
        <source>Each interpolation averages neighbours, which acts like viscosity. After 5 s, %2 J/kg is left. This is numerical diffusion.</source>
        <translation>Свака интерполација усредњава суседе, што делује као вискозност. После 5 s остаје %2 J/kg. То је нумеричка дифузија.</translation>
    </message>
    <message>
        <source>The material point method uses both. Particles p carry mass, velocity and deformation, so nothing has to be advected on a grid. In each step they hand mass and momentum to the nearby nodes i, with weights w. The grid applies the forces, and hands the velocity back.

Water, jelly and snow differ only in how a particle turns its deformation into stress.</source>
        <translation>Метод материјалних тачака користи обоје. Честице p носе масу, брзину и деформацију, па адвекција на мрежи није потребна. У сваком кораку оне предају масу и импулс оближњим чворовима (индекс i), уз тежине w. Мрежа примени силе и врати им брзину.

Вода, желе и снег разликују се само по томе како честица деформацију претвара у напон.</translation>
    </message>
    <message>
        <source>The formula: jump to any time</source>
        <translation>Формула: скок на било који тренутак</translation>
    </message>
    <message>
        <source>A ball is let go from H = 5 m, with g = 10 m/s². Its equation can be solved on paper, so the program only has to put t into the solution.

At 0.6 s the height is %1 m and the velocity is %2 m/s. No earlier instant was computed on the way. The height chart is one parabola, repeated after each elastic bounce.</source>
        <translation>Лоптица је пуштена с висине H = 5 m, уз g = 10 m/s². Њена једначина може се решити на папиру, па програм само уврсти t у решење.

У 0,6 s висина је %1 m, а брзина %2 m/s. Успут није израчунат ниједан ранији тренутак. График висине је једна парабола, која се понавља после сваког еластичног одскока.</translation>
    </message>
    <message>
        <source>The fall from 5 m takes 1 s, and a bounce loses nothing. Where is the ball at t = 1001.5 s?</source>
        <translation>Пад са 5 m траје 1 s, а при одскоку се ништа не губи. Где је лоптица у t = 1001,5 s?</translation>
    </message>
    <message>
        <source>At %1 m, on the way down</source>
        <translation>На %1 m, и пада</translation>
    </message>
    <message>
        <source>That is half a second after a top, as at 1000.5 s. The ball lands at 1001 s, so by 1001.5 s it is rising.</source>
        <translation>Тако је пола секунде после врха, рецимо у 1000,5 s. Лоптица удара о под у 1001 s, па се у 1001,5 s пење.</translation>
    </message>
    <message>
        <source>At %1 m, on the way up</source>
        <translation>На %1 m, и пење се</translation>
    </message>
    <message>
        <source>The motion repeats every 2 s, so there is a top at 1002 s. Half a second before it the ball is rising at %2 m/s.</source>
        <translation>Кретање се понавља на сваке 2 s, па је врх у 1002 s. Пола секунде пре тога лоптица се пење брзином %2 m/s.</translation>
    </message>
    <message>
        <source>At 2.5 m, half way up</source>
        <translation>На 2,5 m, на пола пута навише</translation>
    </message>
    <message>
        <source>Half the time is not half the height. The ball is fastest near the floor, and climbs three quarters of the way in the first half second.</source>
        <translation>Пола времена није пола висине. Лоптица је најбржа при поду, па за првих пола секунде пређе три четвртине пута.</translation>
    </message>
    <message>
        <source>Here is that instant, after %1 bounces. The formula gives %2 m, for the same work as at any other time.

The second run gets there by ticks of 0.01 s. It finds %3 m too, but only after %4 steps, because each state comes from the one before. Twice as far would cost it twice as much.</source>
        <translation>Ево тог тренутка, после %1 одскока. Формула даје %2 m, уз исти рад као за било који други тренутак.

Друга симулација стиже дотле откуцајима од 0,01 s. И она налази %3 m, али тек после %4 корака, јер свако стање следи из претходног. Двоструко даљи тренутак коштао би је двоструко више.</translation>
    </message>
    <message>
        <source>The bounces are folded into the formula. With the period T, find the number n of the nearest top and the time τ from that top. The rest is one free fall.

A formula has no step, so no error piles up. But few models have one: a double pendulum has none, and neither have three bodies under gravity. We use the formulas that exist to test the methods that work without them.</source>
        <translation>Одскоци су уграђени у формулу. Помоћу периода T нађемо редни број n најближег врха и време τ од тог врха. Остаје само један слободан пад.

Формула нема корак, па се грешка не гомила. Али мало модела има формулу: нема је двоструко клатно, као ни три тела под гравитацијом. Формулама које постоје проверавамо методе који раде без њих.</translation>
    </message>
    <message>
        <source>Frames are not ticks</source>
        <translation>Фрејмови нису откуцаји</translation>
    </message>
    <message>
        <source>A frame is one picture on the screen. A tick is one step of the physics.

A game takes one tick of 1/60 s in each frame. At 60 frames a second its ball moves %1 m sideways in a second. How far does it move in a second at 144 frames a second?</source>
        <translation>Фрејм је једна слика на екрану. Откуцај је један корак физике.

Игра у сваком фрејму направи један откуцај од 1/60 s. При 60 фрејмова у секунди лоптица за секунду пређе %1 m у страну. Колико пређе за секунду при 144 фрејма у секунди?</translation>
    </message>
    <message>
        <source>%1 m, only more smoothly</source>
        <translation>%1 m, само без трзаја</translation>
    </message>
    <message>
        <source>That is what should happen. But this loop counts frames and never looks at the clock, so more frames mean more ticks.</source>
        <translation>Тако би требало да буде. Али ова петља броји фрејмове и не гледа на сат, па више фрејмова значи више откуцаја.</translation>
    </message>
    <message>
        <source>%2 m</source>
        <translation>%2 m</translation>
    </message>
    <message>
        <source>In one real second it takes 144 ticks of 1/60 s, which is 2.4 s of simulated time. The whole game runs too fast.</source>
        <translation>За једну стварну секунду направи 144 откуцаја од 1/60 s, што је 2,4 s симулираног времена. Цела игра тече пребрзо.</translation>
    </message>
    <message>
        <source>Less than %1 m</source>
        <translation>Мање од %1 m</translation>
    </message>
    <message>
        <source>Each frame is shorter, but its tick is still 1/60 s. The ball moves as far in each frame as before, and there are more frames.</source>
        <translation>Фрејм је краћи, али његов откуцај и даље износи 1/60 s. Лоптица по фрејму пређе колико и раније, а фрејмова је више.</translation>
    </message>
    <message>
        <source>An easy repair: let each step be as long as its frame. The speed is now right on every screen.

One computer has frames of 16 ms. On another they alternate between 8 ms and 24 ms. Both use Euler&apos;s method. After 0.32 s, are the two balls at the same height?</source>
        <translation>Лака поправка: нека сваки корак траје колико и његов фрејм. Брзина је сада исправна на сваком екрану.

На једном рачунару фрејмови трају 16 ms, а на другом наизменично 8 ms и 24 ms. Оба користе Ојлеров метод. Да ли су после 0,32 s обе лоптице на истој висини?</translation>
    </message>
    <message>
        <source>Yes: the same time has passed</source>
        <translation>Да: протекло је исто време</translation>
    </message>
    <message>
        <source>The true height depends only on the time, but the error depends on the steps. The balls are at %1 m and %2 m.</source>
        <translation>Тачна висина зависи само од времена, али грешка зависи од корака. Лоптице су на %1 m и %2 m.</translation>
    </message>
    <message>
        <source>Yes: short and long steps cancel</source>
        <translation>Да: кратки и дуги кораци се потиру</translation>
    </message>
    <message>
        <source>A step&apos;s error grows as h², so a long step adds more than a short one saves: 8² + 24² is more than 16² + 16².</source>
        <translation>Грешка корака расте као h², па дуг корак дода више него што кратак уштеди: 8² + 24² је веће од 16² + 16².</translation>
    </message>
    <message>
        <source>No: the steps change the result</source>
        <translation>Не: кораци мењају резултат</translation>
    </message>
    <message>
        <source>They are at %1 m and %2 m. The result now depends on how busy the computer was, so no run can be repeated exactly.</source>
        <translation>Налазе се на %1 m и %2 m. Резултат сада зависи од оптерећења рачунара, па се ниједна симулација не може тачно поновити.</translation>
    </message>
    <message>
        <source>The sound repair keeps h fixed. Each frame adds its length Δt to a store A of time still to be simulated. Take as many whole ticks n as fit, and carry the rest over.

A frame may get several ticks or none, as the chart shows for 25 and 144 frames a second. Both runs go through the same states. They keep up with real time as long as a tick takes less than h to compute.</source>
        <translation>Права поправка држи h фиксним. Сваки фрејм додаје своје трајање Δt залихи A времена које тек треба симулирати. Направимо онолико целих откуцаја n колико у њу стаје, а остатак пренесемо.

Фрејм може добити више откуцаја или ниједан, што график показује за 25 и 144 фрејма у секунди. Обе симулације пролазе кроз иста стања. Прате реално време док год рачунање откуцаја траје краће од h.</translation>
    </message>
    <message>
        <source>A simulation is deterministic if the same start and inputs always give the same states. Even these random balls are: their places come from a generator that starts from one number, the seed.

All three runs have uneven frames. The first two use a fixed step, and agree to the last bit. The third steps by its frames, and collisions magnify the difference until it is another motion.</source>
        <translation>Симулација је детерминистичка ако исто почетно стање и исте корисникове акције увек дају иста стања. Такве су чак и ове насумичне лоптице: њихове положаје даје генератор који полази од једног броја, семена.

Све три симулације имају неједнаке фрејмове. Прве две користе фиксни корак и слажу се до последњег бита. У трећој кораци прате фрејмове, а судари увећавају разлику док не настане сасвим друго кретање.</translation>
    </message>
    <message>
        <source>Note where the balls end up. Change the seed to 2, then back to 1: does the same picture return? Now change the temperature from 3 to 3.001 and compare again.</source>
        <translation>Запамтите где лоптице заврше. Промените семе генератора на 2, па га вратите на 1: да ли се враћа иста слика? Сада промените температуру са 3 на 3,001 и поново упоредите.</translation>
    </message>
    <message>
        <source>A box of balls in real time</source>
        <translation>Кутија с лоптицама у реалном времену</translation>
    </message>
    <message>
        <source>Ten thousand balls, on ticks of 5 ms. To keep up with real time, the computer must finish 200 ticks in every second, and draw as well.

The real-time figures show how yours is doing: ticks and frames in a second, and the time spent on moving, colliding and drawing. Whatever they say, the collisions are elastic and the energy stays at %1 J.</source>
        <translation>Десет хиљада лоптица, уз откуцаје од 5 ms. Да би пратио реално време, рачунар сваке секунде мора да заврши 200 откуцаја, а уз то и да црта.

Подаци о реалном времену показују како се ваш сналази: откуцаје и фрејмове у секунди, и време утрошено на кретање, сударе и цртање. Шта год они показали, судари су еластични и енергија остаје %1 J.</translation>
    </message>
    <message>
        <source>Moving N balls is cheap. Finding those that touch is not: testing every pair would take 50 million tests in each tick.

So the box is cut into cells at least one diameter wide. A ball can touch only those in its own cell and the 26 around it. At a given density that is a fixed number of tests for each ball, and the work grows as N rather than N².</source>
        <translation>Померити N лоптица је јефтино. Наћи оне које се додирују није: за све парове требало би 50 милиона провера у сваком откуцају.

Зато се кутија дели на ћелије широке бар један пречник. Лоптица може да додирне само оне у својој ћелији и у 26 околних. При датој густини то је сталан број провера по лоптици, па посао расте као N, а не као N².</translation>
    </message>
    <message>
        <source>The solver takes fixed ticks in one thread, and the window draws in another. On a weak graphics card the window manages 5 frames a second instead of 60. How does that change the state at t = 2 s?</source>
        <translation>Решавач прави фиксне откуцаје у једној нити, а прозор црта у другој. На слабој графичкој картици прозор постиже 5 фрејмова у секунди уместо 60. Како то мења стање у t = 2 s?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Никако</translation>
    </message>
    <message>
        <source>The ticks are the same, and drawing only reads their result. These two runs, at 60 and 5 frames a second, agree to the last bit.</source>
        <translation>Откуцаји су исти, а цртање само чита њихов резултат. Ове две симулације, при 60 и 5 фрејмова у секунди, слажу се до последњег бита.</translation>
    </message>
    <message>
        <source>More collisions are missed</source>
        <translation>Пропушта се више судара</translation>
    </message>
    <message>
        <source>Contacts are tested at every tick, not at every frame. You see fewer of the states, but all of them are computed.</source>
        <translation>Додири се проверавају у сваком откуцају, а не у сваком фрејму. Видите мање стања, али се сва рачунају.</translation>
    </message>
    <message>
        <source>The balls have gone a twelfth as far</source>
        <translation>Лоптице пређу дванаест пута краћи пут</translation>
    </message>
    <message>
        <source>That happens with one tick in each frame. Here the solver does not wait for the window, and takes its %1 ticks either way.</source>
        <translation>Тако је уз један откуцај по фрејму. Овде решавач не чека прозор и у оба случаја направи својих %1 откуцаја.</translation>
    </message>
    <message>
        <source>If the window reads the balls while the solver writes them, it may draw half from one tick and half from the next: a state that never existed. This is a data race.

A lock lets only one thread at the balls at a time. The picture is now whole, but the threads take turns. With S the time to compute a frame&apos;s ticks and D the time to draw it, a frame takes their sum, as it would with one thread.</source>
        <translation>Ако прозор чита лоптице док их решавач уписује, може да нацрта пола из једног откуцаја, а пола из следећег: стање које никад није постојало. То је трка за подацима.

Брава пушта до лоптица само по једну нит. Слика је сада исправна, али нити раде наизменично. Ако је S време рачунања откуцаја једног фрејма, а D време његовог цртања, фрејм траје колико њихов збир, као и с једном нити.</translation>
    </message>
    <message>
        <source>Better: between two ticks the solver copies what the window needs, at a small cost C, and hands it over. Nobody changes this snapshot again, so it needs no lock, and both threads work at once.

Korak does this, and sends a new snapshot only when the last has been taken. A slow window skips states. A slow solver falls behind real time, but never lengthens its step.</source>
        <translation>Боље решење: између два откуцаја решавач, уз мали трошак C, копира оно што прозору треба и преда му. Тај снимак стања више нико не мења, па брава није потребна и обе нити раде истовремено.

Korak ради управо тако, а нов снимак шаље тек кад је претходни преузет. Спор прозор прескаче стања. Спор решавач касни за реалним временом, али никад не продужава корак.</translation>
    </message>
    <message>
        <source>Use the two sliders by the real-time figures. Slow each frame by 100 ms, and watch the ticks in a second. Then slow each tick instead. Which of the two makes the run fall behind?</source>
        <translation>Употребите два клизача уз податке о реалном времену. Успорите цртање за 100 ms по фрејму и пратите број откуцаја у секунди. Затим уместо цртања успорите решавач. У ком случају симулација касни?</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Крута тела</translation>
    </message>
    <message>
        <source>Two equal blocks of 1 kg float at rest. The same constant force of 0.5 N acts on each: on the first at its centre of mass, on the second at a point on its edge. Whose centre has gone farther after 2 s?</source>
        <translation>Два једнака квадра од 1 kg лебде и мирују. На сваки делује иста стална сила од 0,5 N: на први у центру масе, а на други у тачки на ивици. Чији ће центар даље одмаћи за 2 s?</translation>
    </message>
    <message>
        <source>The first: the second spends force on turning</source>
        <translation>Првог: други троши силу на обртање</translation>
    </message>
    <message>
        <source>A force is not shared between moving and turning. It does both in full, and each centre goes %1 m.</source>
        <translation>Сила се не дели на померање и обртање. Обоје чини у пуној мери, и сваки центар пређе %1 m.</translation>
    </message>
    <message>
        <source>The second: it has leverage</source>
        <translation>Другог: има полугу</translation>
    </message>
    <message>
        <source>The lever arm gives a torque, which turns the block. It adds nothing to the total force, and each centre goes %1 m.</source>
        <translation>Крак силе даје момент, који обрће квадар. Укупној сили ништа не додаје, и сваки центар пређе %1 m.</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ниједног</translation>
    </message>
    <message>
        <source>The centre of mass obeys F = m·a wherever the force acts. The first goes %1 m, and the second %2 m.</source>
        <translation>За центар масе важи F = m·a, ма где сила деловала. Први пређе %1 m, а други %2 m.</translation>
    </message>
    <message>
        <source>The centres keep level, but the second block also turns. After 2 s it has a kinetic energy of %2 J, against %1 J for the first.

The extra energy is not free. As the block turns, the point where the force acts moves farther than the centre does, so the same force does more work.</source>
        <translation>Центри иду упоредо, али се други квадар и обрће. После 2 s његова кинетичка енергија је %2 J, наспрам %1 J код првог.

Вишак енергије није бесплатан. Док се квадар обрће, нападна тачка силе прелази дужи пут од центра, па иста сила врши већи рад.</translation>
    </message>
    <message>
        <source>A rigid body adds two things to a particle&apos;s state: an orientation, kept as a unit quaternion q, and an angular velocity ω. That makes 13 numbers.

The torque τ turns the body as the force moves it. But the inertia I differs from axis to axis, and the axes turn with the body. Written along those axes, the law gains a term by which ω can change with no torque at all.</source>
        <translation>Круто тело стању честице додаје две ствари: оријентацију, која се чува као јединични кватернион q, и угаону брзину ω. То је укупно 13 бројева.

Момент силе τ обрће тело као што га сила помера. Али момент инерције I разликује се од осе до осе, а осе се обрћу с телом. Записан у тим осама, закон добија члан због кога се ω може мењати и без икаквог момента силе.</translation>
    </message>
    <message>
        <source>A block shaped like a book spins freely at 6 rad/s, almost exactly about one of its three axes. No force acts on it. About which axis does it fail to keep spinning steadily?</source>
        <translation>Квадар облика књиге слободно се обрће брзином 6 rad/s, скоро тачно око једне од своје три осе. На њега не делује никаква сила. Око које осе не успева да се обрће постојано?</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>Око најдуже</translation>
    </message>
    <message>
        <source>That axis has the least inertia, and the spin about it is stable. In the first run it is still %1 rad/s after 3.5 s.</source>
        <translation>За ту осу момент инерције је најмањи, и обртање је стабилно. У првој симулацији угаона брзина је и после 3,5 s још %1 rad/s.</translation>
    </message>
    <message>
        <source>The middle one</source>
        <translation>Око средње</translation>
    </message>
    <message>
        <source>A small wobble grows exponentially until the block turns over. In the second run the spin about that axis is %2 rad/s after 3.5 s.</source>
        <translation>Мали поремећај расте експоненцијално док се квадар не преврне. У другој симулацији угаона брзина око те осе после 3,5 s износи %2 rad/s.</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>Око најкраће</translation>
    </message>
    <message>
        <source>That axis has the most inertia, and the spin about it is stable. In the third run it is still %3 rad/s after 3.5 s.</source>
        <translation>За ту осу момент инерције је највећи, и обртање је стабилно. У трећој симулацији угаона брзина је и после 3,5 s још %3 rad/s.</translation>
    </message>
    <message>
        <source>None: nothing acts on it</source>
        <translation>Нема такве: на њега ништа не делује</translation>
    </message>
    <message>
        <source>That keeps the angular momentum fixed in space, but not the body. About the middle axis it turns over again and again.</source>
        <translation>Зато у простору мирује момент импулса, али не и тело. Кад се обрће око средње осе, оно се стално преврће.</translation>
    </message>
    <message>
        <source>Watch the arrow L, the angular momentum. It never moves, while the block turns over around it. Its length stays at %1 J·s, and the energy at %2 J.

This looks like a numerical instability, but this run is the exact solution. When a simulation surprises you, check what it should conserve and shorten the step. What survives both may well be physics.</source>
        <translation>Гледајте стрелицу L, момент импулса. Она се не помера, док се квадар преврће око ње. Њена дужина остаје %1 J·s, а енергија %2 J.

Ово личи на нумеричку нестабилност, али овде је приказано тачно решење. Кад вас симулација изненади, проверите величине које треба да одржава и скратите корак. Оно што преживи обе провере лако може бити физика.</translation>
    </message>
    <message>
        <source>Cut the wobble in the angular velocity from 0.05 to 0.005, then to 0.0005. How much later does the first flip come each time? Then make two edges of the block equal.</source>
        <translation>Смањите поремећај угаоне брзине са 0,05 на 0,005, па на 0,0005. Колико касније сваки пут долази прво превртање? Затим изједначите две ивице квадра.</translation>
    </message>
    <message>
        <source>Midpoint, RK4 and order</source>
        <translation>Средња тачка, RK4 и ред тачности</translation>
    </message>
    <message>
        <source>Euler&apos;s slope is right only at the start of the step. The midpoint method uses it for a trial half step, measures the slope there, and takes the whole step from the start with that better slope.

Click the stages in the inspector to see the step built. On this circle, with h = 1, Euler misses by %1 and the midpoint method by %2.</source>
        <translation>Ојлеров нагиб је тачан само на почетку корака. Метод средње тачке њиме направи пробни полукорак, тамо измери нагиб, па с тим бољим нагибом направи цео корак од почетка.

Кликните на етапе на панелу „Унутар корака“ да видите како се корак гради. На овој кружници, за h = 1, Ојлер промашује за %1, а метод средње тачке за %2.</translation>
    </message>
    <message>
        <source>RK4 measures four slopes: one at the start, two in the middle and one at the end. Each trial point is reached with the slope before it.

The weights are chosen so that the step matches the Taylor series of the solution up to h⁴. The same step now misses by %1.</source>
        <translation>RK4 мери четири нагиба: један на почетку, два у средини и један на крају. До сваке пробне тачке стиже се претходним нагибом.

Тежине су изабране тако да се корак слаже с Тејлоровим редом решења закључно са h⁴. Исти корак сада промашује за %1.</translation>
    </message>
    <message>
        <source>Back to y′ = y. One step of RK4 makes an error proportional to h⁵. We halve the step from 0.1 to 0.05. By about what factor does the error at t = 1 fall?</source>
        <translation>Вратимо се на y′ = y. Један корак метода RK4 прави грешку сразмерну h⁵. Преполовимо корак са 0,1 на 0,05. Отприлике колико пута се смањи грешка у t = 1?</translation>
    </message>
    <message>
        <source>That is Euler&apos;s factor. RK4 does much better: its error falls from %1 to %2.</source>
        <translation>Толико је код Ојлера. RK4 је много бољи: грешка му пада са %1 на %2.</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>That is the midpoint method&apos;s factor. The 4 in RK4 is the power of h, and the error falls from %1 to %2.</source>
        <translation>Толико је код метода средње тачке. Број 4 у RK4 је степен корака h, а грешка пада са %1 на %2.</translation>
    </message>
    <message>
        <source>16</source>
        <translation>16</translation>
    </message>
    <message>
        <source>Each step is 32 times as accurate, but there are twice as many. The error falls from %1 to %2.</source>
        <translation>Сваки корак је 32 пута тачнији, али их има двоструко више. Грешка пада са %1 на %2.</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>That holds for a single step: %3 against %4. But it takes twice as many steps to reach t = 1.</source>
        <translation>То важи за један корак: %3 наспрам %4. Али до t = 1 треба двоструко више корака.</translation>
    </message>
    <message>
        <source>The local error ε is that of one step from the true state. The global error E is what has built up by a fixed time T. That takes T/h steps, so one power of h is lost. The power p that remains is the order.

On logarithmic axes a power is a slope. Read off 1, 2 and 4 for the global errors, and 2, 3 and 5 for the local ones. At the bottom, rounding takes over.</source>
        <translation>Локална грешка ε је грешка једног корака из тачног стања. Глобална грешка E је оно што се накупи до задатог тренутка T. За то треба T/h корака, па се губи један степен h. Преостали степен p је ред тачности.

На логаритамским осама степен се види као нагиб. Очитајте 1, 2 и 4 за глобалне грешке, а 2, 3 и 5 за локалне. При дну превладава заокруживање.</translation>
    </message>
    <message>
        <source>A step of RK4 costs four evaluations of f, so equal steps are not a fair race. Here each method gets %1 evaluations: 40 steps of Euler, 20 of midpoint, or 10 of RK4.

Their errors are %2, %3 and %4. On the chart of error against cost, the lowest line is the best buy. High order wins, provided that the motion is smooth.</source>
        <translation>Корак метода RK4 кошта четири израчунавања f, па трка с једнаким корацима није поштена. Овде сваки метод добија %1 израчунавања: Ојлер 40 корака, средња тачка 20, а RK4 10.

Грешке су им %2; %3 и %4. На графику „Грешка и израчунавања“ највише се исплати најнижа линија. Висок ред побеђује, под условом да је кретање глатко.</translation>
    </message>
    <message>
        <source>Order needs smooth motion. Late bounces cut RK4 to a ragged first order. Set “Floor on ticks” to Locate, which finds each impact inside its step, and watch the error.</source>
        <translation>Ред тачности тражи глатко кретање. Закаснели одскоци своде RK4 на неправилан први ред. Поставите „Удар о под“ на „Тражење удара“, које сваки удар налази унутар корака, и пратите грешку.</translation>
    </message>
    <message>
        <source>The rope: springs against constraints</source>
        <translation>Уже: опруге и ограничења</translation>
    </message>
    <message>
        <source>The simplest rope is a chain of masses m, joined by springs of stiffness k and rest length L. Each spring pulls along itself, in proportion to its extension.

A spring must stretch to carry a load. This rope of 16 nodes is 2 m long, but it hangs down to y = %1 m under its own weight. A real rope would hardly stretch at all.</source>
        <translation>Најједноставније уже је ланац маса m, повезаних опругама крутости k и слободне дужине L. Свака опруга вуче дуж свог правца, сразмерно издужењу.

Да би носила терет, опруга мора да се истегне. Ово уже од 16 чворова дуго је 2 m, али под сопственом тежином виси до y = %1 m. Право уже једва да би се истегло.</translation>
    </message>
    <message>
        <source>Now the rope is let go from the horizontal. Semi-implicit Euler swings it well with h = 0.004 s. To cure the stretch, we make the springs ten times as stiff and keep the step. What happens?</source>
        <translation>Сада уже пуштамо из хоризонталног положаја. Полуимплицитни Ојлер га лепо њише уз h = 0,004 s. Да сузбијемо истезање, повећамо крутост опруга десет пута, а корак задржимо. Шта се дешава?</translation>
    </message>
    <message>
        <source>It swings as before, with a tenth of the stretch</source>
        <translation>Њише се као пре, уз десет пута мање истезање</translation>
    </message>
    <message>
        <source>The exact solution would. But stiffer springs also vibrate faster, and this step is now too long for them.</source>
        <translation>Тако би било у тачном решењу. Али круће опруге и брже осцилују, па је овај корак за њих сада предуг.</translation>
    </message>
    <message>
        <source>It flies apart</source>
        <translation>Разлеће се</translation>
    </message>
    <message>
        <source>The fastest vibration has ω ≈ 2√(k/m), and the method needs h·ω &lt; 2. We have raised h·ω from 0.8 to 2.5.</source>
        <translation>Најбржа осцилација има ω ≈ 2√(k/m), а метод захтева h·ω &lt; 2. Ми смо h·ω подигли са 0,8 на 2,5.</translation>
    </message>
    <message>
        <source>It swings faster</source>
        <translation>Њише се брже</translation>
    </message>
    <message>
        <source>Gravity and length set the pace of the swing. Stiffness sets that of the vibrations along the rope, and those outrun the step.</source>
        <translation>Ритам њихања одређују гравитација и дужина. Крутост одређује ритам осцилација дуж ужета, а оне су пребрзе за овај корак.</translation>
    </message>
    <message>
        <source>With a step of 0.001 s the stiff rope holds, and stretches far less than the soft one. But it costs %1 evaluations against %2.

The stable step shrinks as 1/√k, so a hundredth of the stretch costs ten times the work. A rope that does not stretch at all is out of reach this way. We pay to follow vibrations that nobody wants to see.</source>
        <translation>Уз корак од 0,001 s круто уже се држи и истеже се много мање од меког. Али кошта %1 израчунавања наспрам %2.

Стабилан корак опада као 1/√k, па сто пута мање истезање кошта десет пута више рада. Сасвим неистегљиво уже овако је недостижно. Плаћамо да пратимо осцилације које нико не жели да види.</translation>
    </message>
    <message>
        <source>A constraint states the result in place of the force: each link has the length L.

First let every node fly freely to a point p. Then move the two ends of each link, half the way each, until its length is right. That disturbs the next link, so go over them all several times. Last, take the velocity from how far the node really moved. No stiffness appears, so none limits the step.</source>
        <translation>Ограничење уместо силе задаје резултат: свака веза има дужину L.

Најпре пустимо сваки чвор да слободно одлети у тачку p. Затим оба краја сваке везе померимо, сваки за пола, док дужина не буде тачна. То ремети следећу везу, па кроз све прођемо више пута. На крају брзину добијемо из стварног помераја чвора. Крутост се нигде не јавља, па и не ограничава корак.</translation>
    </message>
    <message>
        <source>The first run is the stiff springs. The other two use constraints, at a step eight times as long, with 3 and 40 iterations. Both are stable, and more iterations leave less stretch.

The price is on the energy chart. The corrections take energy away, so these ropes calm down with no friction in the model. A game may welcome that; a measurement cannot.</source>
        <translation>Прва симулација користи круте опруге. Друге две користе ограничења, уз осам пута дужи корак, са 3 и 40 итерација. Обе су стабилне, а с више итерација истезање је мање.

Цена се види на графику енергије. Поправке односе енергију, па се ова ужад смирују иако у моделу нема трења. У игри то може бити пожељно; у мерењу не.</translation>
    </message>
    <message>
        <source>Drag the rope while it plays, and try to break it. Then raise the number of nodes from 16 to 60. Why do the same 10 iterations now leave more stretch?</source>
        <translation>Вуците уже док се креће и покушајте да га учините нестабилним. Затим повећајте број чворова са 16 на 60. Зашто истих 10 итерација сада оставља веће истезање?</translation>
    </message>
    <message>
        <source>One state vector: the Earth and the Moon</source>
        <translation>Један вектор стања: Земља и Месец</translation>
    </message>
    <message>
        <source>Write all positions and velocities in one list y, the state vector. For two bodies in a plane it has eight numbers.

The derivative of a position is a velocity, which is already in the list. That of a velocity is an acceleration, which the positions give. So the whole system is one equation of first order, and a method needs to know nothing about it but f.</source>
        <translation>Запишимо све положаје и брзине у једну листу y, вектор стања. За два тела у равни он има осам бројева.

Извод положаја је брзина, која је већ у листи. Извод брзине је убрзање, које следи из положаја. Тако је цео систем једна једначина првог реда, а метод о њему не мора да зна ништа осим f.</translation>
    </message>
    <message>
        <source>Here is one Euler step of six hours. All of f is computed from the old state, and only then does anything move. If the Earth moved first, the Moon would be pulled towards a place from another instant.

Along x, the Moon&apos;s velocity changes by %1 m/s and the Earth&apos;s by %2 m/s. The forces are equal and opposite, but the Earth has 81 times the mass.</source>
        <translation>Ево једног Ојлеровог корака од шест сати. Цело f рачуна се из старог стања, и тек онда се било шта помера. Кад би се Земља померила прва, Месец би био привучен ка месту из другог тренутка.

Месецу се x-компонента брзине мења за %1 m/s, а Земљи за %2 m/s. Силе су једнаке и супротне, али Земља има 81 пут већу масу.</translation>
    </message>
    <message>
        <source>The true motion keeps its energy, its momentum and its angular momentum. Which of them does Euler&apos;s method keep over 56 days, apart from rounding?</source>
        <translation>При правом кретању одржавају се енергија, импулс и момент импулса. Шта од тога Ојлеров метод одржава током 56 дана, ако занемаримо заокруживање?</translation>
    </message>
    <message>
        <source>The energy</source>
        <translation>Енергију</translation>
    </message>
    <message>
        <source>Each step leaves the orbit along a tangent, to the outside. The Moon climbs, and the energy rises.</source>
        <translation>Сваки корак напушта орбиту дуж тангенте, ка споља. Месец се удаљава, а енергија расте.</translation>
    </message>
    <message>
        <source>The momentum</source>
        <translation>Импулс</translation>
    </message>
    <message>
        <source>The angular momentum</source>
        <translation>Момент импулса</translation>
    </message>
    <message>
        <source>Each step moves the Moon outwards without slowing it enough, so the angular momentum grows.</source>
        <translation>Сваки корак помера Месец ка споља, а не успорава га довољно, па момент импулса расте.</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Ништа од тога</translation>
    </message>
    <message>
        <source>The orbit does go wrong. But the two kicks of a step cancel exactly, however long the step is, so the momentum stays.</source>
        <translation>Орбита се заиста квари. Али две промене импулса у кораку тачно се потиру, ма колико он био дуг, па се импулс одржава.</translation>
    </message>
    <message>
        <source>Euler&apos;s Moon spirals away and falls behind, with its momentum in perfect order. A conserved quantity can expose a wrong result, but cannot prove a right one.

Verlet gets the same f and the same step, and also evaluates f once a step. It keeps the angular momentum too, and its energy stays within half a percent.</source>
        <translation>Ојлеров Месец се спирално удаљава и заостаје, а импулс је у савршеном реду. Одржана величина може да открије погрешан резултат, али не и да докаже тачан.

Верле добија исто f и исти корак, и такође рачуна f једном по кораку. Он одржава и момент импулса, а енергија му одступа највише пола процента.</translation>
    </message>
    <message>
        <source>The Moon is the second of the bodies, and starts at 1076 m/s. At what speed would it never come back? Find it from the energy, which must reach zero, and then try it.</source>
        <translation>Месец је друго тело у табели и полази брзином 1076 m/s. При којој брзини се никад не би вратио? Нађите је из енергије, која мора да достигне нулу, па пробајте.</translation>
    </message>
    <message>
        <source>Implicit methods and stiffness</source>
        <translation>Имплицитни методи и крутост</translation>
    </message>
    <message>
        <source>The feather now settles by y′ = −18y, from y = 1. With h = 0.5, Euler&apos;s method would multiply y by −8 in every step.

Implicit Euler uses the slope at the end of the step, at the point that it is about to reach. What does its first step give?</source>
        <translation>Перо се сада смирује по закону y′ = −18y, од y = 1. За h = 0,5 Ојлеров метод би у сваком кораку множио y са −8.

Имплицитни Ојлер користи нагиб на крају корака, у тачки у коју тек треба да стигне. Шта даје његов први корак?</translation>
    </message>
    <message>
        <source>−8 again</source>
        <translation>Опет −8</translation>
    </message>
    <message>
        <source>That uses the slope at the start, −18. At the end of the step y is small, and so is the slope.</source>
        <translation>То даје нагиб на почетку, −18. На крају корака y је мало, па је мали и нагиб.</translation>
    </message>
    <message>
        <source>Nothing: the end is not known yet</source>
        <translation>Ништа: крај још није познат</translation>
    </message>
    <message>
        <source>It is unknown, but it obeys an equation, y = 1 − 9y, and that can be solved.</source>
        <translation>Непознат је, али задовољава једначину y = 1 − 9y, а она се може решити.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The new y must satisfy y = 1 − 0.5·18·y, so y = %1. The next step gives %2. It settles without overshooting.</source>
        <translation>Ново y мора да задовољи y = 1 − 0,5·18·y, па је y = %1. Следећи корак даје %2. Перо се смирује без пребацивања.</translation>
    </message>
    <message>
        <source>The new state stands on both sides, so each step is an equation. In general Newton&apos;s method solves it, which takes the derivatives of f and a linear system.

In return, a decaying solution of y′ = λy also decays in the method, at any step: the stability region holds the whole left half of the plane. Stable is not accurate, though. After this step y is %1, and the true value is %2.</source>
        <translation>Ново стање је на обе стране, па је сваки корак једначина. У општем случају решава је Њутнов метод, коме требају изводи функције f и линеарни систем.

Заузврат, опадајуће решење једначине y′ = λy опада и у методу, уз било који корак: област стабилности обухвата целу леву полураван. Али стабилно не значи тачно. После овог корака y је %1, а тачна вредност је %2.</translation>
    </message>
    <message>
        <source>Here y is pulled towards cos t at a rate of k = 300. After a brief start the solution is a plain cosine. Yet Dormand–Prince, which is explicit, needs %1 steps to reach t = 6.

We loosen its tolerance a hundredfold. How many steps does it need now?</source>
        <translation>Овде се y привлачи ка cos(t), уз коефицијент k = 300. После кратког почетка решење је обичан косинус. Ипак, експлицитном методу Дорманд–Принс до t = 6 треба %1 корака.

Повећајмо толеранцију сто пута. Колико му корака сада треба?</translation>
    </message>
    <message>
        <source>About a hundredth as many</source>
        <translation>Око сто пута мање</translation>
    </message>
    <message>
        <source>No method of fifth order gains that much, and here accuracy does not set the step at all. It takes %2.</source>
        <translation>Ниједан метод петог реда не добија толико, а овде тачност уопште не одређује корак. Треба му их %2.</translation>
    </message>
    <message>
        <source>Almost as many</source>
        <translation>Скоро исто толико</translation>
    </message>
    <message>
        <source>It takes %2. Stability holds h near 3.3/k whatever the tolerance, because a longer step would magnify the fast part.</source>
        <translation>Треба му их %2. Стабилност држи h близу 3,3/k при свакој толеранцији, јер би дужи корак увећавао брзу компоненту.</translation>
    </message>
    <message>
        <source>About 40 percent as many</source>
        <translation>Око 40 одсто тог броја</translation>
    </message>
    <message>
        <source>That would be right if accuracy set the step, since the fifth root of 100 is about 2.5. Here stability sets it, and it takes %2.</source>
        <translation>Тако би било кад би тачност одређивала корак, јер је пети корен из 100 око 2,5. Овде га одређује стабилност, па их треба %2.</translation>
    </message>
    <message>
        <source>This is stiffness: a fast process that has long died out still limits the step of an explicit method.

Radau is implicit. Look at its step: short while the fast part is alive, then a hundred times the explicit one. At the same tolerance it takes %1 steps against %2, and evaluates f %3 times against %4.</source>
        <translation>То је крутост: брз процес који је одавно замро и даље ограничава корак експлицитног метода.

Радо је имплицитан метод. Погледајте му корак: кратак док брза компонента траје, а затим сто пута дужи од експлицитног. Уз исту толеранцију број корака му је %1 наспрам %2, а број израчунавања f је %3 наспрам %4.</translation>
    </message>
    <message>
        <source>Implicit Euler also damps what should not decay. This spring has no friction, yet its energy falls from %1 J to %2 J in five periods. The motion looks natural, which makes the error easy to miss.

The trapezoid method is implicit too, but takes the mean of the slopes at both ends of the step. It ends with %3 J.</source>
        <translation>Имплицитни Ојлер пригушује и оно што не би требало да слаби. Ова опруга нема трења, а енергија јој за пет периода падне са %1 J на %2 J. Кретање изгледа природно, па је грешку лако превидети.

И трапезно правило је имплицитно, али узима средњу вредност нагиба на оба краја корака. Оно завршава са %3 J.</translation>
    </message>
    <message>
        <source>Raise k to 3000, then lower it to 30 and to 3. Predict the cost of both methods each time. At which k has the implicit method lost its advantage?</source>
        <translation>Повећајте k на 3000, па га смањите на 30 и на 3. Сваки пут предвидите број израчунавања оба метода. При ком k имплицитни метод губи предност?</translation>
    </message>
    <message>
        <source>450, 550 or 500</source>
        <translation>450, 550 или 500</translation>
    </message>
    <message>
        <source>A force of 10 N pulls a mass of 1 kg from rest. After 10 s it has truly gone %3 m.

A program takes ten steps of 1 s. In each it first moves the mass by its velocity, then raises the velocity by 10 m/s. This is Euler&apos;s method. Where does the mass end up?</source>
        <translation>Сила од 10 N вуче тело масе 1 kg из мировања. За 10 s оно заиста пређе %3 m.

Програм прави десет корака од 1 s. У сваком прво помери тело према његовој брзини, па брзину повећа за 10 m/s. То је Ојлеров метод. Где ће тело завршити?</translation>
    </message>
    <message>
        <source>At %1 m</source>
        <translation>На %1 m</translation>
    </message>
    <message>
        <source>Each step uses the velocity at its start, the lowest of that second: 0 + 10 + … + 90 = %1.</source>
        <translation>Сваки корак користи брзину са свог почетка, најмању у тој секунди: 0 + 10 + … + 90 = %1.</translation>
    </message>
    <message>
        <source>At %3 m</source>
        <translation>На %3 m</translation>
    </message>
    <message>
        <source>The velocity comes out exactly right. But it rises during each step, and the program moves the mass as if it did not.</source>
        <translation>Брзина испада сасвим тачна. Али она расте током сваког корака, а програм помера тело као да не расте.</translation>
    </message>
    <message>
        <source>At %2 m</source>
        <translation>На %2 m</translation>
    </message>
    <message>
        <source>That is 10 + 20 + … + 100, which the other order gives: velocity first. Here the first step does not move the mass at all.</source>
        <translation>То је 10 + 20 + … + 100, што даје обрнут редослед: прво брзина. Овде први корак уопште не помера тело.</translation>
    </message>
    <message>
        <source>Euler ends at %1 m. Swap its two lines, so that the velocity changes first, and you have semi-implicit Euler, which ends at %2 m. Verlet moves by the velocity at the middle of the step, and ends at %3 m.

All three have the same velocity at every tick. The distance is the area under that line, and they differ only in how they add it up.</source>
        <translation>Ојлер завршава на %1 m. Обрните му два реда, тако да се прво мења брзина, и добићете полуимплицитни Ојлеров метод, који завршава на %2 m. Верле помера тело брзином са средине корака и завршава на %3 m.

Сва три у сваком откуцају имају исту брзину. Пут је површина испод графика брзине, а разликују се само по томе како је сабирају.</translation>
    </message>
    <message>
        <source>The three formulas are those of Euler, semi-implicit Euler and Verlet.

Under a constant acceleration a, the true move in a step is h·v + a·h²/2. Euler leaves out the last term, and loses %1 m in each step. Semi-implicit Euler counts it twice. Verlet counts it once, so here it is exact. When the force varies, Verlet has an error too, but of second order.</source>
        <translation>Три формуле су редом Ојлер, полуимплицитни Ојлер и Верле.

Ако је убрзање a стално, тачан померај у кораку је h·v + a·h²/2. Ојлер изоставља последњи члан и у сваком кораку губи %1 m. Полуимплицитни Ојлер га рачуна двапут. Верле га рачуна једном, па је овде тачан. Кад се сила мења, и Верле има грешку, али другог реда.</translation>
    </message>
    <message>
        <source>So far the two Euler methods look equally bad. Now give them a mass on a spring, with no friction and an energy of %1 J. What happens to the energy over five periods?</source>
        <translation>Засад оба Ојлерова метода изгледају једнако лоше. Дајмо им сада тег на опрузи, без трења и с енергијом %1 J. Шта бива с енергијом током пет периода?</translation>
    </message>
    <message>
        <source>Euler loses energy, semi-implicit Euler gains it</source>
        <translation>Ојлер је губи, полуимплицитни Ојлер је добија</translation>
    </message>
    <message>
        <source>Falling short does not carry over. Euler&apos;s force is always out of date, so the mass overshoots every turn and ends with %2 J.</source>
        <translation>Подбацивање се не преноси на овај случај. Ојлерова сила увек касни, па тег пребаци сваку повратну тачку и завршава са %2 J.</translation>
    </message>
    <message>
        <source>Both gain about the same</source>
        <translation>Оба добијају приближно исто</translation>
    </message>
    <message>
        <source>Their errors had the same size only under a constant force. Here Euler ends with %2 J, and semi-implicit Euler with %3 J.</source>
        <translation>Грешке су им биле једнаке величине само уз сталну силу. Овде Ојлер завршава са %2 J, а полуимплицитни Ојлер са %3 J.</translation>
    </message>
    <message>
        <source>Euler gains, semi-implicit Euler stays close</source>
        <translation>Ојлер је добија, полуимплицитни је приближно чува</translation>
    </message>
    <message>
        <source>Euler ends with %2 J, and semi-implicit Euler with %3 J, for exactly the same work.</source>
        <translation>Ојлер завршава са %2 J, а полуимплицитни Ојлер са %3 J, уз потпуно исти број израчунавања.</translation>
    </message>
    <message>
        <source>Watch the phase portrait, velocity against position. Euler spirals out: with ω² = k/m, each step multiplies its energy by 1 + h²ω².

Semi-implicit Euler and Verlet stay on closed curves. They are symplectic: a step keeps areas in this plane, so they cannot spiral in or out. Their energy wobbles, but does not drift.</source>
        <translation>Гледајте фазни портрет, брзину у зависности од положаја. Ојлер иде спиралом ка споља: уз ω² = k/m, сваки корак му множи енергију са 1 + h²ω².

Полуимплицитни Ојлер и Верле остају на затвореним кривама. Они су симплектички: корак чува површине у овој равни, па нема спирале ни ка унутра ни ка споља. Енергија им се колеба, али трајно не расте нити опада.</translation>
    </message>
    <message>
        <source>Even symplectic methods have a limit. Here ω = 1 rad/s. Raise the step to 1, then 1.9, then 2.1. What happens to the closed curves, and at which h·ω do they break open?</source>
        <translation>И симплектички методи имају границу. Овде је ω = 1 rad/s. Повећајте корак на 1, па на 1,9, па на 2,1. Шта бива са затвореним кривама, и при ком h·ω се оне отварају?</translation>
    </message>
    <message>
        <source>Ticks, contacts and coming to rest</source>
        <translation>Откуцаји, додири и мировање</translation>
    </message>
    <message>
        <source>A simulation on ticks predicts nothing. It moves the ball by one step, then tests whether it has hit the floor.

This ball should land at 1 s. The ticks are 0.15 s apart. Where is the ball when the test first finds a contact?</source>
        <translation>Симулација базирана на откуцајима ништа не предвиђа. Помери лоптицу за један корак, па провери да ли је ударила о под.

Ова лоптица треба да падне на под у 1 s. Откуцаји су на сваких 0,15 s. Где је лоптица кад провера први пут открије додир?</translation>
    </message>
    <message>
        <source>Exactly on the floor</source>
        <translation>Тачно на поду</translation>
    </message>
    <message>
        <source>That needs a tick at exactly 1 s. The tick at 0.9 s finds the ball at %1 m, and the next comes only at 1.05 s.</source>
        <translation>За то треба откуцај тачно у 1 s. Откуцај у 0,9 s затиче лоптицу на %1 m, а следећи долази тек у 1,05 s.</translation>
    </message>
    <message>
        <source>Inside the floor</source>
        <translation>У поду</translation>
    </message>
    <message>
        <source>At 0.9 s it is still %1 m up, and at 1.05 s it is %2 m deep. The impact fell between two ticks, and nothing saw it.</source>
        <translation>У 0,9 s још је на висини %1 m, а у 1,05 s на дубини %2 m. Удар је пао између два откуцаја и прошао непримећен.</translation>
    </message>
    <message>
        <source>Just above the floor</source>
        <translation>Тик изнад пода</translation>
    </message>
    <message>
        <source>Above the floor the test has nothing to find. At 0.9 s the ball is at %1 m, so it takes another whole step down.</source>
        <translation>Изнад пода провера нема шта да открије. У 0,9 s лоптица је на %1 m, па прави још један цео корак наниже.</translation>
    </message>
    <message>
        <source>Three responses to that contact, for a ball that had %1 J.

The first run reverses the velocity where the ball is. It keeps %2 J, but bounces late.

The second also lifts the ball to the floor. Lifting adds energy: it now has %3 J.

The third finds the impact inside the step and bounces there. It keeps %4 J and is on time.</source>
        <translation>Три одговора на тај додир, за лоптицу која је имала %1 J.

Прва симулација окреће брзину тамо где се лоптица затекла. Задржава %2 J, али одскок касни.

Друга уз то враћа лоптицу на под. Подизање додаје енергију: сада има %3 J.

Трећа налази удар унутар корака и ту одбија лоптицу. Задржава %4 J и не касни.</translation>
    </message>
    <message>
        <source>The test has two parts: the ball is in the floor, and it is moving down. Without the second, a ball that is still inside at the next tick would be turned back down.

The depth d can reach a whole step&apos;s travel. Anything thinner than that can be jumped over, which is called tunnelling. Here the balls meet on ticks of 0.1 s, but pass through each other on ticks of 0.5 s.</source>
        <translation>Провера има два дела: лоптица је у поду и креће се наниже. Без другог услова, лоптица која је у следећем откуцају још у поду била би окренута назад наниже.

Дубина d може достићи цео пут пређен у кораку. Све тање од тога може бити прескочено, што се зове тунеловање. Овде се лоптице сударају уз откуцаје од 0,1 s, а уз откуцаје од 0,5 s пролазе једна кроз другу.</translation>
    </message>
    <message>
        <source>This ball loses half its speed at each bounce, and by events it rests from 1.5 s on. The second run moves it by Euler&apos;s method on ticks of 0.05 s, and lifts it out of the floor at each contact. What does that run do?</source>
        <translation>Ова лоптица при сваком одскоку губи пола брзине и, рачунато догађајима, мирује од 1,5 s. Друга симулација је помера Ојлеровим методом, уз откуцаје од 0,05 s, и при сваком додиру је враћа на под. Шта ради лоптица у тој симулацији?</translation>
    </message>
    <message>
        <source>It comes to rest too, a little later</source>
        <translation>И она се умири, мало касније</translation>
    </message>
    <message>
        <source>Rest needs a velocity of zero, but each tick adds g·h downwards and a bounce returns half of it. At 6 s the ball is still bouncing.</source>
        <translation>За мировање брзина мора бити нула, али сваки откуцај додаје g·h наниже, а одскок враћа половину тога. У 6 s лоптица још скаче.</translation>
    </message>
    <message>
        <source>It bounces ever higher</source>
        <translation>Скаче све више</translation>
    </message>
    <message>
        <source>Euler&apos;s method does add energy, but a high hop loses far more in the bounce. Gain and loss balance at a small hop.</source>
        <translation>Ојлеров метод заиста додаје енергију, али висок скок много више изгуби при одскоку. Добитак и губитак изједначе се при малом скоку.</translation>
    </message>
    <message>
        <source>It makes small hops for ever</source>
        <translation>Вечно ситно поскакује</translation>
    </message>
    <message>
        <source>The steps and the lift add a little energy to each hop, and at some small size that makes up for the bounce. This is jitter.</source>
        <translation>Кораци и подизање додају сваком скоку мало енергије, и при довољно малом скоку то надокнађује губитак у одскоку. То је подрхтавање.</translation>
    </message>
    <message>
        <source>On ticks, rest has to be a rule: a rebound slower than the rest speed counts as no rebound, and the ball stays on the floor.

The third run has a rest speed of 1.1 m/s. Its count of bounces levels off, while that of the second run climbs on. The natural scale for this threshold is g·h, the speed that gravity adds in one tick.</source>
        <translation>У симулацији откуцајима мировање мора да се уведе правилом: одскок спорији од прага мировања не рачуна се, и лоптица остаје на поду.

У трећој симулацији праг мировања је 1,1 m/s. Њен број одскока престаје да расте, док у другој расте и даље. Природна мера за овај праг је g·h, брзина коју гравитација дода у једном откуцају.</translation>
    </message>
    <message>
        <source>Find the smallest rest speed that ends the jitter. Then halve the step and find it again. What does a rest speed that is too large do to the real bounces?</source>
        <translation>Нађите најмањи праг мировања који зауставља подрхтавање. Затим преполовите корак и нађите га поново. Шта превисок праг чини правим одскоцима?</translation>
    </message>
    <message>
        <source>What a simulation is</source>
        <translation>Шта је симулација</translation>
    </message>
    <message>
        <source>The system is the piece of the world that we care about: here, a ball over a floor.

The model is what we keep of it: a point with a mass, constant gravity, and a floor that reverses the vertical velocity. Spin, air and the squash of the rubber are left out.

A simulation computes what the model does as time passes. It can be right about the model and still wrong about the ball.</source>
        <translation>Систем је део света који нас занима: овде, лоптица изнад пода.

Модел је оно што од њега задржимо: тачка с масом, стална гравитација и под који окреће вертикалну брзину. Обртање, ваздух и гњечење гуме изостављамо.

Симулација рачуна шта модел ради током времена. Може бити тачна за модел, а ипак погрешна за лоптицу.</translation>
    </message>
    <message>
        <source>The ball is 5 m above the floor, and g is 10 m/s². What else must we know to say how high it will be half a second later?</source>
        <translation>Лоптица је 5 m изнад пода, а g је 10 m/s². Шта још морамо да знамо да бисмо рекли на којој ће висини бити пола секунде касније?</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Ништа више</translation>
    </message>
    <message>
        <source>Gravity fixes only the acceleration. Let go from rest, the ball will be at %1 m; thrown up at 5 m/s, at %2 m.</source>
        <translation>Гравитација одређује само убрзање. Пуштена из мировања, лоптица ће бити на %1 m; бачена навише брзином 5 m/s, на %2 m.</translation>
    </message>
    <message>
        <source>Its mass</source>
        <translation>Њену масу</translation>
    </message>
    <message>
        <source>The mass cancels out of this model. Let go from rest, a ball of 1 kg will be at %1 m, and one of 10 kg at %3 m.</source>
        <translation>Маса се у овом моделу скраћује. Пуштена из мировања, лоптица од 1 kg биће на %1 m, а она од 10 kg на %3 m.</translation>
    </message>
    <message>
        <source>Its velocity</source>
        <translation>Њену брзину</translation>
    </message>
    <message>
        <source>From rest it will be at %1 m; thrown up at 5 m/s, at %2 m. Position and velocity together fix the whole future. They are the state.</source>
        <translation>Из мировања ће бити на %1 m; бачена навише брзином 5 m/s, на %2 m. Положај и брзина заједно одређују целу будућност. Они чине стање.</translation>
    </message>
    <message>
        <source>The appearance is how the system really looks at an instant. The stored state is what the program holds in memory. The two need not agree.

The second run renews its state only every 0.25 s. Now, at 0.7 s, the ball is at %1 m, but that run still holds %2 m, the height at %3 s. Move the cursor: one ball glides and the other jumps.</source>
        <translation>Изглед је оно како систем заиста изгледа у неком тренутку. Сачувано стање је оно што програм држи у меморији. То двоје не мора да се слаже.

Друга симулација обнавља стање тек на сваких 0,25 s. Сада, у 0,7 s, лоптица је на %1 m, а та симулација још чува %2 m, висину у %3 s. Померајте курсор: једна лоптица клизи, а друга се помера у скоковима.</translation>
    </message>
    <message>
        <source>There are three ways to get the appearance from a stored state s.

A formula keeps the initial state and computes any instant from it.

Events keep the state at the last bounce, and use a formula until the next one.

Ticks replace the state after every step h. They need no formula for the motion, only the forces, and they pay for that with error.</source>
        <translation>Из сачуваног стања (s) изглед се може добити на три начина.

Формула чува почетно стање и из њега рачуна било који тренутак.

Догађаји чувају стање при последњем одскоку и до следећег користе формулу.

Откуцаји замењују стање после сваког корака h. Не треба им формула кретања, већ само силе, а то плаћају грешком.</translation>
    </message>
    <message>
        <source>Balls of 1 kg and 10 kg move as one. Put the air into the model: raise the linear drag from 0. Which ball feels it more, and why does the mass no longer cancel?</source>
        <translation>Лоптице од 1 kg и 10 kg крећу се као једна. Укључите ваздух у модел: повећајте линеарни отпор са 0. Која га лоптица више осећа, и зашто се маса више не скраћује?</translation>
    </message>
    <message>
        <source>With many balls, the predictions wait in a queue, the earliest first. Up to three of the next collisions are marked. Watch the marks change: a collision spoils the other predictions for both of its balls.

No contact is missed or found late, and the energy stays at %1 J. But the method needs a formula for the flight, and it slows down as collisions grow frequent.</source>
        <translation>Кад лоптица има много, предвиђања чекају у реду, најраније прво. Означена су највише три следећа судара. Гледајте како се ознаке мењају: судар поништава остала предвиђања за обе своје лоптице.

Ниједан додир није пропуштен нити касно откривен, а енергија остаје %1 J. Али методу треба формула за лет, и све је спорији што су судари чешћи.</translation>
    </message>
    <message>
        <source>Press Ctrl+G and go to 1000000.5 s, then to −0.5 s. Work out each height first. Then add a little drag, and read why the formula rests.</source>
        <translation>Притисните Ctrl+G и идите на 1000000,5 s, па на −0,5 s. Сваку висину прво сами израчунајте. Затим додајте мало отпора и прочитајте зашто је симулација по формули неактивна.</translation>
    </message>
    <message>
        <source>Force at the centre</source>
        <translation>Сила у центру</translation>
    </message>
    <message>
        <source>Force at the edge</source>
        <translation>Сила на ивици</translation>
    </message>
    <message>
        <source>Both forces come from the same state, so they are equal and opposite. What one body gains in a step, the other loses. So on the last chart, the Earth&apos;s velocity against the Moon&apos;s stays on one straight line.</source>
        <translation>Обе силе потичу из истог стања, па су једнаке и супротне. Што једно тело у кораку добије, друго изгуби. Зато на последњем графику брзина Земље у зависности од брзине Месеца остаје на једној правој.</translation>
    </message>
    <message>
        <source>Find an orbit that takes fewer than 40 steps, with a comet that does not escape. It now takes %1.</source>
        <translation>Нађите орбиту за коју треба мање од 40 корака, а да комета не побегне. Сада их треба %1.</translation>
    </message>
    <message>
        <source>Short steps are needed only near the sun. Which orbit never comes near it?</source>
        <translation>Кратки кораци су потребни само близу Сунца. Која орбита му никад не прилази?</translation>
    </message>
    <message>
        <source>Contacts, friction and stacks</source>
        <translation>Контакти, трење и наслагана тела</translation>
    </message>
    <message>
        <source>A game&apos;s engine has no formula for the force of a floor. It finds the **impulse** $λ$ that stops the box from moving into it. Each step goes:
1. Find the points of contact.
2. Let gravity change the velocities.
3. At each contact, add the impulse that cancels the approach.
4. Move.

A floor can push but never pull, so $λ$ is clamped at 0. Divided by the step, it is the normal force: %1 N under this box of 2 kg.</source>
        <translation>Погон игре нема формулу за силу пода. Он налази **импулс силе** $λ$ који спречава кутију да уђе у под. Сваки корак иде овако:
1. Нађи тачке контакта.
2. Пусти да тежа промени брзине.
3. У сваком контакту додај импулс силе који поништава приближавање.
4. Помери.

Под може да гура, али никад да вуче, па се $λ$ одоздо ограничава нулом. Подељен кораком, то је нормална сила: %1 N испод ове кутије од 2 kg.</translation>
    </message>
    <message>
        <source>Friction is one more impulse, along the surface. It tries to stop the sliding, but is clamped at $μ$ times the normal one.

This slope has 30°, and g is 10 m/s². With μ = %1, what is the block&apos;s acceleration?</source>
        <translation>Трење је још један импулс силе, дуж површине. Оно покушава да заустави клизање, али је ограничено на $μ$ пута нормални импулс.

Ова стрма раван има нагиб од 30°, а g је 10 m/s². Колико је убрзање тела при μ = %1?</translation>
    </message>
    <message>
        <source>The impulse is at its clamp, so $a = g·(&quot;sin&quot; α - μ·&quot;cos&quot; α)$. The engine was never told this formula, and gives %2 m/s².</source>
        <translation>Импулс силе је на својој граници, па је $a = g·(&quot;sin&quot; α - μ·&quot;cos&quot; α)$. Погону ову формулу нико није рекао, а он даје %2 m/s².</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Each contact shows its friction cone. A force inside the cone sticks, and one on its edge slides.</source>
        <translation>Сваки контакт приказује свој конус трења. Сила унутар конуса држи, а сила на његовој ивици значи клизање.</translation>
    </message>
    <message>
        <source>Make the block hold, with a friction below 0.6. After 1 s its speed is %1 m/s.</source>
        <translation>Учините да тело мирује, уз коефицијент трења мањи од 0,6. После 1 s брзина му је %1 m/s.</translation>
    </message>
    <message>
        <source>The cone must be wide enough to hold the vertical.</source>
        <translation>Конус мора бити довољно широк да обухвати вертикалу.</translation>
    </message>
    <message>
        <source>It holds from $μ = &quot;tan&quot; α$ on.</source>
        <translation>Тело мирује почев од $μ = &quot;tan&quot; α$.</translation>
    </message>
    <message>
        <source>In a stack, mending one contact spoils the next. So the engine sweeps over all of them again and again, ten times in each step here.

Both stacks have a box of 1 kg below. On the first lies 1 kg, and on the second 100 kg. What happens?</source>
        <translation>Кад су тела наслагана, поправка једног контакта квари следећи. Зато погон пролази кроз све њих изнова и изнова, овде десет пута у сваком кораку.

Оба стуба имају доле кутију од 1 kg. На првој лежи 1 kg, а на другој 100 kg. Шта се дешава?</translation>
    </message>
    <message>
        <source>1 kg</source>
        <translation>1 kg</translation>
    </message>
    <message>
        <source>100 kg</source>
        <translation>100 kg</translation>
    </message>
    <message>
        <source>Both stand: the boxes are rigid</source>
        <translation>Оба стоје: кутије су круте</translation>
    </message>
    <message>
        <source>They are in the model. But ten sweeps find only a part of the impulse that the heavy box needs.</source>
        <translation>У моделу и јесу. Али десет пролаза налази само део импулса силе који треба тешкој кутији.</translation>
    </message>
    <message>
        <source>The heavy box sinks into the light one</source>
        <translation>Тешка кутија тоне у лаку</translation>
    </message>
    <message>
        <source>A sweep hands on only as much impulse as stops the light box, a hundredth of what is needed. After 1 s the heavy box is at %2 m, and the other at %1 m.</source>
        <translation>Један пролаз преноси само онолики импулс силе колики зауставља лаку кутију, стоти део потребног. После 1 s тешка кутија је на %2 m, а она на другом стубу на %1 m.</translation>
    </message>
    <message>
        <source>The light stack falls, since it has less friction</source>
        <translation>Лаки стуб пада, јер има мање трења</translation>
    </message>
    <message>
        <source>Nothing pushes it sideways. With equal masses, each sweep halves what is still wrong, and ten are plenty.</source>
        <translation>Ништа га не гура у страну. Кад су масе једнаке, сваки пролаз преполови преосталу грешку, па је десет сасвим довољно.</translation>
    </message>
    <message>
        <source>Engines have two remedies, shown here with 10 kg on 1 kg.

- A **warm start** begins each step with the impulses of the last. A stack at rest needs the same ones again, so the sweeps of many steps add up.
- **Substeps** spend the same work on shorter steps, in which an error has less time to grow.

After 3 s the overlap is %1 m with neither, %2 m with a warm start, and %3 m with substeps.</source>
        <translation>Погони имају два лека, овде приказана са 10 kg на 1 kg.

- **Топли старт** почиње сваки корак импулсима из претходног. Стубу који мирује опет требају исти, па се пролази многих корака сабирају.
- **Поткораци** исти посао троше на краће кораке, у којима грешка има мање времена да порасте.

После 3 s преклапање је %1 m без иједног лека, %2 m са топлим стартом и %3 m са поткорацима.</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>Топли старт</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Поткораци</translation>
    </message>
    <message>
        <source>The third remedy is plain work. This run has no warm start.</source>
        <translation>Трећи лек је просто више посла. Ова симулација нема топли старт.</translation>
    </message>
    <message>
        <source>Keep the overlap below 0.003 m with 100 iterations at most. It now reaches %1 m.</source>
        <translation>Задржите преклапање испод 0,003 m, са највише 100 итерација. Сада достиже %1 m.</translation>
    </message>
    <message>
        <source>Each sweep removes about a tenth of what is still wrong. It takes several times ten.</source>
        <translation>Сваки пролаз уклања око десетине преостале грешке. Потребно је неколико десетина пролаза.</translation>
    </message>
    <message>
        <source>With a rate of 20, set the longest stable step, or up to 5% less.</source>
        <translation>Кад је „Коефицијент k“ једнак 20, задајте најдужи стабилан корак, или до 5% краћи.</translation>
    </message>
    <message>
        <source>The factor $1 - 20h$ must not fall below −1.</source>
        <translation>Чинилац $1 - 20h$ не сме да падне испод −1.</translation>
    </message>
    <message>
        <source>Bring the error at t = 1 below 0.01, in 200 steps at most. It is %1, after %2 steps.</source>
        <translation>Спустите грешку у t = 1 испод 0,01, у највише 200 корака. Сада је %1, уз број корака %2.</translation>
    </message>
    <message>
        <source>The estimate gives $h ≈ 0.02/e$, which is about 1/136.</source>
        <translation>Процена даје $h ≈ 0.02/e$, што је око 1/136.</translation>
    </message>
    <message>
        <source>Now alone, and with other numbers each time. Take two steps of Euler&apos;s method with $h = 0.1$ on $y&apos; = -k·y$, where k = %1 and $y_0 = 1$. Fill in each slope $f$ and each new $y$.</source>
        <translation>Сада сами, сваки пут са другим бројевима. Направите два корака Ојлеровог метода са $h = 0.1$ за $y&apos; = -k·y$, где је k = %1 и $y_0 = 1$. Упишите сваки нагиб $f$ и свако ново $y$.</translation>
    </message>
    <message>
        <source>Each slope is $-k·y$ at the start of its step, and each step adds $h·f$.</source>
        <translation>Сваки нагиб је $-k·y$ на почетку свог корака, а сваки корак додаје $h·f$.</translation>
    </message>
    <message>
        <source>Make the ball come to rest at 7 s.</source>
        <translation>Учините да се лоптица умири у 7 s.</translation>
    </message>
    <message>
        <source>Solve $(1 + e)/(1 - e) = 7$ for $e$.</source>
        <translation>Решите $(1 + e)/(1 - e) = 7$ по $e$.</translation>
    </message>
    <message>
        <source>A flock shows the two ways to describe a flow.

- Follow the ringed bird. That is the **Lagrangian** view, and the view of particles. Its speed is always %1 m/s.
- Watch the square, whoever flies through it. That is the **Eulerian** view, and the view of a grid.

The first chart has the velocity along x in both views.</source>
        <translation>Јато показује два начина да се опише струјање.

- Пратите заокружену птицу. То је **Лагранжов** приступ, приступ честица. Њена брзина је увек %1 m/s.
- Посматрајте квадрат, ко год кроз њега пролети. То је **Ојлеров** приступ, приступ мреже.

Први график даје брзину дуж x у оба приступа.</translation>
    </message>
    <message>
        <source>There are two cures for numerical diffusion: more cells, and a better advection.</source>
        <translation>За нумеричку дифузију постоје два лека: више ћелија и боља адвекција.</translation>
    </message>
    <message>
        <source>Keep more than 0.2 of the 0.25 J/kg for 5 s, with at most 48 cells a side. Now %1 J/kg is left.</source>
        <translation>Од 0,25 J/kg сачувајте више од 0,2 J/kg током 5 s, са највише 48 ћелија по страни. Сада остаје %1 J/kg.</translation>
    </message>
    <message>
        <source>More cells alone help too little.</source>
        <translation>Само више ћелија не помаже довољно.</translation>
    </message>
    <message>
        <source>Advection of second order estimates its own error, and takes it out.</source>
        <translation>Адвекција другог реда процењује сопствену грешку и одузима је.</translation>
    </message>
    <message>
        <source>A grid suits a flow past a body: the cells inside the body are simply closed. The pressure on its sides then gives the force.

This wing is symmetric, so at first it has no lift. After 2 s it is tilted by 8°, and turns the air downwards. After 5 s it is tilted too far, and the flow breaks away.</source>
        <translation>Мрежа одговара струјању око тела: ћелије унутар тела се просто затворе. Притисак на његове стране тада даје силу.

Ово крило је симетрично, па у почетку нема узгона. После 2 s нагне се за 8° и скреће ваздух надоле. После 5 s нагне се превише и струја се отцепљује.</translation>
    </message>
    <message>
        <source>With no drag, find a starting height of more than 1 m from which the ball touches the floor at exactly 1002 s. It is then at %3 m.</source>
        <translation>Без отпора ваздуха нађите почетну висину већу од 1 m са које лоптица додирује под тачно у 1002 s. Засад је у том тренутку на %3 m.</translation>
    </message>
    <message>
        <source>The ball lands after one fall, after three, after five, and so on.</source>
        <translation>Лоптица стиже на под после једног трајања пада, после три, после пет и тако даље.</translation>
    </message>
    <message>
        <source>1002 s is 501 falls of 2 s. From which height does a fall take 2 s?</source>
        <translation>1002 s је 501 пад од 2 s. Са које висине пад траје 2 s?</translation>
    </message>
    <message>
        <source>Only the screen with 144 frames a second is left. The loop still takes one tick in each frame.</source>
        <translation>Остао је само екран са 144 фрејма у секунди. Петља и даље прави један откуцај у сваком фрејму.</translation>
    </message>
    <message>
        <source>Find the step at which the ball moves 0.4 m in a second. It now moves %1 m.</source>
        <translation>Нађите корак при коме лоптица пређе 0,4 m у секунди. Сада пређе %1 m.</translation>
    </message>
    <message>
        <source>The ticks of one second must add up to one second. A field takes a fraction as you type it.</source>
        <translation>Откуцаји једне секунде морају у збиру дати једну секунду. У поље можете откуцати и разломак.</translation>
    </message>
    <message>
        <source>Change the temperature by 0.01 at most. The first ball now ends at x = %2 m.</source>
        <translation>Промените температуру за највише 0,01. Прва лоптица сада завршава на x = %2 m.</translation>
    </message>
    <message>
        <source>Type the number into the field. The slider moves it too far.</source>
        <translation>Откуцајте број у поље. Клизач га помера превише.</translation>
    </message>
    <message>
        <source>Write your own integrator</source>
        <translation>Напишите свој интегратор</translation>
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
        <translation>Интегратор је део кода који прави један корак. Ево једног целог:
```
v += F/m * dt
x += v * dt
```
- `x` и `v` су стање. Код их мења.
- `F` је сила на почетку корака, а `m` је маса.
- `dt` је корак.

Korak га позива изнова и изнова. Овде он помера тег на опрузи, поред тачног решења.</translation>
    </message>
    <message>
        <source>Be the computer for one step. The force is $F = -k·x$, with k = %1 N/m. The mass of 1 kg starts at rest at x = %2 m, and `dt` is 0.5 s.
```
v += F/m * dt
x += v * dt
```</source>
        <translation>Будите рачунар за један корак. Сила је $F = -k·x$, где је k = %1 N/m. Тег од 1 kg полази из мировања у x = %2 m, а `dt` је 0,5 s.
```
v += F/m * dt
x += v * dt
```</translation>
    </message>
    <message>
        <source>The second line already uses the *new* velocity, %3 m/s.</source>
        <translation>Други ред већ користи *нову* брзину, %3 m/s.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>The commonest slip is a forgotten `dt`. The step is 0.1 s, and the true period is 6.28 s. What does this code do?
```
v += F/m
x += v * dt
```</source>
        <translation>Најчешћа омашка је заборављено `dt`. Корак је 0,1 s, а прави период 6,28 s. Шта ради овај код?
```
v += F/m
x += v * dt
```</translation>
    </message>
    <message>
        <source>It blows up at once</source>
        <translation>Одмах експлодира</translation>
    </message>
    <message>
        <source>It would with a much longer step. Here it moves smoothly, which is what makes the slip hard to see.</source>
        <translation>Тако би било са много дужим кораком. Овде се креће глатко, и баш зато се омашка тешко види.</translation>
    </message>
    <message>
        <source>It swings too fast</source>
        <translation>Осцилује пребрзо</translation>
    </message>
    <message>
        <source>The force acts ten times too strongly, as if the spring were ten times as stiff. The period is %1 s, and it changes with the step.</source>
        <translation>Сила делује десет пута јаче него што треба, као да је опруга десет пута крућа. Период је %1 s и мења се са кораком.</translation>
    </message>
    <message>
        <source>It swings too slowly</source>
        <translation>Осцилује преспоро</translation>
    </message>
    <message>
        <source>Leaving out a factor of 0.1 makes each kick larger, not smaller.</source>
        <translation>Кад се изостави чинилац 0,1, сваки прираштај брзине је већи, а не мањи.</translation>
    </message>
    <message>
        <source>This code has no slip, and yet its spring swings ever wider. Edit it: the charts follow as you type.</source>
        <translation>У овом коду нема омашке, а опруга се ипак све више разњихава. Измените га: графици прате куцање.</translation>
    </message>
    <message>
        <source>Keep the energy between 0.45 J and 0.55 J. It now lies between %1 J and %2 J.</source>
        <translation>Задржите енергију између 0,45 J и 0,55 J. Сада је између %1 J и %2 J.</translation>
    </message>
    <message>
        <source>Nothing needs to be added.</source>
        <translation>Ништа не треба додавати.</translation>
    </message>
    <message>
        <source>Let the second line use what the first has just computed.</source>
        <translation>Нека други ред користи оно што је први управо израчунао.</translation>
    </message>
    <message>
        <source>A better method asks for the force at other places. `accel(x, v)` gives the acceleration at any state. This is Verlet&apos;s method:
```
v += a * dt/2
x += v * dt
v += accel(x, v) * dt/2
```
How do you know that your code is right? Measure its **order**. Halving the step cuts this error from %1 m to %2 m: to a quarter, as second order must.</source>
        <translation>Бољи метод тражи силу и на другим местима. `accel(x, v)` даје убрзање у било ком стању. Ово је Верлеов метод:
```
v += a * dt/2
x += v * dt
v += accel(x, v) * dt/2
```
Како знате да вам је код исправан? Измерите му **ред тачности**. Упола краћи корак смањује ову грешку са %1 m на %2 m: на четвртину, како и мора код другог реда.</translation>
    </message>
    <message>
        <source>Now write one yourself. Verlet&apos;s method, the midpoint method and RK4 will all do.</source>
        <translation>Сада напишите један сами. Послужиће и Верлеов метод, и метод средње тачке, и RK4.</translation>
    </message>
    <message>
        <source>Keep the error below 0.02 m, with the same step. It now reaches %1 m.</source>
        <translation>Задржите грешку испод 0,02 m, са истим кораком. Сада достиже %1 m.</translation>
    </message>
    <message>
        <source>Give half of the kick before the move, and half after it.</source>
        <translation>Додајте пола прираштаја брзине пре померања, а пола после њега.</translation>
    </message>
    <message>
        <source>The second half needs the force at the new place: `accel(x, v)`.</source>
        <translation>За другу половину треба сила на новом месту: `accel(x, v)`.</translation>
    </message>
    <message>
        <source>Then put 8000 balls into a box of the same density, and see that a tick takes about 8 times as long, not 64.</source>
        <translation>Затим ставите 8000 лоптица у кутију, уз исту густину, и уверите се да откуцај траје око 8 пута дуже, а не 64.</translation>
    </message>
    <message>
        <source>The box is a cube. By what factor must its side grow, for 8 times the volume?</source>
        <translation>Кутија је коцка. Колико пута треба повећати ивицу да би запремина била 8 пута већа?</translation>
    </message>
    <message>
        <source>Let the block spin steadily for 2.5 s, and still turn over before the end.</source>
        <translation>Нека се квадар мирно окреће 2,5 s, а да се ипак преврне пре краја.</translation>
    </message>
    <message>
        <source>The wobble grows by the same factor in each second. So each tenth of it buys the same delay.</source>
        <translation>Поремећај сваке секунде порасте исти број пута. Зато свако његово смањење на десетину доноси исто одлагање.</translation>
    </message>
    <message>
        <source>With no wobble at all, it never turns over.</source>
        <translation>Без икаквог поремећаја квадар се никад не преврће.</translation>
    </message>
    <message>
        <source>Keep the error below 0.000001 m without changing the step. It now reaches %3 m.</source>
        <translation>Задржите грешку испод 0,000001 m не мењајући корак. Сада достиже %3 m.</translation>
    </message>
    <message>
        <source>RK4 is exact on a parabola. All of its error here comes from bouncing too late.</source>
        <translation>RK4 је тачан на параболи. Сва његова грешка овде потиче од закаснелог одскока.</translation>
    </message>
    <message>
        <source>With 60 nodes, keep the stretch at 0.8 s below 0.01 by iterations alone. It is now %1.</source>
        <translation>Са 60 чворова, само итерацијама задржите истезање у 0,8 s испод 0,01. Сада је %1.</translation>
    </message>
    <message>
        <source>One pass carries a correction only a few links along the rope.</source>
        <translation>Један пролаз преноси исправку само неколико карика дуж ужета.</translation>
    </message>
    <message>
        <source>It takes hundreds of iterations.</source>
        <translation>Потребне су стотине итерација.</translation>
    </message>
    <message>
        <source>Springs are right where the stretch is what we came to see. This slinky is 30 coils and the springs between them, and nothing tells it to walk.

It takes a stair in about the time that a wave needs to run along it, $\sqrt{M/K} ≈ 0.63$ s. After 3 s it has reached stair %1. Its coils are hard, so the step is only 0.1 ms.</source>
        <translation>Опруге су прави избор тамо где је баш истезање оно што желимо да видимо. Овај слинки се састоји од 30 навоја и опруга између њих, и ништа му не говори да хода.

Степеник пређе отприлике за време за које талас прође дуж њега, $\sqrt{M/K} ≈ 0.63$ s. После 3 s стигао је до степеника %1. Навоји су му тврди, па је корак само 0,1 ms.</translation>
    </message>
    <message>
        <source>Give the Moon the least speed at which it escapes, or up to 1% more.</source>
        <translation>Дајте Месецу најмању брзину којом може да побегне, или до 1% већу.</translation>
    </message>
    <message>
        <source>The speed of escape is $\sqrt{2G·(m_1 + m_2)/r}$, measured from the Earth.</source>
        <translation>Брзина ослобађања је $\sqrt{2G·(m_1 + m_2)/r}$, мерено у односу на Земљу.</translation>
    </message>
    <message>
        <source>That is 1497 m/s. The Earth already moves the other way at 13 m/s.</source>
        <translation>То је 1497 m/s. Земља се већ креће на супротну страну брзином 13 m/s.</translation>
    </message>
    <message>
        <source>Find a positive k at which Dormand–Prince is the cheaper one. It evaluates f %1 times, and Radau %2 times.</source>
        <translation>Нађите позитивно k при коме је Дорманд–Принс јефтинији. Број израчунавања f код њега је %1, а код метода Радо %2.</translation>
    </message>
    <message>
        <source>The problem is stiff only while the pull is much faster than the cosine.</source>
        <translation>Проблем је крут само док је привлачење много брже од косинуса.</translation>
    </message>
    <message>
        <source>Threads and locks</source>
        <translation>Нити и браве</translation>
    </message>
    <message>
        <source>A **thread** is a part of a program that runs beside the others. Here three share the balls on a ring:
- the mover advances each ball;
- the collider lets neighbours bounce;
- the painter draws them.

Each reads a ball, works on its own copy, and writes the whole ball back. The strip shows who works in each slice of time. The threads are only simulated, and take turns by lot, so you can step through a race and rewind it.</source>
        <translation>**Нит** је део програма који се извршава упоредо са осталима. Овде три нити деле лоптице на прстену:
- покретач помера сваку лоптицу;
- сударач одбија суседе једне од других;
- цртач их црта.

Свака прочита лоптицу, ради на својој копији и упише целу лоптицу назад. Трака показује ко ради у ком одсечку времена. Нити су само симулиране и смењују се по жребу, па кроз утркивање можете ићи корак по корак и премотавати га уназад.</translation>
    </message>
    <message>
        <source>The code of each thread is right: a move changes no velocity, and a collision keeps the momentum. The total momentum starts at 0. What does it do when the three run together?</source>
        <translation>Код сваке нити је исправан: померање не мења брзину, а судар одржава импулс. Укупни импулс је на почетку 0. Шта бива с њим кад све три раде заједно?</translation>
    </message>
    <message>
        <source>It stays at 0</source>
        <translation>Остаје 0</translation>
    </message>
    <message>
        <source>It would if each piece of work were done in one go. But another thread can write between a read and its write.</source>
        <translation>Остао би када би се сваки посао обављао у једном маху. Али друга нит може да упише између читања и уписа.</translation>
    </message>
    <message>
        <source>It jumps now and then</source>
        <translation>Повремено скочи</translation>
    </message>
    <message>
        <source>The mover reads a ball, the collider changes its velocity, and the mover writes the old velocity back. Half of a collision is gone. By the end, %1 updates have been lost.</source>
        <translation>Покретач прочита лоптицу, сударач јој промени брзину, а покретач упише назад стару брзину. Пола судара је нестало. Број изгубљених измена до краја је %1.</translation>
    </message>
    <message>
        <source>It drifts slowly, by rounding</source>
        <translation>Полако одлута, због заокруживања</translation>
    </message>
    <message>
        <source>Rounding changes the sixteenth digit. Here whole velocities are overwritten.</source>
        <translation>Заокруживање мења шеснаесту цифру. Овде се целе брзине замењују старим вредностима.</translation>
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
        <translation>Сада свака лоптица има **браву**. Нит је закључа пре читања, а откључа после уписа:
```
lock(ball)
copy = ball
copy.x += copy.v * dt
ball = copy
unlock(ball)
```
Трака показује које браве држи свака нит. Изгубљених измена: %1. Цена је чекање: број кругова које покретач заврши сада је %2, а био је %3.</translation>
    </message>
    <message>
        <source>With locks</source>
        <translation>Са бравама</translation>
    </message>
    <message>
        <source>Without locks</source>
        <translation>Без брава</translation>
    </message>
    <message>
        <source>The collider needs two locks, and takes the lower number first. The painter needs all four. Somebody rewrites it to take them from the highest number down. What changes?</source>
        <translation>Сударачу требају две браве, и прво узима ону са мањим бројем. Цртачу требају све четири. Неко га преправи тако да их узима од највећег броја наниже. Шта се мења?</translation>
    </message>
    <message>
        <source>Nothing: it takes the same locks</source>
        <translation>Ништа: узима исте браве</translation>
    </message>
    <message>
        <source>It does, but not at once. While it holds some, another thread can take one of the rest.</source>
        <translation>Узима, али не одједном. Док држи неке, друга нит може да узме једну од преосталих.</translation>
    </message>
    <message>
        <source>Updates are lost again</source>
        <translation>Измене се опет губе</translation>
    </message>
    <message>
        <source>Every read and write is still under a lock, so none is lost.</source>
        <translation>Свако читање и упис и даље су под бравом, па се ништа не губи.</translation>
    </message>
    <message>
        <source>Sooner or later everything stops</source>
        <translation>Пре или касније све стане</translation>
    </message>
    <message>
        <source>The collider holds one ball and waits for the next, which the painter holds while it waits for the first. Neither gives way. This is a **deadlock**. The cure is one order for all.</source>
        <translation>Сударач држи једну лоптицу и чека следећу, коју цртач држи док чека прву. Ниједан не попушта. То је **узајамно блокирање**. Лек је исти редослед за све.</translation>
    </message>
    <message>
        <source>Better still is to share nothing that changes. The mover and the collider hand the next state to each other, and then publish a copy that nobody will change again: a **snapshot**.

The painter takes the latest one and needs no lock. It paints %1 pictures, against %2 with locks. Korak&apos;s own solver and window work this way.</source>
        <translation>Још је боље не делити ништа што се мења. Покретач и сударач предају један другом следеће стање, а затим објаве копију коју више нико неће мењати: **снимак стања**.

Цртач узима најновији и не треба му брава. Број нацртаних слика је %1, према %2 са бравама. Тако раде и решавач и прозор самог програма Korak.</translation>
    </message>
    <message>
        <source>With snapshots</source>
        <translation>Са снимцима</translation>
    </message>
    <message>
        <source>A race depends on luck. Change the seed, and see the losses come at other times; change it back, and the same race returns. A real program gives you no such second look.</source>
        <translation>Утркивање зависи од среће. Промените семе и губици долазе у другим тренуцима; вратите га и исто утркивање се понавља. Прави програм вам не даје да погледате још једном.</translation>
    </message>
    <message>
        <source>Lose no update, and paint more than 500 pictures. Now %1 are lost, and %2 are painted.</source>
        <translation>Не изгубите ниједну измену, а нацртајте више од 500 слика. Сада је изгубљено: %1, нацртано: %2.</translation>
    </message>
    <message>
        <source>Locks save the updates, but make the painter wait.</source>
        <translation>Браве чувају измене, али терају цртача да чека.</translation>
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
        <translation>У програму се оба Ојлерова метода састоје од иста два реда кода. Овај редослед даје %1 m:
```
x += v * dt
v += F/m * dt
```
А овај даје %2 m:
```
v += F/m * dt
x += v * dt
```
Две симулације на екрану су управо овај код.</translation>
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
        <translation>Сада је сила %1 N. Маса је и даље 1 kg, а програм и даље прави десет корака од 1 s. Где тело завршава при сваком редоследу редова?</translation>
    </message>
    <message>
        <source>The first order adds up 0 + 1 + … + 9 = 45 times $a·h^2$, and the second 1 + 2 + … + 10 = 55 times.</source>
        <translation>Први редослед сабира 0 + 1 + … + 9 = 45 пута $a·h^2$, а други 1 + 2 + … + 10 = 55 пута.</translation>
    </message>
    <message>
        <source>Then go the other way. Find a step above 0.01 at which the energy of semi-implicit Euler stays within 1% of its 0.5 J. It now reaches %1 J.</source>
        <translation>Затим пођите обрнуто. Нађите корак већи од 0,01 при коме енергија полуимплицитног Ојлеровог метода одступа од својих 0,5 J највише 1%. Сада достиже %1 J.</translation>
    </message>
    <message>
        <source>The wobble of the energy is proportional to the step.</source>
        <translation>Колебање енергије сразмерно је кораку.</translation>
    </message>
    <message>
        <source>Its share of the energy is about $h·ω/2$.</source>
        <translation>Његов удео у енергији је око $h·ω/2$.</translation>
    </message>
    <message>
        <source>The cure for tunnelling is to test a body&apos;s *whole way* during the tick, and not only its end. These drops fall at %1 m/s, and the umbrella has no thickness at all. Yet none gets through.

Drag the umbrella while it rains.</source>
        <translation>Лек за тунеловање је да се провери *цео пут* тела током откуцаја, а не само његов крај. Ове капи падају брзином %1 m/s, а кишобран уопште нема дебљину. Ипак ниједна не пролази.

Превлачите кишобран док пада киша.</translation>
    </message>
    <message>
        <source>End the jitter with a rest speed below 1.5 m/s. There are %1 bounces by 4 s, and %2 by 6 s.</source>
        <translation>Зауставите подрхтавање прагом мировања мањим од 1,5 m/s. Број одскока до 4 s је %1, а до 6 s је %2.</translation>
    </message>
    <message>
        <source>Gravity adds $g·h$ to the speed in each tick. The rest speed must be about twice that.</source>
        <translation>Тежа у сваком откуцају додаје брзини $g·h$. Праг мировања мора бити отприлике двоструко већи.</translation>
    </message>
    <message>
        <source>Waves, and the largest step of a grid</source>
        <translation>Таласи и највећи корак на мрежи</translation>
    </message>
    <message>
        <source>A computer keeps a string as a row of points, $Δx$ apart. Each point is pulled towards the mean of its two neighbours, and knows of no other.

Nothing in this rule speaks of travelling. Yet the hump runs at the speed $c$, and comes back from the fixed end upside down: after 1 s the middle is at %1 m.</source>
        <translation>Рачунар чува жицу као низ тачака на размаку $Δx$. Сваку тачку нешто вуче ка средини између њена два суседа, а за остале она не зна.

У овом правилу ништа не говори о путовању. Ипак, брег путује брзином $c$ и враћа се од учвршћеног краја изврнут: после 1 s средина је на %1 m.</translation>
    </message>
    <message>
        <source>In one step, news travels from a point to its neighbours and no farther. So the grid has a top speed, $Δx/h$. If the true wave is faster, the method cannot know what it would need to know.

The ratio $C$ of the two speeds is the **Courant number**. The same limit follows from stability: the fastest vibration is a zigzag with $ω ≈ 2c/Δx$, and Verlet needs $h·ω ≤ 2$.</source>
        <translation>У једном кораку информација стиже од тачке до њених суседа и не даље. Зато мрежа има граничну брзину, $Δx/h$. Ако је прави талас бржи, метод не може да зна оно што би морао.

Однос $C$ те две брзине је **Курантов број**. Иста граница следи из стабилности: најбржа осцилација је цик-цак са $ω ≈ 2c/Δx$, а Верлеовом методу треба $h·ω ≤ 2$.</translation>
    </message>
    <message>
        <source>A string of 1 m has %1 points, with both ends. Waves run along it at %2 m/s. What is the longest step that the grid allows?</source>
        <translation>Број тачака на жици од 1 m, рачунајући оба краја, износи %1. Таласи дуж жице путују брзином %2 m/s. Који је најдужи корак који мрежа допушта?</translation>
    </message>
    <message>
        <source>There is one gap fewer than there are points, and the step is the time in which the wave crosses one gap.</source>
        <translation>Размака има за један мање него тачака, а корак је време за које талас пређе један размак.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The string is plucked by 0.1 m. After 2 s a true string is exactly back in that shape. One run has $C = 1$, right at the limit, and the other a step ten times shorter. Which comes closer?</source>
        <translation>Жица је повучена за 0,1 m и пуштена. После 2 s права жица је опет тачно у том облику. Једна симулација има $C = 1$, на самој граници, а друга десет пута краћи корак. Која је ближа?</translation>
    </message>
    <message>
        <source>The one with the short step</source>
        <translation>Она са кратким кораком</translation>
    </message>
    <message>
        <source>It follows the row of points well. But on that row short waves are too slow, so the corner blurs and reaches only %2 m.</source>
        <translation>Она добро прати низ тачака. Али на том низу су кратки таласи преспори, па се врх заобли и стиже само до %2 m.</translation>
    </message>
    <message>
        <source>The one at the limit</source>
        <translation>Она на граници</translation>
    </message>
    <message>
        <source>At $C = 1$ each value moves on by exactly one point in each step, as on the true string. It gives %1 m, and the short step %2 m.</source>
        <translation>При $C = 1$ свака вредност се у сваком кораку помери тачно за једну тачку, као на правој жици. Та симулација даје %1 m, а кратки корак %2 m.</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>Подједнако су добре</translation>
    </message>
    <message>
        <source>They give %1 m and %2 m. The error of the step and that of the grid have opposite signs, and cancel only at the limit.</source>
        <translation>Дају %1 m и %2 m. Грешка корака и грешка мреже имају супротне знаке, а поништавају се само на граници.</translation>
    </message>
    <message>
        <source>Now the second run has $C = 1.001$. For a while it looks as good as the first. But each step multiplies the zigzag by about 1.04, and at the end nothing else is left.

The limit is sharp: the best step and a useless one lie a thousandth apart.</source>
        <translation>Сада друга симулација има $C = 1.001$. Неко време изгледа једнако добро као прва. Али сваки корак множи цик-цак приближно са 1,04, и на крају не остаје ништа друго.

Граница је оштра: најбољи и неупотребљив корак разликују се за хиљадити део.</translation>
    </message>
    <message>
        <source>For a sharper picture the string now has 81 points, and it explodes. Twice the points cost *four* times the work; in three dimensions, halving $Δx$ costs 16 times.</source>
        <translation>Ради оштрије слике жица сада има 81 тачку, и експлодира. Двоструко више тачака тражи *четири* пута више посла; у три димензије преполовљено $Δx$ тражи 16 пута више.</translation>
    </message>
    <message>
        <source>Make it stable again, with a step of more than 0.01 s.</source>
        <translation>Учините је опет стабилном, са кораком већим од 0,01 s.</translation>
    </message>
    <message>
        <source>Here $Δx$ is 1/80 m, and $c$ is 1 m/s.</source>
        <translation>Овде је $Δx$ 1/80 m, а $c$ је 1 m/s.</translation>
    </message>
    <message>
        <source>Find a drag at which, after 0.8 s, the light ball is half a metre or more above the heavy one. They are now at %3 m and %4 m.</source>
        <translation>Нађите отпор при коме је после 0,8 s лака лоптица бар пола метра изнад тешке. Сада су на %3 m и %4 m.</translation>
    </message>
    <message>
        <source>The drag is a force, the same for both at the same speed. The acceleration is that force divided by the mass.</source>
        <translation>Отпор је сила, иста за обе при истој брзини. Убрзање је та сила подељена масом.</translation>
    </message>
    <message>
        <source>Try a drag near 1 kg/s.</source>
        <translation>Пробајте отпор око 1 kg/s.</translation>
    </message>
    <message>
        <source>No remedy</source>
        <translation>Без иједног лека</translation>
    </message>
    <message>
        <source>Hot smoke rises and curls. Advection of first order wears the curls away, and their energy with them.</source>
        <translation>Врео дим се диже и ковитла. Адвекција првог реда брише вртлоге, а са њима и њихову енергију.</translation>
    </message>
    <message>
        <source>Let the flow have more than 0.035 J/kg after 6 s. It now has %1 J/kg.</source>
        <translation>Постигните да енергија струјања после 6 s буде већа од 0,035 J/kg. Сада износи %1 J/kg.</translation>
    </message>
    <message>
        <source>What saved the vortex saves the curls too.</source>
        <translation>Оно што је сачувало велики вртлог сачуваће и ове мале.</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Show as code…</source>
        <translation>Прикажи као код…</translation>
    </message>
    <message>
        <source>%1 as code</source>
        <translation>%1 као код</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Речима</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Уреди копију</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копирај</translation>
    </message>
    <message>
        <source>Export as a program…</source>
        <translation>Извези као програм…</translation>
    </message>
    <message>
        <source>The exported program prints this run&apos;s table. Choose its language above; Python is the default.</source>
        <translation>Извезени програм исписује табелу ове симулације. Језик изаберите горе; подразумеван је Python.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>File</source>
        <translation>Датотека</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Уређивање</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Приказ</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Репродукција</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Језик</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помоћ</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ново</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Отвори…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавне датотеке</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сачувај</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сачувај као…</translation>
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
        <translation>Подаци као CSV…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Изађи</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Опозови</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Понови</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Додај график</translation>
    </message>
    <message>
        <source>Remove the last chart</source>
        <translation>Уклони последњи график</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Тамна тема</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Врати почетни распоред</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Алатке</translation>
    </message>
    <message>
        <source>Handout or worksheet…</source>
        <translation>Материјал или радни лист…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>Анимација…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Несачувани рад</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>This system is not a set of ordinary differential equations.</source>
        <translation>Овај систем није систем обичних диференцијалних једначина.</translation>
    </message>
    <message>
        <source>It tells position from velocity, so it needs equations of second order.</source>
        <translation>Метод разликује положај од брзине, па су му потребне једначине другог реда.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Толеранција</translation>
    </message>
    <message>
        <source>The error allowed in one step, as a share of each value.</source>
        <translation>Дозвољена грешка у једном кораку, као удео сваке вредности.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Апс. толеранција</translation>
    </message>
    <message>
        <source>The error allowed in one step near zero. “auto” takes the same number as the tolerance.</source>
        <translation>Дозвољена грешка у једном кораку близу нуле. „ауто“ узима исти број као толеранција.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>The analytic solution: it jumps to any time without taking steps.</source>
        <translation>Аналитичко решење: скаче на било који тренутак, без корака.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Догађаји</translation>
    </message>
    <message>
        <source>Predicts the next collision and follows a formula until then.</source>
        <translation>Предвиђа следећи судар и до њега прати формулу.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Ојлер</translation>
    </message>
    <message>
        <source>Explicit Euler: position and velocity both move by the old state.</source>
        <translation>Експлицитни Ојлеров метод: и положај и брзина мењају се према старом стању.</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Полуимплицитни Ојлер</translation>
    </message>
    <message>
        <source>Velocity first, then position from the new velocity.</source>
        <translation>Прво брзина, па положај из нове брзине.</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Верле</translation>
    </message>
    <message>
        <source>Velocity Verlet: half a kick, a drift, and half a kick.</source>
        <translation>Брзинска Верле интеграција: пола промене брзине, померање, па друга половина.</translation>
    </message>
    <message>
        <source>Position Verlet</source>
        <translation>Положајни Верле</translation>
    </message>
    <message>
        <source>Keeps the previous position in place of a velocity.</source>
        <translation>Памти претходни положај уместо брзине.</translation>
    </message>
    <message>
        <source>Damping per step</source>
        <translation>Пригушење по кораку</translation>
    </message>
    <message>
        <source>The share of the last displacement that each step drops.</source>
        <translation>Удео последњег помераја који сваки корак одбацује.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Средња тачка</translation>
    </message>
    <message>
        <source>A trial half step, then the whole step with the slope found there.</source>
        <translation>Пробни полукорак, па цео корак с нагибом нађеним у тој тачки.</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Хојн</translation>
    </message>
    <message>
        <source>The mean of the slopes at the start and at the end of an Euler step.</source>
        <translation>Средња вредност нагиба на почетку и на крају Ојлеровог корака.</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>The classic Runge–Kutta method: a weighted mean of four slopes.</source>
        <translation>Класични метод Рунге–Кута: пондерисана средина четири нагиба.</translation>
    </message>
    <message>
        <source>Dormand–Prince</source>
        <translation>Дорманд–Принс</translation>
    </message>
    <message>
        <source>Chooses its own step by comparing results of fifth and fourth order.</source>
        <translation>Сам бира корак поредећи резултате петог и четвртог реда.</translation>
    </message>
    <message>
        <source>An implicit step would have %1 unknowns here, and the limit is %2.</source>
        <translation>Број непознатих у имплицитном кораку овде би био %1, а граница је %2.</translation>
    </message>
    <message>
        <source>Yoshida</source>
        <translation>Јошида</translation>
    </message>
    <message>
        <source>Three Verlet steps, the middle one backwards, whose errors cancel to fourth order.</source>
        <translation>Три Верле корака, средњи уназад, чије се грешке поништавају дајући четврти ред.</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>Имплицитни Ојлер</translation>
    </message>
    <message>
        <source>Steps with the slope at the end of the step, which Newton&apos;s method finds.</source>
        <translation>Користи нагиб на крају корака, израчунат Њутновим методом.</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>Трапезно правило</translation>
    </message>
    <message>
        <source>Implicit: the mean of the slopes at both ends of the step.</source>
        <translation>Имплицитан: средња вредност нагиба на оба краја корака.</translation>
    </message>
    <message>
        <source>Step doubling</source>
        <translation>Половљење корака</translation>
    </message>
    <message>
        <source>Compares one Euler step with two half steps, and halves or doubles the step.</source>
        <translation>Пореди један Ојлеров корак с два полукорака, па полови или удваја корак.</translation>
    </message>
    <message>
        <source>Radau</source>
        <translation>Радо</translation>
    </message>
    <message>
        <source>Radau IIA: implicit and adaptive, for stiff equations.</source>
        <translation>Радо IIA: имплицитан и адаптиван, за круте једначине.</translation>
    </message>
    <message>
        <source>Resting and sliding contacts need a fixed step.</source>
        <translation>Мировање и клизање у додиру траже фиксни корак.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Ограничења</translation>
    </message>
    <message>
        <source>Position-based: moves the nodes until the links have their lengths. It ignores the stiffness.</source>
        <translation>Заснован на положајима: помера чворове док везе не добију своје дужине. Занемарује крутост.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Итерације</translation>
    </message>
    <message>
        <source>How many times each step goes through all the links.</source>
        <translation>Колико пута сваки корак пролази кроз све везе.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Откуцаји</translation>
    </message>
    <message>
        <source>Moves every ball by one step, then finds the contacts and resolves them.</source>
        <translation>Помера сваку лоптицу за један корак, па налази додире и разрешава их.</translation>
    </message>
    <message>
        <source>Particles (PBF)</source>
        <translation>Честице (PBF)</translation>
    </message>
    <message>
        <source>Position Based Fluids: moves the particles apart until they are no denser than water.</source>
        <translation>Флуиди засновани на положајима: размиче честице све док су гушће од воде.</translation>
    </message>
    <message>
        <source>How many times each step corrects the densities.</source>
        <translation>Колико пута сваки корак поправља густине.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Углађивање</translation>
    </message>
    <message>
        <source>The share of its neighbours&apos; velocity that a particle takes on in each step (XSPH).</source>
        <translation>Удео брзине суседа који честица преузима у сваком кораку (XSPH).</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Мрежа</translation>
    </message>
    <message>
        <source>Keeps the velocity on a staggered grid, and finds the pressure that leaves it no divergence.</source>
        <translation>Чува брзину на помереној мрежи и налази притисак који јој уклања дивергенцију.</translation>
    </message>
    <message>
        <source>FLIP share</source>
        <translation>Удео FLIP</translation>
    </message>
    <message>
        <source>In a dam, 1 gives the particles only the grid&apos;s change of velocity, and 0 the velocity itself (PIC).</source>
        <translation>Код бране, 1 честицама даје само промену брзине на мрежи, а 0 саму брзину (PIC).</translation>
    </message>
    <message>
        <source>Hybrid (MPM)</source>
        <translation>Хибрид (MPM)</translation>
    </message>
    <message>
        <source>The material point method: from the particles to a grid, and back.</source>
        <translation>Метод материјалних тачака: са честица на мрежу и назад.</translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation>Брзина звука</translation>
    </message>
    <message>
        <source>In a dam&apos;s water. “auto” is ten times the speed of a fall from the top of the column.</source>
        <translation>У води код бране. „ауто“ је десет пута већа од брзине пада с врха стуба.</translation>
    </message>
    <message>
        <source>Finds each bird&apos;s neighbours on a grid, then turns and moves all birds by one step.</source>
        <translation>Налази суседе сваке птице на мрежи, па све птице скреће и помера за један корак.</translation>
    </message>
    <message>
        <source>Moves every drop by one step, then finds those that have landed.</source>
        <translation>Помера сваку кап за један корак, па налази оне које су пале.</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>Where the body starts.</source>
        <translation>Одакле тело полази.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Маса</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>Маса тела.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Полупречник</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Убрзање g</translation>
    </message>
    <message>
        <source>The gravitational acceleration; positive is down.</source>
        <translation>Гравитационо убрзање; позитиван смер је наниже.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветар</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Коеф. реституције</translation>
    </message>
    <message>
        <source>The share of the impact speed that a bounce gives back.</source>
        <translation>Коефицијент реституције: удео брзине удара који одскок враћа.</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Почетни положај</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Почетна брзина</translation>
    </message>
    <message>
        <source>How fast the body moves at the start.</source>
        <translation>Којом се брзином тело креће на почетку.</translation>
    </message>
    <message>
        <source>This system has no solution in closed form.</source>
        <translation>Овај систем нема аналитичко решење.</translation>
    </message>
    <message>
        <source>This system has no events that can be predicted.</source>
        <translation>Овај систем нема догађаје који се могу предвидети.</translation>
    </message>
    <message>
        <source>It is made for another kind of system.</source>
        <translation>Намењен је другој врсти система.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Last node&apos;s x</source>
        <translation>x последњег чвора</translation>
    </message>
    <message>
        <source>Last node&apos;s height</source>
        <translation>Висина последњег чвора</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Истезање</translation>
    </message>
    <message>
        <source>First node&apos;s height</source>
        <translation>Висина првог чвора</translation>
    </message>
    <message>
        <source>One node in %1 along each line is drawn</source>
        <translation>Дуж сваке линије црта се 1 од %1 чворова</translation>
    </message>
    <message>
        <source>this node is pinned: pick another</source>
        <translation>овај чвор је причвршћен: изаберите други</translation>
    </message>
    <message>
        <source>spring to node %1</source>
        <translation>опруга ка чвору %1</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Лопта</translation>
    </message>
    <message>
        <source>Predict, as if there were no links</source>
        <translation>Предвиђање, као да нема веза</translation>
    </message>
    <message>
        <source>Projection %1</source>
        <translation>Пројекција %1</translation>
    </message>
    <message>
        <source>link to node %1</source>
        <translation>веза ка чвору %1</translation>
    </message>
    <message>
        <source>This makes %1 nodes, and the limit is %2.</source>
        <translation>Број чворова би био %1, а граница је %2.</translation>
    </message>
    <message>
        <source>There is no node %1 to pin. The nodes are numbered from 1 to %2.</source>
        <translation>Чвор %1 не постоји, па се не може причврстити. Чворови имају бројеве од 1 до %2.</translation>
    </message>
    <message>
        <source>The springs are too weak to hang from.</source>
        <translation>Опруге су преслабе да издрже тежину ужета.</translation>
    </message>
    <message>
        <source>Node mass</source>
        <translation>Маса чвора</translation>
    </message>
    <message>
        <source>Of each spring between neighbours.</source>
        <translation>Сваке опруге између суседа.</translation>
    </message>
    <message>
        <source>Pinned nodes</source>
        <translation>Причвршћени чворови</translation>
    </message>
    <message>
        <source>The numbers of the nodes that are held still, counted from 1 and row by row.</source>
        <translation>Бројеви чворова који се држе у месту, од 1, ред по ред.</translation>
    </message>
    <message>
        <source>First node</source>
        <translation>Први чвор</translation>
    </message>
    <message>
        <source>Where the first node starts.</source>
        <translation>Почетни положај првог чвора.</translation>
    </message>
    <message>
        <source>Last node</source>
        <translation>Последњи чвор</translation>
    </message>
    <message>
        <source>Where the last node starts. The others lie evenly between, with the springs at rest.</source>
        <translation>Почетни положај последњег чвора. Остали су равномерно између, а опруге су опуштене.</translation>
    </message>
    <message>
        <source>Starts hanging</source>
        <translation>Виси од почетка</translation>
    </message>
    <message>
        <source>The rope starts straight down from its first node, already stretched by its own weight.</source>
        <translation>Уже на почетку виси право испод првог чвора, већ истегнуто сопственом тежином.</translation>
    </message>
    <message>
        <source>Drawn as a coil</source>
        <translation>Као спирала</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Чворови</translation>
    </message>
    <message>
        <source>How many masses the rope has.</source>
        <translation>Колико маса има уже.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Уже</translation>
    </message>
    <message>
        <source>A chain of masses and springs.</source>
        <translation>Ланац маса и опруга.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Редови</translation>
    </message>
    <message>
        <source>The rows of nodes follow each other in y and z.</source>
        <translation>Редови чворова нижу се дуж y и z.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Колоне</translation>
    </message>
    <message>
        <source>Each row runs along x and has this many nodes.</source>
        <translation>Сваки ред иде дуж x и има оволико чворова.</translation>
    </message>
    <message>
        <source>The air&apos;s velocity along z. It acts through the drag.</source>
        <translation>Брзина ваздуха дуж z. Делује преко отпора.</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Смицање</translation>
    </message>
    <message>
        <source>The stiffness of the diagonal springs, as a share of the main one.</source>
        <translation>Крутост дијагоналних опруга, као удео главне.</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Савијање</translation>
    </message>
    <message>
        <source>The stiffness of the springs that skip a node, as a share of the main one.</source>
        <translation>Крутост опруга које прескачу чвор, као удео главне.</translation>
    </message>
    <message>
        <source>Sphere&apos;s radius</source>
        <translation>Полупречник лопте</translation>
    </message>
    <message>
        <source>Sphere&apos;s centre</source>
        <translation>Центар лопте</translation>
    </message>
    <message>
        <source>Where the sphere stands.</source>
        <translation>Где се лопта налази.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Тканина</translation>
    </message>
    <message>
        <source>A grid of masses with structural, shear and bending springs.</source>
        <translation>Мрежа маса са структурним опругама и опругама за смицање и савијање.</translation>
    </message>
    <message>
        <source>A smooth sphere that pushes nodes out like a stiff spring; 0 for none.</source>
        <translation>Глатка сфера која истискује чворове као крута опруга; 0 ако је нема.</translation>
    </message>
    <message>
        <source>Last node&apos;s vertical velocity</source>
        <translation>Верт. брзина последњег чвора</translation>
    </message>
    <message>
        <source>coil %1 presses on it</source>
        <translation>притиска га навојак %1</translation>
    </message>
    <message>
        <source>The rope starts %1 m long, and cannot be shorter than its closed length.</source>
        <translation>Уже је на почетку дуго %1 m, а не може бити краће од своје сабијене дужине.</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Сабијена дужина</translation>
    </message>
    <message>
        <source>The rope&apos;s length when all its coils touch. With 0 they pass through each other.</source>
        <translation>Дужина ужета кад се сви навојци додирују. Уз 0 они пролазе један кроз други.</translation>
    </message>
    <message>
        <source>Contact stiffness</source>
        <translation>Крутост додира</translation>
    </message>
    <message>
        <source>How hard two coils that touch push each other apart. A stiffer contact needs a shorter step.</source>
        <translation>Колико јако се одгурују два навојка у додиру. Крући додир тражи краћи корак.</translation>
    </message>
</context>
<context>
    <name>Orbits</name>
    <message>
        <source>Bodies %1 and %2 have met.</source>
        <translation>Тела %1 и %2 су се сударила.</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation</source>
        <translation>Кеплерова једначина</translation>
    </message>
    <message>
        <source>an ellipse</source>
        <translation>елипса</translation>
    </message>
    <message>
        <source>a hyperbola</source>
        <translation>хипербола</translation>
    </message>
    <message>
        <source>a parabola</source>
        <translation>парабола</translation>
    </message>
    <message>
        <source>the period, and the time less whole periods</source>
        <translation>период и време без целих периода</translation>
    </message>
    <message>
        <source>Kepler&apos;s solution holds only for two bodies without softening.</source>
        <translation>Кеплерово решење важи само за два тела без ублажавања.</translation>
    </message>
    <message>
        <source>Bodies %1 and %2 are at one point, where their force has no value. Move one, or set a softening.</source>
        <translation>Тела %1 и %2 су у истој тачки, где сила између њих није дефинисана. Померите једно или задајте ублажавање.</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Орбите</translation>
    </message>
    <message>
        <source>Any number of bodies under their own gravity, in two or three dimensions.</source>
        <translation>Произвољан број тела под узајамном гравитацијом, у две или три димензије.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Тела</translation>
    </message>
    <message>
        <source>Each body&apos;s mass, and its position and velocity as two or three numbers. At the start they can be dragged too.</source>
        <translation>Маса сваког тела, и његов положај и брзина као два или три броја. На почетку се тела могу и превлачити.</translation>
    </message>
    <message>
        <source>Constant of gravity</source>
        <translation>Грав. константа</translation>
    </message>
    <message>
        <source>G. The default is in SI units; with 1 a scenario has units of its own.</source>
        <translation>G. Подразумевана вредност је у SI јединицама; уз 1 сценарио има сопствене јединице.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Ублажавање</translation>
    </message>
    <message>
        <source>A length whose square is added to each squared distance, which tames close encounters.</source>
        <translation>Дужина чији се квадрат додаје сваком квадрату растојања, што смирује блиске сусрете.</translation>
    </message>
    <message>
        <source>Bodies in a cluster</source>
        <translation>Тела у јату</translation>
    </message>
    <message>
        <source>Above 0, a random cluster of mass 1 and radius 1 takes the place of the table.</source>
        <translation>Изнад 0, насумично јато масе 1 и полупречника 1 замењује табелу.</translation>
    </message>
    <message>
        <source>The two bodies meet at t = %1.</source>
        <translation>Два тела се сударају у t = %1.</translation>
    </message>
    <message>
        <source>Bodies %1 and %2 meet within the next step.</source>
        <translation>Тела %1 и %2 се сударају током следећег корака.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Right</source>
        <translation>Тачно</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Нетачно</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Недовршено</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Нејасно</translation>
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
        <translation>Овај кључ је наведен двапут.</translation>
    </message>
    <message>
        <source>Found “%1”. Allowed: %2.</source>
        <translation>Нађено је „%1“. Дозвољено: %2.</translation>
    </message>
    <message>
        <source>Cannot read “%1” as a number. %2 Allowed: %3.</source>
        <translation>„%1“ се не може прочитати као број. %2 Дозвољено: %3.</translation>
    </message>
    <message>
        <source>Found a list of length %1. Allowed: %2.</source>
        <translation>Нађена је листа дужине %1. Дозвољено: %2.</translation>
    </message>
    <message>
        <source>Found “%1” where a table of keys and values belongs.</source>
        <translation>Нађено је „%1“ тамо где треба да буде табела кључева и вредности.</translation>
    </message>
    <message>
        <source>This key is missing. Allowed: %1.</source>
        <translation>Овај кључ недостаје. Дозвољено: %1.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>цео број од %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>број од %1 до %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст под наводницима</translation>
    </message>
    <message>
        <source>a list of length %1, each item %2</source>
        <translation>листа дужине %1, у којој је сваки члан %2</translation>
    </message>
    <message>
        <source>a list of length %1, each item an equally long list of numbers</source>
        <translation>листа дужине %1, чији су чланови листе бројева једнаке дужине</translation>
    </message>
    <message>
        <source>a table with the keys %1</source>
        <translation>табела с кључевима %1</translation>
    </message>
    <message>
        <source>a list of length %1, each item a table with the keys %2</source>
        <translation>листа дужине %1, у којој је сваки члан табела с кључевима %2</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>ауто</translation>
    </message>
    <message>
        <source>a list of length %1, each item a text</source>
        <translation>листа дужине %1, чији је сваки члан текст</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>Pendulum</name>
    <message>
        <source>Angle</source>
        <translation>Угао</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Угаона брзина</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Двоструко клатно</translation>
    </message>
    <message>
        <source>One pendulum hanging from another: the simplest chaos.</source>
        <translation>Једно клатно окачено о друго: најједноставнији хаос.</translation>
    </message>
    <message>
        <source>Jacobi&apos;s elliptic functions</source>
        <translation>Јакобијеве елиптичке функције</translation>
    </message>
    <message>
        <source>With damping the swing has no closed form.</source>
        <translation>Уз пригушење њихање нема аналитичко решење.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Клатно</translation>
    </message>
    <message>
        <source>A mass on a rod, at any swing.</source>
        <translation>Тег на штапу, уз произвољну амплитуду.</translation>
    </message>
    <message>
        <source>The initial angle from straight down. Degrees can be typed too: 90°.</source>
        <translation>Почетни угао од правца наниже. Могу се унети и степени: 90°.</translation>
    </message>
    <message>
        <source>How fast the angle grows at the start.</source>
        <translation>Колико брзо угао расте на почетку.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Дужина</translation>
    </message>
    <message>
        <source>The length of the weightless rod.</source>
        <translation>Дужина штапа без масе.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>There is not enough memory for this scenario.</source>
        <translation>Нема довољно меморије за овај сценарио.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Најбрже</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Иди на тренутак</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Брже</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Спорије</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Понављај</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Брзина репродукције</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Покрени</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>На почетак</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Претходни догађај</translation>
    </message>
    <message>
        <source>Frame back</source>
        <translation>Фрејм назад</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Корак назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Корак напред</translation>
    </message>
    <message>
        <source>Frame forward</source>
        <translation>Фрејм напред</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Следећи догађај</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>На крај</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>корак %1</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>чека се: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Паузирај</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>“%1” is not known here.</source>
        <translation>„%1“ овде није познато.</translation>
    </message>
    <message>
        <source>“%1” is not known here. The nearest is “%2”. Allowed: %3.</source>
        <translation>„%1“ овде није познато. Најближе је „%2“. Дозвољено: %3.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ред %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>симулација %1</translation>
    </message>
    <message>
        <source>line %1 of the text</source>
        <translation>ред %1 текста</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>позиција %1</translation>
    </message>
    <message>
        <source>“%1” is typed with a Cyrillic letter, and only looks like the Latin “%2”.</source>
        <translation>„%1“ је откуцано ћириличним словом и само личи на латинично „%2“.</translation>
    </message>
    <message>
        <source>“%1” is typed with a Latin letter, and only looks like the Cyrillic “%2”.</source>
        <translation>„%1“ је откуцано латиничним словом и само личи на ћирилично „%2“.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Only the built-in explicit methods with a fixed step are written as programs.</source>
        <translation>Као програми се исписују само уграђени експлицитни методи са сталним кораком.</translation>
    </message>
    <message>
        <source>Programs are written for a point mass, the pendulums and typed equations.</source>
        <translation>Програми се исписују за материјалну тачку, клатна и унете једначине.</translation>
    </message>
    <message>
        <source>A program has equal steps and no recorded inputs.</source>
        <translation>Програм има једнаке кораке и нема снимљених акција.</translation>
    </message>
</context>
<context>
    <name>Rain</name>
    <message>
        <source>Drops that have landed</source>
        <translation>Пале капи</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Средња брзина</translation>
    </message>
    <message>
        <source>Drops that hit the umbrella</source>
        <translation>Капи које су погодиле кишобран</translation>
    </message>
    <message>
        <source>Wind at the umbrella</source>
        <translation>Ветар код кишобрана</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>Кап</translation>
    </message>
    <message>
        <source>terminal speed</source>
        <translation>гранична брзина</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Капи</translation>
    </message>
    <message>
        <source>How many drops are in the air at once.</source>
        <translation>Колико је капи истовремено у ваздуху.</translation>
    </message>
    <message>
        <source>The air&apos;s mean velocity along x. It acts through the drag.</source>
        <translation>Средња брзина ваздуха дуж x. Делује преко отпора.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Налети ветра</translation>
    </message>
    <message>
        <source>The most by which the wind departs from its mean.</source>
        <translation>Највеће одступање ветра од средње вредности.</translation>
    </message>
    <message>
        <source>c in the acceleration −c·u, where u is the velocity through the air.</source>
        <translation>c у убрзању −c·u, где је u брзина кроз ваздух.</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Кишобран</translation>
    </message>
    <message>
        <source>The width of the umbrella; 0 for none.</source>
        <translation>Ширина кишобрана; 0 ако га нема.</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Одскок</translation>
    </message>
    <message>
        <source>The share of its speed with which a drop leaps off the umbrella. With 0 it ends there.</source>
        <translation>Део брзине којим кап одскаче од кишобрана. Уз 0 ту и завршава.</translation>
    </message>
    <message>
        <source>c₂ in the acceleration −c₂·u·|u|.</source>
        <translation>c₂ у убрзању −c₂·u·|u|.</translation>
    </message>
    <message>
        <source>A drop that lands starts again at this height.</source>
        <translation>Кап која падне креће поново са ове висине.</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Киша</translation>
    </message>
    <message>
        <source>Drops fall through gusts of wind, and splash on an umbrella.</source>
        <translation>Капи падају кроз налете ветра и прскају по кишобрану.</translation>
    </message>
    <message>
        <source>Three waves, together between −1 and 1</source>
        <translation>Три таласа, у збиру између −1 и 1</translation>
    </message>
    <message>
        <source>An umbrella of %1 m does not fit into a sky of %2 m by %3 m.</source>
        <translation>Кишобран од %1 m не стаје у небо од %2 m са %3 m.</translation>
    </message>
    <message>
        <source>State of drop %1</source>
        <translation>Стање капи %1</translation>
    </message>
    <message>
        <source>Weight and drag</source>
        <translation>Тежина и отпор</translation>
    </message>
    <message>
        <source>velocity through the air</source>
        <translation>брзина кроз ваздух</translation>
    </message>
    <message>
        <source>Move every drop</source>
        <translation>Померање сваке капи</translation>
    </message>
    <message>
        <source>What it meets on the way</source>
        <translation>На шта наилази успут</translation>
    </message>
    <message>
        <source>it hits the umbrella</source>
        <translation>погађа кишобран</translation>
    </message>
    <message>
        <source>it reaches the ground</source>
        <translation>стиже до тла</translation>
    </message>
    <message>
        <source>nothing: it falls on</source>
        <translation>ни на шта: пада даље</translation>
    </message>
    <message>
        <source>it leaps off</source>
        <translation>одскаче</translation>
    </message>
    <message>
        <source>it starts again at the top</source>
        <translation>креће поново с врха</translation>
    </message>
    <message>
        <source>terminal speed with the wind</source>
        <translation>гранична брзина уз ветар</translation>
    </message>
</context>
<context>
    <name>RealTime</name>
    <message>
        <source>Slow the solver</source>
        <translation>Успори решавач</translation>
    </message>
    <message>
        <source>Slow the drawing</source>
        <translation>Успори цртање</translation>
    </message>
    <message>
        <source>Solver: %1 ticks/s, %2 s behind
moving %3 ms/s, colliding %4 ms/s</source>
        <translation>Решавач: %1 откуцаја/s, касни %2 s
кретање %3 ms/s, судари %4 ms/s</translation>
    </message>
    <message>
        <source>Window: %1 frames/s
drawing %2 ms/s</source>
        <translation>Прозор: %1 фрејмова/s
цртање %2 ms/s</translation>
    </message>
    <message>
        <source>+%1 ms a tick</source>
        <translation>+%1 ms по откуцају</translation>
    </message>
    <message>
        <source>+%1 ms a frame</source>
        <translation>+%1 ms по фрејму</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>From t = %2 on, the error of “%1” is unknown, because the reference solution stopped. %3</source>
        <translation>Од t = %2 грешка за „%1“ није позната, јер је референтно решење стало. %3</translation>
    </message>
    <message>
        <source>From t = %2 on, the error of “%1” is unknown, because the numerical reference cannot be trusted to 1% of it.</source>
        <translation>Од t = %2 грешка за „%1“ није позната, јер референтно нумеричко решење није поуздано до на 1% те грешке.</translation>
    </message>
    <message>
        <source>At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.</source>
        <translation>У неким корацима од t = %2 грешка за „%1“ је премала да би је референтно нумеричко решење измерило.</translation>
    </message>
    <message>
        <source>From t = %2 on, the error of “%1” means nothing: chaos has made its motion unrelated to the exact one.</source>
        <translation>Од t = %2 грешка за „%1“ нема смисла: због хаоса то кретање више нема везе с тачним.</translation>
    </message>
</context>
<context>
    <name>Rigid</name>
    <message>
        <source>Angle turned</source>
        <translation>Угао обртања</translation>
    </message>
    <message>
        <source>From the shape</source>
        <translation>Из облика следи</translation>
    </message>
    <message>
        <source>centre of mass</source>
        <translation>центар масе</translation>
    </message>
    <message>
        <source>at rest on the floor</source>
        <translation>мирује на поду</translation>
    </message>
    <message>
        <source>Forces and their torques</source>
        <translation>Силе и њихови моменти</translation>
    </message>
    <message>
        <source>the torque is in the body&apos;s frame</source>
        <translation>момент је у систему тела</translation>
    </message>
    <message>
        <source>Linear and angular acceleration</source>
        <translation>Линеарно и угаоно убрзање</translation>
    </message>
    <message>
        <source>How the orientation changes</source>
        <translation>Како се мења оријентација</translation>
    </message>
    <message>
        <source>It holds only for a body with no torque and no floor.</source>
        <translation>Важи само за тело без момента силе и без пода.</translation>
    </message>
    <message>
        <source>a touching point and its impulse</source>
        <translation>тачка додира и њен импулс</translation>
    </message>
    <message>
        <source>in the world&apos;s frame</source>
        <translation>у непокретном систему</translation>
    </message>
    <message>
        <source>turned about the angular momentum</source>
        <translation>обрт око момента импулса</translation>
    </message>
    <message>
        <source>Found two numbers. Give one for a turn about z, or three.</source>
        <translation>Нађена су два броја. Задајте један, за обртање око z, или три.</translation>
    </message>
    <message>
        <source>A quaternion of four zeros is no orientation. No turn at all is [1, 0, 0, 0].</source>
        <translation>Кватернион од четири нуле није оријентација. Без обртања је [1, 0, 0, 0].</translation>
    </message>
    <message>
        <source>No body has the moments %1: each must be at most the sum of the other two.</source>
        <translation>Ниједно тело нема моменте %1: сваки сме бити највише збир друга два.</translation>
    </message>
    <message>
        <source>The body starts %1 deep in the floor. Its centre must be at y = %2 or higher.</source>
        <translation>Тело је на почетку у поду, на дубини %1. Центар мора бити на y = %2 или више.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Облик</translation>
    </message>
    <message>
        <source>A uniform solid. The T-handle is a bar along x with a stem along y.</source>
        <translation>Хомогено тело. Т-ручка је пречка дуж x с дршком дуж y.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Квадар</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Ваљак</translation>
    </message>
    <message>
        <source>T-handle</source>
        <translation>Т-ручка</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Димензије</translation>
    </message>
    <message>
        <source>A box&apos;s edges; a cylinder&apos;s diameter and height; a sphere&apos;s diameter; a T-handle&apos;s bar, stem and thickness.</source>
        <translation>Ивице квадра; пречник и висина ваљка; пречник лопте; пречка, дршка и дебљина Т-ручке.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Густина</translation>
    </message>
    <message>
        <source>If it is given, the mass follows from the shape&apos;s volume.</source>
        <translation>Ако је задата, маса следи из запремине тела.</translation>
    </message>
    <message>
        <source>Moments of inertia</source>
        <translation>Моменти инерције</translation>
    </message>
    <message>
        <source>Three principal moments, in place of a shape. The body is drawn as the box that has them.</source>
        <translation>Три главна момента, уместо облика. Тело се црта као квадар који их има.</translation>
    </message>
    <message>
        <source>At the start, about the body&apos;s own x, y and z. One number is about z.</source>
        <translation>На почетку, око сопствених оса тела x, y и z. Један број значи око z.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Оријентација</translation>
    </message>
    <message>
        <source>A quaternion w, x, y, z; or three numbers for an axis as long as the angle; or one angle about z.</source>
        <translation>Кватернион w, x, y, z; или три броја за осу чија је дужина угао; или један угао око z.</translation>
    </message>
    <message>
        <source>Of the centre of mass; y is up. If it is left out, the body starts at the origin or on the floor.</source>
        <translation>Центра масе; y је навише. Ако се изостави, тело полази из координатног почетка или с пода.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Силе</translation>
    </message>
    <message>
        <source>Each is constant in the world, and acts at a point of the body, counted from its centre of mass.</source>
        <translation>Свака је стална у простору и делује у тачки тела, рачунатој од центра масе.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Тачка</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Под</translation>
    </message>
    <message>
        <source>A hard plane at y = 0.</source>
        <translation>Тврда раван y = 0.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Трење</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient: the floor holds sideways with at most this share of its upward force.</source>
        <translation>Кулонов коефицијент: под бочно држи највише овим уделом своје силе навише.</translation>
    </message>
    <message>
        <source>Rigid body</source>
        <translation>Круто тело</translation>
    </message>
    <message>
        <source>A body that has an orientation as well as a position.</source>
        <translation>Тело које поред положаја има и оријентацију.</translation>
    </message>
    <message>
        <source>so that the floor adds no energy</source>
        <translation>да под не би додао енергију</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Name</source>
        <translation>Назив</translation>
    </message>
    <message>
        <source>Your own name for this run, in the legend and in exported tables.</source>
        <translation>Назив по вашем избору, у легенди и у извезеним табелама.</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Додај симулацију</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>Уклони симулацију</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Симулације</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Give all runs the cost of this one</source>
        <translation>Изједначи број израчунавања свих симулација са овом</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>позиви f</translation>
    </message>
    <message>
        <source>How many times the whole run evaluates f(t, y).</source>
        <translation>Колико пута цела симулација израчунава f(t, y).</translation>
    </message>
    <message>
        <source>%1 rests. %2</source>
        <translation>%1 (неактивна). %2</translation>
    </message>
    <message>
        <source>It comes back as soon as it fits again.</source>
        <translation>Сама ће се вратити чим поново буде применљива.</translation>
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
        <translation>Његове тачке не ограничавају никакву површину.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>угао</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>нормална сила</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>трење</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>брзина</translation>
    </message>
    <message>
        <source>force</source>
        <translation>сила</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>Импулс дуж x</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>Импулс дуж y</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Момент импулса</translation>
    </message>
    <message>
        <source>Points of contact</source>
        <translation>Тачке контакта</translation>
    </message>
    <message>
        <source>Deepest overlap</source>
        <translation>Најдубље преклапање</translation>
    </message>
    <message>
        <source>Largest error of a joint</source>
        <translation>Највећа грешка везе</translation>
    </message>
    <message>
        <source>More than %1 pairs of bodies lie on top of each other.</source>
        <translation>Више од %1 парова тела лежи једно преко другог.</translation>
    </message>
    <message>
        <source>At t = %3, “%1” passed through “%2” without a collision. Take a smaller step, or make it thicker.</source>
        <translation>У t = %3 тело „%1“ је прошло кроз „%2“ без судара. Смањите корак или подебљајте препреку.</translation>
    </message>
    <message>
        <source>It needs “%1”.</source>
        <translation>Недостаје „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no meaning for “%2”.</source>
        <translation>„%1“ нема смисла за „%2“.</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, ставка %2</translation>
    </message>
    <message>
        <source>Each of “%1” is a pair [x, y].</source>
        <translation>Свака ставка у „%1“ је пар [x, y].</translation>
    </message>
    <message>
        <source>It has %1 points, and the limit is %2.</source>
        <translation>Број тачака је %1, а граница је %2.</translation>
    </message>
    <message>
        <source>The outline through its points crosses itself.</source>
        <translation>Контура кроз његове тачке сече саму себе.</translation>
    </message>
    <message>
        <source>The points of a ground go from left to right.</source>
        <translation>Тачке тла иду слева надесно.</translation>
    </message>
    <message>
        <source>A name cannot have a comma.</source>
        <translation>Име не сме да садржи запету.</translation>
    </message>
    <message>
        <source>This name is used twice.</source>
        <translation>Ово име је употребљено двапут.</translation>
    </message>
    <message>
        <source>Give either “mass” or “density”, not both.</source>
        <translation>Задајте или „mass“ или „density“, не обоје.</translation>
    </message>
    <message>
        <source>With it the scene has more than %1 convex pieces, which is the limit.</source>
        <translation>С њим број конвексних делова сцене прелази границу од %1.</translation>
    </message>
    <message>
        <source>No body is called “%1”.</source>
        <translation>Ниједно тело се не зове „%1“.</translation>
    </message>
    <message>
        <source>It joins a body to itself.</source>
        <translation>Везује тело за њега самог.</translation>
    </message>
    <message>
        <source>Its length is 0. Use a hinge to keep two points together.</source>
        <translation>Дужина је 0. Две тачке држи заједно зглоб.</translation>
    </message>
    <message>
        <source>By this name joints, inputs and charts find it.</source>
        <translation>По овом имену га налазе везе, улази и графици.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Облик</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Тачка</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Диск</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугао</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Тло</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Степенице</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положај</translation>
    </message>
    <message>
        <source>Its x and y at the start.</source>
        <translation>Координате x и y на почетку.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угао</translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation>Позитиван смер је супротан казаљци на сату.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Полупречник</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>The width and the height of a box, or of one stair.</source>
        <translation>Ширина и висина блока или једног степеника.</translation>
    </message>
    <message>
        <source>Number of stairs</source>
        <translation>Број степеника</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Коеф. трења</translation>
    </message>
    <message>
        <source>In place of the scene&apos;s. If both bodies have their own, the smaller holds.</source>
        <translation>Уместо вредности за сцену. Ако оба тела имају своју, важи мања.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Непокретно</translation>
    </message>
    <message>
        <source>A fixed body never moves, as a wall does not.</source>
        <translation>Непокретно тело се никад не помера, као зид.</translation>
    </message>
    <message>
        <source>Along x and y, at the start.</source>
        <translation>Дуж x и y, на почетку.</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Угаона брзина</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Густина</translation>
    </message>
    <message>
        <source>The mass of a square metre, in place of the mass.</source>
        <translation>Маса квадратног метра, уместо масе.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Момент инерције</translation>
    </message>
    <message>
        <source>About the centre of mass. Unless it is given, that of the uniform shape.</source>
        <translation>Око центра масе. Ако није задат, узима се за хомоген облик.</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>Брзина траке</translation>
    </message>
    <message>
        <source>Its surface runs like a belt. Positive moves the top to the right.</source>
        <translation>Површина се креће као покретна трака. Позитивна брзина помера горњу страну удесно.</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Судара се</translation>
    </message>
    <message>
        <source>Otherwise it passes through the others.</source>
        <translation>Иначе пролази кроз остала тела.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Темена</translation>
    </message>
    <message>
        <source>In the body&apos;s own frame.</source>
        <translation>У координатном систему тела.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Веза</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Опруга</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Штап</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Уже</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Зглоб</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Котур</translation>
    </message>
    <message>
        <source>First body</source>
        <translation>Прво тело</translation>
    </message>
    <message>
        <source>Second body</source>
        <translation>Друго тело</translation>
    </message>
    <message>
        <source>Without one, it is fastened to the world.</source>
        <translation>Без њега је крај причвршћен за непокретну тачку.</translation>
    </message>
    <message>
        <source>Unless it is given, that at the start.</source>
        <translation>Ако није задата, узима се почетна.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Крутост</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Пригушење</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Брзина мотора</translation>
    </message>
    <message>
        <source>Of the first body against the second. Positive is anticlockwise.</source>
        <translation>Првог тела у односу на друго. Позитиван смер је супротан казаљци на сату.</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Највећи момент</translation>
    </message>
    <message>
        <source>First end</source>
        <translation>Први крај</translation>
    </message>
    <message>
        <source>Second end</source>
        <translation>Други крај</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Котурови</translation>
    </message>
    <message>
        <source>Friction is at most this times the normal force, at rest and in sliding alike.</source>
        <translation>Сила трења је највише оволико пута нормална сила, и у мировању и при клизању.</translation>
    </message>
    <message>
        <source>Slowest bounce</source>
        <translation>Најспорији одскок</translation>
    </message>
    <message>
        <source>A slower impact does not bounce. “auto” is 2·g·h.</source>
        <translation>Спорији удар не даје одскок. „ауто“ је 2·g·h.</translation>
    </message>
    <message>
        <source>Contact stiffness</source>
        <translation>Крутост контакта</translation>
    </message>
    <message>
        <source>For the general methods, to which a contact is a stiff spring.</source>
        <translation>За опште методе, за које је контакт крута опруга.</translation>
    </message>
    <message>
        <source>Slip speed</source>
        <translation>Брзина клизања</translation>
    </message>
    <message>
        <source>For the general methods: friction reaches its full size at this speed.</source>
        <translation>За опште методе: при овој брзини трење достиже пуну вредност.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Тела</translation>
    </message>
    <message>
        <source>The shapes of the scene.</source>
        <translation>Облици на сцени.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Везе</translation>
    </message>
    <message>
        <source>What ties them together.</source>
        <translation>Оно што их повезује.</translation>
    </message>
    <message>
        <source>Sandbox: draw a scene</source>
        <translation>Радна табла: нацртајте сцену</translation>
    </message>
    <message>
        <source>Draw bodies, join them, and see how a physics engine moves them.</source>
        <translation>Нацртајте тела, повежите их и погледајте како их покреће физички погон.</translation>
    </message>
    <message>
        <source>The force of all contacts and joints</source>
        <translation>Сила свих контаката и веза</translation>
    </message>
    <message>
        <source>Their torque about the centre of mass</source>
        <translation>Њихов момент око центра масе</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Нормална сила</translation>
    </message>
    <message>
        <source>The joints contradict each other: “%1” cannot hold together with the others.</source>
        <translation>Везе су противречне: „%1“ не може да важи заједно са осталима.</translation>
    </message>
    <message>
        <source>“%1” does not have its length as drawn, so its bodies start where it does.</source>
        <translation>Веза „%1“ на цртежу нема своју дужину, па тела полазе одатле где је има.</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start. They are parted gently.</source>
        <translation>„%1“ и „%2“ се на почетку преклапају. Биће полако раздвојени.</translation>
    </message>
    <message>
        <source>Nothing in the scene can move yet.</source>
        <translation>На сцени још ништа не може да се креће.</translation>
    </message>
    <message>
        <source>Its joints make %1 conditions, and the limit for a general method is %2.</source>
        <translation>Број услова из веза је %1, а граница за општи метод је %2.</translation>
    </message>
    <message>
        <source>Bodies touch there, or a rope is slack. Rigid contact has no single true solution.</source>
        <translation>Ту се тела додирују или је уже опуштено. Крути контакт нема јединствено тачно решење.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>How much time is simulated.</source>
        <translation>Колико се времена симулира.</translation>
    </message>
    <message>
        <source>This system has no bodies to act on.</source>
        <translation>Овај систем нема тела на која би се деловало.</translation>
    </message>
    <message>
        <source>Found “%1”, but the number of dimensions of this system is %2.</source>
        <translation>Нађено је „%1“, а број димензија овог система је %2.</translation>
    </message>
    <message>
        <source>This parameter cannot change in the middle of a run.</source>
        <translation>Овај параметар се не може мењати усред симулације.</translation>
    </message>
    <message>
        <source>An input has a “time” and exactly one of: %1.</source>
        <translation>Акција мора имати „time“ и тачно једно од: %1.</translation>
    </message>
    <message>
        <source>A body cannot be put at %1.</source>
        <translation>Тело се не може поставити на %1.</translation>
    </message>
    <message>
        <source>Another run is already named “%1”.</source>
        <translation>Друга симулација се већ зове „%1“.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Корак</translation>
    </message>
    <message>
        <source>The step h of time. Exact methods are only sampled at it, and adaptive ones start from it.</source>
        <translation>Временски корак h. Тачни методи се њиме само узоркују, а адаптивни од њега полазе.</translation>
    </message>
    <message>
        <source>Found %1 runs. A scenario has from 1 to %2, each under a line [[run]].</source>
        <translation>Нађено симулација: %1. Сценарио их може имати од 1 до %2, сваку испод реда [[run]].</translation>
    </message>
    <message>
        <source>The method “%1” cannot run this system. %2</source>
        <translation>Метод „%1“ не може да симулира овај систем. %2</translation>
    </message>
    <message>
        <source>Give either “step” or “steps_per_frame”, not both.</source>
        <translation>Наведите или „step“ или „steps_per_frame“, не оба.</translation>
    </message>
    <message>
        <source>This makes %1 steps, and the limit is %2. Take a longer step or a shorter duration.</source>
        <translation>Број корака би био %1, а граница је %2. Узмите дужи корак или краће трајање.</translation>
    </message>
    <message>
        <source>The step or the duration is lost in the rounding of the start time %1.</source>
        <translation>Корак или трајање губи се у заокруживању почетног времена %1.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Трајање</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Семе генератора</translation>
    </message>
    <message>
        <source>All randomness comes from this number, so the same seed gives the same result.</source>
        <translation>Сва случајност потиче од овог броја, па исто семе даје исти резултат.</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Korak. This one reads up to format %2.</source>
        <translation>Ова датотека има формат %1, из новије верзије програма Korak. Ова верзија чита формате до %2.</translation>
    </message>
    <message>
        <source>Each one is a table of its own, under a line [[%1]].</source>
        <translation>Свака ставка је засебна табела, испод реда [[%1]].</translation>
    </message>
    <message>
        <source>Found “%1”. The first number must be below the second.</source>
        <translation>Нађено је „%1“. Први број мора бити мањи од другог.</translation>
    </message>
    <message>
        <source>This system has nothing to pin.</source>
        <translation>У овом систему нема шта да се причврсти.</translation>
    </message>
    <message>
        <source>The bodies of this system can be pushed, but not moved.</source>
        <translation>Тела овог система могу се гурати, али не и премештати.</translation>
    </message>
    <message>
        <source>This system has no fluid to stir.</source>
        <translation>Овај систем нема флуид који би се мешао.</translation>
    </message>
    <message>
        <source>The formula does not hold after an input.</source>
        <translation>Формула не важи после корисникове акције.</translation>
    </message>
    <message>
        <source>These runs would take about %1 GB of memory, and the limit is 2 GB. Take fewer runs or a smaller system.</source>
        <translation>Ове симулације би заузеле око %1 GB меморије, а граница је 2 GB. Узмите мање симулација или мањи систем.</translation>
    </message>
    <message>
        <source>No run fits any more, so “%1” was added.</source>
        <translation>Ниједна симулација више није применљива, па је додата симулација „%1“.</translation>
    </message>
    <message>
        <source>Recorded inputs that no longer fit were dropped: %1. Undo brings them back.</source>
        <translation>Уклоњене су снимљене акције које више нису применљиве (укупно %1). Наредба „Опозови“ их враћа.</translation>
    </message>
    <message>
        <source>A pin takes “within” or “tow”, but not both, and only with a “position”.</source>
        <translation>Причвршћивање прима „within“ или „tow“, али не оба, и само уз „position“.</translation>
    </message>
    <message>
        <source>“%1” has no effect on this system.</source>
        <translation>„%1“ не утиче на овај систем.</translation>
    </message>
    <message>
        <source>%1 Errors are measured against a numerical reference.</source>
        <translation>%1 Грешке се мере према референтном нумеричком решењу.</translation>
    </message>
    <message>
        <source>The optional run “%1” rests. %2</source>
        <translation>Необавезна симулација „%1“ је неактивна. %2</translation>
    </message>
    <message>
        <source>This scenario has nothing to show on the chart “%1”.</source>
        <translation>Овај сценарио нема шта да прикаже на графику „%1“.</translation>
    </message>
    <message>
        <source>A difference needs the run %1 and another.</source>
        <translation>За разлику су потребне симулација %1 и још једна.</translation>
    </message>
    <message>
        <source>A chart has either a “channel” or a list of “channels”.</source>
        <translation>График има или „channel“ или листу „channels“.</translation>
    </message>
    <message>
        <source>Nothing can be drawn into this system.</source>
        <translation>У овај систем се не може цртати.</translation>
    </message>
    <message>
        <source>No moving body is called “%1”.</source>
        <translation>Ниједно покретно тело се не зове „%1“.</translation>
    </message>
    <message>
        <source>Contacts are stiff springs to “%1”. If bodies meet, it needs a step of about 1/%2.</source>
        <translation>За „%1“ су контакти круте опруге. Ако се тела сретну, треба му корак од око 1/%2.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>да</translation>
    </message>
    <message>
        <source>off</source>
        <translation>не</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Chart the differences from the selected run</source>
        <translation>Прикажи разлике од изабране симулације</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>стала раније</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Резултати</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Симулација</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>Крајња грешка</translation>
    </message>
    <message>
        <source>Drift of energy</source>
        <translation>Одступање енергије</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Кораци</translation>
    </message>
</context>
<context>
    <name>Sky</name>
    <message>
        <source>Sun</source>
        <translation>Сунце</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Меркур</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Венера</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земља</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Месец</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Марс</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Јупитер</translation>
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
        <translation>Што изађе на једној страни, улази на другој.</translation>
    </message>
    <message>
        <source>Width of the sky</source>
        <translation>Ширина неба</translation>
    </message>
    <message>
        <source>Height of the sky</source>
        <translation>Висина неба</translation>
    </message>
</context>
<context>
    <name>Slinky</name>
    <message>
        <source>Of the whole spring.</source>
        <translation>Целе опруге.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Висина степеника</translation>
    </message>
    <message>
        <source>The height of one stair.</source>
        <translation>Висина једног степеника.</translation>
    </message>
    <message>
        <source>Tread</source>
        <translation>Газиште</translation>
    </message>
    <message>
        <source>The depth of one stair.</source>
        <translation>Дубина једног степеника.</translation>
    </message>
    <message>
        <source>Between the coils and the stairs.</source>
        <translation>Између навоја и степеница.</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Навоји</translation>
    </message>
    <message>
        <source>Each is one rigid bar.</source>
        <translation>Сваки је један крути штап.</translation>
    </message>
    <message>
        <source>Of a coil.</source>
        <translation>Једног навоја.</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Скупљена дужина</translation>
    </message>
    <message>
        <source>With all its coils touching.</source>
        <translation>Када се сви навоји додирују.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Навој</translation>
    </message>
    <message>
        <source>seconds for a wave along it</source>
        <translation>секунди за талас дуж опруге</translation>
    </message>
    <message>
        <source>Centre of mass: x</source>
        <translation>Центар масе: x</translation>
    </message>
    <message>
        <source>Centre of mass: y</source>
        <translation>Центар масе: y</translation>
    </message>
    <message>
        <source>Lowest stair touched</source>
        <translation>Најнижи додирнути степеник</translation>
    </message>
    <message>
        <source>Slinky on the stairs</source>
        <translation>Слинки на степеницама</translation>
    </message>
    <message>
        <source>A soft spring that walks down the stairs by itself.</source>
        <translation>Мека опруга која сама силази низ степенице.</translation>
    </message>
    <message>
        <source>The energy between two neighbouring coils</source>
        <translation>Енергија између два суседна навоја</translation>
    </message>
    <message>
        <source>The stiffness between them</source>
        <translation>Крутост између њих</translation>
    </message>
    <message>
        <source>Their distance along the axis</source>
        <translation>Њихово растојање дуж осе</translation>
    </message>
    <message>
        <source>Their distance across it</source>
        <translation>Њихово растојање попреко осе</translation>
    </message>
    <message>
        <source>The angle between them</source>
        <translation>Угао између њих</translation>
    </message>
    <message>
        <source>The distance at which the spring would be slack</source>
        <translation>Растојање при коме би опруга била опуштена</translation>
    </message>
</context>
<context>
    <name>Spring</name>
    <message>
        <source>Mass on a spring</source>
        <translation>Тег на опрузи</translation>
    </message>
    <message>
        <source>The harmonic oscillator, with damping and a periodic drive.</source>
        <translation>Хармонијски осцилатор, с пригушењем и периодичном побудом.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Крутост</translation>
    </message>
    <message>
        <source>k in the spring&apos;s force −k·x.</source>
        <translation>k у сили опруге −k·x.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Пригушење</translation>
    </message>
    <message>
        <source>c in the damping force −c·v.</source>
        <translation>c у сили пригушења −c·v.</translation>
    </message>
    <message>
        <source>Drive force</source>
        <translation>Амплитуда побуде</translation>
    </message>
    <message>
        <source>F in the driving force F·cos(ω·t).</source>
        <translation>Амплитуда F побудне силе F·cos(ω·t).</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Фреквенција побуде</translation>
    </message>
    <message>
        <source>ω in the driving force F·cos(ω·t).</source>
        <translation>ω у побудној сили F·cos(ω·t).</translation>
    </message>
    <message>
        <source>it oscillates</source>
        <translation>осцилује</translation>
    </message>
    <message>
        <source>critically damped</source>
        <translation>критично пригушење</translation>
    </message>
    <message>
        <source>overdamped</source>
        <translation>наткритично пригушење</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>slope %1</source>
        <translation>нагиб %1</translation>
    </message>
    <message>
        <source>needs a run with a fixed step, and a reference</source>
        <translation>тражи фиксни корак и референтно решење</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>заокруживање</translation>
    </message>
    <message>
        <source>No run has a fixed step, so there is nothing to halve.</source>
        <translation>Ниједна симулација нема фиксни корак, па нема шта да се полови.</translation>
    </message>
    <message>
        <source>Error at the end</source>
        <translation>Грешка на крају</translation>
    </message>
    <message>
        <source>Error of one step</source>
        <translation>Грешка једног корака</translation>
    </message>
    <message>
        <source>%1: speed ×%2</source>
        <translation>%1: брзина ×%2</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>откуцаји</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>фрејмови</translation>
    </message>
    <message>
        <source>Frames and ticks</source>
        <translation>Фрејмови и откуцаји</translation>
    </message>
    <message>
        <source>needs a run with a fixed step</source>
        <translation>тражи фиксни корак</translation>
    </message>
    <message>
        <source>dots: h times the eigenvalues</source>
        <translation>тачке: h·λ</translation>
    </message>
    <message>
        <source>Global error against step</source>
        <translation>Глобална грешка и корак</translation>
    </message>
    <message>
        <source>Local error against step</source>
        <translation>Локална грешка и корак</translation>
    </message>
    <message>
        <source>Error against cost</source>
        <translation>Грешка и израчунавања</translation>
    </message>
    <message>
        <source>Stability regions</source>
        <translation>Области стабилности</translation>
    </message>
    <message>
        <source>“%1” has no exact solution or numerical reference to measure its error against.</source>
        <translation>За „%1“ нема ни тачног ни референтног нумеричког решења према коме би се мерила грешка.</translation>
    </message>
    <message>
        <source>The finer steps of “%1” were not computed, since their error cannot be measured.</source>
        <translation>Симулација „%1“ није рачуната с мањим корацима, јер се грешка за њих не може измерити.</translation>
    </message>
    <message>
        <source>code has a region only if it is linear in the given a, F or f</source>
        <translation>код има област само ако је линеаран по задатим a, F или f</translation>
    </message>
    <message>
        <source>less that of “%1”</source>
        <translation>минус „%1“</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>Vary</source>
        <translation>Мењај</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Од</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Број вредности</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Мера</translation>
    </message>
    <message>
        <source>A sweep has either “from”, “to” and “count”, or a list of “values”.</source>
        <translation>Претрага има или „from“, „to“ и „count“, или листу „values“.</translation>
    </message>
    <message>
        <source>On a logarithmic scale all values must be above 0.</source>
        <translation>На логаритамској скали све вредности морају бити веће од 0.</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Последња вредност</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>Највећа вредност</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>Најмања вредност</translation>
    </message>
    <message>
        <source>Time of the greatest value</source>
        <translation>Тренутак највеће вредности</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Средња вредност</translation>
    </message>
    <message>
        <source>Root mean square</source>
        <translation>Квадратна средина</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Amplitude at the end</source>
        <translation>Амплитуда на крају</translation>
    </message>
    <message>
        <source>At the first event, such as a landing</source>
        <translation>При првом догађају, нпр. паду</translation>
    </message>
    <message>
        <source>A measure is written like max(x). Allowed: %1.</source>
        <translation>Мера се пише као max(x). Дозвољено: %1.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Претрага параметра</translation>
    </message>
    <message>
        <source>Say what to vary and what to measure.</source>
        <translation>Реците шта се мења и шта се мери.</translation>
    </message>
    <message>
        <source>No event comes within the duration.</source>
        <translation>У току трајања нема догађаја.</translation>
    </message>
    <message>
        <source>It does not swing through its mean twice within the duration.</source>
        <translation>У току трајања не пролази двапут навише кроз своју средњу вредност.</translation>
    </message>
    <message>
        <source>The channel has no value there.</source>
        <translation>Канал ту нема вредност.</translation>
    </message>
    <message>
        <source>“%1” has no result for %2 of the values, such as %3. %4</source>
        <translation>„%1“ нема резултат за оволико вредности: %2, нпр. за %3. %4</translation>
    </message>
    <message>
        <source>Show the family of paths</source>
        <translation>Прикажи фамилију путања</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Претрага параметра…</translation>
    </message>
    <message>
        <source>Vary this…</source>
        <translation>Мењај ово…</translation>
    </message>
    <message>
        <source>Of the channel</source>
        <translation>Канала</translation>
    </message>
    <message>
        <source>The amplitude has not settled for %1 of the values. Try a longer duration.</source>
        <translation>Амплитуда се није усталила за оволико вредности: %1. Пробајте дуже трајање.</translation>
    </message>
    <message>
        <source>least: %1 near %2</source>
        <translation>најмање: %1 близу %2</translation>
    </message>
    <message>
        <source>greatest: %1 near %2</source>
        <translation>највише: %1 близу %2</translation>
    </message>
</context>
<context>
    <name>Symbols</name>
    <message>
        <source>Number of the step</source>
        <translation>Редни број корака</translation>
    </message>
    <message>
        <source>State after n steps</source>
        <translation>Стање после n корака</translation>
    </message>
    <message>
        <source>Derivative of the state</source>
        <translation>Извод стања</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Убрзање</translation>
    </message>
    <message>
        <source>A node and its neighbours</source>
        <translation>Чвор и његови суседи</translation>
    </message>
    <message>
        <source>Length at rest</source>
        <translation>Дужина опуштене опруге</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Запремина</translation>
    </message>
    <message>
        <source>Lever arm</source>
        <translation>Крак силе</translation>
    </message>
    <message>
        <source>Height of the lowest point</source>
        <translation>Висина најниже тачке</translation>
    </message>
    <message>
        <source>Rate of change along the flow</source>
        <translation>Брзина промене дуж струјања</translation>
    </message>
    <message>
        <source>Force on a unit of mass</source>
        <translation>Сила по јединици масе</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Напон</translation>
    </message>
    <message>
        <source>Deformation gradient and its rotation</source>
        <translation>Градијент деформације и његова ротација</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Транспоновање</translation>
    </message>
    <message>
        <source>Identity matrix</source>
        <translation>Јединична матрица</translation>
    </message>
    <message>
        <source>Time since the flight began</source>
        <translation>Време од почетка лета</translation>
    </message>
    <message>
        <source>Height and vertical velocity at its start</source>
        <translation>Висина и вертикална брзина на почетку лета</translation>
    </message>
    <message>
        <source>Constants that the start fixes</source>
        <translation>Константе из почетних услова</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>Ширина ћелије</translation>
    </message>
    <message>
        <source>Weight that falls with distance</source>
        <translation>Тежина која опада с растојањем</translation>
    </message>
    <message>
        <source>1 for a free node, 0 for a pinned one</source>
        <translation>1 за слободан чвор, 0 за причвршћен</translation>
    </message>
    <message>
        <source>Density at rest</source>
        <translation>Густина у мировању</translation>
    </message>
    <message>
        <source>Neighbouring particles</source>
        <translation>Суседне честице</translation>
    </message>
    <message>
        <source>Change of the grid&apos;s velocity</source>
        <translation>Промена брзине на мрежи</translation>
    </message>
    <message>
        <source>Velocities at the faces of a cell</source>
        <translation>Брзине на странама ћелије</translation>
    </message>
    <message>
        <source>From the particle to a node</source>
        <translation>Од честице до чвора</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>%1 reference</source>
        <translation>%1, референтно</translation>
    </message>
    <message>
        <source>%1 exact</source>
        <translation>%1, тачно</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Табела</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Копирај табелу</translation>
    </message>
    <message>
        <source>Only the steps from %1 to %2 were copied. Export → Data as CSV gives them all.</source>
        <translation>Копирани су само кораци од %1 до %2. Све их даје Извези → Подаци као CSV.</translation>
    </message>
</context>
<context>
    <name>Tableau</name>
    <message>
        <source>The matrix must be square, but it is %1 by %2.</source>
        <translation>Матрица мора бити квадратна, а димензије су јој %1 × %2.</translation>
    </message>
    <message>
        <source>There must be one weight for each row of “a”: found %1, needed %2.</source>
        <translation>За сваки ред матрице „a“ потребна је по једна тежина: нађено %1, потребно %2.</translation>
    </message>
    <message>
        <source>Ralston</source>
        <translation>Ралстон</translation>
    </message>
    <message>
        <source>Kutta&apos;s third order</source>
        <translation>Кута трећег реда</translation>
    </message>
    <message>
        <source>The 3/8 rule</source>
        <translation>Правило 3/8</translation>
    </message>
    <message>
        <source>Implicit midpoint</source>
        <translation>Имплицитна средња тачка</translation>
    </message>
    <message>
        <source>Gauss–Legendre</source>
        <translation>Гаус–Лежандр</translation>
    </message>
    <message>
        <source>Order 4 or higher</source>
        <translation>Ред 4 или виши</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ред %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>ред %1</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>Ваша таблица</translation>
    </message>
    <message>
        <source>A Runge–Kutta method from a Butcher table that you type, explicit or implicit.</source>
        <translation>Метод Рунге–Кута из Бучерове таблице коју унесете, експлицитан или имплицитан.</translation>
    </message>
    <message>
        <source>Row i weighs the slopes that lead to trial point i. Its sum is the node c.</source>
        <translation>Тежине нагиба који воде до i-те пробне тачке стоје у i-том реду. Његов збир је чвор c.</translation>
    </message>
    <message>
        <source>The weights of the slopes in the step itself.</source>
        <translation>Тежине нагиба у самом кораку.</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>Додај етапу</translation>
    </message>
    <message>
        <source>Remove the last stage</source>
        <translation>Уклони последњу етапу</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Пођи од…</translation>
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
        <translation>Овај одсечак времена, редом који је дао жреб</translation>
    </message>
    <message>
        <source>The shared memory</source>
        <translation>Дељена меморија</translation>
    </message>
    <message>
        <source>ball %1, locked by: %2</source>
        <translation>лоптица %1, браву држи: %2</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>лоптица %1</translation>
    </message>
    <message>
        <source>locks ball %1</source>
        <translation>закључава лоптицу %1</translation>
    </message>
    <message>
        <source>unlocks ball %1</source>
        <translation>откључава лоптицу %1</translation>
    </message>
    <message>
        <source>reads ball %1</source>
        <translation>чита лоптицу %1</translation>
    </message>
    <message>
        <source>moves its copy of ball %1</source>
        <translation>помера своју копију лоптице %1</translation>
    </message>
    <message>
        <source>collides its copy of ball %1 with the next</source>
        <translation>судара своју копију лоптице %1 са следећом</translation>
    </message>
    <message>
        <source>writes ball %1 back, if it has changed it</source>
        <translation>уписује лоптицу %1 назад, ако ју је променио</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>црта</translation>
    </message>
    <message>
        <source>takes the next state</source>
        <translation>узима следеће стање</translation>
    </message>
    <message>
        <source>hands the next state on</source>
        <translation>предаје следеће стање</translation>
    </message>
    <message>
        <source>takes the last snapshot</source>
        <translation>узима последњи снимак</translation>
    </message>
    <message>
        <source>publishes a snapshot</source>
        <translation>објављује снимак</translation>
    </message>
    <message>
        <source>sleeps</source>
        <translation>спава</translation>
    </message>
    <message>
        <source>waits for the lock of ball %1</source>
        <translation>чека браву лоптице %1</translation>
    </message>
    <message>
        <source>writes its stale copy over ball %1</source>
        <translation>уписује своју застарелу копију преко лоптице %1</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Распоређивач</translation>
    </message>
    <message>
        <source>Gives the simulated threads their turns by lot. Each step is one slice of time.</source>
        <translation>Симулираним нитима даје ред по жребу. Сваки корак је један одсечак времена.</translation>
    </message>
    <message>
        <source>Sharing the balls</source>
        <translation>Дељење лоптица</translation>
    </message>
    <message>
        <source>How the threads keep out of each other&apos;s way.</source>
        <translation>Како нити избегавају да сметају једна другој.</translation>
    </message>
    <message>
        <source>No locks</source>
        <translation>Без брава</translation>
    </message>
    <message>
        <source>Locks in one order</source>
        <translation>Браве истим редом</translation>
    </message>
    <message>
        <source>Locks in two orders</source>
        <translation>Браве у два редоследа</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Снимци</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Лоптице</translation>
    </message>
    <message>
        <source>Each has a lock of its own.</source>
        <translation>Свака има своју браву.</translation>
    </message>
    <message>
        <source>Share of time awake</source>
        <translation>Удео активног времена</translation>
    </message>
    <message>
        <source>The chance that a thread gets the processor in a slice.</source>
        <translation>Вероватноћа да нит добије процесор у једном одсечку.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Покретач</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Сударач</translation>
    </message>
    <message>
        <source>Painter</source>
        <translation>Цртач</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Импулс</translation>
    </message>
    <message>
        <source>Lost updates</source>
        <translation>Изгубљене измене</translation>
    </message>
    <message>
        <source>Slices spent waiting</source>
        <translation>Одсечци проведени у чекању</translation>
    </message>
    <message>
        <source>Rounds of the mover</source>
        <translation>Кругови покретача</translation>
    </message>
    <message>
        <source>Pictures painted</source>
        <translation>Нацртане слике</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Узајамно блокирање</translation>
    </message>
    <message>
        <source>Threads and locks</source>
        <translation>Нити и браве</translation>
    </message>
    <message>
        <source>Three simulated threads move, collide and paint the same balls.</source>
        <translation>Три симулиране нити померају, сударају и цртају исте лоптице.</translation>
    </message>
</context>
<context>
    <name>Toml</name>
    <message>
        <source>A date or a time of day has no meaning here. Put text in quotes.</source>
        <translation>Датум или доба дана овде нема значење. Текст ставите под наводнике.</translation>
    </message>
    <message>
        <source>A line has the form key = value. Texts and expressions such as &quot;1/60&quot; go in quotes, and every quote and bracket is closed.</source>
        <translation>Ред мора имати облик кључ = вредност. Текстови и изрази као &quot;1/60&quot; пишу се под наводницима, а сваки наводник и заграда морају бити затворени.</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Није могуће прочитати „%1“. %2</translation>
    </message>
    <message>
        <source>This is not text in UTF-8 or UTF-16. Save the file again with the encoding UTF-8.</source>
        <translation>Ово није текст у кодирању UTF-8 или UTF-16. Поново сачувајте датотеку у кодирању UTF-8.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Датотека је угнежђена преко дозвољеног броја нивоа (%1).</translation>
    </message>
    <message>
        <source>A decimal comma needs quotes: write &quot;%1&quot;, or %2 with a point.</source>
        <translation>Децимални зарез тражи наводнике: напишите &quot;%1&quot;, или %2 с тачком.</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>First steps</source>
        <translation>Први кораци</translation>
    </message>
    <message>
        <source>Methods and errors</source>
        <translation>Методи и грешке</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>Сопствени код</translation>
    </message>
    <message>
        <source>Frames and clocks</source>
        <translation>Фрејмови и часовници</translation>
    </message>
    <message>
        <source>Pendulums and orbits</source>
        <translation>Клатна и орбите</translation>
    </message>
    <message>
        <source>Typed equations</source>
        <translation>Унете једначине</translation>
    </message>
    <message>
        <source>Sweeps and fits</source>
        <translation>Претрага параметра и фитовање</translation>
    </message>
    <message>
        <source>Ropes, cloth and hair</source>
        <translation>Ужад, тканина и коса</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Таласи</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Крута тела</translation>
    </message>
    <message>
        <source>Crowds of particles</source>
        <translation>Мноштво честица</translation>
    </message>
    <message>
        <source>Fluids and materials</source>
        <translation>Флуиди и материјали</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Претрага</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Теме</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Сви примери</translation>
    </message>
    <message>
        <source>Scenes from the sandbox</source>
        <translation>Сцене са радне табле</translation>
    </message>
    <message>
        <source>Ways to simulate</source>
        <translation>Начини симулације</translation>
    </message>
    <message>
        <source>Bodies, waves and fluids</source>
        <translation>Тела, таласи и флуиди</translation>
    </message>
    <message>
        <source>Inside a program</source>
        <translation>Унутар програма</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>the next step to try</source>
        <translation>корак за следећи покушај</translation>
    </message>
    <message>
        <source>The step is accepted</source>
        <translation>Корак је прихваћен</translation>
    </message>
    <message>
        <source>A try is rejected</source>
        <translation>Покушај је одбачен</translation>
    </message>
    <message>
        <source>estimated error over tolerated error</source>
        <translation>однос процењене и дозвољене грешке</translation>
    </message>
    <message>
        <source>The equation to solve: the unknown is on both sides</source>
        <translation>Једначина за решавање: непозната је на обе стране</translation>
    </message>
    <message>
        <source>Trial step to the midpoint</source>
        <translation>Пробни корак до средње тачке</translation>
    </message>
    <message>
        <source>Trial step</source>
        <translation>Пробни корак</translation>
    </message>
    <message>
        <source>Slope at the start</source>
        <translation>Нагиб на почетку</translation>
    </message>
    <message>
        <source>Slope there</source>
        <translation>Нагиб у тој тачки</translation>
    </message>
    <message>
        <source>The step itself</source>
        <translation>Сам корак</translation>
    </message>
    <message>
        <source>Kick: the velocity changes</source>
        <translation>Импулс силе: мења се брзина</translation>
    </message>
    <message>
        <source>Drift: the position changes</source>
        <translation>Померање: мења се положај</translation>
    </message>
    <message>
        <source>Newton&apos;s first guess</source>
        <translation>Почетна процена Њутновог метода</translation>
    </message>
    <message>
        <source>Newton&apos;s iterate %1</source>
        <translation>Њутнова итерација %1</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>остатак</translation>
    </message>
    <message>
        <source>The state and its derivative</source>
        <translation>Стање и његов извод</translation>
    </message>
    <message>
        <source>One whole step</source>
        <translation>Један цео корак</translation>
    </message>
    <message>
        <source>The first half step</source>
        <translation>Први полукорак</translation>
    </message>
    <message>
        <source>The second half step</source>
        <translation>Други полукорак</translation>
    </message>
    <message>
        <source>Verlet step %1 of 3</source>
        <translation>Верле корак %1 од 3</translation>
    </message>
    <message>
        <source>The position, from the last two</source>
        <translation>Положај, из последња два</translation>
    </message>
    <message>
        <source>The velocity that this implies</source>
        <translation>Брзина која из тога следи</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>тежина</translation>
    </message>
    <message>
        <source>air drag</source>
        <translation>отпор ваздуха</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>под</translation>
    </message>
    <message>
        <source>The queue of events</source>
        <translation>Ред догађаја</translation>
    </message>
    <message>
        <source>empty: nothing more will happen</source>
        <translation>празан: ништа се више неће десити</translation>
    </message>
    <message>
        <source>The flight since then</source>
        <translation>Лет од тог тренутка</translation>
    </message>
    <message>
        <source>Predicting the next impact</source>
        <translation>Предвиђање следећег удара</translation>
    </message>
    <message>
        <source>with drag the root is found by iteration</source>
        <translation>уз отпор се корен налази итерацијом</translation>
    </message>
    <message>
        <source>here it would be rising</source>
        <translation>овде би се пела</translation>
    </message>
    <message>
        <source>chosen: here it is falling</source>
        <translation>изабрано: овде пада</translation>
    </message>
    <message>
        <source>too slow to rebound: it rests</source>
        <translation>преспора за одскок: мирује</translation>
    </message>
    <message>
        <source>The contact test</source>
        <translation>Провера додира</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>додир</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>нема додира</translation>
    </message>
    <message>
        <source>The floor is met inside the step</source>
        <translation>Удар о под унутар корака</translation>
    </message>
    <message>
        <source>Reduction to the current bounce</source>
        <translation>Свођење на текући одскок</translation>
    </message>
    <message>
        <source>the first impact and its speed</source>
        <translation>први удар и његова брзина</translation>
    </message>
    <message>
        <source>past the last bounce: it rests</source>
        <translation>после последњег одскока: мирује</translation>
    </message>
    <message>
        <source>impacts so far</source>
        <translation>удара до сада</translation>
    </message>
    <message>
        <source>torques of weight and damping</source>
        <translation>моменти тежине и пригушења</translation>
    </message>
    <message>
        <source>torques of each arm&apos;s whirl on the other</source>
        <translation>моменти којима обртање једног крака делује на други</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>towards body %1</source>
        <translation>ка телу %1</translation>
    </message>
    <message>
        <source>towards all the others</source>
        <translation>ка свим осталим</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>побуда</translation>
    </message>
    <message>
        <source>weight along the arc</source>
        <translation>тежина дуж лука</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>пригушење</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>опруга</translation>
    </message>
    <message>
        <source>%1, step %2: from t = %3 to t = %4</source>
        <translation>%1, корак %2: од t = %3 до t = %4</translation>
    </message>
    <message>
        <source>An input acts after this step</source>
        <translation>После овог корака делује корисникова акција</translation>
    </message>
    <message>
        <source>Result and error</source>
        <translation>Резултат и грешка</translation>
    </message>
    <message>
        <source>result</source>
        <translation>резултат</translation>
    </message>
    <message>
        <source>numerical reference</source>
        <translation>референтно нумеричко решење</translation>
    </message>
    <message>
        <source>local error: made in this step alone</source>
        <translation>локална грешка: само овог корака</translation>
    </message>
    <message>
        <source>global error: of all steps so far</source>
        <translation>глобална грешка: свих корака до сада</translation>
    </message>
    <message>
        <source>no reference can be trusted here</source>
        <translation>овде нема поузданог референтног решења</translation>
    </message>
    <message>
        <source>One stored state serves for all time</source>
        <translation>Једно сачувано стање важи за све време</translation>
    </message>
    <message>
        <source>One stored state for each event</source>
        <translation>По једно сачувано стање за сваки догађај</translation>
    </message>
    <message>
        <source>One stored state for each tick</source>
        <translation>По једно сачувано стање за сваки откуцај</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>сачувано</translation>
    </message>
    <message>
        <source>appearance at the cursor</source>
        <translation>изглед у изабраном тренутку</translation>
    </message>
    <message>
        <source>the floor pulls it down</source>
        <translation>под је вуче надоле</translation>
    </message>
    <message>
        <source>the reference is still being computed</source>
        <translation>референтно решење се још рачуна</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>1/s</source>
        <translation>1/s</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>kg/s</source>
        <translation>kg/s</translation>
    </message>
    <message>
        <source>kg/m</source>
        <translation>kg/m</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>rad</translation>
    </message>
    <message>
        <source>J·s</source>
        <translation>J·s</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>kg·m²</source>
        <translation>kg·m²</translation>
    </message>
    <message>
        <source>N·s</source>
        <translation>N·s</translation>
    </message>
    <message>
        <source>Pa</source>
        <translation>Pa</translation>
    </message>
    <message>
        <source>m²/s</source>
        <translation>m²/s</translation>
    </message>
    <message>
        <source>s/m</source>
        <translation>s/m</translation>
    </message>
    <message>
        <source>J/m</source>
        <translation>J/m</translation>
    </message>
    <message>
        <source>J/kg</source>
        <translation>J/kg</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>years</source>
        <translation>год.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>дана</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>au</source>
        <translation>АЈ</translation>
    </message>
    <message>
        <source>1000 km</source>
        <translation>1000 km</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>1/s²</source>
        <translation>1/s²</translation>
    </message>
    <message>
        <source>W/m</source>
        <translation>W/m</translation>
    </message>
    <message>
        <source>1/m</source>
        <translation>1/m</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>m/N</source>
        <translation>m/N</translation>
    </message>
    <message>
        <source>kg/m²</source>
        <translation>kg/m²</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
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
        <translation>Симулације упоредо</translation>
    </message>
    <message>
        <source>Exact solution as a ghost</source>
        <translation>Тачно решење као сенка</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Трагови</translation>
    </message>
    <message>
        <source>Velocity and force arrows</source>
        <translation>Стрелице брзине и силе</translation>
    </message>
    <message>
        <source>Show the whole motion</source>
        <translation>Прикажи цело кретање</translation>
    </message>
    <message>
        <source>Drag a body to move it, with Shift to push it</source>
        <translation>Превуците тело; уз Shift га гурате</translation>
    </message>
    <message>
        <source>Click to move the starting point</source>
        <translation>Кликните да померите почетну тачку</translation>
    </message>
    <message>
        <source>Drag to turn, with Shift to pan</source>
        <translation>Превлачење окреће, уз Shift помера</translation>
    </message>
    <message>
        <source>Drag to pan, and turn the wheel to zoom</source>
        <translation>Превлачење помера, точкић зумира</translation>
    </message>
    <message>
        <source>Draw the inspected step</source>
        <translation>Цртај посматрани корак</translation>
    </message>
    <message>
        <source>grid: %1</source>
        <translation>мрежа: %1</translation>
    </message>
    <message>
        <source>strain ±%1 %</source>
        <translation>деформација ±%1 %</translation>
    </message>
    <message>
        <source>Drag a node; a double click pins it</source>
        <translation>Вуците чвор; двоклик га причвршћује</translation>
    </message>
    <message>
        <source>%1 of %2 are shown</source>
        <translation>Приказано: %1 од %2</translation>
    </message>
    <message>
        <source>Click a ball; F2 rides it</source>
        <translation>Кликните лоптицу; F2: поглед из лоптице</translation>
    </message>
    <message>
        <source>Drag to stir</source>
        <translation>Превлачењем мешате</translation>
    </message>
    <message>
        <source>Next predicted collisions</source>
        <translation>Следећи предвиђени судари</translation>
    </message>
    <message>
        <source>Real-time figures</source>
        <translation>Подаци о реалном времену</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Обоји према</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Рачунање…</translation>
    </message>
    <message>
        <source>Drag to carry it along</source>
        <translation>Превуците да га носите</translation>
    </message>
    <message>
        <source>Drag to draw an obstacle</source>
        <translation>Превуците да нацртате препреку</translation>
    </message>
    <message>
        <source>What the solver sees: particles, cells and arrows</source>
        <translation>Шта метод види: честице, ћелије и стрелице</translation>
    </message>
    <message>
        <source>Follow the chosen body</source>
        <translation>Прати изабрано тело</translation>
    </message>
    <message>
        <source>Drag the head to move it, and elsewhere to turn</source>
        <translation>Превуците главу да је померите, а другде да окренете поглед</translation>
    </message>
    <message>
        <source>Drag with Shift to push it</source>
        <translation>Превуците уз Shift да гурнете</translation>
    </message>
    <message>
        <source>Forces on the selected body</source>
        <translation>Силе на изабрано тело</translation>
    </message>
    <message>
        <source>Contacts with their friction cones</source>
        <translation>Контакти са конусима трења</translation>
    </message>
</context>
<context>
    <name>Wave</name>
    <message>
        <source>At the start: a sine at rest, a triangle at rest, or a hump that runs to the right.</source>
        <translation>На почетку: синусоида у мировању, троугао у мировању или брег који путује удесно.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Мод</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>Окидање</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Импулс</translation>
    </message>
    <message>
        <source>How many half waves lie on the string.</source>
        <translation>Колико полуталаса стаје на жицу.</translation>
    </message>
    <message>
        <source>Place of the peak</source>
        <translation>Место врха</translation>
    </message>
    <message>
        <source>As a share of the length.</source>
        <translation>Као удео дужине.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Амплитуда</translation>
    </message>
    <message>
        <source>The height of the peak at the start.</source>
        <translation>Висина врха на почетку.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Број тачака</translation>
    </message>
    <message>
        <source>How many points stand for the string, with its two fixed ends.</source>
        <translation>Колико тачака представља жицу, заједно са два учвршћена краја.</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>Брзина таласа</translation>
    </message>
    <message>
        <source>How fast a long wave runs along the string.</source>
        <translation>Колико брзо дуг талас путује дуж жице.</translation>
    </message>
    <message>
        <source>γ in the deceleration −γ·v of each point.</source>
        <translation>γ у успорењу −γ·v сваке тачке.</translation>
    </message>
    <message>
        <source>the sum of all modes</source>
        <translation>збир свих модова</translation>
    </message>
    <message>
        <source>%1 points have only the modes 1 to %2.</source>
        <translation>Са овим бројем тачака (%1) постоје само модови од 1 до %2.</translation>
    </message>
    <message>
        <source>Height in the middle</source>
        <translation>Висина на средини</translation>
    </message>
    <message>
        <source>Velocity in the middle</source>
        <translation>Брзина на средини</translation>
    </message>
    <message>
        <source>Wave on a string</source>
        <translation>Талас на жици</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Тачка</translation>
    </message>
    <message>
        <source>The distance between the ends.</source>
        <translation>Растојање између крајева.</translation>
    </message>
    <message>
        <source>Mass of a metre</source>
        <translation>Маса по метру</translation>
    </message>
    <message>
        <source>It sets the energies, and how much a push does.</source>
        <translation>Одређује енергије и дејство гурања.</translation>
    </message>
    <message>
        <source>the lowest tone, in Hz</source>
        <translation>основни тон, у Hz</translation>
    </message>
    <message>
        <source>On these points Verlet is stable up to a step of %1.</source>
        <translation>На овим тачкама Верле је стабилан до корака %1.</translation>
    </message>
    <message>
        <source>A string with fixed ends, as a row of points. The formula is exact for these points.</source>
        <translation>Жица са учвршћеним крајевима, као низ тачака. Формула је тачна за те тачке.</translation>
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
        <translation>Извези</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Затвори поруку</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Пројектор</translation>
    </message>
    <message>
        <source>Korak could not finish this: %1</source>
        <translation>Korak није могао ово да доврши: %1</translation>
    </message>
</context>
</TS>
