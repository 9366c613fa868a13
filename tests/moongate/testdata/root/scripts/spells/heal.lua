heal = {}

function heal.check(_, target)
    return mobile.poison_level(target.serial) and 1005000 or nil
end

function heal.cast(_, target)
    mobile.set_stats(target.serial, { hits = mobile.stats(target.serial).hits + 5 })
end
