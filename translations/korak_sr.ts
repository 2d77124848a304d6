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
        <translation>Потребан је тврд под, а казнени под је опруга.</translation>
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
        <translation>Казнена сила</translation>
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
        <translation>c у сили −c·u, где је u брзина у односу на ваздух.</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Квадратни отпор</translation>
    </message>
    <message>
        <source>c in the force −c·u·|u|, where u is the velocity through the air.</source>
        <translation>c у сили −c·u·|u|, где је u брзина у односу на ваздух.</translation>
    </message>
    <message>
        <source>The air&apos;s velocity to the right. It acts through the drag.</source>
        <translation>Брзина ваздуха удесно. Делује преко отпора.</translation>
    </message>
    <message>
        <source>Floor on ticks</source>
        <translation>Под уз откуцаје</translation>
    </message>
    <message>
        <source>Reflect only turns the velocity; clamp also lifts the ball out; locate finds the impact inside the step; penalty makes the floor a spring.</source>
        <translation>Одбијање само окреће брзину; враћање на под уз то подиже лоптицу; тражење налази удар унутар корака; казнена сила од пода прави опругу.</translation>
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
        <translation>После споријег одскока лоптица мирује. „auto“ је g·h за лоптицу с губицима уз откуцаје, а иначе 0.</translation>
    </message>
    <message>
        <source>Floor stiffness</source>
        <translation>Крутост пода</translation>
    </message>
    <message>
        <source>How hard the penalty floor pushes back for each metre of depth.</source>
        <translation>Коликом силом казнени под узвраћа по метру дубине.</translation>
    </message>
    <message>
        <source>Floor damping</source>
        <translation>Пригушење пода</translation>
    </message>
    <message>
        <source>How much the penalty floor resists the ball&apos;s velocity.</source>
        <translation>Колико се казнени под опире брзини лоптице.</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Лоптица скочица</translation>
    </message>
    <message>
        <source>A ball under gravity and air drag, over a floor.</source>
        <translation>Лоптица изнад пода, под дејством гравитације и отпора ваздуха.</translation>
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
</context>
<context>
    <name>Chart</name>
    <message>
        <source>against a numerical reference</source>
        <translation>према нумеричкој референци</translation>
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
        <source>Opens the window. FILE is a scenario&apos;s path, or the name of an example.</source>
        <translation>Отвара прозор. FILE је путања сценарија или име примера.</translation>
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
        <translation>Излазни статус: 0 готово; 1 читање или упис датотеке није успео; 2 неисправан унос; 3 покретање је стало пре краја.</translation>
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
        <source>The size in pixels; 1600x900 by default.</source>
        <translation>Величина у пикселима; подразумевано 1600x900.</translation>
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
        <translation>Ставља покретања једно поред другог.</translation>
    </message>
    <message>
        <source>Gives one row for each run, at this time. The formula answers for any time.</source>
        <translation>Даје по један ред за свако покретање, у овом тренутку. Формула даје одговор за било који тренутак.</translation>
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
        <translation>Замењује покретања новим, по једним за сваки од ових метода.</translation>
    </message>
    <message>
        <source>The step of every run.</source>
        <translation>Корак свих покретања.</translation>
    </message>
    <message>
        <source>Give one FILE: a scenario&apos;s path, or the name of an example.</source>
        <translation>Наведите један FILE: путању сценарија или име примера.</translation>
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
        <translation>Уз откуцаје лоптица с губицима никад не стане, осим ако се спор одскок рачуна као мировање. Увећајте крај графика висине.</translation>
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
        <translation>Три начина одскакања</translation>
    </message>
    <message>
        <source>One ball by formula, by events and by ticks. The first two coincide, while the ticks drift away. Press Space.</source>
        <translation>Иста лоптица по формули, догађајима и откуцајима. Прва два начина се поклапају, а откуцаји одступају. Притисните размак.</translation>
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
        <translation>Кораци, покретање за покретањем</translation>
    </message>
    <message>
        <source>Steps, with the runs side by side</source>
        <translation>Кораци, покретања упоредо</translation>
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
    <name>Form</name>
    <message>
        <source>Back to the default</source>
        <translation>Врати подразумевано</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Мање</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Више</translation>
    </message>
    <message>
        <source>Forget the recorded inputs</source>
        <translation>Заборави снимљене уносе</translation>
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
        <translation>свих покретања</translation>
    </message>
    <message>
        <source>of this run</source>
        <translation>овог покретања</translation>
    </message>
    <message>
        <source>Change from now on</source>
        <translation>Мењај од овог тренутка</translation>
    </message>
    <message>
        <source>An edit acts from the cursor on and is recorded, instead of restarting the runs.</source>
        <translation>Измена важи од курсора надаље и снима се, уместо да врати покретања на почетак.</translation>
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
</context>
<context>
    <name>Halt</name>
    <message>
        <source>Its step shrank to the rounding of time. The solution may have no value beyond here.</source>
        <translation>Корак се смањио до грешке заокруживања времена. Решење можда не постоји после ове тачке.</translation>
    </message>
    <message>
        <source>Newton&apos;s method found no solution of the implicit equation. A smaller step may have one.</source>
        <translation>Њутнов метод није нашао решење имплицитне једначине. С мањим кораком оно можда постоји.</translation>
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
        <translation>Покретање „%1“ (метод %2) стало је у t = %3. %4</translation>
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
        <source>Full screen</source>
        <translation>Цео екран</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Врати почетни распоред</translation>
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
        <translation>Дозвољена грешка у једном кораку близу нуле. „auto“ узима исти број као толеранција.</translation>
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
        <translation>Пробних пола корака, па цео корак с нагибом нађеним у тој тачки.</translation>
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
        <translation>Гравитација</translation>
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
        <translation>покретање %1</translation>
    </message>
    <message>
        <source>line %1 of the text</source>
        <translation>ред %1 текста</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>колона %1</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>From t = %2 on, “%1” has no error, because the reference solution stopped. %3</source>
        <translation>Од t = %2 грешка за „%1“ није позната, јер је референтно решење стало. %3</translation>
    </message>
    <message>
        <source>From t = %2 on, “%1” has no error, because the numerical reference cannot be trusted to 1% of it.</source>
        <translation>Од t = %2 грешка за „%1“ није позната, јер нумеричка референца није поуздана до на 1% те грешке.</translation>
    </message>
    <message>
        <source>At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.</source>
        <translation>У неким корацима од t = %2 грешка за „%1“ је премала да би је нумеричка референца измерила.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Name</source>
        <translation>Име</translation>
    </message>
    <message>
        <source>Your own name for this run, in the legend and in exported tables.</source>
        <translation>Ваше име за ово покретање, у легенди и у извезеним табелама.</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Додај покретање</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>Уклони покретање</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Покретања</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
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
        <translation>Овај параметар се не може мењати усред покретања.</translation>
    </message>
    <message>
        <source>An input has a “time” and exactly one of: %1.</source>
        <translation>Унос има „time“ и тачно једно од: %1.</translation>
    </message>
    <message>
        <source>A body cannot be put at %1.</source>
        <translation>Тело се не може поставити на %1.</translation>
    </message>
    <message>
        <source>Another run is already named “%1”.</source>
        <translation>Друго покретање се већ зове „%1“.</translation>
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
        <translation>Нађено покретања: %1. Сценарио их има од 1 до %2, свако испод реда [[run]].</translation>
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
        <translation>Сила побуде</translation>
    </message>
    <message>
        <source>F in the driving force F·cos(ω·t).</source>
        <translation>F у побудној сили F·cos(ω·t).</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Фреквенција побуде</translation>
    </message>
    <message>
        <source>ω in the driving force F·cos(ω·t).</source>
        <translation>ω у побудној сили F·cos(ω·t).</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>%1 reference</source>
        <translation>%1, референца</translation>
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
</context>
<context>
    <name>Toml</name>
    <message>
        <source>A date or a time of day has no meaning here. Put text in quotes.</source>
        <translation>Датум или доба дана овде нема значење. Текст ставите под наводнике.</translation>
    </message>
    <message>
        <source>A line has the form key = value. Texts and expressions such as &quot;1/60&quot; go in quotes, and every quote and bracket is closed.</source>
        <translation>Ред има облик кључ = вредност. Текстови и изрази као &quot;1/60&quot; пишу се под наводницима, а сваки наводник и заграда се затварају.</translation>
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
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Runs side by side</source>
        <translation>Покретања упоредо</translation>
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
        <translation>Превуците тело да га померите, уз Shift да га гурнете</translation>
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
</context>
</TS>
