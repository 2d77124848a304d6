<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.korak.Korak</id>
  <name>Korak</name>
  <summary>Shows how physics simulation works</summary>
  <summary xml:lang="ru">Показывает, как устроена физическая симуляция</summary>
  <summary xml:lang="sr">Показује како ради симулација физике</summary>
  <summary xml:lang="zh-CN">展示物理模拟的工作原理</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Korak runs several numerical methods side by side against the exact solution, from a bouncing ball to fluids.
      A class can step forward and back, read the arithmetic of any step, follow sixteen lessons, and check the output
      of its own programs.
    </p>
  </description>
  <launchable type="desktop-id">korak.desktop</launchable>
  <provides>
    <binary>korak</binary>
    <mediatype>application/x-korak</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
