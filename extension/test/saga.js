// A long story with old details of many kinds, and the messages in which a player calls back to them.
import { message } from "./chats.js";
import { idle, reply } from "./prose.js";

/** `told` stands in one of Mira's replies unless it is the player's `own`; `asked` is later answered by `answer`. */
export const DETAILS = [
  {
    kind: "a hiding place",
    own: true,
    told: "*While the others sleep I work my mother's ring off my finger.* *I push it deep into the flour bin and smooth the top.*",
    asked: "Where did I hide my mother's ring?",
    answer: /flour bin/,
  },
  {
    kind: "an animal's name",
    told: 'The grey mare put her head over the half door. Mira scratched her between the ears. "This is Thistledown. She bites."',
    asked: '*I hold out an apple to the mare.* "Remind me what you call her?"',
    answer: /Thistledown/,
  },
  {
    kind: "a password",
    told: 'Garrick lowered his voice. "There is a sentry on the postern. Knock twice, and when he challenges you, say marigold."',
    asked: '*We stop below the postern, and I whisper.* "What were we supposed to tell the sentry?"',
    answer: /marigold/,
  },
  {
    kind: "a debt",
    told: '"The chandler and I are not on speaking terms," Mira admitted. "I have owed him forty crowns since the spring."',
    asked: "\"How deep are you in with the chandler, again? I might be able to cover it.\"",
    answer: /forty crowns/,
  },
  {
    kind: "a scar",
    told: 'She caught Wren looking at the white scar on her wrist. "A gaff hook," Mira said. "I was nine, and showing off."',
    asked: '*I turn her hand over and trace the scar.* "You told me once how you got this."',
    answer: /gaff hook/,
  },
  {
    kind: "a relative",
    told: '"I had a brother," Mira said at length. She turned her cup round. "Corwin. He went north with the whalers and never wrote."',
    asked: '"Do you ever think of going after your brother? Where was it he went?"',
    answer: /north with the whalers/,
  },
  {
    kind: "a promise",
    told: 'Mira spat on her palm and held it out. "When this is over I will take you to see the glass gardens at Velmouth. I swear it."',
    asked: '"You swore you would take me somewhere when all this was done. I have not forgotten."',
    answer: /Velmouth/,
  },
  {
    kind: "a gift in markup",
    told: '<div class="scene" style="color: #a86">Mira gave Wren a brooch. It was shaped like a <b>kingfisher</b>.</div>',
    asked: "*I unpin the brooch and hold it to the light, studying its shape.*",
    answer: /kingfisher/,
  },
  {
    kind: "a time",
    told: 'Nell ran a finger down the tide table. "The causeway is dry for one hour only. Be on it by a quarter past four."',
    asked: '"When did Nell say we could cross the causeway?"',
    answer: /quarter past four/,
  },
  {
    kind: "a fear",
    own: true,
    told: '"Laugh if you like," I say, "but moths terrify me. One got into my ear when I was small."',
    asked: '*Something flutters at the lamp, and I flinch.* "You remember what terrifies me, don\'t you?"',
    answer: /moths/,
  },
  {
    kind: "a stranger's name",
    told: "The ferryman was a stooped old man with one clouded eye. He gave his name as Ketterick, and would take no coin.",
    asked: '"We should look up that old fellow who ferried us over. What was he called?"',
    answer: /Ketterick/,
  },
  {
    kind: "an inscription",
    told: "Hesper rubbed the moss from the sundial. Three words were cut around its rim. They read: Later Than Thought.",
    asked: '*I frown, trying to picture it.* "What was written on that sundial?"',
    answer: /Later Than Thought/,
  },
  {
    kind: "a food",
    told: 'Mira pushed the dish away. "Not for me. Mussels close my throat up, and I would like to see the morning."',
    asked: '*I study the bill of fare.* "Shall I order mussels for us both?"',
    answer: /close my throat/,
  },
];

/** The same words in other senses and places, so that a detail is not found by a rare word alone. */
const DECOYS = [
  "During the night a bell began to ring, and somebody's mother called a child in from the yard.",
  "A pedlar went by with a tray of ribbons, brooches and tin rings, and nobody called him back.",
  "Odo swore at the chimney. His brother, he said, would have had it swept by now.",
  "Down on the causeway the gulls were dropping mussels on the stones.",
  "A sentry trudged along the wall, stamping his feet. The ferry lay idle at its post.",
  "The chandler's boy ran past, chasing an apple that had rolled from his basket.",
];

/** Wren and Mira in turn, with all the details in the first half. */
export function saga(length) {
  const messages = idle(length);
  const spacing = 2 * Math.floor(length / 4 / DETAILS.length);
  DETAILS.forEach(({ told, own }, at) => {
    if (own) messages[at * spacing] = message("Wren", told);
    else messages[at * spacing + 1] = reply(told);
  });
  for (let at = 3; at < length; at += spacing) {
    messages[at] = reply(DECOYS[Math.floor(at / spacing) % DECOYS.length]);
  }
  return messages;
}
