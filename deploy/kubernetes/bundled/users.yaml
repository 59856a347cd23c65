# Internal topics hold answers, so each service has only the rights that it uses.
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: casewright-gateway
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: game.requested}}
      - {operations: [Read], resource: {type: topic, name: puzzle.narrated}}
      - {operations: [Read], resource: {type: topic, name: hint.offered}}
      - {operations: [Read], resource: {type: topic, name: hint.worded}}
      - {operations: [Read], resource: {type: topic, name: solve.answered}}
      - {operations: [Read], resource: {type: topic, name: shard.told}}
      - {operations: [Read], resource: {type: topic, name: retelling.done}}
      - {operations: [Read], resource: {type: topic, name: dead.letters}}
      - {operations: [Read], resource: {type: group, name: casewright.gateway.game.requested}}
      - {operations: [Read], resource: {type: group, name: casewright.puzzle.narrated}}
      - {operations: [Read], resource: {type: group, name: casewright.hint.offered}}
      - {operations: [Read], resource: {type: group, name: casewright.hint.worded}}
      - {operations: [Read], resource: {type: group, name: casewright.solve.answered}}
      - {operations: [Read], resource: {type: group, name: casewright.shard.told}}
      - {operations: [Read], resource: {type: group, name: casewright.retelling.done}}
      - {operations: [Read], resource: {type: group, name: casewright.dead.letters}}
      - {operations: [Write], resource: {type: topic, name: puzzle.requested}}
      - {operations: [Write], resource: {type: topic, name: board.changed}}
      - {operations: [Write], resource: {type: topic, name: solve.requested}}
      - {operations: [Write], resource: {type: topic, name: game.started}}
      - {operations: [Write], resource: {type: topic, name: game.failed}}
      - {operations: [Write], resource: {type: topic, name: game.moved}}
      - {operations: [Write], resource: {type: topic, name: game.hinted}}
      - {operations: [Write], resource: {type: topic, name: game.finished}}
      - {operations: [Write], resource: {type: topic, name: shard.requested}}
      - {operations: [Write], resource: {type: topic, name: retelling.requested}}
      - {operations: [Write], resource: {type: topic, name: dead.letters}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: casewright-generator-service
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: puzzle.requested}}
      - {operations: [Read], resource: {type: topic, name: puzzle.rejected}}
      - {operations: [Read], resource: {type: topic, name: shard.requested}}
      - {operations: [Read], resource: {type: group, name: casewright.puzzle.requested}}
      - {operations: [Read], resource: {type: group, name: casewright.puzzle.rejected}}
      - {operations: [Read], resource: {type: group, name: casewright.shard.requested}}
      - {operations: [Write], resource: {type: topic, name: puzzle.drafted}}
      - {operations: [Write], resource: {type: topic, name: shard.drawn}}
      - {operations: [Write], resource: {type: topic, name: dead.letters}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: casewright-solver-service
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: puzzle.drafted}}
      - {operations: [Read], resource: {type: topic, name: board.changed}}
      - {operations: [Read], resource: {type: topic, name: solve.requested}}
      - {operations: [Read], resource: {type: topic, name: shard.drawn}}
      - {operations: [Read], resource: {type: group, name: casewright.puzzle.drafted}}
      - {operations: [Read], resource: {type: group, name: casewright.board.changed}}
      - {operations: [Read], resource: {type: group, name: casewright.solve.requested}}
      - {operations: [Read], resource: {type: group, name: casewright.shard.drawn}}
      - {operations: [Write], resource: {type: topic, name: puzzle.certified}}
      - {operations: [Write], resource: {type: topic, name: puzzle.rejected}}
      - {operations: [Write], resource: {type: topic, name: board.assessed}}
      - {operations: [Write], resource: {type: topic, name: solve.answered}}
      - {operations: [Write], resource: {type: topic, name: shard.certified}}
      - {operations: [Write], resource: {type: topic, name: dead.letters}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: casewright-hint-service
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: board.assessed}}
      - {operations: [Read], resource: {type: topic, name: game.started}}
      - {operations: [Read], resource: {type: topic, name: game.finished}}
      - {operations: [Read], resource: {type: group, name: casewright.board.assessed}}
      - {operations: [Read], resource: {type: group, name: casewright.hint-service.game.started}}
      - {operations: [Read], resource: {type: group, name: casewright.hint-service.game.finished}}
      - {operations: [Read], resource: {type: group, name: casewright.hint-service.board.assessed}}
      - {operations: [Write], resource: {type: topic, name: hint.chosen}}
      - {operations: [Write], resource: {type: topic, name: hint.offered}}
      - {operations: [Write], resource: {type: topic, name: dead.letters}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: casewright-narrative-service
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: puzzle.certified}}
      - {operations: [Read], resource: {type: topic, name: hint.chosen}}
      - {operations: [Read], resource: {type: topic, name: shard.certified}}
      - {operations: [Read], resource: {type: topic, name: retelling.requested}}
      - {operations: [Read], resource: {type: group, name: casewright.puzzle.certified}}
      - {operations: [Read], resource: {type: group, name: casewright.hint.chosen}}
      - {operations: [Read], resource: {type: group, name: casewright.shard.certified}}
      - {operations: [Read], resource: {type: group, name: casewright.retelling.requested}}
      - {operations: [Write], resource: {type: topic, name: puzzle.narrated}}
      - {operations: [Write], resource: {type: topic, name: hint.worded}}
      - {operations: [Write], resource: {type: topic, name: shard.told}}
      - {operations: [Write], resource: {type: topic, name: retelling.done}}
      - {operations: [Write], resource: {type: topic, name: dead.letters}}
---
# It sees offsets, and no record.
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: casewright-keda
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Describe], resource: {type: topic, name: puzzle.drafted}}
      - {operations: [Describe], resource: {type: topic, name: board.changed}}
      - {operations: [Describe], resource: {type: topic, name: solve.requested}}
      - {operations: [Describe], resource: {type: topic, name: shard.drawn}}
      - {operations: [Describe], resource: {type: group, name: casewright.puzzle.drafted}}
      - {operations: [Describe], resource: {type: group, name: casewright.board.changed}}
      - {operations: [Describe], resource: {type: group, name: casewright.solve.requested}}
      - {operations: [Describe], resource: {type: group, name: casewright.shard.drawn}}
