apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: solver-service
spec:
  scaleTargetRef: {name: solver-service}
  # Never none: a hint would wait for a pod to be scheduled.
  minReplicaCount: 1
  # The topics' partitions. A further replica would be dealt none.
  maxReplicaCount: 12
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # Each change of replicas pauses the groups while they rebalance.
        scaleDown:
          stabilizationWindowSeconds: 300
          policies: [{type: Pods, value: 1, periodSeconds: 60}]
  # A threshold is the lag for each replica. Lag includes up to a second of work that is done but not yet committed.
  triggers:
    - type: kafka
      name: boards
      authenticationRef: {name: kafka}
      metadata:
        <<: &broker
          bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
          offsetResetPolicy: earliest
          sasl: scram_sha512
          tls: enable
          # The protocol to speak. KEDA's default is older than Kafka 4 supports.
          version: 2.8.0
        topic: board.changed
        consumerGroup: casewright.board.changed
        lagThreshold: "200"
    - type: kafka
      name: drafts
      authenticationRef: {name: kafka}
      metadata:
        <<: *broker
        topic: puzzle.drafted
        consumerGroup: casewright.puzzle.drafted
        lagThreshold: "20"
    - type: kafka
      name: solves
      authenticationRef: {name: kafka}
      metadata:
        <<: *broker
        topic: solve.requested
        consumerGroup: casewright.solve.requested
        lagThreshold: "4"
    - type: kafka
      name: shards
      authenticationRef: {name: kafka}
      metadata:
        <<: *broker
        topic: shard.drawn
        consumerGroup: casewright.shard.drawn
        lagThreshold: "20"
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: kafka
spec:
  configMapTargetRef:
    - {parameter: username, name: keda, key: username}
  secretTargetRef:
    - {parameter: ca, name: kafka-ca, key: ca.crt}
    - {parameter: password, name: casewright-keda, key: password}
---
# Strimzi's secret for a user doesn't hold the user's name.
apiVersion: v1
kind: ConfigMap
metadata:
  name: keda
data:
  username: casewright-keda
