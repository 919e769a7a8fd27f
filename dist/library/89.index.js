exports.id=89,exports.ids=[89],exports.modules={9773:((e,t,o)=>{let r;const n=()=>(o(2398)(),o(9123));e.exports=new Proxy({},{get:(e,t)=>(r??=n())[t]})}),
6982:((e,t,o)=>{let r;const n=()=>(o(2398)(),o(17));e.exports=new Proxy({},{get:(e,t)=>(r??=n())[t]})}),3290:((e,t,o)=>{let r;const n=()=>(o(2398)(),o(5955))
;e.exports=new Proxy({},{get:(e,t)=>(r??=n())[t]})}),7461:((e,t,o)=>{let r;const n=()=>(o(2398)(),o(9718));e.exports=new Proxy({},{get:(e,t)=>(r??=n())[t]})}),
5692:((e,t,o)=>{let r;const n=()=>(o(2398)(),o(7112));e.exports=new Proxy({},{get:(e,t)=>(r??=n())[t]})}),8611:((e,t,o)=>{let r;const n=()=>(o(8353)(),o(7101))
;e.exports=new Proxy({},{get:(e,t)=>(r??=n())[t]})}),47:((e,t,o)=>{"use strict";o.r(t),0
;var r=o(8706),n=o(2267),a=o(9773),s=o(2139),i=o(3290),l=o(8611),c=o(9448);const d=(0,l.byConditions)({all:["Ready","Synced"],
ifPresent:["LastAsyncOperation","AsyncOperation"]}),u=e=>(0,a.judgeByConventions)(0===(0,r.tk)(e,"status","observedGeneration")?{...e,status:{...(0,
r.$5)(e,"status"),observedGeneration:void 0}}:e),g=[...(0,s.operator)("ACK",["*.services.k8s.aws"],{"*":{
source:"aws-controllers-k8s/runtime/pkg/runtime/reconciler.go",meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",
judge:e=>(0,l.byConditions)({all:["ACK.ResourceSynced"],ifPresent:[(0,c.rI)(e,"ACK.ResourceSynced")?"Ready":"ACK.ReferencesResolved"],none:["ACK.Recoverable"],
fatal:["ACK.Terminal"]})(e)}}),...(0,s.operator)("Cluster API",["cluster.x-k8s.io"],{Cluster:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go",
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, its workers are available, no machines are being replaced or scaled, and the conventions agree. `Failed` fails.",
judge:(0,l.allOf)(e=>(0,l.needing)((0,c.rI)(e,"Available")?"Available":"Ready")(e),e=>{const t=(0,
r.gT)(e,"status","v1beta2","conditions").filter(e=>"Unknown"!==(0,r.at)(e,"status"));return(0,l.judgeConditions)(e,t,{all:[],ifPresent:["WorkersAvailable"],
none:["RollingOut","ScalingUp","ScalingDown"]})},(0,l.byPhase)({ready:["Provisioned"],failed:["Failed"]}))},"Machine MachineDeployment MachinePool":{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinedeployment/machinedeployment_status.go",meaning:"The phase is `Running` and the conventions agree.",
judge:(0,l.allOf)(a.judgeByConventions,(0,l.byPhase)({ready:["Running"]}))},MachineHealthCheck:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go",meaning:"Every machine that it expects is healthy.",
judge:e=>(0,c.mj)(e)??(0,l.judgeCount)(e,"currentHealthy",(0,r.tk)(e,"status","expectedMachines")??0)}}),...(0,
s.operator)("Config Connector",["*.cnrm.cloud.google.com"],{ConfigConnector:{
source:"GoogleCloudPlatform/k8s-config-connector/operator/pkg/controllers/configconnector/configconnector_controller.go",
meaning:"It is `healthy`, and the workloads that it installs are ready.",...i.OWNS_WORKLOADS,judge:u},"*":{
source:"GoogleCloudPlatform/k8s-config-connector/pkg/controller/lifecyclehandler/handler.go",
meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",judge:e=>(void 0===(0,r.at)(e,"status","healthy")?(0,
l.byConditions)({all:["Ready"]}):u)(e)}}),...(0,s.operator)("Crossplane",["pkg.crossplane.io"],{"Configuration Function Provider":{
source:"crossplane/crossplane/internal/controller/pkg/manager/reconciler.go",meaning:"`Installed` and `Healthy` are true.",judge:(0,l.byConditions)({
all:["Installed","Healthy"]})}}),...(0,s.operator)("Crossplane",["apiextensions.crossplane.io"],{CompositeResourceDefinition:{
source:"crossplane/crossplane/internal/controller/apiextensions/offered/reconciler.go",
meaning:"`Established` is true, and so is `Offered` if it defines a claim.",judge:e=>(0,l.needing)("Established",...(0,
r.at)(e,"spec","claimNames")?["Offered"]:[])(e)}}),...(0,s.operator)("Crossplane",["ops.crossplane.io"],{CronOperation:{
source:"crossplane/crossplane/internal/controller/ops/cronoperation/reconciler.go",meaning:"`Scheduling` is true. Its operations do not count.",judge:(0,
l.byConditions)({all:["Scheduling"]})}}),...(0,s.operator)("Crossplane",["*.crossplane.io","*.upbound.io"],{
"ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig":{source:"crossplane/crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go",
meaning:"It exists and reports no error.",skipsEditHold:!0,judge:l.existsWithoutComplaint},"*":{
source:"crossplane/crossplane-runtime/pkg/reconciler/managed/reconciler.go",
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",judge:e=>((0,
r.at)(e,"spec","forProvider")?d:a.judgeByConventions)(e)}}),...(0,s.operator)("HCP Terraform",["app.terraform.io"],{Module:{
source:"hashicorp/hcp-terraform-operator/internal/controller/module_controller.go",
meaning:"Its run is `applied` or `planned_and_finished`. `errored`, `canceled` and `discarded` fail.",...n.gX,judge:(0,l.byPhase)({field:"run.status",
ready:["applied","planned_and_finished"],failed:["errored","canceled","discarded"]})},Workspace:{
source:"hashicorp/hcp-terraform-operator/internal/controller/workspace_controller.go",
meaning:"Its controller has reconciled the present generation. Its runs do not count.",...n.gX,judge:l.observedWithoutComplaint}}),...(0,
s.operator)("Karpenter",["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],{"AKSNodeClass EC2NodeClass NodeClaim NodePool":{
source:"kubernetes-sigs/karpenter/pkg/controllers/nodepool/readiness/controller.go",meaning:"`Ready` is true, and a claim is not being disrupted.",judge:(0,
l.byConditions)({all:["Ready"],none:["DisruptionReason","InstanceTerminating"]})}})];t.cloudKinds=g}),4457:((e,t,o)=>{"use strict";o.r(t),0
;var r=o(8706),n=o(107),a=o(2267),s=o(5504),i=o(9773),l=o(2139),c=o(8611),d=o(9448),u=o(7975),g=o(2305),p=o(3290),m=o(5139);const h={group:"agones.dev",
kind:"GameServerSet"},f=/^(?:limits|requests|overhead|sizeLimit|divisor)$/;function y(e,t=!1){if(Array.isArray(e))return e.length>0?e.map(e=>y(e)):void 0;if((0,
r.Ce)(e)){const o=Object.entries(e).map(([e,o])=>[e,y(o,t||f.test(e))]).filter(([,e])=>void 0!==e);return o.length>0?Object.fromEntries(o):void 0}
const o=t&&"string"==typeof e?(0,m.M)(e):e;return[null,"",0,!1].some(e=>e===o)?void 0:o}const k=e=>y((0,r.at)(e,"spec","template")),v=e=>((0,
r.tk)(e,"status","allocatedReplicas")??0)+((0,r.tk)(e,"status","reservedReplicas")??0),b=e=>((0,r.tk)(e,"status","readyReplicas")??0)>0||((0,
r.tk)(e,"spec","replicas")??0)>v(e);function C(e,t){if(0===t.length&&void 0===(0,g.q_)(e))return;const o=k(e);if(!t.some(e=>(0,
u.isDeepStrictEqual)(k(e),o)))return(0,n.Ub)("no GameServerSet has its present template yet; if none comes, the controller's log says why")
;return t.filter(b).length>1?(0,n.Ub)("game servers of an earlier template have yet to be replaced"):void 0}const S=[...(0,l.operator)("Agones",["agones.dev"],{
Fleet:{source:"googleforgames/agones/pkg/fleets/controller.go",
meaning:"A GameServerSet has its present template, and every game server is ready, allocated or reserved. Only those in use may be of an earlier template.",
...a.gX,prefetch:(0,p.prefetchOwned)(h),judge:function(e,t){const o=v(e),n=Math.max(((0,r.tk)(e,"spec","replicas")??0)-o,0),a=(0,p.ownedBy)(e,h,t),s=(0,
c.allOf)(()=>(0,c.judgeCount)(e,"readyReplicas",n),()=>(0,c.judgeCount)(e,"replicas",n+o));return(a&&C(e,a))??s(e)}},GameServer:{
source:"googleforgames/agones/pkg/apis/agones/v1/gameserver.go",meaning:"The state is `Ready`, `Allocated` or `Reserved`.",...a.gX,judge:(0,c.byPhase)({
field:"state",ready:["Ready","Allocated","Reserved"]})}}),...(0,l.operator)("Agones",["autoscaling.agones.dev"],{FleetAutoscaler:{
source:"googleforgames/agones/pkg/fleetautoscalers/controller.go",meaning:"`ableToScale` is true.",...a.gX,judge:e=>!1===(0,r.at)(e,"status","ableToScale")?(0,
n.Ub)("ableToScale is false"):(0,c.byField)("ableToScale")(e)}})];var P=o(1687),j=o(2187),w=o(7461),R=o(5692);const A="kruise.io/sidecarset-hash"
;function O(e,t){const o=t-(0,w.heldBack)(e.spec,t),n=(0,r.$6)(e,"spec","updateStrategy","partition");return 0===o&&t>1&&""!==n&&"100%"!==n?1:o}
function T(e,{view:t,shallow:o}){const[n,a]=[(0,r.at)(e,"spec","selector"),(0,r.at)(e,"spec","updateStrategy","selector")];if(!a)return 0;const s={labels:(0,
R.requiredLabels)(n),fields:"status.phase=Running",metadataOnly:!0},i=o?void 0:t.peek(j.Sm,(0,r.$6)(e,"spec","namespace"),s),l=t=>{const o=(0,r.$6)((0,r.qF)((0,
P.lW)(t,A)),(0,P.Vb)(e),"hash");return""!==o&&o!==(0,P.lW)(e,A)};return i?.filter(e=>!(0,P.fy)(e)&&(0,R.selects)(n,e)&&!(0,R.selects)(a,e)&&l(e)).length}
const I=[...(0,l.operator)("OpenKruise",["apps.kruise.io","policy.kruise.io"],{SidecarSet:{
source:"openkruise/kruise/pkg/controller/sidecarset/sidecarset_processor.go",
meaning:"Every pod that it matches is ready, and updated as far as the partition and selector of its `updateStrategy` allow. It may match none, and with `NotUpdate` none counts.",
...a.gX,judge:function(e,t){const o=(0,c.observedWithoutComplaint)(e);if("ready"!==o.state||"NotUpdate"===(0,r.$6)(e,"spec","updateStrategy","type"))return o
;const a=(0,r.tk)(e,"status","matchedPods")??0,s=(0,r.tk)(e,"status","updatedPods")??0,i=t=>s>=t?(0,c.judgeCount)(e,"readyPods",a):(0,
c.judgeCount)(e,"updatedPods",t),l=O(e,a),d=s>=l?0:T(e,t);return void 0!==d?i(l-d):(0,
n.Ub)(`${i(l).reason}; its pods were not read, so those that its update leaves out count too`)}},"PodProbeMarker PodUnavailableBudget":{
source:"openkruise/kruise/pkg/controller",meaning:"Its controller has seen the present generation.",...a.gX,judge:c.observedWithoutComplaint}
})],x="AWSChaos AzureChaos BlockChaos DNSChaos GCPChaos HTTPChaos IOChaos JVMChaos KernelChaos NetworkChaos PhysicalMachineChaos PodChaos StressChaos TimeChaos"
;function $(e){return!0!==(0,r.at)(e,"spec","running")&&/^(?:|Halted|Manual)$/.test((0,r.$6)(e,"spec","runStrategy"))&&"Stopped"===(0,
r.$6)(e,"status","printableStatus")&&!(0,d.UQ)(e,"Failure")}const W=[...S,...I,...(0,l.operator)("Chaos Mesh",["chaos-mesh.org"],{[x]:{
source:"chaos-mesh/chaos-mesh/controllers/common/condition/controller.go",
meaning:"Its fault is injected into every target, or was and has been taken back. It is not paused.",...a.gX,judge:function(e){const t="Stop"===(0,
r.$6)(e,"status","experiment","desiredPhase"),o=(0,c.byConditions)({all:["Selected",t?"AllRecovered":"AllInjected"],none:["Paused"]})(e),a=(0,
r.gT)(e,"status","experiment","containerRecords"),s=t&&a.some(e=>0===(0,r.at)(e,"injectedCount"));return"ready"===o.state&&s?(0,
n.Ub)("it ended before its fault reached every target"):o}}}),...(0,l.operator)("KubeVirt",["kubevirt.io"],{VirtualMachine:{
source:"kubevirt/kubevirt/pkg/virt-controller/watch/vm/vm.go",
meaning:"The conventions hold. One that is stopped, and not set to start by itself, blocks only if you name it.",isAtRest:$,judge:(e,{member:t})=>t&&$(e)?(0,
n.Gc)("stopped, as its spec asks"):(0,i.judgeByConventions)(e)}}),...(0,l.operator)("Kueue",["kueue.x-k8s.io"],{AdmissionCheck:{
source:"kubernetes-sigs/kueue/pkg/controller/admissionchecks/provisioning/admissioncheck_reconciler.go",
meaning:"`Active` is true. It is written only when it changes, so it may name an earlier generation.",...a.gX,judge:(e,{view:t})=>(0,s.J)(e,t)??(0,
c.byConditions)({all:["Active"]})((0,s.X)(e))}})];t.computeKinds=W}),4954:((e,t,o)=>{"use strict";o.r(t),0
;var r=o(8706),n=o(1687),a=o(2923),s=o(107),i=o(2267),l=o(9773),c=o(2139),d=o(6982),u=o(3290),g=o(8611),p=o(9448);const m={group:"core.strimzi.io",
kind:"StrimziPodSet"},h="strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly",f=(0,g.byConditions)({
all:["Ready"],none:["NotReady","ReconciliationPaused","Unmanaged"]});const y=(0,c.operator)("Strimzi",["kafka.strimzi.io"],{
"Kafka KafkaBridge KafkaConnect KafkaTopic KafkaUser":{
source:"strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java",
meaning:"`Ready` is true, and it is neither paused nor unmanaged. Warnings do not block.",judge:f},"KafkaConnector KafkaMirrorMaker2":{
source:`${h}/AbstractConnectOperator.java`,meaning:"As a Kafka, and no connector or task has failed.",judge:(0,g.allOf)(f,function(e){return[(0,
r.at)(e,"status","connectorStatus"),...(0,r.gT)(e,"status","connectors")].flatMap(e=>[(0,r.at)(e,"connector"),...(0,r.gT)(e,"tasks")]).some(e=>"FAILED"===(0,
r.at)(e,"state"))?(0,s.Ub)("a connector or one of its tasks is FAILED"):(0,s.Gc)("no task has failed")})},KafkaRebalance:{
source:`${h}/KafkaRebalanceAssemblyOperator.java`,meaning:"It is `Ready`, or has a proposal that awaits your approval. A template only has to exist.",
judge:function(e){const t=t=>"true"===(0,n.lW)(e,`strimzi.io/rebalance-${t}`).toLowerCase();return t("template")?s.f7:t("auto-approval")?(0,
g.needing)("Ready")(e):(0,l.judgeByConventions)(e)}},KafkaNodePool:{source:`${h}/KafkaReconciler.java`,
meaning:"Its controller has seen the present generation, and every pod of its StrimziPodSet is current and ready.",prefetch:(0,u.prefetchOwned)(m),
judge:function(e,t){const o=(0,g.observedWithoutComplaint)(e),n=(0,r.tk)(e,"status","replicas"),a="ready"===o.state&&n?(0,u.ownedBy)(e,m,t):void 0
;if(!a)return o;const[i]=a;if(!i)return(0,s.Ub)("its controller has not made its StrimziPodSet yet");const l=e=>()=>(0,g.judgeCount)(i,e,n),c=(0,p.mj)(i)??(0,
g.allOf)(l("readyPods"),l("currentPods"),l("pods"))(i);return{...c,reason:`its StrimziPodSet: ${c.reason}`}}}});function k(e){return(t,o)=>(0,p.nN)(t)?(0,
g.judgeSchedule)(t,o):(0,g.judgePhase)(t,e)}function v(e){const t=(0,d.errorIn)((0,r.$5)(e,"status"));return t?(0,s.Ub)(t):(0,s.Gc)("it reports no error")}
const b=(0,g.allOf)((0,g.byPhase)({field:"lifecycleState",ready:["STABLE"]}),v,function(e){return(0,r.at)(e,"spec","job")||!(0,
r.at)(e,"status","jobManagerDeploymentStatus")?(0,g.judgePhase)(e,{field:"jobStatus.state",ready:["RUNNING","FINISHED"]}):(0,g.judgePhase)(e,{
field:"jobManagerDeploymentStatus",ready:["READY"]})});function C(e){const t=(0,r.at)(e,"config","node.roles")??(0,r.at)(e,"config","node","roles")
;return!Array.isArray(t)||(0,r.i1)(t).some(e=>e.startsWith("data"))}function S(e){const t=(0,r.at)(e,"status","health")?void 0:(0,
r.tk)(e,"status","expectedNodes");return t?(0,g.judgeCount)(e,"availableNodes",t):(0,g.judgePhase)(e,{field:"health",ready:["green"]})}const P=[...(0,
c.operator)("Aiven",["aiven.io"],{KafkaConnector:{source:"aiven/aiven-operator/controllers/kafkaconnector_controller.go",
meaning:"`Running` is true, the conventions agree, the present generation is applied, and no task has failed.",...i.gX,skipsEditHold:!0,judge:(0,g.allOf)((0,
g.needing)("Running"),function(e){if((0,n.lW)(e,"controllers.aiven.io/generation-was-processed")!==String((0,n.gS)(e)))return(0,
s.Ub)("its controller has not applied the present spec yet");const t=(0,r.tk)(e,"status","tasksStatus","failed");return t?(0,s.Ub)(`${(0,
a.hS)(t,"task")} failed`):(0,s.Gc)("no task has failed")})}}),...(0,c.operator)("Altinity ClickHouse",["clickhouse.altinity.com"],{ClickHouseInstallation:{
source:"Altinity/clickhouse-operator/pkg/controller/chi/worker-reconciler-chi.go",
meaning:"The status is `Completed`, and its StatefulSets are ready. Its `errors` are a history, and do not block.",...i.gX,...u.OWNS_WORKLOADS,judge:(0,
g.byPhase)({field:"status",ready:["Completed"]})}}),...(0,c.operator)("Cass Operator",["cassandra.datastax.com"],{CassandraDatacenter:{
source:"k8ssandra/cass-operator/pkg/reconciliation/constructor.go",
meaning:"`cassandraOperatorProgress` is `Ready`, the conventions agree, and its StatefulSets are ready.",...u.OWNS_WORKLOADS,judge:(0,
g.allOf)(l.judgeByConventions,(0,g.byPhase)({field:"cassandraOperatorProgress",ready:["Ready"]}))}}),...(0,c.operator)("CloudNativePG",["postgresql.cnpg.io"],{
Cluster:{source:"cloudnative-pg/cloudnative-pg/pkg/resources/status/transactions.go",
meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:(0,g.allOf)((0,g.byPhase)({
ready:["Cluster in healthy state"]}),(0,g.byConditions)({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]}),e=>(0,g.judgeCount)(e,"readyInstances",(0,
r.tk)(e,"spec","instances")??1))},Backup:{source:"cloudnative-pg/cloudnative-pg/internal/controller/backup_controller.go",
meaning:"The phase is `completed`. `failed` fails.",judge:(0,g.byPhase)({ready:["completed"],failed:["failed"],runsOnce:!0})},Pooler:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/pooler_status.go",
meaning:"It has the instances that the spec asks for, it is neither paused nor inactive, and its Deployment is ready.",...u.OWNS_WORKLOADS,judge:(0,
g.allOf)(e=>(0,g.judgeCount)(e,"instances",(0,r.tk)(e,"spec","instances")??1),g.existsWithoutComplaint)},ScheduledBackup:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/scheduledbackup_controller.go",meaning:"It exists. If you name it, it must not be suspended.",
skipsEditHold:!0,judge:g.judgeSchedule}}),...(0,c.operator)("Elastic",["elasticsearch.k8s.elastic.co"],{Elasticsearch:{
source:"elastic/cloud-on-k8s/pkg/controller/elasticsearch/elasticsearch_controller.go",
meaning:"The phase is `Ready`, every node is available, and the health is `green`. With a single data node it may be `yellow`.",judge:(0,g.allOf)((0,
g.byPhase)({ready:["Ready"]}),function(e){const t=(0,r.gT)(e,"spec","nodeSets"),o=e=>e.reduce((e,t)=>e+((0,
r.tk)(t,"count")??0),0),n=o(t),a=1===o(t.filter(C)),s=(0,g.judgePhase)(e,{field:"health",ready:a?["green","yellow"]:["green"]});return"ready"===s.state&&n>0?(0,
g.judgeCount)(e,"availableNodes",n):s})}}),...(0,c.operator)("Elastic",["*.k8s.elastic.co"],{
"Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash PackageRegistry":{source:"elastic/cloud-on-k8s/pkg/controller/common/status.go",
meaning:"The health is `green`, every pod is available, the conventions agree, and its workloads are ready.",...u.OWNS_WORKLOADS,judge:(0,g.allOf)(e=>(0,
p.nN)(e)??S(e),l.judgeByConventions,function(e){const t=(0,r.tk)(e,"status","count");return void 0===t?(0,s.Gc)("it counts no pods"):(0,
g.judgeCount)(e,"availableNodes",t)})}}),...(0,c.operator)("EMQX",["apps.emqx.io"],{EMQX:{
source:"emqx/emqx-operator/controllers/apps/v2beta1/status_machine.go",
meaning:"`Ready` is true, and its StatefulSets are ready. The conditions of earlier steps do not block.",...u.OWNS_WORKLOADS,judge:(0,g.byConditions)({
all:["Ready"]})}}),...(0,c.operator)("Flink",["flink.apache.org"],{"FlinkDeployment FlinkSessionJob":{
source:"apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java",
meaning:"`lifecycleState` is `STABLE`, with no error. The job is running or has finished, or the JobManager of a session cluster is ready.",judge:e=>(0,
r.at)(e,"status","lifecycleState")?b(e):(0,l.judgeByConventions)(e)}}),...(0,c.operator)("K8ssandra",["k8ssandra.io"],{K8ssandraCluster:{
source:"k8ssandra/k8ssandra-operator/controllers/k8ssandra/k8ssandracluster_controller.go",
meaning:"`CassandraInitialized` is true, with no error. Every datacenter is ready, with its Reaper and Stargate.",...i.gX,judge:(0,g.allOf)(v,(0,
g.byConditions)({all:["CassandraInitialized"]}),function(e){const t=(0,r.$5)(e,"status","datacenters"),o=(0,r.gT)(e,"spec","cassandra","datacenters").map(e=>(0,
r.$6)(e,"metadata","name"));for(const e of new Set([...o,...Object.keys(t)])){const o=(0,
r.$5)(t,e),n=["cassandra",...["reaper","stargate"].filter(e=>o[e])].find(e=>!(0,p.UQ)((0,r.gT)(o,e,"conditions"),"Ready")),i="Ready"===(0,
r.at)(o,"cassandra","cassandraOperatorProgress")&&!o.decommissionProgress;if(n??!i)return(0,s.Ub)((0,a.TN)(`datacenters.${e}.${n??"cassandra"} is not ready`))}
const n=(0,r.at)(e,"status","observedGeneration")?void 0:["reaper","stargate"].find(o=>void 0!==(0,r.at)(e,"spec",o)&&!(0,
r.$6)(e,"spec",o,"reaperRef","name")&&!Object.values(t).some(e=>(0,r.at)(e,o)));return n?(0,g.lacking)(e,n):(0,s.Gc)("every datacenter is ready")})}}),...(0,
c.operator)("Kanister",["cr.kanister.io"],{ActionSet:{source:"kanisterio/kanister/pkg/controller/controller.go",
meaning:"The state is `complete`. `failed` fails.",...i.gX,judge:e=>(0,g.judgePhase)({status:e.status&&{...(0,r.$5)(e,"status"),message:(0,
r.at)(e,"status","error","message")}},{field:"state",ready:["complete"],failed:["failed"],runsOnce:!0})}}),...(0,
c.operator)("OpenSearch",["opensearch.opster.io","opensearch.org"],{"*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User":{
source:"opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers",
meaning:"The state is `CREATED`, and it is not waiting for its cluster. `IGNORED` means that one of its name was there already, so the spec is not in force.",
...i.gX,judge:(0,g.allOf)((0,g.byPhase)({field:"state",ready:["CREATED"]}),function(e){const t=(0,a.TN)((0,r.$6)(e,"status","reason"))
;return t.startsWith("waiting for")?(0,s.Ub)(t):(0,s.Gc)("it waits for nothing")})}}),...(0,c.operator)("Spark",["sparkoperator.k8s.io"],{
ScheduledSparkApplication:{source:"kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go",
meaning:"`scheduleState` is `Scheduled`. Its runs do not count. A suspended one blocks only if you name it.",...i.gX,judge:k({field:"scheduleState",
ready:["Scheduled"]})}}),...y,...(0,c.operator)("VolSync",["volsync.backube"],{"ReplicationDestination ReplicationSource":{
source:"backube/volsync/internal/controller/statemachine/machine.go",
meaning:"It has synced once, or has an address for its peer. A manual trigger has been served, and neither it nor its latest mover reports an error.",...i.gX,
judge:function(e){const t=(0,p.rI)(e,"Synchronizing");if(!t)return(0,g.lacking)(e,"Synchronizing condition");if("Error"===t.reason)return(0,s.Ub)((0,p.pu)(t))
;const o=(0,r.$5)(e,"status");if("Failed"===(0,r.$6)(o,"latestMoverStatus","result"))return(0,s.Ub)("its latest mover has failed");const n=(0,
r.$6)(e,"spec","trigger","manual");return n&&n!==o.lastManualSync?(0,s.Ub)("the sync of spec.trigger.manual has not finished"):o.lastSyncTime?(0,
s.Gc)("it has synced"):["rsync","rsyncTLS","syncthing"].some(e=>(0,r.$6)(o,e,"address"))?(0,s.Gc)("it has an address for its peer"):(0,
s.Ub)("its first sync has not finished")}}}),...(0,c.operator)("Volume snapshots",["snapshot.storage.k8s.io"],{"VolumeSnapshot VolumeSnapshotContent":{
source:"kubernetes-csi/external-snapshotter/pkg/common-controller/snapshot_controller.go",meaning:"`readyToUse` is true, and there is no error.",...i.gX,
judge:l.judgeByConventions}}),...(0,c.operator)("Velero",["velero.io"],{"Backup Restore":{source:"vmware-tanzu/velero/pkg/controller",
meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",judge:(0,g.byPhase)({ready:["Completed"],
failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:!0})},Schedule:{source:"vmware-tanzu/velero/pkg/controller/schedule_controller.go",
meaning:"The phase is `Enabled`. A paused one blocks only if you name it.",judge:k({ready:["Enabled"]})}})];t.dataKinds=P}),8655:((e,t,o)=>{"use strict";o.r(t),0;var r=o(8706),n=o(1687),a=o(2923),s=o(107),i=o(2267),l=o(9773),c=o(2139),d=o(3290),u=o(8611),g=o(9448);function p(e){return(t,o)=>{
const i=e(t);if("ready"!==i.state)return i;for(const e of(0,d.workloadsOf)(t,o).workloads){if("OnDelete"!==(0,r.$6)(e,"spec","updateStrategy","type"))continue
;const{state:t,reason:o}=(0,g.mj)(e)??(0,u.judgeCount)(e,"updatedReplicas",(0,r.tk)(e,"spec","replicas"));if("ready"!==t)return(0,s.Ub)((0,
a.TN)(`StatefulSet ${(0,n.Vb)(e)}: ${o}`))}return i}}const m=[...(0,c.operator)("Crunchy Postgres",["postgres-operator.crunchydata.com"],{PostgresCluster:{
source:"CrunchyData/postgres-operator/internal/controller/postgrescluster/instance.go",
meaning:"Every instance is ready and updated, the conventions agree, and its workloads are ready. Manual backups do not count, nor do backups that were switched off.",
...i.gX,...d.OWNS_WORKLOADS,judge:p((0,u.allOf)(function(e){
const t=(0,r.gT)(e,"spec","backups","pgbackrest","repos").length>0?/^PGBackRestManualBackup/:/^PGBackRest(?:ManualBackup|Repo|Replica)/;return(0,
l.judgeByConventions)((0,g.X1)(e,({type:e})=>t.test(e)))},function(e){const t=new Map((0,r.gT)(e,"status","instances").map(e=>[(0,r.at)(e,"name"),e]))
;for(const[o,n]of(0,r.gT)(e,"spec","instances").entries()){const i=(0,r.$6)(n,"name")||String(o).padStart(2,"0"),l={...e,status:t.get(i)??{}
},c=["readyReplicas","updatedReplicas"].map(e=>(0,u.judgeCount)(l,e,(0,r.tk)(n,"replicas")??1)).find(({state:e})=>"ready"!==e);if(c)return(0,s.Ub)((0,
a.TN)(`instances[${i}]: ${c.reason}`))}return(0,s.Gc)("every instance is updated")}))}}),...(0,c.operator)("MariaDB",["k8s.mariadb.com"],{
"Backup PhysicalBackup SqlJob":{source:"mariadb-operator/mariadb-operator/pkg/condition/complete.go",
meaning:"`Complete` is true for the run that is asked for, and its job has not failed. With a schedule, it only has to be set up, and its runs do not count. A suspended one blocks only if you name it.",
...i.gX,judge:function(e,{member:t}){const{cron:o,suspend:n,immediate:a,onDemand:i}=(0,
r.$5)(e,"spec","schedule"),c=!o&&!0!==n&&(!1!==a||void 0!==i),d=void 0!==i&&i!==(0,r.at)(e,"status","lastScheduleOnDemand");if(c){const t=(0,
l.judgeByConventions)(e);return"ready"===t.state&&d?(0,s.Ub)("the backup of spec.schedule.onDemand has not started"):t}if(!t&&!0===n)return(0,
s.Ub)("spec.schedule.suspend is true");const p=(0,g.rI)(e,"Complete");return p?"Failed"===p.reason?(0,s.Ub)((0,g.pu)(p)):(0,s.Gc)("it is scheduled"):(0,
u.lacking)(e,"Complete condition")}}}),...(0,c.operator)("Percona",["psmdb.percona.com","pxc.percona.com"],{"PerconaServerMongoDB PerconaXtraDBCluster":{
source:"percona/percona-server-mongodb-operator/pkg/controller/perconaservermongodb/status.go",
meaning:"The state is `ready`, no smart update is pending, and its workloads are updated and ready. The conditions of earlier states stay true, and do not block.",
...d.OWNS_WORKLOADS,laggingConditions:["Ready"],judge:p((0,u.allOf)((0,u.byPhase)({field:"state",ready:["ready"]}),(0,u.byConditions)({all:[],
none:["pendingSmartUpdate"]})))}})];t.databaseKinds=m}),4488:((e,t,o)=>{"use strict";o.r(t),0
;var r=o(8706),n=o(2305),a=o(1687),s=o(2923),i=o(107),l=o(2187),c=o(2267),d=o(2139),u=o(3290),g=o(8611),p=o(9448);const m=[...(0,
d.operator)("Argo Workflows",["argoproj.io"],{Workflow:{source:"argoproj/argo-workflows/workflow/controller/operator.go",
meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",...c.gX,judge:e=>(0,g.judgePhase)(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:!0})
},CronWorkflow:{source:"argoproj/argo-workflows/workflow/cron/operator.go",
meaning:"It exists and reports no error. If you name it, it must not be suspended or stopped.",skipsEditHold:!0,judge:function(e,t){const o=void 0!==(0,
n.q_)(e),r=t.member?{...e,status:{conditions:(0,p.yb)(e)}}:e;return(0,g.judgeSchedule)((0,p.X1)(r,({type:e})=>o&&"SubmissionError"===e),t)}}}),...(0,
d.operator)("Flagger",["flagger.app"],{Canary:{source:"fluxcd/flagger/pkg/controller/scheduler.go",
meaning:"The phase is `Initialized` or `Succeeded`, the target Deployment has not changed since, and the primary workload is ready. `Failed` fails.",...c.gX,
...u.OWNS_WORKLOADS,judge:y,members:(e,t)=>"ready"===y(e,t).state?u.OWNS_WORKLOADS.members?.(e,t)??[]:[]}}),...(0,
d.operator)("GitOps Promoter",["promoter.argoproj.io"],{"ChangeTransferPolicy PromotionStrategy":{
source:"argoproj-labs/gitops-promoter/internal/controller/changetransferpolicy_controller.go",
meaning:"`Ready` is true, and in every environment the proposed commit is the active one and has passed its active checks.",judge:(0,g.allOf)((0,
g.byConditions)({all:["Ready"]}),function(e){const t="PromotionStrategy"===e.kind?(0,r.gT)(e,"status","environments"):[e.status];if(0===t.length)return(0,
g.lacking)(e,"environments");for(const e of t){const[t,o]=["active","proposed"].map(t=>(0,r.$6)(e,t,"dry","sha")),n=(0,s.TN)((0,
r.$6)(e,"branch"))||"its environment";if(!t||t!==o)return(0,i.Ub)(`the proposed commit is not active in ${n} yet`);const a=(0,
r.gT)(e,"active","commitStatuses").find(e=>"success"!==(0,r.$6)(e,"phase"));if(a)return(0,i.Ub)((0,s.TN)(`the check ${(0,r.$6)(a,"key")} in ${n} says ${(0,
r.$6)(a,"phase")}`))}return(0,i.Gc)("the proposed commit is active")})}}),...(0,d.operator)("Jenkins",["jenkins.io"],{Jenkins:{
source:"jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go",
meaning:"`userConfigurationCompletedTime` is set, and its pod is ready and not being replaced.",...c.gX,prefetch({namespace:e,name:t},o){o.prefetch(l.Sm,e,{
name:h(t)})},judge:function(e,{view:t,shallow:o}){const r=(0,g.byField)("userConfigurationCompletedTime")(e);if("ready"!==r.state||o)return r;const n=h((0,
a.Vb)(e)),c=t.peek(l.Sm,(0,a.N6)(e),{name:n});return c?.some(e=>(0,p.UQ)(e,"Ready")&&!(0,a.fy)(e))??!0?r:(0,i.Ub)(`Pod ${(0,
s.TN)(n)} is not ready, or is being replaced`)}}}),...(0,d.operator)("Pulumi operator",["pulumi.com"],{Stack:{
source:"pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/stack_controller.go",
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:(0,g.byConditions)({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})}}),...(0,d.operator)("Tekton",["tekton.dev"],{
"PipelineRun TaskRun":{source:"tektoncd/pipeline/pkg/reconciler/pipelinerun/pipelinerun.go",meaning:"`Succeeded` is true. If it is false, the run fails.",
judge:e=>{const t=(0,p.rI)(e,"Succeeded");return"False"===t?.status?(0,i.gz)((0,p.pu)(t)):(0,g.judgeConditions)(e,e,{all:["Succeeded"]})}}})]
;const h=e=>`jenkins-${e}`;const f=(0,g.byPhase)({ready:["Initialized","Succeeded"],failed:["Failed"]});function y(e,{view:t,shallow:o}){const n=f(e),c={...n,
reason:(0,s.HM)(n.reason,(0,s.TN)((0,p.rI)(e,"Promoted")?.message??""))},d=(0,r.$6)(e,"spec","targetRef","name")
;if(!("pending"!==n.state||void 0!==n.failsAfterMs)||o||!d||(0,r.$6)(e,"spec","targetRef","kind")!==l.uH.kind)return c;const[u]=t.peek(l.uH,(0,a.N6)(e),{name:d
})??[];if(!u)return c;if((0,p.ec)(u))return(0,i.Ub)(`Deployment ${(0,s.TN)(d)} has just been edited`);const g="1"===(0,
a.lW)(u,"deployment.kubernetes.io/revision"),m=u.status?.conditions?.find(({type:e})=>"Progressing"===e),h=g?(0,
r.$6)(u,"metadata","creationTimestamp"):m?.lastUpdateTime??"",y=e=>Date.parse(h)>Date.parse(e);if(y((0,r.$6)(e,"status","lastTransitionTime")))return(0,
i.Ub)(`Deployment ${(0,s.TN)(d)} has changed since the last analysis, and the next has not begun`);const k=(0,r.$6)((0,
r.gT)(e,"status","conditions")[0],"lastUpdateTime");return"failed"===c.state&&y(k)?{...(0,i.Ub)(c.reason),failsAfterMs:1e4}:c};t.deliveryKinds=m}),7047:((e,t,o)=>{"use strict"
;o.r(t),0;var r=o(8706),n=o(107),a=o(2267),s=o(7461),i=o(2139),l=o(3290),c=o(8611),d=o(9448);const u=(0,c.allOf)((0,
c.byConditions)({all:["Available"],ifPresent:["Reconciled"]}),function(e){const t=((0,r.tk)(e,"spec","replicas")??1)*Math.max((0,r.tk)(e,"spec","shards")??1,1)
;return(0,c.judgeCount)(e,"updatedReplicas",Math.max(t,(0,r.tk)(e,"status","replicas")??0))}),g=(0,c.byConditions)({all:["Reconciled"]}),p=(0,
c.byField)("version"),m=[...(0,i.operator)("Fluent Operator",["fluentbit.fluent.io"],{"Collector FluentBit":{
source:"fluent/fluent-operator/controllers/fluentbit_controller.go",meaning:"It exists, and the workload that it owns is ready. It gets no status.",...a.gX,
...l.OWNS_WORKLOADS,judge:h}}),...(0,i.operator)("Logging operator",["logging.banzaicloud.io"],{"*Flow *Output":{
source:"kube-logging/logging-operator/pkg/resources/model/reconciler.go",
meaning:"Its controller has looked at it and lists no problems. It need not be in use.",...a.gX,judge:e=>void 0===(0,r.at)(e,"status","active")?(0,
c.lacking)(e,"active"):(0,c.existsWithoutComplaint)(e)}}),...(0,i.operator)("OpenTelemetry",["opentelemetry.io"],{OpenTelemetryCollector:{
source:"open-telemetry/opentelemetry-operator/internal/status/collector",meaning:"Every replica is ready, and so is its workload. A sidecar only has to exist.",
...l.OWNS_WORKLOADS,judge:function(e){const t=(0,r.$6)(e,"spec","mode");if("sidecar"===t)return n.f7;const o=(0,s.fractionIn)((0,
r.$6)(e,"status","scale","statusReplicas"));if(!o)return"daemonset"===t?p(e):(0,c.lacking)(e,"count of replicas");const a="daemonset"===t||void 0!==(0,
r.at)(e,"spec","autoscaler"),i=Math.max(o.of,a?0:(0,r.tk)(e,"spec","replicas")??1);return(0,d.ec)(e)??(o.have>=i?n.Gc:n.Ub)(`${o.have} of ${i} ready`)}},
"OpAMPBridge TargetAllocator":{source:"open-telemetry/opentelemetry-operator/internal/status",
meaning:"Its controller has made its Deployment, and that is ready.",...l.OWNS_WORKLOADS,judge:(e,t)=>(0,r.at)(e,"spec","image")&&!(0,
r.at)(e,"status","version")?h(e,t):p(e)}}),...(0,i.operator)("Prometheus Operator",["monitoring.coreos.com"],{"Alertmanager Prometheus ThanosRuler":{
source:"prometheus-operator/prometheus-operator/pkg/prometheus/operator.go",meaning:"`Available` and `Reconciled` are true, and every replica is updated.",
...a.gX,judge:u},PrometheusAgent:{source:"prometheus-operator/prometheus-operator/pkg/prometheus/agent/operator.go",
meaning:"As a Prometheus, and its workloads are ready. As a DaemonSet it is never `Available`, and need not be.",...a.gX,...l.OWNS_WORKLOADS,
judge:(e,t)=>"DaemonSet"!==(0,r.$6)(e,"spec","mode")?u(e):(0,c.allOf)(g,()=>h(e,t))(e)}}),...(0,i.operator)("Pyrra",["pyrra.dev"],{ServiceLevelObjective:{
source:"pyrra-dev/pyrra/kubernetes/controllers/servicelevelobjective.go",meaning:"Its `type` says in which form the rules were written.",...a.gX,judge:(0,
c.byField)("type")}}),...(0,i.operator)("Sloth",["sloth.slok.dev"],{PrometheusServiceLevel:{source:"slok/sloth/internal/storage/k8s/k8s.go",
meaning:"`promOpRulesGenerated` is true.",...a.gX,judge:(0,c.byField)("promOpRulesGenerated")}})];function h(e,t){const{workloads:o,isComplete:a}=(0,
l.workloadsOf)(e,t);return a&&0===o.length&&0!==(0,r.tk)(e,"spec","replicas")?(0,n.Ub)("its controller has not made its workload yet"):n.f7};t.observabilityKinds=m}),7984:((e,t,o)=>{
"use strict";o.r(t),0
;var r=o(8706),n=o(1687),a=o(2923),s=o(107),i=o(2187),l=o(2267),c=o(5504),d=o(1444),u=o(2139),g=o(6982),p=o(3290),m=o(8611),h=o(9448),f=o(7975),y=o(9773)
;const k={group:"",kind:"ReplicationController"
},v=["volumes","serviceAccountName","nodeSelector"],b=["name","image","command","args","env","envFrom","resources","volumeMounts"],C=e=>(0,
r.gT)(e,"spec","template","spec","containers");function S(e){const t=(0,r.at)(e,"spec","template"),o=[...(0,r.gT)(t,"spec","initContainers"),...C(e)]
;return[["labels","annotations"].map(e=>(0,r.at)(t,"metadata",e)),v.map(e=>(0,r.at)(t,"spec",e)),o.map(e=>b.map(t=>(0,r.at)(e,t)))]}function P(e){
const t=C(e).find(e=>""===(0,r.$6)(e,"image").trim());if(t)return(0,s.Ub)((0,a.TN)(`the container ${(0,r.$6)(t,"name")} has no image yet`));const o=(0,
h.rI)(e,"Progressing");return"False"===o?.status&&/^(?:ProgressDeadlineExceeded|RolloutCancelled)$/.test(o.reason)?(0,h.nN)(e)??(0,h.Nz)(e,(0,h.pu)(o)):0!==(0,
r.at)(e,"spec","replicas")?(0,m.needing)("Available","Progressing")(e):(0,y.judgeByConventions)((0,h.X1)(e,({type:e})=>"Available"===e))}
function j(e,{view:t,shallow:o}){const a=(0,r.tk)(e,"status","latestVersion"),s=(0,r.gT)(e,"spec","triggers").some(e=>"ConfigChange"===(0,r.at)(e,"type"))
;if(o||s||!a)return!1;const i={name:`${(0,n.Vb)(e)}-${a}`,metadataOnly:!0},[l]=t.peek(k,(0,n.N6)(e),i)??[],c=l&&(0,r.qF)((0,
n.lW)(l,"openshift.io/encoded-deployment-config"));return C(c).length>0&&!(0,f.isDeepStrictEqual)(S(c),S(e))}const w=(0,
u.operator)("OpenShift",["apps.openshift.io"],{DeploymentConfig:{
source:"openshift/openshift-controller-manager/pkg/apps/deploymentconfig/deploymentconfig_controller.go",
meaning:"It is `Available` or scaled to zero, its rollout has finished, and the conventions agree. Without a `ConfigChange` trigger, that rollout has its present images, commands, variables, resources, volumes, labels and annotations. A failed or cancelled rollout fails.",
judge:function(e,t){const o=P(e);if("ready"!==o.state||!j(e,t))return o;const r=`oc rollout latest ${(0,a.TL)(`dc/${(0,n.Vb)(e)}`)} -n ${(0,a.TL)((0,n.N6)(e))}`
;return{...(0,s.Ub)(`its pod template has changed, and no trigger rolls that out; run: ${r}`),command:r}}}}),R={group:"camel.apache.org",kind:"Integration"},A={
group:"messaging.knative.dev",kind:"Subscription"},O=(0,m.byConditions)({all:["Ready"]}),T=[...(0,u.operator)("Camel K",["camel.apache.org"],{Integration:{
source:"apache/camel-k/pkg/controller/integration/monitor.go",
meaning:"`Ready` is true, and its Deployment is ready. The ways of running that it does not use do not block.",...p.OWNS_WORKLOADS,judge:O},Pipe:{
source:"apache/camel-k/pkg/controller/pipe/monitor.go",meaning:"`Ready` is true, and its Integration is ready.",...I(O,R,n.Vb),prefetch(e,t){
t.prefetch(R,e.namespace,{name:e.name}),p.OWNS_WORKLOADS.prefetch?.(e,t)}}}),...(0,u.operator)("Cluster API Operator",["operator.cluster.x-k8s.io"],{
"*Provider":{source:"kubernetes-sigs/cluster-api-operator/internal/controller/healthcheck/healthcheck_controller.go",
meaning:"`Ready` and `ProviderInstalled` are true, the conventions agree, and its Deployment is ready.",...p.OWNS_WORKLOADS,judge:e=>(0,h.nN)(e)??(0,
m.needing)("Ready","ProviderInstalled")((0,c.X)(e))}
}),...w,...(0,u.operator)("Gatekeeper",["constraints.gatekeeper.sh","expansion.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],{"*":{
source:"open-policy-agent/gatekeeper/pkg/controller/constraint/constraint_controller.go",
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:function(e){const t=(0,r.gT)(e,"status","byPod")
;if(0===t.length||!1===(0,r.at)(e,"status","created"))return(0,m.lacking)(e,"report from Gatekeeper");for(const o of t){const t=(0,h.ec)({...e,status:o})
;if(t)return t;const[n]=(0,r.gT)(o,"errors");if(n||!1===(0,r.at)(o,"enforced"))return(0,s.Ub)((0,a.HM)("not enforced",(0,g.statusMessage)(n)))}return(0,
s.Gc)("in force")}}}),...(0,u.operator)("KEDA",["keda.sh"],{"ScaledJob ScaledObject":{source:"kedacore/keda/controllers/keda/scaledobject_controller.go",
meaning:"`Ready` is true, and it is not on its fallback. It need not be `Active`. If you name it, it must not be wholly paused.",judge:(e,{member:t})=>(0,
m.byConditions)({all:["Ready"],none:t||$(e)?["Fallback"]:["Fallback","Paused"]})(e)}}),...(0,u.operator)("Knative",["serving.knative.dev"],{"*":{
source:"knative/serving/pkg/reconciler/service/service.go",meaning:"`Ready` is true, also when it is scaled to zero.",judge:O}}),...(0,
u.operator)("Knative",["eventing.knative.dev","messaging.knative.dev"],{
"Broker Channel EventPolicy EventType InMemoryChannel RequestReply Subscription Trigger":{source:"knative/eventing/pkg/reconciler",meaning:"`Ready` is true.",
judge:O},EventTransform:{source:"knative/eventing/pkg/apis/eventing/v1alpha1/eventtransform_lifecycle.go",
meaning:"`Ready` is true, and its Deployment is ready.",...p.OWNS_WORKLOADS,judge:O}}),...(0,u.operator)("Knative",["flows.knative.dev"],{"Parallel Sequence":{
source:"knative/eventing/pkg/reconciler/sequence/sequence.go",meaning:"`Ready` is true, and its Subscriptions are ready.",prefetch:(0,p.prefetchOwned)(A),
members:(0,p.ownedMembers)((e,t)=>(0,p.ownedBy)(e,A,t)),judge:O}}),...(0,u.operator)("Knative",["operator.knative.dev","sources.knative.dev"],{"*":{
source:"knative/operator/pkg/reconciler/common/deployments.go",meaning:"`Ready` is true, and its workloads are ready.",...p.OWNS_WORKLOADS,judge:O}}),...(0,
u.operator)("KubeVela",["core.oam.dev"],{"ComponentDefinition PolicyDefinition TraitDefinition WorkflowStepDefinition":{
source:"kubevela/kubevela/pkg/controller/core.oam.dev/v1beta1/core",
meaning:"Its schema is stored, as `configMapRef` says, and `Synced` is not false, or is left from an earlier revision.",...l.gX,
judge:function(e,{view:t,shallow:o}){const a=(0,m.byField)("configMapRef")(e),l=(0,h.rI)(e,"Synced");if(!l||"True"===l.status)return a;const c=(0,
r.$6)(e,"status","latestRevision","name"),d=(0,r.$6)(e,"status","configMapRef").slice(0,-(0,
n.Vb)(e).length)+c,u="ready"===a.state&&""!==c&&l.message.startsWith("cannot store capability")&&!o?t.peek(i.K5,(0,n.N6)(e),{name:d,metadataOnly:!0}):void 0
;return u?.length?a:(0,s.Ub)((0,h.pu)(l))}}}),...(0,u.operator)("Mattermost",["installation.mattermost.com"],{Mattermost:{
source:"mattermost/mattermost-operator/controllers/mattermost/mattermost/health_check.go",
meaning:"The state is `stable`, with no error or refused patch, and its workloads are ready. `ready` comes with the first new pod.",...l.gX,...p.OWNS_WORKLOADS,
judge:(0,m.allOf)((0,m.byPhase)({field:"state",ready:["stable"]}),m.existsWithoutComplaint,function(e){const t=Object.entries((0,
r.$5)(e,"status","resourcePatch")).find(([,e])=>(0,r.at)(e,"error"));return t?(0,s.Ub)((0,a.TN)((0,a.HM)(t[0],(0,r.$6)(t[1],"error")))):(0,
s.Gc)("no patch is refused")})}}),...(0,u.operator)("Operator Lifecycle Manager",["operators.coreos.com"],{Subscription:{
source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"The state is `AtLatestKnown`, nothing is pending or has failed, and its ClusterServiceVersion is ready. An upgrade that awaits approval blocks only if it is to `startingCSV`, or follows an edit while that is not installed.",
...I(function(e){const t=x(e),o=(0,r.$6)(e,"spec","startingCSV"),i=""!==o&&o===(0,r.$6)(e,"status","currentCSV"),l=""!==t&&"RequiresApproval"===(0,
h.UQ)(e,"InstallPlanPending")?.reason&&(t===o||1===(0,n.gS)(e)&&!i),c=["ResolutionFailed","InstallPlanFailed","BundleUnpackFailed"];if(l){const o=(0,
m.byConditions)({all:[],none:c})(e);return(0,s.k9)(o,(0,a.TN)(`it stays at ${t}, as an upgrade awaits approval`))}return(0,m.allOf)((0,m.byConditions)({all:[],
none:[...c,"BundleUnpacking","InstallPlanPending"]}),(0,m.byPhase)({field:"state",ready:["AtLatestKnown"]}))(e)},{group:"operators.coreos.com",
kind:"ClusterServiceVersion"},x)},ClusterServiceVersion:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go",
meaning:"The phase is `Succeeded`.",judge:(0,m.byPhase)({ready:["Succeeded"]})},CatalogSource:{
source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"Its connection is `READY`, and it reports no error.",judge:(0,m.allOf)((0,m.byPhase)({field:"connectionState.lastObservedState",ready:["READY"]
}),function(e){const t=(0,r.$6)(e,"status","reason");return t&&"InvalidIntervalError"!==t?(0,s.Ub)((0,a.TN)((0,a.HM)(t,(0,r.$6)(e,"status","message")))):(0,
s.Gc)("it reports no error")})},OperatorGroup:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm/operatorgroup.go",
meaning:"It exists, is the only one in its namespace, and does not lack its ServiceAccount.",skipsEditHold:!0,judge:(0,m.byConditions)({all:[],
none:["MultipleOperatorGroup","OperatorGroupServiceAccount"]})}}),...(0,u.operator)("Vertical Pod Autoscaler",["autoscaling.k8s.io"],{VerticalPodAutoscaler:{
source:"kubernetes/autoscaler/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go",
meaning:"It exists and its configuration is not refused. It need not have a recommendation.",skipsEditHold:!0,judge:(0,m.byConditions)({all:[],
none:["ConfigUnsupported"]})}}),...(0,u.operator)("Volcano",["scheduling.volcano.sh"],{Queue:{
source:"volcano-sh/volcano/pkg/controllers/queue/queue_controller_action.go",meaning:"The state is `Open`.",...l.gX,skipsEditHold:!0,judge:(0,m.byPhase)({
field:"state",ready:["Open"]})}})];function I(e,t,o){return{judge:e,members(r,{hasUserRule:a,view:s}){const i=o(r);return i&&!a&&"ready"===e(r).state&&(0,
d.isAboutPresentSpec)(r,s)?[{type:"object",kind:t,namespace:(0,n.N6)(r),name:i,mayBeUnreadable:!0}]:[]}}}function x(e){return(0,r.$6)(e,"status","installedCSV")
}function $(e){const t=t=>(0,n.lW)(e,`autoscaling.keda.sh/${t}`).toLowerCase()
;return!("true"===t("paused")||""!==t("paused-replicas"))&&[t("paused-scale-in"),t("paused-scale-out")].includes("true")};t.platformKinds=T}),6159:((e,t,o)=>{"use strict";o.r(t),
0
;var r=o(7975),n=o(8706),a=o(2305),s=o(1687),i=o(107),l=o(2187),c=o(2267),d=o(9773),u=o(1444),g=o(2139),p=o(3290),m=o(8611),h=o(5692),f=o(9448);const y={
group:"external-secrets.io",kind:"ExternalSecret"};function k(e){const[t]=(0,n.$6)(e,"status","syncedResourceVersion").split("-");return(0,f.ec)({...e,status:{
observedGeneration:t}})}function v(e){const t=(0,n.$6)(e,"spec","refreshPolicy");return"CreatedOnce"===t||"OnChange"!==t&&/^[0hms]+$/.test((0,
n.$6)(e,"spec","refreshInterval"))}function b(e,{view:t,shallow:o}){const r=(0,n.at)(e,"spec","namespaceSelector");if(!r)return!1
;const s=o?void 0:t.peek(l.CU,"",{labels:(0,h.requiredLabels)(r),metadataOnly:!0});return s?!s.some(e=>(0,h.selects)(r,e)):t.hasPassed((0,a.ym)(e)+1e4)}
const C=[...(0,g.operator)("ClusterSecret",["clustersecret.io"],{ClusterSecret:{source:"zakkg3/ClusterSecret/src/handlers.py",
meaning:"Its controller has made the copies, and has handled any later change of the data or the namespaces.",...c.gX,judge:(0,m.allOf)((0,
m.byField)("create_fn"),function(e){
const t=(0,n.qF)((0,s.lW)(e,"kopf.zalando.org/last-handled-configuration")),o=["data","matchNamespace","avoidNamespaces"].find(o=>t&&!(0,
r.isDeepStrictEqual)((0,n.at)(t,o),(0,n.at)(e,o)));return o?(0,i.Ub)(`its controller has not handled the change of ${o} yet`):(0,i.Gc)("no change is left")})}
}),...(0,g.operator)("External Secrets",["external-secrets.io"],{ExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go",
meaning:"`Ready` is true, the provider had data, the Secret is not missing, and the last sync was of the present generation unless refreshing is off.",
skipsEditHold:!0,judge:function(e){const t=(0,f.rI)(e,"Ready");if(t&&/^(?:Secret|Resource)(?:Missing|Deleted)$/.test(t.reason))return(0,i.Ub)((0,f.pg)(t))
;if(t?.message.startsWith("secret retained"))return(0,i.Ub)("its provider returned no data, so nothing was written");const o=(0,m.judgeConditions)(e,e,{
all:["Ready"]});return"ready"!==o.state||v(e)?o:k(e)??o},makes:{kinds:[l.bB],name:e=>(0,n.$6)(e,"spec","target","name")||(0,s.Vb)(e)}},PushSecret:{
source:"external-secrets/external-secrets/pkg/controllers/pushsecret",meaning:"`Ready` is true, and the last push was of the present generation.",
skipsEditHold:!0,judge(e,{view:t}){const o=(0,m.judgeConditions)(e,e,{all:["Ready"]});if("ready"!==o.state)return o;return(""!==(0,
n.$6)(e,"status","syncedResourceVersion")?k(e):(0,u.freshEdit)(e,t))??o}},"ClusterSecretStore SecretStore":{
source:"external-secrets/external-secrets/pkg/controllers/secretstore",meaning:"`Ready` is true.",judge:(0,m.byConditions)({all:["Ready"]})},
ClusterExternalSecret:{source:"external-secrets/external-secrets/pkg/controllers/clusterexternalsecret",
meaning:"Its last condition is `Ready`, and true, and the ExternalSecrets that it has made are ready.",prefetch:(0,p.prefetchOwned)(y),members:(0,
p.ownedMembers)((e,t)=>(0,p.ownedBy)(e,y,t)),judge:e=>(0,m.judgeConditions)(e,(0,n.gT)(e,"status","conditions").slice(-1),{all:["Ready"],
none:["NotReady","PartiallyReady"]})}}),...(0,g.operator)("Sealed Secrets",["bitnami.com"],{SealedSecret:{
source:"bitnami-labs/sealed-secrets/pkg/controller/controller.go",meaning:"`Synced` is true.",...c.gX,judge:(0,m.byConditions)({all:["Synced"]}),makes:{
kinds:[l.bB],name:s.Vb}}}),...(0,g.operator)("SPIRE",["spire.spiffe.io"],{ClusterSPIFFEID:{
source:"spiffe/spire-controller-manager/pkg/spireentry/reconciler.go",
meaning:"Its `stats` count no failure. It need have none if its `namespaceSelector` matches nothing. Without `list` on namespaces, ten seconds of silence count as that.",
...c.gX,judge:function(e,t){const o=(0,n.at)(e,"status","stats");if(!o)return b(e,t)?i.f7:(0,m.lacking)(e,"stats")
;const r=["podEntryRenderFailures","entryFailures"].find(e=>(0,n.tk)(o,e));return r?(0,i.Ub)(`${r} is ${(0,n.tk)(o,r)??0}`):(0,i.Gc)("no entry has failed")}}
}),...(0,g.operator)("trust-manager",["trust.cert-manager.io"],{Bundle:{source:"cert-manager/trust-manager/pkg/bundle/bundle.go",meaning:"`Synced` is true.",
...c.gX,judge:(0,m.byConditions)({all:["Synced"]}),makes:{kinds:[l.K5,l.bB],name:s.Vb}}}),...(0,g.operator)("Vault Secrets Operator",["secrets.hashicorp.com"],{
"HCPVaultSecretsApp VaultDynamicSecret VaultPKISecret VaultStaticSecret":{source:"hashicorp/vault-secrets-operator/controllers",
meaning:"The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced, or a failure that it has recovered from, does not block.",
judge:function(e){if(0===(0,f.yb)(e).length&&void 0!==(0,n.tk)(e,"status","lastGeneration"))return(0,m.existsWithoutComplaint)(e);const t=void 0!==(0,
f.rI)(e,"Healthy");return(0,d.judgeByConventions)((0,f.X1)(e,o=>"LeaseRenewal"===o.type||("SecretSynced"===o.type?t:"RolloutRestart"===o.type&&void 0!==(0,
f.rO)(o,(0,s.gS)(e)))))},makes:{kinds:[l.bB],name:e=>(0,n.$6)(e,"spec","destination","name")}}})];t.secretKinds=C}),3941:((e,t,o)=>{"use strict";o.r(t),0;var r=o(2267),n=o(8611),a=o(8706),s=o(1687),i=o(2923),l=o(107),c=o(5504),d=o(9448);const u=[...(0,
r.Cv)("AAD Pod Identity",["aadpodidentity.k8s.io"],{AzureAssignedIdentity:{source:"Azure/aad-pod-identity/pkg/mic/mic.go",meaning:"The status is `Assigned`.",
...r.gX,judge:(0,n.byPhase)({field:"status",ready:["Assigned"]})}}),...(0,r.Cv)("Actions Runner Controller",["actions.github.com"],{AutoscalingRunnerSet:{
source:"actions/actions-runner-controller/controllers/actions.github.com/autoscalingrunnerset_controller.go",
meaning:"It is registered with GitHub. Its phase, where it has one, is `Running`.",...r.gX,judge:(0,n.allOf)(n.existsWithoutComplaint,function(e){
return Boolean((0,s.lW)(e,"runner-scale-set-id"))?l.f7:(0,l.Ub)("it is not registered with GitHub yet; its controller's log says why")})}}),...(0,
r.Cv)("Calico",["crd.projectcalico.org","projectcalico.org"],{IPPool:{source:"projectcalico/calico/kube-controllers/pkg/controllers/ippool/pool_controller.go",
meaning:"It exists. Unless you have disabled it, `Allocatable` must not be false.",...r.gX,judge:function(e){const t=(0,d.rI)(e,"Allocatable")
;return"False"===t?.status&&!0!==(0,a.at)(e,"spec","disabled")?(0,l.Ub)((0,d.pu)(t)):l.f7}}}),...(0,r.Cv)("Cilium",["cilium.io"],{CiliumBGPNodeConfig:{
source:"cilium/cilium/pkg/bgp/manager/reconciler/crd_status.go",meaning:"It exists, reports no error, and every session that it lists is `established`.",
...r.gX,judge:function(e){const t=(0,a.gT)(e,"status","bgpInstances").flatMap(e=>(0,a.gT)(e,"peers")).find(e=>"established"!==(0,a.at)(e,"peeringState"))
;return t?(0,l.Ub)((0,i.TN)(`the session with ${(0,a.$6)(t,"name")} is ${(0,a.$6)(t,"peeringState")||"not begun"}`)):(0,n.existsWithoutComplaint)((0,c.X)(e))}}
}),...(0,r.Cv)("Cluster API",["infrastructure.cluster.x-k8s.io"],{HCloudMachineTemplate:{
source:"syself/cluster-api-provider-hetzner/controllers/hcloudmachinetemplate_controller.go",
meaning:"It exists and reports no problem. No cluster has to use it yet.",...r.gX,judge:e=>"WaitingForOwnerCluster"===(0,d.rI)(e,"Available")?.reason?l.f7:(0,
n.existsWithoutComplaint)(e)},VSphereClusterIdentity:{source:"kubernetes-sigs/cluster-api-provider-vsphere/controllers/vsphereclusteridentity_controller.go",
meaning:"`ready` is true, and no condition reports a problem.",...r.gX,judge:(0,n.allOf)(n.existsWithoutComplaint,(0,n.byField)("ready"))}}),...(0,
r.Cv)("Network Policy API",["policy.networking.k8s.io"],{"*":{
source:"ovn-kubernetes/ovn-kubernetes/go-controller/pkg/ovn/controller/admin_network_policy/status.go",
meaning:"It exists, and no zone or other condition reports a problem.",...r.gX,judge:function(e){const t=({type:e})=>e.startsWith("Ready-In-Zone-"),o=(0,
d.yb)(e).find(e=>t(e)&&"True"!==e.status);return o?(0,l.Ub)((0,d.pu)(o)):(0,n.existsWithoutComplaint)((0,d.X1)(e,t))}}}),...(0,
r.Cv)("OpenShift",["image.openshift.io"],{ImageStream:{source:"openshift/openshift-controller-manager/pkg/image/controller/imagestream_controller.go",
meaning:"It exists, and each tag that names an image in a registry has been imported.",...r.gX,judge:(0,n.allOf)(n.existsWithoutComplaint,function(e){
const t=new Map((0,a.gT)(e,"status","tags").map(e=>[(0,a.at)(e,"tag"),(0,a.tk)((0,a.gT)(e,"items")[0],"generation")])),o=(0,
a.gT)(e,"spec","tags").find(e=>"DockerImage"===(0,a.at)(e,"from","kind")&&!0!==(0,a.at)(e,"reference")&&(t.get((0,a.at)(e,"name"))??-1)<((0,
a.tk)(e,"generation")??0));return o?(0,l.Ub)((0,i.TN)(`the tag ${(0,a.$6)(o,"name")} has not been imported yet`)):l.f7})}}),...(0,
r.Cv)("VictoriaMetrics",["operator.victoriametrics.com"],{"*Config *Scrape VMProbe VMRule VMUser":{
source:"VictoriaMetrics/operator/internal/controller/operator/factory/reconcile/status.go",
meaning:"It exists, and whatever selects it has applied the present generation.",...r.gX,judge:e=>"ignored"===(0,a.at)(e,"status","updateStatus")?l.f7:(0,
n.existsWithoutComplaint)(e)}
})],g=[["AAD Pod Identity","Azure/aad-pod-identity/deploy/infra","aadpodidentity.k8s.io"],["ACK","aws-controllers-k8s/runtime/pkg/runtime/field_export_reconciler.go","services.k8s.aws","FieldExport"],["Actions Runner Controller","actions/actions-runner-controller/controllers/actions.summerwind.net/horizontalrunnerautoscaler_controller.go","actions.summerwind.dev","HorizontalRunnerAutoscaler"],["Argo CD","argoproj/argo-cd/manifests/crds/appproject-crd.yaml","argoproj.io","AppProject"],["Argo Rollouts","argoproj/argo-rollouts/manifests/crds","argoproj.io","AnalysisTemplate ClusterAnalysisTemplate"],["Argo Workflows","argoproj/argo-workflows/manifests/base/crds/full","argoproj.io","WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"],["AWS Load Balancer Controller","kubernetes-sigs/aws-load-balancer-controller/config/crd","eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws","ALBTargetControlConfig IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"],["AWS VPC CNI","aws/amazon-vpc-cni-k8s/charts/aws-vpc-cni/crds","crd.k8s.amazonaws.com","ENIConfig"],["AWS VPC Resource Controller","aws/amazon-vpc-resource-controller-k8s/config/crd/bases","vpcresources.k8s.aws","SecurityGroupPolicy"],["Azure Monitor","Azure/prometheus-collector/otelcollector/deploy/addon-chart/azure-monitor-metrics-addon/templates","azmonitoring.coreos.com"],["Barman Cloud","cloudnative-pg/plugin-barman-cloud/internal/cnpgi/instance/recovery_window.go","barmancloud.cnpg.io","ObjectStore"],["Calico","projectcalico/calico/api/config/crd","crd.projectcalico.org projectcalico.org","BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint NetworkPolicy NetworkSet Tier"],["Chaos Mesh","chaos-mesh/chaos-mesh/api/v1alpha1/schedule_types.go","chaos-mesh.org","Schedule"],["Cilium","cilium/cilium/pkg/k8s/apis/cilium.io/client/crds","cilium.io","CiliumBGPAdvertisement CiliumBGPClusterConfig CiliumBGPPeerConfig CiliumBGPPeeringPolicy CiliumCIDRGroup CiliumClusterwideEnvoyConfig CiliumClusterwideNetworkPolicy CiliumEgressGatewayPolicy CiliumEnvoyConfig CiliumGatewayClassConfig CiliumL2AnnouncementPolicy CiliumLocalRedirectPolicy CiliumNetworkPolicy CiliumNodeConfig CiliumPodIPPool"],["CloudNativePG","cloudnative-pg/cloudnative-pg/config/crd/bases","postgresql.cnpg.io","ClusterImageCatalog ImageCatalog"],["Cluster API","kubernetes-sigs/cluster-api/docs/book/src/developer/providers/contracts","bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io","*ClusterTemplate *ConfigTemplate *ControlPlaneTemplate *MachinePoolTemplate *MachineTemplate *RemediationTemplate AWSClusterControllerIdentity AWSClusterRoleIdentity AWSClusterStaticIdentity AzureClusterIdentity Metal3DataTemplate OpenStackClusterIdentity"],["Contour","projectcontour/contour/examples/contour/01-crds.yaml","projectcontour.io","ContourConfiguration ContourDeployment TLSCertificateDelegation"],["Crossplane","crossplane/crossplane/cluster/crds","apiextensions.crossplane.io pkg.crossplane.io","Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"],["Emissary","emissary-ingress/emissary/pkg/api/getambassador.io","getambassador.io","*Resolver AuthService DevPortal Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"],["Envoy Gateway","envoyproxy/gateway/internal/gatewayapi/status/envoyproxy.go","gateway.envoyproxy.io","EnvoyProxy HTTPRouteFilter"],["External Secrets","external-secrets/external-secrets/config/crds/bases","generators.external-secrets.io"],["Flagger","fluxcd/flagger/artifacts/flagger","flagger.app","AlertProvider MetricTemplate"],["Fluent Operator","fluent/fluent-operator/config/crd/bases","fluentbit.fluent.io fluentd.fluent.io","*Filter *FluentBitConfig *Input *Output *Parser"],["Flux","fluxcd/notification-controller/api/v1beta3","notification.toolkit.fluxcd.io","Alert Provider"],["Gatekeeper","open-policy-agent/gatekeeper/config/crd/bases","config.gatekeeper.sh syncset.gatekeeper.sh"],["Gateway API","kubernetes-sigs/gateway-api/config/crd/standard","gateway.networking.k8s.io","ReferenceGrant"],["GKE","kubernetes/ingress-gce/pkg/apis","cloud.google.com networking.gke.io","BackendConfig FrontendConfig"],["Grafana Operator","grafana/grafana-operator/controllers/notificationpolicy_controller.go","grafana.integreatly.org","GrafanaNotificationPolicyRoute"],["KEDA","kedacore/keda/config/crd/bases","keda.sh","ClusterTriggerAuthentication TriggerAuthentication"],["Knative","knative/caching/config","caching.internal.knative.dev","Image"],["Kong","Kong/kubernetes-ingress-controller/hack/generators/controllers/networking/main.go","configuration.konghq.com","KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"],["KServe","kserve/kserve/config/crd/full","serving.kserve.io","*ServingRuntime ClusterStorageContainer"],["kube-green","kube-green/kube-green/internal/controller/sleepinfo","kube-green.com","SleepInfo"],["Kueue","kubernetes-sigs/kueue/pkg/controller/core/cohort_controller.go","kueue.x-k8s.io","Cohort"],["Kyverno","kyverno/kyverno/config/crds","kyverno.io policies.kyverno.io","*CleanupPolicy *DeletingPolicy PolicyException"],["Linkerd","linkerd/linkerd2/charts/linkerd-crds/templates","linkerd.io policy.linkerd.io","AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"],["Longhorn","longhorn/longhorn-manager/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go","longhorn.io","RecurringJob"],["MetalLB","metallb/metallb/config/crd/bases","metallb.io","BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"],["Multus","k8snetworkplumbingwg/network-attachment-definition-client/artifacts","k8s.cni.cncf.io","NetworkAttachmentDefinition"],["Node Feature Discovery","kubernetes-sigs/node-feature-discovery/deployment/base/nfd-crds","nfd.k8s-sigs.io","NodeFeatureRule"],["OpenShift","openshift/api","build.openshift.io security.openshift.io template.openshift.io","BuildConfig SecurityContextConstraints Template"],["OpenTelemetry","open-telemetry/opentelemetry-operator/config/crd/bases","opentelemetry.io","Instrumentation"],["Prometheus Operator","prometheus-operator/prometheus-operator/pkg/operator/config_resource.go","monitoring.coreos.com","AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"],["Pulumi operator","pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/program_controller.go","pulumi.com","Program"],["Secrets Store CSI Driver","kubernetes-sigs/secrets-store-csi-driver/config/crd/bases","secrets-store.csi.x-k8s.io","SecretProviderClass"],["Tekton Pipelines","tektoncd/pipeline/config/300-crds","tekton.dev","*Task Pipeline StepAction VerificationPolicy"],["Tekton Triggers","tektoncd/triggers/pkg/reconciler","triggers.tekton.dev","*Interceptor *TriggerBinding Trigger TriggerTemplate"],["Traefik","traefik/traefik-helm-chart/traefik/crds","traefik.containo.us traefik.io"],["Trivy Operator","aquasecurity/trivy-operator/deploy/helm/crds","aquasecurity.github.io","ClusterComplianceReport"],["Vault Secrets Operator","hashicorp/vault-secrets-operator/controllers","secrets.hashicorp.com","CSISecrets VaultAuthGlobal"],["Velero","vmware-tanzu/velero/config/crd/v1/bases","velero.io","VolumeSnapshotLocation"],["Volume snapshots","kubernetes-csi/external-snapshotter/client/config/crd","snapshot.storage.k8s.io","VolumeSnapshotClass"],["Zalando Postgres Operator","zalando/postgres-operator/manifests","acid.zalan.do","OperatorConfiguration PostgresTeam"]],p=[...u,...g.map(([e,t,o,a])=>({
...r.gX,project:e,source:t,groups:o.split(" "),kinds:a?.split(" "),judge:n.existsWithoutComplaint}))];t.STATUSLESS=g,t.statuslessKinds=p}),5711:((e,t,o)=>{"use strict";o.r(t),0;var r=o(8706),n=o(2923),a=o(107),s=o(2267),i=o(9773),l=o(2139),c=o(8611),d=o(9448);const u=["Pending","Accepted","Rejected","Warning"]
;function g(e){const t=Object.values((0,r.$5)(e,"status","statuses")),o=e=>{const t=u[(0,r.tk)(e,"state")??-1]??(0,r.at)(e,"state");return(0,c.judgePhase)({
status:e&&{state:t,reason:(0,r.at)(e,"reason")}},{field:"state",ready:["Accepted"]})};return t.map(o).find(({state:e})=>"ready"!==e)??o(t[0]??e.status)}
const p=[...(0,l.operator)("AWS Load Balancer Controller",["elbv2.k8s.aws"],{TargetGroupBinding:{
source:"kubernetes-sigs/aws-load-balancer-controller/controllers/elbv2/targetgroupbinding_controller.go",
meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:c.observedWithoutComplaint}}),...(0,
l.operator)("Cilium",["cilium.io"],{CiliumLoadBalancerIPPool:{source:"cilium/cilium/operator/pkg/lbipam/lbipam.go",
meaning:"Its controller has written conditions, and none reports a conflict.",judge:e=>(0,d.yb)(e).length>0?(0,c.existsWithoutComplaint)(e):(0,
c.lacking)(e,"conditions")}}),...(0,l.operator)("GKE",["networking.gke.io"],{MultiClusterIngress:{
source:"GoogleCloudPlatform/gke-networking-recipes/ingress/multi-cluster/mci-basic/README.md",
meaning:"It has a `VIP`. The health of its backends is not checked.",...s.gX,judge:(0,c.byField)("VIP")},ServiceAttachment:{
source:"kubernetes/ingress-gce/pkg/psc/controller.go",meaning:"It has a `serviceAttachmentURL`.",...s.gX,judge:(0,c.byField)("serviceAttachmentURL")}}),...(0,
l.operator)("Gloo Edge",["gateway.solo.io","gloo.solo.io"],{"HttpListenerOption Settings":{source:"solo-io/gloo/projects/gloo/pkg/syncer/setup/setup_syncer.go",
meaning:"It exists, since Gloo does not report on it. A state, if it has one, must be `Accepted`.",skipsEditHold:!0,judge:e=>(0,i.hasFacts)(e)?g(e):a.f7},"*":{
source:"solo-io/gloo/projects/gateway/pkg/syncer/translator_syncer.go",meaning:"The state is `Accepted` for every installation that reports one.",judge:g}
}),...(0,l.operator)("Istio",["extensions","networking","security","telemetry"].map(e=>`${e}.istio.io`),{"*":{
source:"istio/istio/pkg/config/analysis/incluster/controller.go",meaning:"It exists, and no condition reports a problem or an earlier generation.",...s.gX,
skipsEditHold:!0,judge:e=>(0,c.existsWithoutComplaint)({...e,status:{conditions:(0,r.at)(e,"status","conditions")}})}}),...(0,
l.operator)("k8gb",["k8gb.absa.oss","k8gb.io"],{Gslb:{source:"k8gb-io/k8gb/controllers/runtime_shared.go",
meaning:"The service of every host is `Healthy` in this cluster. DNS itself is not checked.",...s.gX,judge:function(e){const t=(0,
r.$5)(e,"status","serviceHealth"),o=Object.keys(t),s=o.find(e=>"Healthy"!==t[e]);return void 0!==s?(0,a.Ub)((0,n.TN)(`the service of ${s} is ${(0,
r.$6)(t,s)}`)):o.length>0?(0,a.Gc)("the service of every host is Healthy"):(0,c.lacking)(e,"serviceHealth")}}}),...(0,
l.operator)("Tailscale",["tailscale.com"],{Connector:{source:"tailscale/tailscale/cmd/k8s-operator/connector.go",
meaning:"`ConnectorReady` is true, and every replica has an address in the tailnet.",...s.gX,judge:(0,c.allOf)((0,c.byConditions)({all:["ConnectorReady"]
}),function(e){const t=((0,r.at)(e,"status","devices")?(0,r.gT)(e,"status","devices"):[e.status]).filter(e=>(0,r.gT)(e,"tailnetIPs").length>0).length,o=(0,
r.tk)(e,"spec","replicas")??1;return(t>=o?a.Gc:a.Ub)(`${t} of ${o} devices have joined the tailnet`)})}}),...(0,
l.operator)("ExternalDNS",["externaldns.k8s.io"],{DNSEndpoint:{source:"kubernetes-sigs/external-dns/source/crd.go",
meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:c.observedWithoutComplaint}})];t.trafficKinds=p}),5139:((e,t,o)=>{"use strict"
;function r(e=""){const[,t,o=" ",r]=/^(.+?)(?:([numkKMGTPE])(i?))?$/s.exec(e)??[],n="num kMGTPE".indexOf(o.replace("K","k"))-3
;return Number((Number(t)*(r?1024:1e3)**n).toPrecision(15))}0;t.M=r}),5089:((e,t,o)=>{"use strict";o.r(t),0
;var r=o(47),n=o(4457),a=o(4954),s=o(8655),i=o(4488),l=o(7047),c=o(7984),d=o(6159),u=o(3941),g=o(5711);t.module0=r,t.module1=n,t.module2=a,t.module3=s,t.module4=i,t.module5=l,t.module6=c,t.module7=d,t.module8=u,t.module9=g})};
