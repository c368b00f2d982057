<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flood-deck">
    <comment>Flood deck</comment>
    <comment xml:lang="de">Flood-Kartensatz</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.flooddeck"/>
  </mime-type>
</mime-info>
