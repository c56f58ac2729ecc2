<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.sky_arcade.sky_arcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND Apache-2.0</project_license>
  <name>Sky Arcade</name>
  <name xml:lang="zh_CN">天空街机</name>
  <summary>Fly a fighter through enemy fleets, or a bird between pipes</summary>
  <summary xml:lang="zh_CN">飞机大战与像素鸟，两款经典，随开随玩</summary>
  <description>
    <p>
      Two arcade games for keyboard, mouse, touchscreen or gamepad. Plane War has a five-stage
      campaign with bosses, an endless mode and co-op. Flappy Bird has courses that can always be
      passed, a coach and a party race for four.
    </p>
    <p xml:lang="zh_CN">
      两款街机游戏，键盘、鼠标、触屏、手柄都能玩。飞机大战有五关战役与首领战、无尽模式和双人合作；像素鸟的每条路线都保证能过，还有教练指点和四人竞赛。
    </p>
    <p>Every run is recorded, to watch, rewind, race against or share. All of it works offline.</p>
    <p xml:lang="zh_CN">每一局都会自动录像，可以回看、回溯、比拼或分享，全程无需联网。</p>
  </description>
  <launchable type="desktop-id">sky-arcade.desktop</launchable>
  <provides>
    <binary>sky-arcade</binary>
    <mediatype>application/x-sky-arcade-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
