import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from '@jest/globals';

export async function until(what: string, holds: () => boolean): Promise<void> {
  for (const start = Date.now(); !holds(); await sleep(200)) {
    if (Date.now() - start > 90_000) throw new Error(`Waited in vain for ${what}.`);
  }
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** One node with four CPUs, whatever the machine has. It needs no cgroups, and schedules at once. */
const configuration = (folder: string, [controller, node]: readonly number[]): string => `
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${controller}
SlurmdPort=${node}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${userInfo().username}
SlurmdUser=${userInfo().username}
AuthInfo=socket=${folder}/munge.socket
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
PreemptType=preempt/partition_prio
PreemptMode=CANCEL
MaxArraySize=8
KillWait=1
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=localhost Default=YES
PartitionName=urgent Nodes=localhost PriorityTier=2
`;

/** A real Slurm for the tests of one file, on 127.0.0.1. `env` points a command at it, and `slurm` runs one of its own. */
export function privateSlurm() {
  const folder = mkdtempSync(join(tmpdir(), 'pnode-slurm-'));
  const at = (name: string) => join(folder, name);
  const env = { SLURM_CONF: at('slurm.conf') };
  const slurm = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' }).trim();
  const daemons: ChildProcess[] = [];
  const ports: number[] = [];

  function start(daemon: string, ...args: string[]): void {
    // The daemons listen at the address of the machine's name, so to them it is localhost.
    const named = {
      LD_PRELOAD: 'libnss_wrapper.so',
      NSS_WRAPPER_HOSTNAME: 'localhost',
      NSS_WRAPPER_HOSTS: at('hosts'),
    };
    const log = openSync(at('daemons.log'), 'a');
    daemons.push(
      spawn(`/usr/sbin/${daemon}`, args, { env: { ...process.env, ...env, ...named }, stdio: ['ignore', log, log] }),
    );
  }

  beforeAll(async () => {
    // munged insists that everyone can reach its socket.
    chmodSync(folder, 0o755);
    ports.push(...(await freePorts(2)));
    writeFileSync(env.SLURM_CONF, configuration(folder, ports));
    writeFileSync(at('hosts'), '127.0.0.1 localhost\n');
    writeFileSync(at('munge.key'), randomBytes(128), { mode: 0o600 });
    const files = ['key', 'pid', 'seed'].map((kind) => `--${kind}-file=${at(`munge.${kind}`)}`);
    try {
      start('munged', '--foreground', `--socket=${at('munge.socket')}`, ...files);
      await until('munged', () => existsSync(at('munge.pid')));
      start('slurmctld', '-D');
      start('slurmd', '-D');
      await until('the node', () => slurm('sinfo', '--noheader', '--partition=main', '--format=%T') === 'idle');
    } catch (cause) {
      throw new Error(`Slurm did not start: ${String(cause)}\n${readFileSync(at('daemons.log'), 'utf8')}`);
    }
  });

  afterAll(async () => {
    try {
      slurm('scancel', '--me');
      await until('the jobs to end', () => slurm('squeue', '--noheader') === '');
    } finally {
      for (const daemon of daemons.toReversed()) if (daemon.kill()) await once(daemon, 'exit');
      rmSync(folder, { recursive: true });
    }
  });
  return { env, slurm, ports };
}
