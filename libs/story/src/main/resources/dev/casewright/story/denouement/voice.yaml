# The detective's sentences, by occasion. They carry the logic, so they belong to the engine and must fit any setting.
# A blank whose name begins with "that" stands after the word "that".
question:
  - "Whoever killed {victim} {what}. The question is which of you that was, and why."
  - "We know one thing about the killer of {victim}: that person {what}. I needed a name and a reason."
  - "One of you {what}, and that one killed {victim}. Here is how I found out which."
  - "I began with a single fact, that the killer of {victim} {what}. The rest I had to put together."
oneLiar:
  - "Each of you gave me one statement on oath, and only the killer's is false."
  - "You have all been sworn. The innocent told the truth, and the killer did not."
  - "Bear in mind that of all your oaths just one is a lie, and it is the killer's."

# Who said what.
spoken:
  - "{who} told me that {what}."
  - "I had it from {who} that {what}."
  - "When I questioned {who}, I learned that {what}."
  - "According to {who}, {what}."
  - "{who} let me know that {what}."
written:
  - "{who} wrote that {what}."
  - "I have it in writing from {who} that {what}."
  - "{who} set it down that {what}."
  - "From what {who} wrote, I learned that {what}."
  - "We have the word of {who} that {what}."
victim:
  - "{who} left word that {what}."
  - "Before the end, {who} had written that {what}."
  - "{who} can still tell us one thing: {what}."
withheld:
  - "{who} had been keeping back the fact that {what}."
  - "It took a confrontation to get it out of {who}, but {what}."
  - "{who} knew, and did not care to say, that {what}."
own:
  - "My own inquiries showed that {what}."
  - "I established for myself that {what}."
  - "It is in my report that {what}."
again:
  - "Now go back to {who}, from whom we know that {what}."
  - "Remember what I had from {who}: {what}."
  - "Here the evidence of {who} serves again: {what}."
ownAgain:
  - "Now go back to my own finding, that {what}."
  - "My report serves again here: {what}."
echo:
  - "Two separate accounts show the same manner in {who}, and that echo tells me that {what}."
  - "Nobody thought to compare {who}, but their manner is the same, which means that {what}."
echoAgain:
  - "Remember the echo: {what}."
  - "The echo serves again here: {what}."
oath:
  - "{who} swore that {what}."
  - "{who} told me on oath that {what}."
  - "Take the oath of {who}, that {what}."
oathAgain:
  - "Go back to the oath of {who}, that {what}."
  - "{who} swore, you remember, that {what}."
ownOath:
  - "'I {what},' {who} told me on oath."
  - "The oath of {who} was 'I {what}.'"

# What follows.
known:
  - "We know that {thatKnown}."
  - "Add to this that {thatKnown}."
  - "Now recall that {thatKnown}."
  - "I already knew that {thatKnown}."
  - "Set beside that the fact that {thatKnown}."
muchKnown:
  - "By now I had ruled out a good deal."
  - "Set that beside all that we have so far."
  - "Few possibilities were still open by then."
so:
  - "So {found}."
  - "It follows that {thatFound}."
  - "That tells me that {thatFound}."
  - "Then {found}."
  - "That can only mean that {thatFound}."
sameClue:
  - "The same evidence shows that {thatFound}."
  - "By the same token I knew that {thatFound}."
list:
  - "Look at the {list}, and you will see that {thatFound}."
  - "With the {list} in hand, it follows that {thatFound}."
  - "Go by the {term} that each {holder} brings, and {found}."
  - "The {list} then shows that {thatFound}."
unmatched:
  - "That rules out any secret whose {term} no other secret shares, so {found}."
  - "It takes two secrets with the same {term} to make such a pair, so {found}."
falseOath:
  - "So that oath was false, and only the killer lies: {found}."
trueOath:
  - "That oath cannot have been a lie, so {who} is not the killer."
  - "So the oath was true, which clears {who}."
killersOath:
  - "The killer's oath is false, so {found}."
innocentsOath:
  - "That makes {who} innocent and the oath true: {found}."
  - "So {who} is not the killer, and I can take it as true that {found}."
eitherWay:
  - "Either that is true and {who} is innocent, or it is false and {who} is the killer. Whichever it is, {found}."
  - "Try it both ways, as an innocent's truth and as the killer's lie. Both ways, {found}."
lastItem:
  - "That leaves one {noun} for {who}, who {what}."
  - "With every other {noun} ruled out, {who} {what}."
  - "No other {noun} is left, so {who} {what}."
lastSuspect:
  - "Then who {what}? Only {who} is left."
  - "With everyone else ruled out, it was {who} who {what}."
  - "Nobody but {who} is left to be the one who {what}."
lastPerson:
  - "By elimination, {who} {what}."
  - "Nobody else fits, so {who} {what}."
nothingInCommon:
  - "No {noun} is left that would fit both {one} and {other}, so they are two different people."
  - "Could {one} be {other}? No, for there is no {noun} that would do for both."
lockedSet:
  - "Now take {few} together. I could not yet say which was which, but {deeds}, and so nobody else did. Then {found}."
  - "Of {few}, {deeds}, for nothing else is open to them. That shuts out everyone else, so {found}."
motive:
  - "That gives me the name, but not yet the reason."
  - "So much for who. It remains to say why."
  - "But a name is not enough, and I wanted the motive."

# A supposition. Only `againstKnown` and `afterAll` state anything as a fact.
suppose:
  - "Suppose that {what}."
  - "Let us say, for the sake of argument, that {what}."
  - "Imagine for a moment that {what}."
wouldFollow:
  - "It would follow that {thatFound}."
  - "We should have to say that {thatFound}."
  - "That would mean that {thatFound}."
followThrough:
  - "Follow that through {sources}."
  - "Carry that, step by step, through {sources}."
againstKnown:
  - "We should end by saying that {one}, when we know that {other}."
  - "In the end it would have to be that {one}. But we know that {other}."
againstItself:
  - "We should end by saying both that {one} and that {other}."
  - "In the end it would have to be true that {one}, and also that {other}."
deadEnd:
  - "Every way on from there ends in a contradiction."
afterAll:
  - "That cannot be, so {found}."
  - "The supposition fails, and so {found}."
  - "It will not do. So {found}."

# The middle of a long proof.
passOver:
  - "I shall spare you the long middle of it, in which I worked through {sources}."
  - "There followed a great deal of crossing out, with the help of {sources}."
passOverGrid:
  - "I shall spare you the crossing out that followed."
upshot:
  - "The upshot was that {thatFound}."
  - "At the end of it I knew that {thatFound}."
