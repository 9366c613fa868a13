shopkeeper = {}

function shopkeeper.on_speech(serial, speaker, text)
    if vendor.attend(speaker) then
        local open = text == "buy" and vendor.open_buy or vendor.open_sell
        open(serial, speaker)
    end
end
