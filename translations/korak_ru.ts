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
        <translation>Нужен твёрдый пол, а штрафной пол — это пружина.</translation>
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
        <translation>Штрафная сила</translation>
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
        <translation>Пол при тиках</translation>
    </message>
    <message>
        <source>Reflect only turns the velocity; clamp also lifts the ball out; locate finds the impact inside the step; penalty makes the floor a spring.</source>
        <translation>Отражение лишь разворачивает скорость; возврат ещё и поднимает мячик; поиск находит удар внутри шага; штрафная сила делает пол пружиной.</translation>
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
        <translation>После более медленного отскока мячик остаётся в покое. «auto» — это g·h для мячика с потерями при тиках, иначе 0.</translation>
    </message>
    <message>
        <source>Floor stiffness</source>
        <translation>Жёсткость пола</translation>
    </message>
    <message>
        <source>How hard the penalty floor pushes back for each metre of depth.</source>
        <translation>С какой силой штрафной пол выталкивает мячик на каждый метр погружения.</translation>
    </message>
    <message>
        <source>Floor damping</source>
        <translation>Демпфирование пола</translation>
    </message>
    <message>
        <source>How much the penalty floor resists the ball&apos;s velocity.</source>
        <translation>Насколько штрафной пол гасит скорость мячика.</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Прыгающий мячик</translation>
    </message>
    <message>
        <source>A ball under gravity and air drag, over a floor.</source>
        <translation>Мячик над полом под действием силы тяжести и сопротивления воздуха.</translation>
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
</context>
<context>
    <name>Chart</name>
    <message>
        <source>against a numerical reference</source>
        <translation>относительно численного эталона</translation>
    </message>
    <message>
        <source>no reference solution</source>
        <translation>нет эталонного решения</translation>
    </message>
    <message>
        <source>against the exact solution</source>
        <translation>относительно точного решения</translation>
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
        <source>Opens the window. FILE is a scenario&apos;s path, or the name of an example.</source>
        <translation>Открывает окно. FILE — путь к сценарию или имя примера.</translation>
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
        <source>The size in pixels; 1600x900 by default.</source>
        <translation>Размер в пикселях; по умолчанию 1600x900.</translation>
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
        <translation>При тиках мячик с потерями не замирает, если не считать медленный отскок покоем. Увеличьте конец графика высоты.</translation>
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
        <translation>На собственной частоте пружина раскачивается всё сильнее, если демпфирование не забирает то, что даёт внешняя сила.</translation>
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
        <translation>Три способа отскочить</translation>
    </message>
    <message>
        <source>One ball by formula, by events and by ticks. The first two coincide, while the ticks drift away. Press Space.</source>
        <translation>Один мячик: по формуле, по событиям и по тикам. Первые два совпадают, а тики уходят в сторону. Нажмите пробел.</translation>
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
    <name>Form</name>
    <message>
        <source>Back to the default</source>
        <translation>Вернуть значение по умолчанию</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Больше</translation>
    </message>
    <message>
        <source>Forget the recorded inputs</source>
        <translation>Забыть записанный ввод</translation>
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
</context>
<context>
    <name>Halt</name>
    <message>
        <source>Its step shrank to the rounding of time. The solution may have no value beyond here.</source>
        <translation>Шаг уменьшился до погрешности округления времени. Возможно, дальше решения не существует.</translation>
    </message>
    <message>
        <source>Newton&apos;s method found no solution of the implicit equation. A smaller step may have one.</source>
        <translation>Метод Ньютона не нашёл решения неявного уравнения. При меньшем шаге оно может найтись.</translation>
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
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение</translation>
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
        <translation>Допустимая погрешность за один шаг вблизи нуля. «auto» берёт то же число, что и допуск.</translation>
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
        <translation>Демпфир. за шаг</translation>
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
        <translation>Среднее наклонов в начале и в конце шага Эйлера.</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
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
        <translation>Гравитация</translation>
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
        <translation>Коэф. восстановл.</translation>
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
        <translation>столбец %1</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>From t = %2 on, “%1” has no error, because the reference solution stopped. %3</source>
        <translation>Начиная с t = %2 погрешность «%1» неизвестна: эталонное решение остановилось. %3</translation>
    </message>
    <message>
        <source>From t = %2 on, “%1” has no error, because the numerical reference cannot be trusted to 1% of it.</source>
        <translation>Начиная с t = %2 погрешность «%1» неизвестна: численный эталон не позволяет измерить её с точностью 1%.</translation>
    </message>
    <message>
        <source>At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.</source>
        <translation>На некоторых шагах начиная с t = %2 погрешность «%1» слишком мала, чтобы измерить её по численному эталону.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Your own name for this run, in the legend and in exported tables.</source>
        <translation>Ваше имя для этого расчёта в легенде и экспортируемых таблицах.</translation>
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
        <translation>У ввода должен быть ключ «time» и ровно один из ключей: %1.</translation>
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
        <translation>Найдено расчётов: %1. В сценарии их от 1 до %2, каждый под строкой [[run]].</translation>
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
        <translation>Получается шагов: %1, а предел — %2. Увеличьте шаг или сократите длительность.</translation>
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
</context>
<context>
    <name>Spring</name>
    <message>
        <source>Mass on a spring</source>
        <translation>Груз на пружине</translation>
    </message>
    <message>
        <source>The harmonic oscillator, with damping and a periodic drive.</source>
        <translation>Гармонический осциллятор с демпфированием и периодической внешней силой.</translation>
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
        <translation>Демпфирование</translation>
    </message>
    <message>
        <source>c in the damping force −c·v.</source>
        <translation>c в силе демпфирования −c·v.</translation>
    </message>
    <message>
        <source>Drive force</source>
        <translation>Внешняя сила</translation>
    </message>
    <message>
        <source>F in the driving force F·cos(ω·t).</source>
        <translation>F во внешней силе F·cos(ω·t).</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Частота силы</translation>
    </message>
    <message>
        <source>ω in the driving force F·cos(ω·t).</source>
        <translation>ω во внешней силе F·cos(ω·t).</translation>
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
</context>
<context>
    <name>Toml</name>
    <message>
        <source>A date or a time of day has no meaning here. Put text in quotes.</source>
        <translation>Дата или время суток здесь не имеет смысла. Заключите текст в кавычки.</translation>
    </message>
    <message>
        <source>A line has the form key = value. Texts and expressions such as &quot;1/60&quot; go in quotes, and every quote and bracket is closed.</source>
        <translation>Строка имеет вид ключ = значение. Тексты и выражения вроде &quot;1/60&quot; пишутся в кавычках, а все кавычки и скобки должны быть закрыты.</translation>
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
        <translation>Перетащите тело, чтобы сдвинуть; с Shift — чтобы толкнуть</translation>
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
</context>
</TS>
