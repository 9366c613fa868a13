version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, revive, unconvert, usetesting]
  settings:
    misspell:
      ignore-rules: [color, exellent, resistable] # as the HUD's specification and Moongate's spells.toml spell them
    # Imports point one way: cmd, shard, the features, lua/script, systems, components, engine.
    depguard:
      rules:
        engine-knows-no-game-rule:
          files: ["**/engine/**"]
          deny:
            - pkg: moonstone/components
            - pkg: moonstone/systems
            - pkg: moonstone/internal/features
            - pkg: moonstone/shard
            - pkg: moonstone/content
            - pkg: moonstone/net
            - pkg: moonstone/lua
            - pkg: moonstone/cmd
        components-are-plain-data:
          files: ["**/components/**"]
          deny:
            - pkg: moonstone/systems
            - pkg: moonstone/internal/features
            - pkg: moonstone/shard
            - pkg: moonstone/content
            - pkg: moonstone/net
            - pkg: moonstone/lua
            - pkg: moonstone/cmd
        content-is-below-the-systems:
          files: ["**/content/**", "!$test"]
          deny:
            - pkg: moonstone/systems
            - pkg: moonstone/internal/features
            - pkg: moonstone/shard
            - pkg: moonstone/net
            - pkg: moonstone/lua
            - pkg: moonstone/cmd
        systems-call-scripts-through-hooks:
          files: ["**/systems/**", "!**/deprecated.go"]
          deny:
            - pkg: moonstone/internal/features
            - pkg: moonstone/shard
            - pkg: moonstone/lua
            - pkg: moonstone/cmd
        only-clients-speaks-the-protocol:
          files: ["**/systems/**", "!**/systems/clients/**", "!**/systems/packetio/**"]
          deny:
            - pkg: moonstone/net
        a-feature-speaks-the-protocol-in-its-packets:
          files: ["**/internal/features/**", "!**/packets*.go", "!**/feature.go", "!$test"]
          deny:
            - pkg: moonstone/net
        net-knows-bytes-not-the-world:
          files: ["**/net/**"]
          deny:
            - pkg: moonstone/components
            - pkg: moonstone/systems
            - pkg: moonstone/internal/features
            - pkg: moonstone/shard
            - pkg: moonstone/content
            - pkg: moonstone/lua
            - pkg: moonstone/cmd
        scripts-sit-below-the-commands:
          files: ["**/lua/**"]
          deny:
            - pkg: moonstone/cmd
            - pkg: moonstone/net
        the-host-of-scripts-knows-no-feature:
          files: ["**/lua/script/**", "!$test"]
          list-mode: lax
          allow: [moonstone/systems/hook, moonstone/systems/kind, moonstone/systems/command]
          deny:
            - pkg: moonstone/systems
            - pkg: moonstone/internal/features
            - pkg: moonstone/shard
            - pkg: moonstone/lua/api
        a-feature-serves-scripts-in-its-lua:
          files: ["**/internal/features/**", "!**/lua*.go", "!**/feature.go", "!**/luakit/**", "!$test"]
          deny:
            - pkg: moonstone/lua
        only-the-vm-knows-go-lua:
          files: ["$all", "!**/lua/vm/**"]
          deny:
            - pkg: github.com/Shopify/go-lua
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [misspell], path: _test\.go, text: "`(speach|trainig|postion|strenght)`"} # authors' typos that check must find

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
