<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="208" tileheight="232" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="prop" value="lamp"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="56" height="208" source="lamp.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="prop" value="lamp_glow"/>
   <property name="additive" type="bool" value="true"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="192" height="232" source="../effects/lamp_glow_0.png"/>
  <animation>
   <frame tileid="1" duration="420"/>
   <frame tileid="2" duration="420"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="prop" value="lamp_glow"/>
   <property name="additive" type="bool" value="true"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="192" height="232" source="../effects/lamp_glow_1.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="prop" value="neon_glow"/>
   <property name="additive" type="bool" value="true"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="160" height="112" source="../effects/neon_glow.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="prop" value="crate"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="52" height="52" source="crate.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="prop" value="barrel"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="84" source="barrel_0.png"/>
  <animation>
   <frame tileid="5" duration="110"/>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="prop" value="barrel"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="84" source="barrel_1.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="prop" value="barrel"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="84" source="barrel_2.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="prop" value="barrel"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="84" source="barrel_3.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="prop" value="dumpster"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="104" height="64" source="dumpster.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="prop" value="hydrant"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="28" height="44" source="hydrant.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="prop" value="window_lit"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="48" height="64" source="window_lit.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="prop" value="window_dark"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="48" height="64" source="window_dark.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="prop" value="noodle_shop"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="192" height="152" source="noodle_shop.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="prop" value="shutter"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="160" height="136" source="shutter.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="prop" value="neon_sign"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="104" height="40" source="neon_sign_0.png"/>
  <animation>
   <frame tileid="15" duration="420"/>
   <frame tileid="16" duration="420"/>
   <frame tileid="17" duration="420"/>
   <frame tileid="18" duration="420"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="prop" value="neon_sign"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="104" height="40" source="neon_sign_1.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="prop" value="neon_sign"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="104" height="40" source="neon_sign_2.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="prop" value="neon_sign"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="104" height="40" source="neon_sign_3.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="prop" value="fan"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="40" source="fan_0.png"/>
  <animation>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="21" duration="110"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="prop" value="fan"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="40" source="fan_1.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="prop" value="fan"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="40" height="40" source="fan_2.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="prop" value="vending"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="56" height="100" source="vending_0.png"/>
  <animation>
   <frame tileid="22" duration="420"/>
   <frame tileid="23" duration="420"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="prop" value="vending"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="56" height="100" source="vending_1.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="prop" value="container"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="208" height="104" source="container.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="prop" value="container_red"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="208" height="104" source="container_red.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="prop" value="bollards"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="144" height="48" source="bollards.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="prop" value="weeds"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="weeds_0.png"/>
  <animation>
   <frame tileid="27" duration="420"/>
   <frame tileid="28" duration="420"/>
   <frame tileid="29" duration="420"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="prop" value="weeds"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="weeds_1.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="prop" value="weeds"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="weeds_2.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="prop" value="cone"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="28" height="36" source="cone.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="prop" value="poster"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="36" height="48" source="poster.png"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="prop" value="exit"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="80" height="168" source="exit_0.png"/>
  <animation>
   <frame tileid="32" duration="420"/>
   <frame tileid="33" duration="420"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="prop" value="exit"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="80" height="168" source="exit_1.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="prop" value="lift"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="96" height="144" source="lift.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="prop" value="culvert"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="88" height="68" source="culvert_0.png"/>
  <animation>
   <frame tileid="35" duration="420"/>
   <frame tileid="36" duration="420"/>
   <frame tileid="37" duration="420"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="prop" value="culvert"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="88" height="68" source="culvert_1.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="prop" value="culvert"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="true"/>
  </properties>
  <image width="88" height="68" source="culvert_2.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="prop" value="lifebuoy"/>
   <property name="additive" type="bool" value="false"/>
   <property name="animated" type="bool" value="false"/>
  </properties>
  <image width="36" height="48" source="lifebuoy.png"/>
 </tile>
</tileset>
