census = {}

function census.run()
    world.set_prop("census", #world.players())
end
