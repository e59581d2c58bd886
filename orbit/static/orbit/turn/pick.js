/** Which persons to give up for a mission, among the ways to pay that the server lists. */

/**
 * @typedef {import("../types.js").Doable} Doable
 * @typedef {import("../types.js").Payment} Payment
 */

/** The persons who are picked, by their places among those who could go. */
export class Pick {
  /** @type {number[]} */
  places = [];

  /**
   * @param {Doable} mission
   * @param {string[]} crew
   */
  constructor({ payments }, crew) {
    this.payments = payments;
    this.persons = crew.filter((id) => payments.some(({ give }) => give.includes(id)));
    for (const id of payments[0].give) {
      this.places.push(this.persons.findIndex((other, place) => other === id && !this.has(place)));
    }
  }

  /** @param {number} place */
  has(place) {
    return this.places.includes(place);
  }

  /** The server's entry for these persons, if they are a way to pay. */
  payment(places = this.places) {
    const give = `${places.map((place) => this.persons[place]).sort()}`;
    return this.payments.find((payment) => `${payment.give}` === give);
  }

  /** Unpicks a person, or picks one, in exchange for another if there are enough. @param {number} place */
  toggle(place) {
    const without = (/** @type {number} */ out) => this.places.filter((other) => other !== out);
    if (this.has(place)) {
      this.places = without(place);
      return;
    }
    const now = this.payment();
    // The server lists the ways to pay from the best down. A swap for a twin changes nothing.
    const rank = (/** @type {number[]} */ places) => {
      const payment = /** @type {Payment} */ (this.payment(places));
      return payment === now ? this.payments.length : this.payments.indexOf(payment);
    };
    const [swap] = this.places
      .map((out) => [...without(out), place])
      .filter((places) => this.payment(places))
      .sort((a, b) => rank(a) - rank(b));
    this.places = swap ?? [...this.places, place];
  }
}
