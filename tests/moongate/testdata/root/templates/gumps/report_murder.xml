<gump>
  <text text="Report ${name}?"/>
  <button y="30" up="4005" down="4007" on_click="yes"/>
  <button x="40" y="30" up="4017" down="4019" on_click="no"/>
</gump>
