<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ball</name>
    <message>
        <source>Horizontal position</source>
        <translation>水平位置</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>竖直速度</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>弹跳次数</translation>
    </message>
    <message>
        <source>Depth in the floor</source>
        <translation>陷入地面的深度</translation>
    </message>
    <message>
        <source>It needs a hard floor, and the penalty floor is a spring.</source>
        <translation>它需要坚硬的地面，而罚函数地面是弹簧。</translation>
    </message>
    <message>
        <source>With quadratic drag the flight has no closed form.</source>
        <translation>有二次阻力时，飞行过程没有解析解。</translation>
    </message>
    <message>
        <source>With drag the times of the bounces have no closed form. Events can still find them one by one.</source>
        <translation>有阻力时，弹跳时刻没有解析解，但事件方法仍可逐个求出。</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳位</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>定位碰撞</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罚函数</translation>
    </message>
    <message>
        <source>The initial height of the ball&apos;s lowest point.</source>
        <translation>小球最低点的初始高度。</translation>
    </message>
    <message>
        <source>The initial velocity to the right.</source>
        <translation>向右的初速度。</translation>
    </message>
    <message>
        <source>The initial velocity upwards.</source>
        <translation>向上的初速度。</translation>
    </message>
    <message>
        <source>Only for drawing: it does not change the motion.</source>
        <translation>仅用于绘图，不影响运动。</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>线性阻力</translation>
    </message>
    <message>
        <source>c in the force −c·u, where u is the velocity through the air.</source>
        <translation>力 −c·u 中的 c，其中 u 是相对于空气的速度。</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>二次阻力</translation>
    </message>
    <message>
        <source>c in the force −c·u·|u|, where u is the velocity through the air.</source>
        <translation>力 −c·u·|u| 中的 c，其中 u 是相对于空气的速度。</translation>
    </message>
    <message>
        <source>The air&apos;s velocity to the right. It acts through the drag.</source>
        <translation>空气向右的速度，通过阻力起作用。</translation>
    </message>
    <message>
        <source>Floor on ticks</source>
        <translation>步进时的地面</translation>
    </message>
    <message>
        <source>Reflect only turns the velocity; clamp also lifts the ball out; locate finds the impact inside the step; penalty makes the floor a spring.</source>
        <translation>反射只让速度反向；钳位还会把小球抬出地面；定位碰撞会在步内找出碰撞时刻；罚函数把地面当作弹簧。</translation>
    </message>
    <message>
        <source>Floor test</source>
        <translation>地面检测</translation>
    </message>
    <message>
        <source>Whether a tick tests the floor after it moves the ball, or before.</source>
        <translation>每个时间步是在移动小球之后还是之前检测地面。</translation>
    </message>
    <message>
        <source>After the move</source>
        <translation>移动之后</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>移动之前</translation>
    </message>
    <message>
        <source>Rest speed</source>
        <translation>静止阈值</translation>
    </message>
    <message>
        <source>A slower rebound leaves the ball at rest. “auto” is g·h for a lossy ball on ticks, and otherwise 0.</source>
        <translation>反弹速度低于此值时小球静止。对于时间步进中有能量损失的小球，“auto”为 g·h，否则为 0。</translation>
    </message>
    <message>
        <source>Floor stiffness</source>
        <translation>地面劲度系数</translation>
    </message>
    <message>
        <source>How hard the penalty floor pushes back for each metre of depth.</source>
        <translation>每陷入一米，罚函数地面回推的力有多大。</translation>
    </message>
    <message>
        <source>Floor damping</source>
        <translation>地面阻尼</translation>
    </message>
    <message>
        <source>How much the penalty floor resists the ball&apos;s velocity.</source>
        <translation>罚函数地面对小球速度的阻碍程度。</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>弹跳小球</translation>
    </message>
    <message>
        <source>A ball under gravity and air drag, over a floor.</source>
        <translation>地面上方受重力和空气阻力作用的小球。</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>求值次数</translation>
    </message>
    <message>
        <source>Rejected steps</source>
        <translation>被拒绝的步数</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>against a numerical reference</source>
        <translation>相对于数值参考解</translation>
    </message>
    <message>
        <source>no reference solution</source>
        <translation>没有参考解</translation>
    </message>
    <message>
        <source>against the exact solution</source>
        <translation>相对于精确解</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Fit the curves</source>
        <translation>显示完整曲线</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>图表选项</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Copy as an image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Export this chart…</source>
        <translation>导出此图表…</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>相图</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>This option takes no value.</source>
        <translation>此选项不接受值。</translation>
    </message>
    <message>
        <source>This option needs a value: %1.</source>
        <translation>此选项需要一个值：%1。</translation>
    </message>
    <message>
        <source>Lists what there is, or a model&apos;s parameters with their units, defaults and ranges.</source>
        <translation>列出所有可用内容，或某个模型的参数及其单位、默认值和范围。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Opens the window. FILE is a scenario&apos;s path, or the name of an example.</source>
        <translation>打开窗口。FILE 是场景的路径或示例的名称。</translation>
    </message>
    <message>
        <source>Draws the viewport without OpenGL.</source>
        <translation>不使用 OpenGL 绘制视口。</translation>
    </message>
    <message>
        <source>Every command that takes a FILE:</source>
        <translation>所有接受 FILE 的命令：</translation>
    </message>
    <message>
        <source>Everywhere:</source>
        <translation>通用选项：</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a file could not be read or written; 2 bad input; 3 a run stopped early.</source>
        <translation>退出状态：0 完成；1 无法读取或写入文件；2 输入有误；3 某个运行提前停止。</translation>
    </message>
    <message>
        <source>There is no display for the window. “korak --help” lists the commands that need none.</source>
        <translation>没有可显示窗口的显示器。“korak --help”会列出不需要显示器的命令。</translation>
    </message>
    <message>
        <source>Draws a chart as PNG, SVG or PDF, by the extension of OUT.</source>
        <translation>根据 OUT 的扩展名，将图表绘制为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>%1, or any channel.</source>
        <translation>%1，或任意通道。</translation>
    </message>
    <message>
        <source>A channel for the horizontal axis, in place of time.</source>
        <translation>代替时间作为横轴的通道。</translation>
    </message>
    <message>
        <source>The size in pixels; 1600x900 by default.</source>
        <translation>以像素为单位的尺寸，默认为 1600x900。</translation>
    </message>
    <message>
        <source>Give only one of --wide, --events and --time.</source>
        <translation>--wide、--events 和 --time 只能指定一个。</translation>
    </message>
    <message>
        <source>Runs a scenario and writes its steps as CSV.</source>
        <translation>运行场景并将各步写为 CSV。</translation>
    </message>
    <message>
        <source>Keeps every N-th row and the last.</source>
        <translation>每 N 行保留一行，并保留最后一行。</translation>
    </message>
    <message>
        <source>Computes only these channels.</source>
        <translation>只计算这些通道。</translation>
    </message>
    <message>
        <source>Lists the events instead of the steps.</source>
        <translation>列出事件而不是各步。</translation>
    </message>
    <message>
        <source>Puts the runs side by side.</source>
        <translation>将各运行并排列出。</translation>
    </message>
    <message>
        <source>Gives one row for each run, at this time. The formula answers for any time.</source>
        <translation>为每个运行给出该时刻的一行。公式可给出任意时刻的结果。</translation>
    </message>
    <message>
        <source>There is no such file or example. %1</source>
        <translation>没有这个文件或示例。%1</translation>
    </message>
    <message>
        <source>Found “%1”. Write it as key=value.</source>
        <translation>读到“%1”。请写成“键=值”的形式。</translation>
    </message>
    <message>
        <source>Changes a parameter. It may be given several times.</source>
        <translation>修改一个参数。可多次指定。</translation>
    </message>
    <message>
        <source>Replaces the runs with one for each of these methods.</source>
        <translation>替换现有运行，为所列的每种方法各建一个。</translation>
    </message>
    <message>
        <source>The step of every run.</source>
        <translation>所有运行的步长。</translation>
    </message>
    <message>
        <source>Give one FILE: a scenario&apos;s path, or the name of an example.</source>
        <translation>请指定一个 FILE：场景的路径或示例的名称。</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Steps per frame</source>
        <translation>每帧仿真步数</translation>
    </message>
    <message>
        <source>Another way to give the step: h = 1 / (frame rate · steps per frame).</source>
        <translation>指定步长的另一种方式：h = 1 /（帧率 · 每帧仿真步数）。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>How many frames the imagined game draws in a second.</source>
        <translation>假想的游戏每秒绘制多少帧。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>How the steps follow the frames. Only the fixed clock gives one answer at every frame rate.</source>
        <translation>时间步如何跟随帧。只有固定步长在任何帧率下都给出相同的结果。</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>固定步长</translation>
    </message>
    <message>
        <source>One step a frame</source>
        <translation>每帧一步</translation>
    </message>
    <message>
        <source>Step of the frame&apos;s length</source>
        <translation>步长等于帧长</translation>
    </message>
    <message>
        <source>Frame jitter</source>
        <translation>帧抖动</translation>
    </message>
    <message>
        <source>The largest share by which a frame is longer or shorter, at random from the seed.</source>
        <translation>一帧变长或变短的最大比例，由随机种子随机决定。</translation>
    </message>
    <message>
        <source>Frame lengths</source>
        <translation>各帧时长</translation>
    </message>
    <message>
        <source>A list of frame lengths that repeats, in place of the frame rate and its jitter.</source>
        <translation>循环使用的帧时长列表，代替帧率及其抖动。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>450, 550 or 500 metres</source>
        <translation>450、550 还是 500 米</translation>
    </message>
    <message>
        <source>A constant force and a long step. Euler falls short, semi-implicit Euler overshoots, and Verlet is exact.</source>
        <translation>恒力加大步长。欧拉方法偏小，半隐式欧拉方法偏大，Verlet 积分则完全精确。</translation>
    </message>
    <message>
        <source>Euler&apos;s ball and the steps per frame</source>
        <translation>欧拉小球与每帧仿真步数</translation>
    </message>
    <message>
        <source>Euler&apos;s ball climbs higher with every bounce. More steps per frame slow the gain, but never stop it.</source>
        <translation>欧拉小球越弹越高。增加每帧仿真步数能减缓增长，却永远无法消除。</translation>
    </message>
    <message>
        <source>Four kinds of floor</source>
        <translation>四种地面</translation>
    </message>
    <message>
        <source>A tick finds the ball already inside the floor. What it does next decides the error and the energy.</source>
        <translation>某个时间步发现小球已陷入地面。接下来如何处理，决定了误差和能量。</translation>
    </message>
    <message>
        <source>The ball that jitters and the one that rests</source>
        <translation>抖动的小球与静止的小球</translation>
    </message>
    <message>
        <source>On ticks a lossy ball never quite stops, unless a slow rebound counts as rest. Zoom in on the end of the height chart.</source>
        <translation>时间步进中，有能量损失的小球永远停不下来，除非把缓慢的反弹视为静止。请放大高度图的末端。</translation>
    </message>
    <message>
        <source>A raindrop in the wind</source>
        <translation>风中的雨滴</translation>
    </message>
    <message>
        <source>Drag grows until it balances the weight, and the drop falls on at its terminal speed. There is no formula for this flight.</source>
        <translation>阻力不断增大，直到与重力平衡，此后雨滴以终端速度下落。这段飞行没有公式可用。</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>共振</translation>
    </message>
    <message>
        <source>Driven at its own frequency, a spring swings ever wider, unless damping takes out what the drive puts in.</source>
        <translation>以固有频率驱动时，弹簧的振幅越来越大，除非阻尼耗散掉驱动力输入的能量。</translation>
    </message>
    <message>
        <source>The spring that gains energy</source>
        <translation>能量不断增加的弹簧</translation>
    </message>
    <message>
        <source>Nothing drives this spring, yet Euler swings ever wider. Swapping two lines of the method keeps the energy bounded.</source>
        <translation>这根弹簧没有外力驱动，欧拉方法的振幅却越来越大。交换方法中的两行，能量就能保持有界。</translation>
    </message>
    <message>
        <source>Three ways to bounce</source>
        <translation>弹跳的三种算法</translation>
    </message>
    <message>
        <source>One ball by formula, by events and by ticks. The first two coincide, while the ticks drift away. Press Space.</source>
        <translation>同一个小球，分别用公式、事件和时间步计算。前两者重合，时间步的结果则逐渐偏离。请按空格键。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>“%1” has more than %2 events in one step, and only those are listed.</source>
        <translation>“%1”在一步中的事件超过 %2 个，只列出了这么多。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Steps, run after run</source>
        <translation>各步，运行依次排列</translation>
    </message>
    <message>
        <source>Steps, with the runs side by side</source>
        <translation>各步，运行并排排列</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Plain, for programs</source>
        <translation>普通格式，供程序读取</translation>
    </message>
    <message>
        <source>Spreadsheet with decimal points</source>
        <translation>电子表格（小数点为句点）</translation>
    </message>
    <message>
        <source>Spreadsheet with decimal commas</source>
        <translation>电子表格（小数点为逗号）</translation>
    </message>
    <message>
        <source>Keep every N-th step</source>
        <translation>每 N 步保留一步</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>图片的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>“%1”不是有限的数。</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>缺少右括号。</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of %1 levels.</source>
        <translation>表达式的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>A number, a name or a bracket is missing here.</source>
        <translation>此处缺少数、名称或括号。</translation>
    </message>
    <message>
        <source>The argument of %1 goes in brackets: %1(x).</source>
        <translation>%1 的参数要写在括号里：%1(x)。</translation>
    </message>
    <message>
        <source>Wrong number of arguments for %1: found %2, needed %3.</source>
        <translation>%1 的参数个数不对：现有 %2 个，需要 %3 个。</translation>
    </message>
    <message>
        <source>This can be read two ways: as one number, %1(%2.%3), or as two arguments, %1(%2; %3). Put “;” between arguments.</source>
        <translation>这有两种读法：一个数 %1(%2.%3)，或两个参数 %1(%2; %3)。请用“;”分隔参数。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 characters.</source>
        <translation>该行超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>“%1” is outside the range of numbers.</source>
        <translation>“%1”超出了数值范围。</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>“%1”在此处没有意义。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>Permission was denied, or another program has it open.</source>
        <translation>没有权限，或文件已被其他程序打开。</translation>
    </message>
    <message>
        <source>There is no room on the disk.</source>
        <translation>磁盘空间不足。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>The program that was reading it has stopped.</source>
        <translation>读取它的程序已停止。</translation>
    </message>
    <message>
        <source>Cannot write the file. %1</source>
        <translation>无法写入文件。%1</translation>
    </message>
    <message>
        <source>Cannot read the file. %1</source>
        <translation>无法读取文件。%1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>Force</name>
    <message>
        <source>Constant force</source>
        <translation>恒力</translation>
    </message>
    <message>
        <source>A mass pulled along a line by a force that never changes.</source>
        <translation>在恒定不变的力作用下沿直线运动的物体。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>The force on the body; positive is to the right.</source>
        <translation>作用在物体上的力，向右为正。</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Forget the recorded inputs</source>
        <translation>清除已记录的输入</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>of all runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>of this run</source>
        <translation>当前运行</translation>
    </message>
    <message>
        <source>Change from now on</source>
        <translation>从此刻起更改</translation>
    </message>
    <message>
        <source>An edit acts from the cursor on and is recorded, instead of restarting the runs.</source>
        <translation>修改从游标处起生效并被记录，而不是重新开始运行。</translation>
    </message>
    <message>
        <source>Common step</source>
        <translation>公共步长</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>删除此行</translation>
    </message>
</context>
<context>
    <name>Halt</name>
    <message>
        <source>Its step shrank to the rounding of time. The solution may have no value beyond here.</source>
        <translation>步长已缩小到时间的舍入误差量级。此后解可能不存在。</translation>
    </message>
    <message>
        <source>Newton&apos;s method found no solution of the implicit equation. A smaller step may have one.</source>
        <translation>牛顿法未找到隐式方程的解。减小步长后可能有解。</translation>
    </message>
    <message>
        <source>Its state or energy is no longer a finite number.</source>
        <translation>其状态或能量已不再是有限的数。</translation>
    </message>
    <message>
        <source>It has more than %1 impacts in one step.</source>
        <translation>一步中的碰撞超过 %1 次。</translation>
    </message>
    <message>
        <source>It has used up the work allowed to it.</source>
        <translation>已用完允许的计算量。</translation>
    </message>
    <message>
        <source>It has reached the limit of %1 steps.</source>
        <translation>已达到 %1 步的上限。</translation>
    </message>
    <message>
        <source>The run “%1” (method %2) stopped at t = %3. %4</source>
        <translation>运行“%1”（方法 %2）在 t = %3 处停止。%4</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>Drag a body to move it. Drag it with Shift or the right button to push it. Drag the background to pan, turn the wheel to zoom, and double-click to see everything.</source>
        <translation>拖动物体可移动它；按住 Shift 或用右键拖动可推动它。拖动背景可平移，滚动滚轮可缩放，双击可显示全部。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Click to move the cursor. Drag to pan, turn the wheel to zoom in time or, with Shift, in value, and double-click to fit.</source>
        <translation>单击可移动游标。拖动可平移，滚动滚轮可缩放时间轴，按住 Shift 则缩放数值轴，双击可显示完整曲线。</translation>
    </message>
    <message>
        <source>About Korak</source>
        <translation>关于 Korak</translation>
    </message>
    <message>
        <source>Korak shows how physics simulation works, step by step. It is free software under the GNU GPL, version 3 or later. Its translations are model-translated.</source>
        <translation>Korak 一步一步地展示物理模拟的原理。它是自由软件，采用 GNU GPL 第 3 版或更高版本授权。其译文由语言模型翻译。</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Chart…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>Viewport…</source>
        <translation>视口…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>CSV 数据…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>添加图表</translation>
    </message>
    <message>
        <source>Remove the last chart</source>
        <translation>删除最后一个图表</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>This system is not a set of ordinary differential equations.</source>
        <translation>此系统不是常微分方程组。</translation>
    </message>
    <message>
        <source>It tells position from velocity, so it needs equations of second order.</source>
        <translation>它区分位置和速度，因此需要二阶方程。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The error allowed in one step, as a share of each value.</source>
        <translation>一步中允许的误差，以占各数值的比例表示。</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>The error allowed in one step near zero. “auto” takes the same number as the tolerance.</source>
        <translation>数值接近零时一步中允许的误差。“auto”表示取与容差相同的数。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>The analytic solution: it jumps to any time without taking steps.</source>
        <translation>解析解：无需步进，可直接跳到任意时刻。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Predicts the next collision and follows a formula until then.</source>
        <translation>预测下一次碰撞，在此之前按公式运动。</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>欧拉</translation>
    </message>
    <message>
        <source>Explicit Euler: position and velocity both move by the old state.</source>
        <translation>显式欧拉方法：位置和速度都按旧状态更新。</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隐式欧拉</translation>
    </message>
    <message>
        <source>Velocity first, then position from the new velocity.</source>
        <translation>先更新速度，再用新速度更新位置。</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Verlet</translation>
    </message>
    <message>
        <source>Velocity Verlet: half a kick, a drift, and half a kick.</source>
        <translation>速度 Verlet 积分：速度更新半步，位置更新一步，速度再更新半步。</translation>
    </message>
    <message>
        <source>Position Verlet</source>
        <translation>位置 Verlet</translation>
    </message>
    <message>
        <source>Keeps the previous position in place of a velocity.</source>
        <translation>保存上一个位置来代替速度。</translation>
    </message>
    <message>
        <source>Damping per step</source>
        <translation>每步阻尼</translation>
    </message>
    <message>
        <source>The share of the last displacement that each step drops.</source>
        <translation>每一步舍去上一次位移的比例。</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点法</translation>
    </message>
    <message>
        <source>A trial half step, then the whole step with the slope found there.</source>
        <translation>先试探半步，再用该处的斜率走完整步。</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Heun</translation>
    </message>
    <message>
        <source>The mean of the slopes at the start and at the end of an Euler step.</source>
        <translation>取欧拉步起点和终点处斜率的平均值。</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>The classic Runge–Kutta method: a weighted mean of four slopes.</source>
        <translation>经典的龙格库塔方法：四个斜率的加权平均。</translation>
    </message>
    <message>
        <source>Dormand–Prince</source>
        <translation>Dormand–Prince</translation>
    </message>
    <message>
        <source>Chooses its own step by comparing results of fifth and fourth order.</source>
        <translation>通过比较五阶和四阶结果自动选择步长。</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>Where the body starts.</source>
        <translation>物体的出发位置。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>物体的质量。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>The gravitational acceleration; positive is down.</source>
        <translation>重力加速度，向下为正。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>The share of the impact speed that a bounce gives back.</source>
        <translation>反弹后保留的速度占碰撞速度的比例。</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>初始位置</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>How fast the body moves at the start.</source>
        <translation>物体开始时运动的快慢。</translation>
    </message>
    <message>
        <source>This system has no solution in closed form.</source>
        <translation>此系统没有解析解。</translation>
    </message>
    <message>
        <source>This system has no events that can be predicted.</source>
        <translation>此系统没有可预测的事件。</translation>
    </message>
    <message>
        <source>It is made for another kind of system.</source>
        <translation>它适用于另一类系统。</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>This key is given twice.</source>
        <translation>此键出现了两次。</translation>
    </message>
    <message>
        <source>Found “%1”. Allowed: %2.</source>
        <translation>读到“%1”。允许的值：%2。</translation>
    </message>
    <message>
        <source>Cannot read “%1” as a number. %2 Allowed: %3.</source>
        <translation>无法将“%1”读作数。%2允许的值：%3。</translation>
    </message>
    <message>
        <source>Found a list of length %1. Allowed: %2.</source>
        <translation>读到长度为 %1 的列表。允许的值：%2。</translation>
    </message>
    <message>
        <source>Found “%1” where a table of keys and values belongs.</source>
        <translation>此处应为键值表，却读到“%1”。</translation>
    </message>
    <message>
        <source>This key is missing. Allowed: %1.</source>
        <translation>缺少此键。允许的值：%1。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>加引号的文本</translation>
    </message>
    <message>
        <source>a list of length %1, each item %2</source>
        <translation>长度为 %1 的列表，每项为 %2</translation>
    </message>
    <message>
        <source>a list of length %1, each item an equally long list of numbers</source>
        <translation>长度为 %1 的列表，每项为等长的数字列表</translation>
    </message>
    <message>
        <source>a table with the keys %1</source>
        <translation>含有键 %1 的表</translation>
    </message>
    <message>
        <source>a list of length %1, each item a table with the keys %2</source>
        <translation>长度为 %1 的列表，每项为含有键 %2 的表</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>There is not enough memory for this scenario.</source>
        <translation>内存不足，无法运行此场景。</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>跳转到某一时刻</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Frame forward</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到终点</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>“%1” is not known here.</source>
        <translation>此处无法识别“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not known here. The nearest is “%2”. Allowed: %3.</source>
        <translation>此处无法识别“%1”。最接近的是“%2”。允许的值：%3。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>第 %1 个运行</translation>
    </message>
    <message>
        <source>line %1 of the text</source>
        <translation>文本第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>From t = %2 on, “%1” has no error, because the reference solution stopped. %3</source>
        <translation>从 t = %2 起无法给出“%1”的误差，因为参考解已停止。%3</translation>
    </message>
    <message>
        <source>From t = %2 on, “%1” has no error, because the numerical reference cannot be trusted to 1% of it.</source>
        <translation>从 t = %2 起无法给出“%1”的误差，因为数值参考解的精度达不到该误差的 1%。</translation>
    </message>
    <message>
        <source>At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.</source>
        <translation>从 t = %2 起的某些步中，“%1”的误差太小，数值参考解无法测出。</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Your own name for this run, in the legend and in exported tables.</source>
        <translation>为此运行自定义的名称，用于图例和导出的表格。</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>添加运行</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>删除此运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>How much time is simulated.</source>
        <translation>模拟多长时间。</translation>
    </message>
    <message>
        <source>This system has no bodies to act on.</source>
        <translation>此系统没有可施加作用的物体。</translation>
    </message>
    <message>
        <source>Found “%1”, but the number of dimensions of this system is %2.</source>
        <translation>读到“%1”，但此系统的维数是 %2。</translation>
    </message>
    <message>
        <source>This parameter cannot change in the middle of a run.</source>
        <translation>此参数不能在运行中途更改。</translation>
    </message>
    <message>
        <source>An input has a “time” and exactly one of: %1.</source>
        <translation>每个输入须有“time”，并且恰好有以下之一：%1。</translation>
    </message>
    <message>
        <source>A body cannot be put at %1.</source>
        <translation>不能把物体放在 %1。</translation>
    </message>
    <message>
        <source>Another run is already named “%1”.</source>
        <translation>已有另一个运行名为“%1”。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The step h of time. Exact methods are only sampled at it, and adaptive ones start from it.</source>
        <translation>时间步长 h。精确方法只按它采样，自适应方法以它为初始步长。</translation>
    </message>
    <message>
        <source>Found %1 runs. A scenario has from 1 to %2, each under a line [[run]].</source>
        <translation>读到 %1 个运行。一个场景可有 1 到 %2 个，每个写在一行 [[run]] 之下。</translation>
    </message>
    <message>
        <source>The method “%1” cannot run this system. %2</source>
        <translation>方法“%1”不能运行此系统。%2</translation>
    </message>
    <message>
        <source>Give either “step” or “steps_per_frame”, not both.</source>
        <translation>“step”和“steps_per_frame”只能指定一个。</translation>
    </message>
    <message>
        <source>This makes %1 steps, and the limit is %2. Take a longer step or a shorter duration.</source>
        <translation>这样共有 %1 步，而上限是 %2。请增大步长或缩短时长。</translation>
    </message>
    <message>
        <source>The step or the duration is lost in the rounding of the start time %1.</source>
        <translation>步长或时长小到被起始时间 %1 的舍入误差淹没。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>All randomness comes from this number, so the same seed gives the same result.</source>
        <translation>所有随机性都来自这个数，因此相同的种子给出相同的结果。</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Korak. This one reads up to format %2.</source>
        <translation>此文件的格式版本为 %1，来自更新的 Korak。当前版本最高可读取格式 %2。</translation>
    </message>
    <message>
        <source>Each one is a table of its own, under a line [[%1]].</source>
        <translation>每一项都是单独的表，写在一行 [[%1]] 之下。</translation>
    </message>
    <message>
        <source>Found “%1”. The first number must be below the second.</source>
        <translation>读到“%1”。第一个数必须小于第二个数。</translation>
    </message>
</context>
<context>
    <name>Spring</name>
    <message>
        <source>Mass on a spring</source>
        <translation>弹簧振子</translation>
    </message>
    <message>
        <source>The harmonic oscillator, with damping and a periodic drive.</source>
        <translation>带阻尼和周期性驱动力的谐振子。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>k in the spring&apos;s force −k·x.</source>
        <translation>弹力 −k·x 中的 k。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>c in the damping force −c·v.</source>
        <translation>阻尼力 −c·v 中的 c。</translation>
    </message>
    <message>
        <source>Drive force</source>
        <translation>驱动力</translation>
    </message>
    <message>
        <source>F in the driving force F·cos(ω·t).</source>
        <translation>驱动力 F·cos(ω·t) 中的 F。</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>驱动频率</translation>
    </message>
    <message>
        <source>ω in the driving force F·cos(ω·t).</source>
        <translation>驱动力 F·cos(ω·t) 中的 ω。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>%1 reference</source>
        <translation>%1 参考值</translation>
    </message>
    <message>
        <source>%1 exact</source>
        <translation>%1 精确值</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
</context>
<context>
    <name>Toml</name>
    <message>
        <source>A date or a time of day has no meaning here. Put text in quotes.</source>
        <translation>日期或时刻在此处没有意义。文本请加引号。</translation>
    </message>
    <message>
        <source>A line has the form key = value. Texts and expressions such as &quot;1/60&quot; go in quotes, and every quote and bracket is closed.</source>
        <translation>每行的形式为“键 = 值”。文本和 &quot;1/60&quot; 这样的表达式要加引号，所有引号和括号都要闭合。</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>无法读取“%1”。%2</translation>
    </message>
    <message>
        <source>This is not text in UTF-8 or UTF-16. Save the file again with the encoding UTF-8.</source>
        <translation>这不是 UTF-8 或 UTF-16 文本。请用 UTF-8 编码重新保存文件。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>文件的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>A decimal comma needs quotes: write &quot;%1&quot;, or %2 with a point.</source>
        <translation>用逗号作小数点时需要加引号：请写 &quot;%1&quot;，或用句点写成 %2。</translation>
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
        <translation>视口</translation>
    </message>
    <message>
        <source>Runs side by side</source>
        <translation>并排显示各运行</translation>
    </message>
    <message>
        <source>Exact solution as a ghost</source>
        <translation>以虚影显示精确解</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Velocity and force arrows</source>
        <translation>速度和力的箭头</translation>
    </message>
    <message>
        <source>Show the whole motion</source>
        <translation>显示整个运动</translation>
    </message>
    <message>
        <source>Drag a body to move it, with Shift to push it</source>
        <translation>拖动物体可移动它，按住 Shift 拖动可推动它</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Library</source>
        <translation>示例库</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>关闭消息</translation>
    </message>
</context>
</TS>
