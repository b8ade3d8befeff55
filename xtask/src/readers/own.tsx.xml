<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="42" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="4" columns="2" objectalignment="topleft">
 <tileoffset x="0" y="-1"/>
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <properties>
  <property name="notes">two &lt;
lines</property>
  <property name="sound" type="file" value="../sounds/step.ogg"/>
 </properties>
 <image source="images/own.png" trans="ff00ff" width="20" height="20"/>
 <tile id="1" type="stone" probability="0.5">
  <properties>
   <property name="hardness" type="int" value="3"/>
   <property name="label" value="007"/>
   <property name="slip" type="float" value="0.1"/>
   <property name="tint" type="color" value="#ff102030"/>
   <property name="wet" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4.5"/>
   <object id="2" x="1" y="1" rotation="15">
    <polygon points="0,0 6,0.5 -1,6"/>
   </object>
   <object id="3" name="knob" x="2" y="2" width="3" height="3" visible="0">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="250"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="moss" color="#00ff00" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
