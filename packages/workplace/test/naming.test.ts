import { expect, test } from "vitest";
import { allCalled, theOneCalled } from "../src/people/naming.ts";

test("an id means its person, even if another has taken it for a name", () => {
  const ada = { id: "p1", name: "Ada" };

  expect(allCalled("p1", [{ id: "p2", name: "p1" }, ada])).toEqual([ada]);
});

test("a name is found in any letter case and spacing", () => {
  expect(theOneCalled(" jo  STRAUSS", [{ id: "p1", name: "Jo Strauß" }]).id).toBe("p1");
});

test("names that differ only by what can't be seen are namesakes", () => {
  const everyone = [
    { id: "p1", name: "Ada\u200B" },
    { id: "p2", name: "Ada" },
  ];

  expect(() => theOneCalled("Ada", everyone)).toThrow('Several people are called "Ada"');
});
