export * from '../../assembly/abi';
export * from '../../assembly/ease-kinds';
