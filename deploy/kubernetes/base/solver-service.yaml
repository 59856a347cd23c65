apiVersion: apps/v1
kind: Deployment
metadata:
  name: solver-service
spec:
  # No replicas here: KEDA sets them, and each apply would undo its work.
  selector:
    matchLabels: {app.kubernetes.io/name: solver-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: solver-service}
    spec:
      # The solver's image has no word list, so the generator's hands over the shipped ones.
      initContainers:
        - name: word-lists
          image: generator-service
          command: [java, -cp, "lib/main/*", dev.casewright.wordlists.ShippedGraphs, /words/shipped]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: shipped-words, mountPath: /words/shipped}
      containers:
        - name: service
          image: solver-service
          resources:
            requests: {cpu: 500m, memory: 128Mi}
            limits: {memory: 512Mi}
          envFrom:
            - configMapRef: {name: common}
          env:
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: {name: casewright-solver-service, key: sasl.jaas.config}
            - {name: CASEWRIGHT_LEXICONS, value: /words/shipped}
          volumeMounts:
            - {name: shipped-words, mountPath: /words/shipped, readOnly: true}
      volumes:
        - name: shipped-words
          emptyDir: {sizeLimit: 32Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: solver-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: solver-service}
