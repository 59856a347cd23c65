# Each spec repeats dev.casewright.events.Topic, and a test holds it to that.
apiVersion: v1
kind: List
items:
  - &topic
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaTopic
    metadata: {name: game.requested}
    spec: &public
      partitions: 12
      replicas: 3
      config: {retention.ms: "604800000", segment.ms: "100800000", max.message.bytes: "1048576", compression.type: uncompressed}
  - {<<: *topic, metadata: {name: game.started}, spec: *public}
  - {<<: *topic, metadata: {name: game.failed}, spec: *public}
  - {<<: *topic, metadata: {name: game.moved}, spec: *public}
  - {<<: *topic, metadata: {name: game.hinted}, spec: *public}
  - {<<: *topic, metadata: {name: game.finished}, spec: *public}

  - <<: *topic
    metadata: {name: puzzle.requested}
    spec: &internal
      partitions: 12
      replicas: 3
      config: {retention.ms: "21600000", segment.ms: "3600000", max.message.bytes: "1048576", compression.type: lz4}
  - {<<: *topic, metadata: {name: puzzle.drafted}, spec: *internal}
  - {<<: *topic, metadata: {name: puzzle.rejected}, spec: *internal}
  - {<<: *topic, metadata: {name: puzzle.certified}, spec: *internal}
  - {<<: *topic, metadata: {name: puzzle.narrated}, spec: *internal}
  - {<<: *topic, metadata: {name: board.changed}, spec: *internal}
  - {<<: *topic, metadata: {name: board.assessed}, spec: *internal}
  - {<<: *topic, metadata: {name: hint.offered}, spec: *internal}
  - {<<: *topic, metadata: {name: hint.chosen}, spec: *internal}
  - {<<: *topic, metadata: {name: hint.worded}, spec: *internal}
  - {<<: *topic, metadata: {name: solve.requested}, spec: *internal}
  - {<<: *topic, metadata: {name: solve.answered}, spec: *internal}
  - {<<: *topic, metadata: {name: shard.requested}, spec: *internal}
  - {<<: *topic, metadata: {name: shard.drawn}, spec: *internal}
  - {<<: *topic, metadata: {name: shard.certified}, spec: *internal}
  - {<<: *topic, metadata: {name: shard.told}, spec: *internal}
  - {<<: *topic, metadata: {name: retelling.requested}, spec: *internal}
  - {<<: *topic, metadata: {name: retelling.done}, spec: *internal}

  - <<: *topic
    metadata: {name: dead.letters}
    spec:
      partitions: 12
      replicas: 3
      config: {retention.ms: "21600000", segment.ms: "3600000", max.message.bytes: "2097152", compression.type: lz4}
