<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="street" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="street.png" width="256" height="128"/>
 <tile id="0" type="flat"/>
 <tile id="1" type="left_edge"/>
 <tile id="2" type="right_edge"/>
 <tile id="9" type="platform"/>
 <tile id="16" type="wall"/>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="180"/>
   <frame tileid="25" duration="180"/>
   <frame tileid="26" duration="180"/>
   <frame tileid="27" duration="180"/>
  </animation>
 </tile>
</tileset>
