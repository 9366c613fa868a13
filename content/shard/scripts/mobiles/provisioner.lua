-- The keeper of the provisioner's shop.
provisioner = require("common.townsperson").hooks("provisioner", {
    "I stock all that a traveller forgets to pack. Say vendor buy, vendor sell or train.",
})
require("common.shop").add(provisioner)
require("common.training").add(provisioner)
