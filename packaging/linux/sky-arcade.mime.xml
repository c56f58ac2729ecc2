<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sky-arcade-replay">
    <comment>Sky Arcade replay</comment>
    <comment xml:lang="zh_CN">天空街机回放</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="sky-arcade"/>
    <glob pattern="*.skyreplay"/>
  </mime-type>
</mime-info>
