import { expect, test } from "bun:test";
import { RECEIPT, RECEIPTS_VARIABLE, Receipts } from "../../src/terminal/receipts.ts";

const sent = (receipts, frame) => Buffer.from(receipts.after(Buffer.from(frame))).toString();

test("a player's terminal gets no receipts", () => {
  const receipts = new Receipts({});
  receipts.keyPressed();
  expect(sent(receipts, "")).toBe("");
});

test("a receipt follows the whole of the first frame after a key, even an empty one", () => {
  const receipts = new Receipts({ [RECEIPTS_VARIABLE]: "1" });
  expect(sent(receipts, "before")).toBe("before");
  receipts.keyPressed();
  expect(sent(receipts, "frame")).toBe(`frame${RECEIPT}`);
  expect(sent(receipts, "tick")).toBe("tick");
  receipts.keyPressed();
  expect(sent(receipts, "")).toBe(RECEIPT);
});
