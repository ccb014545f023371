<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pirouette">
    <comment>Pirouette scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="pirouette"/>
    <glob pattern="*.pirouette"/>
  </mime-type>
</mime-info>
