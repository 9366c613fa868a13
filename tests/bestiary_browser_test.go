package tests

import (
	"encoding/json"
	"fmt"
	"testing"

	"moonstone/engine/geo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

// contactSheet draws [label, sprite] pairs on a canvas over the page, and gives the labels of those
// that are blank, or are cut off by their own bounds.
const contactSheet = `((cells, side, scale) => {
	const sheet = Object.assign(document.createElement('canvas'), {width: innerWidth, height: innerHeight}), pen = sheet.getContext('2d');
	Object.assign(sheet.style, {position: 'fixed', inset: 0, zIndex: 9999, background: '#6f8f55'});
	document.body.append(sheet);
	pen.font = '9px sans-serif';
	const across = Math.floor(innerWidth / side);
	return cells.filter(([label, {image, left, top, width, height}], i) => {
		const x = (i %% across + 0.5) * side, y = (Math.floor(i / across) + 1) * side - 16;
		pen.drawImage(image, x + left * scale, y + top * scale, width * scale, height * scale);
		pen.fillText(label, x - side / 2 + 2, y + 14, side - 4);
		const inked = (...rect) => image.getContext('2d').getImageData(...rect).data.some((n, at) => at %% 4 == 3 && n > 200);
		const [w, h] = [image.width, image.height];
		return !inked(0, 0, w, h) || %t && (inked(0, 0, w, 1) || inked(0, h - 1, w, 1) || inked(0, 0, 1, h) || inked(w - 1, 0, 1, h));
	}).map(([label]) => label);
})`

func TestTheBrowserDrawsEveryBodyWholeAndEveryWareByAnIcon(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true, Land: npcField().Atlas()})
	s.enter()
	draw := func(name, cells string, side int, scale float64, whole bool) {
		if faulty := chromium.Eval[[]string](s.page, fmt.Sprintf(contactSheet+"(%s, %d, %v)", whole, cells, side, scale)); len(faulty) > 0 {
			t.Errorf("%s: blank or cut off: %v", name, faulty)
		}
		s.shoot(name)
	}
	const figure = `(await import('/js/art/figures.js')).figureSprite`
	const table = `(await import('/js/tables.js')).tables`
	for _, facing := range []int{1, 3} {
		draw(fmt.Sprint("bodies-", facing), fmt.Sprintf(`((figure, bodies) => [...new Map(Object.entries(bodies).map(([id, b]) => [b.name, id]))]
			.map(([name, id]) => [name, figure({body: +id, hue: 0, facing: %d, worn: [], stride: 0.5, swing: 0})]))(%s, %s.bodies)`,
			facing, figure, table), 66, 0.6, true)
	}
	draw("mounts", fmt.Sprintf(`((figure, mounts) => Object.keys(mounts).map(graphic => ({graphic: +graphic, hue: 0, layer: 25}))
		.map(mount => ['' + mount.graphic, figure({body: 400, hue: 0, facing: 2, worn: [mount], mount, stride: 0, swing: 0})]))(%s, %s.mounts)`,
		figure, table), 170, 1.3, true)

	wares := map[string]int{}
	for _, shop := range s.Kinds.Catalog().Shops {
		for _, ware := range shop.Wares {
			wares[ware.Item.ID] = ware.Item.Graphic
		}
	}
	list, _ := json.Marshal(wares)
	draw("wares", fmt.Sprintf(`(art => Object.entries(%s).map(([id, graphic]) => [id, art.itemSprite({graphic, hue: 0})]))(await import('/js/art/items.js'))`,
		list), 56, 1.2, false)
	if bare := chromium.Eval[[]string](s.page, fmt.Sprintf(`(icons => Object.entries(%s).filter(([, graphic]) => !icons.some(icon => icon.graphics.includes(graphic)))
		.map(([id]) => id))((await import('/js/art/icons.js')).ICONS)`, list)); len(bare) > 0 {
		t.Errorf("these wares have no icon: %v", bare)
	}
}

func TestInTheBrowserAClickOnTheStairsLeadsIntoADungeonThatCanBeWalked(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.enter()
	s.Lua("mobile.set_hidden(%v, true)", s.ann)
	stairs := shippedDungeons[0].stairs
	s.teleport(stairs.Moved(geo.East))
	s.shoot("entrance")
	s.page.DoubleClick(s.inTheClear(stairs))
	s.arrive(geo.Point{X: 5207, Y: 4037, Z: -60})
	s.Lua("world.clear_global_light()")
	hall := geo.Point{X: 5210, Y: 4040, Z: -60}
	s.page.Click(s.inTheClear(hall))
	s.arrive(hall)
	s.shoot("crypt")
}
