<gump>
  <button up="4005" down="4007" on_click="yes"/>
  <button x="40" up="4017" down="4019" on_click="no"/>
</gump>
