<gump>
  <text x="10" y="10" message="30135"/>
  <html width="100" height="40" message="30134"/>
  <button x="10" y="60" up="4005" down="4007" on_click="read"/>
</gump>
