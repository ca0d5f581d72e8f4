/** How a piece looks. Everything is drawn about its middle, in cells. */

import { art, icon } from "../art.js";
import { colorOf, seatLook, theme } from "../theme.js";
import { scatter } from "./blend.js";
import { clamp } from "./camera.js";

/** @import { Figure, Gauge, PieceNode } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/** On cells of fewer pixels than this, gauges and stars would only be noise. */
const SMALLEST_DETAILED = 20;
const SMALLEST_CAPTION = 10;
const LIFTED = 1.18;
const TOKEN = { radius: 0.42, rim: 0.07, picture: 0.92 };
const GAUGE = { width: 0.66, height: 0.06, edge: 0.02 };

/**
 * @param {Sheet} sheet
 * @param {Figure} figure
 * @param {number} time
 */
export function paintPiece(sheet, { node, pose, isHeld }, time) {
  const { context } = sheet;
  const scale = isHeld ? LIFTED : 0.6 + 0.4 * pose.presence;
  context.save();
  context.translate(pose.x, pose.y);
  context.scale(scale, scale);
  context.globalAlpha = pose.presence;
  if (!node.flat) paintShadow(sheet);
  if (node.selected) paintHalo(sheet, time);

  context.save();
  if (node.spent) context.globalAlpha *= 0.55;
  if (node.turns) context.rotate(pose.angle);
  if (node.rim) paintToken(sheet, node, colorOf(node.rim, node.seat));
  else if (node.flat && !node.still) paintShimmering(sheet, node, time);
  else sheet.stamp(art(node.art, node.seat).bitmap, 0, 0, node.selected ? 1.06 : 0.98);
  context.restore();

  if (node.seat !== undefined) paintEmblem(sheet, node.seat);
  if (node.cargo) sheet.stamp(art(node.cargo).bitmap, 0.29, -0.29, 0.46);
  if (sheet.camera.shot.zoom >= SMALLEST_DETAILED) {
    paintStars(sheet, node.stars ?? 0);
    paintGauges(sheet, node.gauges ?? []);
    paintBadges(sheet, node);
  }
  context.restore();
}

/**
 * Captions are painted after all the pieces, so that the piece below hides none.
 * @param {Sheet} sheet
 * @param {Figure} figure
 */
export function paintCaption(sheet, { node, pose }) {
  const { zoom } = sheet.camera.shot;
  if (!node.caption || zoom < SMALLEST_DETAILED) return;
  const height = clamp(0.22 * zoom, SMALLEST_CAPTION, theme.text.body) * sheet.pixel;
  sheet.context.globalAlpha = pose.presence;
  for (const [index, line] of node.caption.split("\n", 2).entries()) {
    sheet.write(line, pose.x, pose.y + 0.52 + (index + 0.5) * height, height, theme.tones.plain);
  }
  sheet.context.globalAlpha = 1;
}

/**
 * @param {Sheet} sheet
 * @param {PieceNode} node
 * @param {string} color
 */
function paintToken(sheet, node, color) {
  const { context } = sheet;
  sheet.circle(0, 0, TOKEN.radius + TOKEN.rim);
  context.fillStyle = theme.colors.ground;
  context.fill();
  context.save();
  sheet.circle(0, 0, TOKEN.radius);
  context.fillStyle = theme.colors.raised;
  context.fill();
  context.clip();
  if (node.art) sheet.stamp(art(node.art, node.seat).bitmap, 0, 0, TOKEN.picture);
  context.restore();
  context.lineWidth = Math.max(TOKEN.rim, 1.5 * sheet.pixel);
  context.strokeStyle = color;
  context.stroke();
}

/**
 * They run from the right, and close up to leave a seat's emblem clear.
 * @param {Sheet} sheet
 * @param {PieceNode} node
 */
function paintBadges(sheet, { badges = [], seat }) {
  const room = seat === undefined ? 0.72 : 0.42;
  const step = Math.min(0.29, room / Math.max(badges.length - 1, 1));
  badges.forEach((name, index) => {
    const x = 0.36 - index * step;
    sheet.circle(x, -0.38, 0.16);
    sheet.context.fillStyle = theme.colors.ground;
    sheet.context.fill();
    sheet.stamp(icon(name, theme.tones.accent).bitmap, x, -0.38, 0.24);
  });
}

/** @param {Sheet} sheet */
function paintShadow({ context }) {
  const shadow = context.createRadialGradient(0.03, 0.08, 0.1, 0.03, 0.08, 0.52);
  shadow.addColorStop(0, `${theme.colors.ground}d0`);
  shadow.addColorStop(1, `${theme.colors.ground}00`);
  context.fillStyle = shadow;
  context.fillRect(-0.5, -0.45, 1.06, 1.06);
}

/**
 * @param {Sheet} sheet
 * @param {number} time
 */
function paintHalo(sheet, time) {
  const { context } = sheet;
  const { accent } = theme.tones;
  const reach = 0.76 + 0.05 * Math.sin(time / 350);
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, reach);
  glow.addColorStop(0, `${accent}20`);
  glow.addColorStop(0.68, `${accent}70`);
  glow.addColorStop(1, `${accent}00`);
  sheet.circle(0, 0, reach);
  context.fillStyle = glow;
  context.fill();
  sheet.circle(0, 0, 0.54);
  context.lineWidth = Math.max(0.05, 1.5 * sheet.pixel);
  context.strokeStyle = accent;
  context.stroke();
}

/**
 * @param {Sheet} sheet
 * @param {PieceNode} node
 * @param {number} time
 */
function paintShimmering(sheet, node, time) {
  const { bitmap } = art(node.art, node.seat);
  const pulse = 0.5 + 0.5 * Math.sin(time / 600 + 7 * scatter(...node.cell));
  sheet.stamp(bitmap, 0, 0, 1.04);
  sheet.context.globalCompositeOperation = "lighter";
  sheet.context.globalAlpha *= 0.2 * pulse;
  sheet.stamp(bitmap, 0, 0, 1.04);
}

/**
 * @param {Sheet} sheet
 * @param {number} seat
 */
function paintEmblem(sheet, seat) {
  const { emblem, color } = seatLook(seat);
  sheet.circle(-0.34, -0.34, 0.14);
  sheet.context.fillStyle = theme.colors.ground;
  sheet.context.fill();
  sheet.stamp(icon(emblem, color).bitmap, -0.34, -0.34, 0.21);
}

/**
 * @param {Sheet} sheet
 * @param {number} stars
 */
function paintStars(sheet, stars) {
  const { context } = sheet;
  context.beginPath();
  for (let star = 0; star < stars; star++) {
    const y = 0.22 - star * Math.min(0.17, 0.4 / stars);
    for (let corner = 0; corner < 10; corner++) {
      const radius = corner % 2 ? 0.045 : 0.1;
      const angle = (corner * Math.PI) / 5;
      const join = corner ? "lineTo" : "moveTo";
      context[join](-0.38 + radius * Math.sin(angle), y - radius * Math.cos(angle));
    }
    context.closePath();
  }
  context.lineWidth = 0.05;
  context.strokeStyle = theme.colors.ground;
  context.stroke();
  context.fillStyle = theme.tones.accent;
  context.fill();
}

/**
 * @param {Sheet} sheet
 * @param {Gauge[]} gauges
 */
function paintGauges({ context }, gauges) {
  const { width, height, edge } = GAUGE;
  gauges.forEach(({ value, most, tone }, index) => {
    const top = 0.5 - (gauges.length - index) * (height + edge);
    context.fillStyle = theme.colors.ground;
    context.fillRect(-width / 2 - edge, top - edge, width + 2 * edge, height + 2 * edge);
    context.fillStyle = theme.colors.line;
    context.fillRect(-width / 2, top, width, height);
    context.fillStyle = colorOf(tone);
    context.fillRect(-width / 2, top, width * clamp(value / (most || 1), 0, 1), height);
  });
}
