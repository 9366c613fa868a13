<!-- The shard shows this to a murdered player, once for each attacker. Without this file, every murder counts at once. -->
<gump x="180" y="140">
  <background gump="9200" width="340" height="150"/>
  <html x="20" y="18" width="300" height="70"><![CDATA[<b>${name}</b> had a hand in your death. Will you report it as a murder?]]></html>
  <button x="30" y="105" up="4005" down="4007" on_click="yes"/>
  <text x="66" y="106" text="Report"/>
  <button x="190" y="105" up="4005" down="4007" on_click="no"/>
  <text x="226" y="106" text="Forgive"/>
</gump>
