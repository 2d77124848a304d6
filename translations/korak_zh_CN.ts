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
        <translation>有阻力时，弹跳时刻没有解析解，但事件驱动法仍可逐个求出。</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>速度反向</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>移回地面</translation>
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
        <translation>地面碰撞处理</translation>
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
        <translation>反弹速度低于此值时小球静止。对于时间步进中有能量损失的小球，“自动”为 g·h，否则为 0。</translation>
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
        <source>Bouncing ball</source>
        <translation>弹跳小球</translation>
    </message>
    <message>
        <source>A ball under gravity and air drag, over a floor.</source>
        <translation>地面上方受重力和空气阻力作用的小球。</translation>
    </message>
    <message>
        <source>Reflect only turns the velocity; clamp also lifts the ball out; locate finds the impact inside the step; penalty makes the floor a spring with a damper.</source>
        <translation>用于时间步进：“速度反向”只改变速度的方向；“移回地面”还会把小球抬出地面；“定位碰撞”会在步内找出碰撞时刻；“罚函数”把地面当作带阻尼器的弹簧。</translation>
    </message>
    <message>
        <source>c in the penalty floor&apos;s force −k·y − c·v. It resists both ways, so it also pulls down on a ball that is leaving.</source>
        <translation>罚函数地面的力 −k·y − c·v 中的 c。阻尼在两个方向上都起作用，因此也会向下拉正在离开的小球。</translation>
    </message>
    <message>
        <source>A short program cannot locate the impacts inside a step. Choose another contact.</source>
        <translation>简短的程序无法在一步之内定位碰撞。请选择其他接触方式。</translation>
    </message>
    <message>
        <source>Give either “vx” and “vy”, or “speed” and “direction”, not both.</source>
        <translation>请给出“vx”和“vy”，或“speed”和“direction”，不能两组都给。</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速率</translation>
    </message>
    <message>
        <source>The size of the initial velocity.</source>
        <translation>初速度的大小。</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>The angle of the initial velocity above the horizontal. You may type 45°.</source>
        <translation>初速度与水平方向的夹角。可以输入 45°。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Drag from a body to another, or to a fixed point</source>
        <translation>从一个物体拖到另一个物体或固定点</translation>
    </message>
    <message>
        <source>Click to place a box, or drag from corner to corner</source>
        <translation>单击放置方块，或从一角拖到对角</translation>
    </message>
    <message>
        <source>Click to place a disc, or drag from its centre</source>
        <translation>单击放置圆盘，或从圆心向外拖动</translation>
    </message>
    <message>
        <source>Click to place a point mass</source>
        <translation>单击放置质点</translation>
    </message>
    <message>
        <source>Click each corner, and the first again</source>
        <translation>依次单击各顶点，再单击第一个</translation>
    </message>
    <message>
        <source>Ground or slope</source>
        <translation>地面或斜面</translation>
    </message>
    <message>
        <source>Drag a slope, or click each point and the last twice</source>
        <translation>拖出斜面，或依次单击各点并双击最后一点</translation>
    </message>
    <message>
        <source>Click at the top, or drag from top to bottom</source>
        <translation>单击顶端，或从顶端拖到底端</translation>
    </message>
    <message>
        <source>Drag from one body to the other; the wheels place themselves</source>
        <translation>从一个物体拖到另一个；滑轮会自动就位</translation>
    </message>
    <message>
        <source>Click on a body, or where two overlap</source>
        <translation>单击一个物体，或两个物体的重叠处</translation>
    </message>
    <message>
        <source>Click on the axle of a wheel</source>
        <translation>单击轮轴</translation>
    </message>
    <message>
        <source>A hinge goes on a body that can move.</source>
        <translation>铰链要放在能运动的物体上。</translation>
    </message>
    <message>
        <source>A pulley needs two bodies. Draw them first, then drag from one to the other.</source>
        <translation>滑轮需要两个物体。先画出它们，再从一个拖到另一个。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选：%1</translation>
    </message>
    <message>
        <source>Choose a shape below, and click to place it</source>
        <translation>在下方选择形状，再单击放置</translation>
    </message>
    <message>
        <source>Click a body for its forces; drag to move it</source>
        <translation>单击物体查看受力；拖动可移动</translation>
    </message>
    <message>
        <source>Drag to pull a body, with Shift to push it</source>
        <translation>拖动可拉物体，按住 Shift 可推动</translation>
    </message>
    <message>
        <source>Put on a chart</source>
        <translation>显示在图表上</translation>
    </message>
    <message>
        <source>nothing selected</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择和移动</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Distribution of speeds</source>
        <translation>速率分布</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞次数</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>撞壁次数</translation>
    </message>
    <message>
        <source>Overlapping pairs</source>
        <translation>重叠的球对</translation>
    </message>
    <message>
        <source>Temperature kT</source>
        <translation>温度 kT</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <translation>平均压强</translation>
    </message>
    <message>
        <source>Pressure as PV/NkT</source>
        <translation>压强（PV/NkT）</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>%1 方向动量</translation>
    </message>
    <message>
        <source>%1 of ball %2</source>
        <translation>小球 %2 的 %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>share of the box that is filled</source>
        <translation>盒子被填充的比例</translation>
    </message>
    <message>
        <source>Carnahan–Starling law</source>
        <translation>Carnahan–Starling 方程</translation>
    </message>
    <message>
        <source>Henderson&apos;s law</source>
        <translation>Henderson 方程</translation>
    </message>
    <message>
        <source>With both drag and gravity, the time of a wall hit has no formula.</source>
        <translation>同时有阻力和重力时，撞壁时刻没有公式可用。</translation>
    </message>
    <message>
        <source>Drag slows unequal masses at different rates, so the time of a collision has no formula.</source>
        <translation>阻力使不同质量的小球减速快慢不同，因此碰撞时刻没有公式可用。</translation>
    </message>
    <message>
        <source>off the scale: %1</source>
        <translation>超出范围：%1</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>麦克斯韦</translation>
    </message>
    <message>
        <source>State of ball %1</source>
        <translation>小球 %1 的状态</translation>
    </message>
    <message>
        <source>normal, from ball %1 to ball %2</source>
        <translation>法线，由小球 %1 指向小球 %2</translation>
    </message>
    <message>
        <source>before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>after</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>ball %1 hits a wall</source>
        <translation>小球 %1 撞壁</translation>
    </message>
    <message>
        <source>ball %1 leaves its cell</source>
        <translation>小球 %1 离开所在单元</translation>
    </message>
    <message>
        <source>stale: ball %1 expects ball %2, which has turned</source>
        <translation>已失效：小球 %1 预计撞上小球 %2，但后者已转向</translation>
    </message>
    <message>
        <source>ball %1 hits ball %2</source>
        <translation>小球 %1 撞上小球 %2</translation>
    </message>
    <message>
        <source>The last collision: balls %1 and %2 at t = %3</source>
        <translation>上一次碰撞：小球 %1 和 %2，t = %3</translation>
    </message>
    <message>
        <source>Its balls are wedged, and would collide for ever within one instant.</source>
        <translation>小球被卡住，会在同一瞬间无休止地碰撞。</translation>
    </message>
    <message>
        <source>This makes %1 balls. A box has from 1 to %2.</source>
        <translation>这样会有 %1 个小球，而盒中应有 1 到 %2 个。</translation>
    </message>
    <message>
        <source>Random balls</source>
        <translation>随机小球</translation>
    </message>
    <message>
        <source>How many equal balls are placed from the seed, around the listed ones. “auto” is 50 if none are listed.</source>
        <translation>按随机种子在指定小球周围放置多少个相同的小球。没有指定小球时，“自动”为 50。</translation>
    </message>
    <message>
        <source>Of each random ball.</source>
        <translation>适用于每个随机小球。</translation>
    </message>
    <message>
        <source>Twice the mean kinetic energy of a random ball along one axis, at the start.</source>
        <translation>初始时随机小球沿一个坐标轴的平均动能的两倍。</translation>
    </message>
    <message>
        <source>Starting speeds</source>
        <translation>初始速率</translation>
    </message>
    <message>
        <source>Equal speeds show how collisions bring about Maxwell&apos;s distribution.</source>
        <translation>速率相同时，可以看到碰撞如何形成麦克斯韦分布。</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>Listed balls</source>
        <translation>指定小球</translation>
    </message>
    <message>
        <source>Each ball&apos;s mass and radius, and the position and velocity of its centre.</source>
        <translation>每个小球的质量、半径，以及球心的位置和速度。</translation>
    </message>
    <message>
        <source>Restitution at walls</source>
        <translation>壁面恢复系数</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>接触时间</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>盒子边长</translation>
    </message>
    <message>
        <source>The box reaches from 0 to this along each axis.</source>
        <translation>盒子沿每个坐标轴从 0 延伸到此值。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>2 for discs in a square, 3 for spheres in a cube.</source>
        <translation>2 为正方形中的圆盘，3 为立方体中的球。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁面</translation>
    </message>
    <message>
        <source>A ball that leaves through a periodic wall comes back through the opposite one.</source>
        <translation>从周期性壁面离开的小球会从对面返回。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>固壁</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>周期性</translation>
    </message>
    <message>
        <source>Box of balls</source>
        <translation>盒中小球</translation>
    </message>
    <message>
        <source>Hard balls that collide with each other and with the walls.</source>
        <translation>相互碰撞并与壁面碰撞的硬球。</translation>
    </message>
    <message>
        <source>Ball %1 is not inside the box: its centre has %2 = %3, which must be from %4 to %5.</source>
        <translation>小球 %1 不在盒内：其球心的 %2 = %3，而该值须在 %4 到 %5 之间。</translation>
    </message>
    <message>
        <source>Balls %1 and %2 overlap: their centres are %3 apart, and their radii add up to %4.</source>
        <translation>小球 %1 和 %2 重叠：球心相距 %3，而半径之和为 %4。</translation>
    </message>
    <message>
        <source>A box of size %1 is too small for a ball of radius %2. It needs at least %3.</source>
        <translation>边长为 %1 的盒子对半径为 %2 的小球来说太小，至少需要 %3。</translation>
    </message>
    <message>
        <source>A ball of radius %2 is lost in the rounding of a box of size %1. The limit is %3.</source>
        <translation>在边长为 %1 的盒子中，半径为 %2 的小球会被舍入误差淹没。上限是 %3。</translation>
    </message>
    <message>
        <source>There is no room to place %1 balls of radius %2 in a box of size %3: they would fill %4% of it.</source>
        <translation>边长为 %3 的盒子放不下 %1 个半径为 %2 的小球：它们将占据盒子的 %4%。</translation>
    </message>
    <message>
        <source>Its speeds grow without bound. The step is too long for this drag.</source>
        <translation>速率无限增大。对于这样的阻力，步长太大。</translation>
    </message>
    <message>
        <source>turned back by a wall</source>
        <translation>被壁面弹回</translation>
    </message>
    <message>
        <source>Move every ball</source>
        <translation>移动每个小球</translation>
    </message>
    <message>
        <source>Find the contacts</source>
        <translation>查找接触</translation>
    </message>
    <message>
        <source>pairs overlap</source>
        <translation>对小球重叠</translation>
    </message>
    <message>
        <source>of them approach, and collide</source>
        <translation>对正在靠近并发生碰撞</translation>
    </message>
    <message>
        <source>Balls %1 and %2 collide</source>
        <translation>小球 %1 和 %2 碰撞</translation>
    </message>
    <message>
        <source>Bounces made elastic by the contact time: %1</source>
        <translation>因接触时间而按弹性处理的反弹：%1 次</translation>
    </message>
    <message>
        <source>In events, a bounce is elastic if the ball&apos;s previous one was less than this long ago. That prevents inelastic collapse. Its first hundred bounces of one instant are spared.</source>
        <translation>在事件驱动法中，若小球距上次碰撞不足此时长，本次反弹就按弹性碰撞处理，以防止非弹性坍缩。小球在同一瞬间的前一百次反弹不受此限。</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Look from outside</source>
        <translation>从外部观察</translation>
    </message>
    <message>
        <source>Ride a ball</source>
        <translation>小球视角</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>向上转</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>向下转</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Previous ball</source>
        <translation>上一个小球</translation>
    </message>
    <message>
        <source>Next ball</source>
        <translation>下一个小球</translation>
    </message>
    <message>
        <source>Push the ball forwards</source>
        <translation>向前推动小球</translation>
    </message>
    <message>
        <source>Arrows: look around</source>
        <translation>方向键：环顾</translation>
    </message>
    <message>
        <source>PgUp, PgDn: ball %1</source>
        <translation>PgUp、PgDn：小球 %1</translation>
    </message>
    <message>
        <source>Space: push</source>
        <translation>空格：推动</translation>
    </message>
    <message>
        <source>F1: outside</source>
        <translation>F1：外部视角</translation>
    </message>
    <message>
        <source>Esc: playback keys</source>
        <translation>Esc：恢复播放按键</translation>
    </message>
    <message>
        <source>Arrows: orbit</source>
        <translation>方向键：环绕</translation>
    </message>
    <message>
        <source>Arrows: pan</source>
        <translation>方向键：平移</translation>
    </message>
    <message>
        <source>PgUp, PgDn: zoom</source>
        <translation>PgUp、PgDn：缩放</translation>
    </message>
    <message>
        <source>F2: ride a ball</source>
        <translation>F2：小球视角</translation>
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
    <message>
        <source>Angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>The channel “%1” no longer fits, and was dropped. Undo brings it back.</source>
        <translation>通道“%1”不再适用，已被移除。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Under [channels] stand up to %1 lines such as pace = &quot;sqrt(vx^2 + vy^2)&quot;.</source>
        <translation>[channels] 下最多可有 %1 行，形如 pace = &quot;sqrt(vx^2 + vy^2)&quot;。</translation>
    </message>
    <message>
        <source>A channel needs a name, without a comma.</source>
        <translation>通道需要一个不含逗号的名称。</translation>
    </message>
    <message>
        <source>These channels depend on each other in a circle: %1.</source>
        <translation>这些通道循环依赖：%1。</translation>
    </message>
    <message>
        <source>New own channel…</source>
        <translation>新建自定义通道…</translation>
    </message>
    <message>
        <source>Change an own channel</source>
        <translation>修改自定义通道</translation>
    </message>
    <message>
        <source>It may use: %1.</source>
        <translation>可以使用：%1。</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>请输入公式。</translation>
    </message>
    <message>
        <source>Own channel</source>
        <translation>自定义通道</translation>
    </message>
    <message>
        <source>%1 An empty formula removes the channel.</source>
        <translation>%1 公式留空则删除该通道。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Formula of the channel</source>
        <translation>通道的公式</translation>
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
    <message>
        <source>× marks a rejected try</source>
        <translation>× 表示被拒绝的尝试</translation>
    </message>
    <message>
        <source>Compute the study</source>
        <translation>进行分析</translation>
    </message>
    <message>
        <source>against events, until chaos takes over</source>
        <translation>相对于事件驱动法，至混沌为止</translation>
    </message>
    <message>
        <source>grey: %1</source>
        <translation>灰色：%1</translation>
    </message>
    <message>
        <source>too large to measure in the window; “korak run” can</source>
        <translation>系统太大，窗口中无法测量；可用“korak run”</translation>
    </message>
    <message>
        <source>Title and axis names…</source>
        <translation>标题和轴名称…</translation>
    </message>
    <message>
        <source>Show also</source>
        <translation>同时显示</translation>
    </message>
    <message>
        <source>Measure with two cursors</source>
        <translation>用两个游标测量</translation>
    </message>
    <message>
        <source>Freeze the selected run in grey</source>
        <translation>将所选算例冻结为灰色曲线</translation>
    </message>
    <message>
        <source>Remove the frozen curves</source>
        <translation>移除冻结的曲线</translation>
    </message>
    <message>
        <source>Δ across: %1   Δ up: %2   slope: %3</source>
        <translation>横向 Δ：%1   纵向 Δ：%2   斜率：%3</translation>
    </message>
    <message>
        <source>Title and axis names</source>
        <translation>标题和轴名称</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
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
        <translation>退出状态：0 完成；1 无法读取或写入文件；2 输入有误；3 某个算例提前停止。</translation>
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
        <translation>将各算例并排列出。</translation>
    </message>
    <message>
        <source>Gives one row for each run, at this time. The formula answers for any time.</source>
        <translation>为每个算例给出该时刻的一行。公式可给出任意时刻的结果。</translation>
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
        <translation>替换现有算例，为所列的每种方法各建一个。</translation>
    </message>
    <message>
        <source>The step of every run.</source>
        <translation>所有算例的步长。</translation>
    </message>
    <message>
        <source>Give one FILE: a scenario&apos;s path, or the name of an example.</source>
        <translation>请指定一个 FILE：场景的路径或示例的名称。</translation>
    </message>
    <message>
        <source>Halves the step of each fixed-step run seven times, and writes cost, error and order as CSV.</source>
        <translation>将每个固定步长算例的步长减半七次，并将计算量、误差和阶数写为 CSV。</translation>
    </message>
    <message>
        <source>The run “%1” has no step %2: its last is %3.</source>
        <translation>算例“%1”没有第 %2 步：最后一步是第 %3 步。</translation>
    </message>
    <message>
        <source>Prints the arithmetic of one step of each run, as the inspector shows it.</source>
        <translation>输出每个算例中某一步的计算过程，与“单步详解”面板所示相同。</translation>
    </message>
    <message>
        <source>The step that leads from state N − 1 to state N.</source>
        <translation>从状态 N − 1 到状态 N 的那一步。</translation>
    </message>
    <message>
        <source>The body or variable to follow in a large system.</source>
        <translation>在大型系统中要跟踪的物体或变量。</translation>
    </message>
    <message>
        <source>Significant digits; 10 by default.</source>
        <translation>有效数字位数，默认为 10。</translation>
    </message>
    <message>
        <source>Give a scenario&apos;s FILE, and then the DATA: a file or a folder.</source>
        <translation>请先指定场景的 FILE，再指定 DATA：文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 Say which with the option %2.</source>
        <translation>%1请用选项 %2 指明。</translation>
    </message>
    <message>
        <source>Answers in JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>What the columns hold: t, step, a channel, or - to leave one out.</source>
        <translation>各列的内容：t、step、某个通道，或用 - 略去该列。</translation>
    </message>
    <message>
        <source>The decimal mark: %1.</source>
        <translation>小数点符号：%1。</translation>
    </message>
    <message>
        <source>How many variants the worksheet has.</source>
        <translation>习题单有多少套。</translation>
    </message>
    <message>
        <source>The name of a handout must end in .pdf.</source>
        <translation>讲义的文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The size in pixels; %1 by default.</source>
        <translation>以像素计的尺寸，默认为 %1。</translation>
    </message>
    <message>
        <source>Writes a handout with the parameters, equations, charts and first steps.</source>
        <translation>生成讲义，包含参数、方程、图表和最初几步。</translation>
    </message>
    <message>
        <source>Writes a worksheet with blank cells instead, for the selected run.</source>
        <translation>改为生成所选算例的习题单，单元格留空。</translation>
    </message>
    <message>
        <source>Writes the worksheet&apos;s answer key instead.</source>
        <translation>改为生成习题单的参考答案。</translation>
    </message>
    <message>
        <source>How many steps a table has; 10 by default.</source>
        <translation>表格包含的步数，默认为 10。</translation>
    </message>
    <message>
        <source>Films the viewport with its charts as MP4, GIF or numbered PNG files, by the extension of OUT.</source>
        <translation>根据 OUT 的扩展名，将视口及其图表录制为 MP4、GIF 或带编号的 PNG 文件。</translation>
    </message>
    <message>
        <source>How long the film is.</source>
        <translation>动画的时长。</translation>
    </message>
    <message>
        <source>Frames in a second; 25 by default.</source>
        <translation>每秒帧数，默认为 25。</translation>
    </message>
    <message>
        <source>Give one LESSON: a file&apos;s path, or the name of a built-in one.</source>
        <translation>请指定一个 LESSON：文件的路径或内置课程的名称。</translation>
    </message>
    <message>
        <source>Prints a lesson with its numbers filled in, and checks what it claims.</source>
        <translation>输出填入数值后的课程，并检验其中的断言。</translation>
    </message>
    <message>
        <source>Opens the window. FILE is the path of a scenario or a lesson, or the name of a built-in one.</source>
        <translation>打开窗口。FILE 是场景或课程的路径，或内置场景或课程的名称。</translation>
    </message>
    <message>
        <source>Writing this would replace the input “%1”. Choose another name.</source>
        <translation>写入会替换输入文件“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Writes a run as a short, complete program that prints its table.</source>
        <translation>把算例写成一个简短而完整的程序，由它打印数据表。</translation>
    </message>
    <message>
        <source>python, javascript or cpp.</source>
        <translation>python、javascript 或 cpp。</translation>
    </message>
    <message>
        <source>The run to write; by default the first that can be.</source>
        <translation>要写出的算例；默认为第一个可写出的算例。</translation>
    </message>
    <message>
        <source>Found “%1”. Write it as KEY=FROM:TO:COUNT, or as KEY=a;b;c.</source>
        <translation>读到“%1”。请写成 键=起:止:个数，或 键=a;b;c。</translation>
    </message>
    <message>
        <source>Give --vary and --measure, or a scenario with a [sweep].</source>
        <translation>请给出 --vary 和 --measure，或带有 [sweep] 的场景。</translation>
    </message>
    <message>
        <source>Runs a scenario for many values of one key, and writes a measure of each as CSV.</source>
        <translation>对一个键的多个取值运行场景，并把每次的测量量写成 CSV。</translation>
    </message>
    <message>
        <source>The key, with N values from A to B; or K=a;b;c for a list.</source>
        <translation>键及其从 A 到 B 的 N 个取值；或用 K=a;b;c 给出列表。</translation>
    </message>
    <message>
        <source>Spaces the values evenly in their logarithm.</source>
        <translation>按对数均匀取值。</translation>
    </message>
    <message>
        <source>The parameters and initial values to find.</source>
        <translation>要求解的参数和初值。</translation>
    </message>
    <message>
        <source>Fits a scenario to measurements: those in DATA, or else its own.</source>
        <translation>将场景拟合到测量数据：DATA 中的数据，或场景自带的数据。</translation>
    </message>
    <message>
        <source>Also writes a page of feedback for each student.</source>
        <translation>同时为每位学生生成一页反馈。</translation>
    </message>
    <message>
        <source>Says which method and step made a student&apos;s table. A folder or a zip file gives CSV, with a row for each file.</source>
        <translation>判断学生的表格是用哪种方法和步长算出的。对文件夹或 zip 文件输出 CSV，每个文件一行。</translation>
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
    <name>Code</name>
    <message>
        <source>This code never changes the state. A step must set x and v, or y.</source>
        <translation>这段代码从不改变状态。一步必须设置 x 和 v，或者 y。</translation>
    </message>
    <message>
        <source>“%1” calls itself, or lies more than %2 calls deep. Use a loop.</source>
        <translation>“%1”调用了自身，或调用深度超过 %2 层。请改用循环。</translation>
    </message>
    <message>
        <source>A function cannot be defined inside a block. Move it to the top.</source>
        <translation>不能在代码块内部定义函数。请把它移到开头。</translation>
    </message>
    <message>
        <source>This belongs inside a loop.</source>
        <translation>这条语句只能写在循环里。</translation>
    </message>
    <message>
        <source>The x of a rigid body holds a quaternion, to which v cannot be added. Write drift(x, v, h).</source>
        <translation>刚体的 x 含有四元数，不能直接加上 v。请写 drift(x, v, h)。</translation>
    </message>
    <message>
        <source>Only a name, or one element of it, can be assigned.</source>
        <translation>只能给名称或它的一个元素赋值。</translation>
    </message>
    <message>
        <source>The model&apos;s parameters can only be read.</source>
        <translation>模型的参数只能读取。</translation>
    </message>
    <message>
        <source>Words in quotes can only be printed.</source>
        <translation>引号中的文字只能用于打印。</translation>
    </message>
    <message>
        <source>Values cannot be given by name. Leave out “%1”.</source>
        <translation>不能按名称传值。请去掉“%1”。</translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation>没有函数“%1”。</translation>
    </message>
    <message>
        <source>A function cannot be passed under another name. Call “%1” directly.</source>
        <translation>函数不能换一个名称传递。请直接调用“%1”。</translation>
    </message>
    <message>
        <source>The model has no number “%1”. It has: %2.</source>
        <translation>模型中没有数值“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>A system of first order has no “%1”. Use y and f(t, y).</source>
        <translation>一阶系统没有“%1”。请使用 y 和 f(t, y)。</translation>
    </message>
    <message>
        <source>“%1” is not known here. The model&apos;s own is “model.%2”.</source>
        <translation>这里不认识“%1”。模型中的值是“model.%2”。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Give it a value first, with “static” if it is to last from step to step.</source>
        <translation>这里不认识“%1”。请先给它赋值；若要在各步之间保留，请加上“static”。</translation>
    </message>
    <message>
        <source>Korak keeps only the present “%1” and the next. Hold an older one in a “static”.</source>
        <translation>Korak 只保留当前的和下一个“%1”。更早的值请存入“static”变量。</translation>
    </message>
    <message>
        <source>Once, before the first step</source>
        <translation>第一步之前执行一次</translation>
    </message>
    <message>
        <source>The program leaves its loop here.</source>
        <translation>程序在这里跳出了循环。</translation>
    </message>
    <message>
        <source>One step has taken more than %1 instructions. Does this loop ever end?</source>
        <translation>一步执行的指令超过了 %1 条。这个循环会结束吗？</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 numbers cannot be shared out among %2 names.</source>
        <translation>%1 个数无法平均分给 %2 个名称。</translation>
    </message>
    <message>
        <source>There is no index %1. The list has %2 numbers, from index 0.</source>
        <translation>没有下标 %1。列表有 %2 个数，下标从 0 开始。</translation>
    </message>
    <message>
        <source>Only a list of the code&apos;s own can grow.</source>
        <translation>只有代码自己的列表才能加长。</translation>
    </message>
    <message>
        <source>The code would hold more than %1 numbers.</source>
        <translation>代码保存的数将超过 %1 个。</translation>
    </message>
    <message>
        <source>“%1” has no value yet in this step. Declare it “static” if it is to last from step to step.</source>
        <translation>“%1”在这一步还没有值。若要在各步之间保留，请声明为“static”。</translation>
    </message>
    <message>
        <source>One number is needed here, and this is a vector of %1. Take a part of it, as in v.y or v[0].</source>
        <translation>这里需要一个数，而这是长度为 %1 的向量。请取其中一个分量，如 v.y 或 v[0]。</translation>
    </message>
    <message>
        <source>Vectors of different lengths meet here: %1 and %2.</source>
        <translation>这里的两个向量长度不同：%1 和 %2。</translation>
    </message>
    <message>
        <source>“.%1” is for a single body. Here a vector has the numbers of all, so take an index.</source>
        <translation>“.%1”只适用于单个物体。这里的向量包含所有物体的数，请使用下标。</translation>
    </message>
    <message>
        <source>There is no “.%1”: the number of coordinates is %2.</source>
        <translation>没有“.%1”：坐标个数为 %2。</translation>
    </message>
    <message>
        <source>A vector has .x, .y and .z, but no “.%1”.</source>
        <translation>向量有 .x、.y 和 .z，但没有“.%1”。</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>the step of time; also h</source>
        <translation>时间步长；也可写作 h</translation>
    </message>
    <message>
        <source>the acceleration at the start of the step</source>
        <translation>这一步开始时的加速度</translation>
    </message>
    <message>
        <source>the force at the start of the step</source>
        <translation>这一步开始时的力</translation>
    </message>
    <message>
        <source>the mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>gravity, as a vector that points down</source>
        <translation>重力加速度，方向向下的向量</translation>
    </message>
    <message>
        <source>the acceleration now; a(t, x, v) at a trial point</source>
        <translation>此刻的加速度；a(t, x, v) 为试探点处的值</translation>
    </message>
    <message>
        <source>the force now; F(t, x, v) at a trial point</source>
        <translation>此刻的力；F(t, x, v) 为试探点处的值</translation>
    </message>
    <message>
        <source>the whole state</source>
        <translation>整个状态</translation>
    </message>
    <message>
        <source>the derivative of a state</source>
        <translation>状态的导数</translation>
    </message>
    <message>
        <source>the time at the start of the step</source>
        <translation>这一步开始的时刻</translation>
    </message>
    <message>
        <source>the number of the step, from 0</source>
        <translation>步序号，从 0 开始</translation>
    </message>
    <message>
        <source>true for one step after an input or a bounce</source>
        <translation>在输入或反弹之后的一步中为真</translation>
    </message>
    <message>
        <source>declares a variable that lasts from step to step</source>
        <translation>声明在各步之间保留的变量</translation>
    </message>
    <message>
        <source>shows values in the inspector</source>
        <translation>在“单步详解”中显示数值</translation>
    </message>
    <message>
        <source>moves and turns the body, in place of x += v * h</source>
        <translation>移动并转动物体，代替 x += v * h</translation>
    </message>
    <message>
        <source>The code has %1 = %2, but the scenario&apos;s %3 is used.</source>
        <translation>代码中 %1 = %2，但实际使用场景中的 %3。</translation>
    </message>
    <message>
        <source>The function “%1” is the step.</source>
        <translation>函数“%1”就是一步。</translation>
    </message>
    <message>
        <source>What follows the loop, from line %1 on, is left out.</source>
        <translation>循环之后的内容（从第 %1 行起）已略去。</translation>
    </message>
    <message>
        <source>Lines that draw or wait are left out: %1.</source>
        <translation>用于绘图或等待的行已略去：%1。</translation>
    </message>
    <message>
        <source>A whole program: each pass of the loop in line %1 is a step.</source>
        <translation>完整的程序：第 %1 行的循环每执行一遍就是一步。</translation>
    </message>
    <message>
        <source>These lines are one step.</source>
        <translation>这几行就是一步。</translation>
    </message>
    <message>
        <source>x has moved, but this is still the force from the start of the step; F() and a() give it now</source>
        <translation>x 已经改变，但这仍是这一步开始时的力；F() 和 a() 才给出此刻的值</translation>
    </message>
    <message>
        <source>The primed values take effect</source>
        <translation>带撇号的值生效</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>passes: %1, of which the first %2 are shown</source>
        <translation>循环 %1 遍，显示前 %2 遍</translation>
    </message>
    <message>
        <source>passes: %1</source>
        <translation>循环 %1 遍</translation>
    </message>
    <message>
        <source>%1 changes by as much however short the step is. Is a factor dt missing, or is dt a number of the code&apos;s own?</source>
        <translation>无论步长多小，%1 的变化都一样大。是漏乘了 dt，还是代码自己给 dt 赋了值？</translation>
    </message>
    <message>
        <source>%1 does not move on. Is it never changed, or is dt there twice?</source>
        <translation>%1 没有前进。是从未改变它，还是乘了两次 dt？</translation>
    </message>
    <message>
        <source>%1 changes in the wrong direction. Check the signs.</source>
        <translation>%1 的变化方向反了。请检查正负号。</translation>
    </message>
    <message>
        <source>The force is not divided by the mass.</source>
        <translation>力没有除以质量。</translation>
    </message>
    <message>
        <source>%1 changes %2 times as fast as it should.</source>
        <translation>%1 的变化率是应有值的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 does not change as this system has it.</source>
        <translation>%1 的变化与这个系统不符。</translation>
    </message>
    <message>
        <source>It does not approach the solution of this system, however short the step.</source>
        <translation>无论步长多小，它都不趋近于这个系统的解。</translation>
    </message>
    <message>
        <source>No known method</source>
        <translation>不是已知的方法</translation>
    </message>
    <message>
        <source>no error could be measured</source>
        <translation>测不出误差</translation>
    </message>
    <message>
        <source>measured order %1</source>
        <translation>实测为 %1 阶</translation>
    </message>
    <message>
        <source>the energy of an oscillator grows</source>
        <translation>振子的能量增长</translation>
    </message>
    <message>
        <source>the energy of an oscillator falls</source>
        <translation>振子的能量减少</translation>
    </message>
    <message>
        <source>the energy of an oscillator stays bounded</source>
        <translation>振子的能量保持有界</translation>
    </message>
    <message>
        <source>With a force that depends on the position alone, this would be %1. Check the time and the velocity at which the force is taken.</source>
        <translation>如果力只与位置有关，这就是%1。请检查求力时所用的时刻和速度。</translation>
    </message>
    <message>
        <source>In its positions, but not its velocities, this is %1.</source>
        <translation>就位置而言（速度则不然），这是%1。</translation>
    </message>
    <message>
        <source>This system is too large to judge code that has forces of its own.</source>
        <translation>系统太大，无法评判自带受力公式的代码。</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>这是%1。</translation>
    </message>
    <message>
        <source>On this system it is the same as: %1.</source>
        <translation>在这个系统上，它等同于：%1。</translation>
    </message>
    <message>
        <source>Line %1 reads the force after x has moved, but it is still the one from before the move. F() and a() give it now.</source>
        <translation>第 %1 行在 x 改变之后读取力，但得到的仍是改变之前的力。F() 和 a() 才给出此刻的值。</translation>
    </message>
    <message>
        <source>It stops too early to be judged.</source>
        <translation>它停止得太早，无法评判。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>One step, which sets x and v, or y.</source>
        <translation>一步计算，设置 x 和 v，或者 y。</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Whether the model bounces the body after each step, or the code does.</source>
        <translation>每一步之后由模型还是由代码处理反弹。</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>由模型处理</translation>
    </message>
    <message>
        <source>By the code</source>
        <translation>由代码处理</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>自编代码</translation>
    </message>
    <message>
        <source>A step that you write as a few lines of code, or a whole program with its own loop.</source>
        <translation>用几行代码写出的一步，或自带循环的完整程序。</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>这里缺少“%1”。</translation>
    </message>
    <message>
        <source>There is nothing to import or include. Delete this line: the mathematical functions are there already.</source>
        <translation>不需要导入或包含任何东西。请删除这一行：数学函数已经可用。</translation>
    </message>
    <message>
        <source>Classes and structs are not supported. Keep only the lines that move the body, with x and v for its state.</source>
        <translation>不支持类和结构体。请只保留让物体运动的那几行，并用 x 和 v 表示状态。</translation>
    </message>
    <message>
        <source>Functions without a name are not supported. Write it with “def” or “function”.</source>
        <translation>不支持匿名函数。请用“def”或“function”来写。</translation>
    </message>
    <message>
        <source>“%1” is not supported. There are “if”, “for” and “while”.</source>
        <translation>不支持“%1”。可以使用“if”“for”和“while”。</translation>
    </message>
    <message>
        <source>Code has no decimal comma. Write %1.%2.</source>
        <translation>代码中的小数点不能用逗号。请写 %1.%2。</translation>
    </message>
    <message>
        <source>Languages read a chain of comparisons differently. Join two with “and”.</source>
        <translation>各种语言对连续比较的理解不同。请用“and”连接两个比较。</translation>
    </message>
    <message>
        <source>A list takes one index. Slices and tables are not supported.</source>
        <translation>列表只接受一个下标。不支持切片和二维表。</translation>
    </message>
    <message>
        <source>A list cannot be made by a loop inside it. Arithmetic on lists goes element by element.</source>
        <translation>不支持列表推导式。列表的运算本来就是逐元素进行的。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这条注释没有结束。</translation>
    </message>
    <message>
        <source>“#define” is not supported. Write “const name = value”.</source>
        <translation>不支持“#define”。请写“const 名称 = 值”。</translation>
    </message>
    <message>
        <source>“//” could begin a comment or divide. Write “#” for a comment, or floor(a / b).</source>
        <translation>“//”既可能是注释，也可能是整除。注释请写“#”，整除请写 floor(a / b)。</translation>
    </message>
    <message>
        <source>The lines under a colon must be indented.</source>
        <translation>冒号下面的行必须缩进。</translation>
    </message>
    <message>
        <source>This line is not indented like the others of its block.</source>
        <translation>这一行的缩进与同一代码块的其他行不同。</translation>
    </message>
    <message>
        <source>Several lines need braces around them, or a colon before them.</source>
        <translation>多行语句需要用花括号括起来，或在前面加冒号。</translation>
    </message>
    <message>
        <source>This line computes a value and does nothing with it. Assign it with “=” or “+=”.</source>
        <translation>这一行算出了一个值却没有使用。请用“=”或“+=”赋值。</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 lines or %2 characters.</source>
        <translation>代码超过了 %1 行或 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>Use the code&apos;s values</source>
        <translation>采用代码中的值</translation>
    </message>
    <message>
        <source>The given names</source>
        <translation>可用的名称</translation>
    </message>
    <message>
        <source>Tried out: %1.</source>
        <translation>实测：%1。</translation>
    </message>
    <message>
        <source>Are its constants exactly those of the scenario?</source>
        <translation>它的常数与场景中的完全一致吗？</translation>
    </message>
    <message>
        <source>The charts show the last code that ran.</source>
        <translation>图表显示的是上一次能运行的代码。</translation>
    </message>
</context>
<context>
    <name>CodeName</name>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>a task is open</source>
        <translation>有任务未完成</translation>
    </message>
    <message>
        <source>pages seen: %1 of %2</source>
        <translation>已看页数：%1 / %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Export my progress…</source>
        <translation>导出我的进度…</translation>
    </message>
    <message>
        <source>Erase it…</source>
        <translation>清除进度…</translation>
    </message>
    <message>
        <source>Forget all that has been done in the course on this computer?</source>
        <translation>要清除这台电脑上的全部学习记录吗？</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Begin: %1</source>
        <translation>开始：%1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2. This is kept only on this computer.</source>
        <translation>已完成课程：%1 / %2。记录只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>The course and my progress…</source>
        <translation>教程与我的进度…</translation>
    </message>
    <message>
        <source>Start with an empty page</source>
        <translation>从空白开始</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>学习教程</translation>
    </message>
    <message>
        <source>Look through the examples</source>
        <translation>浏览示例</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Close the editor</source>
        <translation>关闭编辑器</translation>
    </message>
    <message>
        <source>Click a curve on a chart, or a cell of the table.</source>
        <translation>请点击图表上的曲线或表格中的单元格。</translation>
    </message>
    <message>
        <source>The language of the words that you type</source>
        <translation>你所输入文字的语言</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Export the lesson as a handout…</source>
        <translation>将课程导出为讲义…</translation>
    </message>
    <message>
        <source>Undo the last change to the list of pages</source>
        <translation>撤销对页面列表的上一次更改</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>添加一页</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>This is the lesson that you had not saved.</source>
        <translation>这是你尚未保存的课程。</translation>
    </message>
    <message>
        <source>The lesson that you were writing has not been saved.</source>
        <translation>你正在编写的课程尚未保存。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>继续编写</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The lesson is not saved yet. Lessons → Write a lesson brings it back.</source>
        <translation>课程尚未保存。用“课程 → 编写课程”可以找回它。</translation>
    </message>
    <message>
        <source>Page %1 is not finished. %2</source>
        <translation>第 %1 页尚未完成。%2</translation>
    </message>
    <message>
        <source>The lesson is saved as %1.</source>
        <translation>课程已保存为 %1。</translation>
    </message>
    <message>
        <source>What the page says</source>
        <translation>本页的文字</translation>
    </message>
    <message>
        <source>Claims to be checked</source>
        <translation>待检验的论断</translation>
    </message>
    <message>
        <source>Formulas under the text</source>
        <translation>文字下方的公式</translation>
    </message>
    <message>
        <source>Play when it opens</source>
        <translation>打开时播放</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>显示表格</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>something to watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>the reason</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>a task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>实时数值</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Emphasis</source>
        <translation>斜体强调</translation>
    </message>
    <message>
        <source>Strong emphasis</source>
        <translation>加粗强调</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>编号列表</translation>
    </message>
    <message>
        <source>Code listing</source>
        <translation>代码清单</translation>
    </message>
    <message>
        <source>Point at it on a chart or in the table</source>
        <translation>在图表或表格中指出它</translation>
    </message>
    <message>
        <source>Of the selected run, at the cursor</source>
        <translation>所选算例在游标处的值</translation>
    </message>
    <message>
        <source>Of its whole run: %1</source>
        <translation>整个算例：%1</translation>
    </message>
    <message>
        <source>Ask for the next step by hand</source>
        <translation>要求手算下一步</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>一个选项</translation>
    </message>
    <message>
        <source>Or numbers to fill in</source>
        <translation>或要填写的数值</translation>
    </message>
    <message>
        <source>The right one, such as v1 or 2*v1</source>
        <translation>正确的值，如 v1 或 2*v1</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Fresh values at each attempt</source>
        <translation>每次尝试换一组数值</translation>
    </message>
    <message>
        <source>Key of a parameter, such as mass</source>
        <translation>参数的键名，如 mass</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Why these numbers are right</source>
        <translation>这些数值为什么正确</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任意内容</translation>
    </message>
    <message>
        <source>The student changes</source>
        <translation>学生可以更改</translation>
    </message>
    <message>
        <source>A value that solves it</source>
        <translation>能完成任务的一个值</translation>
    </message>
    <message>
        <source>The task. Its live values follow the student&apos;s changes.</source>
        <translation>任务。其中的实时数值随学生的更改而变化。</translation>
    </message>
    <message>
        <source>It is solved when</source>
        <translation>完成的条件</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Start a new lesson from this view</source>
        <translation>从当前视图新建课程</translation>
    </message>
    <message>
        <source>Edit the open lesson</source>
        <translation>编辑已打开的课程</translation>
    </message>
    <message>
        <source>✓ The page&apos;s claims and task have been checked.</source>
        <translation>✓ 本页的论断和任务已通过检验。</translation>
    </message>
    <message>
        <source>Say when the task is solved: insert a live value, and compare it, as in v1 &lt; 0.01.</source>
        <translation>请说明任务何时算完成：插入一个实时数值并加以比较，如 v1 &lt; 0.01。</translation>
    </message>
    <message>
        <source>Give two to eight choices and tick the right one, or else numbers to fill in.</source>
        <translation>请给出二到八个选项并勾选正确的一个，或者给出要填写的数值。</translation>
    </message>
    <message>
        <source>First insert a live value on this page. Claims call the first one v1, and the next v2.</source>
        <translation>请先在本页插入一个实时数值。在论断中，第一个叫 v1，下一个叫 v2。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“%1” has flown off. A spring or the drag may be too stiff for this step.</source>
        <translation>“%1”已飞出。弹簧或阻力对此步长可能过于刚性。</translation>
    </message>
    <message>
        <source>Before the step</source>
        <translation>本步之前</translation>
    </message>
    <message>
        <source>Its bodies are too fast, or too many lie on top of each other, for their contacts to be found.</source>
        <translation>物体过快或相互重叠过多，无法找出接触。</translation>
    </message>
    <message>
        <source>Gravity, springs and drag</source>
        <translation>重力、弹簧和阻力</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>It is made for the scenes of the sandbox.</source>
        <translation>它专用于沙盒场景。</translation>
    </message>
    <message>
        <source>The accumulated impulse of a contact or a joint</source>
        <translation>接触或连接的累积冲量</translation>
    </message>
    <message>
        <source>What is still wrong with it</source>
        <translation>尚存的偏差</translation>
    </message>
    <message>
        <source>The gap; negative for an overlap</source>
        <translation>间隙；重叠时为负</translation>
    </message>
    <message>
        <source>The direction in which it pushes</source>
        <translation>作用方向</translation>
    </message>
    <message>
        <source>residual: the largest correction in the whole scene</source>
        <translation>残差：整个场景中最大的修正</translation>
    </message>
    <message>
        <source>How many times it goes through all the contacts and joints.</source>
        <translation>遍历所有接触和连接的次数。</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>热启动</translation>
    </message>
    <message>
        <source>Begins with the impulses that the last step found.</source>
        <translation>从上一步求得的冲量开始。</translation>
    </message>
    <message>
        <source>Baumgarte&apos;s factor</source>
        <translation>Baumgarte 系数</translation>
    </message>
    <message>
        <source>The share of an overlap, or of a joint&apos;s error, that one step undoes.</source>
        <translation>每步消除的重叠或连接误差的比例。</translation>
    </message>
    <message>
        <source>Slop</source>
        <translation>容许重叠</translation>
    </message>
    <message>
        <source>An overlap up to this is left alone, so that a contact lasts.</source>
        <translation>不超过此值的重叠不予修正，使接触得以保持。</translation>
    </message>
    <message>
        <source>Sequential impulses</source>
        <translation>顺序冲量法</translation>
    </message>
    <message>
        <source>Mends the velocities at one contact or joint after another, many times over, and then moves the bodies.</source>
        <translation>逐个修正各接触和连接处的速度，反复多遍，再移动物体。</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>子步数</translation>
    </message>
    <message>
        <source>Into how many parts it cuts each step.</source>
        <translation>每一步分成几份。</translation>
    </message>
    <message>
        <source>Contact frequency</source>
        <translation>接触频率</translation>
    </message>
    <message>
        <source>Of the spring that a contact acts as. “auto” is an eighth of the rate of substeps.</source>
        <translation>接触所等效的弹簧的频率。“自动”为子步频率的八分之一。</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>阻尼比</translation>
    </message>
    <message>
        <source>Of that spring; 1 is critical.</source>
        <translation>该弹簧的阻尼比；1 为临界阻尼。</translation>
    </message>
    <message>
        <source>Soft sweep</source>
        <translation>柔性遍历</translation>
    </message>
    <message>
        <source>Rigid sweep</source>
        <translation>刚性遍历</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Soft step</source>
        <translation>柔性步进</translation>
    </message>
    <message>
        <source>Short substeps, in which contacts and joints act as stiff, damped springs.</source>
        <translation>采用短子步，接触和连接相当于有阻尼的硬弹簧。</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1，点 %2</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>第 %1 遍</translation>
    </message>
    <message>
        <source>Substep %1 of %2</source>
        <translation>子步 %1/%2</translation>
    </message>
    <message>
        <source>Candidate pairs</source>
        <translation>候选对</translation>
    </message>
    <message>
        <source>Pairs whose boxes overlap: %1 of %2.</source>
        <translation>包围盒重叠的对数：%1，共 %2 对。</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Points that touch, or may within the step: %1.</source>
        <translation>已接触或本步内可能接触的点数：%1。</translation>
    </message>
    <message>
        <source>Warm start: the last impulses again</source>
        <translation>热启动：再次施加上次的冲量</translation>
    </message>
    <message>
        <source>%1, clamped</source>
        <translation>%1，已截断</translation>
    </message>
    <message>
        <source>%1, motor</source>
        <translation>%1，电机</translation>
    </message>
    <message>
        <source>The residual, sweep by sweep</source>
        <translation>各遍的残差</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>柔度</translation>
    </message>
    <message>
        <source>One over the stiffness of contacts and joints; 0 is rigid.</source>
        <translation>接触和连接刚度的倒数；0 为刚性。</translation>
    </message>
    <message>
        <source>Normal speeds</source>
        <translation>法向速度</translation>
    </message>
    <message>
        <source>XPBD</source>
        <translation>XPBD</translation>
    </message>
    <message>
        <source>Very short substeps, in which the bodies are moved until their contacts and joints hold.</source>
        <translation>采用很短的子步，移动物体直到接触和连接得到满足。</translation>
    </message>
    <message>
        <source>the gap in m, the direction, and the mass that a push there meets</source>
        <translation>间隙（m）、方向，以及在该处推动时的等效质量</translation>
    </message>
    <message>
        <source>each λ is an impulse, in N·s</source>
        <translation>每个 λ 都是冲量，单位为 N·s</translation>
    </message>
    <message>
        <source>The impulse along the normal, and that of friction</source>
        <translation>法向冲量和摩擦冲量</translation>
    </message>
    <message>
        <source>The mass that a push meets there</source>
        <translation>在该处推动时的等效质量</translation>
    </message>
    <message>
        <source>The speed at which the two bodies part there</source>
        <translation>两物体在该处分离的速率</translation>
    </message>
    <message>
        <source>The speed that is aimed at; in a bounce, the speed before it</source>
        <translation>目标速率；反弹时为反弹前的速率</translation>
    </message>
    <message>
        <source>The rate at which an error is removed, and the rigidity from 0 to 1</source>
        <translation>消除误差的快慢，以及 0 到 1 之间的刚性程度</translation>
    </message>
    <message>
        <source>Changes of the position, the angle and the impulse</source>
        <translation>位置、角度和冲量的变化</translation>
    </message>
</context>
<context>
    <name>Equations</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The name “%1” already has a meaning. Choose another.</source>
        <translation>名称“%1”已有含义，请另选一个。</translation>
    </message>
    <message>
        <source>“%1” is of too high an order. Write it as several equations of first or second order.</source>
        <translation>“%1”的阶数太高。请改写为几个一阶或二阶方程。</translation>
    </message>
    <message>
        <source>There is no equation. Write one such as y&apos; = -y, with its initial value y(0) = 1.</source>
        <translation>没有方程。请写一个，例如 y&apos; = -y，并给出初值 y(0) = 1。</translation>
    </message>
    <message>
        <source>“%1” is defined through itself.</source>
        <translation>“%1”的定义引用了它自身。</translation>
    </message>
    <message>
        <source>Only numbers and constants can stand here.</source>
        <translation>此处只能使用数和常量。</translation>
    </message>
    <message>
        <source>This has no value between %1 and %2.</source>
        <translation>此表达式没有介于 %1 和 %2 之间的值。</translation>
    </message>
    <message>
        <source>“%1” is not a part of the state: it has no equation for its derivative.</source>
        <translation>“%1”不是状态的一部分：没有关于其导数的方程。</translation>
    </message>
    <message>
        <source>All initial values must be at one time, and an earlier one is at %1.</source>
        <translation>所有初值必须在同一时刻给出，而前面的一个初值在时刻 %1。</translation>
    </message>
    <message>
        <source>“%1” needs an initial value: add a line %1(%2) = …</source>
        <translation>“%1”需要初值：请添加一行 %1(%2) = …</translation>
    </message>
    <message>
        <source>An exact solution may use only t and constants.</source>
        <translation>精确解只能使用 t 和常量。</translation>
    </message>
    <message>
        <source>It needs a line “exact x = …” for every variable.</source>
        <translation>每个变量都需要一行“exact x = …”。</translation>
    </message>
    <message>
        <source>A constant of the equations.</source>
        <translation>方程中的常量。</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>自定义方程</translation>
    </message>
    <message>
        <source>Any system of first or second order, typed as on a blackboard.</source>
        <translation>任意一阶或二阶方程组，像在黑板上一样书写。</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 lines.</source>
        <translation>文本超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The exact solution is not used, because it is not given for every variable.</source>
        <translation>未使用精确解，因为并非每个变量都给出了精确解。</translation>
    </message>
    <message>
        <source>The exact solution starts with %1 = %2, but the initial value is %3.</source>
        <translation>精确解从 %1 = %2 开始，但初值是 %3。</translation>
    </message>
    <message>
        <source>The exact solution does not satisfy the equation for %1 at t = %2.</source>
        <translation>精确解在 t = %2 处不满足 %1 的方程。</translation>
    </message>
    <message>
        <source>In line %1, %2 has no value at t = %3: it is %4.</source>
        <translation>第 %1 行的 %2 在 t = %3 处无定义：代入后为 %4。</translation>
    </message>
    <message>
        <source>%1 For the cube root of a negative number, write cbrt(…).</source>
        <translation>%1求负数的立方根请写 cbrt(…)。</translation>
    </message>
    <message>
        <source>A short program cannot find the events of “when” inside its steps.</source>
        <translation>简短的程序无法在步内定位“when”事件。</translation>
    </message>
    <message>
        <source>Derivatives are taken by both %1 and %2. There can be only one.</source>
        <translation>同时出现了对 %1 和对 %2 的导数。自变量只能有一个。</translation>
    </message>
    <message>
        <source>A formula knows nothing of “when”.</source>
        <translation>公式不考虑“when”。</translation>
    </message>
    <message>
        <source>An initial value.</source>
        <translation>一个初值。</translation>
    </message>
    <message>
        <source>As in a textbook: m x&apos;&apos; = -k x, k = 2, x(0) = 1. If you like, add exact x = …, energy = …, when x &lt; 0: stop, or draw point(x, 0).</source>
        <translation>像教科书那样写：m x&apos;&apos; = -k x, k = 2, x(0) = 1。还可以加上 exact x = …、energy = …、when x &lt; 0: stop 或 draw point(x, 0)。</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 statements.</source>
        <translation>文本的语句数超过上限 %1。</translation>
    </message>
    <message>
        <source>Line %1: %2(%3) is read as the product %2·(%3), and not as %2 at another time. A delay is not supported.</source>
        <translation>第 %1 行：%2(%3) 被读作乘积 %2·(%3)，而不是另一时刻的 %2。不支持时滞。</translation>
    </message>
    <message>
        <source>Line %1: %2(%3) is read as the product %2·%3. For its value, write %2 alone.</source>
        <translation>第 %1 行：%2(%3) 被读作乘积 %2·%3。要取它的值，只写 %2 即可。</translation>
    </message>
    <message>
        <source>Solved for their derivatives, these equations grow too long. Write them as x&apos;&apos; = …</source>
        <translation>解出导数后，这些方程过长。请写成 x&apos;&apos; = … 的形式。</translation>
    </message>
    <message>
        <source>The equation must be linear in its highest derivative, %1.</source>
        <translation>方程对其最高阶导数 %1 必须是线性的。</translation>
    </message>
    <message>
        <source>A statement is an equation with a derivative, or has one of these forms: x(0) = …, x&apos;(0) = …, k = …, exact x = …, energy = …, when …: …, draw …</source>
        <translation>语句应是含导数的方程，或以下形式之一：x(0) = …, x&apos;(0) = …, k = …, exact x = …, energy = …, when …: …, draw …</translation>
    </message>
    <message>
        <source>Line %1: the range of %2 is not used. The duration sets it.</source>
        <translation>第 %1 行：未使用 %2 的范围，它由时长决定。</translation>
    </message>
    <message>
        <source>Line %1 can be read two ways: it is taken as %2, and not as %3.</source>
        <translation>第 %1 行有两种读法：按 %2 理解，而不是 %3。</translation>
    </message>
    <message>
        <source>The condition must be a comparison with &lt; or &gt;, such as y &lt; 0.</source>
        <translation>条件必须是用 &lt; 或 &gt; 的比较，例如 y &lt; 0。</translation>
    </message>
    <message>
        <source>After the colon comes stop, mark, or new values such as y&apos; = -0.8 y&apos;.</source>
        <translation>冒号后应是 stop、mark 或新的取值，例如 y&apos; = -0.8 y&apos;。</translation>
    </message>
    <message>
        <source>The events of line %1 come ever faster, and infinitely many would fit before this time. End them with a “stop”, or take a shorter duration.</source>
        <translation>第 %1 行的事件越来越密，到此刻将有无穷多个。请用“stop”结束，或缩短时长。</translation>
    </message>
    <message>
        <source>The condition of line %1 turns true</source>
        <translation>第 %1 行的条件变为真</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>%1 is read as the inverse function, and not as a·%2. For the product, put a space after a.</source>
        <translation>%1 被理解为反函数，而不是 a·%2。若要表示乘积，请在 a 后加空格。</translation>
    </message>
    <message>
        <source>A function of your own can be used only as it was defined: %1.</source>
        <translation>自定义函数只能按定义时的形式使用：%1。</translation>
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
        <translation>恒力加大步长。显式欧拉方法偏小，半隐式欧拉方法偏大，Verlet 积分则完全精确。</translation>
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
        <translation>这根弹簧没有外力驱动，显式欧拉方法的振幅却越来越大。交换方法中的两行，能量就能保持有界。</translation>
    </message>
    <message>
        <source>Three ways to bounce</source>
        <translation>弹跳的三种算法</translation>
    </message>
    <message>
        <source>One ball by formula, by events and by ticks. The first two coincide, while the ticks drift away. Press Space.</source>
        <translation>同一个小球，分别用公式、事件驱动法和时间步进法计算。前两者重合，时间步进法的结果则逐渐偏离。请按空格键。</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>双摆</translation>
    </message>
    <message>
        <source>Every error grows exponentially, so good methods part ways too, and at last no reference can be trusted.</source>
        <translation>任何误差都按指数增长，好方法也会分道扬镳，最终没有任何参考解可信。</translation>
    </message>
    <message>
        <source>The circle: error</source>
        <translation>圆：误差</translation>
    </message>
    <message>
        <source>Euler spirals out at any step, implicit Euler spirals in, and the trapezoid rule stays on the circle.</source>
        <translation>无论步长多大，显式欧拉方法都向外盘旋，隐式欧拉方法向内盘旋，梯形法留在圆上。</translation>
    </message>
    <message>
        <source>A star cluster</source>
        <translation>星团</translation>
    </message>
    <message>
        <source>Many stars from one seed. Softening tames their close encounters, and the energy shows how well.</source>
        <translation>由一个随机种子生成的众多恒星。软化缓和了它们的近距离交会，效果可从能量看出。</translation>
    </message>
    <message>
        <source>An eccentric comet</source>
        <translation>高偏心率彗星</translation>
    </message>
    <message>
        <source>An adaptive method takes short steps near the Sun and long ones far away. A fixed step of the same cost fails.</source>
        <translation>自适应方法在太阳附近用小步长，在远处用大步长。计算量相同的固定步长则会失败。</translation>
    </message>
    <message>
        <source>The Earth and the Moon</source>
        <translation>地球与月球</translation>
    </message>
    <message>
        <source>Real masses and distances, at one day a second, in steps of six hours.</source>
        <translation>真实的质量和距离，每秒播放一天，步长为六小时。</translation>
    </message>
    <message>
        <source>The feather: instability</source>
        <translation>羽毛：不稳定</translation>
    </message>
    <message>
        <source>Past the edge of its stability region Euler zigzags away. Shorten the step and watch the dot come inside.</source>
        <translation>越过稳定域的边界，欧拉方法便呈锯齿状发散。减小步长，看圆点回到域内。</translation>
    </message>
    <message>
        <source>The figure eight</source>
        <translation>8 字形轨道</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve (Moore 1993; Chenciner and Montgomery 2000).</source>
        <translation>三个质量相等的物体沿同一条曲线相互追逐（Moore 1993；Chenciner 与 Montgomery 2000）。</translation>
    </message>
    <message>
        <source>One game on three screens</source>
        <translation>同一游戏，三块屏幕</translation>
    </message>
    <message>
        <source>With one step a frame, the ball is slow at 30 frames a second and fast at 144.</source>
        <translation>每帧一步时，小球在每秒 30 帧下很慢，在 144 帧下很快。</translation>
    </message>
    <message>
        <source>Euler&apos;s method by hand</source>
        <translation>手算欧拉方法</translation>
    </message>
    <message>
        <source>On y&apos; = y each step follows the tangent. The table has every step, to check with a pencil.</source>
        <translation>对于 y&apos; = y，每一步都沿切线前进。表格列出了每一步，可用纸笔验算。</translation>
    </message>
    <message>
        <source>A pendulum released near the top</source>
        <translation>从顶点附近释放的单摆</translation>
    </message>
    <message>
        <source>Far from small angles the swing is no sine, but it still has an exact solution to measure against.</source>
        <translation>摆角很大时，摆动不再是正弦曲线，但仍有精确解可供对照。</translation>
    </message>
    <message>
        <source>The Lorenz attractor</source>
        <translation>洛伦兹吸引子</translation>
    </message>
    <message>
        <source>Two good methods start together and end on different wings of the butterfly. Drag to turn the view.</source>
        <translation>两种好方法同时出发，却落在蝴蝶的不同翅膀上。拖动可旋转视图。</translation>
    </message>
    <message>
        <source>Inside one step</source>
        <translation>一步之内</translation>
    </message>
    <message>
        <source>Press the down arrow to build the step stage by stage. Then choose another run, or the next step.</source>
        <translation>按向下方向键，逐个阶段构建这一步。然后选择另一个算例或下一步。</translation>
    </message>
    <message>
        <source>The order of a method</source>
        <translation>方法的阶数</translation>
    </message>
    <message>
        <source>Halving the step halves Euler&apos;s error, quarters the midpoint&apos;s and cuts RK4&apos;s sixteenfold, until rounding takes over.</source>
        <translation>步长减半，欧拉方法的误差减半，中点法降至 1/4，RK4 降至 1/16，直到舍入误差占主导。</translation>
    </message>
    <message>
        <source>The outer planets</source>
        <translation>外行星</translation>
    </message>
    <message>
        <source>The Sun and four giants over three centuries, in years and astronomical units. Drag to turn the view.</source>
        <translation>太阳和四颗巨行星三个世纪的运动，以年和天文单位计。拖动可旋转视图。</translation>
    </message>
    <message>
        <source>A method of your own</source>
        <translation>自定义方法</translation>
    </message>
    <message>
        <source>Type a Runge–Kutta table and see which order conditions hold, what order it shows, and where it is stable.</source>
        <translation>输入一张龙格库塔系数表，看看哪些阶条件成立、实际阶数是多少、在哪里稳定。</translation>
    </message>
    <message>
        <source>A stiff equation</source>
        <translation>刚性方程</translation>
    </message>
    <message>
        <source>The solution is a plain cosine, yet stability holds the explicit method to tiny steps. Compare the costs.</source>
        <translation>解只是普通的余弦，稳定性却迫使显式方法采用极小的步长。请比较计算量。</translation>
    </message>
    <message>
        <source>Frames against ticks</source>
        <translation>帧与时间步的对比</translation>
    </message>
    <message>
        <source>Three ways to tie steps to frames. Move the frame rate and the jitter: only the fixed clock keeps its answer.</source>
        <translation>把时间步与帧关联的三种方式。调整帧率和帧抖动：只有固定步长的结果不变。</translation>
    </message>
    <message>
        <source>Uneven frames</source>
        <translation>不均匀的帧</translation>
    </message>
    <message>
        <source>Two frames of 0.016 s last as long as one of 0.015 s and one of 0.017 s, yet the two balls part.</source>
        <translation>两个 0.016 s 的帧与 0.015 s、0.017 s 两帧总时长相同，两个小球却渐渐分开。</translation>
    </message>
    <message>
        <source>The Van der Pol oscillator</source>
        <translation>范德波尔振子</translation>
    </message>
    <message>
        <source>Every start winds onto one cycle. Raise μ, and the adaptive step has to follow ever sharper turns.</source>
        <translation>无论从哪里出发，都会绕到同一个极限环上。增大 μ，自适应步长就得跟上越来越急的转弯。</translation>
    </message>
    <message>
        <source>A cloth in the wind</source>
        <translation>风中的布料</translation>
    </message>
    <message>
        <source>Structural, shear and bending springs. Drag the cloth while it plays, and double-click a node to pin or release it.</source>
        <translation>结构、剪切和弯曲弹簧。播放时可拖动布料，双击质点可将其固定或释放。</translation>
    </message>
    <message>
        <source>A cloth over a sphere</source>
        <translation>盖在球上的布料</translation>
    </message>
    <message>
        <source>Pinned at its middle, the cloth folds as far as its shear and bending springs allow.</source>
        <translation>布料中心固定，在剪切和弯曲弹簧允许的范围内垂下成褶。</translation>
    </message>
    <message>
        <source>A box dropped on the floor</source>
        <translation>落到地面的盒子</translation>
    </message>
    <message>
        <source>Impulses with restitution and friction make it bounce, tumble, and come to rest.</source>
        <translation>带恢复系数和摩擦的冲量使它弹跳、翻滚，最后静止。</translation>
    </message>
    <message>
        <source>The flip about the middle axis</source>
        <translation>绕中间轴的翻转</translation>
    </message>
    <message>
        <source>Nothing touches the handle, yet it turns over again and again. Its angular momentum L never moves.</source>
        <translation>没有任何东西碰到手柄，它却一次次翻转。它的角动量 L 始终不变。</translation>
    </message>
    <message>
        <source>A force off centre</source>
        <translation>偏心力</translation>
    </message>
    <message>
        <source>The centre moves as if the force acted there, and the torque turns the body too. In a plane one angle is enough.</source>
        <translation>质心的运动如同力作用在质心上，力矩还使物体转动。在平面内一个角度就够了。</translation>
    </message>
    <message>
        <source>Springs against constraints</source>
        <translation>弹簧与约束</translation>
    </message>
    <message>
        <source>Constraints hold the rope&apos;s length at a long step, and pay for it in energy. Fewer iterations let it stretch.</source>
        <translation>约束在大步长下也能保持绳长，代价是损失能量。迭代次数少时绳子会被拉长。</translation>
    </message>
    <message>
        <source>A rope three ways</source>
        <translation>绳子的三种算法</translation>
    </message>
    <message>
        <source>Euler flies away, semi-implicit Euler holds, and damped Verlet settles: the faster, the more steps a frame has.</source>
        <translation>显式欧拉发散，半隐式欧拉保持稳定，带阻尼的 Verlet 逐渐静止：每帧步数越多，静止越快。</translation>
    </message>
    <message>
        <source>The falling slinky</source>
        <translation>下落的彩虹圈</translation>
    </message>
    <message>
        <source>Let go, its top rushes down while its bottom hangs still, until the news has travelled there.</source>
        <translation>松手后顶端急速下落，底端却悬着不动，直到扰动传到那里。</translation>
    </message>
    <message>
        <source>A vibrating bar</source>
        <translation>振动的杆</translation>
    </message>
    <message>
        <source>The bar&apos;s first mode has a formula, with a period of 10 s. Material points follow it, and slowly lose energy.</source>
        <translation>杆的第一阶模态有公式可用，周期为 10 s。物质点跟随它运动，并缓慢损失能量。</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>布朗运动</translation>
    </message>
    <message>
        <source>A heavy ball wanders under the blows of light ones, though nothing in the motion is left to chance.</source>
        <translation>重球在轻球的撞击下四处游走，尽管运动中没有任何随机因素。</translation>
    </message>
    <message>
        <source>The driven cavity</source>
        <translation>顶盖驱动方腔</translation>
    </message>
    <message>
        <source>A sliding lid winds up a vortex. Its profiles settle on those of Ghia, Ghia and Shin, at a Reynolds number of 100.</source>
        <translation>滑动的顶盖带起一个涡。雷诺数为 100 时，其速度剖面趋于 Ghia、Ghia 和 Shin 的结果。</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>牛顿摆</translation>
    </message>
    <message>
        <source>Events hand the impulse along the touching balls in one instant. Ticks need a step for each pair.</source>
        <translation>事件驱动法在一瞬间把冲量沿相互接触的小球传递下去。时间步进法则每对小球都需要一步。</translation>
    </message>
    <message>
        <source>Ten thousand balls in real time</source>
        <translation>实时模拟一万个小球</translation>
    </message>
    <message>
        <source>The solver and the window have a thread each. Slow either one with its slider: the result stays the same.</source>
        <translation>求解器和窗口各有一个线程。用滑块减慢任何一个，结果都不变。</translation>
    </message>
    <message>
        <source>A dam break in space</source>
        <translation>三维溃坝</translation>
    </message>
    <message>
        <source>Position Based Fluids needs no grid, so a third dimension costs only more neighbours.</source>
        <translation>基于位置的流体不需要网格，因此第三个维度的代价只是更多的邻居。</translation>
    </message>
    <message>
        <source>One dam break, three ways</source>
        <translation>一次溃坝，三种算法</translation>
    </message>
    <message>
        <source>Particles, a grid, and both, against the front that Martin and Moyce measured. Drag in a tank to stir.</source>
        <translation>粒子、网格及两者的结合，与 Martin 和 Moyce 测得的前沿对比。在水槽中拖动可搅动。</translation>
    </message>
    <message>
        <source>A dozen balls</source>
        <translation>十二个小球</translation>
    </message>
    <message>
        <source>Events and 50 ticks a second start alike and then part. Press F2 to ride a ball, and Space to push it.</source>
        <translation>事件驱动法与每秒 50 步的时间步进法起初一致，随后分开。按 F2 可切换到小球视角，按空格键可推动小球。</translation>
    </message>
    <message>
        <source>Two balls head on</source>
        <translation>两球正碰</translation>
    </message>
    <message>
        <source>Short ticks find the contact a little late. Long ticks never see it, and the balls pass through each other.</source>
        <translation>步长小时，发现接触稍晚；步长大时根本发现不了，两球互相穿过。</translation>
    </message>
    <message>
        <source>A gas finds Maxwell&apos;s curve</source>
        <translation>气体趋向麦克斯韦曲线</translation>
    </message>
    <message>
        <source>All balls start equally fast. A few collisions each give them Maxwell&apos;s speeds and the pressure of hard spheres.</source>
        <translation>所有小球初始速率相同。各碰撞几次后，便呈现麦克斯韦速率分布和硬球气体的压强。</translation>
    </message>
    <message>
        <source>A block that melts</source>
        <translation>熔化的方块</translation>
    </message>
    <message>
        <source>The floor heats the block. Each particle that passes the melting point forgets its shape and flows away.</source>
        <translation>地面加热方块。每个超过熔点的粒子都会忘掉形状并流走。</translation>
    </message>
    <message>
        <source>Digits of π from collisions</source>
        <translation>用碰撞算出 π 的数字</translation>
    </message>
    <message>
        <source>With a mass ratio of 10,000, collisions and wall hits add up to 314 (Galperin 2003). Ticks lose count.</source>
        <translation>质量比为 10,000 时，碰撞与撞壁共 314 次（Galperin 2003）。时间步进法则会数错。</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>上升的烟</translation>
    </message>
    <message>
        <source>The same smoke on the same grid. Second-order advection keeps the curls that first order blurs. Drag to stir.</source>
        <translation>同样的烟，同样的网格。二阶平流保留了被一阶抹平的涡卷。拖动可搅动。</translation>
    </message>
    <message>
        <source>Numerical diffusion</source>
        <translation>数值扩散</translation>
    </message>
    <message>
        <source>These vortices should decay only by their viscosity. First-order advection smears them away much sooner.</source>
        <translation>这些涡本应只因黏性而衰减。一阶平流却早早地把它们抹平了。</translation>
    </message>
    <message>
        <source>Water, jelly and snow</source>
        <translation>水、果冻和雪</translation>
    </message>
    <message>
        <source>One method moves all three. They differ only in how a particle turns its deformation into stress.</source>
        <translation>三者由同一种方法驱动，区别只在于粒子如何把形变转化为应力。</translation>
    </message>
    <message>
        <source>The Courant limit</source>
        <translation>库朗极限</translation>
    </message>
    <message>
        <source>At c·h = Δx Verlet moves the true string exactly. With a step only a thousandth longer, a zigzag grows until it explodes.</source>
        <translation>当 c·h = Δx 时，Verlet 精确给出真实弦的运动。步长只要再长千分之一，锯齿就会不断增长，直至发散。</translation>
    </message>
    <message>
        <source>A standing wave</source>
        <translation>驻波</translation>
    </message>
    <message>
        <source>The third mode of a string. Semi-implicit Euler and RK4 keep its shape; the error shows which keeps its time.</source>
        <translation>弦的第三阶模态。半隐式欧拉和 RK4 都保持其形状；误差显示谁的节拍更准。</translation>
    </message>
    <message>
        <source>A plucked string</source>
        <translation>拨动的弦</translation>
    </message>
    <message>
        <source>A pulse reflects</source>
        <translation>脉冲的反射</translation>
    </message>
    <message>
        <source>A hump runs to the fixed end and comes back upside down. On few points its short waves fall behind as ripples.</source>
        <translation>波包传到固定端后倒转返回。点数较少时，其中的短波落在后面，形成波纹。</translation>
    </message>
    <message>
        <source>Two corners run out from the pluck. Verlet keeps the energy and blurs them slowly, while implicit Euler rounds them off and loses it.</source>
        <translation>两个折角从拨弦处向两边传播。Verlet 法保持能量，折角只是慢慢变模糊；隐式欧拉法则把折角磨圆并损失能量。</translation>
    </message>
    <message>
        <source>Adams–Bashforth</source>
        <translation>Adams–Bashforth 方法</translation>
    </message>
    <message>
        <source>It keeps the last slope, and so reaches second order at half the cost of the midpoint method, but is stable in less of the plane.</source>
        <translation>它保留上一步的斜率，只用中点法一半的计算量就达到二阶，但稳定域更小。</translation>
    </message>
    <message>
        <source>A bounce that sticks</source>
        <translation>粘住的反弹</translation>
    </message>
    <message>
        <source>The first ball is turned back in every step that it spends in the floor, and sticks. The second, only while it falls.</source>
        <translation>第一个球在陷入地面的每一步都被反向，于是粘住了。第二个球只在下落时才反向。</translation>
    </message>
    <message>
        <source>RK4 by hand</source>
        <translation>手写 RK4</translation>
    </message>
    <message>
        <source>Four slopes, and their weighted mean. Spoil one weight or one half, and watch the order fall.</source>
        <translation>四个斜率及其加权平均。改坏一个权重或一个二分之一，看看阶数如何下降。</translation>
    </message>
    <message>
        <source>Two lines of code</source>
        <translation>两行代码</translation>
    </message>
    <message>
        <source>The same two lines in both orders. One gains energy without end, and the other keeps it. Swap them yourself.</source>
        <translation>同样的两行代码，两种顺序。一种使能量不断增长，另一种保持能量。自己动手交换试试。</translation>
    </message>
    <message>
        <source>Verlet with a memory</source>
        <translation>带记忆的 Verlet</translation>
    </message>
    <message>
        <source>A static variable keeps the old position from step to step. After a push it has to start again.</source>
        <translation>static 变量在各步之间保留旧位置。受到推动之后必须重新起步。</translation>
    </message>
    <message>
        <source>A bead on a spinning hoop</source>
        <translation>旋转圆环上的珠子</translation>
    </message>
    <message>
        <source>Spun faster than √(g/R), the hoop lifts the bead to where cos θ = g/(Rω²). Each rise past that place is an event.</source>
        <translation>转速超过 √(g/R) 时，圆环把珠子抬到 cos θ = g/(Rω²) 处。每次向上越过该处都是一个事件。</translation>
    </message>
    <message>
        <source>Which angle throws furthest?</source>
        <translation>哪个角度抛得最远？</translation>
    </message>
    <message>
        <source>Without air the range is v² sin 2α / g, and 45° wins. With drag a flatter throw does. Click a point to watch that throw.</source>
        <translation>没有空气时射程为 v² sin 2α / g，45° 最远。有阻力时更平的角度最远。单击一个点即可观看那一次抛射。</translation>
    </message>
    <message>
        <source>A pendulum on a cart</source>
        <translation>小车上的摆</translation>
    </message>
    <message>
        <source>Lagrange&apos;s two equations as they are printed, and three lines that draw them. The centre of mass stays where it is.</source>
        <translation>两个拉格朗日方程照书上的样子写出，再加三行绘图语句。质心保持不动。</translation>
    </message>
    <message>
        <source>Fit a spring to measurements</source>
        <translation>用测量数据拟合弹簧</translation>
    </message>
    <message>
        <source>The points are simulated, with noise. Tick the stiffness and the damping, and fit: they were made with 6 and 0.4.</source>
        <translation>这些点是模拟的，带有噪声。勾选劲度系数和阻尼后拟合：生成时用的是 6 和 0.4。</translation>
    </message>
    <message>
        <source>Period against swing</source>
        <translation>周期与摆幅</translation>
    </message>
    <message>
        <source>Only small swings all take the same time. The formula, with its elliptic integral, grows without bound towards 180°.</source>
        <translation>只有小幅摆动才等时。含椭圆积分的公式在接近 180° 时无限增大。</translation>
    </message>
    <message>
        <source>The resonance curve</source>
        <translation>共振曲线</translation>
    </message>
    <message>
        <source>The swing that remains is greatest just below the spring&apos;s own frequency. More damping lowers the peak, and moves it left.</source>
        <translation>稳态振幅在略低于固有频率处最大。阻尼越大，峰越低，并向左移。</translation>
    </message>
    <message>
        <source>The greatest stable step</source>
        <translation>最大稳定步长</translation>
    </message>
    <message>
        <source>With ω = 1, theory lets Verlet take steps up to 2, and RK4 up to 2.83. Just past those, the swing explodes.</source>
        <translation>ω = 1 时，理论上 Verlet 的步长可达 2，RK4 可达 2.83。稍一超过，振动就会发散。</translation>
    </message>
    <message>
        <source>Draw your own obstacle</source>
        <translation>自己绘制障碍物</translation>
    </message>
    <message>
        <source>Drag in the wind tunnel to draw a shape, and watch its wake. Which shape of the same height has the least drag?</source>
        <translation>在风洞中拖动以绘制形状，并观察其尾流。高度相同时，哪种形状的阻力最小？</translation>
    </message>
    <message>
        <source>Drizzle and downpour</source>
        <translation>细雨与暴雨</translation>
    </message>
    <message>
        <source>Both start from rest and tend to their terminal speeds. Small drops have more drag for their mass, so they fall slowly and follow every gust.</source>
        <translation>两者都从静止开始，趋向各自的终端速度。小雨滴单位质量所受的阻力更大，所以下落缓慢，并随每一阵风飘动。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Fuel turns into heat, and heat rises. This is a graphics model, not combustion: it has no oxygen and no chemistry. Drag to stir.</source>
        <translation>燃料转化为热量，热气上升。这是图形学模型，并非真实燃烧：没有氧气，也没有化学反应。拖动即可搅动。</translation>
    </message>
    <message>
        <source>Hair by springs and by constraints</source>
        <translation>用弹簧和用约束模拟头发</translation>
    </message>
    <message>
        <source>The head shakes, and then the wind rises. Springs stretch and need a short step; constraints keep the length at a longer one. Drag the head while it plays.</source>
        <translation>头先摇动，随后起风。弹簧会伸长，且需要较短的步长；约束在较长的步长下也能保持长度。播放时可拖动头部。</translation>
    </message>
    <message>
        <source>Order against noise</source>
        <translation>有序与噪声</translation>
    </message>
    <message>
        <source>These birds only align. With a little noise they all come to fly one way, and with much they never agree.</source>
        <translation>这些鸟只做对齐。噪声小时，它们最终都朝同一方向飞；噪声大时，则始终无法一致。</translation>
    </message>
    <message>
        <source>One bird and one cell</source>
        <translation>一只鸟与一个单元</translation>
    </message>
    <message>
        <source>Three rules and no leader make flocks. Following the ringed bird is the Lagrangian view of their flow, and watching the square is the Eulerian view.</source>
        <translation>三条规则无需领头者就能形成鸟群。跟随带圈的鸟是看待其流动的拉格朗日观点，观察方框则是欧拉观点。</translation>
    </message>
    <message>
        <source>An umbrella in the rain</source>
        <translation>雨中的伞</translation>
    </message>
    <message>
        <source>Four thousand drops in gusts of wind. Drag the umbrella while it plays, and watch the dry patch swing with the wind.</source>
        <translation>阵风中的四千个雨滴。播放时拖动雨伞，观察无雨区如何随风摆动。</translation>
    </message>
    <message>
        <source>A vortex street</source>
        <translation>涡街</translation>
    </message>
    <message>
        <source>At a Reynolds number of 100 a cylinder sheds vortices from each side in turn. The lift swings with them, and the drag twice as fast.</source>
        <translation>雷诺数为 100 时，涡从圆柱两侧交替脱落。升力随之振荡，阻力的振荡频率是其两倍。</translation>
    </message>
    <message>
        <source>A wing in the wind</source>
        <translation>气流中的机翼</translation>
    </message>
    <message>
        <source>A symmetric wing has no lift until it is tilted. It turns to 8° after 2 s, and to 25° after 5 s, where the flow breaks away.</source>
        <translation>对称机翼不倾斜就没有升力。它在 2 s 后转到 8°，5 s 后转到 25°，此时气流发生分离。</translation>
    </message>
    <message>
        <source>Atwood&apos;s machine</source>
        <translation>阿特伍德机</translation>
    </message>
    <message>
        <source>Masses of 3 and 2 kg gain g/5 = 1.96 m/s², and the rope pulls each with 23.5 N: more than the one weighs, and less than the other.</source>
        <translation>3 kg 和 2 kg 的物体获得加速度 g/5 = 1.96 m/s²，绳对每个物体的拉力为 23.5 N：大于一个的重力，小于另一个的重力。</translation>
    </message>
    <message>
        <source>A car on a bridge</source>
        <translation>桥上的小车</translation>
    </message>
    <message>
        <source>Two motors drive a car over ten hinged planks. Click a hinge, and put its force on a chart.</source>
        <translation>两台电机驱动小车驶过十块铰接的木板。单击铰链，把它的力显示在图表上。</translation>
    </message>
    <message>
        <source>A chain with a weight</source>
        <translation>挂着重物的链条</translation>
    </message>
    <message>
        <source>Twenty rods hold 100 kg. The pull must travel through every light link, one link a sweep, so the chain stretches. XPBD wins with its short substeps, and sequential impulses lose by metres.</source>
        <translation>二十根杆吊着 100 kg。拉力须经过每个轻链节，每遍只传一节，所以链条被拉长。XPBD 凭短子步胜出，顺序冲量法则差出数米。</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>耦合摆</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>多米诺骨牌</translation>
    </message>
    <message>
        <source>The first is pushed at its top, and a wave runs down the row. Each domino gives up more energy in falling than it takes to tip the next.</source>
        <translation>第一张骨牌的顶端被推了一下，波便沿着队列传开。每张骨牌倒下时释放的能量多于推倒下一张所需的能量。</translation>
    </message>
    <message>
        <source>A heavy box on a light one</source>
        <translation>重方块压在轻方块上</translation>
    </message>
    <message>
        <source>100 kg on 1 kg. Each sweep passes only a hundredth of the weight through the light box. XPBD wins: its twenty substeps give an error no time to grow.</source>
        <translation>100 kg 压在 1 kg 上。每遍只能把重力的百分之一传过轻方块。XPBD 胜出：二十个子步让误差来不及增长。</translation>
    </message>
    <message>
        <source>A ladder at a wall</source>
        <translation>靠墙的梯子</translation>
    </message>
    <message>
        <source>The wall is smooth, and the floor has μ = 0.4. A ladder then holds down to about 50°: the one at 55° stays, and the one at 47° slips.</source>
        <translation>墙是光滑的，地面的 μ = 0.4。梯子倾角不小于约 50° 才能立住：55° 的不动，47° 的滑倒。</translation>
    </message>
    <message>
        <source>A pyramid of boxes</source>
        <translation>方块金字塔</translation>
    </message>
    <message>
        <source>Nothing should move. With a warm start, each step goes on from the impulses of the last. Without it, ten sweeps do not carry the weight down ten rows, and the pile sags and spreads.</source>
        <translation>一切都不应移动。有热启动时，每一步都从上一步的冲量继续。没有它，十遍不足以把重量传过十层，整堆便下沉、散开。</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>滚动比赛</translation>
    </message>
    <message>
        <source>A sphere, a cylinder and a hoop of one mass and radius. The hoop comes last, since half of its energy goes into turning.</source>
        <translation>质量和半径相同的球、圆柱和圆环。圆环最后到达，因为它的能量有一半用于转动。</translation>
    </message>
    <message>
        <source>A slinky on the stairs</source>
        <translation>楼梯上的彩虹圈</translation>
    </message>
    <message>
        <source>Nobody pushes it. Each stair takes about √(M/K) = 0.63 s, the time of a wave along the spring. On the stairs of a house, with a tread of 0.28 m, it stops.</source>
        <translation>没有人推它。每下一级约需 √(M/K) = 0.63 s，即波沿弹簧传播的时间。在踏面为 0.28 m 的普通楼梯上，它会停下。</translation>
    </message>
    <message>
        <source>A block on a slope</source>
        <translation>斜面上的方块</translation>
    </message>
    <message>
        <source>On 30° with μ = 0.3 it gains g·(sin α − μ·cos α) = 2.36 m/s². Raise the friction above tan α = 0.577, and it sticks.</source>
        <translation>在 30°、μ = 0.3 时，加速度为 g·(sin α − μ·cos α) = 2.36 m/s²。把摩擦因数调到 tan α = 0.577 以上，它就静止不动。</translation>
    </message>
    <message>
        <source>A weak spring hands the swing from one to the other and back. Nothing collides, so there is a true solution. RK4 wins by far: it is of fourth order, and the two engines are of first.</source>
        <translation>一根软弹簧把摆动从一个摆传给另一个，再传回来。没有碰撞，因此存在真解。RK4 遥遥领先：它是四阶的，而两种引擎方法是一阶的。</translation>
    </message>
    <message>
        <source>A race between threads</source>
        <translation>线程之间的竞争</translation>
    </message>
    <message>
        <source>Without locks one thread overwrites what another has just written, and the momentum drifts. Choose locks or snapshots, and compare.</source>
        <translation>没有锁时，一个线程会覆盖另一个线程刚写入的内容，动量随之漂移。选择锁或快照，比较一下。</translation>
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
        <translation>按算例依次列出各步</translation>
    </message>
    <message>
        <source>Steps, with the runs side by side</source>
        <translation>各算例并排列出</translation>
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
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 出错：%1</translation>
    </message>
    <message>
        <source>The name of an animation must end in .mp4, .gif or .png.</source>
        <translation>动画的文件名必须以 .mp4、.gif 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>Frames in a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>The frames from %1 on are left over from a longer animation.</source>
        <translation>从 %1 起的帧是之前较长动画留下的。</translation>
    </message>
    <message>
        <source>The GIF has %1 frames in a second, the most that browsers can play.</source>
        <translation>此 GIF 为每秒 %1 帧，这是浏览器能播放的上限。</translation>
    </message>
    <message>
        <source>This ffmpeg lacks libx264, so the film is in an older format, which browsers may not play.</source>
        <translation>此 ffmpeg 缺少 libx264，因此视频采用了较旧的格式，浏览器可能无法播放。</translation>
    </message>
    <message>
        <source>There are already frames with these names, such as “%1”. Replace them?</source>
        <translation>已存在同名的帧，例如“%1”。要替换吗？</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which was not found. Install it, or export a GIF or PNG frames.</source>
        <translation>MP4 需要 ffmpeg 程序，但没有找到。请安装它，或者导出 GIF 或 PNG 帧。</translation>
    </message>
    <message>
        <source>Exported as “%1”.</source>
        <translation>已导出为“%1”。</translation>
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
    <message>
        <source>This can be read two ways: as 1/%1(x), or as the inverse function. Write the one that you mean.</source>
        <translation>这有两种读法：1/%1(x) 或反函数。请写明是哪一种。</translation>
    </message>
    <message>
        <source>“%1” can be read two ways: as %2, or as %3. Put spaces between the names.</source>
        <translation>“%1”有两种读法：%2 或 %3。请在名称之间加空格。</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1, yours</source>
        <translation>%1（你的）</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1（正确）</translation>
    </message>
    <message>
        <source>Your rows beside those of “%1”</source>
        <translation>你的数据与“%1”的数据对照</translation>
    </message>
    <message>
        <source>How that step should go</source>
        <translation>这一步的正确算法</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Initial %1</source>
        <translation>初始 %1</translation>
    </message>
    <message>
        <source>Where the particle starts. A click in the viewport sets it too.</source>
        <translation>粒子的出发位置。也可在视口中单击设定。</translation>
    </message>
    <message>
        <source>Velocity field</source>
        <translation>速度场</translation>
    </message>
    <message>
        <source>A particle that always moves with the field&apos;s velocity at its place.</source>
        <translation>始终以所在位置的场速度运动的粒子。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>场</translation>
    </message>
    <message>
        <source>The circle is k·(−y, x), and the feather is (1, −k·y).</source>
        <translation>圆是 k·(−y, x)，羽毛是 (1, −k·y)。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Rate k</source>
        <translation>系数 k</translation>
    </message>
    <message>
        <source>How fast the circle turns, or the feather pulls towards its axis.</source>
        <translation>圆旋转的快慢，或羽毛向其轴线收拢的快慢。</translation>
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
    <message>
        <source>Korak was not closed properly. Your unsaved work is back.</source>
        <translation>Korak 上次未正常关闭。未保存的内容已恢复。</translation>
    </message>
    <message>
        <source>Scenarios and lessons</source>
        <translation>场景和课程</translation>
    </message>
    <message>
        <source>“%1” is a lesson. Replacing it with this scenario loses all its pages.</source>
        <translation>“%1”是课程。用此场景替换它会丢失其所有页面。</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>已存在名为“%1”的文件。</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replacing it loses those changes.</source>
        <translation>“%1”在此处打开后已被更改。替换它会丢失这些更改。</translation>
    </message>
    <message>
        <source>“%1” has comments, which Korak does not keep. Replacing it loses them.</source>
        <translation>“%1”含有注释，而 Korak 不保留注释。替换它会丢失这些注释。</translation>
    </message>
    <message>
        <source>“%1” is open in Korak, so it cannot be replaced.</source>
        <translation>“%1”已在 Korak 中打开，无法替换。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Nothing was saved, because another scenario was opened meanwhile.</source>
        <translation>未保存任何内容，因为其间打开了另一个场景。</translation>
    </message>
    <message>
        <source>Your changes to “%1” are kept under File → Unsaved work.</source>
        <translation>对“%1”的更改保留在“文件 → 未保存的内容”中。</translation>
    </message>
    <message>
        <source>The text that is marked as wrong will not be saved. Cancel to correct it.</source>
        <translation>标为有误的文本不会保存。如需更正，请点击“取消”。</translation>
    </message>
    <message>
        <source>Other scenarios with unsaved changes: %1.</source>
        <translation>另有 %1 个场景的更改未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>全部不保存</translation>
    </message>
    <message>
        <source>%1, before Undo</source>
        <translation>%1（撤销前）</translation>
    </message>
    <message>
        <source>Korak was not closed properly. Your work is kept under File → Unsaved work.</source>
        <translation>Korak 上次未正常关闭。所做的更改保留在“文件 → 未保存的内容”中。</translation>
    </message>
    <message>
        <source>An export is still being written. Quitting now cancels it.</source>
        <translation>导出尚未完成。现在退出会取消导出。</translation>
    </message>
    <message>
        <source>The file has the last version that worked, and none of the field that is marked as wrong. Correct it and save again.</source>
        <translation>文件中保存的是最后一个可运行的版本，不含有误输入框中的任何内容。请改正后再次保存。</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>The solution has no value at the times of some measurements.</source>
        <translation>解在某些测量时刻没有值。</translation>
    </message>
    <message>
        <source>“%1” is at the end of its range.</source>
        <translation>“%1”位于其取值范围的端点。</translation>
    </message>
    <message>
        <source>The fit did not settle. Start from values that are nearer, or free fewer of them.</source>
        <translation>拟合未收敛。请从更接近的值开始，或少放开几个量。</translation>
    </message>
    <message>
        <source>These measurements say nothing about “%1”.</source>
        <translation>这些测量数据无法确定“%1”。</translation>
    </message>
    <message>
        <source>These measurements cannot tell apart: %1. Free fewer of them.</source>
        <translation>这些测量数据无法区分：%1。请少放开几个量。</translation>
    </message>
    <message>
        <source>Points: %1. Root mean square of the residuals: %2.</source>
        <translation>点数：%1。残差的均方根：%2。</translation>
    </message>
    <message>
        <source>There are no measurements.</source>
        <translation>没有测量数据。</translation>
    </message>
    <message>
        <source>There are fewer points than unknowns: %1 against %2.</source>
        <translation>点数少于未知量个数：%1 对 %2。</translation>
    </message>
    <message>
        <source>Measurements need one column of time, and at least one of a channel.</source>
        <translation>测量数据需要一列时间和至少一列通道。</translation>
    </message>
    <message>
        <source>There are more measurements than the limit of %1.</source>
        <translation>测量数据超过上限 %1。</translation>
    </message>
    <message>
        <source>Some measurements are not shown. %1</source>
        <translation>部分测量数据未显示。%1</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>A measurement is at t = %1, before the system starts at t = %2.</source>
        <translation>有一个测量在 t = %1，早于系统的起始时刻 t = %2。</translation>
    </message>
    <message>
        <source>This system has no exact solution and no numerical reference to set beside measurements.</source>
        <translation>此系统既没有精确解，也没有数值参考解可与测量数据比较。</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>measured less computed</source>
        <translation>测量值减计算值</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>移除测量数据</translation>
    </message>
    <message>
        <source>Say what each column holds.</source>
        <translation>请指明每一列的内容。</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>从第一行开始计时</translation>
    </message>
    <message>
        <source>Fit the ticked values</source>
        <translation>拟合勾选的量</translation>
    </message>
    <message>
        <source>Add measurements from a file…</source>
        <translation>从文件添加测量数据…</translation>
    </message>
    <message>
        <source>What is in this table?</source>
        <translation>这张表里是什么？</translation>
    </message>
    <message>
        <source>A student&apos;s program</source>
        <translation>学生程序的输出</translation>
    </message>
    <message>
        <source>Zero of the measurements</source>
        <translation>测量零点</translation>
    </message>
    <message>
        <source>The model follows these measurements poorly. Free the initial values or the zero of the measurements too, or start from nearer values.</source>
        <translation>模型与这些测量值吻合得不好。请同时放开初值或测量零点，或从更接近的值开始。</translation>
    </message>
    <message>
        <source>The model accounts for %1% of their variance.</source>
        <translation>模型解释了其方差的 %1%。</translation>
    </message>
</context>
<context>
    <name>Flock</name>
    <message>
        <source>Order of the flock</source>
        <translation>鸟群的有序度</translation>
    </message>
    <message>
        <source>Birds in the cell</source>
        <translation>单元内的鸟数</translation>
    </message>
    <message>
        <source>%1 of the marked bird</source>
        <translation>标记鸟的 %1</translation>
    </message>
    <message>
        <source>Mean %1 in the cell</source>
        <translation>单元内的平均 %1</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居数</translation>
    </message>
    <message>
        <source>There is no bird %1. The birds are numbered from 1 to %2.</source>
        <translation>没有第 %1 只鸟。鸟的编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>鸟数</translation>
    </message>
    <message>
        <source>How many birds there are.</source>
        <translation>鸟的数量。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>How hard a bird turns away from one that is too close.</source>
        <translation>鸟避开过近同伴的强度。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>How fast a bird takes on the mean velocity of those that it sees.</source>
        <translation>鸟趋向所见同伴平均速度的快慢。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>聚集</translation>
    </message>
    <message>
        <source>How hard a bird turns towards the middle of those that it sees.</source>
        <translation>鸟转向所见同伴中心的强度。</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视距</translation>
    </message>
    <message>
        <source>How far a bird sees, in all directions.</source>
        <translation>鸟在各个方向上能看多远。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The standard deviation of the angle by which a lone bird strays in one second.</source>
        <translation>孤鸟在一秒内偏转角度的标准差。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>A bird that is seen nearer than this is too close.</source>
        <translation>所见的鸟若比此距离更近，即为过近。</translation>
    </message>
    <message>
        <source>All birds fly at this speed.</source>
        <translation>所有鸟都以此速率飞行。</translation>
    </message>
    <message>
        <source>Marked bird</source>
        <translation>标记鸟</translation>
    </message>
    <message>
        <source>The number of the bird that is followed. It is shown by a ring.</source>
        <translation>被跟踪的鸟的编号，以圆环标出。</translation>
    </message>
    <message>
        <source>The middle of the square that is watched. Left out, it is the middle of the sky.</source>
        <translation>被观察方框的中心。省略时为天空的中心。</translation>
    </message>
    <message>
        <source>Size of the cell</source>
        <translation>单元大小</translation>
    </message>
    <message>
        <source>The side of the marked cell.</source>
        <translation>标记单元的边长。</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>鸟群</translation>
    </message>
    <message>
        <source>Birds that keep apart, fly alike and stay together, with no leader.</source>
        <translation>没有领头者的鸟彼此保持距离、同向飞行并聚在一起。</translation>
    </message>
    <message>
        <source>A bird and those that it sees</source>
        <translation>一只鸟及其所见的同伴</translation>
    </message>
    <message>
        <source>State of bird %1</source>
        <translation>第 %1 只鸟的状态</translation>
    </message>
    <message>
        <source>Turn, and fly on</source>
        <translation>转向并继续飞行</translation>
    </message>
    <message>
        <source>a random turn</source>
        <translation>随机转向</translation>
    </message>
    <message>
        <source>Look into the nine cells around</source>
        <translation>查看周围九个单元</translation>
    </message>
    <message>
        <source>birds in sight</source>
        <translation>视野内的鸟数</translation>
    </message>
    <message>
        <source>their mean velocity</source>
        <translation>它们的平均速度</translation>
    </message>
    <message>
        <source>the way to their middle</source>
        <translation>指向它们中心的矢量</translation>
    </message>
    <message>
        <source>The three rules</source>
        <translation>三条规则</translation>
    </message>
</context>
<context>
    <name>Fluid</name>
    <message>
        <source>Front</source>
        <translation>前沿</translation>
    </message>
    <message>
        <source>Height at the wall</source>
        <translation>壁面处水位</translation>
    </message>
    <message>
        <source>Density error</source>
        <translation>密度误差</translation>
    </message>
    <message>
        <source>The column %1 and the tank %2 must both have two numbers, or both three.</source>
        <translation>水柱 %1 和水槽 %2 必须都是两个数，或都是三个数。</translation>
    </message>
    <message>
        <source>The column %1 is larger than the tank %2.</source>
        <translation>水柱 %1 比水槽 %2 大。</translation>
    </message>
    <message>
        <source>A spacing of %1 is too coarse. The column needs at least 1 particle across, and the tank room for 4.</source>
        <translation>间距 %1 太大。水柱每个方向至少要有 1 个粒子，水槽则要容得下 4 个。</translation>
    </message>
    <message>
        <source>This makes %1 particles, and the limit is %2.</source>
        <translation>这样会有 %1 个粒子，而上限是 %2。</translation>
    </message>
    <message>
        <source>This makes %1 cells a side, and the limit is %2.</source>
        <translation>这样每边会有 %1 个单元，而上限是 %2。</translation>
    </message>
    <message>
        <source>It works only in two dimensions.</source>
        <translation>它只适用于二维。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>粒子间距</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>水柱</translation>
    </message>
    <message>
        <source>The water&apos;s width and height. A third number, here and in the tank, is a depth.</source>
        <translation>水的宽度和高度。此处和水槽中的第三个数表示纵深。</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>水槽</translation>
    </message>
    <message>
        <source>Its width and height. The water slips along its walls.</source>
        <translation>水槽的宽度和高度。水可沿槽壁滑移。</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>溃坝</translation>
    </message>
    <message>
        <source>A column of water collapses and runs along the floor of a tank.</source>
        <translation>水柱坍塌，沿水槽底部流动。</translation>
    </message>
    <message>
        <source>To the grid, with gravity and viscosity</source>
        <translation>传到网格，加上重力和黏性</translation>
    </message>
    <message>
        <source>cell (%1; %2)</source>
        <translation>单元 (%1; %2)</translation>
    </message>
    <message>
        <source>Advect: the particles move with the grid</source>
        <translation>平流：粒子随网格速度移动</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>涡量</translation>
    </message>
    <message>
        <source>Density of smoke</source>
        <translation>烟的密度</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Mean kinetic energy</source>
        <translation>平均动能</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>散度</translation>
    </message>
    <message>
        <source>%1 at probe %2</source>
        <translation>探针 %2 处的 %1</translation>
    </message>
    <message>
        <source>u on the vertical centre line</source>
        <translation>竖直中线上的 u</translation>
    </message>
    <message>
        <source>v on the horizontal centre line</source>
        <translation>水平中线上的 v</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Driven cavity</source>
        <translation>顶盖驱动方腔</translation>
    </message>
    <message>
        <source>Taylor–Green vortex</source>
        <translation>泰勒–格林涡</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>上升的烟</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>平流</translation>
    </message>
    <message>
        <source>How the flow carries itself along. First order smears it, like a viscosity that is not there.</source>
        <translation>流动如何输运自身。一阶格式会把它抹平，如同一种并不存在的黏性。</translation>
    </message>
    <message>
        <source>Second order</source>
        <translation>二阶</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>一阶</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Points x; y at which the velocity is charted, one in each row.</source>
        <translation>要绘制速度图表的点 x; y，每行一个。</translation>
    </message>
    <message>
        <source>Flow on a grid</source>
        <translation>网格上的流动</translation>
    </message>
    <message>
        <source>State of cell (%1; %2)</source>
        <translation>单元 (%1; %2) 的状态</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>每边单元数</translation>
    </message>
    <message>
        <source>The resolution of the grid. A finer one needs a shorter step.</source>
        <translation>网格的分辨率。网格越细，所需步长越短。</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>黏度</translation>
    </message>
    <message>
        <source>The kinematic viscosity ν. Water has about 0.000001.</source>
        <translation>运动黏度 ν。水约为 0.000001。</translation>
    </message>
    <message>
        <source>Marked particle</source>
        <translation>标记粒子</translation>
    </message>
    <message>
        <source>Where the particle starts whose speed is charted. It is shown by a ring.</source>
        <translation>要绘制速率图表的粒子的起点。该粒子以圆环标出。</translation>
    </message>
    <message>
        <source>Marked cell</source>
        <translation>标记单元</translation>
    </message>
    <message>
        <source>A point in the cell whose speed is charted. It is shown by a square.</source>
        <translation>要绘制速率图表的单元内的一点。该单元以方框标出。</translation>
    </message>
    <message>
        <source>The point %1 is outside the region, which reaches from 0 to %2.</source>
        <translation>点 %1 在区域之外，区域范围为 0 到 %2。</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压强</translation>
    </message>
    <message>
        <source>Speed of the marked particle</source>
        <translation>标记粒子的速率</translation>
    </message>
    <message>
        <source>Speed in the marked cell</source>
        <translation>标记单元内的速率</translation>
    </message>
    <message>
        <source>Stable step</source>
        <translation>稳定步长</translation>
    </message>
    <message>
        <source>The step is %1, and the stable step at this resolution is about %2.</source>
        <translation>步长为 %1，而此分辨率下的稳定步长约为 %2。</translation>
    </message>
    <message>
        <source>The viscosity would amplify the flow instead of calming it.</source>
        <translation>黏性会放大流动，而不是使其平缓。</translation>
    </message>
    <message>
        <source>The flow would cross more than %1 cells in one step.</source>
        <translation>流动在一步内会穿过 %1 个以上的单元。</translation>
    </message>
    <message>
        <source>iterations of the solver: %1</source>
        <translation>求解器迭代次数：%1</translation>
    </message>
    <message>
        <source>what is left</source>
        <translation>残余</translation>
    </message>
    <message>
        <source>The bar&apos;s formula needs a Poisson&apos;s ratio of 0 and no gravity.</source>
        <translation>杆的公式要求泊松比为 0 且没有重力。</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>物质</translation>
    </message>
    <message>
        <source>Mean velocity along x</source>
        <translation>x 方向平均速度</translation>
    </message>
    <message>
        <source>Mean velocity along y</source>
        <translation>y 方向平均速度</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Melted share</source>
        <translation>熔化比例</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>平均温度</translation>
    </message>
    <message>
        <source>Floor temperature</source>
        <translation>地面温度</translation>
    </message>
    <message>
        <source>The block starts at 20 °C, and the floor heats it.</source>
        <translation>方块初始为 20 °C，由地面加热。</translation>
    </message>
    <message>
        <source>Melting point</source>
        <translation>熔点</translation>
    </message>
    <message>
        <source>Above it a particle turns liquid for good. There is no latent heat.</source>
        <translation>超过此温度，粒子永久变为液体。不计潜热。</translation>
    </message>
    <message>
        <source>Thermal diffusivity</source>
        <translation>热扩散率</translation>
    </message>
    <message>
        <source>How fast heat spreads. Real solids are far slower than the default.</source>
        <translation>热量扩散的快慢。真实固体比默认值慢得多。</translation>
    </message>
    <message>
        <source>Positive is down. “auto” is none for the bar, and otherwise 9.81.</source>
        <translation>向下为正。对于杆，“自动”为 0，否则为 9.81。</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>A bar that is held at its left end, blocks that fall, or a block on a hot floor.</source>
        <translation>左端固定的杆、下落的方块，或热地面上的方块。</translation>
    </message>
    <message>
        <source>Vibrating bar</source>
        <translation>振动的杆</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>下落</translation>
    </message>
    <message>
        <source>Melting</source>
        <translation>熔化</translation>
    </message>
    <message>
        <source>Water keeps no shape, jelly springs back, and snow packs and breaks.</source>
        <translation>水不保持形状，果冻会回弹，雪会压实和碎裂。</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>全部三种</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>果冻</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Young&apos;s modulus</source>
        <translation>杨氏模量</translation>
    </message>
    <message>
        <source>The stiffness of the solids. The liquid resists compression four times as hard.</source>
        <translation>固体的刚度。液体抵抗压缩的能力是它的四倍。</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>泊松比</translation>
    </message>
    <message>
        <source>How much a solid narrows as it is stretched.</source>
        <translation>固体被拉伸时变窄的程度。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Of all substances.</source>
        <translation>适用于所有物质。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Of the bar, or of the floor.</source>
        <translation>杆或地面的长度。</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>初始速率</translation>
    </message>
    <message>
        <source>Of the bar&apos;s free end, or downwards of the blocks.</source>
        <translation>杆自由端的速率，或方块向下的速率。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Elastic, plastic and liquid matter, made of material points.</source>
        <translation>由物质点构成的弹性、塑性和液态物质。</translation>
    </message>
    <message>
        <source>A particle would cross more than one cell in a step.</source>
        <translation>粒子在一步内会穿过不止一个单元。</translation>
    </message>
    <message>
        <source>To the particles</source>
        <translation>传回粒子</translation>
    </message>
    <message>
        <source>volume over the volume at rest</source>
        <translation>体积与静止体积之比</translation>
    </message>
    <message>
        <source>Heat would spread further than a cell in one step.</source>
        <translation>热量在一步内会扩散到一个单元以外。</translation>
    </message>
    <message>
        <source>Update the grid: gravity and walls</source>
        <translation>更新网格：重力和壁面</translation>
    </message>
    <message>
        <source>the nearest node</source>
        <translation>最近的节点</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>传到网格</translation>
    </message>
    <message>
        <source>the particle&apos;s stress</source>
        <translation>粒子的应力</translation>
    </message>
    <message>
        <source>its momentum</source>
        <translation>该节点的动量</translation>
    </message>
    <message>
        <source>Relative density</source>
        <translation>相对密度</translation>
    </message>
    <message>
        <source>State of particle %1</source>
        <translation>粒子 %1 的状态</translation>
    </message>
    <message>
        <source>A particle would jump past all its neighbours in one step.</source>
        <translation>粒子在一步内会越过它的所有邻居。</translation>
    </message>
    <message>
        <source>Predict, as if there were no pressure</source>
        <translation>预测：假设没有压强</translation>
    </message>
    <message>
        <source>Density, iteration %1</source>
        <translation>密度，第 %1 次迭代</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩量</translation>
    </message>
    <message>
        <source>Correction, iteration %1</source>
        <translation>修正，第 %1 次迭代</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>修正量</translation>
    </message>
    <message>
        <source>Martin and Moyce (1952)</source>
        <translation>Martin 和 Moyce（1952）</translation>
    </message>
    <message>
        <source>Ghia, Ghia and Shin (1982)</source>
        <translation>Ghia、Ghia 和 Shin（1982）</translation>
    </message>
    <message>
        <source>Advect: each place takes what flows to it</source>
        <translation>平流：每个位置接收流到此处的量</translation>
    </message>
    <message>
        <source>with MacCormack&apos;s correction</source>
        <translation>含 MacCormack 修正</translation>
    </message>
    <message>
        <source>Viscosity and forces</source>
        <translation>黏性和外力</translation>
    </message>
    <message>
        <source>The distance between particles at the start. A cell of the grid is about twice that.</source>
        <translation>初始时粒子之间的距离。网格单元的边长约为它的两倍。</translation>
    </message>
    <message>
        <source>Fuel supply</source>
        <translation>燃料供给</translation>
    </message>
    <message>
        <source>Fuel is measured by the heat that it holds. This is a graphics model, not combustion.</source>
        <translation>燃料以其所含的热量计量。这是图形学模型，并非真实燃烧。</translation>
    </message>
    <message>
        <source>Burn rate</source>
        <translation>燃烧速率</translation>
    </message>
    <message>
        <source>How fast fuel turns into heat.</source>
        <translation>燃料转化为热量的快慢。</translation>
    </message>
    <message>
        <source>Cooling rate</source>
        <translation>冷却速率</translation>
    </message>
    <message>
        <source>How fast heat is lost. Less gives taller flames.</source>
        <translation>热量散失的快慢。数值越小，火焰越高。</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>涡旋增强</translation>
    </message>
    <message>
        <source>An artificial force that spins up the small eddies which the grid smears away.</source>
        <translation>一种人为的力，用来增强被网格抹平的小涡。</translation>
    </message>
    <message>
        <source>Calming of the air</source>
        <translation>空气阻尼</translation>
    </message>
    <message>
        <source>How fast all motion dies away. Without it a draught builds up in the closed box.</source>
        <translation>所有运动衰减的快慢。没有它，封闭的箱内会形成越来越强的环流。</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Fuel burnt</source>
        <translation>已燃烧的燃料</translation>
    </message>
    <message>
        <source>Heat released</source>
        <translation>已释放的热量</translation>
    </message>
    <message>
        <source>Fuel in the box</source>
        <translation>箱内燃料</translation>
    </message>
    <message>
        <source>Heat in the box</source>
        <translation>箱内热量</translation>
    </message>
    <message>
        <source>Burn: fuel c turns into heat q</source>
        <translation>燃烧：燃料 c 转化为热量 q</translation>
    </message>
    <message>
        <source>Cool: some heat is lost</source>
        <translation>冷却：部分热量散失</translation>
    </message>
    <message>
        <source>A box whose lid slides, vortices that decay by a known law, warm smoke, a wind tunnel, or a fire.</source>
        <translation>顶盖滑动的方腔、按已知规律衰减的涡、热烟、风洞或火焰。</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>风洞</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>The upward acceleration of pure smoke, or of a heat of 1 J/kg.</source>
        <translation>纯烟或热量为 1 J/kg 时向上的加速度。</translation>
    </message>
    <message>
        <source>An incompressible fluid that fills a box or a wind tunnel.</source>
        <translation>充满箱体或风洞的不可压缩流体。</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>What stands in a wind of 1 m/s. Drag in the tunnel to draw more.</source>
        <translation>置于 1 m/s 气流中的物体。在风洞中拖动可绘制更多障碍物。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>机翼</translation>
    </message>
    <message>
        <source>Empty tunnel</source>
        <translation>空风洞</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>The tunnel is 1 m high and 2 m long.</source>
        <translation>风洞高 1 m，长 2 m。</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>迎角</translation>
    </message>
    <message>
        <source>Positive turns the nose up. You may type 10°.</source>
        <translation>正值使前缘抬起。可以输入 10°。</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦长</translation>
    </message>
    <message>
        <source>The length of the wing from nose to tail.</source>
        <translation>机翼从前缘到后缘的长度。</translation>
    </message>
    <message>
        <source>Relative thickness</source>
        <translation>相对厚度</translation>
    </message>
    <message>
        <source>As a share of the chord: 0.12 gives the wing NACA 0012.</source>
        <translation>占弦长的比例：0.12 即 NACA 0012 翼型。</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Lift coefficient</source>
        <translation>升力系数</translation>
    </message>
    <message>
        <source>Wind at the inlet</source>
        <translation>入口风速</translation>
    </message>
    <message>
        <source>Reynolds number and stable step</source>
        <translation>雷诺数与稳定步长</translation>
    </message>
    <message>
        <source>The way is narrow or closed, so the wind has dropped.</source>
        <translation>通道狭窄或已封闭，因此风速下降。</translation>
    </message>
    <message>
        <source>Force on the obstacles</source>
        <translation>障碍物所受的力</translation>
    </message>
    <message>
        <source>the momentum that they took, over the step h</source>
        <translation>它们获得的动量除以步长 h</translation>
    </message>
    <message>
        <source>the coefficients of drag and lift</source>
        <translation>阻力系数和升力系数</translation>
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
    <name>Forces</name>
    <message>
        <source>weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>杆力</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>铰链力</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>弹力</translation>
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
        <translation>所有算例</translation>
    </message>
    <message>
        <source>of this run</source>
        <translation>当前算例</translation>
    </message>
    <message>
        <source>Change from now on</source>
        <translation>从此刻起更改</translation>
    </message>
    <message>
        <source>An edit acts from the cursor on and is recorded, instead of restarting the runs.</source>
        <translation>修改从游标处起生效并被记录，而不是让各算例从头开始。</translation>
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
    <message>
        <source>Frames of all runs</source>
        <translation>所有算例的帧</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>adaptive step</source>
        <translation>自适应步长</translation>
    </message>
    <message>
        <source>A step whose length the method chooses itself, so that its estimated local error stays within a tolerance.</source>
        <translation>由方法自行选定的步长，使估计的局部误差不超过容差。</translation>
    </message>
    <message>
        <source>advection</source>
        <translation>平流</translation>
    </message>
    <message>
        <source>The carrying of a quantity, such as smoke or the velocity itself, along with a flow.</source>
        <translation>某个量（如烟或速度本身）随流动被输运的过程。</translation>
    </message>
    <message>
        <source>analytic solution</source>
        <translation>解析解</translation>
    </message>
    <message>
        <source>A formula that gives the exact state at any time, without computing the times in between.</source>
        <translation>能给出任意时刻精确状态的公式，无需计算中间各时刻。</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>The measure of rotation that stays constant when no outside torque acts; for a particle, position × momentum.</source>
        <translation>对转动的一种量度，不受外力矩时保持不变；对于质点，等于位置 × 动量。</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>真实状态</translation>
    </message>
    <message>
        <source>How the system really looks at an instant, as against the state that the program has stored.</source>
        <translation>系统在某一时刻实际的样子，区别于程序所存储的状态。</translation>
    </message>
    <message>
        <source>chaos</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>Motion in which a small difference in the state grows exponentially, so that it cannot be predicted for long.</source>
        <translation>状态的微小差别按指数增长，因而无法长期预测的运动。</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>A condition that the positions must satisfy, such as a fixed length, imposed directly and not through a spring.</source>
        <translation>位置必须满足的条件（如长度固定），直接施加，而不借助弹簧。</translation>
    </message>
    <message>
        <source>convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>The approach of a method&apos;s result to the true solution as the step goes to zero.</source>
        <translation>步长趋于零时，方法的结果趋近真解。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>The number of times that a run evaluates the derivative f, which stands for its computing time.</source>
        <translation>一个算例对导数 f 求值的次数，用来代表其计算时间。</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>A loss of energy that makes an oscillation die away, usually through a force against the velocity.</source>
        <translation>使振动逐渐衰减的能量损耗，通常来自与速度反向的力。</translation>
    </message>
    <message>
        <source>data race</source>
        <translation>数据竞争</translation>
    </message>
    <message>
        <source>A fault in which one thread writes data while another uses it, with nothing to settle their order.</source>
        <translation>一个线程写入数据的同时，另一个线程也在使用它，且没有机制确定二者先后的错误。</translation>
    </message>
    <message>
        <source>determinism</source>
        <translation>确定性</translation>
    </message>
    <message>
        <source>The property that the same initial state, inputs and seed always give exactly the same states.</source>
        <translation>相同的初始状态、输入和随机种子总是给出完全相同的状态，这一性质称为确定性。</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>散度</translation>
    </message>
    <message>
        <source>The net outflow from a small region per unit of its volume; it is zero in a fluid that does not compress.</source>
        <translation>小区域内单位体积的净流出量；在不可压缩流体中为零。</translation>
    </message>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>An instant at which the motion changes abruptly, such as a collision.</source>
        <translation>运动发生突变的瞬间，例如碰撞。</translation>
    </message>
    <message>
        <source>event-based simulation</source>
        <translation>事件驱动模拟</translation>
    </message>
    <message>
        <source>A simulation that predicts the next event, follows a formula until then, handles the event and predicts again.</source>
        <translation>先预测下一个事件，按公式运动到该时刻，处理事件后再继续预测的模拟。</translation>
    </message>
    <message>
        <source>explicit Euler method</source>
        <translation>显式欧拉方法</translation>
    </message>
    <message>
        <source>The first-order method that moves the whole state along the slope at the start of the step.</source>
        <translation>沿一步起点处的斜率推进整个状态的一阶方法。</translation>
    </message>
    <message>
        <source>explicit method</source>
        <translation>显式方法</translation>
    </message>
    <message>
        <source>A method that computes the new state directly from known values, with no equation to solve.</source>
        <translation>由已知量直接算出新状态、无需解方程的方法。</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>One picture on the screen; any number of ticks may lie between two frames.</source>
        <translation>屏幕上的一幅画面；两帧之间可以有任意多个时间步。</translation>
    </message>
    <message>
        <source>global error</source>
        <translation>全局误差</translation>
    </message>
    <message>
        <source>The distance between the computed and the true solution at a given time, after all the steps up to it.</source>
        <translation>经过此前所有各步之后，给定时刻的计算解与真解之间的距离。</translation>
    </message>
    <message>
        <source>grid method</source>
        <translation>网格法</translation>
    </message>
    <message>
        <source>A method that stores a fluid&apos;s velocity at fixed places, past which the fluid moves.</source>
        <translation>把流体的速度存储在固定位置上，让流体从这些位置流过的方法。</translation>
    </message>
    <message>
        <source>implicit method</source>
        <translation>隐式方法</translation>
    </message>
    <message>
        <source>A method whose step uses slopes that depend on its own result, so that each step has to solve an equation.</source>
        <translation>一步所用的斜率依赖于该步自身的结果，因而每一步都要解方程的方法。</translation>
    </message>
    <message>
        <source>initial value problem</source>
        <translation>初值问题</translation>
    </message>
    <message>
        <source>A differential equation together with the state at one time, from which the later states are to be found.</source>
        <translation>给定微分方程和某一时刻的状态，求此后各时刻状态的问题。</translation>
    </message>
    <message>
        <source>instability</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>The growth of errors from step to step, caused by the method and its step and not by the system.</source>
        <translation>误差逐步增长的现象，其原因在于方法及其步长，而不在于系统本身。</translation>
    </message>
    <message>
        <source>jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Small endless hops of a body that should be at rest; of frames, the random variation of their length.</source>
        <translation>本该静止的物体不停地小幅跳动；对帧而言，指帧时长的随机变化。</translation>
    </message>
    <message>
        <source>local error</source>
        <translation>局部误差</translation>
    </message>
    <message>
        <source>The error that a single step makes when it starts from the true state.</source>
        <translation>从真解的状态出发，单独一步所产生的误差。</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>A device that lets only one thread at a time use some shared data, while the others wait.</source>
        <translation>同一时刻只允许一个线程使用某些共享数据、让其他线程等待的机制。</translation>
    </message>
    <message>
        <source>material point method</source>
        <translation>物质点方法</translation>
    </message>
    <message>
        <source>A method in which particles carry the material, and a grid computes the forces in each step.</source>
        <translation>由粒子携带物质、每一步在网格上计算力的方法。</translation>
    </message>
    <message>
        <source>midpoint method</source>
        <translation>中点法</translation>
    </message>
    <message>
        <source>The second-order method that takes a trial half step, then the whole step with the slope found there.</source>
        <translation>先试探半步，再用该处的斜率走完整步的二阶方法。</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The equations and rules that describe a system, leaving out whatever is judged not to matter.</source>
        <translation>描述系统的方程和规则，其中略去了被认为无关紧要的因素。</translation>
    </message>
    <message>
        <source>moment of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>A body&apos;s resistance to angular acceleration about an axis: the sum of each mass times its squared distance from it.</source>
        <translation>物体抵抗绕某轴角加速的程度：各部分质量与其到该轴距离平方的乘积之和。</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>A way to solve an equation by replacing it, again and again, with its linear approximation at the latest guess.</source>
        <translation>反复用方程在最新猜测值处的线性近似代替原方程，从而求解的方法。</translation>
    </message>
    <message>
        <source>numerical diffusion</source>
        <translation>数值扩散</translation>
    </message>
    <message>
        <source>Smoothing that comes from a method&apos;s interpolation, and acts like a viscosity that the model does not have.</source>
        <translation>方法中的插值带来的平滑作用，效果如同模型中并不存在的黏性。</translation>
    </message>
    <message>
        <source>numerical reference</source>
        <translation>数值参考解</translation>
    </message>
    <message>
        <source>A much more accurate numerical solution, against which error is measured when there is no exact one.</source>
        <translation>精度高得多的数值解，在没有精确解时用来衡量误差。</translation>
    </message>
    <message>
        <source>order of accuracy</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>The power p for which the global error is proportional to the p-th power of a small step.</source>
        <translation>步长很小时，若全局误差与步长的 p 次方成正比，则 p 就是阶数。</translation>
    </message>
    <message>
        <source>phase portrait</source>
        <translation>相图</translation>
    </message>
    <message>
        <source>A chart of velocity against position, on which a periodic motion is a closed curve.</source>
        <translation>速度随位置变化的图，周期运动在图上是一条闭合曲线。</translation>
    </message>
    <message>
        <source>position-based fluids</source>
        <translation>基于位置的流体</translation>
    </message>
    <message>
        <source>A particle method that keeps a fluid from compressing by moving particles apart where they are too dense.</source>
        <translation>在粒子过密处把它们推开，使流体不被压缩的粒子方法。</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>四元数</translation>
    </message>
    <message>
        <source>A number with four components; one of unit length describes an orientation in space.</source>
        <translation>有四个分量的数；单位四元数可描述空间中的姿态。</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>The speed at which two bodies part after an impact over that at which they met, both along the normal.</source>
        <translation>两物体碰后的分离速度与碰前的接近速度之比，二者均取法向分量。</translation>
    </message>
    <message>
        <source>rigid body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>A body whose points keep their distances, so that a position and an orientation place all of it.</source>
        <translation>各点间距离保持不变的物体，只需位置和姿态就能确定其所有点。</translation>
    </message>
    <message>
        <source>rounding error</source>
        <translation>舍入误差</translation>
    </message>
    <message>
        <source>The error that comes from storing numbers with a limited number of digits, about 16 in Korak.</source>
        <translation>用有限位数存储数值所产生的误差；Korak 中约为 16 位。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>算例</translation>
    </message>
    <message>
        <source>One model computed by one method with its settings, shown in one colour everywhere.</source>
        <translation>用一种方法及其设置对一个模型所做的计算，在各处都以同一种颜色显示。</translation>
    </message>
    <message>
        <source>Runge–Kutta method</source>
        <translation>龙格库塔方法</translation>
    </message>
    <message>
        <source>A method that steps by a weighted mean of slopes at trial points; the classic RK4 uses four and has order 4.</source>
        <translation>按各试探点处斜率的加权平均前进的方法；经典的 RK4 用四个斜率，阶数为 4。</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The number from which a generator makes its random numbers; the same seed gives the same numbers.</source>
        <translation>生成器据以产生随机数的那个数；种子相同，产生的随机数也相同。</translation>
    </message>
    <message>
        <source>semi-implicit Euler method</source>
        <translation>半隐式欧拉方法</translation>
    </message>
    <message>
        <source>The first-order method that updates the velocity first, and then the position with the new velocity.</source>
        <translation>先更新速度，再用新速度更新位置的一阶方法。</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>The computation of how a model&apos;s state changes with time.</source>
        <translation>计算模型的状态如何随时间变化。</translation>
    </message>
    <message>
        <source>snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>A copy of the state that is never changed, so that one thread can read it while another computes on.</source>
        <translation>状态的一份不再改动的副本，一个线程读取它时，另一个线程可以继续计算。</translation>
    </message>
    <message>
        <source>stability region</source>
        <translation>稳定域</translation>
    </message>
    <message>
        <source>The values of hλ in the complex plane for which a method&apos;s solution of y′ = λy does not grow.</source>
        <translation>复平面上使方法对 y′ = λy 的解不增长的所有 hλ 值。</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The numbers that, with the model, determine the future; in mechanics, all positions and velocities.</source>
        <translation>与模型一起决定未来的那组数；在力学中就是所有的位置和速度。</translation>
    </message>
    <message>
        <source>step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The simulated time h from one computed state to the next.</source>
        <translation>从一个算出的状态到下一个状态所经过的模拟时间 h。</translation>
    </message>
    <message>
        <source>stiff equation</source>
        <translation>刚性方程</translation>
    </message>
    <message>
        <source>An equation whose fastest processes force an explicit method to take far shorter steps than accuracy needs.</source>
        <translation>其中最快的过程迫使显式方法采用远小于精度所需的步长的方程。</translation>
    </message>
    <message>
        <source>symplectic method</source>
        <translation>辛方法</translation>
    </message>
    <message>
        <source>A method that keeps areas in phase space, so that at a small fixed step its energy error stays bounded for very long.</source>
        <translation>保持相空间面积不变的方法，因此在较小的固定步长下，能量误差能在极长时间内保持有界。</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>The part of the world that is to be simulated.</source>
        <translation>世界中要模拟的那一部分。</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>A sequence of instructions that runs alongside others in one program and shares its memory.</source>
        <translation>在同一程序中与其他指令序列并行执行、共享该程序内存的指令序列。</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>时间步</translation>
    </message>
    <message>
        <source>One step of a simulation that advances in steps of time, whether or not anything happens in them.</source>
        <translation>按时间逐步推进的模拟中的一步，无论其间是否有事发生。</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The largest estimated error that an adaptive method accepts in one step; it does not bound the global error.</source>
        <translation>自适应方法在一步中所能接受的最大估计误差；它并不是全局误差的上界。</translation>
    </message>
    <message>
        <source>tunnelling</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>The passing of a body through an obstacle because the whole contact falls between two ticks.</source>
        <translation>整个接触过程落在两个时间步之间，致使物体穿过障碍物的现象。</translation>
    </message>
    <message>
        <source>Verlet integration</source>
        <translation>Verlet 积分</translation>
    </message>
    <message>
        <source>The second-order symplectic method that changes the velocity by half a step, moves, and changes it by the other half.</source>
        <translation>速度先更新半步，然后移动，速度再更新半步的二阶辛方法。</translation>
    </message>
    <message>
        <source>broad phase</source>
        <translation>粗检测阶段</translation>
    </message>
    <message>
        <source>The part of a step that quickly finds the few pairs of bodies that are near enough to touch.</source>
        <translation>一步之中的一个环节：迅速找出少数几对近到可能接触的物体。</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>库朗数</translation>
    </message>
    <message>
        <source>The distance that a wave goes in one step, as a share of the spacing of the grid.</source>
        <translation>波在一步内传播的距离与网格间距之比。</translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>A state in which threads wait for locks that only the others can give back, so that none goes on.</source>
        <translation>各线程都在等待只有对方才能释放的锁，结果谁也无法继续的状态。</translation>
    </message>
    <message>
        <source>friction cone</source>
        <translation>摩擦锥</translation>
    </message>
    <message>
        <source>The directions that a contact force can have: within the angle atan μ of the normal.</source>
        <translation>接触力可能取的方向：与法线的夹角不超过 arctan μ。</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>热启动</translation>
    </message>
    <message>
        <source>Beginning a solver&apos;s iterations from the result of the step before.</source>
        <translation>以上一步的结果作为求解器迭代的起点。</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Korak computes one system in several ways at once. Each way is a **run**, with a colour and a marker of its own.

- On the left are the runs and the parameters. Every change is computed at once, and Ctrl+Z takes it back.
- In the middle is the motion, and under it the table of steps.
- On the right are the charts. Click a chart&apos;s title to choose what it shows.

The **Library** has ready examples, and File → New starts from any model.</source>
        <translation>Korak 同时用几种方式计算同一个系统。每种方式是一个**算例**，有自己的颜色和标记。

- 左侧是算例和参数。每次更改都会立即重算，Ctrl+Z 可以撤销。
- 中间是运动画面，下方是各步的表格。
- 右侧是图表。点击图表的标题可以选择显示的内容。

**示例库**里有现成的示例，“文件 → 新建”可以从任何模型开始。</translation>
    </message>
    <message>
        <source>Moving through time</source>
        <translation>在时间中移动</translation>
    </message>
    <message>
        <source>- Space plays and pauses.
- The left and right arrows go one step back and forward.
- A click on a chart or on the time bar goes to that instant.

The tab **Inside the step** shows the arithmetic of the step at the cursor, with all its numbers.</source>
        <translation>- 空格键播放和暂停。
- 左右方向键后退一步和前进一步。
- 点击图表或时间条，就跳到那一时刻。

**单步详解**选项卡显示游标所在那一步的运算和全部数值。</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>比较方法</translation>
    </message>
    <message>
        <source>1. Press + beside **Runs**, and choose a method.
2. Give it a step. A short step is more accurate and costs more.
3. Read the chart of the error: the distance from the exact solution.

Among the charts there are also studies of convergence, of cost and of the stability region. The tab **Scores** sets the runs side by side.</source>
        <translation>1. 按**算例**旁边的 +，选择一种方法。
2. 给它设定步长。步长越短越准确，代价也越高。
3. 查看误差图：它是与精确解的距离。

图表中还有关于收敛性、计算量和稳定域的研究。**结果**选项卡把各算例并排比较。</translation>
    </message>
    <message>
        <source>Your own problem</source>
        <translation>你自己的问题</translation>
    </message>
    <message>
        <source>- To type equations, choose File → New → Your own equations, and write them as on a blackboard: `x&apos;&apos; = -k x`.
- To draw bodies, ropes and pulleys, choose the sandbox in the same menu.
- To write a method yourself, add a run of your own code.

The small chart button beside a number shows how a result depends on it. Drop a table of measurements on the window to fit the model to them.</source>
        <translation>- 要输入方程，选择“文件 → 新建 → 自定义方程”，像在黑板上那样书写：`x&apos;&apos; = -k x`。
- 要画物体、绳子和滑轮，在同一菜单中选择沙盒。
- 要自己编写方法，添加一个使用自己的代码的算例。

数值旁边的小图表按钮可以显示结果如何随它变化。把测量数据表拖到窗口上，就能用模型拟合这些数据。</translation>
    </message>
    <message>
        <source>Taking the course</source>
        <translation>学习教程</translation>
    </message>
    <message>
        <source>The **Lessons** menu opens the course. A page asks a question, shows something, explains it or sets a task. Page Down and Page Up turn the pages.

A task is checked after each of your changes, and gives hints. A word with a dotted line opens the glossary. What you have done is kept only on this computer.</source>
        <translation>**课程**菜单可以打开教程。每一页或提问，或演示，或解释，或布置任务。用 Page Down 和 Page Up 键翻页。

你每做一次更改，任务都会重新检查，还能给出提示。点击带虚线的词可以打开术语表。你的学习记录只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Giving a lecture</source>
        <translation>课堂讲授</translation>
    </message>
    <message>
        <source>- F11 fills the screen. With two screens, the class gets the second and you keep the forms and your notes.
- The digits hide and show the runs, 0 the exact solution, and Ctrl with a digit the charts.
- G lets the curves grow with the cursor. F enlarges the pane under the pointer.
- M bookmarks the instant with what is on show. A clicker goes through the bookmarks.
- P takes the pen, E erases, and B blanks the screen.

All of this is in the **Lecture** menu, and is saved with the scenario. Lessons → Write a lesson makes pages of your own.</source>
        <translation>- F11 进入全屏。有两块屏幕时，学生看第二块，表单和备注留在你这边。
- 数字键隐藏或显示各算例，0 对应精确解，Ctrl 加数字对应图表。
- G 让曲线随游标延伸。F 放大指针下的窗格。
- M 为当前时刻和显示的内容添加书签。翻页笔可以依次切换书签。
- P 拿起画笔，E 擦除，B 黑屏。

这些都在**讲课**菜单中，并随场景一起保存。用“课程 → 编写课程”可以制作自己的页面。</translation>
    </message>
    <message>
        <source>Saving and exporting</source>
        <translation>保存与导出</translation>
    </message>
    <message>
        <source>Ctrl+S saves the scenario: the model, the runs and the view, in one small text file. Work that you leave unsaved stays under File → Unsaved work.

**Export** writes a chart, the data as CSV, a handout or a film. The Tools menu checks the table that a student&apos;s own program has printed.</source>
        <translation>Ctrl+S 保存场景：模型、算例和视图都存入一个小的文本文件。没有保存的工作留在“文件 → 未保存的内容”中。

**导出**可以输出图表、CSV 数据、讲义或动画。“工具”菜单可以检查学生自己的程序打印出的表格。</translation>
    </message>
    <message>
        <source>Writing equations</source>
        <translation>书写方程</translation>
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
        <translation>每行写一条语句。无论界面使用哪种语言，关键字都是英文。

- `x&apos;&apos; = -k x` 是方程，可以是一阶或二阶。
- `x(0) = 1` 和 `x&apos;(0) = 0` 给出初始条件，`k = 4` 给出常量。
- `exact x = cos(2 t)` 给出已知的精确解。用公式计算时，每个变量都需要一行。
- `energy = …` 给出能量图。
- `when x &lt; 0: stop` 结束算例，`when x &lt; 0: x&apos; = -x&apos;` 产生反弹。
- `draw point(x, 0)` 显示一个物体，以代替相平面。

可用的函数包括 `sin`、`cos`、`tan`、`asin`、`acos`、`atan`、`sinh`、`cosh`、`tanh`、`exp`、`ln`、`sqrt` 和 `abs`。</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>在终端中</translation>
    </message>
    <message>
        <source>Korak also works without its window. On Windows, the installer puts a terminal for it in the Start menu: **Korak (cmd)**.

- `korak run my.toml -o my.csv` writes the table. For a spreadsheet with decimal commas, add `--dialect excel-semicolon`.
- `korak plot my.toml -o my.png` draws a chart.
- `korak --help` lists the other commands.</source>
        <translation>Korak 也可以不打开窗口运行。在 Windows 上，安装程序会在“开始”菜单中添加一个终端：**Korak (cmd)**。

- `korak run my.toml -o my.csv` 写出表格。若电子表格以逗号作小数点，请加上 `--dialect excel-semicolon`。
- `korak plot my.toml -o my.png` 绘制图表。
- `korak --help` 列出其他命令。</translation>
    </message>
</context>
<context>
    <name>Hair</name>
    <message>
        <source>the head, from which x and v are measured</source>
        <translation>头部，x 和 v 均相对于它度量</translation>
    </message>
    <message>
        <source>inertial force</source>
        <translation>惯性力</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>质点</translation>
    </message>
    <message>
        <source>stretch of a strand that hangs free on springs</source>
        <translation>以弹簧自由悬挂的发丝的伸长率</translation>
    </message>
    <message>
        <source>Links that are longer than the head&apos;s radius can cut through it. Take more nodes.</source>
        <translation>比头部半径更长的连杆可能穿过头部。请增加质点数。</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>发丝数</translation>
    </message>
    <message>
        <source>How many strands grow on the head.</source>
        <translation>头上发丝的数量。</translation>
    </message>
    <message>
        <source>How many masses each strand has, with its root.</source>
        <translation>每根发丝的质点数，包括发根。</translation>
    </message>
    <message>
        <source>Of each strand, with its springs at rest.</source>
        <translation>弹簧处于原长时每根发丝的长度。</translation>
    </message>
    <message>
        <source>The air&apos;s velocity along x, into the face. It acts through the drag.</source>
        <translation>空气沿 x 方向迎面吹来的速度，通过阻力起作用。</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>摇动幅度</translation>
    </message>
    <message>
        <source>How far the head swings to each side.</source>
        <translation>头向每一侧摆动的距离。</translation>
    </message>
    <message>
        <source>Frequency of the shake</source>
        <translation>摇动频率</translation>
    </message>
    <message>
        <source>The angular frequency ω of the head&apos;s swing.</source>
        <translation>头部摆动的角频率 ω。</translation>
    </message>
    <message>
        <source>Head&apos;s radius</source>
        <translation>头部半径</translation>
    </message>
    <message>
        <source>The head is a smooth sphere that keeps the strands out.</source>
        <translation>头部是一个光滑球体，发丝不能进入其中。</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Strands of rope on a head that can be shaken, in a wind.</source>
        <translation>风中由绳子构成的发丝，长在可摇动的头上。</translation>
    </message>
    <message>
        <source>The head&apos;s centre, from which r is measured</source>
        <translation>头部中心，r 由此量起</translation>
    </message>
</context>
<context>
    <name>Halt</name>
    <message>
        <source>Its step shrank to the rounding of time. The solution may have no value beyond here.</source>
        <translation>步长已缩小到时间的舍入误差量级。此后解可能不存在。</translation>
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
        <translation>算例“%1”（方法 %2）在 t = %3 处停止。%4</translation>
    </message>
    <message>
        <source>It makes no headway: at this pace it needs about %1 more steps. Take a looser tolerance or a shorter duration, or Radau in place of an explicit method if the system is stiff.</source>
        <translation>计算几乎没有进展：照此速度还需约 %1 步。请放宽容差或缩短时长；若系统是刚性的，可用 Radau 代替显式方法。</translation>
    </message>
    <message>
        <source>The absolute tolerance of %1 is too coarse for %2, which never exceeds %3, so even the sign may be wrong. Choose a far smaller one.</source>
        <translation>绝对容差 %1 对“%2”来说太大：该量从不超过 %3，因此连正负号都可能出错。请选择小得多的容差。</translation>
    </message>
    <message>
        <source>%1 It came there at a trial point inside the step. %2</source>
        <translation>%1这发生在步内的一个试探点上。%2</translation>
    </message>
    <message>
        <source>The right side jumps here, as dry friction does, and throws the method from side to side. A smaller step does not help. Take an explicit method with a fixed step, or smooth the jump, as with tanh(100 v) for sign(v).</source>
        <translation>方程右端在此处有跳变（如干摩擦），使方法在两侧来回振荡。减小步长无济于事。请改用固定步长的显式方法，或将跳变平滑化，例如用 tanh(100 v) 代替 sign(v)。</translation>
    </message>
    <message>
        <source>Newton&apos;s method did not find a solution of the implicit equation, which may have none. Try a smaller step.</source>
        <translation>牛顿法未找到隐式方程的解，该方程也可能无解。请尝试减小步长。</translation>
    </message>
    <message>
        <source>The right side jumps there, and holds the solution from both sides.</source>
        <translation>方程右端在该处有跳变，并从两侧把解限制在跳变处。</translation>
    </message>
    <message>
        <source>It has stepped over something that the run has met.</source>
        <translation>它跨过了算例所遇到的某处变化。</translation>
    </message>
    <message>
        <source>The run “%1” stopped at t = %2. %3</source>
        <translation>算例“%1”在 t = %2 处停止。%3</translation>
    </message>
    <message>
        <source>Note on the run “%1”. %2</source>
        <translation>关于算例“%1”的提示：%2</translation>
    </message>
    <message>
        <source>Its state or energy is no longer a finite number. If the true motion stays finite, try a smaller step.</source>
        <translation>其状态或能量已不再是有限的数。若真解保持有限，请尝试减小步长。</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>习题单</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Steps in a table</source>
        <translation>表格步数</translation>
    </message>
    <message>
        <source>Recorded inputs</source>
        <translation>已记录的输入</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>At t = %1</source>
        <translation>t = %1 时</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1，第 %2 套</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>学生姓名</translation>
    </message>
    <message>
        <source>Fill in the table, to six significant digits.</source>
        <translation>请填写表格，保留六位有效数字。</translation>
    </message>
    <message>
        <source>If you hand in a file, put “variant %1” in its name.</source>
        <translation>如果提交文件，请在文件名中写上“variant %1”。</translation>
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
    <message>
        <source>About this model</source>
        <translation>关于此模型</translation>
    </message>
    <message>
        <source>About this method</source>
        <translation>关于此方法</translation>
    </message>
    <message>
        <source>At first: %1.</source>
        <translation>默认值：%1。</translation>
    </message>
    <message>
        <source>What can be charted</source>
        <translation>可以绘图的量</translation>
    </message>
    <message>
        <source>Examples in the library</source>
        <translation>示例库中的示例</translation>
    </message>
    <message>
        <source>You choose its step.</source>
        <translation>步长由你选择。</translation>
    </message>
    <message>
        <source>It chooses its steps itself, from an estimate of its error.</source>
        <translation>它根据误差估计自行选择步长。</translation>
    </message>
    <message>
        <source>It is exact. The step only says when it is looked at.</source>
        <translation>它是精确的。步长只决定在哪些时刻查看它。</translation>
    </message>
    <message>
        <source>Its order of accuracy is %1: half the step divides the error by about %2.</source>
        <translation>它的阶数是 %1：步长减半，误差约变为原来的 1/%2。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>一步</translation>
    </message>
    <message>
        <source>As code</source>
        <translation>代码形式</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Variant %1.</source>
        <translation>第 %1 套。</translation>
    </message>
    <message>
        <source>Columns that were not compared: %1.</source>
        <translation>未比较的列：%1。</translation>
    </message>
    <message>
        <source>The table needs at least two rows.</source>
        <translation>表格至少需要两行。</translation>
    </message>
    <message>
        <source>%1 columns were named, but the table has %2.</source>
        <translation>指定了 %1 列，但表格有 %2 列。</translation>
    </message>
    <message>
        <source>The columns were taken to be %1.</source>
        <translation>各列依次视为 %1。</translation>
    </message>
    <message>
        <source>It is not clear what the table&apos;s %1 columns hold.</source>
        <translation>无法确定表格中这 %1 列的内容。</translation>
    </message>
    <message>
        <source>The file has more than %1 runs.</source>
        <translation>文件中的算例超过 %1 个。</translation>
    </message>
    <message>
        <source>This line has %1 cells, but the table has %2 columns. Between numbers with decimal commas, put semicolons or tabs.</source>
        <translation>此行有 %1 个单元格，但表格有 %2 列。用逗号作小数点时，请用分号或制表符分隔各数。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数。</translation>
    </message>
    <message>
        <source>The table has more than %1 columns.</source>
        <translation>表格超过 %1 列。</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>表格的单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>This is not a text file. Save the table as CSV, or copy its cells and paste them.</source>
        <translation>这不是文本文件。请将表格另存为 CSV，或复制单元格后粘贴。</translation>
    </message>
    <message>
        <source>There is no table of numbers here.</source>
        <translation>这里没有数值表格。</translation>
    </message>
    <message>
        <source>The times are not a whole number of steps apart, and this system has no exact solution to compare them with.</source>
        <translation>各时刻的间隔不是步长的整数倍，而此系统又没有精确解可供比较。</translation>
    </message>
    <message>
        <source>Only one step in %1 is printed.</source>
        <translation>每 %1 步只输出了一步。</translation>
    </message>
    <message>
        <source>It agrees only as far as single precision goes.</source>
        <translation>仅在单精度范围内一致。</translation>
    </message>
    <message>
        <source>the student&apos;s numbers</source>
        <translation>学生的数据</translation>
    </message>
    <message>
        <source>The table has %1 = %2 there, and the method gives %3.</source>
        <translation>表格在该处为 %1 = %2，而此方法给出 %3。</translation>
    </message>
    <message>
        <source>The state moves by a step of %1, but the time column by %2.</source>
        <translation>状态按步长 %1 推进，时间列却按 %2 递增。</translation>
    </message>
    <message>
        <source>The data begin at step 1.</source>
        <translation>数据从第 1 步开始。</translation>
    </message>
    <message>
        <source>It matches “%1” with the step %2.</source>
        <translation>与步长为 %2 的“%1”相符。</translation>
    </message>
    <message>
        <source>It matches “%1”.</source>
        <translation>与“%1”相符。</translation>
    </message>
    <message>
        <source>These give the same digits here: %1.</source>
        <translation>以下方法在此给出相同的数字：%1。</translation>
    </message>
    <message>
        <source>It first departs at t = %1, in row %2 of the table.</source>
        <translation>首次偏离出现在 t = %1，即表格第 %2 行。</translation>
    </message>
    <message>
        <source>A ball below the floor is put back on it.</source>
        <translation>陷入地面的小球会被放回地面上。</translation>
    </message>
    <message>
        <source>The ball never comes to rest.</source>
        <translation>小球始终不会静止。</translation>
    </message>
    <message>
        <source>Position and velocity are updated in the other order.</source>
        <translation>位置和速度的更新顺序颠倒了。</translation>
    </message>
    <message>
        <source>A factor of 1/2 is missing.</source>
        <translation>漏掉了因子 1/2。</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the old velocity.</source>
        <translation>Verlet 用旧速度计算新的力。</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the velocity of the half step.</source>
        <translation>Verlet 用半步处的速度计算新的力。</translation>
    </message>
    <message>
        <source>Verlet takes the new force at the velocity that Euler predicts.</source>
        <translation>Verlet 用欧拉方法预测的速度计算新的力。</translation>
    </message>
    <message>
        <source>The velocity uses only the old force, and not the mean of the old and the new.</source>
        <translation>更新速度时只用了旧的力，而不是新旧两个力的平均值。</translation>
    </message>
    <message>
        <source>The time is off by one step: each row holds the state of the next step.</source>
        <translation>时间错开了一步：每行记录的是下一步的状态。</translation>
    </message>
    <message>
        <source>The time is off by one step: each row holds the state of the step before.</source>
        <translation>时间错开了一步：每行记录的是上一步的状态。</translation>
    </message>
    <message>
        <source>Gravity has the wrong sign.</source>
        <translation>重力的符号错了。</translation>
    </message>
    <message>
        <source>The force has the wrong sign.</source>
        <translation>力的符号错了。</translation>
    </message>
    <message>
        <source>The table has both “%1” and “%2”, so the decimal mark is not clear.</source>
        <translation>表格中既有“%1”又有“%2”，无法确定小数点符号。</translation>
    </message>
    <message>
        <source>“%1” may be two numbers, or one with a decimal comma.</source>
        <translation>“%1”可能是两个数，也可能是以逗号作小数点的一个数。</translation>
    </message>
    <message>
        <source>The column “%1” must rise from row to row, and in row %2 of the table it does not.</source>
        <translation>“%1”列必须逐行递增，但表格第 %2 行并非如此。</translation>
    </message>
    <message>
        <source>Close the check</source>
        <translation>关闭检查</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Variants of the worksheet</source>
        <translation>习题单套数</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The decimal mark is a comma</source>
        <translation>小数点为逗号</translation>
    </message>
    <message>
        <source>The decimal mark is a point</source>
        <translation>小数点为句点</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>略去此列</translation>
    </message>
    <message>
        <source>Number of the step</source>
        <translation>步序号</translation>
    </message>
    <message>
        <source>Check with these columns</source>
        <translation>按这些列检查</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>此文件夹中没有文件。</translation>
    </message>
    <message>
        <source>Check a student&apos;s file…</source>
        <translation>检查学生的文件…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Mark a folder of files…</source>
        <translation>批改整个文件夹…</translation>
    </message>
    <message>
        <source>Empty cells that were not compared: %1.</source>
        <translation>未比较的空单元格：%1。</translation>
    </message>
    <message>
        <source>This work tests the floor after the move.</source>
        <translation>这份作业在移动之后检测地面。</translation>
    </message>
    <message>
        <source>This work tests the floor before the move.</source>
        <translation>这份作业在移动之前检测地面。</translation>
    </message>
    <message>
        <source>The headings were read as %1, which is a guess: %2. If they look wrong, the verdict may be wrong too. Then save the table as UTF-8, or paste its cells.</source>
        <translation>表头按 %1 读取，这只是猜测：%2。如果表头显示不对，结论也可能有误。此时请将表格另存为 UTF-8，或粘贴其单元格。</translation>
    </message>
    <message>
        <source>Paste a table…</source>
        <translation>粘贴表格…</translation>
    </message>
    <message>
        <source>“%1” is in degrees.</source>
        <translation>“%1”以度为单位。</translation>
    </message>
    <message>
        <source>“%1” is in another unit: its numbers are %2 times the model&apos;s.</source>
        <translation>“%1”用了别的单位：其数值是模型的 %2 倍。</translation>
    </message>
    <message>
        <source>“%1” is counted the other way.</source>
        <translation>“%1”的正方向相反。</translation>
    </message>
    <message>
        <source>“%1” is counted from another origin.</source>
        <translation>“%1”的原点不同。</translation>
    </message>
    <message>
        <source>This is right for %1 = %2, but the assignment has %1 = %3.</source>
        <translation>当 %1 = %2 时结果正确，但题目给的是 %1 = %3。</translation>
    </message>
    <message>
        <source>Its times are so many steps apart that checking it would take too long.</source>
        <translation>各时刻之间相隔的步数太多，检查耗时过长。</translation>
    </message>
    <message>
        <source>An adaptive method chooses its own steps, so a right program need not give Korak&apos;s numbers.</source>
        <translation>自适应方法自行选择步长，因此正确的程序不一定得出与 Korak 相同的数值。</translation>
    </message>
    <message>
        <source>Its times are not a whole number of steps apart.</source>
        <translation>各时刻之间相隔的不是整数步。</translation>
    </message>
    <message>
        <source>This is about the column “%1”.</source>
        <translation>此结论针对“%1”列。</translation>
    </message>
    <message>
        <source>The column “%1” matches “%2”.</source>
        <translation>“%1”列与“%2”相符。</translation>
    </message>
    <message>
        <source>The other columns match “%1”, but it is not clear what these hold: %2.</source>
        <translation>其他列与“%1”相符，但不清楚这些列是什么：%2。</translation>
    </message>
    <message>
        <source>The column “%1” has no number in row %2 of the table.</source>
        <translation>“%1”列在表格第 %2 行没有数值。</translation>
    </message>
    <message>
        <source>It moves the position first and then takes the new force, which is the other symplectic Euler.</source>
        <translation>先更新位置再计算新的力，这是另一种辛欧拉法。</translation>
    </message>
    <message>
        <source>Verlet starts from the old position x − h·v.</source>
        <translation>Verlet 以 x − h·v 作为起始的旧位置。</translation>
    </message>
    <message>
        <source>Verlet takes its first step by Euler&apos;s method.</source>
        <translation>Verlet 的第一步用欧拉法计算。</translation>
    </message>
    <message>
        <source>The velocity is worked out in another way, from positions that all match.</source>
        <translation>速度是用别的方式由位置算出的，而位置全部相符。</translation>
    </message>
    <message>
        <source>The position lacks the term a·h²/2.</source>
        <translation>位置缺少 a·h²/2 这一项。</translation>
    </message>
    <message>
        <source>The velocity uses only the new force, and not the mean of the old and the new.</source>
        <translation>速度只用了新的力，而不是新旧两个力的平均值。</translation>
    </message>
    <message>
        <source>A change is not multiplied by the step h.</source>
        <translation>增量没有乘以步长 h。</translation>
    </message>
    <message>
        <source>The later slopes are taken at the time at which the step began.</source>
        <translation>后面几个斜率仍取在这一步开始的时刻。</translation>
    </message>
    <message>
        <source>The fourth slope is taken after half a step, and not after a whole one.</source>
        <translation>第四个斜率取在半步处，而不是整步处。</translation>
    </message>
    <message>
        <source>The slopes are not weighted by 1/6, 2/6, 2/6 and 1/6.</source>
        <translation>各斜率的权重不是 1/6、2/6、2/6 和 1/6。</translation>
    </message>
    <message>
        <source>The ball sticks: it is turned round in the floor even when it is already moving up.</source>
        <translation>小球卡住了：在地面内即使已经向上运动，速度仍被反向。</translation>
    </message>
    <message>
        <source>The ball falls through the floor.</source>
        <translation>小球穿过了地面。</translation>
    </message>
    <message>
        <source>The steps are counted from 1.</source>
        <translation>步数从 1 开始计。</translation>
    </message>
    <message>
        <source>Its digits are cut off, and not rounded.</source>
        <translation>数字是截断的，而不是四舍五入的。</translation>
    </message>
    <message>
        <source>It agrees as far as chaos lets two right programs agree.</source>
        <translation>在混沌所允许的两个正确程序的一致程度内相符。</translation>
    </message>
    <message>
        <source>Each step goes on from the rounded digits, as in work by hand.</source>
        <translation>每一步都从舍入后的数值继续，与手算相同。</translation>
    </message>
    <message>
        <source>The angle is kept within one turn.</source>
        <translation>角度被限制在一圈之内。</translation>
    </message>
    <message>
        <source>The table has no number for %1 there, and the method gives %2.</source>
        <translation>表格在此处没有 %1 的数值，而该方法给出 %2。</translation>
    </message>
    <message>
        <source>Most cells are blank.</source>
        <translation>大部分单元格是空的。</translation>
    </message>
    <message>
        <source>Most cells are blank. Those that are filled in agree with “%1”.</source>
        <translation>大部分单元格是空的。已填写的与“%1”相符。</translation>
    </message>
    <message>
        <source>It departs from “%1” with the step %2.</source>
        <translation>与步长为 %2 的“%1”不符。</translation>
    </message>
    <message>
        <source>This is another method than was set (%1).</source>
        <translation>这不是题目要求的方法（%1）。</translation>
    </message>
    <message>
        <source>“%1” gives these digits too, if only one step in %2 is printed.</source>
        <translation>如果每 %2 步只输出一步，“%1”也会给出这些数字。</translation>
    </message>
    <message>
        <source>Other tables in the file that were set aside: %1.</source>
        <translation>文件中未计入的其他表格：%1 个。</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>内存不足，无法处理此文件。</translation>
    </message>
    <message>
        <source>Another method than was set.</source>
        <translation>不是题目要求的方法。</translation>
    </message>
    <message>
        <source>A mistake that Korak does not know.</source>
        <translation>Korak 无法识别的错误。</translation>
    </message>
    <message>
        <source>Another value of “%1”.</source>
        <translation>“%1”的值不同。</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>工作簿已损坏。</translation>
    </message>
    <message>
        <source>The zip file is damaged, or needs a password.</source>
        <translation>zip 文件已损坏或需要密码。</translation>
    </message>
    <message>
        <source>The zip file unpacks to more than the limit of %1 MB.</source>
        <translation>zip 文件解压后超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>文件数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Save this verdict as a page of feedback</source>
        <translation>将此结论保存为反馈页</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The commonest mistakes:</source>
        <translation>最常见的错误：</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>保存评分…</translation>
    </message>
    <message>
        <source>Feedback for everybody…</source>
        <translation>所有人的反馈…</translation>
    </message>
    <message>
        <source>Mark a zip file…</source>
        <translation>批改 zip 文件…</translation>
    </message>
    <message>
        <source>Degrees were taken for radians.</source>
        <translation>把度当成了弧度。</translation>
    </message>
    <message>
        <source>It takes θ for sin θ, which holds only for small swings.</source>
        <translation>用 θ 代替了 sin θ，这只在小幅摆动时成立。</translation>
    </message>
    <message>
        <source>It ends at t = %1, and the scenario at %2.</source>
        <translation>表格在 t = %1 结束，而场景在 %2 结束。</translation>
    </message>
    <message>
        <source>Departs at</source>
        <translation>偏离时刻</translation>
    </message>
    <message>
        <source>Set, at any step: %1. These are the scenario&apos;s runs.</source>
        <translation>题目要求（步长不限）：%1。即场景中的各算例。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>单步详解</translation>
    </message>
</context>
<context>
    <name>Known</name>
    <message>
        <source>explicit Euler</source>
        <translation>显式欧拉方法</translation>
    </message>
    <message>
        <source>semi-implicit Euler</source>
        <translation>半隐式欧拉方法</translation>
    </message>
    <message>
        <source>semi-implicit Euler with the position first</source>
        <translation>先更新位置的半隐式欧拉方法</translation>
    </message>
    <message>
        <source>velocity Verlet</source>
        <translation>速度 Verlet 方法</translation>
    </message>
    <message>
        <source>position Verlet</source>
        <translation>位置 Verlet 方法</translation>
    </message>
    <message>
        <source>leapfrog: drift, kick, drift</source>
        <translation>蛙跳法：位置、速度、位置</translation>
    </message>
    <message>
        <source>Euler with the mean velocity</source>
        <translation>使用平均速度的欧拉方法</translation>
    </message>
    <message>
        <source>Yoshida&apos;s method</source>
        <translation> Yoshida 方法</translation>
    </message>
    <message>
        <source>the midpoint method</source>
        <translation>中点法</translation>
    </message>
    <message>
        <source>Heun&apos;s method</source>
        <translation> Heun 方法</translation>
    </message>
    <message>
        <source>Ralston&apos;s method</source>
        <translation> Ralston 方法</translation>
    </message>
    <message>
        <source>Kutta&apos;s method of third order</source>
        <translation>库塔三阶方法</translation>
    </message>
    <message>
        <source>the 3/8 rule</source>
        <translation> 3/8 法则</translation>
    </message>
    <message>
        <source>two-step Adams–Bashforth</source>
        <translation>两步 Adams–Bashforth 方法</translation>
    </message>
    <message>
        <source>This would be RK4 if its middle slopes were taken half a step ahead.</source>
        <translation>如果中间的斜率取在半步处，这就是 RK4。</translation>
    </message>
    <message>
        <source>This would be RK4 with the weights 1, 2, 2, 1, divided by 6.</source>
        <translation>如果权重为 1、2、2、1 再除以 6，这就是 RK4。</translation>
    </message>
    <message>
        <source>This would be velocity Verlet with a half before a·dt².</source>
        <translation>如果 a·dt² 前有二分之一，这就是速度 Verlet 法。</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>Notes that the class does not see</source>
        <translation>学生看不到的备注</translation>
    </message>
    <message>
        <source>A click on its marker hides or shows it.</source>
        <translation>点击它的标记可以隐藏或显示它。</translation>
    </message>
    <message>
        <source>What the class sees</source>
        <translation>学生看到的画面</translation>
    </message>
    <message>
        <source>Enlarge to the whole screen, and back</source>
        <translation>放大到全屏或还原</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Bookmark this instant</source>
        <translation>为此刻添加书签</translation>
    </message>
    <message>
        <source>Let it show what is on show now</source>
        <translation>改为显示当前所显示的内容</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Play up to it</source>
        <translation>播放到此处</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>算例 %1</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>图表 %1</translation>
    </message>
    <message>
        <source>Curves grow with the cursor</source>
        <translation>曲线随游标延伸</translation>
    </message>
    <message>
        <source>Enlarge the pane under the pointer, and back</source>
        <translation>放大指针下的窗格或还原</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Erase the pen&apos;s marks</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Sliders on the projector</source>
        <translation>投影模式中的滑块</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲课</translation>
    </message>
    <message>
        <source>Bookmarks and notes</source>
        <translation>书签与备注</translation>
    </message>
    <message>
        <source>The class&apos;s view in a second window</source>
        <translation>在第二个窗口中显示学生画面</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The claim “%1” does not hold. The page&apos;s values are: %2.</source>
        <translation>断言“%1”不成立。本页的数值为：%2。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>动手</translation>
    </message>
    <message>
        <source>A claim is two expressions joined by =, &lt; or &gt;.</source>
        <translation>断言由两个表达式用 =、&lt; 或 &gt; 连接而成。</translation>
    </message>
    <message>
        <source>A formula has at most %1 characters, and all its brackets and quotes are closed.</source>
        <translation>公式最多 %1 个字符，且所有括号和引号都要闭合。</translation>
    </message>
    <message>
        <source>A page&apos;s scenario is a table, under a line [page.scenario].</source>
        <translation>页面的场景是一个表，写在一行 [page.scenario] 之下。</translation>
    </message>
    <message>
        <source>The first page needs an “example”, or a “scenario” with a “model”.</source>
        <translation>第一页需要“example”，或带有“model”的“scenario”。</translation>
    </message>
    <message>
        <source>A page of the kind “predict” has from 2 to 8 choices, of which exactly one is right. Other pages have none.</source>
        <translation>“predict”类型的页面须有 2 到 8 个选项，其中恰有一个正确。其他页面没有选项。</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 pages, each under a line [[page]].</source>
        <translation>一课可有 1 到 %1 页，每页写在一行 [[page]] 之下。</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Kind of page</source>
        <translation>页面类型</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Its explanation</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>可用任意语言搜索</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>任务：</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>The answer “%1” has no value.</source>
        <translation>答案“%1”没有数值。</translation>
    </message>
    <message>
        <source>The task is solved before the student has done anything.</source>
        <translation>学生还什么都没做，任务就已完成。</translation>
    </message>
    <message>
        <source>The solution does not reach the task&apos;s goal.</source>
        <translation>所给的解达不到任务的目标。</translation>
    </message>
    <message>
        <source>Only a page of the kind “predict” asks for numbers, and for 12 at most.</source>
        <translation>只有“predict”类型的页面可以要求填写数值，且最多 12 个。</translation>
    </message>
    <message>
        <source>A task stands on a page of the kind “try”, and needs a goal.</source>
        <translation>任务要放在“try”类型的页面上，并且需要一个目标。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Put “%1” back as it was</source>
        <translation>请把“%1”改回原样</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>With other numbers</source>
        <translation>换一组数值</translation>
    </message>
    <message>
        <source>still empty</source>
        <translation>尚未填写</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>不是数</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>偏小</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>偏大</translation>
    </message>
    <message>
        <source>wrong sign</source>
        <translation>符号错误</translation>
    </message>
    <message>
        <source>Next page or bookmark</source>
        <translation>下一页或下一书签</translation>
    </message>
    <message>
        <source>Previous page or bookmark</source>
        <translation>上一页或上一书签</translation>
    </message>
    <message>
        <source>The end of the lesson</source>
        <translation>本课结束</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Adaptive steps</source>
        <translation>自适应步长</translation>
    </message>
    <message>
        <source>A comet swings between distances of 1.9 and 0.1 from its sun. An adaptive method chooses each step so that all steps make about the same error. Where will its steps be shortest in time?</source>
        <translation>一颗彗星绕太阳运行，距离在 1.9 和 0.1 之间变化。自适应方法逐步选择步长，使每一步的误差大致相同。它的时间步长在哪里最短？</translation>
    </message>
    <message>
        <source>Far from the sun</source>
        <translation>远离太阳处</translation>
    </message>
    <message>
        <source>There the comet is slow and the force is weak and almost constant, so even a long step makes little error.</source>
        <translation>在那里彗星很慢，引力很弱且几乎不变，即使步长很大，误差也很小。</translation>
    </message>
    <message>
        <source>Close to the sun</source>
        <translation>靠近太阳处</translation>
    </message>
    <message>
        <source>There the comet is 19 times as fast and the force is 361 times as strong. The step falls from %1 to %2.</source>
        <translation>在那里彗星的速率是最远处的 19 倍，引力是 361 倍。步长从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>They will be the same everywhere</source>
        <translation>处处相同</translation>
    </message>
    <message>
        <source>Equal errors do not mean equal steps. A step&apos;s error depends on how quickly the motion changes during it.</source>
        <translation>误差相同不等于步长相同。一步的误差取决于这一步中运动变化得有多快。</translation>
    </message>
    <message>
        <source>How can a method know its error without the true solution? It takes the step in two ways, and uses their difference ε as an estimate. Dormand–Prince gets results of fifth and fourth order from the same slopes.

If ε is above the tolerance δ, the step is rejected and tried again. Either way, ε goes as h⁵, which tells the method what h to try next. The 0.9 is a safety margin.</source>
        <translation>不知道真解，方法怎么知道自己的误差？它用两种方式走同一步，把两个结果之差 ε 作为估计。Dormand–Prince 用同一组斜率得到五阶和四阶两个结果。

若 ε 超过容差 δ，这一步就被拒绝并重算。无论是否被拒绝，ε 都与 h⁵ 成正比，方法由此得知下次该尝试多大的 h。式中的 0.9 是安全系数。</translation>
    </message>
    <message>
        <source>For three orbits, Dormand–Prince evaluates the force %1 times. We give RK4 about the same budget, %2 evaluations, in equal steps. How does RK4 do?</source>
        <translation>绕行三圈，Dormand–Prince 对力求值 %1 次。我们给 RK4 大致相同的预算，即 %2 次求值，采用等步长。RK4 表现如何？</translation>
    </message>
    <message>
        <source>It loses the orbit</source>
        <translation>偏离轨道</translation>
    </message>
    <message>
        <source>At the closest pass, one step covers nearly three times the distance to the sun. RK4 ends with an error of %3, and Dormand–Prince with %4.</source>
        <translation>经过近日点时，一步走过的距离几乎是彗星到太阳距离的三倍。RK4 最终的误差为 %3，而 Dormand–Prince 为 %4。</translation>
    </message>
    <message>
        <source>A little worse, as its order is lower</source>
        <translation>稍差一些，因为阶数较低</translation>
    </message>
    <message>
        <source>The order is not the trouble. Most of its steps are spent where little happens, and too few are left for the sharp turn.</source>
        <translation>问题不在阶数。它的大部分步数花在了变化平缓的地方，留给急转弯的太少。</translation>
    </message>
    <message>
        <source>Better, as it wastes no rejected steps</source>
        <translation>更好，因为没有被拒绝的步，不会浪费</translation>
    </message>
    <message>
        <source>Dormand–Prince does throw away %5 tries. But it spends the rest where they matter, and its error is only %4.</source>
        <translation>Dormand–Prince 确实丢弃了 %5 次尝试。但其余的都用在了刀刃上，它的误差只有 %4。</translation>
    </message>
    <message>
        <source>The step dips at each pass of the sun, and each × is a rejected try. Now look at the error: it ends at %1, though the tolerance is 0.000001.

A tolerance limits the error of one step, not of the run. Small errors change the period, and the comet drifts out of phase. To check a result, repeat it with a tighter tolerance: a thousand times tighter gives %2 here.</source>
        <translation>每次经过太阳，步长都会骤降；每个 × 都是一次被拒绝的尝试。再看误差：容差虽是 0.000001，最终的误差却是 %1。

容差限制的是一步的误差，而不是整个算例的误差。微小的误差改变了周期，彗星的相位便逐渐偏移。要检验结果，可以收紧容差再算一遍：这里把容差缩小到千分之一，误差为 %2。</translation>
    </message>
    <message>
        <source>In the table of bodies, change the comet&apos;s velocity along y to −0.725, which makes the orbit almost a circle. What becomes of the steps? Then try −0.05.</source>
        <translation>在“天体”表中，把彗星沿 y 的速度改为 −0.725，轨道就几乎成了圆。步长会怎样？再试试 −0.05。</translation>
    </message>
    <message>
        <source>Error is not instability</source>
        <translation>误差不等于不稳定</translation>
    </message>
    <message>
        <source>This field carries a particle round a circle of radius 1. Euler&apos;s method follows the field&apos;s arrow for one step at a time. With a very short step, where is the particle after one turn?</source>
        <translation>这个场带着粒子沿半径为 1 的圆周运动。欧拉方法每次沿场的箭头走一步。如果步长很小，转过一圈后粒子在哪里？</translation>
    </message>
    <message>
        <source>Back on the circle</source>
        <translation>回到圆上</translation>
    </message>
    <message>
        <source>A step along a tangent always ends outside the circle, however short it is. A shorter step makes the miss smaller, but never zero.</source>
        <translation>沿切线走一步，无论多短，终点总在圆外。减小步长能减小偏差，却不能使它为零。</translation>
    </message>
    <message>
        <source>A little inside the circle</source>
        <translation>略偏圆内</translation>
    </message>
    <message>
        <source>A chord would cut inside. But Euler&apos;s method follows the tangent, and all of a tangent but one point lies outside.</source>
        <translation>沿弦走才会切入圆内。欧拉方法走的是切线，而切线除切点外都在圆外。</translation>
    </message>
    <message>
        <source>A little outside the circle</source>
        <translation>略偏圆外</translation>
    </message>
    <message>
        <source>By Pythagoras, each step multiplies the radius by √(1 + h²). With h = 0.01 the particle misses its true place by %1.</source>
        <translation>由勾股定理，每走一步，半径就乘以 √(1 + h²)。h = 0.01 时，粒子与真实位置相差 %1。</translation>
    </message>
    <message>
        <source>Steps of 0.1, 0.05 and 0.025 miss by %1, %2 and %3 after one turn.

This is error. All three runs go round as they should, each halving of the step about halves the miss, and there is no step at which the behaviour suddenly changes.</source>
        <translation>步长为 0.1、0.05 和 0.025 时，一圈后的偏差分别为 %1、%2 和 %3。

这就是误差。三个算例都照常绕圈，步长每减半一次，偏差也大约减半，并不存在某个使行为突变的步长。</translation>
    </message>
    <message>
        <source>A feather drifts sideways and settles towards y = 0 by the law y′ = −5y. It starts at y = 1. What does Euler&apos;s method do with h = 0.5?</source>
        <translation>一片羽毛一边横向飘移，一边按 y′ = −5y 的规律趋向 y = 0。它从 y = 1 出发。取 h = 0.5，欧拉方法会给出什么结果？</translation>
    </message>
    <message>
        <source>It settles, but too slowly</source>
        <translation>趋于平稳，但太慢</translation>
    </message>
    <message>
        <source>Take one step: 1 − 0.5·5·1 = %1. That is past zero, and farther from it than the start.</source>
        <translation>算一步看看：1 − 0.5·5·1 = %1。它越过了零，而且比出发时离零更远。</translation>
    </message>
    <message>
        <source>It zigzags ever wider</source>
        <translation>来回振荡，幅度越来越大</translation>
    </message>
    <message>
        <source>Each step multiplies y by 1 − 5h. That gives %1, then %2, then %3: every correction overshoots by more.</source>
        <translation>每一步都把 y 乘以 1 − 5h，依次得到 %1、%2、%3：每次修正都矫枉过正，而且一次比一次严重。</translation>
    </message>
    <message>
        <source>It zigzags, and then settles</source>
        <translation>先来回振荡，再趋于平稳</translation>
    </message>
    <message>
        <source>That needs a factor between −1 and 0. Here the factor 1 − 5h is %1, so each swing is wider than the last.</source>
        <translation>那需要因子介于 −1 和 0 之间。这里因子 1 − 5h 等于 %1，所以摆幅一次比一次大。</translation>
    </message>
    <message>
        <source>With h = 0.1 the feather settles. With h = 0.3 it zigzags and still settles. With h = 0.5 it is at y = %1 after 3 s, when it should be almost at zero.

This is instability. Past a sharp threshold, each step magnifies the error of the step before, and the result has nothing to do with the true motion.</source>
        <translation>h = 0.1 时，羽毛趋于平稳。h = 0.3 时，它来回振荡，但仍趋于平稳。h = 0.5 时，3 s 后它本该几乎为零，却到了 y = %1。

这就是不稳定。一旦越过某个明确的阈值，每一步都会放大上一步的误差，结果便与真实运动毫不相干。</translation>
    </message>
    <message>
        <source>On y′ = λy, an Euler step multiplies y by R = 1 + hλ. Nothing grows while hλ lies in the shaded disc, the stability region.

The feather has λ = −5, so its dot leaves the disc at h = 0.4.

The circle has λ = ±i, just outside the disc at any step. But there |R| exceeds 1 by only about h²/2, so the growth in one turn fades away with h.</source>
        <translation>对于 y′ = λy，一个欧拉步把 y 乘以 R = 1 + hλ。只要 hλ 落在阴影圆盘内，解就不会增长，这个圆盘就是稳定域。

羽毛的 λ = −5，所以它的圆点在 h = 0.4 时离开圆盘。

圆的 λ = ±i，无论步长多大都落在圆盘之外，只是离得不远。那里 |R| 只比 1 大 h²/2 左右，所以一圈中的增长会随 h 减小而消失。</translation>
    </message>
    <message>
        <source>At h = 0.4 the zigzag neither grows nor fades. Try 0.39 and 0.41, and watch the dot. Then set the rate to 20: what is the longest stable step now?</source>
        <translation>h = 0.4 时，振荡既不增大也不衰减。试试 0.39 和 0.41，留意圆点的位置。再把“系数 k”设为 20：现在最大的稳定步长是多少？</translation>
    </message>
    <message>
        <source>Euler&apos;s method by hand</source>
        <translation>手算欧拉方法</translation>
    </message>
    <message>
        <source>A differential equation gives the slope at every point, and an initial value says where to start. Euler&apos;s method follows the slope for a step h, then asks for the slope again.

Take y′ = y with y(0) = 1, and h = 0.5. The slope at the start is 1, so the first step leads to 1 + 0.5·1 = %1.</source>
        <translation>微分方程给出每一点的斜率，初值则指明从哪里出发。欧拉方法沿斜率走一个步长 h，然后重新求斜率。

以 y′ = y、y(0) = 1 为例，取 h = 0.5。起点处的斜率是 1，所以第一步得到 1 + 0.5·1 = %1。</translation>
    </message>
    <message>
        <source>At t = 0.5 the method has y = %1. Take the second step with a pencil, still with y′ = y and h = 0.5. What does it give at t = 1?</source>
        <translation>t = 0.5 时，方法给出 y = %1。请用纸笔算出第二步，仍取 y′ = y 和 h = 0.5。t = 1 时的结果是多少？</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>That keeps the first slope, 1. Each step takes a new slope at its own start, and here that is y = %1.</source>
        <translation>这是沿用了最初的斜率 1。每一步都要在自己的起点重新求斜率，这里的斜率是 y = %1。</translation>
    </message>
    <message>
        <source>%2</source>
        <translation>%2</translation>
    </message>
    <message>
        <source>The slope is now %1, so the step gives %1 + 0.5·%1 = %2.</source>
        <translation>现在斜率是 %1，所以这一步得到 %1 + 0.5·%1 = %2。</translation>
    </message>
    <message>
        <source>%3</source>
        <translation>%3</translation>
    </message>
    <message>
        <source>That is e, the true value. The method does not know the solution; it only follows straight lines.</source>
        <translation>这是 e，即真值。方法并不知道解是什么，它只会沿直线前进。</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>That adds the whole slope. A slope is a change per unit of time, so it must be multiplied by h.</source>
        <translation>这是把整个斜率都加了上去。斜率是单位时间内的变化量，必须乘以 h。</translation>
    </message>
    <message>
        <source>Take two more steps, and check them against the table. At t = 2 Euler has %1 where the true value is %2, an error of %3.

It falls short for two reasons. The true curve bends upwards, away from each tangent. And every step after the first starts too low, where the slope is too small as well.</source>
        <translation>再算两步，并与表格核对。t = 2 时，欧拉方法得到 %1，而真值是 %2，误差为 %3。

结果偏小有两个原因。一是真实曲线向上弯，偏离了每一条切线；二是从第二步起，每一步的起点都偏低，那里的斜率也随之偏小。</translation>
    </message>
    <message>
        <source>With h = 0.1, the error at t = 1 is %1. What happens to it with h = 0.05?</source>
        <translation>h = 0.1 时，t = 1 处的误差为 %1。改用 h = 0.05，误差会怎样？</translation>
    </message>
    <message>
        <source>It falls to about a half</source>
        <translation>降到约一半</translation>
    </message>
    <message>
        <source>It is %2. Each step makes about a quarter of the error, but there are twice as many steps.</source>
        <translation>误差为 %2。每一步的误差降到约四分之一，但步数多了一倍。</translation>
    </message>
    <message>
        <source>It falls to about a quarter</source>
        <translation>降到约四分之一</translation>
    </message>
    <message>
        <source>That is true of one step&apos;s error. But it now takes twice as many steps to reach t = 1, and the error there is %2.</source>
        <translation>单步误差确实如此。但现在要用两倍的步数才能到达 t = 1，那里的误差是 %2。</translation>
    </message>
    <message>
        <source>It grows, since there are more steps</source>
        <translation>增大，因为步数更多了</translation>
    </message>
    <message>
        <source>There are twice as many, but each is about four times as accurate. The error falls to %2.</source>
        <translation>步数是多了一倍，但每一步的误差只有原来的约四分之一。误差降到 %2。</translation>
    </message>
    <message>
        <source>On this equation each step multiplies y by 1 + h, while the true solution is multiplied by exp(h). The method keeps the first two terms of the series and drops the rest, about h²/2.

It takes 1/h steps to reach t = 1, so the error there is proportional to h. Euler&apos;s method is of first order: one more correct digit costs ten times the work.</source>
        <translation>对于这个方程，每一步把 y 乘以 1 + h，而真解乘的是 exp(h)。方法只保留了级数的前两项，舍去的部分约为 h²/2。

到达 t = 1 需要 1/h 步，所以那里的误差与 h 成正比。欧拉方法是一阶方法：要多算准一位数字，就得付出十倍的计算量。</translation>
    </message>
    <message>
        <source>Which step brings the error at t = 1 down to 0.01? Estimate it from error ≈ e·h/2, then set the step and read the table. Choose a step that divides 1.</source>
        <translation>步长取多大，才能把 t = 1 处的误差降到 0.01？先用“误差 ≈ e·h/2”估算，再设置步长并查看表格。所选步长应能整除 1。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Between two bounces the ball flies by a simple formula. Only at a bounce does anything new happen. Such an instant is an event.

So the program solves for the time τ until the next impact, jumps there, reverses the velocity and multiplies it by the restitution e. Then it predicts again. Its work depends on the number of events, and not on the time between them.</source>
        <translation>两次弹跳之间，小球按一个简单的公式飞行，只有在弹跳时才有新情况发生。这样的瞬间就是事件。

于是程序解出距下一次碰撞的时间 τ，直接跳到那一刻，把速度反向并乘以恢复系数 e，然后再做预测。计算量取决于事件的个数，而与事件之间相隔多久无关。</translation>
    </message>
    <message>
        <source>With e = 0.5, the ball left the floor at %1 m/s, half the speed at which it landed. Now it is at the top of that hop, at %2 m.

The inspector shows how the next impact was predicted. The quadratic has two roots: one is the bounce that has just happened, and the other is the one to come.</source>
        <translation>e = 0.5 时，小球以 %1 m/s 离开地面，是落地速率的一半。现在它位于这一跳的最高点，高度为 %2 m。

“单步详解”面板显示了下一次碰撞是如何预测的。二次方程有两个根：一个是刚刚发生的弹跳，另一个是即将到来的弹跳。</translation>
    </message>
    <message>
        <source>The first fall takes 1 s, and so does the first hop. Each bounce halves the speed, and with it the duration of the next hop. When does the ball stop bouncing?</source>
        <translation>第一次下落用时 1 s，第一跳也是 1 s。每次弹跳都使速率减半，下一跳的时间也随之减半。小球何时停止弹跳？</translation>
    </message>
    <message>
        <source>At 3 s, after infinitely many bounces</source>
        <translation>在 3 s 时，经过无穷多次弹跳之后</translation>
    </message>
    <message>
        <source>The times add up to 1 + 1 + 1/2 + 1/4 + … = 3 s. There are %1 bounces by 2.9 s, %2 by 2.999 s and %3 by 2.99999 s.</source>
        <translation>各段时间之和为 1 + 1 + 1/2 + 1/4 + … = 3 s。到 2.9 s 共弹跳 %1 次，到 2.999 s 共 %2 次，到 2.99999 s 共 %3 次。</translation>
    </message>
    <message>
        <source>Never: half of a speed is never zero</source>
        <translation>永远不停：速率再怎么减半也不为零</translation>
    </message>
    <message>
        <source>There is indeed no last bounce. But infinitely many hops can fit into a finite time, if their times form a convergent series.</source>
        <translation>确实不存在最后一次弹跳。但只要各跳的时间构成收敛级数，有限的时间就容得下无穷多跳。</translation>
    </message>
    <message>
        <source>After a few bounces, when its energy is spent</source>
        <translation>弹跳几次，能量耗尽之后</translation>
    </message>
    <message>
        <source>A bounce takes three quarters of the energy of the hop, never all of it. By 2.99999 s there have been %3 bounces, and more follow.</source>
        <translation>每次弹跳带走这一跳能量的四分之三，从不会全部带走。到 2.99999 s 已弹跳 %3 次，后面还有更多。</translation>
    </message>
    <message>
        <source>The hops form a geometric series, so they end at a finite time. A program that insisted on handling every event would never get past it.

It needs one more rule. Korak puts the ball to rest once a hop is too short to show in the digits of t. From then on the ball only slides.</source>
        <translation>各跳的时间构成等比级数，所以弹跳会在有限的时刻结束。程序若坚持处理每一个事件，就永远过不了这一刻。

因此还需要一条规则。一旦某一跳短到在 t 的有效数字中体现不出来，Korak 就让小球停止弹跳。此后小球只会滑动。</translation>
    </message>
    <message>
        <source>The first fall still takes 1 s. Work out when the ball will come to rest with a restitution of 0.8, then set it and check. Which restitution gives exactly 7 s?</source>
        <translation>第一次下落仍用时 1 s。先算出恢复系数为 0.8 时小球何时静止，再设置参数验证。恢复系数取多少，恰好是 7 s？</translation>
    </message>
    <message>
        <source>Fluids: particles, grids and both</source>
        <translation>流体：粒子、网格及两者的结合</translation>
    </message>
    <message>
        <source>A column of water collapses, computed in three ways: by particles that move with the water, by a grid that stands still while the water passes, and by both.

The chart compares the front with an experiment by Martin and Moyce. At 0.108 s they measured about 0.13 m; the runs give %1, %2 and %3 m. The methods agree on the bulk of the flow, and differ in the splashes.</source>
        <translation>一根水柱坍塌，我们用三种方式计算：用随水运动的粒子，用固定不动、任水流过的网格，以及两者并用。

图表把水的前沿与 Martin 和 Moyce 的实验作了比较。0.108 s 时他们测得约 0.13 m，三个算例分别给出 %1、%2 和 %3 m。各方法在主体流动上一致，差别在于飞溅的水花。</translation>
    </message>
    <message>
        <source>Particles carry the mass, so none is lost, and the surface is simply where they end. The hard part is to keep water from compressing.

Each particle estimates its density ρ from its neighbours, with a weight W that falls with distance. Position-based fluids treat that density like the length of a rope&apos;s link: let the particles fly, then move them apart where they are too dense.</source>
        <translation>质量由粒子携带，所以不会丢失；粒子到哪里为止，哪里就是水面。难点在于不让水被压缩。

每个粒子根据邻居估计自己的密度 ρ，所用的权重 W 随距离增大而减小。基于位置的流体对待密度，就像对待绳子中连杆的长度：先让粒子自由飞行，再在过密处把它们推开。</translation>
    </message>
    <message>
        <source>A grid stores the velocity u at fixed places. A step first carries the velocity along with the flow: each place looks back to where its fluid came from, and interpolates there. This is advection.

Then it solves for the pressure p that makes as much leave each cell as enters it. Neighbours are known in advance, and the fluid does not compress.</source>
        <translation>网格把速度 u 存储在固定的位置上。每一步先让速度随流动输运：每个位置回溯此处的流体从何而来，并在那里插值。这就是平流。

然后求解压强 p，使每个单元的流出量等于流入量。邻居是事先已知的，流体也不会被压缩。</translation>
    </message>
    <message>
        <source>These vortices have no viscosity, so they should spin for ever with an energy of %1 J/kg. What happens to their energy on a grid of 32 by 32 cells?</source>
        <translation>这些涡没有黏性，本应永远转下去，能量保持 %1 J/kg。在 32 × 32 个单元的网格上，它们的能量会怎样？</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>It does in the model. But the grid only keeps the flow from compressing; nothing in the method keeps its energy.</source>
        <translation>在模型中确实如此。但网格只保证流动不被压缩，方法中没有任何环节保证能量守恒。</translation>
    </message>
    <message>
        <source>It grows, as with Euler&apos;s spring</source>
        <translation>增大，就像欧拉方法算的弹簧那样</translation>
    </message>
    <message>
        <source>An interpolated value lies between its neighbours, so advection cannot make a new peak. It can only wear peaks down.</source>
        <translation>插值结果总是介于相邻各值之间，所以平流不会产生新的峰值，只会把峰削平。</translation>
    </message>
    <message>
        <source>It drains away</source>
        <translation>逐渐流失</translation>
    </message>
    <message>
        <source>Each interpolation averages neighbours, which acts like viscosity. After 5 s, %2 J/kg is left. This is numerical diffusion.</source>
        <translation>每次插值都是对相邻值取平均，效果如同黏性。5 s 后只剩 %2 J/kg。这就是数值扩散。</translation>
    </message>
    <message>
        <source>The material point method uses both. Particles p carry mass, velocity and deformation, so nothing has to be advected on a grid. In each step they hand mass and momentum to the nearby nodes i, with weights w. The grid applies the forces, and hands the velocity back.

Water, jelly and snow differ only in how a particle turns its deformation into stress.</source>
        <translation>物质点方法两者并用。粒子 p 携带质量、速度和形变，因此无需在网格上做平流。每一步，粒子按权重 w 把质量和动量交给附近的节点 i。网格施加力，再把速度交还给粒子。

水、果冻和雪的区别，只在于粒子如何把形变转化为应力。</translation>
    </message>
    <message>
        <source>The formula: jump to any time</source>
        <translation>公式：直达任意时刻</translation>
    </message>
    <message>
        <source>A ball is let go from H = 5 m, with g = 10 m/s². Its equation can be solved on paper, so the program only has to put t into the solution.

At 0.6 s the height is %1 m and the velocity is %2 m/s. No earlier instant was computed on the way. The height chart is one parabola, repeated after each elastic bounce.</source>
        <translation>小球从 H = 5 m 处由静止释放，g = 10 m/s²。它的方程用纸笔就能解出，程序只需把 t 代入解中。

0.6 s 时，高度为 %1 m，速度为 %2 m/s，此前的任何时刻都无需计算。高度图是同一条抛物线，每次弹性碰撞后重复一遍。</translation>
    </message>
    <message>
        <source>The fall from 5 m takes 1 s, and a bounce loses nothing. Where is the ball at t = 1001.5 s?</source>
        <translation>从 5 m 处落下用时 1 s，弹跳没有能量损失。t = 1001.5 s 时小球在哪里？</translation>
    </message>
    <message>
        <source>At %1 m, on the way down</source>
        <translation>在 %1 m 处，正在下落</translation>
    </message>
    <message>
        <source>That is half a second after a top, as at 1000.5 s. The ball lands at 1001 s, so by 1001.5 s it is rising.</source>
        <translation>那是经过最高点后半秒的情形，比如 1000.5 s。小球在 1001 s 落地，所以 1001.5 s 时正在上升。</translation>
    </message>
    <message>
        <source>At %1 m, on the way up</source>
        <translation>在 %1 m 处，正在上升</translation>
    </message>
    <message>
        <source>The motion repeats every 2 s, so there is a top at 1002 s. Half a second before it the ball is rising at %2 m/s.</source>
        <translation>运动每 2 s 重复一次，所以 1002 s 时在最高点。此前半秒，小球正以 %2 m/s 上升。</translation>
    </message>
    <message>
        <source>At 2.5 m, half way up</source>
        <translation>在 2.5 m 处，上升到一半</translation>
    </message>
    <message>
        <source>Half the time is not half the height. The ball is fastest near the floor, and climbs three quarters of the way in the first half second.</source>
        <translation>时间过半不等于高度过半。小球在地面附近最快，前半秒就升到了全程的四分之三。</translation>
    </message>
    <message>
        <source>Here is that instant, after %1 bounces. The formula gives %2 m, for the same work as at any other time.

The second run gets there by ticks of 0.01 s. It finds %3 m too, but only after %4 steps, because each state comes from the one before. Twice as far would cost it twice as much.</source>
        <translation>这就是那一时刻，小球已弹跳 %1 次。公式给出 %2 m，计算量与其他任何时刻一样。

第二个算例靠 0.01 s 的时间步走到这里。它也得到 %3 m，却用了 %4 步，因为每个状态都要由前一个状态算出。时间加倍，它的计算量也要加倍。</translation>
    </message>
    <message>
        <source>The bounces are folded into the formula. With the period T, find the number n of the nearest top and the time τ from that top. The rest is one free fall.

A formula has no step, so no error piles up. But few models have one: a double pendulum has none, and neither have three bodies under gravity. We use the formulas that exist to test the methods that work without them.</source>
        <translation>弹跳已经包含在公式里了。利用周期 T，求出最近一个最高点的序号 n，以及从该最高点算起的时间 τ，剩下的就只是一次自由落体。

公式没有步长，误差也就不会累积。但有公式的模型很少：双摆没有，引力作用下的三体也没有。我们用已有的公式，来检验那些不依赖公式的方法。</translation>
    </message>
    <message>
        <source>Frames are not ticks</source>
        <translation>帧不等于时间步</translation>
    </message>
    <message>
        <source>A frame is one picture on the screen. A tick is one step of the physics.

A game takes one tick of 1/60 s in each frame. At 60 frames a second its ball moves %1 m sideways in a second. How far does it move in a second at 144 frames a second?</source>
        <translation>帧是屏幕上的一幅画面，时间步是物理计算的一步。

某游戏每帧走一个 1/60 s 的时间步。每秒 60 帧时，小球一秒内横向移动 %1 m。每秒 144 帧时，它一秒内移动多远？</translation>
    </message>
    <message>
        <source>%1 m, only more smoothly</source>
        <translation>%1 m，只是更流畅</translation>
    </message>
    <message>
        <source>That is what should happen. But this loop counts frames and never looks at the clock, so more frames mean more ticks.</source>
        <translation>本该如此。但这个循环只数帧，从不看时钟，所以帧越多，时间步也越多。</translation>
    </message>
    <message>
        <source>%2 m</source>
        <translation>%2 m</translation>
    </message>
    <message>
        <source>In one real second it takes 144 ticks of 1/60 s, which is 2.4 s of simulated time. The whole game runs too fast.</source>
        <translation>现实中的一秒里，它走了 144 个 1/60 s 的时间步，即 2.4 s 的模拟时间。整个游戏都变得太快。</translation>
    </message>
    <message>
        <source>Less than %1 m</source>
        <translation>不到 %1 m</translation>
    </message>
    <message>
        <source>Each frame is shorter, but its tick is still 1/60 s. The ball moves as far in each frame as before, and there are more frames.</source>
        <translation>每帧是变短了，但时间步仍是 1/60 s。小球每帧移动的距离不变，而帧数更多了。</translation>
    </message>
    <message>
        <source>An easy repair: let each step be as long as its frame. The speed is now right on every screen.

One computer has frames of 16 ms. On another they alternate between 8 ms and 24 ms. Both use Euler&apos;s method. After 0.32 s, are the two balls at the same height?</source>
        <translation>一个简单的补救办法：让每一步的步长等于帧长。这样在任何屏幕上快慢都对了。

一台计算机每帧 16 ms，另一台的帧长在 8 ms 和 24 ms 之间交替。两者都用欧拉方法。0.32 s 后，两个小球的高度相同吗？</translation>
    </message>
    <message>
        <source>Yes: the same time has passed</source>
        <translation>相同：经过的时间一样</translation>
    </message>
    <message>
        <source>The true height depends only on the time, but the error depends on the steps. The balls are at %1 m and %2 m.</source>
        <translation>真实高度只取决于时间，误差却取决于步长。两个小球分别在 %1 m 和 %2 m 处。</translation>
    </message>
    <message>
        <source>Yes: short and long steps cancel</source>
        <translation>相同：长短步相互抵消</translation>
    </message>
    <message>
        <source>A step&apos;s error grows as h², so a long step adds more than a short one saves: 8² + 24² is more than 16² + 16².</source>
        <translation>一步的误差与 h² 成正比，所以长步多出的误差大于短步减少的误差：8² + 24² 大于 16² + 16²。</translation>
    </message>
    <message>
        <source>No: the steps change the result</source>
        <translation>不同：步长会改变结果</translation>
    </message>
    <message>
        <source>They are at %1 m and %2 m. The result now depends on how busy the computer was, so no run can be repeated exactly.</source>
        <translation>它们分别在 %1 m 和 %2 m 处。结果现在取决于计算机当时有多忙，因此任何算例都无法精确重现。</translation>
    </message>
    <message>
        <source>The sound repair keeps h fixed. Each frame adds its length Δt to a store A of time still to be simulated. Take as many whole ticks n as fit, and carry the rest over.

A frame may get several ticks or none, as the chart shows for 25 and 144 frames a second. Both runs go through the same states. They keep up with real time as long as a tick takes less than h to compute.</source>
        <translation>可靠的办法是保持 h 固定。每一帧把自己的时长 Δt 加到尚待模拟的时间 A 上。A 容得下几个完整的时间步，就走几步，记为 n，余下的时间留到下一帧。

一帧可能有好几个时间步，也可能一个都没有，图中每秒 25 帧和 144 帧的情形就是如此。两个算例经历的状态完全相同。只要计算一个时间步的耗时小于 h，它们就跟得上真实时间。</translation>
    </message>
    <message>
        <source>A simulation is deterministic if the same start and inputs always give the same states. Even these random balls are: their places come from a generator that starts from one number, the seed.

All three runs have uneven frames. The first two use a fixed step, and agree to the last bit. The third steps by its frames, and collisions magnify the difference until it is another motion.</source>
        <translation>如果相同的起点和输入总是给出相同的状态，模拟就具有确定性。连这些随机小球也不例外：它们的位置来自一个生成器，而生成器从一个数出发，这个数就是随机种子。

三个算例的帧都不均匀。前两个采用固定步长，结果连最后一个二进制位都相同。第三个的步长等于帧长，碰撞不断放大差异，最终变成了另一种运动。</translation>
    </message>
    <message>
        <source>Note where the balls end up. Change the seed to 2, then back to 1: does the same picture return? Now change the temperature from 3 to 3.001 and compare again.</source>
        <translation>记下小球最后的位置。把随机种子改为 2，再改回 1：画面是否和原来一样？再把温度从 3 改为 3.001，重新比较。</translation>
    </message>
    <message>
        <source>A box of balls in real time</source>
        <translation>实时模拟盒中小球</translation>
    </message>
    <message>
        <source>Ten thousand balls, on ticks of 5 ms. To keep up with real time, the computer must finish 200 ticks in every second, and draw as well.

The real-time figures show how yours is doing: ticks and frames in a second, and the time spent on moving, colliding and drawing. Whatever they say, the collisions are elastic and the energy stays at %1 J.</source>
        <translation>一万个小球，时间步长 5 ms。要跟上真实时间，计算机每秒必须算完 200 个时间步，同时还要绘制画面。

“实时性能数据”显示了你的计算机表现如何：每秒的时间步数和帧数，以及移动、碰撞和绘制各自的耗时。无论这些数字是多少，碰撞都是弹性的，能量始终是 %1 J。</translation>
    </message>
    <message>
        <source>Moving N balls is cheap. Finding those that touch is not: testing every pair would take 50 million tests in each tick.

So the box is cut into cells at least one diameter wide. A ball can touch only those in its own cell and the 26 around it. At a given density that is a fixed number of tests for each ball, and the work grows as N rather than N².</source>
        <translation>移动 N 个小球开销很小，找出哪些小球相互接触却不然：若逐对检测，每个时间步要检测 5000 万次。

因此把盒子划分成边长不小于一个直径的单元。小球只可能碰到本单元及周围 26 个单元中的小球。密度一定时，每个小球的检测次数是固定的，计算量便与 N 而不是 N² 成正比。</translation>
    </message>
    <message>
        <source>The solver takes fixed ticks in one thread, and the window draws in another. On a weak graphics card the window manages 5 frames a second instead of 60. How does that change the state at t = 2 s?</source>
        <translation>求解器在一个线程中按固定步长推进，窗口在另一个线程中绘制。显卡较弱时，窗口每秒只能画 5 帧，而不是 60 帧。这对 t = 2 s 时的状态有何影响？</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>毫无影响</translation>
    </message>
    <message>
        <source>The ticks are the same, and drawing only reads their result. These two runs, at 60 and 5 frames a second, agree to the last bit.</source>
        <translation>时间步完全一样，绘制只是读取其结果。这两个算例分别为每秒 60 帧和 5 帧，结果连最后一个二进制位都相同。</translation>
    </message>
    <message>
        <source>More collisions are missed</source>
        <translation>会漏掉更多碰撞</translation>
    </message>
    <message>
        <source>Contacts are tested at every tick, not at every frame. You see fewer of the states, but all of them are computed.</source>
        <translation>接触检测是每个时间步做一次，而不是每帧做一次。你看到的状态少了，但所有状态都照样算了出来。</translation>
    </message>
    <message>
        <source>The balls have gone a twelfth as far</source>
        <translation>小球只走了十二分之一的距离</translation>
    </message>
    <message>
        <source>That happens with one tick in each frame. Here the solver does not wait for the window, and takes its %1 ticks either way.</source>
        <translation>每帧一步时才会这样。这里求解器不等待窗口，两种情况下都走 %1 个时间步。</translation>
    </message>
    <message>
        <source>If the window reads the balls while the solver writes them, it may draw half from one tick and half from the next: a state that never existed. This is a data race.

A lock lets only one thread at the balls at a time. The picture is now whole, but the threads take turns. With S the time to compute a frame&apos;s ticks and D the time to draw it, a frame takes their sum, as it would with one thread.</source>
        <translation>如果求解器正在写入小球数据时窗口去读取，画出的小球就可能一半来自这个时间步，一半来自下一个：这个状态从未存在过。这就是数据竞争。

锁在同一时刻只允许一个线程访问小球。画面完整了，但两个线程只能轮流工作。设计算一帧内各时间步的耗时为 S，绘制的耗时为 D，则一帧的耗时是两者之和，与单线程无异。</translation>
    </message>
    <message>
        <source>Better: between two ticks the solver copies what the window needs, at a small cost C, and hands it over. Nobody changes this snapshot again, so it needs no lock, and both threads work at once.

Korak does this, and sends a new snapshot only when the last has been taken. A slow window skips states. A slow solver falls behind real time, but never lengthens its step.</source>
        <translation>更好的办法是：求解器在两个时间步之间，用很小的开销 C 复制出窗口所需的数据，交给窗口。这份快照不会再被改动，因此无需加锁，两个线程可以同时工作。

Korak 就是这样做的，而且只在上一份快照被取走后才发送新的。窗口慢了，就跳过一些状态；求解器慢了，就落后于真实时间，但绝不会加大步长。</translation>
    </message>
    <message>
        <source>Use the two sliders by the real-time figures. Slow each frame by 100 ms, and watch the ticks in a second. Then slow each tick instead. Which of the two makes the run fall behind?</source>
        <translation>使用“实时性能数据”旁的两个滑块。先用“减慢绘制”让每帧多花 100 ms，观察每秒的时间步数。再改用“减慢求解器”拖慢每个时间步。哪一种会使算例落后？</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Two equal blocks of 1 kg float at rest. The same constant force of 0.5 N acts on each: on the first at its centre of mass, on the second at a point on its edge. Whose centre has gone farther after 2 s?</source>
        <translation>两个相同的 1 kg 物块悬浮着，处于静止。它们各受一个相同的 0.5 N 恒力：第一个作用在质心，第二个作用在边缘上的一点。2 s 后，哪个的质心走得更远？</translation>
    </message>
    <message>
        <source>The first: the second spends force on turning</source>
        <translation>第一个：第二个把一部分力用于转动</translation>
    </message>
    <message>
        <source>A force is not shared between moving and turning. It does both in full, and each centre goes %1 m.</source>
        <translation>力并不在平动和转动之间分配，它对两者都全额起作用。两个质心都移动 %1 m。</translation>
    </message>
    <message>
        <source>The second: it has leverage</source>
        <translation>第二个：它有杠杆作用</translation>
    </message>
    <message>
        <source>The lever arm gives a torque, which turns the block. It adds nothing to the total force, and each centre goes %1 m.</source>
        <translation>力臂产生力矩，使物块转动，但不会增加合力。两个质心都移动 %1 m。</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>一样远</translation>
    </message>
    <message>
        <source>The centre of mass obeys F = m·a wherever the force acts. The first goes %1 m, and the second %2 m.</source>
        <translation>无论力作用在哪里，质心都遵循 F = m·a。第一个移动 %1 m，第二个移动 %2 m。</translation>
    </message>
    <message>
        <source>The centres keep level, but the second block also turns. After 2 s it has a kinetic energy of %2 J, against %1 J for the first.

The extra energy is not free. As the block turns, the point where the force acts moves farther than the centre does, so the same force does more work.</source>
        <translation>两个质心齐头并进，但第二个物块还在转动。2 s 后它的动能为 %2 J，而第一个为 %1 J。

多出的能量并非凭空而来。物块转动时，力的作用点比质心移动得更远，所以同样的力做了更多的功。</translation>
    </message>
    <message>
        <source>A rigid body adds two things to a particle&apos;s state: an orientation, kept as a unit quaternion q, and an angular velocity ω. That makes 13 numbers.

The torque τ turns the body as the force moves it. But the inertia I differs from axis to axis, and the axes turn with the body. Written along those axes, the law gains a term by which ω can change with no torque at all.</source>
        <translation>刚体的状态比质点多两项：用单位四元数 q 表示的姿态，以及角速度 ω。这样共有 13 个数。

力矩 τ 使物体转动，正如力使它平动。但转动惯量 I 因轴而异，而这些轴又随物体一起转动。沿这些轴写出运动定律，就会多出一项，使 ω 即使完全没有力矩也能改变。</translation>
    </message>
    <message>
        <source>A block shaped like a book spins freely at 6 rad/s, almost exactly about one of its three axes. No force acts on it. About which axis does it fail to keep spinning steadily?</source>
        <translation>一个形状像书的物块以 6 rad/s 自由旋转，转轴几乎与它的三根轴之一重合。它不受任何力。绕哪根轴时，它无法保持平稳旋转？</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>最长的轴</translation>
    </message>
    <message>
        <source>That axis has the least inertia, and the spin about it is stable. In the first run it is still %1 rad/s after 3.5 s.</source>
        <translation>绕这根轴的转动惯量最小，旋转是稳定的。在第一个算例中，3.5 s 后角速度仍为 %1 rad/s。</translation>
    </message>
    <message>
        <source>The middle one</source>
        <translation>中间的轴</translation>
    </message>
    <message>
        <source>A small wobble grows exponentially until the block turns over. In the second run the spin about that axis is %2 rad/s after 3.5 s.</source>
        <translation>微小的扰动按指数增长，直到物块翻转过来。在第二个算例中，3.5 s 后绕这根轴的角速度为 %2 rad/s。</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>最短的轴</translation>
    </message>
    <message>
        <source>That axis has the most inertia, and the spin about it is stable. In the third run it is still %3 rad/s after 3.5 s.</source>
        <translation>绕这根轴的转动惯量最大，旋转是稳定的。在第三个算例中，3.5 s 后角速度仍为 %3 rad/s。</translation>
    </message>
    <message>
        <source>None: nothing acts on it</source>
        <translation>都不会：它不受任何作用</translation>
    </message>
    <message>
        <source>That keeps the angular momentum fixed in space, but not the body. About the middle axis it turns over again and again.</source>
        <translation>这只能保证角动量在空间中不变，却不能保证物体的转轴不变。绕中间轴旋转时，它会一次次翻转。</translation>
    </message>
    <message>
        <source>Watch the arrow L, the angular momentum. It never moves, while the block turns over around it. Its length stays at %1 J·s, and the energy at %2 J.

This looks like a numerical instability, but this run is the exact solution. When a simulation surprises you, check what it should conserve and shorten the step. What survives both may well be physics.</source>
        <translation>注意箭头 L，即角动量。物块绕着它不断翻转，它却纹丝不动。它的大小始终是 %1 J·s，能量始终是 %2 J。

这看上去像数值不稳定，但这个算例是精确解。当模拟结果出乎意料时，先检查应当守恒的量，再减小步长。经得起这两项检验的现象，很可能就是真实的物理。</translation>
    </message>
    <message>
        <source>Cut the wobble in the angular velocity from 0.05 to 0.005, then to 0.0005. How much later does the first flip come each time? Then make two edges of the block equal.</source>
        <translation>把角速度中的扰动从 0.05 减到 0.005，再减到 0.0005。第一次翻转每次推迟多久？然后让物块的两条棱一样长。</translation>
    </message>
    <message>
        <source>Midpoint, RK4 and order</source>
        <translation>中点法、RK4 与阶数</translation>
    </message>
    <message>
        <source>Euler&apos;s slope is right only at the start of the step. The midpoint method uses it for a trial half step, measures the slope there, and takes the whole step from the start with that better slope.

Click the stages in the inspector to see the step built. On this circle, with h = 1, Euler misses by %1 and the midpoint method by %2.</source>
        <translation>欧拉方法的斜率只在一步的起点处是对的。中点法用它试探半步，求出那里的斜率，再用这个更好的斜率从起点走完整步。

单击“单步详解”面板中的各个阶段，看看这一步是如何构建的。在这个圆上取 h = 1，欧拉方法的偏差为 %1，中点法为 %2。</translation>
    </message>
    <message>
        <source>RK4 measures four slopes: one at the start, two in the middle and one at the end. Each trial point is reached with the slope before it.

The weights are chosen so that the step matches the Taylor series of the solution up to h⁴. The same step now misses by %1.</source>
        <translation>RK4 要计算四个斜率：起点一个，中点两个，终点一个。每个试探点都是沿前一个斜率到达的。

权重的选取使这一步与解的泰勒级数一直吻合到 h⁴ 项。同样的一步，现在偏差为 %1。</translation>
    </message>
    <message>
        <source>Back to y′ = y. One step of RK4 makes an error proportional to h⁵. We halve the step from 0.1 to 0.05. By about what factor does the error at t = 1 fall?</source>
        <translation>回到 y′ = y。RK4 一步的误差与 h⁵ 成正比。把步长从 0.1 减半到 0.05，t = 1 处原来的误差大约是现在的多少倍？</translation>
    </message>
    <message>
        <source>That is Euler&apos;s factor. RK4 does much better: its error falls from %1 to %2.</source>
        <translation>这是欧拉方法的倍数。RK4 要好得多：误差从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>That is the midpoint method&apos;s factor. The 4 in RK4 is the power of h, and the error falls from %1 to %2.</source>
        <translation>这是中点法的倍数。RK4 中的 4 是 h 的幂次，误差从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>16</source>
        <translation>16</translation>
    </message>
    <message>
        <source>Each step is 32 times as accurate, but there are twice as many. The error falls from %1 to %2.</source>
        <translation>每一步的误差降到 1/32，但步数多了一倍。误差从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>That holds for a single step: %3 against %4. But it takes twice as many steps to reach t = 1.</source>
        <translation>单独一步确实如此：%3 对 %4。但到达 t = 1 需要两倍的步数。</translation>
    </message>
    <message>
        <source>The local error ε is that of one step from the true state. The global error E is what has built up by a fixed time T. That takes T/h steps, so one power of h is lost. The power p that remains is the order.

On logarithmic axes a power is a slope. Read off 1, 2 and 4 for the global errors, and 2, 3 and 5 for the local ones. At the bottom, rounding takes over.</source>
        <translation>局部误差 ε 是从真解的状态出发走一步的误差。全局误差 E 是到某个固定时刻 T 为止累积的误差。这需要 T/h 步，所以 h 的幂次要降低一次。剩下的幂次 p 就是阶数。

在对数坐标中，幂次就是斜率。从图上可以读出，全局误差的斜率为 1、2 和 4，局部误差为 2、3 和 5。到了图的底部，舍入误差开始占主导。</translation>
    </message>
    <message>
        <source>A step of RK4 costs four evaluations of f, so equal steps are not a fair race. Here each method gets %1 evaluations: 40 steps of Euler, 20 of midpoint, or 10 of RK4.

Their errors are %2, %3 and %4. On the chart of error against cost, the lowest line is the best buy. High order wins, provided that the motion is smooth.</source>
        <translation>RK4 每一步要对 f 求值四次，所以按相同步长比较并不公平。这里每种方法都有 %1 次求值：欧拉方法 40 步，中点法 20 步，RK4 10 步。

它们的误差分别为 %2、%3 和 %4。在“误差与计算量”图中，最低的那条线最划算。只要运动是光滑的，高阶方法就胜出。</translation>
    </message>
    <message>
        <source>Order needs smooth motion. Late bounces cut RK4 to a ragged first order. Set “Floor on ticks” to Locate, which finds each impact inside its step, and watch the error.</source>
        <translation>阶数以运动光滑为前提。弹跳发现得太晚，使 RK4 退化为参差不齐的一阶。把“地面碰撞处理”设为“定位碰撞”，让它在步内找出每次碰撞，再观察误差。</translation>
    </message>
    <message>
        <source>The rope: springs against constraints</source>
        <translation>绳子：弹簧与约束</translation>
    </message>
    <message>
        <source>The simplest rope is a chain of masses m, joined by springs of stiffness k and rest length L. Each spring pulls along itself, in proportion to its extension.

A spring must stretch to carry a load. This rope of 16 nodes is 2 m long, but it hangs down to y = %1 m under its own weight. A real rope would hardly stretch at all.</source>
        <translation>最简单的绳子是一串质量为 m 的质点，由劲度系数为 k、原长为 L 的弹簧相连。每根弹簧沿自身方向施加拉力，大小与伸长量成正比。

弹簧必须伸长才能承重。这根绳子有 16 个质点，长 2 m，却在自重下垂到了 y = %1 m。真实的绳子几乎不会伸长。</translation>
    </message>
    <message>
        <source>Now the rope is let go from the horizontal. Semi-implicit Euler swings it well with h = 0.004 s. To cure the stretch, we make the springs ten times as stiff and keep the step. What happens?</source>
        <translation>现在把绳子从水平位置释放。取 h = 0.004 s，半隐式欧拉方法能很好地算出它的摆动。为了消除伸长，我们把劲度系数增大到十倍，步长不变。会发生什么？</translation>
    </message>
    <message>
        <source>It swings as before, with a tenth of the stretch</source>
        <translation>照常摆动，伸长只有原来的十分之一</translation>
    </message>
    <message>
        <source>The exact solution would. But stiffer springs also vibrate faster, and this step is now too long for them.</source>
        <translation>真实的解确实如此。但弹簧越硬，振动也越快，现在的步长对它们来说太大了。</translation>
    </message>
    <message>
        <source>It flies apart</source>
        <translation>绳子炸开</translation>
    </message>
    <message>
        <source>The fastest vibration has ω ≈ 2√(k/m), and the method needs h·ω &lt; 2. We have raised h·ω from 0.8 to 2.5.</source>
        <translation>最快的振动有 ω ≈ 2√(k/m)，而此方法要求 h·ω &lt; 2。我们把 h·ω 从 0.8 提高到了 2.5。</translation>
    </message>
    <message>
        <source>It swings faster</source>
        <translation>摆动得更快</translation>
    </message>
    <message>
        <source>Gravity and length set the pace of the swing. Stiffness sets that of the vibrations along the rope, and those outrun the step.</source>
        <translation>摆动的快慢由重力和绳长决定。劲度系数决定的是沿绳振动的快慢，而这些振动已快到步长跟不上了。</translation>
    </message>
    <message>
        <source>With a step of 0.001 s the stiff rope holds, and stretches far less than the soft one. But it costs %1 evaluations against %2.

The stable step shrinks as 1/√k, so a hundredth of the stretch costs ten times the work. A rope that does not stretch at all is out of reach this way. We pay to follow vibrations that nobody wants to see.</source>
        <translation>步长取 0.001 s，硬绳就稳定了，伸长也远小于软绳。但它需要 %1 次求值，而软绳只需 %2 次。

稳定步长按 1/√k 缩小，所以要把伸长减到百分之一，就得付出十倍的计算量。完全不伸长的绳子，用这种办法是做不到的。计算量都花在了跟踪谁也不想看的振动上。</translation>
    </message>
    <message>
        <source>A constraint states the result in place of the force: each link has the length L.

First let every node fly freely to a point p. Then move the two ends of each link, half the way each, until its length is right. That disturbs the next link, so go over them all several times. Last, take the velocity from how far the node really moved. No stiffness appears, so none limits the step.</source>
        <translation>约束不给出力，而是直接规定结果：每根连杆的长度都是 L。

先让每个质点自由飞到点 p。再移动每根连杆的两端，各承担一半的修正，使长度恢复正确。这会扰动相邻的连杆，所以要把所有连杆遍历几遍。最后根据质点实际的位移求出速度。整个过程不涉及劲度系数，步长也就不受它限制。</translation>
    </message>
    <message>
        <source>The first run is the stiff springs. The other two use constraints, at a step eight times as long, with 3 and 40 iterations. Both are stable, and more iterations leave less stretch.

The price is on the energy chart. The corrections take energy away, so these ropes calm down with no friction in the model. A game may welcome that; a measurement cannot.</source>
        <translation>第一个算例用的是硬弹簧。另外两个用约束，步长是它的八倍，迭代次数分别为 3 和 40。两者都稳定，迭代越多，残留的伸长越小。

代价体现在能量图上。修正会带走能量，所以模型中虽然没有摩擦，这两根绳子也会渐渐停下。游戏也许求之不得，测量却不能容忍。</translation>
    </message>
    <message>
        <source>Drag the rope while it plays, and try to break it. Then raise the number of nodes from 16 to 60. Why do the same 10 iterations now leave more stretch?</source>
        <translation>播放时拖动绳子，试着让它失稳。再把质点数从 16 增加到 60。同样是 10 次迭代，为什么现在残留的伸长更大？</translation>
    </message>
    <message>
        <source>One state vector: the Earth and the Moon</source>
        <translation>一个状态向量：地球与月球</translation>
    </message>
    <message>
        <source>Write all positions and velocities in one list y, the state vector. For two bodies in a plane it has eight numbers.

The derivative of a position is a velocity, which is already in the list. That of a velocity is an acceleration, which the positions give. So the whole system is one equation of first order, and a method needs to know nothing about it but f.</source>
        <translation>把所有位置和速度写成一个列表 y，这就是状态向量。对于平面内的两个天体，它含有八个数。

位置的导数是速度，已经在列表中；速度的导数是加速度，可由位置求出。于是整个系统就是一个一阶方程，方法只需知道 f，别的一概不必了解。</translation>
    </message>
    <message>
        <source>Here is one Euler step of six hours. All of f is computed from the old state, and only then does anything move. If the Earth moved first, the Moon would be pulled towards a place from another instant.

Along x, the Moon&apos;s velocity changes by %1 m/s and the Earth&apos;s by %2 m/s. The forces are equal and opposite, but the Earth has 81 times the mass.</source>
        <translation>这是步长为六小时的一个欧拉步。先由旧状态算出 f 的全部分量，然后才开始移动。如果地球先动，月球就会被拉向属于另一时刻的位置。

沿 x 方向，月球的速度改变了 %1 m/s，地球改变了 %2 m/s。两个力大小相等、方向相反，但地球的质量是月球的 81 倍。</translation>
    </message>
    <message>
        <source>The true motion keeps its energy, its momentum and its angular momentum. Which of them does Euler&apos;s method keep over 56 days, apart from rounding?</source>
        <translation>真实运动的能量、动量和角动量都守恒。不计舍入误差，欧拉方法在 56 天中能使哪一个保持守恒？</translation>
    </message>
    <message>
        <source>The energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Each step leaves the orbit along a tangent, to the outside. The Moon climbs, and the energy rises.</source>
        <translation>每一步都沿切线偏向轨道外侧。月球越升越高，能量随之增加。</translation>
    </message>
    <message>
        <source>The momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>The angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>Each step moves the Moon outwards without slowing it enough, so the angular momentum grows.</source>
        <translation>每一步都把月球向外移，却没有使它充分减速，所以角动量会增大。</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不守恒</translation>
    </message>
    <message>
        <source>The orbit does go wrong. But the two kicks of a step cancel exactly, however long the step is, so the momentum stays.</source>
        <translation>轨道确实算错了。但无论步长多大，一步中的两个冲量都恰好抵消，所以动量不变。</translation>
    </message>
    <message>
        <source>Euler&apos;s Moon spirals away and falls behind, with its momentum in perfect order. A conserved quantity can expose a wrong result, but cannot prove a right one.

Verlet gets the same f and the same step, and also evaluates f once a step. It keeps the angular momentum too, and its energy stays within half a percent.</source>
        <translation>欧拉方法的月球盘旋远去，越来越滞后，动量却分毫不差。守恒量能揭露错误的结果，却不能证明结果正确。

Verlet 用同样的 f 和同样的步长，每步也只对 f 求值一次。它还能保持角动量守恒，能量的偏差也不超过 0.5%。</translation>
    </message>
    <message>
        <source>The Moon is the second of the bodies, and starts at 1076 m/s. At what speed would it never come back? Find it from the energy, which must reach zero, and then try it.</source>
        <translation>月球是“天体”表中的第二个，初速度为 1076 m/s。速率达到多少，它就会一去不返？先由能量须达到零求出它，再试一试。</translation>
    </message>
    <message>
        <source>Implicit methods and stiffness</source>
        <translation>隐式方法与刚性</translation>
    </message>
    <message>
        <source>The feather now settles by y′ = −18y, from y = 1. With h = 0.5, Euler&apos;s method would multiply y by −8 in every step.

Implicit Euler uses the slope at the end of the step, at the point that it is about to reach. What does its first step give?</source>
        <translation>现在羽毛从 y = 1 出发，按 y′ = −18y 趋于平稳。取 h = 0.5，显式欧拉方法每一步都会把 y 乘以 −8。

隐式欧拉方法用的是步末的斜率，也就是它即将到达的那一点的斜率。它的第一步会得到什么？</translation>
    </message>
    <message>
        <source>−8 again</source>
        <translation>还是 −8</translation>
    </message>
    <message>
        <source>That uses the slope at the start, −18. At the end of the step y is small, and so is the slope.</source>
        <translation>这用的是起点处的斜率 −18。在步末 y 很小，斜率也很小。</translation>
    </message>
    <message>
        <source>Nothing: the end is not known yet</source>
        <translation>算不出来：终点还不知道</translation>
    </message>
    <message>
        <source>It is unknown, but it obeys an equation, y = 1 − 9y, and that can be solved.</source>
        <translation>终点虽然未知，却满足方程 y = 1 − 9y，而这个方程是可以解的。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The new y must satisfy y = 1 − 0.5·18·y, so y = %1. The next step gives %2. It settles without overshooting.</source>
        <translation>新的 y 必须满足 y = 1 − 0.5·18·y，所以 y = %1。下一步得到 %2。它趋于平稳，不会越过零点。</translation>
    </message>
    <message>
        <source>The new state stands on both sides, so each step is an equation. In general Newton&apos;s method solves it, which takes the derivatives of f and a linear system.

In return, a decaying solution of y′ = λy also decays in the method, at any step: the stability region holds the whole left half of the plane. Stable is not accurate, though. After this step y is %1, and the true value is %2.</source>
        <translation>新状态出现在等式两边，所以每一步都是一个方程。一般用牛顿法求解，这需要 f 的导数，还要解线性方程组。

换来的好处是：只要 y′ = λy 的解是衰减的，无论步长多大，方法的解也衰减，即稳定域包含整个左半平面。不过，稳定不等于准确。这一步之后 y 为 %1，而真值是 %2。</translation>
    </message>
    <message>
        <source>Here y is pulled towards cos t at a rate of k = 300. After a brief start the solution is a plain cosine. Yet Dormand–Prince, which is explicit, needs %1 steps to reach t = 6.

We loosen its tolerance a hundredfold. How many steps does it need now?</source>
        <translation>这里 y 以系数 k = 300 被拉向 cos t。短暂的起始阶段过后，解就是普通的余弦。然而显式的 Dormand–Prince 需要 %1 步才能到达 t = 6。

把容差放宽到一百倍，现在需要多少步？</translation>
    </message>
    <message>
        <source>About a hundredth as many</source>
        <translation>约为原来的百分之一</translation>
    </message>
    <message>
        <source>No method of fifth order gains that much, and here accuracy does not set the step at all. It takes %2.</source>
        <translation>没有哪种五阶方法能省这么多，何况这里的步长根本不由精度决定。它需要 %2 步。</translation>
    </message>
    <message>
        <source>Almost as many</source>
        <translation>几乎一样多</translation>
    </message>
    <message>
        <source>It takes %2. Stability holds h near 3.3/k whatever the tolerance, because a longer step would magnify the fast part.</source>
        <translation>它需要 %2 步。无论容差多大，稳定性都把 h 限制在 3.3/k 附近，因为步长再大就会放大快变分量。</translation>
    </message>
    <message>
        <source>About 40 percent as many</source>
        <translation>约为原来的 40%</translation>
    </message>
    <message>
        <source>That would be right if accuracy set the step, since the fifth root of 100 is about 2.5. Here stability sets it, and it takes %2.</source>
        <translation>如果步长由精度决定，这就对了，因为 100 的五次方根约为 2.5。但这里步长由稳定性决定，它需要 %2 步。</translation>
    </message>
    <message>
        <source>This is stiffness: a fast process that has long died out still limits the step of an explicit method.

Radau is implicit. Look at its step: short while the fast part is alive, then a hundred times the explicit one. At the same tolerance it takes %1 steps against %2, and evaluates f %3 times against %4.</source>
        <translation>这就是刚性：快变过程早已衰减殆尽，却仍然限制着显式方法的步长。

Radau 是隐式方法。看看它的步长：快变分量尚存时很小，之后则达到显式方法的一百倍。在相同容差下，它走了 %1 步，显式方法走了 %2 步；对 f 的求值次数则分别为 %3 和 %4。</translation>
    </message>
    <message>
        <source>Implicit Euler also damps what should not decay. This spring has no friction, yet its energy falls from %1 J to %2 J in five periods. The motion looks natural, which makes the error easy to miss.

The trapezoid method is implicit too, but takes the mean of the slopes at both ends of the step. It ends with %3 J.</source>
        <translation>隐式欧拉方法也会使不该衰减的东西衰减。这根弹簧没有摩擦，能量却在五个周期内从 %1 J 降到 %2 J。运动看上去很自然，所以这种误差容易被忽视。

梯形法也是隐式方法，但它取一步两端斜率的平均值。它最终的能量为 %3 J。</translation>
    </message>
    <message>
        <source>Raise k to 3000, then lower it to 30 and to 3. Predict the cost of both methods each time. At which k has the implicit method lost its advantage?</source>
        <translation>把 k 增大到 3000，再减小到 30 和 3。每次先预测两种方法的计算量。k 为多少时，隐式方法就不再占优？</translation>
    </message>
    <message>
        <source>450, 550 or 500</source>
        <translation>450、550 还是 500</translation>
    </message>
    <message>
        <source>A force of 10 N pulls a mass of 1 kg from rest. After 10 s it has truly gone %3 m.

A program takes ten steps of 1 s. In each it first moves the mass by its velocity, then raises the velocity by 10 m/s. This is Euler&apos;s method. Where does the mass end up?</source>
        <translation>10 N 的力拉动一个 1 kg 的物体，从静止开始运动。10 s 后，它实际走了 %3 m。

某程序走十步，每步 1 s。每一步先按速度移动物体，再把速度增加 10 m/s。这就是欧拉方法。物体最后在哪里？</translation>
    </message>
    <message>
        <source>At %1 m</source>
        <translation>在 %1 m 处</translation>
    </message>
    <message>
        <source>Each step uses the velocity at its start, the lowest of that second: 0 + 10 + … + 90 = %1.</source>
        <translation>每一步用的都是起点处的速度，也就是那一秒中最小的速度：0 + 10 + … + 90 = %1。</translation>
    </message>
    <message>
        <source>At %3 m</source>
        <translation>在 %3 m 处</translation>
    </message>
    <message>
        <source>The velocity comes out exactly right. But it rises during each step, and the program moves the mass as if it did not.</source>
        <translation>速度算得完全正确。但速度在每一步之内都在增大，程序移动物体时却当它不变。</translation>
    </message>
    <message>
        <source>At %2 m</source>
        <translation>在 %2 m 处</translation>
    </message>
    <message>
        <source>That is 10 + 20 + … + 100, which the other order gives: velocity first. Here the first step does not move the mass at all.</source>
        <translation>这是 10 + 20 + … + 100，是按相反顺序、先更新速度得到的。而在这里，第一步物体根本没动。</translation>
    </message>
    <message>
        <source>Euler ends at %1 m. Swap its two lines, so that the velocity changes first, and you have semi-implicit Euler, which ends at %2 m. Verlet moves by the velocity at the middle of the step, and ends at %3 m.

All three have the same velocity at every tick. The distance is the area under that line, and they differ only in how they add it up.</source>
        <translation>显式欧拉方法最终到达 %1 m。交换它的两行，先更新速度，就得到半隐式欧拉方法，最终到达 %2 m。Verlet 按一步中点处的速度移动，最终到达 %3 m。

三者在每个时间步的速度都相同。距离是速度图线下的面积，它们的区别只在于如何累加这块面积。</translation>
    </message>
    <message>
        <source>The three formulas are those of Euler, semi-implicit Euler and Verlet.

Under a constant acceleration a, the true move in a step is h·v + a·h²/2. Euler leaves out the last term, and loses %1 m in each step. Semi-implicit Euler counts it twice. Verlet counts it once, so here it is exact. When the force varies, Verlet has an error too, but of second order.</source>
        <translation>这三个公式依次属于显式欧拉方法、半隐式欧拉方法和 Verlet。

加速度 a 恒定时，一步的真实位移是 h·v + a·h²/2。显式欧拉方法漏掉了最后一项，每步少走 %1 m。半隐式欧拉方法把它算了两次。Verlet 恰好算一次，所以在这里是精确的。力变化时，Verlet 也有误差，不过是二阶的。</translation>
    </message>
    <message>
        <source>So far the two Euler methods look equally bad. Now give them a mass on a spring, with no friction and an energy of %1 J. What happens to the energy over five periods?</source>
        <translation>到目前为止，两种欧拉方法看起来一样差。现在让它们计算一个没有摩擦、能量为 %1 J 的弹簧振子。五个周期中，能量会怎样变化？</translation>
    </message>
    <message>
        <source>Euler loses energy, semi-implicit Euler gains it</source>
        <translation>显式欧拉的能量减少，半隐式欧拉的增加</translation>
    </message>
    <message>
        <source>Falling short does not carry over. Euler&apos;s force is always out of date, so the mass overshoots every turn and ends with %2 J.</source>
        <translation>“偏小”的结论不能照搬。显式欧拉方法用的力总是滞后的，所以物体每次折返都冲过头，最终能量为 %2 J。</translation>
    </message>
    <message>
        <source>Both gain about the same</source>
        <translation>两者增加得差不多</translation>
    </message>
    <message>
        <source>Their errors had the same size only under a constant force. Here Euler ends with %2 J, and semi-implicit Euler with %3 J.</source>
        <translation>只有在恒力下，两者的误差才一样大。这里显式欧拉方法最终为 %2 J，半隐式欧拉方法为 %3 J。</translation>
    </message>
    <message>
        <source>Euler gains, semi-implicit Euler stays close</source>
        <translation>显式欧拉的能量增加，半隐式欧拉的基本不变</translation>
    </message>
    <message>
        <source>Euler ends with %2 J, and semi-implicit Euler with %3 J, for exactly the same work.</source>
        <translation>计算量完全相同，显式欧拉方法最终为 %2 J，半隐式欧拉方法为 %3 J。</translation>
    </message>
    <message>
        <source>Watch the phase portrait, velocity against position. Euler spirals out: with ω² = k/m, each step multiplies its energy by 1 + h²ω².

Semi-implicit Euler and Verlet stay on closed curves. They are symplectic: a step keeps areas in this plane, so they cannot spiral in or out. Their energy wobbles, but does not drift.</source>
        <translation>观察相图，即速度随位置变化的图。显式欧拉方法向外盘旋：记 ω² = k/m，每一步都把能量乘以 1 + h²ω²。

半隐式欧拉方法和 Verlet 则留在闭合曲线上。它们是辛方法：每一步都保持这个平面上的面积不变，所以既不会向内也不会向外盘旋。它们的能量有起伏，但不会漂移。</translation>
    </message>
    <message>
        <source>Even symplectic methods have a limit. Here ω = 1 rad/s. Raise the step to 1, then 1.9, then 2.1. What happens to the closed curves, and at which h·ω do they break open?</source>
        <translation>辛方法也有极限。这里 ω = 1 rad/s。把步长依次增大到 1、1.9 和 2.1。闭合曲线会怎样变化？h·ω 为多少时，它们不再闭合？</translation>
    </message>
    <message>
        <source>Ticks, contacts and coming to rest</source>
        <translation>时间步、接触与静止</translation>
    </message>
    <message>
        <source>A simulation on ticks predicts nothing. It moves the ball by one step, then tests whether it has hit the floor.

This ball should land at 1 s. The ticks are 0.15 s apart. Where is the ball when the test first finds a contact?</source>
        <translation>时间步进模拟不做任何预测。它先把小球移动一步，再检测是否碰到了地面。

这个小球应在 1 s 时落地，时间步的间隔是 0.15 s。第一次检测到接触时，小球在哪里？</translation>
    </message>
    <message>
        <source>Exactly on the floor</source>
        <translation>恰好在地面上</translation>
    </message>
    <message>
        <source>That needs a tick at exactly 1 s. The tick at 0.9 s finds the ball at %1 m, and the next comes only at 1.05 s.</source>
        <translation>那需要恰好有一个时间步落在 1 s。0.9 s 的时间步发现小球在 %1 m 处，而下一个时间步要等到 1.05 s。</translation>
    </message>
    <message>
        <source>Inside the floor</source>
        <translation>已陷入地面</translation>
    </message>
    <message>
        <source>At 0.9 s it is still %1 m up, and at 1.05 s it is %2 m deep. The impact fell between two ticks, and nothing saw it.</source>
        <translation>0.9 s 时它还在 %1 m 高处，1.05 s 时已陷入 %2 m。碰撞发生在两个时间步之间，没有被察觉。</translation>
    </message>
    <message>
        <source>Just above the floor</source>
        <translation>略高于地面</translation>
    </message>
    <message>
        <source>Above the floor the test has nothing to find. At 0.9 s the ball is at %1 m, so it takes another whole step down.</source>
        <translation>小球在地面上方时，检测不到任何接触。0.9 s 时它在 %1 m 处，所以还要再向下走一整步。</translation>
    </message>
    <message>
        <source>Three responses to that contact, for a ball that had %1 J.

The first run reverses the velocity where the ball is. It keeps %2 J, but bounces late.

The second also lifts the ball to the floor. Lifting adds energy: it now has %3 J.

The third finds the impact inside the step and bounces there. It keeps %4 J and is on time.</source>
        <translation>对这次接触有三种处理方式。小球原有的能量为 %1 J。

第一个算例就地把速度反向。能量保持 %2 J，但弹跳晚了。

第二个算例还把小球抬回地面。抬升增加了能量，现在是 %3 J。

第三个算例在步内找出碰撞时刻，并在那一刻反弹。能量保持 %4 J，时间也准确。</translation>
    </message>
    <message>
        <source>The test has two parts: the ball is in the floor, and it is moving down. Without the second, a ball that is still inside at the next tick would be turned back down.

The depth d can reach a whole step&apos;s travel. Anything thinner than that can be jumped over, which is called tunnelling. Here the balls meet on ticks of 0.1 s, but pass through each other on ticks of 0.5 s.</source>
        <translation>检测有两个条件：小球已陷入地面，并且正在向下运动。若没有第二个条件，到下一个时间步仍未离开地面的小球就会再被转向下方。

深度 d 最大可达一整步的位移。比这更薄的东西都可能被一步跨过，这称为穿透。这里两个小球在步长为 0.1 s 时相撞，在步长为 0.5 s 时却互相穿过。</translation>
    </message>
    <message>
        <source>This ball loses half its speed at each bounce, and by events it rests from 1.5 s on. The second run moves it by Euler&apos;s method on ticks of 0.05 s, and lifts it out of the floor at each contact. What does that run do?</source>
        <translation>这个小球每次弹跳损失一半速率，按事件驱动法计算，它从 1.5 s 起静止。第二个算例用欧拉方法，步长为 0.05 s，每次接触都把小球抬出地面。这个算例会怎样？</translation>
    </message>
    <message>
        <source>It comes to rest too, a little later</source>
        <translation>也会静止，只是稍晚一些</translation>
    </message>
    <message>
        <source>Rest needs a velocity of zero, but each tick adds g·h downwards and a bounce returns half of it. At 6 s the ball is still bouncing.</source>
        <translation>静止要求速度为零，但每个时间步都增加向下的速度 g·h，弹跳又返还其中的一半。到 6 s 时小球仍在弹跳。</translation>
    </message>
    <message>
        <source>It bounces ever higher</source>
        <translation>越弹越高</translation>
    </message>
    <message>
        <source>Euler&apos;s method does add energy, but a high hop loses far more in the bounce. Gain and loss balance at a small hop.</source>
        <translation>欧拉方法确实会增加能量，但跳得高时，弹跳中损失的要多得多。得失在某个很小的跳跃高度上达到平衡。</translation>
    </message>
    <message>
        <source>It makes small hops for ever</source>
        <translation>永远小幅跳动</translation>
    </message>
    <message>
        <source>The steps and the lift add a little energy to each hop, and at some small size that makes up for the bounce. This is jitter.</source>
        <translation>步进和抬升给每一跳都添加一点能量，跳得足够低时，恰好抵消弹跳的损失。这就是抖动。</translation>
    </message>
    <message>
        <source>On ticks, rest has to be a rule: a rebound slower than the rest speed counts as no rebound, and the ball stays on the floor.

The third run has a rest speed of 1.1 m/s. Its count of bounces levels off, while that of the second run climbs on. The natural scale for this threshold is g·h, the speed that gravity adds in one tick.</source>
        <translation>在时间步进中，静止必须靠规则来规定：反弹速率低于静止阈值就视为没有反弹，小球留在地面上。

第三个算例的静止阈值为 1.1 m/s。它的弹跳次数不再增加，而第二个算例的仍在上升。这个阈值的自然尺度是 g·h，即重力在一个时间步内增加的速率。</translation>
    </message>
    <message>
        <source>Find the smallest rest speed that ends the jitter. Then halve the step and find it again. What does a rest speed that is too large do to the real bounces?</source>
        <translation>找出能消除抖动的最小静止阈值。再把步长减半，重新找一次。静止阈值过大，对真正的弹跳有什么影响？</translation>
    </message>
    <message>
        <source>What a simulation is</source>
        <translation>什么是模拟</translation>
    </message>
    <message>
        <source>The system is the piece of the world that we care about: here, a ball over a floor.

The model is what we keep of it: a point with a mass, constant gravity, and a floor that reverses the vertical velocity. Spin, air and the squash of the rubber are left out.

A simulation computes what the model does as time passes. It can be right about the model and still wrong about the ball.</source>
        <translation>系统是世界中我们关心的那一部分：在这里，就是地面上方的一个小球。

模型是我们从中保留下来的东西：一个质点、恒定的重力，以及使竖直速度反向的地面。自转、空气和橡胶的形变都被略去了。

模拟计算的是模型如何随时间演变。它可以对模型算得完全正确，却仍与真实的小球不符。</translation>
    </message>
    <message>
        <source>The ball is 5 m above the floor, and g is 10 m/s². What else must we know to say how high it will be half a second later?</source>
        <translation>小球在地面上方 5 m 处，g 为 10 m/s²。要说出半秒后它的高度，还需要知道什么？</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>不需要别的了</translation>
    </message>
    <message>
        <source>Gravity fixes only the acceleration. Let go from rest, the ball will be at %1 m; thrown up at 5 m/s, at %2 m.</source>
        <translation>重力只决定加速度。由静止释放，小球将在 %1 m 处；以 5 m/s 上抛，则在 %2 m 处。</translation>
    </message>
    <message>
        <source>Its mass</source>
        <translation>它的质量</translation>
    </message>
    <message>
        <source>The mass cancels out of this model. Let go from rest, a ball of 1 kg will be at %1 m, and one of 10 kg at %3 m.</source>
        <translation>在这个模型中质量被消去了。由静止释放，1 kg 的小球将在 %1 m 处，10 kg 的在 %3 m 处。</translation>
    </message>
    <message>
        <source>Its velocity</source>
        <translation>它的速度</translation>
    </message>
    <message>
        <source>From rest it will be at %1 m; thrown up at 5 m/s, at %2 m. Position and velocity together fix the whole future. They are the state.</source>
        <translation>由静止释放，它将在 %1 m 处；以 5 m/s 上抛，则在 %2 m 处。位置和速度共同决定了整个未来，它们就是状态。</translation>
    </message>
    <message>
        <source>The appearance is how the system really looks at an instant. The stored state is what the program holds in memory. The two need not agree.

The second run renews its state only every 0.25 s. Now, at 0.7 s, the ball is at %1 m, but that run still holds %2 m, the height at %3 s. Move the cursor: one ball glides and the other jumps.</source>
        <translation>真实状态是系统在某一时刻实际的样子，存储状态则是程序保存在内存中的内容。两者未必一致。

第二个算例每隔 0.25 s 才更新一次状态。现在是 0.7 s，小球在 %1 m 处，但该算例保存的仍是 %2 m，即 %3 s 时的高度。移动游标看看：一个小球平滑运动，另一个则一跳一跳。</translation>
    </message>
    <message>
        <source>There are three ways to get the appearance from a stored state s.

A formula keeps the initial state and computes any instant from it.

Events keep the state at the last bounce, and use a formula until the next one.

Ticks replace the state after every step h. They need no formula for the motion, only the forces, and they pay for that with error.</source>
        <translation>由存储状态 s 得到真实状态，有三种办法。

公式保存初始状态，由它算出任意时刻。

事件驱动法保存上一次弹跳时的状态，在下一次弹跳之前使用公式。

时间步进每走一步 h 就替换一次状态。它不需要运动的公式，只需要知道力，代价则是误差。</translation>
    </message>
    <message>
        <source>Balls of 1 kg and 10 kg move as one. Put the air into the model: raise the linear drag from 0. Which ball feels it more, and why does the mass no longer cancel?</source>
        <translation>1 kg 和 10 kg 的小球运动完全一致。把空气加入模型：将线性阻力从 0 调大。哪个小球受的影响更大？为什么质量不再被消去？</translation>
    </message>
    <message>
        <source>With many balls, the predictions wait in a queue, the earliest first. Up to three of the next collisions are marked. Watch the marks change: a collision spoils the other predictions for both of its balls.

No contact is missed or found late, and the energy stays at %1 J. But the method needs a formula for the flight, and it slows down as collisions grow frequent.</source>
        <translation>小球很多时，各个预测排成队列，最早的在最前。图中标出了接下来的碰撞，最多三次。留意标记的变化：一次碰撞会使这两个小球的其他预测全部失效。

没有一次接触被漏掉或发现得太晚，能量始终是 %1 J。但这种方法需要飞行过程的公式，而且碰撞越频繁就越慢。</translation>
    </message>
    <message>
        <source>Press Ctrl+G and go to 1000000.5 s, then to −0.5 s. Work out each height first. Then add a little drag, and read why the formula rests.</source>
        <translation>按 Ctrl+G 跳转到 1000000.5 s，再跳转到 −0.5 s。每次先自己算出高度。然后加一点阻力，看看“公式”算例为什么暂不可用。</translation>
    </message>
    <message>
        <source>Force at the centre</source>
        <translation>力作用于质心</translation>
    </message>
    <message>
        <source>Force at the edge</source>
        <translation>力作用于边缘</translation>
    </message>
    <message>
        <source>Both forces come from the same state, so they are equal and opposite. What one body gains in a step, the other loses. So on the last chart, the Earth&apos;s velocity against the Moon&apos;s stays on one straight line.</source>
        <translation>两个力由同一个状态算出，所以大小相等、方向相反。一步之中，一个天体得到多少动量，另一个就失去多少。因此在最后一张图表中，地球速度随月球速度的变化始终落在同一条直线上。</translation>
    </message>
    <message>
        <source>Find an orbit that takes fewer than 40 steps, with a comet that does not escape. It now takes %1.</source>
        <translation>找一条所需步数少于 40、彗星又不逃逸的轨道。现在需要 %1 步。</translation>
    </message>
    <message>
        <source>Short steps are needed only near the sun. Which orbit never comes near it?</source>
        <translation>只有靠近太阳时才需要短步长。哪种轨道从不靠近太阳？</translation>
    </message>
    <message>
        <source>Contacts, friction and stacks</source>
        <translation>接触、摩擦与堆叠</translation>
    </message>
    <message>
        <source>A game&apos;s engine has no formula for the force of a floor. It finds the **impulse** $λ$ that stops the box from moving into it. Each step goes:
1. Find the points of contact.
2. Let gravity change the velocities.
3. At each contact, add the impulse that cancels the approach.
4. Move.

A floor can push but never pull, so $λ$ is clamped at 0. Divided by the step, it is the normal force: %1 N under this box of 2 kg.</source>
        <translation>游戏引擎没有计算地面作用力的公式。它求的是阻止箱子陷入地面的**冲量** $λ$。每一步如下：
1. 找出接触点。
2. 让重力改变速度。
3. 在每个接触点加上抵消相互靠近的冲量。
4. 移动。

地面只能推、不能拉，所以 $λ$ 不得小于 0。把它除以步长，就是支持力：这个 2 kg 的箱子下面是 %1 N。</translation>
    </message>
    <message>
        <source>Friction is one more impulse, along the surface. It tries to stop the sliding, but is clamped at $μ$ times the normal one.

This slope has 30°, and g is 10 m/s². With μ = %1, what is the block&apos;s acceleration?</source>
        <translation>摩擦是沿表面方向的又一个冲量。它试图阻止滑动，但不能超过法向冲量的 $μ$ 倍。

这个斜面的倾角是 30°，g 为 10 m/s²。当 μ = %1 时，物块的加速度是多少？</translation>
    </message>
    <message>
        <source>The impulse is at its clamp, so $a = g·(&quot;sin&quot; α - μ·&quot;cos&quot; α)$. The engine was never told this formula, and gives %2 m/s².</source>
        <translation>冲量已达到上限，所以 $a = g·(&quot;sin&quot; α - μ·&quot;cos&quot; α)$。引擎并不知道这个公式，却给出了 %2 m/s²。</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Each contact shows its friction cone. A force inside the cone sticks, and one on its edge slides.</source>
        <translation>每个接触点都画出了摩擦锥。力在锥内时不滑动，在锥的边缘时就滑动。</translation>
    </message>
    <message>
        <source>Make the block hold, with a friction below 0.6. After 1 s its speed is %1 m/s.</source>
        <translation>让物块停住，摩擦因数要小于 0.6。1 s 后它的速率是 %1 m/s。</translation>
    </message>
    <message>
        <source>The cone must be wide enough to hold the vertical.</source>
        <translation>摩擦锥必须宽到能包含竖直方向。</translation>
    </message>
    <message>
        <source>It holds from $μ = &quot;tan&quot; α$ on.</source>
        <translation>从 $μ = &quot;tan&quot; α$ 起就能停住。</translation>
    </message>
    <message>
        <source>In a stack, mending one contact spoils the next. So the engine sweeps over all of them again and again, ten times in each step here.

Both stacks have a box of 1 kg below. On the first lies 1 kg, and on the second 100 kg. What happens?</source>
        <translation>在堆叠中，修正一个接触会破坏下一个。所以引擎一遍又一遍地处理所有接触，这里每步十遍。

两堆的下面都是 1 kg 的箱子。第一堆上面放 1 kg，第二堆上面放 100 kg。会发生什么？</translation>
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
        <translation>两堆都稳住：箱子是刚体</translation>
    </message>
    <message>
        <source>They are in the model. But ten sweeps find only a part of the impulse that the heavy box needs.</source>
        <translation>在模型里确实是刚体。但十遍只能求出重箱子所需冲量的一部分。</translation>
    </message>
    <message>
        <source>The heavy box sinks into the light one</source>
        <translation>重箱子陷进轻箱子里</translation>
    </message>
    <message>
        <source>A sweep hands on only as much impulse as stops the light box, a hundredth of what is needed. After 1 s the heavy box is at %2 m, and the other at %1 m.</source>
        <translation>每一遍只传递足以让轻箱子停下的冲量，仅为所需的百分之一。1 s 后重箱子在 %2 m 处，另一堆上面的箱子在 %1 m 处。</translation>
    </message>
    <message>
        <source>The light stack falls, since it has less friction</source>
        <translation>轻的一堆会倒，因为摩擦较小</translation>
    </message>
    <message>
        <source>Nothing pushes it sideways. With equal masses, each sweep halves what is still wrong, and ten are plenty.</source>
        <translation>没有什么从侧面推它。质量相等时，每一遍都使剩余的误差减半，十遍绰绰有余。</translation>
    </message>
    <message>
        <source>Engines have two remedies, shown here with 10 kg on 1 kg.

- A **warm start** begins each step with the impulses of the last. A stack at rest needs the same ones again, so the sweeps of many steps add up.
- **Substeps** spend the same work on shorter steps, in which an error has less time to grow.

After 3 s the overlap is %1 m with neither, %2 m with a warm start, and %3 m with substeps.</source>
        <translation>引擎有两种补救办法，这里用 10 kg 压在 1 kg 上来演示。

- **热启动**让每一步从上一步的冲量开始。静止的堆叠需要的仍是同样的冲量，于是许多步的迭代累加起来。
- **子步**把同样的工作量用在更短的步上，误差来不及增长那么多。

3 s 后，两者都不用时重叠为 %1 m，用热启动时为 %2 m，用子步时为 %3 m。</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>热启动</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>子步</translation>
    </message>
    <message>
        <source>The third remedy is plain work. This run has no warm start.</source>
        <translation>第三种办法就是多算。这个算例没有热启动。</translation>
    </message>
    <message>
        <source>Keep the overlap below 0.003 m with 100 iterations at most. It now reaches %1 m.</source>
        <translation>用不超过 100 次迭代，使重叠小于 0.003 m。现在它达到 %1 m。</translation>
    </message>
    <message>
        <source>Each sweep removes about a tenth of what is still wrong. It takes several times ten.</source>
        <translation>每一遍大约消除剩余误差的十分之一。需要好几十遍。</translation>
    </message>
    <message>
        <source>With a rate of 20, set the longest stable step, or up to 5% less.</source>
        <translation>“系数 k”为 20 时，设定最长的稳定步长，至多可以短 5%。</translation>
    </message>
    <message>
        <source>The factor $1 - 20h$ must not fall below −1.</source>
        <translation>因子 $1 - 20h$ 不能小于 −1。</translation>
    </message>
    <message>
        <source>Bring the error at t = 1 below 0.01, in 200 steps at most. It is %1, after %2 steps.</source>
        <translation>用不超过 200 步，使 t = 1 处的误差小于 0.01。现在走了 %2 步，误差是 %1。</translation>
    </message>
    <message>
        <source>The estimate gives $h ≈ 0.02/e$, which is about 1/136.</source>
        <translation>估计式给出 $h ≈ 0.02/e$，约为 1/136。</translation>
    </message>
    <message>
        <source>Now alone, and with other numbers each time. Take two steps of Euler&apos;s method with $h = 0.1$ on $y&apos; = -k·y$, where k = %1 and $y_0 = 1$. Fill in each slope $f$ and each new $y$.</source>
        <translation>现在自己来算，每次的数值都不同。用 $h = 0.1$ 的欧拉方法对 $y&apos; = -k·y$ 走两步，其中 k = %1，$y_0 = 1$。填写每个斜率 $f$ 和每个新的 $y$。</translation>
    </message>
    <message>
        <source>Each slope is $-k·y$ at the start of its step, and each step adds $h·f$.</source>
        <translation>每个斜率都是该步起点处的 $-k·y$，每一步加上 $h·f$。</translation>
    </message>
    <message>
        <source>Make the ball come to rest at 7 s.</source>
        <translation>让小球在 7 s 时静止下来。</translation>
    </message>
    <message>
        <source>Solve $(1 + e)/(1 - e) = 7$ for $e$.</source>
        <translation>由 $(1 + e)/(1 - e) = 7$ 解出 $e$。</translation>
    </message>
    <message>
        <source>A flock shows the two ways to describe a flow.

- Follow the ringed bird. That is the **Lagrangian** view, and the view of particles. Its speed is always %1 m/s.
- Watch the square, whoever flies through it. That is the **Eulerian** view, and the view of a grid.

The first chart has the velocity along x in both views.</source>
        <translation>鸟群展示了描述流动的两种方式。

- 跟随带圆圈的那只鸟。这是**拉格朗日**观点，也就是粒子的观点。它的速率始终是 %1 m/s。
- 盯住方框，不管谁飞过它。这是**欧拉**观点，也就是网格的观点。

第一张图给出两种观点下沿 x 方向的速度。</translation>
    </message>
    <message>
        <source>There are two cures for numerical diffusion: more cells, and a better advection.</source>
        <translation>对付数值扩散有两种办法：更多的网格单元，以及更好的平流算法。</translation>
    </message>
    <message>
        <source>Keep more than 0.2 of the 0.25 J/kg for 5 s, with at most 48 cells a side. Now %1 J/kg is left.</source>
        <translation>能量最初为 0.25 J/kg。在每边单元数不超过 48 的条件下，使它在 5 s 后仍大于 0.2 J/kg。现在剩下 %1 J/kg。</translation>
    </message>
    <message>
        <source>More cells alone help too little.</source>
        <translation>只增加单元数，帮助太小。</translation>
    </message>
    <message>
        <source>Advection of second order estimates its own error, and takes it out.</source>
        <translation>二阶平流会估计自身的误差，并把它扣除。</translation>
    </message>
    <message>
        <source>A grid suits a flow past a body: the cells inside the body are simply closed. The pressure on its sides then gives the force.

This wing is symmetric, so at first it has no lift. After 2 s it is tilted by 8°, and turns the air downwards. After 5 s it is tilted too far, and the flow breaks away.</source>
        <translation>网格适合绕物体的流动：把物体内部的单元封闭即可。物体各面上的压强就给出了力。

这个机翼是对称的，所以起初没有升力。2 s 后它倾斜 8°，使空气向下偏转。5 s 后它倾斜过度，气流发生分离。</translation>
    </message>
    <message>
        <source>With no drag, find a starting height of more than 1 m from which the ball touches the floor at exactly 1002 s. It is then at %3 m.</source>
        <translation>在没有阻力的情况下，找一个大于 1 m 的初始高度，使小球恰好在 1002 s 时触地。现在那一刻它在 %3 m 处。</translation>
    </message>
    <message>
        <source>The ball lands after one fall, after three, after five, and so on.</source>
        <translation>小球在经过 1 倍、3 倍、5 倍……下落时间后落地。</translation>
    </message>
    <message>
        <source>1002 s is 501 falls of 2 s. From which height does a fall take 2 s?</source>
        <translation>1002 s 是 2 s 下落时间的 501 倍。从多高处下落需要 2 s？</translation>
    </message>
    <message>
        <source>Only the screen with 144 frames a second is left. The loop still takes one tick in each frame.</source>
        <translation>现在只剩下每秒 144 帧的屏幕。循环仍然每帧走一个时间步。</translation>
    </message>
    <message>
        <source>Find the step at which the ball moves 0.4 m in a second. It now moves %1 m.</source>
        <translation>找出使小球每秒移动 0.4 m 的步长。现在它移动 %1 m。</translation>
    </message>
    <message>
        <source>The ticks of one second must add up to one second. A field takes a fraction as you type it.</source>
        <translation>一秒内的各时间步加起来必须正好是一秒。输入框里可以直接输入分数。</translation>
    </message>
    <message>
        <source>Change the temperature by 0.01 at most. The first ball now ends at x = %2 m.</source>
        <translation>把温度改变一点，不超过 0.01。现在第一个小球最后在 x = %2 m 处。</translation>
    </message>
    <message>
        <source>Type the number into the field. The slider moves it too far.</source>
        <translation>请在输入框中输入数值。用滑块调节，变化幅度太大。</translation>
    </message>
    <message>
        <source>Write your own integrator</source>
        <translation>编写自己的积分器</translation>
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
        <translation>积分器就是走一步的那段代码。下面是一个完整的积分器：
```
v += F/m * dt
x += v * dt
```
- `x` 和 `v` 是状态，代码会改变它们。
- `F` 是这一步开始时的力，`m` 是质量。
- `dt` 是步长。

Korak 一遍遍地调用它。这里它推动弹簧上的物体，旁边是精确解。</translation>
    </message>
    <message>
        <source>Be the computer for one step. The force is $F = -k·x$, with k = %1 N/m. The mass of 1 kg starts at rest at x = %2 m, and `dt` is 0.5 s.
```
v += F/m * dt
x += v * dt
```</source>
        <translation>请你代替计算机算一步。力是 $F = -k·x$，其中 k = %1 N/m。1 kg 的物体从 x = %2 m 处由静止开始，`dt` 为 0.5 s。
```
v += F/m * dt
x += v * dt
```</translation>
    </message>
    <message>
        <source>The second line already uses the *new* velocity, %3 m/s.</source>
        <translation>第二行用的已经是*新的*速度，即 %3 m/s。</translation>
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
        <translation>最常见的疏忽是漏掉 `dt`。步长为 0.1 s，真实周期是 6.28 s。这段代码会怎样？
```
v += F/m
x += v * dt
```</translation>
    </message>
    <message>
        <source>It blows up at once</source>
        <translation>立刻发散</translation>
    </message>
    <message>
        <source>It would with a much longer step. Here it moves smoothly, which is what makes the slip hard to see.</source>
        <translation>步长大得多时才会这样。这里运动很平滑，正因如此这个疏忽才难以发现。</translation>
    </message>
    <message>
        <source>It swings too fast</source>
        <translation>振动得太快</translation>
    </message>
    <message>
        <source>The force acts ten times too strongly, as if the spring were ten times as stiff. The period is %1 s, and it changes with the step.</source>
        <translation>力的作用是应有的十倍，就像弹簧的劲度系数变成了十倍。周期是 %1 s，而且随步长变化。</translation>
    </message>
    <message>
        <source>It swings too slowly</source>
        <translation>振动得太慢</translation>
    </message>
    <message>
        <source>Leaving out a factor of 0.1 makes each kick larger, not smaller.</source>
        <translation>漏掉因子 0.1，每次的速度增量会变大，而不是变小。</translation>
    </message>
    <message>
        <source>This code has no slip, and yet its spring swings ever wider. Edit it: the charts follow as you type.</source>
        <translation>这段代码没有疏忽，弹簧的振幅却越来越大。修改它吧：图表会随着你的输入而变化。</translation>
    </message>
    <message>
        <source>Keep the energy between 0.45 J and 0.55 J. It now lies between %1 J and %2 J.</source>
        <translation>使能量保持在 0.45 J 与 0.55 J 之间。现在它在 %1 J 与 %2 J 之间。</translation>
    </message>
    <message>
        <source>Nothing needs to be added.</source>
        <translation>不需要添加任何东西。</translation>
    </message>
    <message>
        <source>Let the second line use what the first has just computed.</source>
        <translation>让第二行使用第一行刚算出的结果。</translation>
    </message>
    <message>
        <source>A better method asks for the force at other places. `accel(x, v)` gives the acceleration at any state. This is Verlet&apos;s method:
```
v += a * dt/2
x += v * dt
v += accel(x, v) * dt/2
```
How do you know that your code is right? Measure its **order**. Halving the step cuts this error from %1 m to %2 m: to a quarter, as second order must.</source>
        <translation>更好的方法还会在别的位置求力。`accel(x, v)` 给出任意状态下的加速度。这是 Verlet 方法：
```
v += a * dt/2
x += v * dt
v += accel(x, v) * dt/2
```
怎么知道代码是对的？测量它的**阶数**。步长减半，这个误差从 %1 m 降到 %2 m：变为四分之一，二阶方法正应如此。</translation>
    </message>
    <message>
        <source>Now write one yourself. Verlet&apos;s method, the midpoint method and RK4 will all do.</source>
        <translation>现在自己写一个。Verlet 方法、中点法或 RK4 都可以。</translation>
    </message>
    <message>
        <source>Keep the error below 0.02 m, with the same step. It now reaches %1 m.</source>
        <translation>在步长不变的情况下，使误差小于 0.02 m。现在它达到 %1 m。</translation>
    </message>
    <message>
        <source>Give half of the kick before the move, and half after it.</source>
        <translation>速度增量的一半在移动之前加，另一半在移动之后加。</translation>
    </message>
    <message>
        <source>The second half needs the force at the new place: `accel(x, v)`.</source>
        <translation>后一半需要新位置处的力：`accel(x, v)`。</translation>
    </message>
    <message>
        <source>Then put 8000 balls into a box of the same density, and see that a tick takes about 8 times as long, not 64.</source>
        <translation>然后在保持密度不变的情况下，往盒子里放 8000 个小球，看看一个时间步的耗时约为原来的 8 倍，而不是 64 倍。</translation>
    </message>
    <message>
        <source>The box is a cube. By what factor must its side grow, for 8 times the volume?</source>
        <translation>盒子是立方体。体积要变为 8 倍，边长应变为几倍？</translation>
    </message>
    <message>
        <source>Let the block spin steadily for 2.5 s, and still turn over before the end.</source>
        <translation>让物块平稳地转 2.5 s，并且仍在结束前翻转。</translation>
    </message>
    <message>
        <source>The wobble grows by the same factor in each second. So each tenth of it buys the same delay.</source>
        <translation>扰动每秒按同样的倍数增长。所以它每减小到十分之一，翻转就推迟同样长的时间。</translation>
    </message>
    <message>
        <source>With no wobble at all, it never turns over.</source>
        <translation>完全没有扰动时，它永远不会翻转。</translation>
    </message>
    <message>
        <source>Keep the error below 0.000001 m without changing the step. It now reaches %3 m.</source>
        <translation>不改变步长，使误差小于 0.000001 m。现在它达到 %3 m。</translation>
    </message>
    <message>
        <source>RK4 is exact on a parabola. All of its error here comes from bouncing too late.</source>
        <translation>RK4 对抛物线是精确的。这里的误差全部来自反弹得太晚。</translation>
    </message>
    <message>
        <source>With 60 nodes, keep the stretch at 0.8 s below 0.01 by iterations alone. It is now %1.</source>
        <translation>用 60 个质点，只靠迭代使 0.8 s 时的伸长率小于 0.01。现在是 %1。</translation>
    </message>
    <message>
        <source>One pass carries a correction only a few links along the rope.</source>
        <translation>一遍只能把修正沿绳子传过几节。</translation>
    </message>
    <message>
        <source>It takes hundreds of iterations.</source>
        <translation>需要几百次迭代。</translation>
    </message>
    <message>
        <source>Springs are right where the stretch is what we came to see. This slinky is 30 coils and the springs between them, and nothing tells it to walk.

It takes a stair in about the time that a wave needs to run along it, $\sqrt{M/K} ≈ 0.63$ s. After 3 s it has reached stair %1. Its coils are hard, so the step is only 0.1 ms.</source>
        <translation>如果要看的正是伸长，用弹簧就对了。这个彩虹圈由 30 个圈和圈间的弹簧组成，没有任何指令让它行走。

它下一级台阶的时间，大约就是波沿它传播一趟的时间，即 $\sqrt{M/K} ≈ 0.63$ s。3 s 后它到达第 %1 级。圈很硬，所以步长只有 0.1 ms。</translation>
    </message>
    <message>
        <source>Give the Moon the least speed at which it escapes, or up to 1% more.</source>
        <translation>给月球能够逃逸的最小速率，至多可以大 1%。</translation>
    </message>
    <message>
        <source>The speed of escape is $\sqrt{2G·(m_1 + m_2)/r}$, measured from the Earth.</source>
        <translation>相对于地球的逃逸速度是 $\sqrt{2G·(m_1 + m_2)/r}$。</translation>
    </message>
    <message>
        <source>That is 1497 m/s. The Earth already moves the other way at 13 m/s.</source>
        <translation>也就是 1497 m/s。地球已经在以 13 m/s 朝相反方向运动。</translation>
    </message>
    <message>
        <source>Find a positive k at which Dormand–Prince is the cheaper one. It evaluates f %1 times, and Radau %2 times.</source>
        <translation>找一个正的 k，使 Dormand–Prince 的计算量更小。它对 f 求值 %1 次，Radau 求值 %2 次。</translation>
    </message>
    <message>
        <source>The problem is stiff only while the pull is much faster than the cosine.</source>
        <translation>只有当拉回的速度远快于余弦的变化时，问题才是刚性的。</translation>
    </message>
    <message>
        <source>Threads and locks</source>
        <translation>线程与锁</translation>
    </message>
    <message>
        <source>A **thread** is a part of a program that runs beside the others. Here three share the balls on a ring:
- the mover advances each ball;
- the collider lets neighbours bounce;
- the painter draws them.

Each reads a ball, works on its own copy, and writes the whole ball back. The strip shows who works in each slice of time. The threads are only simulated, and take turns by lot, so you can step through a race and rewind it.</source>
        <translation>**线程**是程序中与其他部分同时运行的一部分。这里三个线程共用圆环上的小球：
- 移动线程推进每个小球；
- 碰撞线程让相邻的小球弹开；
- 绘制线程把它们画出来。

每个线程读取一个小球，在自己的副本上操作，再把整个小球写回。条带显示每个时间片里谁在工作。这些线程只是模拟的，按抽签轮流执行，所以你可以单步查看一次竞争，也可以回退。</translation>
    </message>
    <message>
        <source>The code of each thread is right: a move changes no velocity, and a collision keeps the momentum. The total momentum starts at 0. What does it do when the three run together?</source>
        <translation>每个线程的代码都是对的：移动不改变速度，碰撞保持动量守恒。总动量起初为 0。三个线程一起运行时，它会怎样？</translation>
    </message>
    <message>
        <source>It stays at 0</source>
        <translation>保持为 0</translation>
    </message>
    <message>
        <source>It would if each piece of work were done in one go. But another thread can write between a read and its write.</source>
        <translation>如果每项工作都一气呵成，确实如此。但在读取和写回之间，别的线程可能写入。</translation>
    </message>
    <message>
        <source>It jumps now and then</source>
        <translation>不时发生跳变</translation>
    </message>
    <message>
        <source>The mover reads a ball, the collider changes its velocity, and the mover writes the old velocity back. Half of a collision is gone. By the end, %1 updates have been lost.</source>
        <translation>移动线程读取小球，碰撞线程改变了它的速度，移动线程又把旧速度写了回去。半次碰撞就这样没了。到结束时丢失了 %1 次更新。</translation>
    </message>
    <message>
        <source>It drifts slowly, by rounding</source>
        <translation>因舍入而缓慢漂移</translation>
    </message>
    <message>
        <source>Rounding changes the sixteenth digit. Here whole velocities are overwritten.</source>
        <translation>舍入只改变第十六位数字。这里被覆盖的是整个速度。</translation>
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
        <translation>现在每个小球都有一把**锁**。线程在读取前取得锁，写回后释放：
```
lock(ball)
copy = ball
copy.x += copy.v * dt
ball = copy
unlock(ball)
```
条带显示每个线程持有哪些锁。丢失的更新：%1。代价是等待：移动线程现在完成 %2 轮，而原来是 %3 轮。</translation>
    </message>
    <message>
        <source>With locks</source>
        <translation>有锁</translation>
    </message>
    <message>
        <source>Without locks</source>
        <translation>无锁</translation>
    </message>
    <message>
        <source>The collider needs two locks, and takes the lower number first. The painter needs all four. Somebody rewrites it to take them from the highest number down. What changes?</source>
        <translation>碰撞线程需要两把锁，先取编号小的。绘制线程需要全部四把。有人把绘制线程改成从最大的编号往下取。会有什么变化？</translation>
    </message>
    <message>
        <source>Nothing: it takes the same locks</source>
        <translation>没有变化：取的还是那些锁</translation>
    </message>
    <message>
        <source>It does, but not at once. While it holds some, another thread can take one of the rest.</source>
        <translation>是那些锁，但不是同时取得的。它持有其中几把时，别的线程可以取走其余的某一把。</translation>
    </message>
    <message>
        <source>Updates are lost again</source>
        <translation>更新又会丢失</translation>
    </message>
    <message>
        <source>Every read and write is still under a lock, so none is lost.</source>
        <translation>每次读写仍然都在锁的保护之下，所以不会丢失。</translation>
    </message>
    <message>
        <source>Sooner or later everything stops</source>
        <translation>迟早一切都会停住</translation>
    </message>
    <message>
        <source>The collider holds one ball and waits for the next, which the painter holds while it waits for the first. Neither gives way. This is a **deadlock**. The cure is one order for all.</source>
        <translation>碰撞线程持有一个小球并等待下一个，而绘制线程持有那一个并等待前一个。谁也不让。这就是**死锁**。解决办法是所有线程都按同一顺序取锁。</translation>
    </message>
    <message>
        <source>Better still is to share nothing that changes. The mover and the collider hand the next state to each other, and then publish a copy that nobody will change again: a **snapshot**.

The painter takes the latest one and needs no lock. It paints %1 pictures, against %2 with locks. Korak&apos;s own solver and window work this way.</source>
        <translation>更好的办法是不共用任何会变化的东西。移动线程和碰撞线程把下一个状态互相传递，然后发布一份再也不会被改动的副本：**快照**。

绘制线程取最新的快照，不需要锁。它画了 %1 幅画面，而用锁时是 %2 幅。Korak 自己的求解器和窗口就是这样工作的。</translation>
    </message>
    <message>
        <source>With snapshots</source>
        <translation>用快照</translation>
    </message>
    <message>
        <source>A race depends on luck. Change the seed, and see the losses come at other times; change it back, and the same race returns. A real program gives you no such second look.</source>
        <translation>竞争全凭运气。改变随机种子，丢失就发生在别的时刻；改回去，同一次竞争又会重现。真实的程序可不会让你再看一遍。</translation>
    </message>
    <message>
        <source>Lose no update, and paint more than 500 pictures. Now %1 are lost, and %2 are painted.</source>
        <translation>不丢失任何更新，并画出 500 幅以上的画面。现在丢失 %1 次，画了 %2 幅。</translation>
    </message>
    <message>
        <source>Locks save the updates, but make the painter wait.</source>
        <translation>锁保住了更新，却让绘制线程等待。</translation>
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
        <translation>在程序里，两种欧拉方法是同样的两行。这个顺序给出 %1 m：
```
x += v * dt
v += F/m * dt
```
而这个顺序给出 %2 m：
```
v += F/m * dt
x += v * dt
```
屏幕上的两个算例正是这些代码。</translation>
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
        <translation>现在力是 %1 N。质量仍是 1 kg，程序仍走十步，每步 1 s。按两种顺序，物体最后各在哪里？</translation>
    </message>
    <message>
        <source>The first order adds up 0 + 1 + … + 9 = 45 times $a·h^2$, and the second 1 + 2 + … + 10 = 55 times.</source>
        <translation>第一种顺序累加出 $a·h^2$ 的 0 + 1 + … + 9 = 45 倍，第二种是 1 + 2 + … + 10 = 55 倍。</translation>
    </message>
    <message>
        <source>Then go the other way. Find a step above 0.01 at which the energy of semi-implicit Euler stays within 1% of its 0.5 J. It now reaches %1 J.</source>
        <translation>然后反过来。找一个大于 0.01 的步长，使半隐式欧拉方法的能量与 0.5 J 相差不超过 1%。现在它达到 %1 J。</translation>
    </message>
    <message>
        <source>The wobble of the energy is proportional to the step.</source>
        <translation>能量的波动与步长成正比。</translation>
    </message>
    <message>
        <source>Its share of the energy is about $h·ω/2$.</source>
        <translation>它占能量的比例约为 $h·ω/2$。</translation>
    </message>
    <message>
        <source>The cure for tunnelling is to test a body&apos;s *whole way* during the tick, and not only its end. These drops fall at %1 m/s, and the umbrella has no thickness at all. Yet none gets through.

Drag the umbrella while it rains.</source>
        <translation>解决穿透的办法是检查物体在一个时间步内的*整段路径*，而不只是终点。这些雨滴以 %1 m/s 下落，雨伞完全没有厚度，却没有一滴能穿过去。

下雨时拖动雨伞试试。</translation>
    </message>
    <message>
        <source>End the jitter with a rest speed below 1.5 m/s. There are %1 bounces by 4 s, and %2 by 6 s.</source>
        <translation>用小于 1.5 m/s 的静止阈值消除抖动。到 4 s 时弹跳了 %1 次，到 6 s 时是 %2 次。</translation>
    </message>
    <message>
        <source>Gravity adds $g·h$ to the speed in each tick. The rest speed must be about twice that.</source>
        <translation>重力在每个时间步使速率增加 $g·h$。静止阈值必须约为它的两倍。</translation>
    </message>
    <message>
        <source>Waves, and the largest step of a grid</source>
        <translation>波与网格允许的最大步长</translation>
    </message>
    <message>
        <source>A computer keeps a string as a row of points, $Δx$ apart. Each point is pulled towards the mean of its two neighbours, and knows of no other.

Nothing in this rule speaks of travelling. Yet the hump runs at the speed $c$, and comes back from the fixed end upside down: after 1 s the middle is at %1 m.</source>
        <translation>计算机把弦存成一排相距 $Δx$ 的点。每个点被拉向两个邻点的平均位置，对其他点一无所知。

这条规则完全没有提到传播。可是凸起却以速度 $c$ 前进，并从固定端倒转着返回：1 s 后中点位于 %1 m。</translation>
    </message>
    <message>
        <source>In one step, news travels from a point to its neighbours and no farther. So the grid has a top speed, $Δx/h$. If the true wave is faster, the method cannot know what it would need to know.

The ratio $C$ of the two speeds is the **Courant number**. The same limit follows from stability: the fastest vibration is a zigzag with $ω ≈ 2c/Δx$, and Verlet needs $h·ω ≤ 2$.</source>
        <translation>在一步之内，信息只能从一个点传到它的邻点，不能更远。所以网格有一个最高速度 $Δx/h$。如果真实的波更快，方法就无从得知它需要知道的东西。

这两个速度之比 $C$ 就是**库朗数**。由稳定性也能得到同样的界限：最快的振动是 $ω ≈ 2c/Δx$ 的锯齿形振动，而 Verlet 方法要求 $h·ω ≤ 2$。</translation>
    </message>
    <message>
        <source>A string of 1 m has %1 points, with both ends. Waves run along it at %2 m/s. What is the longest step that the grid allows?</source>
        <translation>一根 1 m 长的弦连同两端共有 %1 个点。波以 %2 m/s 沿弦传播。网格允许的最长步长是多少？</translation>
    </message>
    <message>
        <source>There is one gap fewer than there are points, and the step is the time in which the wave crosses one gap.</source>
        <translation>间隔数比点数少一，步长就是波通过一个间隔所用的时间。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The string is plucked by 0.1 m. After 2 s a true string is exactly back in that shape. One run has $C = 1$, right at the limit, and the other a step ten times shorter. Which comes closer?</source>
        <translation>把弦拨开 0.1 m。2 s 后真实的弦恰好回到这个形状。一个算例取 $C = 1$，正好在界限上；另一个的步长只有它的十分之一。哪个更接近？</translation>
    </message>
    <message>
        <source>The one with the short step</source>
        <translation>步长短的那个</translation>
    </message>
    <message>
        <source>It follows the row of points well. But on that row short waves are too slow, so the corner blurs and reaches only %2 m.</source>
        <translation>它很好地跟随了这排点的运动。但在这排点上短波走得太慢，于是尖角变钝，只达到 %2 m。</translation>
    </message>
    <message>
        <source>The one at the limit</source>
        <translation>在界限上的那个</translation>
    </message>
    <message>
        <source>At $C = 1$ each value moves on by exactly one point in each step, as on the true string. It gives %1 m, and the short step %2 m.</source>
        <translation>当 $C = 1$ 时，每个值每步恰好前移一个点，和真实的弦一样。这个算例给出 %1 m，而短步长给出 %2 m。</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>两者一样好</translation>
    </message>
    <message>
        <source>They give %1 m and %2 m. The error of the step and that of the grid have opposite signs, and cancel only at the limit.</source>
        <translation>它们给出 %1 m 和 %2 m。步长的误差与网格的误差符号相反，只有在界限上才恰好抵消。</translation>
    </message>
    <message>
        <source>Now the second run has $C = 1.001$. For a while it looks as good as the first. But each step multiplies the zigzag by about 1.04, and at the end nothing else is left.

The limit is sharp: the best step and a useless one lie a thousandth apart.</source>
        <translation>现在第二个算例取 $C = 1.001$。起初它看上去和第一个一样好。但每一步都把锯齿放大到原来的约 1.04 倍，到最后就只剩下锯齿了。

界限十分分明：最好的步长和毫无用处的步长只相差千分之一。</translation>
    </message>
    <message>
        <source>For a sharper picture the string now has 81 points, and it explodes. Twice the points cost *four* times the work; in three dimensions, halving $Δx$ costs 16 times.</source>
        <translation>为了让图像更清晰，弦现在有 81 个点，结果发散了。点数加倍，工作量变为*四*倍；在三维中，$Δx$ 减半，工作量变为 16 倍。</translation>
    </message>
    <message>
        <source>Make it stable again, with a step of more than 0.01 s.</source>
        <translation>让它恢复稳定，步长要大于 0.01 s。</translation>
    </message>
    <message>
        <source>Here $Δx$ is 1/80 m, and $c$ is 1 m/s.</source>
        <translation>这里 $Δx$ 是 1/80 m，$c$ 是 1 m/s。</translation>
    </message>
    <message>
        <source>Find a drag at which, after 0.8 s, the light ball is half a metre or more above the heavy one. They are now at %3 m and %4 m.</source>
        <translation>找一个阻力系数，使 0.8 s 后轻球比重球至少高半米。现在它们分别在 %3 m 和 %4 m 处。</translation>
    </message>
    <message>
        <source>The drag is a force, the same for both at the same speed. The acceleration is that force divided by the mass.</source>
        <translation>阻力是一种力，速率相同时对两球一样大。加速度是这个力除以质量。</translation>
    </message>
    <message>
        <source>Try a drag near 1 kg/s.</source>
        <translation>试试 1 kg/s 左右的阻力系数。</translation>
    </message>
    <message>
        <source>No remedy</source>
        <translation>两者都不用</translation>
    </message>
    <message>
        <source>Hot smoke rises and curls. Advection of first order wears the curls away, and their energy with them.</source>
        <translation>热烟上升，卷起许多小涡。一阶平流会抹平这些小涡，它们的能量也随之损失。</translation>
    </message>
    <message>
        <source>Let the flow have more than 0.035 J/kg after 6 s. It now has %1 J/kg.</source>
        <translation>使流动在 6 s 后的能量大于 0.035 J/kg。现在是 %1 J/kg。</translation>
    </message>
    <message>
        <source>What saved the vortex saves the curls too.</source>
        <translation>前面保住大涡的办法，也能保住这些小涡。</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Show as code…</source>
        <translation>显示为代码…</translation>
    </message>
    <message>
        <source>%1 as code</source>
        <translation>%1的代码</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>用文字名称</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as a program…</source>
        <translation>导出为程序…</translation>
    </message>
    <message>
        <source>The exported program prints this run&apos;s table. Choose its language above; Python is the default.</source>
        <translation>导出的程序会打印此算例的表格。请在上方选择语言，默认为 Python。</translation>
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
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Handout or worksheet…</source>
        <translation>讲义或习题单…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>动画…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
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
        <translation>数值接近零时一步中允许的误差。“自动”表示取与容差相同的数。</translation>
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
        <translation>事件驱动</translation>
    </message>
    <message>
        <source>Predicts the next collision and follows a formula until then.</source>
        <translation>预测下一次碰撞，在此之前按公式运动。</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>显式欧拉</translation>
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
        <translation>位置 Verlet（显式）</translation>
    </message>
    <message>
        <source>Keeps the previous position in place of a velocity.</source>
        <translation>也称显式 Verlet：保存上一个位置来代替速度。</translation>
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
    <message>
        <source>An implicit step would have %1 unknowns here, and the limit is %2.</source>
        <translation>此处隐式步将有 %1 个未知数，而上限是 %2。</translation>
    </message>
    <message>
        <source>Yoshida</source>
        <translation>Yoshida</translation>
    </message>
    <message>
        <source>Three Verlet steps, the middle one backwards, whose errors cancel to fourth order.</source>
        <translation>三个 Verlet 步，中间一步向后，误差相互抵消，达到四阶。</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>隐式欧拉</translation>
    </message>
    <message>
        <source>Steps with the slope at the end of the step, which Newton&apos;s method finds.</source>
        <translation>用步末的斜率前进，该斜率由牛顿法求出。</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>梯形法</translation>
    </message>
    <message>
        <source>Implicit: the mean of the slopes at both ends of the step.</source>
        <translation>隐式方法：取一步两端斜率的平均值。</translation>
    </message>
    <message>
        <source>Step doubling</source>
        <translation>步长折半法</translation>
    </message>
    <message>
        <source>Compares one Euler step with two half steps, and halves or doubles the step.</source>
        <translation>自适应欧拉方法：比较一个欧拉步与两个半步，再将步长减半或加倍。</translation>
    </message>
    <message>
        <source>Radau</source>
        <translation>Radau</translation>
    </message>
    <message>
        <source>Radau IIA: implicit and adaptive, for stiff equations.</source>
        <translation>Radau IIA：隐式且自适应，适用于刚性方程。</translation>
    </message>
    <message>
        <source>Resting and sliding contacts need a fixed step.</source>
        <translation>静止和滑动接触需要固定步长。</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Position-based: moves the nodes until the links have their lengths. It ignores the stiffness.</source>
        <translation>基于位置：移动质点，直到各连杆恢复原长。不考虑劲度系数。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How many times each step goes through all the links.</source>
        <translation>每一步遍历所有连杆的次数。</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>时间步进</translation>
    </message>
    <message>
        <source>Moves every ball by one step, then finds the contacts and resolves them.</source>
        <translation>把每个小球移动一步，再查找接触并加以处理。</translation>
    </message>
    <message>
        <source>Particles (PBF)</source>
        <translation>粒子（PBF）</translation>
    </message>
    <message>
        <source>Position Based Fluids: moves the particles apart until they are no denser than water.</source>
        <translation>基于位置的流体：把粒子推开，直到其密度不超过水。</translation>
    </message>
    <message>
        <source>How many times each step corrects the densities.</source>
        <translation>每一步修正密度的次数。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The share of its neighbours&apos; velocity that a particle takes on in each step (XSPH).</source>
        <translation>粒子每一步吸收邻居速度的比例（XSPH）。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Keeps the velocity on a staggered grid, and finds the pressure that leaves it no divergence.</source>
        <translation>把速度存放在交错网格上，并求出使其散度为零的压强。</translation>
    </message>
    <message>
        <source>FLIP share</source>
        <translation>FLIP 比例</translation>
    </message>
    <message>
        <source>In a dam, 1 gives the particles only the grid&apos;s change of velocity, and 0 the velocity itself (PIC).</source>
        <translation>在溃坝中，1 表示只把网格速度的变化量传给粒子，0 表示传递速度本身（PIC）。</translation>
    </message>
    <message>
        <source>Hybrid (MPM)</source>
        <translation>混合（MPM）</translation>
    </message>
    <message>
        <source>The material point method: from the particles to a grid, and back.</source>
        <translation>物质点方法：从粒子到网格，再回到粒子。</translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation>声速</translation>
    </message>
    <message>
        <source>In a dam&apos;s water. “auto” is ten times the speed of a fall from the top of the column.</source>
        <translation>溃坝中水的声速。“自动”为从水柱顶端落下所达速率的十倍。</translation>
    </message>
    <message>
        <source>Finds each bird&apos;s neighbours on a grid, then turns and moves all birds by one step.</source>
        <translation>在网格上找出每只鸟的邻居，然后让所有鸟转向并前进一步。</translation>
    </message>
    <message>
        <source>Moves every drop by one step, then finds those that have landed.</source>
        <translation>将每个雨滴移动一步，然后找出已落下的雨滴。</translation>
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
    <name>Network</name>
    <message>
        <source>Last node&apos;s x</source>
        <translation>末端质点的 x</translation>
    </message>
    <message>
        <source>Last node&apos;s height</source>
        <translation>末端质点高度</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸长率</translation>
    </message>
    <message>
        <source>First node&apos;s height</source>
        <translation>首端质点高度</translation>
    </message>
    <message>
        <source>One node in %1 along each line is drawn</source>
        <translation>每条线上每 %1 个质点绘制一个</translation>
    </message>
    <message>
        <source>this node is pinned: pick another</source>
        <translation>此质点已固定：请选择其他质点</translation>
    </message>
    <message>
        <source>spring to node %1</source>
        <translation>连向质点 %1 的弹簧</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Predict, as if there were no links</source>
        <translation>预测：假设没有连杆</translation>
    </message>
    <message>
        <source>Projection %1</source>
        <translation>第 %1 次投影</translation>
    </message>
    <message>
        <source>link to node %1</source>
        <translation>连向质点 %1 的连杆</translation>
    </message>
    <message>
        <source>This makes %1 nodes, and the limit is %2.</source>
        <translation>这样会有 %1 个质点，而上限是 %2。</translation>
    </message>
    <message>
        <source>There is no node %1 to pin. The nodes are numbered from 1 to %2.</source>
        <translation>没有可固定的质点 %1。质点编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>The springs are too weak to hang from.</source>
        <translation>弹簧太弱，无法悬挂。</translation>
    </message>
    <message>
        <source>Node mass</source>
        <translation>质点质量</translation>
    </message>
    <message>
        <source>Of each spring between neighbours.</source>
        <translation>相邻质点间每根弹簧的劲度系数。</translation>
    </message>
    <message>
        <source>Pinned nodes</source>
        <translation>固定的质点</translation>
    </message>
    <message>
        <source>The numbers of the nodes that are held still, counted from 1 and row by row.</source>
        <translation>保持不动的质点编号，从 1 开始逐行计数。</translation>
    </message>
    <message>
        <source>First node</source>
        <translation>首端质点</translation>
    </message>
    <message>
        <source>Where the first node starts.</source>
        <translation>首端质点的初始位置。</translation>
    </message>
    <message>
        <source>Last node</source>
        <translation>末端质点</translation>
    </message>
    <message>
        <source>Where the last node starts. The others lie evenly between, with the springs at rest.</source>
        <translation>末端质点的初始位置。其余质点均匀分布其间，弹簧处于原长。</translation>
    </message>
    <message>
        <source>Starts hanging</source>
        <translation>初始悬垂</translation>
    </message>
    <message>
        <source>The rope starts straight down from its first node, already stretched by its own weight.</source>
        <translation>绳子起初从首端质点竖直垂下，已被自重拉长。</translation>
    </message>
    <message>
        <source>Drawn as a coil</source>
        <translation>画成螺旋</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>质点数</translation>
    </message>
    <message>
        <source>How many masses the rope has.</source>
        <translation>绳子的质点个数。</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳子</translation>
    </message>
    <message>
        <source>A chain of masses and springs.</source>
        <translation>由质点和弹簧组成的链。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The rows of nodes follow each other in y and z.</source>
        <translation>各行质点沿 y 和 z 依次排列。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Each row runs along x and has this many nodes.</source>
        <translation>每行沿 x 方向，含有这么多个质点。</translation>
    </message>
    <message>
        <source>The air&apos;s velocity along z. It acts through the drag.</source>
        <translation>空气沿 z 的速度，通过阻力起作用。</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>The stiffness of the diagonal springs, as a share of the main one.</source>
        <translation>对角弹簧的劲度系数与主弹簧之比。</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>The stiffness of the springs that skip a node, as a share of the main one.</source>
        <translation>隔一个质点相连的弹簧的劲度系数与主弹簧之比。</translation>
    </message>
    <message>
        <source>Sphere&apos;s radius</source>
        <translation>球的半径</translation>
    </message>
    <message>
        <source>Sphere&apos;s centre</source>
        <translation>球心</translation>
    </message>
    <message>
        <source>Where the sphere stands.</source>
        <translation>球所在的位置。</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>A grid of masses with structural, shear and bending springs.</source>
        <translation>带结构、剪切和弯曲弹簧的质点网格。</translation>
    </message>
    <message>
        <source>A smooth sphere that pushes nodes out like a stiff spring; 0 for none.</source>
        <translation>像硬弹簧一样把质点推出的光滑球体；0 表示没有。</translation>
    </message>
    <message>
        <source>Last node&apos;s vertical velocity</source>
        <translation>末端质点竖直速度</translation>
    </message>
    <message>
        <source>coil %1 presses on it</source>
        <translation>第 %1 圈挤压它</translation>
    </message>
    <message>
        <source>The rope starts %1 m long, and cannot be shorter than its closed length.</source>
        <translation>绳子的初始长度为 %1 m，但它不能短于压并长度。</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>压并长度</translation>
    </message>
    <message>
        <source>The rope&apos;s length when all its coils touch. With 0 they pass through each other.</source>
        <translation>各圈全部贴紧时绳子的长度。为 0 时各圈可相互穿过。</translation>
    </message>
    <message>
        <source>Contact stiffness</source>
        <translation>接触劲度系数</translation>
    </message>
    <message>
        <source>How hard two coils that touch push each other apart. A stiffer contact needs a shorter step.</source>
        <translation>相互接触的两圈彼此推开的强度。接触越硬，所需步长越小。</translation>
    </message>
</context>
<context>
    <name>Orbits</name>
    <message>
        <source>Bodies %1 and %2 have met.</source>
        <translation>天体 %1 和 %2 相撞了。</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation</source>
        <translation>开普勒方程</translation>
    </message>
    <message>
        <source>an ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>a hyperbola</source>
        <translation>双曲线</translation>
    </message>
    <message>
        <source>a parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>the period, and the time less whole periods</source>
        <translation>周期，以及扣除整周期后的时间</translation>
    </message>
    <message>
        <source>Kepler&apos;s solution holds only for two bodies without softening.</source>
        <translation>开普勒解只适用于没有软化的两个天体。</translation>
    </message>
    <message>
        <source>Bodies %1 and %2 are at one point, where their force has no value. Move one, or set a softening.</source>
        <translation>天体 %1 和 %2 位于同一点，其间的力没有定义。请移动其中一个，或设置软化长度。</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Any number of bodies under their own gravity, in two or three dimensions.</source>
        <translation>任意数量的天体在相互引力下运动，可为二维或三维。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Each body&apos;s mass, and its position and velocity as two or three numbers. At the start they can be dragged too.</source>
        <translation>每个天体的质量，以及各用两个或三个数表示的位置和速度。在起点处也可拖动天体。</translation>
    </message>
    <message>
        <source>Constant of gravity</source>
        <translation>引力常量</translation>
    </message>
    <message>
        <source>G. The default is in SI units; with 1 a scenario has units of its own.</source>
        <translation>G。默认值采用国际单位制；取 1 时场景使用自己的单位。</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>软化长度</translation>
    </message>
    <message>
        <source>A length whose square is added to each squared distance, which tames close encounters.</source>
        <translation>该长度的平方会加到每个距离的平方上，以缓和近距离交会。</translation>
    </message>
    <message>
        <source>Bodies in a cluster</source>
        <translation>星团天体数</translation>
    </message>
    <message>
        <source>Above 0, a random cluster of mass 1 and radius 1 takes the place of the table.</source>
        <translation>大于 0 时，用质量为 1、半径为 1 的随机星团代替表格。</translation>
    </message>
    <message>
        <source>The two bodies meet at t = %1.</source>
        <translation>两个天体在 t = %1 时相撞。</translation>
    </message>
    <message>
        <source>Bodies %1 and %2 meet within the next step.</source>
        <translation>天体 %1 和 %2 将在下一步内相撞。</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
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
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>a list of length %1, each item a text</source>
        <translation>长度为 %1 的列表，每项为文本</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>Pendulum</name>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>双摆</translation>
    </message>
    <message>
        <source>One pendulum hanging from another: the simplest chaos.</source>
        <translation>一个摆挂在另一个摆下：最简单的混沌。</translation>
    </message>
    <message>
        <source>Jacobi&apos;s elliptic functions</source>
        <translation>雅可比椭圆函数</translation>
    </message>
    <message>
        <source>With damping the swing has no closed form.</source>
        <translation>有阻尼时，摆动没有解析解。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>A mass on a rod, at any swing.</source>
        <translation>杆端的重物，摆幅任意。</translation>
    </message>
    <message>
        <source>The initial angle from straight down. Degrees can be typed too: 90°.</source>
        <translation>相对于竖直向下方向的初始角度。也可输入度数：90°。</translation>
    </message>
    <message>
        <source>How fast the angle grows at the start.</source>
        <translation>开始时角度增大的快慢。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The length of the weightless rod.</source>
        <translation>轻杆的长度。</translation>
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
        <translation>算例 %1</translation>
    </message>
    <message>
        <source>line %1 of the text</source>
        <translation>文本第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>“%1” is typed with a Cyrillic letter, and only looks like the Latin “%2”.</source>
        <translation>“%1”是用西里尔字母输入的，只是看起来像拉丁字母“%2”。</translation>
    </message>
    <message>
        <source>“%1” is typed with a Latin letter, and only looks like the Cyrillic “%2”.</source>
        <translation>“%1”是用拉丁字母输入的，只是看起来像西里尔字母“%2”。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Only the built-in explicit methods with a fixed step are written as programs.</source>
        <translation>只有内置的定步长显式方法可以写成程序。</translation>
    </message>
    <message>
        <source>Programs are written for a point mass, the pendulums and typed equations.</source>
        <translation>只能为质点、摆和自己输入的方程写出程序。</translation>
    </message>
    <message>
        <source>A program has equal steps and no recorded inputs.</source>
        <translation>程序的步长必须相等，且不含已记录的输入。</translation>
    </message>
</context>
<context>
    <name>Rain</name>
    <message>
        <source>Drops that have landed</source>
        <translation>已落下的雨滴数</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>Drops that hit the umbrella</source>
        <translation>打到伞上的雨滴数</translation>
    </message>
    <message>
        <source>Wind at the umbrella</source>
        <translation>伞处的风速</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>雨滴</translation>
    </message>
    <message>
        <source>terminal speed</source>
        <translation>终端速度</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>雨滴数</translation>
    </message>
    <message>
        <source>How many drops are in the air at once.</source>
        <translation>同时在空中的雨滴数量。</translation>
    </message>
    <message>
        <source>The air&apos;s mean velocity along x. It acts through the drag.</source>
        <translation>空气沿 x 方向的平均速度，通过阻力起作用。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>The most by which the wind departs from its mean.</source>
        <translation>风速偏离其平均值的最大幅度。</translation>
    </message>
    <message>
        <source>c in the acceleration −c·u, where u is the velocity through the air.</source>
        <translation>加速度 −c·u 中的 c，其中 u 是相对空气的速度。</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>The width of the umbrella; 0 for none.</source>
        <translation>雨伞的宽度；0 表示没有伞。</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>The share of its speed with which a drop leaps off the umbrella. With 0 it ends there.</source>
        <translation>雨滴从伞上弹起时保留的速率比例。为 0 时雨滴止于伞面。</translation>
    </message>
    <message>
        <source>c₂ in the acceleration −c₂·u·|u|.</source>
        <translation>加速度 −c₂·u·|u| 中的 c₂。</translation>
    </message>
    <message>
        <source>A drop that lands starts again at this height.</source>
        <translation>落下的雨滴从此高度重新开始。</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Drops fall through gusts of wind, and splash on an umbrella.</source>
        <translation>雨滴穿过阵风落下，溅在伞上。</translation>
    </message>
    <message>
        <source>Three waves, together between −1 and 1</source>
        <translation>三个波，其和在 −1 与 1 之间</translation>
    </message>
    <message>
        <source>An umbrella of %1 m does not fit into a sky of %2 m by %3 m.</source>
        <translation>%1 m 宽的伞放不进 %2 m × %3 m 的天空。</translation>
    </message>
    <message>
        <source>State of drop %1</source>
        <translation>雨滴 %1 的状态</translation>
    </message>
    <message>
        <source>Weight and drag</source>
        <translation>重力与阻力</translation>
    </message>
    <message>
        <source>velocity through the air</source>
        <translation>相对空气的速度</translation>
    </message>
    <message>
        <source>Move every drop</source>
        <translation>移动每个雨滴</translation>
    </message>
    <message>
        <source>What it meets on the way</source>
        <translation>途中遇到什么</translation>
    </message>
    <message>
        <source>it hits the umbrella</source>
        <translation>打到伞上</translation>
    </message>
    <message>
        <source>it reaches the ground</source>
        <translation>到达地面</translation>
    </message>
    <message>
        <source>nothing: it falls on</source>
        <translation>没有遇到：继续下落</translation>
    </message>
    <message>
        <source>it leaps off</source>
        <translation>弹起</translation>
    </message>
    <message>
        <source>it starts again at the top</source>
        <translation>从顶部重新开始</translation>
    </message>
    <message>
        <source>terminal speed with the wind</source>
        <translation>含风速的终端速度</translation>
    </message>
</context>
<context>
    <name>RealTime</name>
    <message>
        <source>Slow the solver</source>
        <translation>减慢求解器</translation>
    </message>
    <message>
        <source>Slow the drawing</source>
        <translation>减慢绘制</translation>
    </message>
    <message>
        <source>Solver: %1 ticks/s, %2 s behind
moving %3 ms/s, colliding %4 ms/s</source>
        <translation>求解器：%1 步/s，落后 %2 s
移动 %3 ms/s，碰撞 %4 ms/s</translation>
    </message>
    <message>
        <source>Window: %1 frames/s
drawing %2 ms/s</source>
        <translation>窗口：%1 帧/s
绘制 %2 ms/s</translation>
    </message>
    <message>
        <source>+%1 ms a tick</source>
        <translation>每步 +%1 ms</translation>
    </message>
    <message>
        <source>+%1 ms a frame</source>
        <translation>每帧 +%1 ms</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>From t = %2 on, the error of “%1” is unknown, because the reference solution stopped. %3</source>
        <translation>从 t = %2 起无法给出“%1”的误差，因为参考解已停止。%3</translation>
    </message>
    <message>
        <source>From t = %2 on, the error of “%1” is unknown, because the numerical reference cannot be trusted to 1% of it.</source>
        <translation>从 t = %2 起无法给出“%1”的误差，因为数值参考解的精度达不到该误差的 1%。</translation>
    </message>
    <message>
        <source>At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.</source>
        <translation>从 t = %2 起的某些步中，“%1”的误差太小，数值参考解无法测出。</translation>
    </message>
    <message>
        <source>From t = %2 on, the error of “%1” means nothing: chaos has made its motion unrelated to the exact one.</source>
        <translation>从 t = %2 起，“%1”的误差不再有意义：混沌已使其运动与精确解毫不相关。</translation>
    </message>
</context>
<context>
    <name>Rigid</name>
    <message>
        <source>Angle turned</source>
        <translation>转过的角度</translation>
    </message>
    <message>
        <source>From the shape</source>
        <translation>由形状得出</translation>
    </message>
    <message>
        <source>centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>at rest on the floor</source>
        <translation>静止在地面上</translation>
    </message>
    <message>
        <source>Forces and their torques</source>
        <translation>力及其力矩</translation>
    </message>
    <message>
        <source>the torque is in the body&apos;s frame</source>
        <translation>力矩在物体坐标系中</translation>
    </message>
    <message>
        <source>Linear and angular acceleration</source>
        <translation>线加速度和角加速度</translation>
    </message>
    <message>
        <source>How the orientation changes</source>
        <translation>姿态如何变化</translation>
    </message>
    <message>
        <source>It holds only for a body with no torque and no floor.</source>
        <translation>仅适用于不受力矩且没有地面的物体。</translation>
    </message>
    <message>
        <source>a touching point and its impulse</source>
        <translation>接触点及其冲量</translation>
    </message>
    <message>
        <source>in the world&apos;s frame</source>
        <translation>在世界坐标系中</translation>
    </message>
    <message>
        <source>turned about the angular momentum</source>
        <translation>绕角动量转过的角度</translation>
    </message>
    <message>
        <source>Found two numbers. Give one for a turn about z, or three.</source>
        <translation>给出了两个数。请给出一个（绕 z 转动）或三个。</translation>
    </message>
    <message>
        <source>A quaternion of four zeros is no orientation. No turn at all is [1, 0, 0, 0].</source>
        <translation>四个分量全为零的四元数不表示姿态。不转动应为 [1, 0, 0, 0]。</translation>
    </message>
    <message>
        <source>No body has the moments %1: each must be at most the sum of the other two.</source>
        <translation>不存在转动惯量为 %1 的物体：每一个都不能大于另两个之和。</translation>
    </message>
    <message>
        <source>The body starts %1 deep in the floor. Its centre must be at y = %2 or higher.</source>
        <translation>物体起初陷入地面 %1。其质心必须位于 y = %2 或更高处。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A uniform solid. The T-handle is a bar along x with a stem along y.</source>
        <translation>均匀实体。T 形手柄由沿 x 的横杆和沿 y 的竖杆组成。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>T-handle</source>
        <translation>T 形手柄</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>A box&apos;s edges; a cylinder&apos;s diameter and height; a sphere&apos;s diameter; a T-handle&apos;s bar, stem and thickness.</source>
        <translation>长方体的棱长；圆柱的直径和高；球的直径；T 形手柄的横杆长、竖杆长和粗细。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>If it is given, the mass follows from the shape&apos;s volume.</source>
        <translation>若给出，则质量由形状的体积得出。</translation>
    </message>
    <message>
        <source>Moments of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>Three principal moments, in place of a shape. The body is drawn as the box that has them.</source>
        <translation>三个主转动惯量，用以代替形状。物体画成具有这些转动惯量的长方体。</translation>
    </message>
    <message>
        <source>At the start, about the body&apos;s own x, y and z. One number is about z.</source>
        <translation>初始时绕物体自身的 x、y、z 轴。只给一个数则为绕 z 轴。</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>A quaternion w, x, y, z; or three numbers for an axis as long as the angle; or one angle about z.</source>
        <translation>四元数 w, x, y, z；或三个数表示的转轴，其长度为转角；或一个绕 z 的角度。</translation>
    </message>
    <message>
        <source>Of the centre of mass; y is up. If it is left out, the body starts at the origin or on the floor.</source>
        <translation>质心的位置；y 轴向上。若省略，物体从原点或地面上开始。</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Each is constant in the world, and acts at a point of the body, counted from its centre of mass.</source>
        <translation>每个力在世界坐标系中恒定，作用于物体上的一点，该点从质心算起。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>作用点</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>A hard plane at y = 0.</source>
        <translation>位于 y = 0 的硬平面。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦系数</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient: the floor holds sideways with at most this share of its upward force.</source>
        <translation>库仑摩擦系数：地面的侧向力最多为其支持力的这一比例。</translation>
    </message>
    <message>
        <source>Rigid body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>A body that has an orientation as well as a position.</source>
        <translation>既有位置又有姿态的物体。</translation>
    </message>
    <message>
        <source>so that the floor adds no energy</source>
        <translation>使地面不增加能量</translation>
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
        <translation>为此算例自定义的名称，用于图例和导出的表格。</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>添加算例</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>删除此算例</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>算例</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Give all runs the cost of this one</source>
        <translation>让所有算例的计算量与此相同</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>How many times the whole run evaluates f(t, y).</source>
        <translation>整个算例对 f(t, y) 求值的次数。</translation>
    </message>
    <message>
        <source>%1 rests. %2</source>
        <translation>%1 暂不可用。%2</translation>
    </message>
    <message>
        <source>It comes back as soon as it fits again.</source>
        <translation>一旦再次适用，它就会自动恢复。</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>Motor</source>
        <translation>电机</translation>
    </message>
    <message>
        <source>Its points enclose no area.</source>
        <translation>这些点没有围出面积。</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>法向力</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>x 方向动量</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>y 方向动量</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>Points of contact</source>
        <translation>接触点数</translation>
    </message>
    <message>
        <source>Deepest overlap</source>
        <translation>最大重叠深度</translation>
    </message>
    <message>
        <source>Largest error of a joint</source>
        <translation>最大连接误差</translation>
    </message>
    <message>
        <source>More than %1 pairs of bodies lie on top of each other.</source>
        <translation>相互重叠的物体超过 %1 对。</translation>
    </message>
    <message>
        <source>At t = %3, “%1” passed through “%2” without a collision. Take a smaller step, or make it thicker.</source>
        <translation>在 t = %3 时，“%1”未经碰撞穿过了“%2”。请减小步长，或把它加厚。</translation>
    </message>
    <message>
        <source>It needs “%1”.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” has no meaning for “%2”.</source>
        <translation>“%1”对“%2”没有意义。</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1，第 %2 项</translation>
    </message>
    <message>
        <source>Each of “%1” is a pair [x, y].</source>
        <translation>“%1”的每一项都是一对 [x, y]。</translation>
    </message>
    <message>
        <source>It has %1 points, and the limit is %2.</source>
        <translation>它有 %1 个点，上限为 %2。</translation>
    </message>
    <message>
        <source>The outline through its points crosses itself.</source>
        <translation>经过这些点的轮廓自相交。</translation>
    </message>
    <message>
        <source>The points of a ground go from left to right.</source>
        <translation>地面的点须从左到右排列。</translation>
    </message>
    <message>
        <source>A name cannot have a comma.</source>
        <translation>名称中不能有逗号。</translation>
    </message>
    <message>
        <source>This name is used twice.</source>
        <translation>此名称使用了两次。</translation>
    </message>
    <message>
        <source>Give either “mass” or “density”, not both.</source>
        <translation>“mass”和“density”只能给出一个。</translation>
    </message>
    <message>
        <source>With it the scene has more than %1 convex pieces, which is the limit.</source>
        <translation>加上它，场景的凸块数将超过上限 %1。</translation>
    </message>
    <message>
        <source>No body is called “%1”.</source>
        <translation>没有名为“%1”的物体。</translation>
    </message>
    <message>
        <source>It joins a body to itself.</source>
        <translation>它把物体连到了自身。</translation>
    </message>
    <message>
        <source>Its length is 0. Use a hinge to keep two points together.</source>
        <translation>长度为 0。要使两点重合，请用铰链。</translation>
    </message>
    <message>
        <source>By this name joints, inputs and charts find it.</source>
        <translation>连接、输入和图表通过此名称找到它。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>质点</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Its x and y at the start.</source>
        <translation>初始的 x 和 y。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation>逆时针为正。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The width and the height of a box, or of one stair.</source>
        <translation>方块或一级台阶的宽和高。</translation>
    </message>
    <message>
        <source>Number of stairs</source>
        <translation>台阶数</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦因数</translation>
    </message>
    <message>
        <source>In place of the scene&apos;s. If both bodies have their own, the smaller holds.</source>
        <translation>取代场景的值。若两个物体都有自己的值，则取较小者。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>A fixed body never moves, as a wall does not.</source>
        <translation>固定的物体像墙一样永不移动。</translation>
    </message>
    <message>
        <source>Along x and y, at the start.</source>
        <translation>初始时沿 x 和 y 的分量。</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The mass of a square metre, in place of the mass.</source>
        <translation>每平方米的质量，用来代替质量。</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>About the centre of mass. Unless it is given, that of the uniform shape.</source>
        <translation>绕质心。若未给出，则按均匀形状计算。</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>传送带速度</translation>
    </message>
    <message>
        <source>Its surface runs like a belt. Positive moves the top to the right.</source>
        <translation>表面像传送带一样运动。正值使顶面向右。</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>参与碰撞</translation>
    </message>
    <message>
        <source>Otherwise it passes through the others.</source>
        <translation>否则它会穿过其他物体。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>In the body&apos;s own frame.</source>
        <translation>在物体自身的坐标系中。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳子</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>滑轮</translation>
    </message>
    <message>
        <source>First body</source>
        <translation>第一个物体</translation>
    </message>
    <message>
        <source>Second body</source>
        <translation>第二个物体</translation>
    </message>
    <message>
        <source>Without one, it is fastened to the world.</source>
        <translation>若没有，则固定在空间中。</translation>
    </message>
    <message>
        <source>Unless it is given, that at the start.</source>
        <translation>若未给出，则取初始长度。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>电机转速</translation>
    </message>
    <message>
        <source>Of the first body against the second. Positive is anticlockwise.</source>
        <translation>第一个物体相对于第二个的转速。逆时针为正。</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>最大力矩</translation>
    </message>
    <message>
        <source>First end</source>
        <translation>第一端</translation>
    </message>
    <message>
        <source>Second end</source>
        <translation>第二端</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>滑轮位置</translation>
    </message>
    <message>
        <source>Friction is at most this times the normal force, at rest and in sliding alike.</source>
        <translation>无论静止还是滑动，摩擦力都不超过此值乘以法向力。</translation>
    </message>
    <message>
        <source>Slowest bounce</source>
        <translation>最小反弹速度</translation>
    </message>
    <message>
        <source>A slower impact does not bounce. “auto” is 2·g·h.</source>
        <translation>更慢的撞击不会反弹。“自动”为 2·g·h。</translation>
    </message>
    <message>
        <source>Contact stiffness</source>
        <translation>接触刚度</translation>
    </message>
    <message>
        <source>For the general methods, to which a contact is a stiff spring.</source>
        <translation>用于通用方法，它们把接触视为硬弹簧。</translation>
    </message>
    <message>
        <source>Slip speed</source>
        <translation>滑移速度</translation>
    </message>
    <message>
        <source>For the general methods: friction reaches its full size at this speed.</source>
        <translation>用于通用方法：摩擦力在此速度时达到最大。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>The shapes of the scene.</source>
        <translation>场景中的形状。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>What ties them together.</source>
        <translation>把它们连在一起的东西。</translation>
    </message>
    <message>
        <source>Sandbox: draw a scene</source>
        <translation>沙盒：绘制场景</translation>
    </message>
    <message>
        <source>Draw bodies, join them, and see how a physics engine moves them.</source>
        <translation>画出物体并连接起来，看物理引擎如何让它们运动。</translation>
    </message>
    <message>
        <source>The force of all contacts and joints</source>
        <translation>所有接触和连接的合力</translation>
    </message>
    <message>
        <source>Their torque about the centre of mass</source>
        <translation>它们对质心的力矩</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>法向力</translation>
    </message>
    <message>
        <source>The joints contradict each other: “%1” cannot hold together with the others.</source>
        <translation>连接相互矛盾：“%1”无法与其他连接同时满足。</translation>
    </message>
    <message>
        <source>“%1” does not have its length as drawn, so its bodies start where it does.</source>
        <translation>“%1”所画的长度与给定值不符，因此物体从符合该长度的位置开始。</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start. They are parted gently.</source>
        <translation>“%1”和“%2”初始时重叠，将被缓缓分开。</translation>
    </message>
    <message>
        <source>Nothing in the scene can move yet.</source>
        <translation>场景中还没有能运动的物体。</translation>
    </message>
    <message>
        <source>Its joints make %1 conditions, and the limit for a general method is %2.</source>
        <translation>其连接产生 %1 个条件，而通用方法的上限为 %2。</translation>
    </message>
    <message>
        <source>Bodies touch there, or a rope is slack. Rigid contact has no single true solution.</source>
        <translation>此处物体相互接触或绳子松弛。刚性接触没有唯一的真解。</translation>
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
        <translation>此参数不能在计算中途更改。</translation>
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
        <translation>已有另一个算例名为“%1”。</translation>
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
        <translation>读到 %1 个算例。一个场景可有 1 到 %2 个，每个写在一行 [[run]] 之下。</translation>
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
    <message>
        <source>This system has nothing to pin.</source>
        <translation>此系统中没有可固定的对象。</translation>
    </message>
    <message>
        <source>The bodies of this system can be pushed, but not moved.</source>
        <translation>此系统中的物体可以推动，但不能直接移动位置。</translation>
    </message>
    <message>
        <source>This system has no fluid to stir.</source>
        <translation>此系统没有可搅动的流体。</translation>
    </message>
    <message>
        <source>The formula does not hold after an input.</source>
        <translation>有输入之后，公式不再成立。</translation>
    </message>
    <message>
        <source>These runs would take about %1 GB of memory, and the limit is 2 GB. Take fewer runs or a smaller system.</source>
        <translation>这些算例约需 %1 GB 内存，而上限是 2 GB。请减少算例数量或缩小系统。</translation>
    </message>
    <message>
        <source>No run fits any more, so “%1” was added.</source>
        <translation>已没有适用的算例，因此添加了“%1”。</translation>
    </message>
    <message>
        <source>Recorded inputs that no longer fit were dropped: %1. Undo brings them back.</source>
        <translation>已移除 %1 个不再适用的已记录输入。“撤销”可将其恢复。</translation>
    </message>
    <message>
        <source>A pin takes “within” or “tow”, but not both, and only with a “position”.</source>
        <translation>固定操作可带“within”或“tow”，但不能两者兼有，且必须同时给出“position”。</translation>
    </message>
    <message>
        <source>“%1” has no effect on this system.</source>
        <translation>“%1”对此系统不起作用。</translation>
    </message>
    <message>
        <source>%1 Errors are measured against a numerical reference.</source>
        <translation>%1误差改为相对于数值参考解来计算。</translation>
    </message>
    <message>
        <source>The optional run “%1” rests. %2</source>
        <translation>可选算例“%1”暂不可用。%2</translation>
    </message>
    <message>
        <source>This scenario has nothing to show on the chart “%1”.</source>
        <translation>此场景在图表“%1”上没有可显示的内容。</translation>
    </message>
    <message>
        <source>A difference needs the run %1 and another.</source>
        <translation>求差需要算例 %1 和另一个算例。</translation>
    </message>
    <message>
        <source>A chart has either a “channel” or a list of “channels”.</source>
        <translation>图表应有“channel”或列表“channels”，二者取一。</translation>
    </message>
    <message>
        <source>Nothing can be drawn into this system.</source>
        <translation>此系统中不能绘制障碍物。</translation>
    </message>
    <message>
        <source>No moving body is called “%1”.</source>
        <translation>没有名为“%1”的可动物体。</translation>
    </message>
    <message>
        <source>Contacts are stiff springs to “%1”. If bodies meet, it needs a step of about 1/%2.</source>
        <translation>“%1”把接触视为硬弹簧。若物体相遇，它需要约 1/%2 的步长。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Chart the differences from the selected run</source>
        <translation>绘制与所选算例的差</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>算例</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>最终误差</translation>
    </message>
    <message>
        <source>Drift of energy</source>
        <translation>能量漂移</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>Sky</name>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水星</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>天王星</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>海王星</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>What leaves at one side comes in at the other.</source>
        <translation>从一侧离开的会从另一侧进入。</translation>
    </message>
    <message>
        <source>Width of the sky</source>
        <translation>天空宽度</translation>
    </message>
    <message>
        <source>Height of the sky</source>
        <translation>天空高度</translation>
    </message>
</context>
<context>
    <name>Slinky</name>
    <message>
        <source>Of the whole spring.</source>
        <translation>整根弹簧的值。</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>台阶高</translation>
    </message>
    <message>
        <source>The height of one stair.</source>
        <translation>一级台阶的高度。</translation>
    </message>
    <message>
        <source>Tread</source>
        <translation>踏面宽</translation>
    </message>
    <message>
        <source>The depth of one stair.</source>
        <translation>一级台阶的进深。</translation>
    </message>
    <message>
        <source>Between the coils and the stairs.</source>
        <translation>弹簧圈与台阶之间。</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>Each is one rigid bar.</source>
        <translation>每圈是一根刚性杆。</translation>
    </message>
    <message>
        <source>Of a coil.</source>
        <translation>一圈的半径。</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>并紧长度</translation>
    </message>
    <message>
        <source>With all its coils touching.</source>
        <translation>所有圈都贴紧时的长度。</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>圈</translation>
    </message>
    <message>
        <source>seconds for a wave along it</source>
        <translation>秒，波传过弹簧所需</translation>
    </message>
    <message>
        <source>Centre of mass: x</source>
        <translation>质心：x</translation>
    </message>
    <message>
        <source>Centre of mass: y</source>
        <translation>质心：y</translation>
    </message>
    <message>
        <source>Lowest stair touched</source>
        <translation>到达的最低台阶</translation>
    </message>
    <message>
        <source>Slinky on the stairs</source>
        <translation>楼梯上的彩虹圈</translation>
    </message>
    <message>
        <source>A soft spring that walks down the stairs by itself.</source>
        <translation>一根会自己走下楼梯的软弹簧。</translation>
    </message>
    <message>
        <source>The energy between two neighbouring coils</source>
        <translation>相邻两圈之间的能量</translation>
    </message>
    <message>
        <source>The stiffness between them</source>
        <translation>两圈之间的劲度系数</translation>
    </message>
    <message>
        <source>Their distance along the axis</source>
        <translation>两圈的轴向距离</translation>
    </message>
    <message>
        <source>Their distance across it</source>
        <translation>两圈的横向距离</translation>
    </message>
    <message>
        <source>The angle between them</source>
        <translation>两圈的夹角</translation>
    </message>
    <message>
        <source>The distance at which the spring would be slack</source>
        <translation>弹簧不受力时的距离</translation>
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
        <translation>驱动力振幅</translation>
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
    <message>
        <source>it oscillates</source>
        <translation>振荡</translation>
    </message>
    <message>
        <source>critically damped</source>
        <translation>临界阻尼</translation>
    </message>
    <message>
        <source>overdamped</source>
        <translation>过阻尼</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>slope %1</source>
        <translation>斜率 %1</translation>
    </message>
    <message>
        <source>needs a run with a fixed step, and a reference</source>
        <translation>需要固定步长的算例和参考解</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>舍入误差</translation>
    </message>
    <message>
        <source>No run has a fixed step, so there is nothing to halve.</source>
        <translation>没有固定步长的算例，因此无步长可减半。</translation>
    </message>
    <message>
        <source>Error at the end</source>
        <translation>终点误差</translation>
    </message>
    <message>
        <source>Error of one step</source>
        <translation>单步误差</translation>
    </message>
    <message>
        <source>%1: speed ×%2</source>
        <translation>%1：速度 ×%2</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>时间步</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frames and ticks</source>
        <translation>帧与时间步</translation>
    </message>
    <message>
        <source>needs a run with a fixed step</source>
        <translation>需要固定步长的算例</translation>
    </message>
    <message>
        <source>dots: h times the eigenvalues</source>
        <translation>圆点：h 乘以特征值</translation>
    </message>
    <message>
        <source>Global error against step</source>
        <translation>全局误差与步长</translation>
    </message>
    <message>
        <source>Local error against step</source>
        <translation>局部误差与步长</translation>
    </message>
    <message>
        <source>Error against cost</source>
        <translation>误差与计算量</translation>
    </message>
    <message>
        <source>Stability regions</source>
        <translation>稳定域</translation>
    </message>
    <message>
        <source>“%1” has no exact solution or numerical reference to measure its error against.</source>
        <translation>“%1”没有可用来衡量误差的精确解或数值参考解。</translation>
    </message>
    <message>
        <source>The finer steps of “%1” were not computed, since their error cannot be measured.</source>
        <translation>未用更小的步长计算“%1”，因为其误差无法测出。</translation>
    </message>
    <message>
        <source>code has a region only if it is linear in the given a, F or f</source>
        <translation>代码只有对给定的 a、F 或 f 是线性的，才有稳定域</translation>
    </message>
    <message>
        <source>less that of “%1”</source>
        <translation>减去“%1”</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>Vary</source>
        <translation>变化的量</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>取值个数</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量量</translation>
    </message>
    <message>
        <source>A sweep has either “from”, “to” and “count”, or a list of “values”.</source>
        <translation>参数扫描应有“from”“to”和“count”，或列表“values”。</translation>
    </message>
    <message>
        <source>On a logarithmic scale all values must be above 0.</source>
        <translation>对数刻度下所有值都必须大于 0。</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>末值</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Time of the greatest value</source>
        <translation>最大值的时刻</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Root mean square</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Amplitude at the end</source>
        <translation>末段振幅</translation>
    </message>
    <message>
        <source>At the first event, such as a landing</source>
        <translation>第一个事件（如落地）时</translation>
    </message>
    <message>
        <source>A measure is written like max(x). Allowed: %1.</source>
        <translation>测量量应写成 max(x) 的形式。允许：%1。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Say what to vary and what to measure.</source>
        <translation>请指明改变什么、测量什么。</translation>
    </message>
    <message>
        <source>No event comes within the duration.</source>
        <translation>时长内没有事件发生。</translation>
    </message>
    <message>
        <source>It does not swing through its mean twice within the duration.</source>
        <translation>时长内没有两次向上穿过平均值。</translation>
    </message>
    <message>
        <source>The channel has no value there.</source>
        <translation>该通道在那里没有值。</translation>
    </message>
    <message>
        <source>“%1” has no result for %2 of the values, such as %3. %4</source>
        <translation>“%1”有 %2 个取值没有结果，例如 %3。%4</translation>
    </message>
    <message>
        <source>Show the family of paths</source>
        <translation>显示轨迹族</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>参数扫描…</translation>
    </message>
    <message>
        <source>Vary this…</source>
        <translation>改变此量…</translation>
    </message>
    <message>
        <source>Of the channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The amplitude has not settled for %1 of the values. Try a longer duration.</source>
        <translation>有 %1 个取值的振幅尚未稳定。请尝试更长的时长。</translation>
    </message>
    <message>
        <source>least: %1 near %2</source>
        <translation>最小值：%1，在 %2 附近</translation>
    </message>
    <message>
        <source>greatest: %1 near %2</source>
        <translation>最大值：%1，在 %2 附近</translation>
    </message>
</context>
<context>
    <name>Symbols</name>
    <message>
        <source>Number of the step</source>
        <translation>步的序号</translation>
    </message>
    <message>
        <source>State after n steps</source>
        <translation>n 步后的状态</translation>
    </message>
    <message>
        <source>Derivative of the state</source>
        <translation>状态的导数</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>A node and its neighbours</source>
        <translation>质点及其相邻质点</translation>
    </message>
    <message>
        <source>Length at rest</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Lever arm</source>
        <translation>力臂</translation>
    </message>
    <message>
        <source>Height of the lowest point</source>
        <translation>最低点的高度</translation>
    </message>
    <message>
        <source>Rate of change along the flow</source>
        <translation>随流动的变化率</translation>
    </message>
    <message>
        <source>Force on a unit of mass</source>
        <translation>单位质量所受的力</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>应力</translation>
    </message>
    <message>
        <source>Deformation gradient and its rotation</source>
        <translation>形变梯度及其旋转部分</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Identity matrix</source>
        <translation>单位矩阵</translation>
    </message>
    <message>
        <source>Time since the flight began</source>
        <translation>本次飞行已历时间</translation>
    </message>
    <message>
        <source>Height and vertical velocity at its start</source>
        <translation>飞行开始时的高度和竖直速度</translation>
    </message>
    <message>
        <source>Constants that the start fixes</source>
        <translation>由初始条件确定的常数</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>单元宽度</translation>
    </message>
    <message>
        <source>Weight that falls with distance</source>
        <translation>随距离减小的权重</translation>
    </message>
    <message>
        <source>1 for a free node, 0 for a pinned one</source>
        <translation>自由质点为 1，固定质点为 0</translation>
    </message>
    <message>
        <source>Density at rest</source>
        <translation>静止密度</translation>
    </message>
    <message>
        <source>Neighbouring particles</source>
        <translation>相邻粒子</translation>
    </message>
    <message>
        <source>Change of the grid&apos;s velocity</source>
        <translation>网格速度的变化量</translation>
    </message>
    <message>
        <source>Velocities at the faces of a cell</source>
        <translation>单元各面上的速度</translation>
    </message>
    <message>
        <source>From the particle to a node</source>
        <translation>从粒子指向节点</translation>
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
    <message>
        <source>Only the steps from %1 to %2 were copied. Export → Data as CSV gives them all.</source>
        <translation>仅复制了第 %1 至 %2 步。用“导出 → CSV 数据”可得到全部数据。</translation>
    </message>
</context>
<context>
    <name>Tableau</name>
    <message>
        <source>The matrix must be square, but it is %1 by %2.</source>
        <translation>矩阵必须是方阵，但现在是 %1 × %2。</translation>
    </message>
    <message>
        <source>There must be one weight for each row of “a”: found %1, needed %2.</source>
        <translation>“a”的每一行须对应一个权重：现有 %1 个，需要 %2 个。</translation>
    </message>
    <message>
        <source>Ralston</source>
        <translation>Ralston</translation>
    </message>
    <message>
        <source>Kutta&apos;s third order</source>
        <translation>库塔三阶方法</translation>
    </message>
    <message>
        <source>The 3/8 rule</source>
        <translation>3/8 法则</translation>
    </message>
    <message>
        <source>Implicit midpoint</source>
        <translation>隐式中点法</translation>
    </message>
    <message>
        <source>Gauss–Legendre</source>
        <translation>高斯–勒让德</translation>
    </message>
    <message>
        <source>Order 4 or higher</source>
        <translation>4 阶或更高</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>%1 阶</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>%1 阶</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>自定义系数表</translation>
    </message>
    <message>
        <source>A Runge–Kutta method from a Butcher table that you type, explicit or implicit.</source>
        <translation>由所输入的 Butcher 表定义的龙格库塔方法，显式或隐式均可。</translation>
    </message>
    <message>
        <source>Row i weighs the slopes that lead to trial point i. Its sum is the node c.</source>
        <translation>第 i 行是通向试探点 i 的各斜率的权重，其和为节点 c。</translation>
    </message>
    <message>
        <source>The weights of the slopes in the step itself.</source>
        <translation>正式一步中各斜率的权重。</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>添加一级</translation>
    </message>
    <message>
        <source>Remove the last stage</source>
        <translation>删除最后一级</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>选择模板…</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Threads</name>
    <message>
        <source>This slice of time, in the order that the lot gave</source>
        <translation>这个时间片，按抽签得到的顺序</translation>
    </message>
    <message>
        <source>The shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>ball %1, locked by: %2</source>
        <translation>小球 %1，持锁者：%2</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>locks ball %1</source>
        <translation>锁住小球 %1</translation>
    </message>
    <message>
        <source>unlocks ball %1</source>
        <translation>解锁小球 %1</translation>
    </message>
    <message>
        <source>reads ball %1</source>
        <translation>读取小球 %1</translation>
    </message>
    <message>
        <source>moves its copy of ball %1</source>
        <translation>移动小球 %1 的副本</translation>
    </message>
    <message>
        <source>collides its copy of ball %1 with the next</source>
        <translation>让小球 %1 的副本与下一个碰撞</translation>
    </message>
    <message>
        <source>writes ball %1 back, if it has changed it</source>
        <translation>若有改动，写回小球 %1</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>takes the next state</source>
        <translation>取得下一个状态</translation>
    </message>
    <message>
        <source>hands the next state on</source>
        <translation>交出下一个状态</translation>
    </message>
    <message>
        <source>takes the last snapshot</source>
        <translation>取得最新的快照</translation>
    </message>
    <message>
        <source>publishes a snapshot</source>
        <translation>发布快照</translation>
    </message>
    <message>
        <source>sleeps</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>waits for the lock of ball %1</source>
        <translation>等待小球 %1 的锁</translation>
    </message>
    <message>
        <source>writes its stale copy over ball %1</source>
        <translation>用过时的副本覆盖小球 %1</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Gives the simulated threads their turns by lot. Each step is one slice of time.</source>
        <translation>按抽签让模拟的线程轮流执行。每一步是一个时间片。</translation>
    </message>
    <message>
        <source>Sharing the balls</source>
        <translation>小球的共用方式</translation>
    </message>
    <message>
        <source>How the threads keep out of each other&apos;s way.</source>
        <translation>线程如何避免互相干扰。</translation>
    </message>
    <message>
        <source>No locks</source>
        <translation>不用锁</translation>
    </message>
    <message>
        <source>Locks in one order</source>
        <translation>按同一顺序加锁</translation>
    </message>
    <message>
        <source>Locks in two orders</source>
        <translation>按两种顺序加锁</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>小球数</translation>
    </message>
    <message>
        <source>Each has a lock of its own.</source>
        <translation>每个小球都有自己的锁。</translation>
    </message>
    <message>
        <source>Share of time awake</source>
        <translation>活动时间占比</translation>
    </message>
    <message>
        <source>The chance that a thread gets the processor in a slice.</source>
        <translation>线程在一个时间片中得到处理器的概率。</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>移动线程</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞线程</translation>
    </message>
    <message>
        <source>Painter</source>
        <translation>绘制线程</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Lost updates</source>
        <translation>丢失的更新</translation>
    </message>
    <message>
        <source>Slices spent waiting</source>
        <translation>等待的时间片数</translation>
    </message>
    <message>
        <source>Rounds of the mover</source>
        <translation>移动线程的轮数</translation>
    </message>
    <message>
        <source>Pictures painted</source>
        <translation>已绘制的画面</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Threads and locks</source>
        <translation>线程与锁</translation>
    </message>
    <message>
        <source>Three simulated threads move, collide and paint the same balls.</source>
        <translation>三个模拟的线程对同一组小球进行移动、碰撞和绘制。</translation>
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
        <translation>每行的形式须为“键 = 值”。文本和 &quot;1/60&quot; 这样的表达式要加引号，所有引号和括号都要闭合。</translation>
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
    <name>Topic</name>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Methods and errors</source>
        <translation>方法与误差</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>自己的代码</translation>
    </message>
    <message>
        <source>Frames and clocks</source>
        <translation>帧与时钟</translation>
    </message>
    <message>
        <source>Pendulums and orbits</source>
        <translation>摆与轨道</translation>
    </message>
    <message>
        <source>Typed equations</source>
        <translation>输入的方程</translation>
    </message>
    <message>
        <source>Sweeps and fits</source>
        <translation>扫描与拟合</translation>
    </message>
    <message>
        <source>Ropes, cloth and hair</source>
        <translation>绳、布料和头发</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Crowds of particles</source>
        <translation>大量粒子</translation>
    </message>
    <message>
        <source>Fluids and materials</source>
        <translation>流体与材料</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>全部示例</translation>
    </message>
    <message>
        <source>Scenes from the sandbox</source>
        <translation>沙盒场景</translation>
    </message>
    <message>
        <source>Ways to simulate</source>
        <translation>模拟的方式</translation>
    </message>
    <message>
        <source>Bodies, waves and fluids</source>
        <translation>物体、波与流体</translation>
    </message>
    <message>
        <source>Inside a program</source>
        <translation>程序内部</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>the next step to try</source>
        <translation>下次尝试的步长</translation>
    </message>
    <message>
        <source>The step is accepted</source>
        <translation>此步被接受</translation>
    </message>
    <message>
        <source>A try is rejected</source>
        <translation>尝试被拒绝</translation>
    </message>
    <message>
        <source>estimated error over tolerated error</source>
        <translation>估计误差与允许误差之比</translation>
    </message>
    <message>
        <source>The equation to solve: the unknown is on both sides</source>
        <translation>待解方程：两边都含未知数</translation>
    </message>
    <message>
        <source>Trial step to the midpoint</source>
        <translation>到中点的试探步</translation>
    </message>
    <message>
        <source>Trial step</source>
        <translation>试探步</translation>
    </message>
    <message>
        <source>Slope at the start</source>
        <translation>起点处的斜率</translation>
    </message>
    <message>
        <source>Slope there</source>
        <translation>该处的斜率</translation>
    </message>
    <message>
        <source>The step itself</source>
        <translation>正式的一步</translation>
    </message>
    <message>
        <source>Kick: the velocity changes</source>
        <translation>冲量：速度改变</translation>
    </message>
    <message>
        <source>Drift: the position changes</source>
        <translation>移动：位置改变</translation>
    </message>
    <message>
        <source>Newton&apos;s first guess</source>
        <translation>牛顿法的初始猜测</translation>
    </message>
    <message>
        <source>Newton&apos;s iterate %1</source>
        <translation>牛顿法第 %1 次迭代</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>The state and its derivative</source>
        <translation>状态及其导数</translation>
    </message>
    <message>
        <source>One whole step</source>
        <translation>一个整步</translation>
    </message>
    <message>
        <source>The first half step</source>
        <translation>第一个半步</translation>
    </message>
    <message>
        <source>The second half step</source>
        <translation>第二个半步</translation>
    </message>
    <message>
        <source>Verlet step %1 of 3</source>
        <translation>第 %1 个 Verlet 步（共 3 个）</translation>
    </message>
    <message>
        <source>The position, from the last two</source>
        <translation>由前两个位置求新位置</translation>
    </message>
    <message>
        <source>The velocity that this implies</source>
        <translation>由此得出的速度</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The queue of events</source>
        <translation>事件队列</translation>
    </message>
    <message>
        <source>empty: nothing more will happen</source>
        <translation>为空：不会再有事件发生</translation>
    </message>
    <message>
        <source>The flight since then</source>
        <translation>此后的飞行</translation>
    </message>
    <message>
        <source>Predicting the next impact</source>
        <translation>预测下一次碰撞</translation>
    </message>
    <message>
        <source>with drag the root is found by iteration</source>
        <translation>有阻力时用迭代求根</translation>
    </message>
    <message>
        <source>here it would be rising</source>
        <translation>此时小球在上升</translation>
    </message>
    <message>
        <source>chosen: here it is falling</source>
        <translation>选中：此时小球在下落</translation>
    </message>
    <message>
        <source>too slow to rebound: it rests</source>
        <translation>太慢，无法反弹：静止</translation>
    </message>
    <message>
        <source>The contact test</source>
        <translation>接触检测</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>未接触</translation>
    </message>
    <message>
        <source>The floor is met inside the step</source>
        <translation>在步内碰到地面</translation>
    </message>
    <message>
        <source>Reduction to the current bounce</source>
        <translation>归结到当前这次弹跳</translation>
    </message>
    <message>
        <source>the first impact and its speed</source>
        <translation>第一次碰撞及其速度</translation>
    </message>
    <message>
        <source>past the last bounce: it rests</source>
        <translation>已过最后一次弹跳：静止</translation>
    </message>
    <message>
        <source>impacts so far</source>
        <translation>已发生的碰撞次数</translation>
    </message>
    <message>
        <source>torques of weight and damping</source>
        <translation>重力和阻尼的力矩</translation>
    </message>
    <message>
        <source>torques of each arm&apos;s whirl on the other</source>
        <translation>各摆臂转动对另一臂的力矩</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>towards body %1</source>
        <translation>指向物体 %1</translation>
    </message>
    <message>
        <source>towards all the others</source>
        <translation>指向其余所有物体</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>weight along the arc</source>
        <translation>重力的切向分量</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>%1, step %2: from t = %3 to t = %4</source>
        <translation>%1，第 %2 步：从 t = %3 到 t = %4</translation>
    </message>
    <message>
        <source>An input acts after this step</source>
        <translation>此步之后有输入生效</translation>
    </message>
    <message>
        <source>Result and error</source>
        <translation>结果与误差</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>numerical reference</source>
        <translation>数值参考解</translation>
    </message>
    <message>
        <source>local error: made in this step alone</source>
        <translation>局部误差：仅由此步产生</translation>
    </message>
    <message>
        <source>global error: of all steps so far</source>
        <translation>全局误差：迄今各步的累积</translation>
    </message>
    <message>
        <source>no reference can be trusted here</source>
        <translation>此处没有可信的参考解</translation>
    </message>
    <message>
        <source>One stored state serves for all time</source>
        <translation>一个存储状态适用于所有时刻</translation>
    </message>
    <message>
        <source>One stored state for each event</source>
        <translation>每个事件一个存储状态</translation>
    </message>
    <message>
        <source>One stored state for each tick</source>
        <translation>每个时间步一个存储状态</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>已存储</translation>
    </message>
    <message>
        <source>appearance at the cursor</source>
        <translation>游标处的真实状态</translation>
    </message>
    <message>
        <source>the floor pulls it down</source>
        <translation>地面向下拉它</translation>
    </message>
    <message>
        <source>the reference is still being computed</source>
        <translation>参考解仍在计算中</translation>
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
        <translation>年</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>au</source>
        <translation>AU</translation>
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
        <translation>视口</translation>
    </message>
    <message>
        <source>Runs side by side</source>
        <translation>并排显示各算例</translation>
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
        <translation>拖动可移动物体，按住 Shift 可推动</translation>
    </message>
    <message>
        <source>Click to move the starting point</source>
        <translation>单击可移动起点</translation>
    </message>
    <message>
        <source>Drag to turn, with Shift to pan</source>
        <translation>拖动可旋转，按住 Shift 可平移</translation>
    </message>
    <message>
        <source>Drag to pan, and turn the wheel to zoom</source>
        <translation>拖动可平移，滚动滚轮可缩放</translation>
    </message>
    <message>
        <source>Draw the inspected step</source>
        <translation>绘制正在查看的步</translation>
    </message>
    <message>
        <source>grid: %1</source>
        <translation>网格：%1</translation>
    </message>
    <message>
        <source>strain ±%1 %</source>
        <translation>应变 ±%1 %</translation>
    </message>
    <message>
        <source>Drag a node; a double click pins it</source>
        <translation>拖动质点；双击可固定</translation>
    </message>
    <message>
        <source>%1 of %2 are shown</source>
        <translation>共 %2 个，显示 %1 个</translation>
    </message>
    <message>
        <source>Click a ball; F2 rides it</source>
        <translation>单击小球；按 F2 切换到小球视角</translation>
    </message>
    <message>
        <source>Drag to stir</source>
        <translation>拖动可搅动</translation>
    </message>
    <message>
        <source>Next predicted collisions</source>
        <translation>即将发生的碰撞</translation>
    </message>
    <message>
        <source>Real-time figures</source>
        <translation>实时性能数据</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Drag to carry it along</source>
        <translation>拖动以移动它</translation>
    </message>
    <message>
        <source>Drag to draw an obstacle</source>
        <translation>拖动以绘制障碍物</translation>
    </message>
    <message>
        <source>What the solver sees: particles, cells and arrows</source>
        <translation>求解器所见：粒子、网格和箭头</translation>
    </message>
    <message>
        <source>Follow the chosen body</source>
        <translation>跟随所选物体</translation>
    </message>
    <message>
        <source>Drag the head to move it, and elsewhere to turn</source>
        <translation>拖动头部可移动它，拖动别处可旋转视角</translation>
    </message>
    <message>
        <source>Drag with Shift to push it</source>
        <translation>按住 Shift 拖动可推动它</translation>
    </message>
    <message>
        <source>Forces on the selected body</source>
        <translation>所选物体的受力</translation>
    </message>
    <message>
        <source>Contacts with their friction cones</source>
        <translation>接触及其摩擦锥</translation>
    </message>
</context>
<context>
    <name>Wave</name>
    <message>
        <source>At the start: a sine at rest, a triangle at rest, or a hump that runs to the right.</source>
        <translation>初始时：静止的正弦形、静止的三角形，或向右传播的波包。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>拨弦</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉冲</translation>
    </message>
    <message>
        <source>How many half waves lie on the string.</source>
        <translation>弦上有多少个半波。</translation>
    </message>
    <message>
        <source>Place of the peak</source>
        <translation>峰的位置</translation>
    </message>
    <message>
        <source>As a share of the length.</source>
        <translation>以占弦长的比例表示。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>The height of the peak at the start.</source>
        <translation>初始时峰的高度。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points stand for the string, with its two fixed ends.</source>
        <translation>用多少个点表示这根弦，包括两个固定端。</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>波速</translation>
    </message>
    <message>
        <source>How fast a long wave runs along the string.</source>
        <translation>长波沿弦传播的快慢。</translation>
    </message>
    <message>
        <source>γ in the deceleration −γ·v of each point.</source>
        <translation>每个点的减速度 −γ·v 中的 γ。</translation>
    </message>
    <message>
        <source>the sum of all modes</source>
        <translation>所有模态之和</translation>
    </message>
    <message>
        <source>%1 points have only the modes 1 to %2.</source>
        <translation>%1 个点只有第 1 至第 %2 阶模态。</translation>
    </message>
    <message>
        <source>Height in the middle</source>
        <translation>中点高度</translation>
    </message>
    <message>
        <source>Velocity in the middle</source>
        <translation>中点速度</translation>
    </message>
    <message>
        <source>Wave on a string</source>
        <translation>弦上的波</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The distance between the ends.</source>
        <translation>两端之间的距离。</translation>
    </message>
    <message>
        <source>Mass of a metre</source>
        <translation>线密度</translation>
    </message>
    <message>
        <source>It sets the energies, and how much a push does.</source>
        <translation>它决定能量的大小和推动的效果。</translation>
    </message>
    <message>
        <source>the lowest tone, in Hz</source>
        <translation>基频，单位 Hz</translation>
    </message>
    <message>
        <source>On these points Verlet is stable up to a step of %1.</source>
        <translation>在这些点上，Verlet 法在步长不超过 %1 时稳定。</translation>
    </message>
    <message>
        <source>A string with fixed ends, as a row of points. The formula is exact for these points.</source>
        <translation>两端固定的弦，用一排点表示。公式对这些点是精确的。</translation>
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
    <message>
        <source>Projector</source>
        <translation>投影模式</translation>
    </message>
    <message>
        <source>Korak could not finish this: %1</source>
        <translation>Korak 未能完成此操作：%1</translation>
    </message>
</context>
</TS>
