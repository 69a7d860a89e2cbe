<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-greenline-project">
    <comment>Greenline project</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.example.Greenline"/>
    <glob pattern="*.greenline"/>
  </mime-type>
</mime-info>
